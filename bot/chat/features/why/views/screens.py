"""The answer to /why, and the buttons that go deeper."""

from collections.abc import Sequence
from functools import partial

from markupsafe import Markup

from bot.app.model.events import Event
from bot.app.model.inquiries import Inquiry, Topic
from bot.app.model.refusals import NoSuchPlayer
from bot.app.model.screens import Answer, Button, Screen
from bot.app.model.snapshots import Snapshot
from bot.chat.features.pairing.views.overrides import override_line
from bot.chat.features.rounds.views.paging import round_pager
from bot.chat.features.standings.payloads import PickedFor, PickPlayer, ShowCard
from bot.chat.features.why.payloads import Explain
from bot.chat.features.why.views import pairing, prospects
from bot.chat.ui.buttons import Row, button, close, grid, link, screen, ticked
from bot.wording.places import place
from bot.wording.stages import table_name
from bot.wording.text import (
    LONGEST_POPUP,
    _,
    deep_link,
    echoed,
    first_that_fits,
    fitted,
    in_group,
    joined,
    lines,
    named,
    paragraphs,
    popup,
)
from bot.wording.tiebreaks import tiebreak_title
from core.model import EntrantId
from core.pairing.explanation import PairingExplanation
from core.standings.outlook import Prospect

WHY_LINK = "why-"
"""A deep link's payload: this, and then the event's key."""

_MOST_TERMS = (15, 5, 0)
_MOST_TERMS_ALONE = (40, 20, 5)
_NAME_ON_A_KEY = 12


def answer(
    snapshot: Snapshot, inquiry: Inquiry, paired: PairingExplanation | None, outlook: Sequence[Prospect]
) -> Screen:
    entrant, topic = inquiry.entrant, inquiry.topic
    foot = paragraphs(
        lines(
            pairing.section(snapshot, paired),
            override_line(snapshot.stage.rounds[paired.round_number - 1].override),
        )
        if paired
        else None,
        prospects.section(snapshot, entrant, outlook) if outlook or topic is Topic.PROSPECTS else None,
    )
    text = foot
    if topic is Topic.TIEBREAK:
        pages = (
            place.tiebreak(snapshot, entrant, inquiry.number, inquiry.other, n) for n in _MOST_TERMS_ALONE
        )
        text = first_that_fits(pages)
    elif topic in (Topic.ALL, Topic.PLACE):
        text = first_that_fits(
            paragraphs(place.section(snapshot, entrant, inquiry.other, n, fold=bool(foot)), foot)
            for n in _MOST_TERMS
        )
    return screen(
        paragraphs(joined(named(snapshot.event.name), table_name(snapshot), by=" · "), text),
        *_buttons(snapshot, inquiry),
    )


def gist(snapshot: Snapshot, entrant: EntrantId, outlook: Sequence[Prospect]) -> list[Markup]:
    return [place.gist(snapshot, entrant), prospects.gist(outlook)]


def glance(
    snapshot: Snapshot,
    inquiry: Inquiry,
    paired: PairingExplanation | None,
    parts: list[Markup],
    *,
    sent_privately: bool,
) -> Answer:
    """As much as a pop-up holds, the most wanted first."""
    if inquiry.topic is Topic.PAIRING and paired:
        reason = pairing.gist(snapshot, paired)
        both = lines(*dict.fromkeys([pairing.headline(snapshot, paired), reason]))
        parts = [both if len(popup(both)) <= LONGEST_POPUP else reason]
    more = _("More in our private chat.") if sent_privately else _("/why says more.")
    shown = parts[:1]
    for part in (*parts[1:], more):
        if part and len(popup(lines(*shown, part))) <= LONGEST_POPUP:
            shown.append(part)
    return Answer(popup(lines(*shown)), alert=True)


def which_player(event: Event, unclear: NoSuchPlayer) -> Screen:
    buttons = (
        button(named(player.name), Explain(player.seat_id, Topic.ALL), event) for player in unclear.candidates
    )
    return screen(_("Whom do you mean by {name}?", name=echoed(unclear.name)), *grid(buttons, 1), [close()])


def ask_privately(event: Event) -> Answer:
    """Opens the private chat, where the question is asked again."""
    return Answer(url=_link(event))


def sent_privately() -> Markup:
    return _("The answer is in our private chat.")


def last_row(event: Event, entrant: EntrantId) -> Row:
    return [
        button(_("Card"), ShowCard(entrant), event),
        button(_("Other players"), PickPlayer(purpose=PickedFor.WHY), event),
        close(),
    ]


def _link(event: Event) -> str:
    return deep_link(f"start={WHY_LINK}{event.link_key}")


def _buttons(snapshot: Snapshot, inquiry: Inquiry) -> list[Row]:
    event, entrant, topic = snapshot.event, inquiry.entrant, inquiry.topic

    def ask(label: str, topic: Topic, number: int = 0, other: EntrantId | None = None) -> Button:
        return button(label, Explain(entrant, topic, number, other), event)

    order, latest = event.rules.tiebreak_order, len(snapshot.stage.rounds)
    deeper: list[Row] = []
    if topic is Topic.TIEBREAK:
        tabs = enumerate(map(tiebreak_title, order))
        deeper = grid(
            (ask(ticked(name, n == inquiry.number), topic, n, inquiry.other) for n, name in tabs), 2
        )
    elif topic is Topic.PAIRING:
        to_round = partial(Explain, entrant, topic, other=inquiry.other)
        deeper = [round_pager(inquiry.number or latest, range(1, latest + 1), to_round, event)]
    elif topic is not Topic.PROSPECTS:
        rivals = [row.entrant for row in place.rivals(snapshot, entrant)]
        rivals = [rival for rival in rivals if rival.id != (inquiry.other or rivals[0].id)]
        names = fitted([rival.name for rival in rivals], _NAME_ON_A_KEY)
        labels = (_("vs {name}", name=named(name)) for name in names)
        deeper = [[ask(label, Topic.PLACE, 0, rival.id) for label, rival in zip(labels, rivals, strict=True)]]
    topics = {
        Topic.PLACE: _("Place"),
        Topic.TIEBREAK: _("All sums") if order else None,
        Topic.PAIRING: _("Pairing"),
        Topic.PROSPECTS: _("What's needed") if snapshot.is_in_last_round else None,
    }
    return [
        *deeper,
        *grid(
            (
                ask(label, other, 0, inquiry.other)
                for other, label in topics.items()
                if label and other != topic
            ),
            3,
        ),
        last_row(event, entrant),
        [link(_("Ask me privately next time"), _link(event)) if in_group() else None],
    ]
