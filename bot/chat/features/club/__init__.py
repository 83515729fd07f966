"""A club's file, and erasure."""
