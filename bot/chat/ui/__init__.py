"""What every feature builds its screens from."""
