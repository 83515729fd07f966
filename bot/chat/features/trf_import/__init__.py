"""Importing an event from a TRF file."""
