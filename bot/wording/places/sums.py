"""One entrant's tie-break, term by term."""

from collections.abc import Sequence
from fractions import Fraction

from markupsafe import Markup

from bot.app.model.snapshots import Snapshot
from bot.locales.cldr import decimal, format_points
from bot.wording.cards import absence
from bot.wording.text import _, bold, joined, lines, listed, n_, name_in
from bot.wording.tiebreaks import tiebreak_title, value_text
from core.kinds import RoundKind
from core.model import EntrantId
from core.scoring import Verdict
from core.standings.explanation import Counted, Sum, Term
from core.standings.tiebreaks import Figure, Shape
from core.standings.tiebreaks.boards import points_by_round
from core.standings.tiebreaks.matches import game_scores
from core.standings.tiebreaks.teams import schedule_divisor

_NAME_WIDTH = 22
_MOST_PRODUCTS = 8


def name_of(snapshot: Snapshot, entrant: EntrantId) -> Markup:
    return name_in(snapshot, entrant, _NAME_WIDTH)


def worked(snapshot: Snapshot, sum_: Sum, most_terms: int) -> Markup:
    """Past `most_terms`, the later terms stand as one line, so that what is shown still adds up."""
    heading = _(
        "{tiebreak} of {name}: {value}",
        tiebreak=tiebreak_title(sum_.code),
        name=name_of(snapshot, sum_.entrant),
        value=value_text(sum_.code, sum_.value),
    )
    if sum_.value is None:
        return lines(
            bold(heading), _("There is no value without a game to take it from, and that ranks last.")
        )
    hidden = [term for term in sum_.terms[most_terms:] if not term.is_cut]
    hidden = hidden if len(hidden) > 1 else []
    shown = [term for term in sum_.terms if term not in hidden]
    rest = sum((term.amount for term in hidden), Fraction(0))
    amounts = [term.amount for term in shown if not term.is_cut] + ([rest] if hidden else [])
    return lines(
        bold(heading),
        *(_term(snapshot, sum_, term) for term in shown),
        n_("{n} more round: {sum}", "{n} more rounds: {sum}", len(hidden), sum=_amount(sum_, rest))
        if hidden
        else None,
        _total(snapshot, sum_, amounts),
        _absence_rule(snapshot) if sum_.cut_an_absence_first else None,
        _left_out(snapshot, sum_),
    )


def _absence_rule(snapshot: Snapshot) -> Markup:
    if snapshot.stage.teams:
        return _("A round that a team chose to miss is cut before any opponent.")
    return _("A round that a player chose to miss is cut before any opponent.")


def _term(snapshot: Snapshot, sum_: Sum, term: Term) -> Markup:
    amount = _amount(sum_, term.amount)
    if term.score is not None and term.weight is not None:
        amount = f"{format_points(term.score)} × {format_points(term.weight)} = {amount}"
    if sum_.code.base == "BC":
        scale = snapshot.table.scale
        boards = enumerate(points_by_round(sum_.entrant, snapshot.table)[term.round_number - 1], 1)
        products = [f"{number}×{format_points(Fraction(units, scale))}" for number, units in boards if units]
        amount = f"{' + '.join(products)} = {amount}" if 0 < len(products) <= _MOST_PRODUCTS else amount
    if sum_.code.base == "SSSC" and term.score is not None:
        divisor = schedule_divisor(snapshot.table)
        own = format_points(term.amount - term.score / divisor)
        amount = f"{own} + {format_points(term.score)} ÷ {divisor} = {amount}"
    if _shape(sum_) is Shape.EXPECTATION and term.result.opponent is not None:
        rating = snapshot.table.ratings[term.result.opponent]
        amount = _("rated {rating}, so {expected} expected", rating=rating, expected=amount)
    note = _note(snapshot, sum_, term)
    line = _("R{round} {what}: {amount}", round=term.round_number, what=_what(snapshot, term), amount=amount)
    return joined(line, _("✂ cut") if term.is_cut else None, note and _("({note})", note=note))


def _amount(sum_: Sum, amount: Fraction) -> str:
    if sum_.code.in_per_cent and _shape(sum_) is Shape.MEAN:
        return value_text(sum_.code, amount)
    return decimal(f"{float(amount):.2f}") if _shape(sum_) is Shape.EXPECTATION else format_points(amount)


def _what(snapshot: Snapshot, term: Term) -> Markup:
    result = term.result
    if result.opponent is None:
        return absence(result.kind)
    name = name_of(snapshot, result.opponent)
    if result.kind is RoundKind.ANNULLED:
        return _("annulled against {name}", name=name)
    if result.kind is RoundKind.FORFEIT_WIN:
        return _("forfeit win against {name}", name=name)
    if result.kind.is_forfeit:
        return _("forfeit loss against {name}", name=name)
    if result.is_split:
        points = format_points(result.points)
        return _("{points} by a ruling against {name}", points=points, name=name)
    return {
        Verdict.WON: _("beat {name}", name=name),
        Verdict.DRAWN: _("drew with {name}", name=name),
        Verdict.LOST: _("lost to {name}", name=name),
        None: _("playing {name}", name=name),
    }[result.verdict]


def _note(snapshot: Snapshot, sum_: Sum, term: Term) -> Markup | None:
    result, base = term.result, sum_.code.base
    if base == "CUM" and result.points and result.kind not in (RoundKind.PLAYED, RoundKind.REST):
        return _("less the {points} that came without a game", points=format_points(result.points))
    if term.counted is Counted.NOTHING or (base == "OCUM" and result.kind is not RoundKind.PLAYED):
        return _("no game counts as an opponent with 0")
    if base == "BC" and result.kind is RoundKind.PAIRING_BYE:
        return _("it counts as a win on every board")
    if term.actual is not None and term.counted in (Counted.OPPONENT, Counted.ADJUSTED):
        return None if term.actual == term.score else _adjustment(snapshot, sum_, term, term.actual)
    if snapshot.stage.teams:
        return {
            Counted.OWN: _("no match, so the team's own score stands in"),
            Counted.SCHEDULED: _("no match, so the team's own score stands in, held down to that opponent's"),
            Counted.DRAWS: _("no match, so the team's own score stands in, held down to a draw per round"),
        }.get(term.counted or Counted.OPPONENT)
    return {
        Counted.OWN: _("no game, so the player's own score stands in"),
        Counted.SCHEDULED: _("no game, so the player's own score stands in, held down to that opponent's"),
        Counted.DRAWS: _("no game, so the player's own score stands in, held down to a draw per round"),
    }.get(term.counted or Counted.OPPONENT)


def _adjustment(snapshot: Snapshot, sum_: Sum, term: Term, actual: Fraction) -> Markup:
    points = format_points(actual)
    if term.counted is Counted.OPPONENT:
        return _("has {points}, but the latest round counts as a draw", points=points)
    if sum_.code.base in ("SOLK", "MMED"):
        return _("has {points}, but each of their rounds without a game counts as a draw", points=points)
    if snapshot.table.all_play_all:
        return _("has {points}, but a rest's points don't count", points=points)
    return _(
        "has {points}, but rounds missed at the end, as after withdrawing, count as draws", points=points
    )


def _total(snapshot: Snapshot, sum_: Sum, amounts: Sequence[Fraction]) -> Markup | None:
    total, count = sum(amounts, Fraction(0)), len(sum_.kept)
    added = " + ".join(_amount(sum_, amount) for amount in amounts)
    facts = {"added": added, "count": count, "value": value_text(sum_.code, sum_.value)}
    shape = _shape(sum_)
    if shape is Shape.SUM:
        return (
            _("{added} = {value}", **facts)
            if len(amounts) > 1
            else None
            if amounts
            else _("No round counts.")
        )
    if shape is Shape.SHARE:
        games = sum(score.games for score in game_scores(sum_.entrant, snapshot.table).values())
        return n_(
            "At 3 for a game won and 1 for one drawn, that is {total} of {most} from {n} game: {value}",
            "At 3 for a game won and 1 for one drawn, that is {total} of {most} from {n} games: {value}",
            games,
            total=format_points(total),
            most=3 * games,
            value=facts["value"],
        )
    if shape is Shape.MEAN:
        is_exact = sum_.value == total / count and (total / count * 100).denominator == 1
        return (
            _("({added}) ÷ {count} = {value}", **facts)
            if is_exact
            else _("({added}) ÷ {count} ≈ {value}", **facts)
        )
    return None if shape is Shape.GIVEN else _by_rating_table(snapshot, sum_, total)


def _by_rating_table(snapshot: Snapshot, sum_: Sum, total: Fraction) -> Markup:
    count, value = len(sum_.terms), int(sum_.value or 0)
    score = format_points(Fraction(sum(snapshot.table.half_points[sum_.entrant].values()), 2))
    if _shape(sum_) is Shape.PERFORMANCE:
        mean = int(total / count + Fraction(1, 2))
        return _(
            "The ratings average {mean}, and FIDE's table gives {change} for {score} out of {count}: {value}",
            mean=mean,
            change=format(value - mean, "+"),
            score=score,
            count=count,
            value=value,
        )
    if score == "0":
        return _("With no points, it is the lowest opponent's rating less 800.")
    return _(
        "A player rated {value} would expect these scores, {total} in all. No lower rating expects"
        " the {score} scored.",
        value=value,
        total=_amount(sum_, total),
        score=score,
    )


def _left_out(snapshot: Snapshot, sum_: Sum) -> Markup | None:
    """The unplayed and unfinished rounds that have no term."""
    counted = {term.round_number for term in sum_.terms}
    rounds = [
        _("R{round} {what}", round=number, what=_what(snapshot, Term(number, result, Fraction(0), False)))
        for number, result in enumerate(snapshot.history_of[sum_.entrant], 1)
        if result.kind not in (RoundKind.PLAYED, RoundKind.EMPTY_SLOT) and number not in counted
    ]
    if not rounds or _shape(sum_) is Shape.GIVEN:
        return None
    return _("Not counted: {rounds}", rounds=listed(rounds, 3))


def _shape(sum_: Sum) -> Shape:
    rule = sum_.code.rule
    assert isinstance(rule, Figure)
    return rule.shape
