"""Joining, guests, check-in and leaving."""
