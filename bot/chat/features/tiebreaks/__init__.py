"""Tie-breaks and playoffs."""
