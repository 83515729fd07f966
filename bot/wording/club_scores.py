"""The clubs' table in words."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.app.model.snapshots import Snapshot
from bot.locales.cldr import format_points
from bot.wording.text import _, and_more, bold, joined, lines, n_, named, titled
from bot.wording.tiebreaks import tiebreak_name
from core.names import shorten
from core.standings.clubs import CLUB_TIEBREAKS, ClubRow

_NAME_WIDTH, _MOST_TERMS, _LEADERS = 24, 6, 3


def title() -> Markup:
    return _("Clubs and schools")


def line(club: ClubRow) -> Markup:
    return joined(
        f"{club.rank}." if club.rank else "–",
        named(shorten(club.name, _NAME_WIDTH)),
        "·",
        format_points(club.points),
    )


def with_its_sum(club: ClubRow) -> Markup:
    terms = " + ".join(format_points(row.points) for row in club.counted)
    return joined(line(club), f"({terms})" if 1 < len(club.counted) <= _MOST_TERMS else None)


def leaders(snapshot: Snapshot) -> Markup | None:
    ranked = [club for club in snapshot.clubs if club.rank]
    more = and_more(len(ranked) - _LEADERS)
    return lines(bold(title()), *map(line, ranked[:_LEADERS]), more) if ranked else None


def rule(snapshot: Snapshot) -> Markup:
    return n_(
        "Each has the points of its best {n} player, and needs two players for a place. Ties go by their"
        " sums of {tiebreaks}.",
        "Each has the points of its best {n} players, and needs two players for a place. Ties go by their"
        " sums of {tiebreaks}.",
        snapshot.event.rules.clubscore or 0,
        tiebreaks=joined(*map(tiebreak_name, CLUB_TIEBREAKS), by=", "),
    )


def explanation(club: ClubRow, clubs: Sequence[ClubRow]) -> Markup:
    """Who counts, and what separates it from each neighbour that has as many points."""
    at = clubs.index(club)
    level = (
        c
        for c in clubs[max(at - 1, 0) : at + 2]
        if c is not club and c.rank and club.rank and c.points == club.points
    )
    left_out = club.players - len(club.counted)
    return lines(
        joined(f"{club.rank}." if club.rank else None, titled(club.name), "·", format_points(club.points)),
        *(
            joined(named(shorten(row.entrant.name, _NAME_WIDTH)), format_points(row.points), by=" · ")
            for row in club.counted
        ),
        n_("{n} more player doesn't count.", "{n} more players don't count.", left_out) if left_out else None,
        None if club.rank else _("With only one player it has no place."),
        *(_verdict(*sorted((club, other), key=clubs.index)) for other in level),
    )


def _verdict(ahead: ClubRow, behind: ClubRow) -> Markup:
    names = {"ahead": named(ahead.name), "behind": named(behind.name)}
    for code, more, less in zip(CLUB_TIEBREAKS, ahead.tiebreaks, behind.tiebreaks, strict=True):
        if more != less:
            return _(
                "{ahead} is ahead of {behind} on the sum of {tiebreak}: {more} against {less}.",
                tiebreak=tiebreak_name(code),
                more=format_points(more),
                less=format_points(less),
                **names,
            )
    return _("No tie-break separates {ahead} and {behind}.", **names)
