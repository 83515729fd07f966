"""The read-only link."""
