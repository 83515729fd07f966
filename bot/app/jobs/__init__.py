"""Heavy work, and whose turn it is."""
