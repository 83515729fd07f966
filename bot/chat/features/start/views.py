"""The greetings, the switch for notices, and /help."""

from collections.abc import Sequence
from difflib import get_close_matches
from typing import NamedTuple

from markupsafe import Markup

from bot.app.model.events import Event, State
from bot.app.model.screens import Button, Screen
from bot.chat.features.entries.payloads import Join
from bot.chat.features.info.payloads import ShowEvents, ShowMe
from bot.chat.features.languages import views as languages
from bot.chat.features.manage.payloads import Manage
from bot.chat.features.setup.payloads import NewEvent
from bot.chat.features.start.payloads import SetNotices, ShowHelp
from bot.chat.ui.buttons import Row, back, button, close, grid, link, screen
from bot.chat.ui.help_entries import Entry, HelpTopic
from bot.wording.text import (
    _,
    bold,
    command,
    deep_link,
    joined,
    lines,
    paragraphs,
    speak_of,
    titled,
    with_bare_commands,
)
from core.names import shorten
from core.rules import Reporters

_NAME_ON_A_KEY = 24


class Part(NamedTuple):
    """The reader's, in an open event."""

    event: Event
    plays: bool
    organises: bool


def greeting(open_events: Sequence[Event], *, can_pin: bool | None) -> Screen:
    return screen(
        paragraphs(
            _(
                "👋 I'm <b>Roundkeeper</b>. I run tournaments right here: people join with a tap,"
                " results are buttons, and the table keeps itself."
            ),
            _("Make me an admin who may pin messages, and I'll keep the table pinned.")
            if can_pin is False
            else None,
        ),
        *_next_steps(open_events),
        [
            button(_("New event"), NewEvent(), style="primary"),
            button(_("Help"), ShowHelp()),
            languages.menu_button(),
        ],
    )


def private_welcome(open_events: Sequence[Event], *, notices: bool) -> Screen:
    return screen(
        paragraphs(
            _(
                "👋 I'm <b>Roundkeeper</b>. Add me to your club's group to run a tournament there,"
                " or run one for guests right here."
            ),
            _notices_line(notices),
        ),
        *_next_steps(open_events),
        # A link that asked for the right to pin would list only the groups where one can appoint admins.
        [link(_("Add me to a group"), deep_link("startgroup=club"))],
        [
            button(_("New event"), NewEvent()),
            button(_("My events"), ShowEvents()),
            button(_("Help"), ShowHelp()),
        ],
        [_notices_button(notices), languages.menu_button()],
    )


def following(event: Event, *, can_join: bool) -> Screen:
    return screen(
        paragraphs(
            _(
                "🔔 Each round of {event} that you play, I'll tell you your board here.",
                event=titled(event.name),
            ),
            _("You are not on its list yet.") if can_join else None,
        ),
        [button(_("Join"), Join(), event, style="success") if can_join else None],
        [_notices_button(True)],
    )


def notices(wanted: bool) -> Screen:
    return screen(_notices_line(wanted), [_notices_button(wanted)])


def notices_are_private() -> Screen:
    return screen(_("Notices are set in our private chat."), [link(_("Open it"), deep_link("start=notices"))])


def _notices_line(wanted: bool) -> str:
    if wanted:
        return _("🔔 Notices are on: whenever you play, I'll tell you your board here.")
    return _("🔕 Notices are off. Your board is always in the group's round message.")


def _notices_button(wanted: bool) -> Button:
    if wanted:
        return button(_("🔕 Turn notices off"), SetNotices())
    return button(_("🔔 Turn notices on"), SetNotices(wanted=True))


def help_page(parts: Sequence[Part]) -> Screen:
    """What the reader can do now in the likeliest events, and a way on to every command."""
    none = _("No event is open here. Tap “New event”, choose a format, and the others join with a tap.")
    topics = (button(title, ShowHelp(topic)) for topic, title in _topics().items())
    return screen(
        paragraphs(
            *([lines(titled(part.event.name), *_what_now(part)) for part in parts] or [none]),
            _("With several events, put the name first: <code>/join Rapid</code>") if parts[1:] else None,
        ),
        *_next_steps([part.event for part in parts if part.plays != (part.event.state is State.SIGNUP)]),
        *(
            [
                button(
                    _("⚙️ Manage {event}", event=shorten(part.event.name, _NAME_ON_A_KEY)),
                    Manage(),
                    part.event,
                )
            ]
            for part in parts
            if part.organises
        ),
        *grid([*topics, languages.menu_button()], 2),
        [button(_("New event"), NewEvent()), close()],
    )


def _what_now(part: Part) -> list[Markup | None]:
    speak_of(part.event)
    if part.event.state is State.SIGNUP:
        own = _("You are on the list; /leave takes you off it.") if part.plays else _("Tap Join to play.")
        return [own, _("/add enters guests, and /begin starts it.") if part.organises else None]
    own = _("/pairings and /standings show how it is going.")
    if part.plays and part.event.rules.results is Reporters.ORGANISERS:
        own = _("/me shows your board. After the game, tell an organiser the result.")
    elif part.plays:
        own = _("/me shows your board. After the game, tap your result under the round.")
    return [
        own,
        _("“Results” under the round enters any board, and /undo takes back a slip.")
        if part.organises
        else None,
    ]


def topic_page(topic: HelpTopic, entries: Sequence[Entry], *, is_admin: bool) -> Screen:
    """A bot that is an admin hears every command, so the list need not name it on every line."""
    text = lines(
        bold(_topics()[topic]),
        *(joined(command(e.command), e.about(), by=" – ") for e in entries if e.topic is topic),
    )
    return screen(with_bare_commands(text) if is_admin else text, [back(ShowHelp(is_back=True)), close()])


def _topics() -> dict[HelpTopic, Markup]:
    return {
        HelpTopic.PLAYING: _("Playing"),
        HelpTopic.STANDINGS: _("Standings"),
        HelpTopic.SETTING_UP: _("Setting up"),
        HelpTopic.RUNNING: _("Running it"),
        HelpTopic.TEAMS: _("Teams"),
        HelpTopic.FILES: _("Files"),
        HelpTopic.CLUB: _("The club"),
    }


def _next_steps(open_events: Sequence[Event]) -> list[Row]:
    def step(event: Event) -> Button:
        name = shorten(event.name, _NAME_ON_A_KEY)
        if event.state is State.SIGNUP:
            return button(_("Join {event}", event=name), Join(), event, style="success")
        return button(_("My board in {event}", event=name), ShowMe(), event)

    return [[step(event)] for event in open_events]


def not_understood() -> Screen:
    return screen(_("I didn't understand that; /help shows what I can do."), [button(_("Help"), ShowHelp())])


def no_such_command(typed: str, entries: Sequence[Entry]) -> Screen:
    known = {entry.command: entry for entry in entries}
    near = [name for name in known if len(typed) > 2 and name.startswith(typed)] or get_close_matches(
        typed, known, 2
    )
    if not near:
        return not_understood()
    rows = (joined(command(name), known[name].about(), by=" – ") for name in near[:2])
    return screen(lines(_("I have no such command. Did you mean this?"), *rows))
