"""Drafts, pairing by hand, byes, and keeping players apart."""
