"""An entrant's own page: their board, their rounds, and why they have their place."""

from markupsafe import Markup

from bot.app.model.snapshots import Snapshot
from bot.documents.pages.addresses import Wanted
from bot.documents.pages.templating import render
from bot.wording import cards, tables
from bot.wording.places import keizer, place
from bot.wording.stages import stages_of
from bot.wording.text import joined
from core.kinds import RoundKind
from core.model import EntrantId

_MOST_TERMS = 40


def card(snapshot: Snapshot, wanted: Wanted, seats: list[tuple[str, str]]) -> Markup:
    """`seats` has a name and a board for the entrant, or for each of a team's players."""
    entrant = EntrantId(wanted.id)
    stages = [each.about(entrant) for each in reversed(stages_of(snapshot)) if entrant in each.row_of]
    return render(
        "card.html",
        wanted=wanted,
        who=stages[0].row_of[entrant].entrant,
        seats=seats,
        how_far=tables.how_far(snapshot, entrant) if tables.goes_by_how_far(snapshot) else None,
        stages=[_stage(each, entrant) for each in stages],
    )


def _stage(table: Snapshot, entrant: EntrantId) -> dict[str, object]:
    rounds = [
        (
            number,
            result.opponent,
            joined(cards.round_line(table, result), cards.match_score(table, entrant, number)),
        )
        for number, result in enumerate(table.history_of[entrant], 1)
        if result.kind is not RoundKind.EMPTY_SLOT
    ]
    if table.bracket:
        return {"rounds": rounds, "facts": [], "why": None, "sums": []}
    performance = None if table.stage.teams else cards.performance(table, entrant)
    facts = [
        cards.place(table, entrant),
        cards.tiebreaks(table, entrant),
        performance,
        cards.rating_change(table, entrant),
    ]
    has_sums = table.has_a_result and not table.row_of[entrant].is_out
    order = table.event.rules.tiebreak_order if has_sums else ()
    return {
        "rounds": rounds,
        "facts": filter(None, [*facts, cards.categories(table, entrant)]),
        "why": keizer.score(table, entrant) if table.stage.keizer else place.section(table, entrant, None, 0),
        "sums": [place.tiebreak(table, entrant, index, None, _MOST_TERMS) for index in range(len(order))],
    }
