"""What a TRF file holds, shown before it becomes an event."""

import re
from collections.abc import Iterator

from markupsafe import Markup, escape

from bot.app.model.events import Event, State
from bot.app.model.screens import Screen
from bot.chat.features.info.payloads import ShowRules
from bot.chat.features.manage.payloads import Manage
from bot.chat.features.setup.views.wizard import default_name
from bot.chat.features.trf_import.payloads import ImportTrf
from bot.chat.sides import PLAYERS, TEAMS
from bot.chat.ui.buttons import Row, button, close, grid, screen
from bot.locales.cldr import format_points
from bot.wording.formats import format_name
from bot.wording.text import _, and_more, bold, joined, lines, listed, named, paragraphs, titled
from bot.wording.trf_faults import warning_texts
from core.formats.trf.unread import Unread
from core.limits import MAX_NAME_LENGTH, MAX_ROUNDS
from core.names import clean_name, shorten
from core.trf_import import Caveat, TrfImport

_MOST_NAMED, _LONGEST_NAME = 5, 24
_MOST_WARNINGS = 8
_LENGTHS_OFFERED = 10
_QUOTED = re.compile(r'(".*")')
_PLAIN = re.compile(r"[^/@#$.]*")


def event_name(plan: TrfImport, file_name: str) -> str:
    name = clean_name(plan.file.name or "") or clean_name(file_name.rpartition(".")[0])
    return shorten(name, MAX_NAME_LENGTH) or default_name()


def offer(plan: TrfImport, file_name: str, dialog_id: int) -> Screen:
    notes = [joined("⚠️", note) for note in (*_caveats(plan), *_losses(plan))]
    warnings = [finding(line, text) for line, text in warning_texts(plan.file.warnings)]
    question = (
        _("The file doesn't say how many rounds the event has. Choose that to take it over.")
        if plan.needs_length
        else _("Take it over, with its players as guests?")
    )
    return screen(
        paragraphs(
            lines(titled(event_name(plan, file_name)), *_summary(plan)),
            lines(*notes),
            lines(*warnings[:_MOST_WARNINGS], and_more(len(warnings) - _MOST_WARNINGS)),
            bold(question),
        ),
        *_confirming_buttons(plan, dialog_id),
        [close()],
    )


def done(event: Event, plan: TrfImport) -> Screen:
    stage = plan.stage
    is_waiting = event.state is State.RUNNING and not stage.rounds[-1].open_boards
    is_waiting = is_waiting and len(stage.rounds) < stage.planned_rounds
    return screen(
        lines(
            _("✅ {event} is now run here.", event=titled(event.name)),
            _("Check the players under Manage, then /next opens the next round.") if is_waiting else None,
        ),
        [button(_("📋 Rules"), ShowRules(), event), button(_("⚙️ Manage"), Manage(), event)],
    )


def finding(line: int | None, text: str) -> Markup:
    """`text` is plain, and what it quotes from the file must not turn into a command or a link."""
    parts = _QUOTED.split(text)
    safe = Markup().join(
        named(part) if index % 2 and not _PLAIN.fullmatch(part) else escape(part)
        for index, part in enumerate(parts)
    )
    return safe if line is None else _("Line {line}: {text}", line=line, text=safe)


def _confirming_buttons(plan: TrfImport, dialog_id: int) -> list[Row]:
    if not plan.needs_length:
        return [[button(_("Take it over"), ImportTrf(dialog_id), style="success")]]
    paired = len(plan.stage.rounds)
    longer = range(paired + 1, min(paired + _LENGTHS_OFFERED, MAX_ROUNDS) + 1)
    last = button(_("Round {round} is the last", round=paired), ImportTrf(dialog_id, paired))
    return [[last], *grid((button(str(n), ImportTrf(dialog_id, n)) for n in longer), 5)]


def _summary(plan: TrfImport) -> Iterator[Markup]:
    stage = plan.stage
    count = len(stage.entrants)
    field = (TEAMS if stage.teams else PLAYERS).count(count)
    yield joined(format_name(stage.format), field, by=" · ")
    yield _names([entrant.name for entrant in stage.entrants])
    if plan.needs_length or not stage.planned_rounds:
        yield _("Rounds paired: {count}", count=len(stage.rounds))
    else:
        yield _("Rounds paired: {count} of {planned}", count=len(stage.rounds), planned=stage.planned_rounds)
    win, draw, loss = map(format_points, plan.rules.points)
    yield (
        _("Match points: win {win}, draw {draw}, loss {loss}", win=win, draw=draw, loss=loss)
        if stage.teams
        else _("Points: win {win}, draw {draw}, loss {loss}", win=win, draw=draw, loss=loss)
    )
    games = (game for round_ in stage.rounds for match in round_.matches for game in match.games)
    if open_games := sum(game.outcome is None for game in games):
        yield _("Games without a result: {count}", count=open_games)
    if booked := sum(map(len, plan.bookings.values())):
        yield _("Byes booked: {count}", count=booked)
    if plan.rules.system.by_score and (stage.keep_apart or stage.clubs):
        yield _("Groups kept apart: {count}", count=len(stage.keep_apart) + len(stage.clubs))
    if plan.rules.system.by_score and (stage.accelerated or stage.virtual_points):
        yield _("Accelerated, as in the file")


def _caveats(plan: TrfImport) -> Iterator[Markup]:
    sentences = {
        Caveat.OTHER_SYSTEM: _(
            "I can't pair by its system, {type}. The format above stands in for it.",
            type=named(plan.file.type_code or ""),
        ),
        Caveat.OLDER_RULES: _("It was paired by older rules. Further rounds follow FIDE's of February 2026."),
        Caveat.DEFAULT_TEAM_OPTIONS: _(
            "Its rounds follow FIDE's default options for teams, and not those it states, so I keep"
            " to the defaults."
        ),
    }
    yield from (sentences[caveat] for caveat in plan.caveats)
    if gone := plan.perhaps_gone:
        yield _(
            "These missed the last round, and will be paired unless you withdraw them: {names}.",
            names=_names([entrant.name for entrant in gone]),
        )


def _losses(plan: TrfImport) -> Iterator[Markup]:
    if plan.unknown_tiebreaks:
        yield _(
            "Tie-breaks that I can't apply are left out: {codes}.", codes=_names(list(plan.unknown_tiebreaks))
        )
    sentences = {
        Unread.UNRATED_GAMES: _("Games marked as unrated become ordinary games."),
        Unread.NATIONAL_RATINGS: _("National ratings and ids are not kept."),
        Unread.TEAMS: _("Its lists of teams are not kept."),
        Unread.PLAYERS_WITHOUT_A_TEAM: _("Players who are in no team are left out."),
    }
    yield from (sentences[unread] for unread in plan.file.unread)


def _names(names: list[str]) -> Markup:
    shown = [named(shorten(name, _LONGEST_NAME)) for name in names[:_MOST_NAMED]]
    return listed([*shown, *names[_MOST_NAMED:]], _MOST_NAMED)
