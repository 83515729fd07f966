"""How long a Dutch Swiss can be before it may run into a dead end."""

_SMALLEST_WITH_CIRCLES = 5


def is_risky(players: int, rounds: int) -> bool:
    """Whether a dead end has a chance of about 2% or more.

    The thresholds are fitted to simulated events of 4 to 20 players, with one game in twenty forfeited.
    """
    all_play_all = players - 1 + players % 2
    # With two opponents left each, the players may form circles of odd length.
    may_circle = players >= _SMALLEST_WITH_CIRCLES and rounds >= all_play_all - 1
    # Byes and forfeit wins use up those who may have the bye (C2).
    may_lack_a_bye = players % 2 == 1 and 3 * rounds > 2 * (players + 1)
    return rounds > all_play_all or may_circle or may_lack_a_bye
