"""What the chat and the documents both say in and around a table."""

from collections.abc import Collection, Mapping

from markupsafe import Markup

from bot.app.model.events import State
from bot.app.model.snapshots import Snapshot
from bot.wording import keizer
from bot.wording.brackets import ending
from bot.wording.formats import points_phrase
from bot.wording.stages import group_title, stage_name
from bot.wording.text import _, joined, n_, p_, plain
from core.kinds import RoundKind
from core.model import Colour, EntrantId
from core.scoring import Result, Verdict
from core.standings.board_prizes import usual_minimum

SIGNS = {Verdict.WON: "+", Verdict.DRAWN: "=", Verdict.LOST: "-", None: "?"}


def key_to_marks(kinds: Collection[RoundKind], *, colours: bool) -> Markup:
    absences = absence_marks()
    return joined(
        _("+3w: beat line 3 with White") if colours else _("+3: beat line 3"),
        _("= drew, - lost"),
        _("f: by forfeit") if any(kind.is_forfeit for kind in kinds) else None,
        _("?: no result yet") if any(kind.is_pending for kind in kinds) else None,
        *(joined(*absences[kind], by=": ") for kind in absences if kind in kinds),
        by=" · ",
    )


def absence_marks() -> dict[RoundKind, tuple[Markup, Markup]]:
    return {
        RoundKind.PAIRING_BYE: (p_("a cell of 4 letters at most", "bye"), _("left over in an odd field")),
        RoundKind.FULL_BYE: (_("1b"), _("full-point bye")),
        RoundKind.HALF_BYE: (_("½b"), _("half-point bye")),
        RoundKind.ZERO_BYE: (_("0b"), _("zero-point bye")),
        RoundKind.NOT_ENTERED: (_("n/e"), _("not yet entered")),
        RoundKind.WITHDRAWN: (_("out"), _("withdrawn")),
    } | {kind: (name[:3], name) for kind, name in keizer.absences().items()}


def result_mark(
    result: Result,
    line_of: Mapping[EntrantId, int],
    absences: Mapping[RoundKind, tuple[Markup, Markup]],
    *,
    colours: bool,
) -> str:
    if result.opponent is None:
        return plain(absences[result.kind][0]) if result.kind in absences else "·"
    colour = _("w") if result.colour is Colour.WHITE else _("b")
    suffix = _("f") if result.kind.is_forfeit else colour if colours else ""
    return f"{SIGNS[result.verdict]}{line_of[result.opponent]}{plain(suffix)}"


def goes_by_how_far(snapshot: Snapshot) -> bool:
    """In a bracket, and after a cut, points alone don't give the event's places."""
    return bool(snapshot.bracket or snapshot.earlier)


def how_far(snapshot: Snapshot, entrant: EntrantId) -> Markup:
    table = snapshot.about(entrant)
    if table.row_of[entrant].entrant.expelled:
        return _("expelled")
    if table.bracket:
        return _("champion") if entrant == table.bracket.champion else ending(table, entrant)
    row = table.row_of[entrant]
    if table.group:
        return _("{group}, place {place}", group=group_title(table.group), place=row.rank)
    # Translators: the stage in which somebody's event ended, and their points in it.
    return _("{stage}, {points}", stage=stage_name(table.event.rules), points=points_phrase(row.points))


def progress(snapshot: Snapshot) -> Markup:
    stage = snapshot.stage
    facts = {"round": len(stage.rounds), "rounds": stage.planned_rounds}
    if snapshot.event.state is State.FINISHED and not (snapshot.looks_back or snapshot.event.past_stage):
        if len(stage.rounds) < stage.planned_rounds and not stage.keizer:
            return _("Final standings, after round {round} of {rounds}", **facts)
        return n_("Final standings, after {n} round", "Final standings, after {n} rounds", len(stage.rounds))
    is_open = any(round_.open_boards for round_ in stage.rounds)
    if stage.keizer:
        return (
            _("Provisional, during round {round}", **facts) if is_open else _("After round {round}", **facts)
        )
    if is_open:
        return _("Provisional, during round {round} of {rounds}", **facts)
    return _("After round {round} of {rounds}", **facts)


def ranking_rule(snapshot: Snapshot) -> Markup:
    return n_(
        "Players compete on the board that they are listed on, by percentage, from {n} game played.",
        "Players compete on the board that they are listed on, by percentage, from {n} games played.",
        usual_minimum(snapshot.table.stage),
    )
