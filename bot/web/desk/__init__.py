"""The organiser's desk, a Mini App."""
