"""Refusals about times and time zones."""
