"""What stands in a list's cells. Each reader gives None for what it can't read."""

import re

from core.details import Sex
from core.limits import MAX_K, MAX_RATING
from core.names import without_accents

UNRATED = r"unrated|unr\.?|no rating|n/a|[-–—?]|none|null|nr|n\.a\.|--+|б/р|нет|без рейтинга|sin elo|s/e"

_RATING = re.compile(r"(\d{1,4}|\d[ ,.'’]\d{3})(?:[.,]0+)?")
_FIDE_ID = re.compile(r"(\d{5,11}|\d{1,3}(?:[ ,.'’]\d{3}){1,3})(?:[.,]0{1,2})?")
_LOWEST_FIDE_ID = 10_000
_EMPTY = re.compile(
    rf"{UNRATED}|[-0 ./?*_]*|na|no|#n/a|nan|\\N|xxx+|unk|\(?unknown\)?|not known|неизвестно|desconocid[oa]",
    re.IGNORECASE,
)
_PROVISIONAL = re.compile(r"(?<=\d{3})(?: ?[pPeE*]|[/pP]\d\d?| ?\([^\W\d]+\))$")
_AMONG_WORDS = re.compile(
    r"(?!.*\b(?:in|since|en|desde|с|в) )[^\d-]{0,20}(\d{3,4}|\d[ ,.]\d{3})(?:[.,]\d\d?)?\D{0,25}"
)

_TITLE_SPELLINGS = {
    "GM": "g grandmaster мг гм гроссмейстер granmaestro",
    "IM": "m i internationalmaster мм mi maestrointernacional",
    "FM": "f fidemaster мф фм mf maestrofide",
    "CM": "c candidatemaster кмф mc",
    "WGM": "wg жмг gmf",
    "WIM": "wm wi жмм mif wmi",
    "WFM": "wf жмф mff wmf",
    "WCM": "wc cmf",
    **dict.fromkeys(("NM", "WNM", "AGM", "AIM", "AFM", "ACM"), ""),
}
TITLES = frozenset(_TITLE_SPELLINGS)
_TITLES = {
    without_accents(word): title
    for title, words in _TITLE_SPELLINGS.items()
    for word in (title, *words.split())
}
_SEX_SPELLINGS = {
    Sex.MALE: "m male man boy м муж мужской мальчик h hombre v varón masculino masc",
    Sex.FEMALE: "f w female woman girl ж жен женский девочка mujer femenino fem",
}
_SEXES = {without_accents(word): sex for sex, words in _SEX_SPELLINGS.items() for word in words.split()}


def parse_rating(text: str) -> int | None:
    """A whole number from 0 to the limit, also as a spreadsheet shows it: 1 950, 1,950 or 1950.0."""
    found = _RATING.fullmatch(_in_digits(" ".join(text.split()).strip("()[]")))
    if not found:
        return None
    rating = int(re.sub(r"\D", "", found[1]))
    return rating if rating <= MAX_RATING else None


def is_plain_rating(text: str) -> bool:
    """Whether the cell is a rating, a provisional one or none at all, and so needs no note."""
    is_none = says_nothing(text) and text.casefold() not in ("no", "#n/a", "nan")
    return is_none or parse_rating(_PROVISIONAL.sub("", text)) is not None


def rating_within(text: str) -> int | None:
    """Also the only number among a few words, as in "around 1200" or "1850 F"."""
    found = _AMONG_WORDS.fullmatch(text)
    return parse_rating(_PROVISIONAL.sub("", text)) or (parse_rating(found[1]) if found else None)


def parse_fide_id(text: str) -> int | None:
    found = _FIDE_ID.fullmatch(_in_digits(text))
    number = int(re.sub(r"\D", "", found[1])) if found else 0
    return number if number >= _LOWEST_FIDE_ID else None


def _in_digits(text: str) -> str:
    """1.950E+03 is 1950, while 1.95E+03 has lost a digit and stays as it is."""
    found = re.fullmatch(r"(\d)[.,](\d+)[eE]\+?(\d\d?)", text)
    return found[1] + found[2] if found and len(found[2]) == int(found[3]) else text


def parse_k(text: str) -> int | None:
    k = parse_rating(text)
    return k if k and k <= MAX_K else None


def parse_title(text: str) -> str | None:
    return _TITLES.get(letters_of(text))


def parse_sex(text: str, *, m_is_female: bool = False) -> Sex | None:
    word = letters_of(text)
    return Sex.FEMALE if m_is_female and word == "m" else _SEXES.get(word)


def says_nothing(text: str) -> bool:
    return bool(_EMPTY.fullmatch(text))


def letters_of(text: str) -> str:
    """Without case, accents, spaces or dots."""
    return re.sub(r"[ .]", "", text.lower() if text.isascii() else without_accents(text))
