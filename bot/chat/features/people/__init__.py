"""Merging two people."""
