"""/manage, organisers, undo and long jobs."""
