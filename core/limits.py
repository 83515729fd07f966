"""The stated limits. Input past one is refused before any work is done on it."""

MIN_ENTRANTS = 2
MAX_ENTRANTS = 20_000
MAX_KEIZER_ENTRANTS = 500
MAX_ROUND_ROBIN_ENTRANTS = 1_000
MAX_BRACKET_ENTRANTS = 4_096
MAX_GROUPS = 64
MAX_TEAMS = 999
MAX_BOARDS = 20
MAX_SQUAD = 40
MAX_ROUNDS = 200
MAX_BEST_OF = 99
MAX_GOALS = 9_999
MAX_RATING = 9_999
MAX_POINTS = 100
MAX_NAME_LENGTH = 60
MAX_TIEBREAKS = 10
MAX_CATEGORIES = 8
MAX_CATEGORY_LENGTH = 20
MAX_SECTIONS = 20
MAX_PRIZES = 50
"""In one list."""
MAX_PRIZE = 999_999_999
MAX_K = 100

MAX_STORED_GAMES = 1_000_000
"""Of one chat, and of the events that one person has created. An entry counts as a game."""

MEGABYTE = 2**20
MAX_FILE_BYTES = 5 * MEGABYTE
"""Of a roster, and of any file that is sent in a chat."""
MAX_UNPACKED_BYTES = 50 * MEGABYTE
MAX_ROSTER_ROWS = 25_000
"""Empty ones included."""
MAX_ROSTER_CELLS = 1_000_000
MAX_ROSTER_LINE = 10_000
MAX_CLUB_BYTES = 100 * MEGABYTE
"""Of a club's file on the command line."""
MAX_SENT_CLUB_BYTES = 20 * MEGABYTE
MAX_CLUB_RESULTS = 2_000_000
"""Entrants times rounds, over all the events of a club's file."""
