"""The command menus, and the help that lists them."""

import zlib
from collections.abc import Sequence
from enum import Enum, auto
from functools import cache

from markupsafe import Markup

from bot.app.model.events import Event, State
from bot.app.model.screens import Button, Screen
from bot.chat.features.entries.payloads import Join
from bot.chat.features.info.payloads import ShowEvents, ShowMe
from bot.chat.features.languages import views
from bot.chat.features.setup.payloads import NewEvent
from bot.chat.features.start.payloads import SetNotices, ShowHelp
from bot.chat.ui.buttons import Row, button, close, link, screen
from bot.locales import speaking
from bot.wording.text import (
    _,
    bold,
    deep_link,
    in_group,
    lines,
    paragraphs,
    plain,
    titled,
    with_bare_commands,
)
from core.names import shorten

_NAME_ON_A_KEY = 24


class Audience(Enum):
    GROUP = auto()
    ADMINS = auto()
    PRIVATE = auto()


def command_menu(audience: Audience) -> list[tuple[str, str]]:
    """A menu only suggests: any member may create an event, and then type its organiser's commands."""
    playing = {
        "me": _("My board, score and place"),
        "result": _("Enter a result"),
        "pairings": _("Who plays whom"),
        "standings": _("The table"),
        "why": _("Explain a place or a pairing"),
        "crosstable": _("Every result at a glance"),
        "bracket": _("The knockout, with a picture"),
        "teams": _("The teams and their players"),
        "lineup": _("Who plays for my team"),
        "join": _("Enter the event"),
        "leave": _("Leave the event"),
        "bye": _("Ask to miss a round"),
        "postpone": _("Agree on another date"),
        "games": _("Postponed and early games"),
        "bring": _("Bring a guest"),
        "time": _("When the rounds start"),
        "rules": _("The event's rules"),
    }
    creating = {"new": _("Create an event"), "manage": _("The organiser's menu")}
    organising = {
        "add": _("Add guests"),
        "set": _("Change the rules"),
        "begin": _("Start round 1"),
        "next": _("Open the next round now"),
        "fix": _("Correct any result"),
        "pair": _("Change the pairings"),
        "undo": _("Take back the last change"),
        "finish": _("End the event"),
        "category": _("Podiums for juniors and others"),
        "playoff": _("Settle a tie"),
        "cut": _("A knockout for the best"),
        "report": _("Place, dates and arbiter for rating"),
        "details": _("Players' FIDE ids and birth dates"),
        "forfeit": _("A team hasn't come"),
        "share": _("A read-only link to the table"),
        "merge": _("Make two people one"),
        "club": _("Export or load the whole club"),
    }
    general = {
        "player": _("Anybody's games and performance"),
        "stats": _("The event in figures"),
        "prizes": _("The best on each team board"),
        "tiebreaks": _("How ties are broken"),
        "log": _("Who changed what"),
        "events": _("Current and past events"),
        "export": _("Print, or get a file"),
        "berger": _("Blank round-robin tables"),
        "plan": _("Compare formats for a field"),
        "language": _("Choose the language"),
        "forget": _("Remove a name for good"),
        "help": _("How it works"),
    }
    menu = {
        Audience.GROUP: playing | creating | general,
        Audience.ADMINS: creating | organising | playing | general,
        Audience.PRIVATE: playing
        | {"notices": _("Private notices on or off")}
        | creating
        | organising
        | general,
    }[audience]
    return [(command, plain(description)) for command, description in menu.items()]


@cache
def menu_edition(language: str) -> int:
    """Changes whenever a release changes a menu in that language."""
    with speaking(language):
        return zlib.crc32(repr([command_menu(audience) for audience in Audience]).encode())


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
            views.menu_button(),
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
        [_notices_button(notices), views.menu_button()],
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


def help_page(open_events: Sequence[Event], *, is_admin: bool = False) -> Screen:
    """A bot that is an admin hears every command, so the list need not name it thirty times."""
    return screen(
        with_bare_commands(_help()) if is_admin else _help(),
        *_next_steps(open_events),
        [button(_("New event"), NewEvent()), views.menu_button(), close()],
    )


def _help() -> Markup:
    return paragraphs(
        lines(
            bold(_("Playing")),
            _("Tap Join on the sign-up card. After your game, tap “My result” and then who won."),
            _("/me – my board, score and place"),
            _("/why – my place and pairing explained, or anybody's"),
            _("/pairings, /standings, /bracket, /crosstable, /stats, /rules – have a look"),
            _("/join, /leave, /bring – enter, withdraw, or bring a guest"),
            _("/bye, /postpone, /games, /time – miss a round, or play on another day"),
            _("/teams, /lineup, /prizes – in a team event"),
            None if in_group() else _("/notices – private notices on or off"),
        ),
        lines(
            bold(_("Organising")),
            _("/new – create an event"),
            _("/add – guests, who need no account"),
            _("/begin – start; later rounds open by themselves"),
            _("<code>/result 1 1-0, 2 =</code> – enter any boards"),
            _("/tiebreaks, /category, /playoff – how places are decided"),
            _("/cut – let the best play on in a knockout"),
            _("/fix, /pair – correct any result, or change the pairings"),
            _("/report, /details – what a rating officer needs"),
            _("/new with a TRF file – go on with another program's event"),
            _("/merge – two names that are one person"),
            _("/undo – take back the last change"),
            _("/manage – everything else"),
        ),
        _("With several events, put the name first: <code>/join Rapid</code>"),
        lines(
            _("/plan – compare formats"),
            _("/events – past events"),
            _("/export – PDF, TRF and spreadsheets"),
            _("/share, /club, /forget – a read-only link, the club's file, erasing a name"),
        ),
    )


def _next_steps(open_events: Sequence[Event]) -> list[Row]:
    def step(event: Event) -> Button:
        name = shorten(event.name, _NAME_ON_A_KEY)
        if event.state is State.SIGNUP:
            return button(_("Join {event}", event=name), Join(), event, style="success")
        return button(_("My board in {event}", event=name), ShowMe(), event)

    return [[step(event)] for event in open_events]


def not_understood() -> Screen:
    return screen(_("I didn't understand that; /help shows what I can do."), [button(_("Help"), ShowHelp())])
