"""Reads that a front may make. Each checks the right that it needs, and returns values."""
