"""A Swiss that runs out of pairings, and the mark on every round that is not the official one."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.app.model.chats import Account
from bot.app.model.events import Event
from bot.app.model.pairings import PairingDraft, Rescue
from bot.app.model.screens import Button, Screen
from bot.chat.features.rounds.payloads import Publish, RescueRound, SetRounds, SwitchToRoundRobin
from bot.chat.features.setup.payloads import ShowOption
from bot.chat.ui.buttons import button, close, link, screen
from bot.wording.text import _, addressed, deep_link, lines, n_, titled
from core.model import PairingOverride

DRAFT_LINK = "draft-"
"""A deep link's payload: this, and then the event's key."""


def override_line(override: PairingOverride | None) -> Markup | None:
    if override is None:
        return None
    return {
        PairingOverride.BY_HAND: _("✋ Not the official pairing: changed by hand."),
        PairingOverride.KEPT_ALIVE: _(
            "✋ Not the official pairing: changed so that later rounds can be paired."
        ),
        PairingOverride.COLOURS_RELAXED: _("✋ Not an official pairing: the limits on colours were relaxed."),
        PairingOverride.REMATCHES: _(
            "✋ Not an official pairing: none was legal, so this one breaks the fewest rules."
        ),
    }[override]


def too_many_rounds(event: Event, players: int, rounds: int, round_robin_rounds: int) -> Screen:
    facts = {"players": players, "rounds": rounds}
    if rounds >= round_robin_rounds:
        text = _(
            "⚠ {rounds} rounds for {players} players is a round robin in disguise, and may not pair"
            " as a Swiss.",
            **facts,
        )
    else:
        text = _(
            "⚠ {rounds} rounds are many for {players} players: a Swiss may run out of legal pairings.",
            **facts,
        )
    switch = n_("Play a round robin: {n} round", "Play a round robin: {n} rounds", round_robin_rounds)
    return screen(
        lines(text, _("Until the first result, it can still become a round robin.")),
        [button(switch, SwitchToRoundRobin(), event, style="primary")],
        [button(_("Change the rounds"), ShowOption("rounds"), event), close(event)],
    )


def leads_to_a_dead_end(draft: PairingDraft, organisers: Sequence[Account]) -> Screen:
    event, number = draft.event, draft.round.number
    text = _(
        "⚠ Round {round} of {event} is waiting for you. After its official pairing, round {next}"
        " would have no legal one. The nearest other legal pairing keeps the event alive.",
        round=number,
        next=number + 1,
        event=titled(event.name),
    )
    return screen(
        addressed(organisers, text),
        [
            button(
                _("🛟 Keep the event alive"), RescueRound(number, Rescue.KEEP_ALIVE), event, style="primary"
            )
        ],
        [button(_("Publish the official pairing"), Publish(number, draft.version), event)],
        [_last_round_button(event, number)],
    )


def last_possible(event: Event, number: int) -> Screen:
    return screen(
        _(
            "⚠ Round {round} is the last that can be paired by the rules; any more need rematches.",
            round=number,
        ),
        [_last_round_button(event, number), close(event)],
    )


def _last_round_button(event: Event, number: int) -> Button | None:
    label = _("Make round {round} the last", round=number)
    return None if event.rules.has_baku else button(label, SetRounds(number), event)


def ready_for_review(event: Event, number: int, organisers: Sequence[Account]) -> Screen:
    """For the group, where no organiser can be written to."""
    text = _("The draft of round {round} is ready, and waits for an organiser.", round=number)
    return screen(addressed(organisers, text), [link(_("Review it privately"), draft_link(event))])


def draft_link(event: Event) -> str:
    return deep_link(f"start={DRAFT_LINK}{event.link_key}")


def draft_sent() -> Markup:
    return _("The draft is in our private chat.")
