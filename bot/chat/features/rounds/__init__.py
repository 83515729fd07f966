"""The start, each round's messages, and the finish."""
