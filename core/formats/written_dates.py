"""Dates in running text. They go by their shape alone, since a mistyped birthday gives away as much."""

import re

HIDDEN = "•"

_DAY, _YEAR = r"\d\d?", r"(?:19|20)\d\d"
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary|rero)?|mar(?:ch|zo)?|apr(?:il)?|mayo?|jun(?:e|io)?|jul(?:y|io)?|aug(?:ust)?"
    r"|sept?(?:ember|iembre)?|oct(?:ober|ubre)?|nov(?:ember|iembre)?|dec(?:ember)?|ene(?:ro)?|abr(?:il)?"
    r"|ago(?:sto)?|set(?:iembre)?|dic(?:iembre)?"
    r"|(?:янв(?:ар)?|февр?(?:ал)?|март?|апр(?:ел)?|ма|ию[нл]|авг(?:уст)?|сент?(?:ябр)?|окт(?:ябр)?|ноя(?:бр?)?"
    r"|дек(?:абр)?)[аяйь]?)"
)
_NTH = rf"{_DAY}(?:st|nd|rd|th)?"
_GAP = r"[-./, ]{0,2}(?:(?:del?|of) )?"
_SHAPES = (
    rf"(?P<iso>{_YEAR})(?:[-./] ?{_DAY}[-./] ?| {_DAY} |{_GAP}{_MONTH}{_GAP}){_DAY}",
    rf"{_DAY}(?: ?[-./] ?| ){_DAY}(?: ?[-./] ?| )(?P<in_full>{_YEAR})",
    rf"{_DAY}[./]{_DAY}[./](?P<mistyped>\d[^\W_]{{1,3}}\d)",
    rf"{_DAY}(?P<mark>[-./]){_DAY}(?P=mark)(?P<short>\d\d)",
    rf"(?:{_NTH}{_GAP}{_MONTH}{_GAP}|(?<![^\W\d]){_MONTH}{_GAP}{_NTH}[-./, ]{{1,2}})(?P<named>{_YEAR}|\d\d)",
    rf"(?P<packed>{_YEAR})(?:0[1-9]|1[0-2])[0-3]\d",
    rf"[0-3]\d[0-3]\d(?P<packed_last>{_YEAR})",
)
DATE = re.compile(rf"(?<!\d)(?:{'|'.join(_SHAPES)})(?!\d)", re.IGNORECASE)


def with_years_only(text: str) -> str:
    """Both 25.03.2011 and 25 March 2011 become ••.••.2011."""
    return DATE.sub(lambda date: f"{HIDDEN * 2}.{HIDDEN * 2}.{date[date.lastgroup or 0]}", text)
