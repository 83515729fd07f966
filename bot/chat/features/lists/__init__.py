"""Lists of entrants, pasted or sent as files."""
