"""A Keizer score term by term, and how its evening was paired."""

from dataclasses import replace
from functools import partial

from markupsafe import Markup

from bot.app.model.inquiries import Inquiry, Topic
from bot.app.model.screens import Screen
from bot.app.model.snapshots import Snapshot
from bot.chat.features.pairing.views.overrides import override_line
from bot.chat.features.rounds.views.paging import round_pager
from bot.chat.features.why.payloads import Explain
from bot.chat.features.why.views.screens import last_row
from bot.chat.ui.buttons import button, screen
from bot.wording import cards
from bot.wording.places.keizer import score
from bot.wording.text import _, bold, joined, lines, listed, name_in, named, paragraphs
from core.keizer import next_order
from core.model import EntrantId
from core.pairing.keizer import colour_balances, recent_meetings
from core.standings.table import after_round

_NAME_WIDTH = 24


def explanation(snapshot: Snapshot, inquiry: Inquiry, _paired: object, _prospects: object) -> Screen:
    event, entrant, number = snapshot.event, inquiry.entrant, inquiry.number or snapshot.latest_round
    to_round = partial(Explain, entrant, Topic.PAIRING)
    if inquiry.topic is Topic.PAIRING:
        text = pairing(snapshot, entrant, number)
        earlier, later = round_pager(number, range(1, snapshot.latest_round + 1), to_round, event)
        row = [earlier, button(_("Place"), Explain(entrant, Topic.PLACE), event), later]
    else:
        text, row = score(snapshot, entrant), [button(_("Pairing"), to_round(number), event)]
    return screen(
        paragraphs(joined(name_in(snapshot, entrant, _NAME_WIDTH), named(event.name), by=" · "), text),
        row,
        last_row(event, entrant),
    )


def gist(snapshot: Snapshot, entrant: EntrantId, _prospects: object) -> list[Markup]:
    return [
        cards.place(snapshot, entrant),
        _("Each takes the nearest in the list whom they have not met lately."),
    ]


def pairing(snapshot: Snapshot, entrant: EntrantId, number: int) -> Markup:
    """From the results as they stand today."""
    then = after_round(snapshot.stage, number)
    round_, before = then.rounds[-1], replace(then, rounds=then.rounds[:-1])
    order = [each for each in next_order(before) if each in round_.paired]
    match = next((each for each in round_.matches if entrant in (each.first, each.second)), None)
    heading = bold(_("Round {round}", round=number))
    if match is None:
        kind = snapshot.history_of[entrant][number - 1].kind
        rule = _("It goes to the lowest of those who have had the fewest.")
        return lines(joined(heading, cards.absence(kind), by=": "), rule if entrant in order else None)
    higher, lower = sorted((match.first, match.second), key=order.index)
    names = {each: name_in(snapshot, each, _NAME_WIDTH) for each in order}
    recent, balance = recent_meetings(before), colour_balances(before)
    met = [
        names[e]
        for e in order[order.index(higher) + 1 : order.index(lower)]
        if frozenset((higher, e)) in recent
    ]
    colour = (
        _(
            "{name} has White, being the lower of two with the same balance of colours.",
            name=names[match.first],
        )
        if balance[higher] == balance[lower]
        else _("{name} has White, having had it less often.", name=names[match.first])
    )
    return lines(
        heading,
        _(
            "Of the {players} present, {higher} stood in place {high} and {lower} in place {low}.",
            players=len(order),
            higher=names[higher],
            high=order.index(higher) + 1,
            lower=names[lower],
            low=order.index(lower) + 1,
        ),
        *(
            [override_line(round_.override)]
            if round_.override
            else [
                _("They had met lately, but those who were left to pair allowed nothing else.")
                if frozenset((higher, lower)) in recent
                else _("Each takes the nearest in the list whom they have not met lately."),
                _("{name} had lately met {names}.", name=names[higher], names=listed(met, 4))
                if met
                else None,
                colour if snapshot.event.rules.has_colours else None,
            ]
        ),
    )
