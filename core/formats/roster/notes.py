"""Rows of a list that name no entrant: the officials who sign it, and the headings of its sections."""

import re
from collections.abc import Sequence

from core.formats.roster.values import parse_rating
from core.names import without_accents

_OFFICIAL = re.compile(
    without_accents(
        r"(?:(?:chief|deputy|head|main|tournament|гл|главный|старший|зам|заместитель|главного|el|la)\b\.? ?)*"
        r"(?:arbiter|referee|organi[sz]er|director|secretary|signature"
        r"|судь[яи]|арбитр|секретарь|организатор|директор|подпись"
        r"|arbitr[oa]|organizadora?|directora|secretari[oa]|firma)\b"
    )
)
_AGE = r"(?:u|under|over|sub|до) ?-?\d{1,4}(?: лет| anos)?"
_KIND = (
    "open|main|major|minor|masters|challengers|premier|reserves|juniors?|seniors?|veterans|women|men|boys|girls"
    "|absoluto|abierto|femenino|veteranos|juvenil|cadete|infantil|alevin|benjamin"
    "|мальчики|девочки|юноши|девушки|мужчины|женщины|юниоры|ветераны|взрослые"
)
_DIVISION = "section|group|division|category|seccion|grupo|categoria|группа|категория|секция|зачет|турнир"
_SECTION = re.compile(
    without_accents(rf".*\b(?:{_DIVISION})\b.*|(?:(?:{_AGE}|{_KIND})\b[ ,./()-]*){{1,4}}[a-d]?")
)


def is_signature(cells: Sequence[str]) -> bool:
    """As "Chief arbiter; A. Smith". An official with a rating plays."""
    first, *others = [*filter(None, cells)] or [""]
    is_rated = any(map(parse_rating, (*others, first.rpartition(" ")[2])))
    return not is_rated and bool(_OFFICIAL.match(without_accents(first)))


def is_section(cells: Sequence[str]) -> bool:
    """As "Open section" or "Under 12", with nothing else in its row."""
    filled = {*cells} - {""}
    return len(filled) == 1 and bool(_SECTION.fullmatch(without_accents(filled.pop())))
