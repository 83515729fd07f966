"""/time, /timezone and /calendar, typed and by buttons."""
