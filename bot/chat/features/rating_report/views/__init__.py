"""What the organiser fills in for a rating officer."""
