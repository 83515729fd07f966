"""/language."""
