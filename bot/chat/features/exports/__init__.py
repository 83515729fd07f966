"""/export, /print and /berger."""
