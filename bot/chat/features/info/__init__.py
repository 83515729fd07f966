"""Commands that only look: /me, /pairings, /rules and /events."""
