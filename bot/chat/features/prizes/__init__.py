"""The prize fund and its winners, and the table of clubs and schools."""
