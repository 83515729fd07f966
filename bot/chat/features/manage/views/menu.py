"""The organiser's menu, and what its starting, finishing and cancelling say."""

from markupsafe import Markup

from bot.app.model.events import OPEN, Event, LogEntry, RoundSummary, State
from bot.app.model.screens import Button, Screen
from bot.app.model.site import Site
from bot.chat.features.info.views.events import status
from bot.chat.features.manage.payloads import Manage, ShowMore, Tools, Undo
from bot.chat.features.manage.views import subjects
from bot.chat.features.manage.views.undoing import redo_button
from bot.chat.features.results.payloads import OpenPad
from bot.chat.features.rounds.payloads import AskToFinish, Begin, CancelEvent, NextRound
from bot.chat.features.sharing.views.web import desk_button
from bot.chat.features.standings.views.screens import files_button, run_again_button
from bot.chat.presenters import presenter_of
from bot.chat.sides import sides_of
from bot.chat.ui.buttons import back, button, close, grid, screen
from bot.wording.log import change
from bot.wording.text import _, bold, joined, lines, named, paragraphs, titled

_MOST_BUTTONS = 8


def menu(
    event: Event, round_: RoundSummary | None, last: LogEntry | None, undo_id: int, site: Site | None
) -> Screen:
    """What fits the moment. All of it, and the rest, is under More."""
    steps = [
        button(_("↩️ Undo"), Undo(last.id), event) if last else None,
        redo_button(event, undo_id) if undo_id else None,
    ]
    always = list(filter(None, [*steps, button(_("More…"), ShowMore(), event), close(event)]))
    desk = [desk_button(event)] if site and site.has_desk and event.state in OPEN else []
    likeliest = list(filter(None, _for_the_moment(event, round_)))[: _MOST_BUTTONS - len(always) - len(desk)]
    return screen(
        paragraphs(
            _heading(event, round_), _("Undo takes back {change}.", change=change(last)) if last else None
        ),
        *grid([*likeliest, *desk], 2),
        always,
    )


def _for_the_moment(event: Event, round_: RoundSummary | None) -> list[Button | None]:
    """The likeliest first."""
    sides, late_tools = sides_of(event), presenter_of(event).late_tools(event)
    if event.state is State.SIGNUP:
        start = button(_("▶️ Start"), Begin(), event)
        return [
            start,
            sides.add_button(event),
            sides.list_button(event),
            subjects.sections_button(event) if event.rules.sections else None,
            subjects.rules_button(event),
            subjects.times_button(event),
        ]
    if event.state is State.FINISHED:
        return [
            subjects.fix_button(event),
            files_button(event),
            run_again_button(event),
            *late_tools,
            subjects.cut_button(event),
        ]
    if round_ is None or event.state is not State.RUNNING:
        return [run_again_button(event)]
    usual = [button(_("📝 Results"), OpenPad(round_.id), event), subjects.fix_button(event)]
    if round_.is_last:
        finish = button(_("🏁 Finish"), AskToFinish(round_.number), event)
        return [
            *usual,
            finish,
            sides.list_button(event),
            subjects.cut_button(event) if event.rules.has_cut else None,
            *late_tools,
        ]
    return [
        *usual,
        button(_("▶️ Next round"), NextRound(round_.id), event),
        sides.list_button(event),
        sides.add_button(event),
    ]


def more(event: Event, round_: RoundSummary | None, subject: Tools | None) -> Screen:
    titles = subjects.titles()
    if subject:
        heading = joined(bold(titles[subject]), named(event.name), by=" · ")
        return screen(heading, *grid(subjects.buttons(subject, event, round_), 2), [back(ShowMore(), event)])
    offered = (
        button(joined(title, "›"), ShowMore(each), event)
        for each, title in titles.items()
        if subjects.buttons(each, event, round_)
    )
    return screen(_heading(event, round_), *grid(offered, 2), [back(Manage(), event), close(event)])


def _heading(event: Event, round_: RoundSummary | None) -> Markup:
    return lines(joined("⚙️", titled(event.name)), status(event, round_))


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
