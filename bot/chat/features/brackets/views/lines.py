"""One match of a bracket in a line."""

from collections.abc import Iterable, Mapping

from markupsafe import Markup

from bot.app.model.snapshots import Snapshot
from bot.wording.boards import score_text
from bot.wording.scores import figures
from bot.wording.text import _, fitted, joined, named, titled
from core.model import EntrantId
from core.pairing.knockout import Heat, Loser, Seat, Seed, Source, Vacancy

_NAME_WIDTH = 16


def names_in(snapshot: Snapshot, heats: Iterable[Heat]) -> dict[EntrantId, str]:
    entrants = list({seat: None for heat in heats for seat in heat.seats if not isinstance(seat, Vacancy)})
    return dict(zip(entrants, fitted(list(map(snapshot.name_of, entrants)), _NAME_WIDTH), strict=True))


def awaited(source: Source) -> Markup:
    assert not isinstance(source, Seed)
    if isinstance(source, Loser):
        return _("loser of {board}", board=source.board)
    return _("winner of {board}", board=source.board)


def heat_line(snapshot: Snapshot, heat: Heat, names: Mapping[EntrantId, str]) -> Markup:
    """The winner is bold, and a seed stands beside its holder's first match."""
    match = heat.match

    def side(seat: Seat, source: Source) -> Markup:
        if seat is Vacancy.UNDECIDED:
            return awaited(source)
        if seat is Vacancy.NOBODY:
            return _("nobody")
        name = titled(names[seat]) if seat == heat.winner else named(names[seat])
        return joined(name, f"({source.number})" if isinstance(source, Seed) else None)

    first, second = map(side, heat.seats, heat.slot.sources)
    if match and match.first != heat.seats[0]:
        first, second = second, first
    result: str | None = None
    if match and match.decider and match.score:
        result = joined(figures(match.score, as_chess=True), "⚖️")
    elif match and match.result:
        result = score_text(match.result, as_chess=snapshot.event.rules.has_colours)
    is_open = match is not None and heat.winner is Vacancy.UNDECIDED
    return joined(f"{heat.slot.board}.", first, "–", second, "▶" if is_open else result and "·", result)
