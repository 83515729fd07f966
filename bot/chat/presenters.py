"""What a Swiss, a round robin and a bracket each show. A handler or a view asks once, with `presenter_of`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from markupsafe import Markup

from bot.app.model.events import Board, Event, RoundSummary
from bot.app.model.inquiries import Inquiry
from bot.app.model.live import Play
from bot.app.model.screens import Button, Screen
from bot.app.model.snapshots import Snapshot
from bot.chat.features.brackets.payloads import ShowBracket
from bot.chat.features.brackets.views import chart, matches, path
from bot.chat.features.entries.payloads import ShowRoll
from bot.chat.features.pairing.payloads import ShowKeptApart, ShowPairing
from bot.chat.features.rounds.views import rounds
from bot.chat.features.standings.views import crosstable, player_card, ranking, screens
from bot.chat.features.tiebreaks.payloads import ShowTies
from bot.chat.features.why.views import keizer
from bot.chat.features.why.views import screens as why
from bot.chat.ui.buttons import button
from bot.wording import cards
from bot.wording.text import _
from core.model import EntrantId
from core.pairing.explanation import PairingExplanation
from core.standings.outlook import Prospect


class RoundMessage(Protocol):
    def __call__(
        self,
        snapshot: Snapshot,
        round_: RoundSummary,
        page: int,
        boards: Sequence[Board],
        play: Play | None,
        *,
        roaming: bool,
    ) -> Screen: ...


@dataclass(frozen=True, slots=True)
class Presenter:
    round_message: RoundMessage
    pinned: Callable[[Snapshot], Screen]
    table: Callable[[Snapshot, int], Screen]
    crosstable: Callable[[Snapshot, int, int], Screen]
    card: Callable[[Snapshot, EntrantId, int], Screen]
    standing: Callable[[Snapshot, EntrantId], Markup]
    record: Callable[[Snapshot, EntrantId], Markup]
    explanation: Callable[[Snapshot, Inquiry, PairingExplanation | None, Sequence[Prospect]], Screen]
    gist: Callable[[Snapshot, EntrantId, Sequence[Prospect]], list[Markup]]
    """Of the explanation, the most wanted first."""
    play_tools: Callable[[Event], list[Button]]
    """What an organiser has during a round, beside the usual."""
    field_tools: Callable[[Event], list[Button]]
    late_tools: Callable[[Event], list[Button]]
    """From the last round on."""
    entered_late: Callable[[Markup], Markup]
    added_late: Callable[[], Markup]
    withdrew: Callable[[Markup], Markup]
    came_back: Callable[[Markup, RoundSummary | None], Markup]


def _back_in_a_swiss(name: Markup, round_: RoundSummary | None) -> Markup:
    if round_ and round_.is_last:
        return _("{name} is back in the table, but the last round is paired already.", name=name)
    return _("{name} is back, from the next round.", name=name)


SWISS = Presenter(
    round_message=rounds.message,
    pinned=screens.pinned,
    table=screens.page,
    crosstable=crosstable.by_round,
    card=player_card.card,
    standing=cards.standing,
    record=player_card.latest_record,
    explanation=why.answer,
    gist=why.gist,
    play_tools=lambda event: [button(_("🔀 Change pairings"), ShowPairing(), event)],
    field_tools=lambda event: [button(_("↔️ Keep apart"), ShowKeptApart(), event)],
    late_tools=lambda event: [button(_("⚔️ Settle a tie"), ShowTies(), event)],
    entered_late=lambda name: _("{name} is in, from the next round.", name=name),
    added_late=lambda: _("They play from the next round."),
    withdrew=lambda name: _("{name} has withdrawn, and stays in the table.", name=name),
    came_back=_back_in_a_swiss,
)
ROUND_ROBIN = replace(
    SWISS,
    crosstable=crosstable.by_opponent,
    play_tools=lambda event: [*SWISS.play_tools(event), button(_("🙋 Who is here"), ShowRoll(), event)],
    field_tools=lambda _event: [],
    entered_late=lambda name: _(
        "{name} takes the vacant number; /games has the games to catch up on.", name=name
    ),
    added_late=lambda: _("They take the vacant number; /games has the games to catch up on."),
    came_back=lambda name, _round: _("{name} is back.", name=name),
)
KEIZER = replace(SWISS, explanation=keizer.explanation, gist=keizer.gist, late_tools=lambda _event: [])
BRACKET = replace(
    SWISS,
    round_message=matches.message,
    pinned=chart.pinned,
    table=lambda snapshot, page: (
        ranking.page(snapshot, page) if snapshot.play_is_over or page else chart.page(snapshot, 0)
    ),
    crosstable=lambda snapshot, _down, _across: chart.page(snapshot, 0),
    card=lambda snapshot, entrant, _page: path.card(snapshot, entrant),
    standing=path.status,
    record=path.record,
    explanation=lambda snapshot, inquiry, _paired, _prospects: path.explanation(snapshot, inquiry.entrant),
    gist=lambda snapshot, entrant, _prospects: [
        path.status(snapshot, entrant),
        path.why_this_match(snapshot, entrant),
    ],
    play_tools=lambda event: [button(_("🌳 Bracket"), ShowBracket(), event)],
    field_tools=lambda _event: [],
    late_tools=lambda _event: [],
    withdrew=lambda name: _("{name} has withdrawn, and loses any match to come by forfeit.", name=name),
    came_back=ROUND_ROBIN.came_back,
)


def presenter_of(event: Event) -> Presenter:
    """Of the stage that `event` is seen in."""
    system = event.rules.system
    if system.is_keizer:
        return KEIZER
    return BRACKET if system.layout else ROUND_ROBIN if system.all_play_all else SWISS
