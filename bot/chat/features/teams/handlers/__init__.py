"""The commands and buttons of team events."""
