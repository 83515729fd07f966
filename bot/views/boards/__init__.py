"""One board: its card, and its words and buttons, which other views show too."""
