"""Telling which people on a list are known already, and which only share a name with somebody."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from itertools import islice
from typing import Protocol

from core.details import Details

_MOST_NAMESAKES_TRIED = 50
_COUNT = re.compile(r" \(\d+\)$")
_COUNT_OR_USERNAME = re.compile(r" \([0-9a-z_…]+\)$")


class Somebody(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def details(self) -> Details: ...


_Key = Callable[[Somebody], Hashable]


def spellings(name: str) -> frozenset[str]:
    """What people may type for it, casefolded: also without what was added to tell namesakes apart."""
    folded = name.casefold()
    return frozenset({folded, _COUNT_OR_USERNAME.sub("", folded)})


def recognised(listed: Sequence[Somebody], known: Sequence[Somebody]) -> list[int | None]:
    """For each of `listed`, their place in `known`. Nobody is taken twice, and the surest sign goes first."""
    signs: tuple[tuple[_Key, _Key], ...] = (
        (_fide_id, _fide_id),
        (_name_and_birth, _name_and_birth),
        (_name, _name),
        (_name, _uncounted_name),
    )
    places: list[int | None] = [None] * len(listed)
    for of_listed, of_known in signs:
        free: dict[Hashable, list[int]] = defaultdict(list)
        for place in sorted(set(range(len(known))) - set(places)):
            free[of_known(known[place])].append(place)
        for index, person in enumerate(listed):
            if places[index] is None and (key := of_listed(person)):
                alike = islice(free[key], _MOST_NAMESAKES_TRIED)
                found = next((at for at in alike if not person.details.rule_out(known[at].details)), None)
                if found is not None:
                    free[key].remove(found)
                    places[index] = found
    return places


def _fide_id(person: Somebody) -> int | None:
    return person.details.fide_id


def _name_and_birth(person: Somebody) -> tuple[str, int] | None:
    born = person.details.born
    return (_uncounted_name(person), born.year) if born else None


def _name(person: Somebody) -> str:
    return person.name.casefold()


def _uncounted_name(person: Somebody) -> str:
    """A list has "Ana" for the one who entered as "Ana (2)"."""
    return _COUNT.sub("", _name(person))
