"""One entrant's event in words: their place, their tie-breaks and their rounds."""

from markupsafe import Markup

from bot.app.model.snapshots import Snapshot
from bot.locales.cldr import decimal, format_points
from bot.wording import keizer, scores
from bot.wording.boards import BLACK, WHITE
from bot.wording.formats import points_phrase
from bot.wording.stages import table_name
from bot.wording.table_rows import held_byes_note, signed
from bot.wording.team_names import fit_entrant
from bot.wording.text import _, joined, lines, n_, named, p_
from bot.wording.tiebreaks import explained_name, tiebreak_name, value_text
from core.kinds import RoundKind
from core.model import Colour, EntrantId
from core.scoring import Result, Verdict
from core.standings import read_code
from core.standings.categories import table_of
from core.standings.statistics import performance_of
from core.standings.tiebreaks import Figure
from core.standings.tiebreaks.matches import own_scores

_NAME_WIDTH = 30


def place(snapshot: Snapshot, entrant: EntrantId) -> Markup:
    row = snapshot.row_of[entrant]
    if row.entrant.expelled:
        return _("Expelled, and so without a place")
    facts = {
        "place": row.rank,
        "players": len(snapshot.rows),
        "points": points_phrase(row.points),
        "number": row.number,
    }
    told = _("Place {place} of {players}, with {points} (pairing number {number})", **facts)
    if sum(other.rank == row.rank for other in snapshot.rows) > 1:
        told = _("Shared place {place} of {players}, with {points} (pairing number {number})", **facts)
    return joined(table_name(snapshot), told, by=": ")


def standing(snapshot: Snapshot, entrant: EntrantId) -> Markup:
    return lines(place(snapshot, entrant), tiebreaks(snapshot, entrant))


def tiebreaks(snapshot: Snapshot, entrant: EntrantId) -> Markup | None:
    values = zip(snapshot.event.rules.tiebreak_order, snapshot.row_of[entrant].tiebreaks, strict=True)
    known = (
        joined(explained_name(code), value_text(code, value))
        if isinstance(read_code(code).rule, Figure)
        else _("{tiebreak}: place {place} in the tie", tiebreak=tiebreak_name(code), place=value)
        for code, value in values
        if value is not None
    )
    return joined(*known, by=", ") or None


def held_bye(snapshot: Snapshot, entrant: EntrantId) -> Markup | None:
    """For somebody whose points don't have this round's bye yet."""
    if not snapshot.holds_byes:
        return None
    result = snapshot.history_of[entrant][snapshot.latest_round - 1]
    return held_byes_note(snapshot) if result.opponent is None and result.points else None


def absence(kind: RoundKind) -> Markup:
    return {
        RoundKind.REST: _("rest"),
        RoundKind.NOT_ENTERED: _("not yet entered"),
        RoundKind.WITHDRAWN: _("withdrawn"),
        RoundKind.ANNULLED: _("annulled"),
        RoundKind.FULL_BYE: _("full-point bye"),
        RoundKind.HALF_BYE: _("half-point bye"),
        RoundKind.ZERO_BYE: _("zero-point bye"),
        **keizer.absences(),
    }.get(kind, _("bye"))


def round_line(snapshot: Snapshot, result: Result) -> Markup:
    if result.opponent is None:
        return joined(
            absence(result.kind),
            f"+{format_points(result.points)}" if result.points and not snapshot.stage.keizer else None,
        )
    opponent = snapshot.row_of[result.opponent].entrant
    verdicts = {
        Verdict.WON: p_("what one player did", "won"),
        Verdict.DRAWN: p_("what one player did", "drew"),
        Verdict.LOST: p_("what one player did", "lost"),
        None: _("no result"),
    }
    unsettled = {RoundKind.POSTPONED: _("postponed"), RoundKind.ANNULLED: _("annulled")}
    verdict = unsettled.get(result.kind, verdicts[result.verdict])
    if result.is_split:
        verdict = _("{verdict} by a ruling", verdict=verdict)
    return joined(
        (WHITE if result.colour is Colour.WHITE else BLACK) if snapshot.event.rules.has_colours else None,
        named(fit_entrant(opponent.name, _NAME_WIDTH)),
        f"({opponent.rating})" if opponent.rating else None,
        "·",
        _("{verdict} by forfeit", verdict=verdict) if result.kind.is_forfeit else verdict,
    )


def match_score(snapshot: Snapshot, entrant: EntrantId, number: int) -> str | None:
    score = own_scores(entrant, snapshot.table).get(number - 1)
    return scores.figures_or_words(score, as_chess=snapshot.event.rules.has_colours) if score else None


def categories(snapshot: Snapshot, entrant: EntrantId) -> Markup | None:
    tables = {name: table_of(name, snapshot.rows) for name in snapshot.event.rules.categories}
    places = (
        _("{category}: place {place} of {players}", category=named(name), place=row.rank, players=len(rows))
        for name, rows in tables.items()
        for row in rows
        if row.entrant.id == entrant and row.place
    )
    return joined(*places, by=" · ") or None


def performance(snapshot: Snapshot, entrant: EntrantId) -> Markup | None:
    found, games = performance_of(entrant, snapshot.table), len(snapshot.table.met[entrant])
    if found is None:
        is_missed = games and snapshot.event.rules.has_colours
        return _("No performance rating, since no opponent so far is rated.") if is_missed else None
    rating = snapshot.row_of[entrant].entrant.rating
    value = f"{found.rating} ({found.rating - rating:+})" if rating else found.rating
    if found.games < games:
        return n_(
            "Performance rating: {value}, from the {n} game against a rated opponent",
            "Performance rating: {value}, from the {n} games against rated opponents",
            found.games,
            value=value,
        )
    return n_(
        "Performance rating: {value}, from {n} game",
        "Performance rating: {value}, from {n} games",
        games,
        value=value,
    )


def rating_change(snapshot: Snapshot, entrant: EntrantId) -> Markup | None:
    found = snapshot.rating_change(entrant)
    return found and _(
        "FIDE rating change, as an estimate: {change} (scored {score}, expected {expected}, K {k})",
        change=signed(found.change),
        score=format_points(found.score),
        expected=decimal(f"{float(found.expected):.2f}"),
        k=found.k,
    )
