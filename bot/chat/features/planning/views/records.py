"""The top-cut calculator: how many finish on each record, and which record is enough."""

from markupsafe import Markup

from bot.chat.features.planning.views.figures import span
from bot.wording.text import _, bold, joined, lines, monospaced, n_, plain
from core.pairing.simple import default_rounds
from core.records import Count, CutLine, Record, Spread, spread
from core.rules import Rules

_MOST_ROWS = 8


def records(rules: Rules, players: int) -> Markup:
    found = spread(players, rules.rounds_for(players), rules.race)
    line = found.cut_line(rules.cut) if rules.cut else None
    return lines(
        _qualifiers(found.qualified, is_exact=found.is_exact) if rules.race and not line else None,
        _verdict(found, line) if line else None,
        _table(found, line, rules),
        _assumptions(found, rules, players),
    )


def _assumptions(found: Spread, rules: Rules, players: int) -> Markup:
    if found.is_exact:
        colours = _("Colour rules can shift a player or two.") if rules.format == "swiss" else None
        return joined(_("This assumes no draws and no withdrawals."), colours)
    is_long = found.rounds > default_rounds(players) + 1
    return joined(
        _("Typical figures, as byes and pair-downs vary. They assume no draws; a bye is a win."),
        _("Over this many rounds, avoiding rematches can move them further.") if is_long else None,
    )


def _name(record: Record) -> str:
    return f"{record.wins}-{record.losses}"


def _qualifiers(count: Count, *, is_exact: bool) -> Markup:
    if is_exact or count.low == count.high:
        return bold(n_("{n} player qualifies.", "{n} players qualify.", count.typical))
    return bold(_("Usually {count} players qualify.", count=span(count.low, count.high)))


def _verdict(found: Spread, line: CutLine) -> Markup:
    clear = _name(line.clear) if line.clear else None
    if line.bubble is None:
        verdict = _("{record} or better makes the cut.", record=clear)
    else:
        count, bubble = found.records[line.bubble].typical, _name(line.bubble)
        share = _("{places} of the {count} on {record}", places=line.places, count=count, record=bubble)
        verdict = (
            _("{record} or better makes the cut, with {share} by tie-breaks.", record=clear, share=share)
            if clear
            else _("Tie-breaks choose {share}.", share=share)
        )
    if line.safe == line.clear:
        return bold(verdict)
    if line.safe is None:
        return lines(bold(verdict), _("It is close: even that record can miss out."))
    return lines(bold(verdict), _("It is close: to be safe, reach {record}.", record=_name(line.safe)))


def _table(found: Spread, line: CutLine | None, rules: Rules) -> Markup:
    """The rows around the cut, with those far above it and far below it added up."""
    order = list(found.records)
    edge = line and (line.bubble or line.clear)
    start = max(min(order.index(edge) - _MOST_ROWS // 2 if edge else 0, len(order) - _MOST_ROWS), 0)
    start, end = start * (start > 1), start + _MOST_ROWS
    end = end if len(order) - end > 1 else len(order)
    rows = [(plain(_("Record")), plain(_("Players")), "" if found.is_exact else plain(_("Range")), "")]
    if start:
        rows.append(_row(plain(_("better")), found.on(set(order[:start])), "✓"))
    rows += (_row(_name(r), found.records[r], _mark(r, line, rules)) for r in order[start:end])
    if order[end:]:
        rows.append(_row(plain(_("worse")), found.on(set(order[end:])), ""))
    first, second, third, _last = (max(map(len, column)) for column in zip(*rows, strict=True))
    return monospaced(
        " ".join(filter(None, (name.ljust(first), count.rjust(second), usual.rjust(third), mark))).rstrip()
        for name, count, usual, mark in rows
    )


def _row(name: str, count: Count, mark: str) -> tuple[str, str, str, str]:
    return name, str(count.typical), "" if count.low == count.high else span(count.low, count.high), mark


def _mark(record: Record, line: CutLine | None, rules: Rules) -> str:
    if line is None:
        return "✓" if rules.race and record.losses < rules.losses else ""
    if record == line.bubble:
        return f"✓ {line.places}"
    edge = line.bubble or line.clear
    return "✓" if edge and record.rank <= edge.rank else ""
