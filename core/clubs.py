"""The clubs and schools in an individual event."""

from collections.abc import Iterable

from core.model import Entrant, KeepApart, Stage
from core.names import without_accents


def club_key(name: str) -> str:
    """However it is spelt: "St. Mary's" is "st marys"."""
    return "".join(filter(str.isalnum, without_accents(name)))


def by_club(entrants: Iterable[Entrant]) -> dict[str, list[Entrant]]:
    """Each under its first spelling."""
    names: dict[str, str] = {}
    clubs: dict[str, list[Entrant]] = {}
    for entrant in entrants:
        if club := entrant.details.club:
            clubs.setdefault(names.setdefault(club_key(club), club), []).append(entrant)
    return clubs


def clubs_kept_apart(stage: Stage, last_round: int) -> tuple[KeepApart, ...]:
    """In the rounds still to be paired, as far as the stage has no such rule yet."""
    rounds = range(len(stage.rounds) + 1, last_round + 1)
    known = {
        rule.entrants
        for rule in (*stage.keep_apart, *stage.clubs)
        if rule.rounds.start <= rounds.start and rule.rounds.stop >= rounds.stop
    }
    clubs = (frozenset(each.id for each in members) for members in by_club(stage.entrants).values())
    return tuple(KeepApart(club, rounds) for club in clubs if rounds and len(club) > 1 and club not in known)
