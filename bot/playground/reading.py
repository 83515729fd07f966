"""Reads the state of an event off the group's screen, as a member would.

The playground knows nothing of the bot's insides. It goes by what is the same in every language: marks,
numbers, and the codes in the buttons' data, which no release changes.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Literal

from .standin import Button, Chat, Message

Progress = Literal["create", "join", "play", "finished"]
Outcomes = tuple[Button, ...]

JOIN, FROM_A_MENU, LIST = "join", "ro", "list"
_NEW, _OPEN_SIGN_UP, _LEAVE, _START = "new", "open", "leave", "begin"
PAD, _OWN, _WHY, _MANAGE, _DRAW_LOTS = "pad", "own", "whyme", "manage", "lots"
_ONWARD, _FORFEITS = ("next", "finish"), "absent"
# On the sign-up card, in the last line under its title.
_ORGANISER = re.compile(r"🏆.*\n(?:.+\n)*?\w+: ([^,\n]+).*\n\n")
_ROUND_OF_ROUNDS = re.compile(r"(\d+)\D+\d+")
_PODIUM = re.compile(r"^🥇", re.MULTILINE)
# A board's line, unless the next gives its result or its postponement.
_OPEN_BOARD = re.compile(r"^\u200e?(\d+)\. .*$(?!\n\W*[✅⚠⏸])", re.MULTILINE)
_DISPUTED = re.compile(r"^\s+⚠", re.MULTILINE)
# The game, and what the button enters: a win, a draw or a score, but no forfeit and no fresh start.
_PLAYED = re.compile(r"\d+:(?:r|ro|how):\d+:(\d+):(?:[wdl]|(?!0-0-0\?)\d)")
_DRAW = re.compile(r"\d+:\w+:\d+:\d+:d")


@dataclass(frozen=True)
class RoundPage:
    """A live message of a round. Its buttons are read afresh each time, since the bot keeps editing them."""

    message: Message
    heading: str
    number: int
    """0 for a bracket, which has no round that everybody is in."""

    @property
    def event(self) -> tuple[str, ...]:
        """Its name and, if it is a section, that one's."""
        return tuple(self.heading.split(" · ")[1:])

    @property
    def whole(self) -> tuple[str, ...]:
        return self.event[:-1]

    @property
    def open_boards(self) -> dict[int, str]:
        """The line of each, which names its players."""
        return {int(found[1]): found[0] for found in _OPEN_BOARD.finditer(self.message.text)}

    @property
    def is_disputed(self) -> bool:
        return bool(_DISPUTED.search(self.message.text))

    @property
    def own_outcomes(self) -> Outcomes:
        return tuple(button for button in _buttons(self.message) if _code(button) == _OWN)


def outcomes_by_game(message: Message) -> dict[str, Outcomes]:
    by_game: dict[str, Outcomes] = {}
    for button in _buttons(message):
        if played := _PLAYED.match(button.data):
            by_game[played[1]] = (*by_game.get(played[1], ()), button)
    return by_game


def is_a_pad(message: Message) -> bool:
    return _has(message, _FORFEITS)


def is_a_podium(message: Message) -> bool:
    return bool(_PODIUM.search(message.text))


def is_draw(outcome: Button) -> bool:
    return bool(_DRAW.match(outcome.data))


def _is_a_round(message: Message) -> bool:
    goes_on = any(_has(message, code) for code in (PAD, *_ONWARD))
    return goes_on and _has(message, _WHY, _MANAGE)


def guide_labels(group: Chat) -> dict[str, str]:
    """The buttons that the guide names, as the group has last seen them."""
    # After the start the same code is on "Join late".
    messages = (message for message in group.bot_messages if _has(message, _START) or not _has(message, JOIN))
    buttons = (button for message in messages for button in _buttons(message))
    return {
        _code(button): re.sub(r"^\W+", "", button.text)
        for button in buttons
        if _code(button) in (_NEW, _OPEN_SIGN_UP, JOIN, _START)
    }


def sign_up_card(group: Chat) -> Message | None:
    return next(
        (message for message in reversed(group.bot_messages) if _has(message, JOIN, _LEAVE, _START)), None
    )


def organiser_name(group: Chat) -> str:
    """The first organiser on the newest event's card."""
    matches = (_ORGANISER.match(message.text) for message in reversed(group.bot_messages))
    return next((match[1] for match in matches if match), "")


def latest_card(group: Chat) -> Message | None:
    return next((message for message in reversed(group.bot_messages) if _ORGANISER.match(message.text)), None)


def address_in(message: Message) -> str | None:
    """Of one of the bot's own pages."""
    found = re.search(r"http://\S+/", message.text)
    return found[0] if found else next((b.web_app for b in _buttons(message) if b.web_app), None)


def current_round(group: Chat, of: RoundPage | None = None) -> list[RoundPage]:
    """The pages of the newest round that still takes results; one page, unless the field is large."""
    pages = [_page(message) for message in group.bot_messages if _is_a_round(message)]
    pages = [page for page in pages if of is None or page.event == of.event]
    return [page for page in pages if page.heading == pages[-1].heading]


def current_rounds(group: Chat) -> list[list[RoundPage]]:
    """The newest round, and those of the other sections of its event."""
    pages = [_page(message) for message in group.bot_messages if _is_a_round(message)]
    firsts = {page.event: page for page in pages if page.whole and page.whole == pages[-1].whole}
    return [current_round(group, page) for page in firsts.values() or pages[-1:]]


def _page(message: Message) -> RoundPage:
    counted = _ROUND_OF_ROUNDS.search(message.spans("bold")[0])
    return RoundPage(message, message.text.partition("\n")[0], int(counted[1]) if counted else 0)


def cut_waits_for_a_tie(group: Chat) -> bool:
    return _has(group.bot_messages[-1], _DRAW_LOTS)


def progress(group: Chat) -> Progress:
    """How far the newest event has come."""
    for message in reversed(group.bot_messages):
        if is_a_podium(message):
            return "finished"
        if _is_a_round(message):
            return "play"
        if _has(message, JOIN, _LEAVE, _START):
            return "join"
    return "create"


def button_for(message: Message, code: str) -> Button | None:
    return next((button for button in _buttons(message) if _code(button) == code), None)


def _buttons(message: Message) -> Iterator[Button]:
    return chain.from_iterable(message.buttons)


def _has(message: Message, *codes: str) -> bool:
    return all(button_for(message, code) for code in codes)


def _code(button: Button) -> str:
    """The data reads version:code:event."""
    return button.data.partition(":")[2].partition(":")[0]
