"""Tables, categories and player cards."""
