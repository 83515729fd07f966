"""From an update to its handler, and to the event that it means."""
