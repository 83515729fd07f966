"""Start times, reminders and the round timer, in words."""
