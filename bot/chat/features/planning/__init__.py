"""/plan."""
