"""The organiser's menus."""

from collections.abc import Sequence
from math import ceil

from markupsafe import Markup

from bot.model.dialogs import Question
from bot.model.events import Change, Event, LogEntry, Player, RoundHead, State
from bot.model.presses import Action
from bot.model.screens import Button, Screen
from bot.views.events import status
from bot.views.keys import back, close, grid, key, pager, screen
from bot.views.table.screens import export_keys
from bot.views.text import _, joined, lines, n_, named, paragraphs, titled
from core.names import fit_names, shorten

PLAYERS_PER_PAGE = 16

_NAME_ON_A_KEY = 14


def menu(event: Event, round_: RoundHead | None, last: LogEntry | None) -> Screen:
    is_open = event.state in (State.SIGNUP, State.RUNNING)
    is_over = event.state is State.FINISHED
    takes_entries = is_open and not (event.has_started and event.rules.system.all_play_all)
    keys: list[Button | None] = [
        key(_("👥 Players"), Action.PLAYERS, event),
        key(_("➕ Add guests"), Action.ASK_GUESTS, event) if takes_entries else None,
        key(_("📋 Change rules"), Action.OPTIONS, event) if is_open or is_over else None,
        key(_("⚖️ Tie-breaks"), Action.OPTION, event, word="tiebreaks") if is_open or is_over else None,
        key(_("🏅 Categories"), Action.OPTION, event, word="categories") if is_open or is_over else None,
        key(_("⚔️ Settle a tie"), Action.TIES, event)
        if is_over or (is_open and round_ and round_.is_last)
        else None,
        key(_("🕖 Times"), Action.TIMES, event) if is_open else None,
        key(_("⬇️ Post again here"), Action.BRING_HERE, event) if is_open else None,
    ]
    if event.state is State.SIGNUP:
        keys.append(key(_("▶️ Start"), Action.BEGIN, event))
    if event.state is State.RUNNING and round_:
        keys.append(None if round_.is_last else key(_("▶️ Next round"), Action.NEXT, event, round_.id))
        keys.append(key(_("🏁 Finish"), Action.FINISH, event, word=str(round_.number)))
    keys.append(key(_("↩️ Undo"), Action.UNDO, event, last.id) if last else None)
    return screen(
        paragraphs(
            lines(joined("⚙️", titled(event.name)), status(event, round_)),
            _("Undo takes back {change}.", change=_change(last)) if last else None,
        ),
        *grid(keys, 2),
        export_keys(event) if event.has_started else [],
        [key(_("Cancel event"), Action.CANCEL, event, style="danger") if is_open else None, close(event)],
    )


def players(event: Event, everyone: Sequence[Player], page: int) -> Screen:
    pages = max(ceil(len(everyone) / PLAYERS_PER_PAGE), 1)
    page = min(page, pages - 1)
    start = page * PLAYERS_PER_PAGE
    shown = everyone[start : start + PLAYERS_PER_PAGE]
    names = (shorten(name, 2 * _NAME_ON_A_KEY) for name in fit_names([p.name for p in shown], _NAME_ON_A_KEY))
    keys = [
        key(
            joined(f"{position}.", "✗" if player.withdrawn else None, next(names)),
            Action.PLAYER,
            event,
            player.id,
        )
        for position, player in enumerate(shown, start + 1)
    ]
    can_shuffle = event.state is State.SIGNUP and len(everyone) > 1
    count = n_("{n} player. Tap one to edit.", "{n} players. Tap one to edit.", len(everyone))
    return screen(
        lines(titled(event.name), count if everyone else _("Nobody has entered yet.")),
        *grid(keys, 2),
        pager(page, pages, lambda label, target: key(label, Action.PLAYERS, event, target)),
        [back(Action.MANAGE, event), key(_("🔀 Shuffle"), Action.SHUFFLE, event) if can_shuffle else None],
    )


def player(event: Event, who: Player, position: int, count: int) -> Screen:
    def ask(label: str, question: Question) -> Button:
        return key(label, Action.ASK_ABOUT, event, who.id, question)

    def move(label: str, target: int) -> Button | None:
        return key(label, Action.MOVE, event, who.id, str(target)) if 1 <= target <= count else None

    order: list[Button | None] = []
    leave = None
    if event.state is State.SIGNUP:
        order = [
            move(_("↑ Up"), position - 1),
            move(_("↓ Down"), position + 1),
            ask(_("Move to…"), Question.POSITION),
        ]
        leave = key(_("Remove"), Action.REMOVE, event, who.id, style="danger")
    elif event.state is State.RUNNING and who.withdrawn:
        leave = key(_("Bring back"), Action.BRING_BACK, event, who.id)
    elif event.state is State.RUNNING:
        leave = key(_("Withdraw"), Action.REMOVE, event, who.id, style="danger")
    facts = joined(
        _("Guest") if who.account_id is None else _("Member"),
        _("rating {rating}", rating=who.rating) if who.rating else _("no rating"),
        _("{position} of {count} on the list", position=position, count=count),
        _("withdrawn") if who.withdrawn else None,
        by=" · ",
    )
    return screen(
        lines(titled(who.name), facts),
        [ask(_("Rename"), Question.NAME), ask(_("Set rating"), Question.RATING)],
        order,
        [back(Action.PLAYERS, event, (position - 1) // PLAYERS_PER_PAGE), leave],
    )


def reordered() -> Markup:
    return _("Pairing numbers will follow the order of the list.")


def confirm_cancel(event: Event) -> Screen:
    return screen(
        _("Cancel {event}? Nothing is deleted: /undo brings it back.", event=titled(event.name)),
        [back(Action.MANAGE, event), key(_("Yes, cancel it"), Action.CANCEL, event, 1, style="danger")],
    )


def cancelled(event: Event) -> Markup:
    return _("{event} is cancelled. /undo brings it back.", event=titled(event.name))


def started(event: Event) -> Markup:
    return _("{event} has started.", event=titled(event.name))


def moved_on(event: Event, round_: RoundHead) -> Markup:
    if event.state is State.FINISHED:
        return _("{event} is finished.", event=titled(event.name))
    return _("Round {round} is open.", round=round_.number)


def deputy_added(event: Event, name: str) -> Markup:
    return _("{name} is now an organiser of {event}.", name=named(name), event=titled(event.name))


def undone(entry: LogEntry) -> Markup:
    return _("↩️ Took back {change}.", change=_change(entry))


def _change(entry: LogEntry) -> Markup:
    subject = named(shorten(entry.subject, 90))
    what = {
        Change.RULES: _("the change of rules ({subject})", subject=subject),
        Change.ENTERED: _("the entry of {subject}", subject=subject),
        Change.REMOVED: _("the removal of {subject}", subject=subject),
        Change.WITHDREW: _("the withdrawal of {subject}", subject=subject),
        Change.RETURNED: _("the return of {subject}", subject=subject),
        Change.RENAMED: _("the renaming {subject}", subject=subject),
        Change.RATED: _("the new rating of {subject}", subject=subject),
        Change.REORDERED: _("the new order of the list"),
        Change.DEPUTY: _("making {subject} an organiser", subject=subject),
        Change.CATEGORY: _("the change of a category ({subject})", subject=subject),
        Change.PLAYOFF: _("the playoff game {subject}", subject=subject),
        Change.LOTS: _("the drawing of lots"),
        Change.STARTED: _("the start"),
        Change.ROUND_OPENED: _("the opening of round {subject}", subject=subject),
        Change.RESULT: _("the result {subject}", subject=subject),
        Change.OBJECTION: _("the objection to {subject}", subject=subject),
        Change.TIMES: _("the change of start times ({subject})", subject=subject),
        Change.ZONE: _("the change of time zone to {subject}", subject=subject),
        Change.CLOCK: _("the change to the timer of round {subject}", subject=subject),
        Change.FINISHED: _("the finish"),
        Change.CANCELLED: _("the cancellation"),
    }[entry.change]
    return _("{change}, by {name}", change=what, name=named(shorten(entry.by, 24))) if entry.by else what
