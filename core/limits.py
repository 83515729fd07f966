"""The stated limits. Input past one is refused before any work is done on it."""

MIN_ENTRANTS = 2
MAX_ENTRANTS = 20_000
MAX_ROUND_ROBIN_ENTRANTS = 1_000
MAX_ROUNDS = 200
MAX_RATING = 9_999
MAX_POINTS = 100
MAX_NAME_LENGTH = 60
