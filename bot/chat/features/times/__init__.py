"""Start times, time zones and the round timer."""
