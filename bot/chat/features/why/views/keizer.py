"""A Keizer score term by term, and how its evening was paired."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from markupsafe import Markup

from bot.app.model.inquiries import Inquiry, Topic
from bot.app.model.screens import Button, Screen
from bot.app.model.snapshots import Snapshot
from bot.chat.features.pairing.views.overrides import override_line
from bot.chat.features.standings.payloads import PickedFor, PickPlayer, ShowCard
from bot.chat.features.standings.views import player_card
from bot.chat.features.why.payloads import Explain
from bot.chat.ui.buttons import button, close, screen
from bot.wording.club import points
from bot.wording.keizer import share
from bot.wording.table_rows import held_byes_note
from bot.wording.text import _, bold, joined, lines, listed, name_in, named, paragraphs
from core.keizer import KeizerTable, Term, keizer_table, next_order
from core.kinds import RoundKind
from core.model import EntrantId
from core.pairing.keizer import colour_balances, recent_meetings
from core.standings.table import after_round

_MOST_TERMS, _NAME_WIDTH = 40, 24
_UNCOUNTED = (RoundKind.NOT_ENTERED, RoundKind.EMPTY_SLOT)


def explanation(snapshot: Snapshot, inquiry: Inquiry, _paired: object, _prospects: object) -> Screen:
    event, entrant, number = snapshot.event, inquiry.entrant, inquiry.number or snapshot.latest_round

    def about(label: str, round_number: int) -> Button | None:
        wanted = Explain(entrant, Topic.PAIRING, round_number)
        return button(label, wanted, event) if 1 <= round_number <= snapshot.latest_round else None

    if inquiry.topic is Topic.PAIRING:
        text = pairing(snapshot, entrant, number)
        row = [
            about(_("‹ Round {round}", round=number - 1), number - 1),
            button(_("Place"), Explain(entrant, Topic.PLACE), event),
            about(_("Round {round} ›", round=number + 1), number + 1),
        ]
    else:
        text, row = _score(snapshot, entrant), [about(_("Pairing"), number)]
    return screen(
        paragraphs(joined(name_in(snapshot, entrant, _NAME_WIDTH), named(event.name), by=" · "), text),
        row,
        [
            button(_("Card"), ShowCard(entrant), event),
            button(_("Other players"), PickPlayer(purpose=PickedFor.WHY), event),
            close(),
        ],
    )


def gist(snapshot: Snapshot, entrant: EntrantId, _prospects: object) -> list[Markup]:
    return [
        player_card.place(snapshot, entrant),
        _("Each takes the nearest in the list whom they have not met lately."),
    ]


def _score(snapshot: Snapshot, entrant: EntrantId) -> Markup:
    table, rules = keizer_table(snapshot.table.stage), snapshot.stage.keizer
    heading = bold(player_card.place(snapshot, entrant))
    if rules is None or entrant not in table.values:
        return lines(heading, _("The score begins with their first round."))
    terms = [each for each in enumerate(table.terms[entrant], 1) if each[1].result.kind not in _UNCOUNTED]
    early, shown = terms[:-_MOST_TERMS], terms[-_MOST_TERMS:]
    return paragraphs(
        heading,
        lines(
            _("Own value: {value}", value=table.values[entrant]) if rules.own else None,
            joined(_("Earlier rounds:"), points(_sum(table, [term for _n, term in early])))
            if early
            else None,
            *(_term(snapshot, table, *each) for each in shown),
            bold(_("Together: {sum}", sum=points(table.scores[entrant]))),
        ),
        lines(
            _("All rounds are counted with the values of the places before the latest."),
            held_byes_note(snapshot),
        ),
    )


def _sum(table: KeizerTable, terms: Sequence[Term]) -> Fraction:
    return sum((term.share * table.values[term.of] for term in terms), Fraction())


def _term(snapshot: Snapshot, table: KeizerTable, number: int, term: Term) -> Markup:
    result = term.result
    what = (
        player_card.absence(result.kind)
        if result.opponent is None
        else name_in(snapshot, term.of, _NAME_WIDTH)
    )
    working = f"{share(term.share)} × {table.values[term.of]} = {points(_sum(table, [term]))}"
    return joined(f"{number}.", joined(what, _("no result") if result.kind.is_pending else working, by=": "))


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
        return lines(joined(heading, player_card.absence(kind), by=": "), rule if entrant in order else None)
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
                _("Each takes the nearest in the list whom they have not met lately."),
                _("{name} had lately met {names}.", name=names[higher], names=listed(met, 4))
                if met
                else None,
                colour if snapshot.event.rules.has_colours else None,
            ]
        ),
    )
