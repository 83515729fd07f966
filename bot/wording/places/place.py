"""Why somebody has their place: who is level, and what separates them."""

from markupsafe import Markup

from bot.app.model.snapshots import Snapshot
from bot.locales.cldr import format_points
from bot.wording.formats import points_phrase
from bot.wording.places import encounters, sums
from bot.wording.places.sums import name_of
from bot.wording.table_rows import held_byes_note
from bot.wording.text import _, and_more, bold, folded, joined, lines, listed, paragraphs
from bot.wording.tiebreaks import described, points_name, tiebreak_name, unrated_note, value_text
from core.model import EntrantId
from core.standings import Row, read_code
from core.standings.explanation import encounter_of, level_with, separated_by, sum_of
from core.standings.tiebreaks import Figure
from core.standings.ties import LOTS, PLAYOFF

_MOST_COMPARED = 4


def rivals(snapshot: Snapshot, entrant: EntrantId) -> list[Row]:
    """Those level on points who stand nearest, beginning with the one just ahead."""
    row = snapshot.row_of[entrant]
    level = level_with(row, snapshot.rows)
    own = level.index(row)
    nearest = [level[index] for index in sorted(range(len(level)), key=lambda index: abs(index - own))[1:]]
    just_ahead = [other for other in nearest if other.rank < row.rank][:1]
    return [*just_ahead, *(other for other in nearest if other not in just_ahead)][:_MOST_COMPARED]


def section(
    snapshot: Snapshot, entrant: EntrantId, other: EntrantId | None, most_terms: int, *, fold: bool = False
) -> Markup:
    """With the sums of both for the tie-break that decides against `other`, or against the nearest rival."""
    row = snapshot.row_of[entrant]
    if row.is_out:
        return lines(bold(_heading(snapshot, row)) if row.place else None, _annulled(snapshot, row))
    compared = [snapshot.row_of[other]] if other else rivals(snapshot, entrant)
    unshown = 0 if other else len(level_with(row, snapshot.rows)) - 1 - len(compared)
    is_provisional = not snapshot.play_is_over and any(r.open_boards for r in snapshot.stage.rounds)
    summary = lines(
        bold(_heading(snapshot, row)),
        None if other else _who_is_level(snapshot, row),
        *(_verdict(snapshot, row, rival) for rival in sorted(compared, key=lambda rival: rival.rank)),
        and_more(unshown),
        unrated_note(snapshot.event.rules, snapshot.stage.entrants) if compared else None,
        _("This is provisional: games still open count for nobody yet.") if is_provisional else None,
        held_byes_note(snapshot),
    )
    if not (compared and most_terms and compared[0] in level_with(row, snapshot.rows)):
        return summary
    index = separated_by(row, compared[0])
    if index is None:
        return summary
    working = tiebreak(snapshot, entrant, index, compared[0].entrant.id, most_terms)
    return paragraphs(summary, folded(working) if fold else working)


def tiebreak(
    snapshot: Snapshot, entrant: EntrantId, index: int, other: EntrantId | None, most_terms: int
) -> Markup:
    """One tie-break of the order, worked out for one entrant or for two."""
    code, table, row = snapshot.event.rules.tiebreak_order[index], snapshot.table, snapshot.row_of[entrant]
    read = read_code(code)
    if read.needs_ratings and not table.all_rated:
        return lines(described(code), unrated_note(snapshot.event.rules, snapshot.stage.entrants))
    if isinstance(read.rule, Figure):
        both = (sum_of(who, code, table, snapshot.history_of[who]) for who in filter(None, (entrant, other)))
        return paragraphs(described(code), *(sums.worked(snapshot, sum_, most_terms) for sum_ in both))
    level = level_with(row, snapshot.rows, through=index)
    rival = next((found for found in level if found.entrant.id == other), row)
    encounter = encounter_of(row, rival, level, code, table)
    return paragraphs(described(code), encounters.worked(snapshot, encounter, entrant, rival.entrant.id))


def gist(snapshot: Snapshot, entrant: EntrantId) -> Markup:
    """For a pop-up."""
    row = snapshot.row_of[entrant]
    nearest = rivals(snapshot, entrant)
    reason = _verdict(snapshot, row, nearest[0], briefly=True) if nearest else _alone(row)
    return lines(_("Place {place}.", place=row.rank), reason)


def _heading(snapshot: Snapshot, row: Row) -> Markup:
    facts = {
        "name": name_of(snapshot, row.entrant.id),
        "place": row.rank,
        "players": len(snapshot.rows),
        "points": points_phrase(row.points),
    }
    if sum(other.rank == row.rank for other in snapshot.rows) > 1:
        return _("{name} shares place {place} of {players}, with {points}", **facts)
    return _("{name} is in place {place} of {players}, with {points}", **facts)


def _who_is_level(snapshot: Snapshot, row: Row) -> Markup:
    above = [other for other in snapshot.rows if other.points > row.points]
    level = [
        name_of(snapshot, other.entrant.id) for other in level_with(row, snapshot.rows) if other is not row
    ]
    names = [joined(name_of(snapshot, o.entrant.id), f"({format_points(o.points)})") for o in above[:3]]
    return lines(
        _("Ahead on points: {names}.", names=listed(names, 3, count=len(above))) if above else None,
        _("Level on points: {names}.", names=listed(level, 5)) if level else _alone(row),
    )


def _annulled(snapshot: Snapshot, row: Row) -> Markup:
    if row.entrant.expelled:
        return _("{name} was expelled, and so has no place.", name=name_of(snapshot, row.entrant.id))
    return _(
        "{name} withdrew, and by the event's rules their games count for nobody.",
        name=name_of(snapshot, row.entrant.id),
    )


def _alone(row: Row) -> Markup:
    return _("Nobody else has {points}, so no tie-break is needed.", points=points_phrase(row.points))


def _verdict(snapshot: Snapshot, row: Row, rival: Row, *, briefly: bool = False) -> Markup:
    order = snapshot.event.rules.tiebreak_order
    ahead, behind = (row, rival) if row.rank <= rival.rank else (rival, row)
    names = {"ahead": name_of(snapshot, ahead.entrant.id), "behind": name_of(snapshot, behind.entrant.id)}
    if behind.is_out:
        return _annulled(snapshot, behind)
    if row.points != rival.points:
        more, fewer = format_points(ahead.points), format_points(behind.points)
        return _(
            "{ahead} is ahead of {behind} on points, {more} to {fewer}.", more=more, fewer=fewer, **names
        )
    index = separated_by(row, rival)
    if index is None:
        return _still_level(snapshot, row, names, briefly=briefly)
    code = order[index]
    if isinstance(read_code(code).rule, Figure):
        values = {
            "more": value_text(code, ahead.tiebreaks[index]),
            "fewer": value_text(code, behind.tiebreaks[index]),
        }
        verdict = _(
            "{ahead} is ahead of {behind} on {tiebreak}, {more} to {fewer}.",
            tiebreak=joined(
                _name(snapshot, code), _("(lower wins)") if read_code(code).lower_first else None
            ),
            **values,
            **names,
        )
    else:
        verdict = {
            PLAYOFF: _("{ahead} is ahead of {behind} after a playoff.", **names),
            LOTS: _("{ahead} is ahead of {behind} by lots.", **names),
        }.get(code, _("{ahead} is ahead of {behind} on {tiebreak}.", tiebreak=tiebreak_name(code), **names))
    return verdict if briefly or not index else joined(verdict, _undecided(snapshot, row, index))


def _name(snapshot: Snapshot, code: str) -> Markup:
    """The secondary score goes by what it is in this event."""
    kind = snapshot.table.secondary.kind if code == "MPVGP" else None
    return points_name(kind) if kind else tiebreak_name(code)


def _still_level(snapshot: Snapshot, row: Row, names: dict[str, Markup], *, briefly: bool) -> Markup:
    order = snapshot.event.rules.tiebreak_order
    if not order:
        return _("{ahead} and {behind} share the place, since the event has no tie-breaks.", **names)
    coming = (
        _("A playoff can decide.") if PLAYOFF in order else _("Lots would decide.") if LOTS in order else None
    )
    shared = _("Nothing separates {ahead} and {behind}, so they share the place.", **names)
    return joined(shared, None if briefly else _undecided(snapshot, row, len(order)), coming)


def _undecided(snapshot: Snapshot, row: Row, count: int) -> Markup | None:
    order = snapshot.event.rules.tiebreak_order
    equal = [
        joined(_name(snapshot, code), value_text(code, value) if isinstance(read.rule, Figure) else None)
        for code, value in zip(order[:count], row.tiebreaks, strict=False)
        if not (read := read_code(code)).is_decider and (snapshot.table.all_rated or not read.needs_ratings)
    ]
    return _("Equal for both: {tiebreaks}.", tiebreaks=listed(equal, 4)) if equal else None
