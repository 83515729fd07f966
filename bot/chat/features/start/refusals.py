"""Refusals about who is asking, where, and when."""

from markupsafe import Markup

from bot.app.model import refusals as no
from bot.app.model.events import State
from bot.app.model.screens import Screen
from bot.chat.features.rounds.payloads import Begin
from bot.chat.features.setup.payloads import NewEvent
from bot.chat.ui.buttons import button, screen
from bot.chat.ui.refusals import sentences, words
from bot.wording.text import _, and_more, echoed, in_group, joined, lines, listed, named, titled
from core.names import shorten

_MOST_REASONS = 4


sentences(
    {
        no.AdminsUnknown: lambda: _(
            "Telegram didn't tell me who the group's admins are, so please try again."
        ),
        no.NotAboutTheLink: lambda: _(
            "Send /share for a read-only link, or <code>/share off</code> to revoke it."
        ),
        no.StaleButton: lambda: _(
            "That button is out of date, so nothing changed; use the latest message, or /events."
        ),
        no.StaleCommand: lambda: _(
            "I was away when you sent that, so I left it alone; send it again if you still want it."
        ),
        no.NeedsAccount: lambda: _(
            "I can't tell who posts as a group or a channel; use the buttons, or post as yourself."
        ),
        no.NotYourQuestion: lambda: _("That question is for whoever sent the command; send your own."),
    }
)


@words.register
def _no_event(error: no.NoEvent) -> Screen:
    return screen(
        _("There is no event here yet; create one with /new."), [button(_("New event"), NewEvent())]
    )


@words.register
def _refused_in_each(error: no.RefusedInEach) -> Markup:
    """Each reason once, after the events that it holds for."""
    events: dict[Markup, list[Markup]] = {}
    for event, reason in error.reasons:
        said = words(reason)
        events.setdefault(Markup(said.html) if isinstance(said, Screen) else said, []).append(
            titled(event.name)
        )
    told = [
        why if names[0] in why else joined(listed(names, _MOST_REASONS), why, by=" · ")
        for why, names in events.items()
    ]
    return lines(*told[:_MOST_REASONS], and_more(len(told) - _MOST_REASONS))


@words.register
def _chat_not_allowed(error: no.ChatNotAllowed) -> Markup:
    return _(
        "I run events only in certain chats. Ask whoever runs me to allow this one; its id is {id}.",
        id=str(error.telegram_id),
    )


@words.register
def _not_an_organiser(error: no.NotAnOrganiser) -> Markup:
    if not error.organisers:
        return _(
            "Only the group's admins can do that. If you are an anonymous admin, type commands instead,"
            " or name yourself with /deputy and your name."
        )
    names = listed([named(shorten(name, 16)) for name in error.organisers], 2)
    if not in_group():
        return _("Only an organiser can do that, so ask {names}.", names=names)
    return _(
        "Only an organiser can do that, so ask {names} or an admin (anonymous admins: type the command).",
        names=names,
    )


@words.register
def _wrong_state(error: no.WrongState) -> Screen | Markup:
    event = error.event
    name = titled(event.name)
    match event.state:
        case State.DRAFT:
            return _("{event} isn't open yet; tap “Open sign-up” first.", event=name)
        case State.SIGNUP:
            text = _("{event} hasn't started yet; an organiser starts it with /begin.", event=name)
            return screen(text, [button(_("▶️ Start"), Begin(), event)])
        case State.PLANNED:
            return _(
                "{event} hasn't started, and until /begin its players are on the common list.",
                event=name,
            )
        case State.DIVIDED:
            return _("{event} has been divided into its sections; /sections shows them.", event=name)
        case State.RUNNING:
            return _("{event} has already started; /pairings shows the round.", event=name)
        case State.FINISHED:
            return _(
                "{event} is over; /standings shows the result, /undo reopens it, and /new starts another.",
                event=name,
            )
        case State.CANCELLED:
            return _("{event} was cancelled; /undo brings it back, and /new starts another.", event=name)


@words.register
def _no_such_event(error: no.NoSuchEvent) -> Markup:
    return _(
        "{name} doesn't name one event here; send the command alone, or see /events.", name=echoed(error.name)
    )
