"""The tools of every view: translated HTML in which users' text stays text."""

import html
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup, escape

from bot import locales
from bot.app.model.chats import Account, Chat
from bot.app.model.events import Event
from bot.app.model.snapshots import Snapshot
from bot.wording.team_names import fit_entrant, fit_entrants
from core.formats.written_dates import with_years_only
from core.model import EntrantId
from core.names import TeamName, is_right_to_left, separator, shorten

_ISOLATE, _END_ISOLATE, _LEFT_TO_RIGHT = "\u2068", "\u2069", "\u200e"
_COMMAND = re.compile(r"(?<![\w<])/[a-z][a-z0-9]*")
_TAG = re.compile(r"<[^>]*>")
# What Telegram would turn into a command, a mention, a tag, a link or a phone number.
_LINK_LIKE = re.compile(r"[/@#$]|\w[.:]\w|\d[\d -]{4}\d")
# A little under Telegram's limits, for what it turns into entities by itself.
_MOST_CHARACTERS, _MOST_ENTITIES = 3900, 90
LONGEST_POPUP = 200
_LONGEST_ECHO = 30
_SHOWN_ON_A_BUTTON = 24
_LONGEST_LISTED_NAME = 36


class _Voice(NamedTuple):
    bot_username: str = ""
    in_group: bool = False
    is_of_chess: bool = True
    is_at_tables: bool = False
    is_of_a_keizer: bool = False


_voice: ContextVar[_Voice] = ContextVar("voice", default=_Voice())  # noqa: B039 (it is frozen)


@contextmanager
def voice(language: str, bot_username: str, *, in_group: bool) -> Iterator[None]:
    """Whom the views inside this block are speaking to."""
    token = _voice.set(_voice.get()._replace(bot_username=bot_username, in_group=in_group))
    try:
        with locales.speaking(language):
            yield
    finally:
        _voice.reset(token)


def speak_of(event: Event | None) -> None:
    """Until the end of the `voice` block. A team's players have boards in any game."""
    is_of_chess = event is None or event.rules.has_colours
    is_at_tables = event is not None and not (is_of_chess or event.rules.boards)
    is_of_a_keizer = event is not None and event.rules.system.is_keizer
    bot_username, in_group, *_of_the_event = _voice.get()
    _voice.set(_Voice(bot_username, in_group, is_of_chess, is_at_tables, is_of_a_keizer))


def is_of_a_keizer() -> bool:
    return _voice.get().is_of_a_keizer


def is_of_chess() -> bool:
    return _voice.get().is_of_chess


def _as_played(message: str) -> str:
    """A language that has no words for the variant has one word for a board and a table."""
    variant = locales.at_tables(message) if _voice.get().is_at_tables else message
    return variant if variant is message or locales.knows(variant) else message


def in_chat(chat: Chat) -> AbstractContextManager[None]:
    """For words that go to another chat than the one that asked."""
    return voice(chat.language, _voice.get().bot_username, in_group=not chat.is_private)


def in_group() -> bool:
    return _voice.get().in_group


def deep_link(query: str) -> str:
    return f"https://t.me/{_voice.get().bot_username}?{query}"


def _(message: str, /, **values: object) -> Markup:
    """Translate `message`, which is HTML, and fill it in. Values are escaped unless they are `Markup`."""
    return _filled(locales.gettext(_as_played(message)), values)


def p_(context: str, message: str, /, **values: object) -> Markup:
    """As `_`, for English that needs more than one translation. `context` tells a translator which."""
    return _filled(locales.pgettext(context, message), values)


def n_(singular: str, plural: str, n: int, /, **values: object) -> Markup:
    if (variant := _as_played(singular)) != singular:
        singular, plural = variant, locales.at_tables(plural)
    return _filled(locales.ngettext(singular, plural, n), {"n": n, **values})


def _filled(template: str, values: dict[str, object]) -> Markup:
    markup = _for_the_chat(template, _voice.get())
    if not values and "{" not in template:
        return markup
    # As Markup.format does, without its formatter, which is written in Python.
    return Markup(str.format_map(markup, {name: _escaped(value) for name, value in values.items()}))


def _escaped(value: object) -> Markup:
    """Most of what views put together is markup already, which `escape` would copy."""
    return value if type(value) is Markup else escape(value)


def _joined(by: str, parts: Iterable[str]) -> Markup:
    return Markup(str.join(by, map(_escaped, parts)))


@lru_cache(maxsize=16_384)
def _for_the_chat(template: str, voice: _Voice) -> Markup:
    """Kept, because a menu asks for a hundred names to show a few."""
    # In privacy mode a bare command reaches only the bot that spoke last.
    return Markup(_COMMAND.sub(rf"\g<0>@{voice.bot_username}", template) if voice.in_group else template)


def command(name: str) -> Markup:
    return _for_the_chat(f"/{name}", _voice.get())


def isolated(name: str) -> str:
    """Keeps a right-to-left name from swapping the sides of "A 1-0 B"."""
    return f"{_ISOLATE}{name}{_END_ISOLATE}" if is_right_to_left(name) else name


def named(name: str) -> Markup:
    """A user's text. Telegram links nothing inside `code`."""
    return (
        Markup("<code>{}</code>").format(isolated(name))
        if _LINK_LIKE.search(name)
        else escape(isolated(name))
    )


def name_in(snapshot: Snapshot, entrant: EntrantId, width: int) -> Markup:
    return named(fit_entrant(snapshot.name_of(entrant), width))


def titled(name: str) -> Markup:
    return named(name) if _LINK_LIKE.search(name) else bold(named(name))


def echoed(typed: str) -> Markup:
    """Bad input, quoted back."""
    return echoed_with_dates(discreet(_printable(typed)))


def echoed_with_dates(typed: str) -> Markup:
    """Where a date is the event's, and nobody's birthday."""
    return _("“{text}”", text=named(shorten(_printable(typed), _LONGEST_ECHO)))


def _printable(typed: str) -> str:
    return "".join(char if char.isprintable() else " " for char in typed)


def discreet(text: str) -> str:
    """Any date in a list or a file may be a birthday, so a group sees only its year."""
    return with_years_only(text) if in_group() else text


def bold(text: str) -> Markup:
    return Markup("<b>{}</b>").format(text)


def monospaced(rows: Iterable[str]) -> Markup:
    return Markup("<pre>{}</pre>").format(lines(*rows))


def folded(text: str) -> Markup:
    """Shown as its first lines until it is tapped."""
    return Markup("<blockquote expandable>{}</blockquote>").format(text)


def mention(account_id: int, name: str) -> Markup:
    return Markup('<a href="tg://user?id={}">{}</a>').format(account_id, isolated(name))


def called(account_id: int | None, name: str) -> Markup:
    """In a group, by a mention where there is an account to hear it."""
    return mention(account_id, name) if account_id and in_group() else named(name)


def addressed(accounts: Sequence[Account], text: str) -> Markup:
    """In a group, with mentions in front; Telegram notifies the first five."""
    whom = (mention(account.id, account.name) for account in accounts[:5] if in_group())
    return joined(all_listed(whom), text, by=": ")


def lines(*rows: str | None) -> Markup:
    """Rows that are None are left out."""
    return _joined("\n", (_left_to_right(row) for row in rows if row is not None))


def _left_to_right(row: str) -> str:
    return _LEFT_TO_RIGHT + row if _ISOLATE in row and not row.startswith(_LEFT_TO_RIGHT) else row


def paragraphs(*parts: str | None) -> Markup:
    return _joined("\n\n", (_left_to_right(part) for part in parts if part))


def joined(*parts: str | None, by: str = " ") -> Markup:
    return _joined(_escaped(by), filter(None, parts))


def all_listed(items: Iterable[str]) -> Markup:
    every = list(items)
    return joined(*every, by=separator(every))


def listed(items: Sequence[str], most: int, *, count: int = 0) -> Markup:
    """`count` says how many there are, where `items` are only the first."""
    shown = all_listed(items[:most])
    rest = max(count, len(items)) - min(most, len(items))
    return n_("{items} and {n} more", "{items} and {n} more", rest, items=shown) if rest > 0 else shown


def and_more(count: int) -> Markup | None:
    """The last line of a list that leaves `count` lines out."""
    return n_("… {n} more", "… {n} more", count) if count > 0 else None


def fitted(names: Sequence[str], width: int) -> list[str]:
    """For a page of names: `fit_entrants`, but never so long that the page could pass Telegram's limit."""
    return [
        form if len(form) <= _LONGEST_LISTED_NAME else _cut_down(name, form)
        for name, form in zip(names, fit_entrants(names, width), strict=True)
    ]


def _cut_down(name: str, form: str) -> str:
    return fit_entrant(name if isinstance(name, TeamName) and name.field else form, _LONGEST_LISTED_NAME)


def numbered_if_alike(names: Sequence[str]) -> list[str | None]:
    """Numbers for buttons whose names would look the same once a phone has cut them short."""
    are_alike = len({name[:_SHOWN_ON_A_BUTTON].casefold() for name in names}) < len(names)
    return [f"{number}." if are_alike else None for number in range(1, len(names) + 1)]


def first_that_fits(versions: Iterable[Markup]) -> Markup:
    """Of ever shorter versions of a message, the first within Telegram's limits; failing that, the last."""
    for version in versions:
        if len(plain(version)) <= _MOST_CHARACTERS and version.count("</") <= _MOST_ENTITIES:
            break
    return version


def plain(markup: str) -> str:
    """For buttons and the like, which show no markup."""
    return html.unescape(_TAG.sub("", str(markup)))


def popup(markup: str) -> str:
    """Nothing in a pop-up can be tapped, and its 200 characters are too few to repeat the bot's name."""
    return plain(with_bare_commands(markup))


def with_bare_commands(markup: str) -> str:
    return re.sub(rf"(/[a-z0-9]+)@{re.escape(_voice.get().bot_username)}", r"\1", markup)
