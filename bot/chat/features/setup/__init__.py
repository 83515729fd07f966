"""Creating an event and changing its rules."""
