"""What each box of the picture says, and the key to its marks."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from bot.documents.lettering import name_of
from bot.locales.cldr import format_points
from bot.wording.team_names import fit_entrants
from bot.wording.text import _, plain
from core.model import EntrantId, Outcome
from core.names import shorten
from core.pairing.knockout import Bracket, Heat, Loser, Seat, Source, Vacancy, Winner

Look = Literal["vacant", "waiting", "won", "lost", "champion"]

# On paper a name is made smaller where it is too wide; past the second length that would be too small.
_NAME_WIDTH, _LONGEST_NAME = 19, 26
_DECIDER, _ABSENT = "*", "–"


class Side(NamedTuple):
    seed: int | None
    name: str
    result: str
    look: Look


class Card(NamedTuple):
    board: int
    is_open: bool
    sides: tuple[Side, ...]
    """The upper line, and the lower."""


def cards_of(bracket: Bracket) -> list[Card]:
    """One for each heat but a reset that isn't needed."""
    entrants = bracket.stage.entrants
    names = fit_entrants([name_of(entrant, seed) for seed, entrant in enumerate(entrants, 1)], _NAME_WIDTH)
    seeds = {entrant.id: seed for seed, entrant in enumerate(entrants, 1)}
    heats = [heat for heat in bracket.heats if not bracket.is_needless(heat)]
    decisive = [heat for heat in heats if heat.slot.round.is_final][-1]

    def side(heat: Heat, seat: Seat, source: Source) -> Side:
        if isinstance(seat, Vacancy):
            return Side(None, _placeholder(seat, source), "", "vacant")
        name = shorten(names[seeds[seat] - 1], _LONGEST_NAME)
        return Side(
            seeds[seat],
            name,
            _result(heat, seat, as_chess=not bracket.stage.colourless),
            _look(heat, seat, for_the_title=heat is decisive),
        )

    return [
        Card(
            heat.slot.board,
            heat.match is not None and heat.match.outcome is None,
            tuple(side(heat, *line) for line in zip(heat.seats, heat.slot.sources, strict=True)),
        )
        for heat in heats
    ]


def key_to(cards: Sequence[Card]) -> list[tuple[str, str]]:
    """The marks that are in use, each with its meaning."""
    results = {side.result for card in cards for side in card.sides}
    meanings = {_walkover(): _("won by forfeit"), _ABSENT: _("forfeited"), _DECIDER: _("won the decider")}
    return [
        (mark, plain(meaning))
        for mark, meaning in meanings.items()
        if any(result.endswith(mark) for result in results)
    ]


def _placeholder(vacancy: Vacancy, source: Source) -> str:
    match vacancy, source:
        case Vacancy.UNDECIDED, Winner(board):
            return plain(_("Winner of {board}", board=board))
        case Vacancy.UNDECIDED, Loser(board):
            return plain(_("Loser of {board}", board=board))
    return plain(_("Nobody"))


def _look(heat: Heat, entrant: EntrantId, *, for_the_title: bool) -> Look:
    if heat.winner == entrant:
        return "champion" if for_the_title else "won"
    return "waiting" if heat.winner is Vacancy.UNDECIDED else "lost"


def _result(heat: Heat, entrant: EntrantId, *, as_chess: bool) -> str:
    match, has_won = heat.match, heat.winner == entrant
    if match is None:
        return _walkover() if has_won else ""
    if match.outcome and not match.outcome.played:
        return _walkover() if has_won else _ABSENT
    if score := match.score:
        own = score if entrant == match.first else score.turned
        return format_points(own.points[0] if as_chess or any(own.lone_halves) else Fraction(own.first)) + (
            _DECIDER if score.decider and has_won else ""
        )
    if match.outcome is None:
        return ""
    return "½" if match.outcome is Outcome.DRAW else str(int(has_won))


def _walkover() -> str:
    return plain(_("w/o"))
