"""One format planned for a field, stage by stage."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.app.model.screens import Screen
from bot.chat.features.planning.views import buttons as plan_buttons
from bot.chat.features.planning.views.figures import basis, duration, field_and_time, span, totals
from bot.chat.features.planning.views.records import records
from bot.chat.ui.buttons import screen
from bot.wording.formats import format_name
from bot.wording.text import _, bold, joined, lines, n_, paragraphs
from core.forecast import Forecast, StageForecast
from core.pairing.knockout import seed_order
from core.plan_request import PlanRequest


def detailed(asked: PlanRequest, found: Forecast, game_minutes: int, idle: Sequence[str]) -> Screen:
    first, *later = found.stages
    counts = totals(
        found.rounds,
        found.matches,
        resets=found.resets,
        best_of=found.best_of,
        is_exact=first.is_exact,
        of_teams=bool(first.rules.boards),
    )
    summary = lines(
        joined("📐", joined(bold(format_name(first.rules.format)), field_and_time(asked), by=" · ")),
        joined(counts, duration(found.minutes(game_minutes, asked.round_minutes)), by=" · "),
        _each(found),
    )
    stages = (
        [
            lines(_title(stage, is_first=stage is first), _totals(stage), *_notes(stage))
            for stage in found.stages
        ]
        if later
        else [lines(*_notes(first))]
    )
    return screen(
        paragraphs(
            summary,
            *stages,
            records(first.rules, asked.players) if first.rules.system.by_score else None,
            basis(asked, game_minutes, found.best_of, idle),
        ),
        *plan_buttons.for_details(asked),
    )


def _each(found: Forecast) -> Markup:
    sure, most = found.each
    are_matches = found.best_of > 1 or found.stages[0].rules.boards
    count = n_("{n} match", "{n} matches", sure) if are_matches else n_("{n} game", "{n} games", sure)
    if sure == most:
        return _("Everyone plays {count}.", count=count)
    return _("Everyone is sure of {count}, and plays {most} at most.", count=count, most=most)


def _title(stage: StageForecast, *, is_first: bool) -> Markup:
    name = format_name(stage.rules.system.code)
    if not is_first:
        return bold(_("Then the top {count}: {format}", count=sum(stage.fields), format=name))
    return bold(_("First: {format}", format=_groups(stage) if stage.rules.has_groups else name))


def _groups(stage: StageForecast) -> Markup:
    size = span(min(stage.fields), max(stage.fields))
    return n_("{n} group of {size}", "{n} groups of {size}", len(stage.fields), size=size)


def _totals(stage: StageForecast) -> Markup:
    return totals(
        stage.rounds,
        stage.matches,
        resets=stage.resets,
        best_of=max(stage.best_of),
        is_exact=stage.is_exact,
        of_teams=bool(stage.rules.boards),
    )


def _notes(stage: StageForecast) -> list[Markup | None]:
    return [
        _going_on(stage),
        _length(stage),
        _byes(stage),
        _("The grand final is played again if the unbeaten player loses it.") if stage.resets else None,
        _race(stage) if stage.rules.race else None,
    ]


def _going_on(stage: StageForecast) -> Markup | None:
    if not stage.rules.has_groups:
        return None
    places = min(stage.rules.places_through(len(stage.fields)), max(stage.fields))
    if places * len(stage.fields) <= 1:
        return _("{groups}, and no playoff.", groups=_groups(stage))
    return n_("The winner of each group goes on.", "The best {n} of each group go on.", places)


def _length(stage: StageForecast) -> Markup | None:
    usual, last = stage.rules.best_of, stage.best_of[-1]
    if usual != last:
        return _("Best of {usual}, and the final best of {last}.", usual=usual, last=last)
    return _("Each match is the best of {n}.", n=usual) if usual > 1 else None


def _byes(stage: StageForecast) -> Markup | None:
    system, players = stage.rules.system, sum(stage.fields)
    if system.layout:
        byes = len(seed_order(players)) - players
        text = n_("The top seed skips the first round.", "The top {n} seeds skip the first round.", byes)
        return text if byes else None
    if system.fates or not any(size % 2 for size in stage.fields):
        return None
    if stage.rules.boards:
        return _("In an odd field, one team sits out each round.")
    if len(stage.fields) > 1:
        return _("In an odd group, one player sits out each round.")
    return _("One player sits out each round.")


def _race(stage: StageForecast) -> Markup:
    return _(
        "Through with {wins}, out with {losses}.",
        wins=n_("{n} win", "{n} wins", stage.rules.wins),
        losses=n_("{n} loss", "{n} losses", stage.rules.losses),
    )
