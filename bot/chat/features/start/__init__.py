"""/start, /help and /notices."""
