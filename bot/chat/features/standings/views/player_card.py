"""One player's event: place, tie-breaks, every round, and the performance."""

from collections.abc import Callable, Sequence
from functools import partial

from markupsafe import Markup

from bot.app.model.inquiries import Topic
from bot.app.model.screens import Screen
from bot.app.model.snapshots import Snapshot
from bot.chat.features.games.payloads import ShowOpponents
from bot.chat.features.standings.payloads import PickedFor, PickPlayer, ShowCard
from bot.chat.features.why.payloads import Explain
from bot.chat.sides import sides_of
from bot.chat.ui.buttons import Page, button, close, grid, screen
from bot.chat.ui.callbacks import Payload
from bot.chat.ui.reader import is_in_the_club
from bot.chat.ui.stages import first_stage_card_button
from bot.wording import cards
from bot.wording.cards import held_bye
from bot.wording.text import _, fitted, joined, lines, named, paragraphs, titled
from core.kinds import RoundKind
from core.model import EntrantId
from core.scoring import Result

ROUNDS_PER_PAGE = 30

_PLAYERS_PER_PAGE = 20
_NAME_ON_A_KEY = 14


def card(snapshot: Snapshot, entrant: EntrantId, page: int) -> Screen:
    event = snapshot.event
    part = Page.of(snapshot.stage.rounds, page, ROUNDS_PER_PAGE)
    return screen(
        paragraphs(
            lines(heading(snapshot, entrant), cards.standing(snapshot, entrant)),
            record(snapshot, entrant, part.start),
        ),
        part.buttons(lambda target: ShowCard(entrant, target), event),
        [
            button(_("Why?"), Explain(entrant, Topic.ALL), event) if is_in_the_club() else None,
            first_stage_card_button(snapshot, entrant),
            button(_("Other players"), PickPlayer(), event),
            close(),
        ],
    )


def whose(snapshot: Snapshot, page: int, purpose: PickedFor) -> Screen:
    """The field in the order of places, a button for each."""
    event = snapshot.event
    part = Page.of(snapshot.rows if purpose is PickedFor.EARLY else snapshot.ranking, page, _PLAYERS_PER_PAGE)
    choices: dict[PickedFor, tuple[Markup, Callable[[EntrantId], Payload]]] = {
        PickedFor.CARD: (_("Whose card would you like?"), ShowCard),
        PickedFor.WHY: (_("Whose place and pairing shall I explain?"), partial(Explain, topic=Topic.ALL)),
        PickedFor.EARLY: (_("Who plays a game early?"), ShowOpponents),
    }
    question, chosen = choices[purpose]
    names = fitted([row.entrant.name for row in part.items], _NAME_ON_A_KEY)
    buttons = (
        button(joined(f"{row.rank}." if row.place else "–", named(name)), chosen(row.entrant.id), event)
        for row, name in zip(part.items, names, strict=True)
    )
    return screen(
        lines(titled(event.name), question),
        *grid(buttons, 2),
        part.buttons(lambda target: PickPlayer(target, purpose), event),
        [close()],
    )


def heading(snapshot: Snapshot, entrant: EntrantId) -> Markup:
    who = snapshot.row_of[entrant].entrant
    return joined(titled(who.name), str(who.rating or ""), named(snapshot.event.name), by=" · ")


def record(snapshot: Snapshot, entrant: EntrantId, start: int) -> Markup:
    """A page of rounds from this index on, with the performance and the categories under it."""
    history: Sequence[Result] = snapshot.history_of[entrant]
    rounds = enumerate(history[start : start + ROUNDS_PER_PAGE], start + 1)
    return paragraphs(
        lines(
            *(
                joined(
                    f"{number}.",
                    cards.round_line(snapshot, result),
                    cards.match_score(snapshot, entrant, number),
                )
                for number, result in rounds
                if result.kind is not RoundKind.EMPTY_SLOT
            ),
            held_bye(snapshot, entrant),
        ),
        lines(
            sides_of(snapshot.event).performance(snapshot, entrant),
            cards.rating_change(snapshot, entrant),
            cards.categories(snapshot, entrant),
        ),
    )


def latest_record(snapshot: Snapshot, entrant: EntrantId) -> Markup:
    return record(snapshot, entrant, max(len(snapshot.stage.rounds) - ROUNDS_PER_PAGE, 0))
