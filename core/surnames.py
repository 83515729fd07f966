"""Which words of a name are the surname, as a list has told or else by the words alone."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

_PARTICLE = re.compile(r"d[aeiou]|d[ao]s|de[lnr]|della|l[aeo]s?|v[ao]n|te[nr]|[ae]l|bin|ibn|де|ван|фон")
_JOINING = ("y", "i", "e")
_SUFFIX = re.compile(r",? (?:jr|sr|ii|iii|iv|phd|md|мл|ст)\.?$", re.IGNORECASE)
_INITIALS = re.compile(r"(?:[^\W\d]\.-?)+|[^\W\d]")
_PATRONYMIC = re.compile(r"\w+(?:ич|вна|чна|[oe]vich|[oe]vna)|оглы|кызы", re.IGNORECASE)
_SHORTEST_IN_CAPITALS = 4  # "WGM" and "JJ" are no surnames.
_SPANISH_SURNAME = re.compile(
    r"\w{3,}ez|garc[ií]a|ruiz|d[ií]az|ortiz|mu[ñn]oz|moreno|romero|navarro|torres|ramos|serrano|molina|morales"
    r"|ortega|delgado|castro|rubio|sanz|medina|flores|rivera|vargas|castillo|herrera|mendoza|rojas|aguilar",
    re.IGNORECASE,
)
_CYRILLIC = re.compile("[Ѐ-ҁ]")
_SURNAME_ENDING = re.compile(
    r"\S{2,}(?:[оеё]ва?|[иы]на?|[сц]к(?:ий|ая|ой)|[иы]х|ко|[ую]к|ян|дзе|швили)"
    r"|\S{3,}(?:[oe]va?|sk(?:y|iy|aya)|enko)",
    re.IGNORECASE,
)
_GIVEN_WITH_SUCH_AN_ENDING = re.compile(
    r"(?:мар|ир|е?катер|пол|ал|гал|кар|крист|валент|ар|рег|ангел|альб|антон|констант|март|вениам|эвел|мад"
    r"|зар|дар|ам|эл|вас[иі]л)ина?|яков|yakov|демьян|марко|geneva",
    re.IGNORECASE,
)


class NameParts(NamedTuple):
    surnames: tuple[str, ...]
    """All that may be the surname, and then ever shorter parts of it."""
    given: tuple[str, ...]
    is_surname_first: bool


def name_parts(name: str, told: str | None = None) -> NameParts | None:
    """None for a single word, and for what reads like no person's name. `told` is the surname, if known."""
    surname, comma, rest = _SUFFIX.sub("", name).partition(",")
    words, given = surname.split(), rest.split()
    if not words or not all(word[0].isalpha() for word in (*words, *given)):
        return None
    if comma and given:
        return NameParts((" ".join(words), _first_surname(words)), tuple(given), True)
    for known in filter(None, (told, surname_in_capitals(surname, shortest=_SHORTEST_IN_CAPITALS))):
        own = known.split()
        if 0 < len(own) < len(words) and own in (words[: len(own)], words[-len(own) :]):
            is_first = own != words[-len(own) :]
            others = words[len(own) :] if is_first else words[: -len(own)]
            return NameParts((" ".join(own), _first_surname(own)), tuple(others), is_first)
    if len(words) < 2 or _is_a_phrase(words):
        return None
    if length := _leading_surname(words):
        return NameParts((" ".join(words[:length]),), tuple(words[length:]), True)
    return _given_name_first(words)


def surname_in_capitals(name: str, *, shortest: int = 2) -> str | None:
    """As in "DELACROIX Jean" and "Jean DE LA CROIX"."""
    runs = [(is_upper, " ".join(words)) for is_upper, words in groupby(name.split(), _is_in_capitals)]
    surname = dict(runs)[True] if len(runs) == 2 else ""
    return surname if len(surname) >= shortest else None


def _is_in_capitals(word: str) -> bool:
    return word.isupper() and "." not in word and word[0].isalpha()


def leading_surname(name: str) -> str | None:
    """In a list that says it has them first. None where this name doesn't, or may have two."""
    words = name.split()
    if len(words) < 2 or (_ends_like_a_surname(words[-1]) and _is_a_given_name_beside_it(words)):
        return None
    surname = " ".join(words[: _leading_surname(words)]) or _first_surname(words)
    others = len(words) - len(surname.split())
    return surname if others == 1 or (others and _leading_surname(words)) else None


def _is_a_given_name_beside_it(words: Sequence[str]) -> bool:
    return not (_ends_like_a_surname(words[0]) or _leading_surname(words))


def _leading_surname(words: Sequence[str]) -> int:
    """How many words it has, in "Иванов Пётр Сергеевич", "Ivanov Petr" or "Ruiz Gil A."; otherwise 0."""
    spelt_out = [word for word in words if not _INITIALS.fullmatch(word)]
    if spelt_out and spelt_out == words[: len(spelt_out)] != words and words[-1].endswith("."):
        return len(spelt_out)
    if _ends_like_a_surname(words[-1]) or (len(words) > 2 and _is_patronymic_inside(words)):
        return 0
    has_patronymic = len(words) > 2 and _PATRONYMIC.fullmatch(words[-1]) and _CYRILLIC.match(words[-1])
    return int(bool(has_patronymic) or _ends_like_a_surname(words[0]))


def _is_patronymic_inside(words: Sequence[str]) -> bool:
    return bool(_PATRONYMIC.fullmatch(words[1]))


def _given_name_first(words: Sequence[str]) -> NameParts:
    start = 1
    if len(words) > 2 and _is_patronymic_inside(words):
        start = 2
    elif words[0].casefold() in ("maría", "maria") and _is_particle(words[1]):  # María del Carmen
        after = 1 + len(_first_surname(words[1:]).split())
        start = after if after < len(words) else 1
    rest = words[start:]
    particle = next((index for index, word in enumerate(rest[:-1]) if _is_particle(word)), None)
    usual = rest[-2] if rest[1:] and _SPANISH_SURNAME.fullmatch(rest[-2]) else rest[-1]
    shorter = (" ".join(rest[-2:]), usual) if particle is None else (_first_surname(rest[particle:]),)
    return NameParts((" ".join(rest), *shorter), tuple(words[:start]), False)


def _first_surname(words: Sequence[str]) -> str:
    """With its particles: "de la Fuente"."""
    end = next((index for index, word in enumerate(words, 1) if not _is_particle(word)), len(words))
    return " ".join(words[:end])


def _is_particle(word: str) -> bool:
    return bool(_PARTICLE.fullmatch(word.casefold()))


def _is_a_phrase(words: Sequence[str]) -> bool:
    """As "Knights of the Rook" is."""
    small = (word for word in words[1:-1] if word.islower() and word not in _JOINING)
    return words[0][0].isupper() and not all(map(_is_particle, small))


def _ends_like_a_surname(word: str) -> bool:
    return bool(_SURNAME_ENDING.fullmatch(word)) and not _GIVEN_WITH_SUCH_AN_ENDING.fullmatch(word)
