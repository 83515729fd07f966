"""Players' details as typed, a line each: `Ana Ruiz 2212345 ESP 1990-05-01 f WFM`."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from core.details import NO_DETAILS, Details
from core.formats.birth_dates import EARLIEST_PRESENT, parse_birth
from core.formats.federations import parse_federation
from core.formats.roster.values import parse_sex, parse_title
from core.model import Entrant, EntrantId
from core.names import clean_name, without_accents
from core.refusals import Refusal

_EVERYBODY = ("all", "*", "todos", "все")
_AFRESH = ("none", "-")
_FIDE_ID = re.compile(r"[1-9][0-9]{4,10}")
_WORD = re.compile(r"[^\s,;]+")


@dataclass(eq=False)
class UnreadableDetail(Refusal):
    """`word` is no detail, or a second one of its kind. It is empty if the line has none."""

    line: int
    word: str


@dataclass(eq=False)
class WhoseDetails(Refusal):
    """The line names nobody, or several."""

    line: int
    text: str


@dataclass(eq=False)
class FideIdTwice(Refusal):
    fide_id: int
    one: str
    other: str


def with_typed(old: Details, text: str, line: int = 1, *, this_year: int = EARLIEST_PRESENT) -> Details:
    """The words are told apart by their shape, in any order. `none` first drops all that was known."""
    words = _WORD.findall(text)
    if not words:
        raise UnreadableDetail(line, "")
    if words[0].lower() in _AFRESH:
        old, words = Details(club=old.club), words[1:]
    typed = NO_DETAILS
    for word in words:
        detail = _detail(word, this_year)
        if not detail or detail.over(typed) != typed.over(detail):
            raise UnreadableDetail(line, word)
        typed = detail.over(typed)
    return typed.over(old)


def read_list(
    text: str, field: Sequence[Entrant], *, this_year: int = EARLIEST_PRESENT
) -> dict[EntrantId, Details]:
    """The details of those whom it changes. A line starts with a name, a number in `field`, or `all`.

    `all` fills only the gaps, so that the exceptions can come before it or after.
    """
    details, names = {player.id: player.details for player in field}, _Names(field)
    for line, row in enumerate(map(clean_name, text.splitlines()), 1):
        if not row:
            continue
        first, rest = re.split(r"[\s:]+|$", row, maxsplit=1)
        if first.lower() in _EVERYBODY:
            common = with_typed(NO_DETAILS, rest, line, this_year=this_year)
            details = {id_: own.over(common) for id_, own in details.items()}
        else:
            player, rest = names.at_the_start_of(row, line)
            details[player] = with_typed(details[player], rest, line, this_year=this_year)
    return {player.id: details[player.id] for player in field if details[player.id] != player.details}


def require_distinct_ids(field: Sequence[Entrant], changed: dict[EntrantId, Details]) -> None:
    ids = {player.id: changed.get(player.id, player.details).fide_id for player in field}
    count = Counter(ids.values())
    for fide_id in (details.fide_id for details in changed.values()):
        if fide_id and count[fide_id] > 1:
            one, other, *_ = (player.name for player in field if ids[player.id] == fide_id)
            raise FideIdTwice(fide_id, one, other)


def _detail(word: str, this_year: int) -> Details:
    """`m` is a man before it is a master, and WIM a title before it is a federation."""
    if _FIDE_ID.fullmatch(word):
        return Details(fide_id=int(word))
    if sex := parse_sex(word):
        return Details(sex=sex)
    if title := parse_title(word):
        return Details(title=title)
    return Details(born=parse_birth(word, this_year=this_year), federation=parse_federation(word))


class _Names:
    """A name's words may come in any order, and some of them will do if only one player has them."""

    def __init__(self, field: Sequence[Entrant]) -> None:
        self._numbered = {str(number): player.id for number, player in enumerate(field, 1)}
        self._words = {player.id: frozenset(_name_words(player.name)) for player in field}
        self._owners: dict[str, set[EntrantId]] = {}
        for player, words in self._words.items():
            for word in words:
                self._owners.setdefault(word, set()).add(player)

    def at_the_start_of(self, row: str, line: int) -> tuple[EntrantId, str]:
        """And the rest of the row."""
        who, colon, rest = row.partition(":")
        if not colon:
            end = self._end_of_the_name(row)
            who, rest = row[:end], row[end:]
        if numbered := self._numbered.get(who.strip(" .")):
            return numbered, rest
        owners = self._having(who)
        whole = {player for player in owners if self._words[player] == frozenset(_name_words(who))}
        if len(whole or owners) != 1:
            raise WhoseDetails(line, who.strip())
        return (whole or owners).pop(), rest

    def _end_of_the_name(self, row: str) -> int:
        """After the first word, or as many more as still fit somebody."""
        end, *later = (word.end() for word in re.finditer(r"\S+", row))
        if row[:end].strip(".") in self._numbered:
            return end
        for longer in later:
            if not self._having(row[:longer]):
                break
            end = longer
        return end

    def _having(self, text: str) -> set[EntrantId]:
        owners = [self._owners.get(word, set()) for word in _name_words(text)]
        return set.intersection(*owners) if owners else set()


def _name_words(name: str) -> Iterator[str]:
    return (found[0] for found in re.finditer(r"\w+", without_accents(name)))
