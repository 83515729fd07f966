"""A Keizer score, term by term."""

from collections.abc import Sequence
from fractions import Fraction

from markupsafe import Markup

from bot.app.model.snapshots import Snapshot
from bot.wording import cards
from bot.wording.club import points
from bot.wording.keizer import paid_absences, share
from bot.wording.table_rows import held_byes_note
from bot.wording.text import _, bold, joined, lines, name_in, paragraphs
from core.keizer import KeizerTable, Term, keizer_table
from core.kinds import RoundKind
from core.model import EntrantId

_MOST_TERMS, _NAME_WIDTH = 40, 24
_UNCOUNTED = (RoundKind.NOT_ENTERED, RoundKind.EMPTY_SLOT)


def score(snapshot: Snapshot, entrant: EntrantId) -> Markup:
    table, rules = keizer_table(snapshot.table.stage), snapshot.stage.keizer
    heading = bold(cards.place(snapshot, entrant))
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
            _("The values are those of the table before the latest round, and they apply to all rounds."),
            held_byes_note(snapshot),
        ),
    )


def _sum(table: KeizerTable, terms: Sequence[Term]) -> Fraction:
    return sum((term.share * table.values[term.of] for term in terms), Fraction())


def _term(snapshot: Snapshot, table: KeizerTable, number: int, term: Term) -> Markup:
    result = term.result
    what = cards.absence(result.kind) if result.opponent is None else name_in(snapshot, term.of, _NAME_WIDTH)
    working = f"{share(term.share)} × {table.values[term.of]} = {points(_sum(table, [term]))}"
    if result.kind is RoundKind.HALF_BYE and not term.share and snapshot.event.rules.excused:
        working = joined("0", paid_absences(snapshot.event.rules))
    return joined(f"{number}.", joined(what, _("no result") if result.kind.is_pending else working, by=": "))
