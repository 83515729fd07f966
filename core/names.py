"""People's and teams' names: made safe on entry, kept apart, and fitted into narrow places."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence, Set
from itertools import count

from core import team_words
from core.surnames import NameParts, name_parts

_ELLIPSIS = "…"
_JOINERS = "\u200c\u200d"
_BLANK_LETTERS = "\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0"
_FLAG_TAGS = "\U000e0020-\U000e007f"
_LOOSE_TAGS = re.compile(f"(?<![🏴{_FLAG_TAGS}])[{_FLAG_TAGS}]+")
_STRUCK_LETTERS = str.maketrans("łøđħı", "lodhi")  # Unicode has no way to take these apart.
_GIVEN_LETTERS = (2, 3)  # What tells "Al. Petrov" from "An. Petrov".
_SHORTEST_CUT_SURNAME = 6
_PLAIN = re.compile("[ -~À-ɏЀ-ҁ]*")  # Latin and Cyrillic, which need no closer look.
_CLOSING_SYMBOLS = re.compile(r" [^\w\s]+$")
_NUMBERED = re.compile(r"(.*?)( \([^\s()]{1,12}\))?", re.DOTALL)


class TeamName(str):
    """It has no given name to make an initial of, so `fit_names` leaves out words instead."""

    field: frozenset[str] = frozenset()
    """The names of all of its event's teams, where they are known."""


class PersonName(str):
    """It knows which of its words are the surname, so `fit_names` needn't guess."""

    __slots__ = ("surname",)
    surname: str


def with_surname(name: str, surname: str | None) -> str:
    if not surname:
        return name
    known = PersonName(name)
    known.surname = surname
    return known


def among_each_other(names: Sequence[str], others: Iterable[str] = ()) -> list[TeamName]:
    """Teams' names that each know the rest, and so can be shortened one at a time."""
    field, known = frozenset(map(str, (*names, *others))), list(map(TeamName, names))
    for name in known:
        name.field = field
    return known


def clean_name(raw: str) -> str:
    """NFC, single spaces, and nothing invisible that could forge or reorder text. May be empty."""
    if _PLAIN.fullmatch(raw):
        return " ".join(raw.split())
    text = "".join(" " if char.isspace() else char for char in raw if char.isspace() or _is_allowed(char))
    words = [word.strip(_JOINERS) for word in _LOOSE_TAGS.sub("", text).split()]
    visible = [word for word in words if not all(map(_attaches, word))]
    return unicodedata.normalize("NFC", " ".join(visible))


def shorten(name: str, width: int) -> str:
    """At most `width` code points, with an ellipsis where it was cut. What is drawn as one stays whole."""
    if len(name) <= width:
        return name
    if width < 1:
        return ""
    end = _cluster_starts(name[:width])[-1]
    return name[:end].rstrip() + _ELLIPSIS


def surname_first(name: str, surname: str | None) -> str:
    """Where it is known which part that is: "Ruiz, Ana"."""
    base, number = _split_number(name)
    if surname and base.endswith(f" {surname}"):
        return f"{surname}, {base.removesuffix(f' {surname}')}{number}"
    if surname and name.startswith(f"{surname} ") and base != surname:
        return f"{surname},{name.removeprefix(surname)}"
    return name


def separator(names: Iterable[str]) -> str:
    """What keeps them apart in a list: commas would make "Okoro, Ben" two people."""
    return "; " if any("," in name for name in names) else ", "


def in_a_row(names: Iterable[str]) -> str:
    every = list(names)
    return separator(every).join(every)


def without_accents(name: str) -> str:
    """Casefolded too: Émile sorts among the E's, and is found by typing emile."""
    apart = unicodedata.normalize("NFKD", name.casefold())
    return "".join(char for char in apart if not unicodedata.combining(char)).translate(_STRUCK_LETTERS)


def distinct_name(name: str, taken: Container[str]) -> str:
    """`name`, or else the first free of "Ana (2)", "Ana (3)" and so on. `taken` holds casefolded names."""
    if name.casefold() not in taken:
        return name
    base, _ = _split_number(name)
    numbered = (f"{base} ({number})" for number in count(2))
    return next(candidate for candidate in numbered if candidate.casefold() not in taken)


def without_number(name: str) -> str:
    """Without what was added to tell it from a namesake's."""
    return _split_number(name)[0]


def fit_names(names: Sequence[str], width: int) -> list[str]:
    """Each name within `width`, unless it needs more to be told from another."""
    if all(len(name) <= width for name in names):
        return list(names)
    telling = team_words.telling_words(name for name in names if isinstance(name, TeamName))
    untried = {name: _forms(name, width, telling.get(name)) for name in names}
    forms = {name: next(others) for name, others in untried.items()}
    while clashing := _clashing(forms):
        forms |= {name: next(untried[name]) for name in clashing}
    return [forms[name] for name in names]


def is_right_to_left(name: str) -> bool:
    """Whether any of it runs right to left, and so could swap the sides of a line it stands in."""
    return not name.isascii() and any(unicodedata.bidirectional(char) in ("R", "AL", "AN") for char in name)


def _is_allowed(char: str) -> bool:
    """Of the invisible characters, some scripts need the joiners, and the flag of Wales its tags."""
    if char in _JOINERS or _is_flag_tag(char):
        return True
    return unicodedata.category(char) not in ("Cc", "Cf", "Cs") and char not in _BLANK_LETTERS


def _is_flag_tag(char: str) -> bool:
    return "\U000e0020" <= char <= "\U000e007f"


def _attaches(char: str) -> bool:
    """Whether it only changes how the character before it is drawn."""
    is_skin_tone = "\U0001f3fb" <= char <= "\U0001f3ff"
    return (
        unicodedata.category(char).startswith("M") or char in _JOINERS or is_skin_tone or _is_flag_tag(char)
    )


def _cluster_starts(text: str) -> list[int]:
    """Where each letter with its accents, each emoji sequence and each flag begins."""
    if text.isascii():
        return list(range(max(len(text), 1)))
    starts = [0]
    for index, char in enumerate(text[1:], 1):
        ends_flag = index - starts[-1] == 1 and all(
            "🇦" <= half <= "🇿" for half in text[index - 1 : index + 1]
        )
        if not (_attaches(char) or text[index - 1] == "\u200d" or ends_flag):
            starts.append(index)
    return starts


def _initial(word: str, letters: int = 1) -> str:
    starts = _cluster_starts(word)
    return f"{word[: starts[letters]]}." if len(starts) > letters else word


def _split_number(name: str) -> tuple[str, str]:
    parts = _NUMBERED.fullmatch(name)
    return (parts[1], parts[2] or "") if parts else (name, "")


def _forms(name: str, width: int, telling: Set[int] | None) -> Iterator[str]:
    """Ways to write a name: those that fit, best first, then ever longer ones up to the name itself."""
    if len(name) <= width:
        yield name
        return
    base, number = _split_number(name)
    room = max(width - len(number), 2)
    if telling is not None:
        forms = _of_a_team(base, {index for index in telling if index < len(base.split())}, room)
    else:
        surname = name.surname if isinstance(name, PersonName) else None
        parts = name_parts(_CLOSING_SYMBOLS.sub("", base), surname)
        forms = _of_a_person(parts, room) if parts else _cut(base, room)
    yield from (form + number for form in forms if len(form) < len(base) or len(form) <= room)
    yield name


def _of_a_person(parts: NameParts, room: int) -> Iterator[str]:
    """Alexander Petrov as "A. Petrov", and Иванов Пётр Сергеевич as "Иванов П."."""

    def written(surname: str, given: str) -> str:
        return f"{surname} {given}" if parts.is_surname_first else f"{given} {surname}"

    def fitting(given: str) -> list[str]:
        return [form for surname in parts.surnames if len(form := written(surname, given)) <= room]

    def cut(given: str) -> str:
        return written(shorten(short, max(room - len(given) - 1, _SHORTEST_CUT_SURNAME)), given)

    first, short = parts.given[0], parts.surnames[-1]
    initial = _initial(first)
    initials = "".join(_initial(word) for word in parts.given if not word.islower()) or initial
    givens = (initial, initials, *(_initial(first, letters) for letters in _GIVEN_LETTERS), first)
    if not fitting(initial):
        yield cut(initial) if len(cut(initial)) <= room < len(short) else shorten(short, room)
    yield from (form for given in givens for form in fitting(given))
    if len(short) > room:
        yield from map(cut, givens)
    yield from sorted((written(surname, given) for given in givens for surname in parts.surnames), key=len)


def _of_a_team(name: str, telling: Set[int], room: int) -> Iterator[str]:
    if len(name) <= room:
        yield name
    yield from (form for form in _numbered(name) if len(form) <= room)
    yield from team_words.by_words(name, telling, room)
    if telling:
        ending = team_words.ending(name, telling)
        if room - len(ending) > 1:
            yield shorten(name, room - len(ending)) + ending
        yield _ELLIPSIS + shorten(ending, room - 1)
    yield from _cut(name, room)


def _numbered(name: str) -> list[str]:
    """A closing number stays, as in "Knights 2"."""
    first, *others = name.split() or [""]
    return [f"{first.rstrip(',')} {last}" for last in others[-1:] if last[0].isdigit()]


def _cut(name: str, room: int) -> Iterator[str]:
    """For a name without a surname."""
    numbered = _numbered(name)
    yield from (form for form in numbered if len(form) <= room)
    yield shorten(name, room)
    if ending := _with_ending(name, room):
        yield ending
    longer = [name[:end].rstrip() + _ELLIPSIS for end in _cluster_starts(name[:-1]) if end >= room]
    yield from sorted([*(form for form in numbered if len(form) > room), *longer], key=len)


def _with_ending(name: str, width: int) -> str | None:
    """Cut the middle, for names that differ only at the end."""
    start = next((start for start in _cluster_starts(name) if len(name) - start <= width // 2), None)
    if start is None or len(name) <= width:
        return None
    ending = name[start:].lstrip()
    return shorten(name, width - len(ending)) + ending


def _clashing(forms: dict[str, str]) -> list[str]:
    """The names that have another form to try, and whose present one is also somebody else's."""
    owners = defaultdict(list)
    for name, form in forms.items():
        owners[form.casefold()].append(name)
    return [name for names in owners.values() if len(names) > 1 for name in names if forms[name] != name]
