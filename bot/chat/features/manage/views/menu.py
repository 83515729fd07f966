"""The organiser's menu, and what its starting, finishing and cancelling say."""

from markupsafe import Markup

from bot.app.model.events import Event, LogEntry, RoundSummary, State
from bot.app.model.screens import Button, Screen
from bot.chat.features.cuts.payloads import ShowCut
from bot.chat.features.entries.payloads import ShowRoll
from bot.chat.features.games.payloads import SettleBoards
from bot.chat.features.info.views.events import status
from bot.chat.features.manage.payloads import Manage, PostAgainHere, ShowLog, ShowMore, ShowOrganisers, Undo
from bot.chat.features.manage.views.log import change
from bot.chat.features.manage.views.undoing import redo_button
from bot.chat.features.pairing.payloads import ShowWhoseByes
from bot.chat.features.rating_report.views.card import report_button
from bot.chat.features.results.payloads import ShowRoundToFix
from bot.chat.features.rounds.payloads import AskToFinish, Begin, CancelEvent, Finish, NextRound, SetRounds
from bot.chat.features.setup.payloads import ShowOption, ShowOptions
from bot.chat.features.sharing.payloads import Share
from bot.chat.features.standings.views.screens import export_buttons
from bot.chat.features.times.payloads import ShowTimes
from bot.chat.presenters import presenter_of
from bot.chat.sides import sides_of
from bot.chat.ui.buttons import back, button, close, grid, screen
from bot.wording.text import _, joined, lines, paragraphs, titled


def menu(event: Event, round_: RoundSummary | None, last: LogEntry | None, undo_id: int = 0) -> Screen:
    """What an evening needs most. The rest is under More."""
    is_open, is_over = event.state in (State.SIGNUP, State.RUNNING), event.state is State.FINISHED
    playing = round_ if event.state is State.RUNNING else None
    buttons: list[Button | None] = [
        button(_("✏️ Fix a result"), ShowRoundToFix(), event) if playing or is_over else None
    ]
    shown, sides = presenter_of(event), sides_of(event)
    if playing:
        buttons += [*shown.play_tools(event), button(_("⏳ Open boards"), SettleBoards(playing.id), event)]
    if is_over or (playing and playing.is_last):
        buttons += [*shown.late_tools(event), _cut_button(event)]
    buttons += [
        *(sides.play_tools(event) if playing else []),
        sides.list_button(event),
        sides.add_button(event) if is_open else None,
        button(_("📋 Change rules"), ShowOptions(), event) if is_open or is_over else None,
        button(_("🕖 Times"), ShowTimes(), event) if is_open else None,
    ]
    if event.state is State.SIGNUP:
        buttons += [button(_("🙋 Check-in"), ShowRoll(), event), button(_("▶️ Start"), Begin(), event)]
    if playing:
        buttons.append(None if playing.is_last else button(_("▶️ Next round"), NextRound(playing.id), event))
        buttons.append(button(_("🏁 Finish"), AskToFinish(playing.number), event))
    return screen(
        paragraphs(
            _heading(event, round_), _("Undo takes back {change}.", change=change(last)) if last else None
        ),
        *grid(buttons, 2),
        [
            button(_("↩️ Undo"), Undo(last.id), event) if last else None,
            redo_button(event, undo_id) if undo_id else None,
            button(_("More…"), ShowMore(), event),
            close(event),
        ],
    )


def more(event: Event, round_: RoundSummary | None) -> Screen:
    is_open = event.state in (State.SIGNUP, State.RUNNING)
    is_changeable, options = is_open or event.state is State.FINISHED, event.rules.system.options
    buttons = [
        button(_("☕ Byes"), ShowWhoseByes(), event) if is_open and "byes" in options else None,
        *(presenter_of(event).field_tools(event) if is_open else []),
        _cut_button(event) if is_open else None,
        button(_("⚖️ Tie-breaks"), ShowOption("tiebreaks"), event)
        if is_changeable and "tiebreaks" in options
        else None,
        button(_("🏅 Categories"), ShowOption("categories"), event) if is_changeable else None,
        button(_("🧑‍⚖️ Organisers"), ShowOrganisers(), event),
        report_button(event) if is_changeable else None,
        button(_("📜 Log"), ShowLog(), event),
        button(_("🔗 Read-only link"), Share(), event) if is_changeable else None,
    ]
    if round_ and is_open and "rounds" in options and not event.rules.has_baku:
        planned = round_.planned_rounds
        buttons.append(button(_("Add a round"), SetRounds(planned + 1), event))
        buttons.append(None if round_.is_last else button(_("Drop a round"), SetRounds(planned - 1), event))
    buttons.append(button(_("⬇️ Post again here"), PostAgainHere(), event) if is_open else None)
    return screen(
        _heading(event, round_),
        *grid(buttons, 2),
        export_buttons(event) if event.has_started else [],
        [
            back(Manage(), event),
            button(_("Cancel event"), CancelEvent(), event, style="danger") if is_open else None,
        ],
    )


def _cut_button(event: Event) -> Button | None:
    return button(_("✂️ Top cut"), ShowCut(), event) if event.rules.can_be_cut else None


def _heading(event: Event, round_: RoundSummary | None) -> Markup:
    return lines(joined("⚙️", titled(event.name)), status(event, round_))


def confirm_finish(event: Event, round_: RoundSummary) -> Screen:
    return screen(
        _(
            "Finish {event} now, after round {round} of {rounds}?",
            event=titled(event.name),
            round=round_.number,
            rounds=round_.planned_rounds,
        ),
        [
            back(Manage(), event),
            button(_("Yes, finish it"), Finish(in_round=round_.number), event, style="danger"),
        ],
    )


def confirm_cancel(event: Event) -> Screen:
    return screen(
        _("Cancel {event}? Nothing is deleted: /undo brings it back.", event=titled(event.name)),
        [
            back(Manage(), event),
            button(_("Yes, cancel it"), CancelEvent(confirmed=True), event, style="danger"),
        ],
    )


def cancelled(event: Event) -> Markup:
    return _("{event} is cancelled. /undo brings it back.", event=titled(event.name))


def started(event: Event) -> Markup:
    return _("{event} has started.", event=titled(event.name))


def moved_on(event: Event, round_: RoundSummary) -> Markup:
    if event.state is State.FINISHED:
        return _("{event} is finished.", event=titled(event.name))
    if round_.stage > 1 and round_.number == 1:
        return _("The cut is made.")
    return _("Round {round} is open.", round=round_.number)
