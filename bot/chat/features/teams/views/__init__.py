"""Team events: the sign-up, the matches, the line-ups and the board prizes."""
