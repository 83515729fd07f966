"""Tie-break codes such as `BH/C1`: reading them as people type them, and writing them one way."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import lru_cache
from itertools import pairwise

from core.refusals import Refusal
from core.scoring import Points
from core.standings.tiebreaks import TIEBREAKS, Figure, Modifiers, Placing, TieBreak

OLYMPIAD = ("EMGSB/C1", "GPTS", "BH:MP/C1")

_MOST_SUGGESTED = 3
_LONGEST_CODE = 40
_MODIFIER = r"[CM][12]|L[+-][1-9]|[PFR]"
_CODE = re.compile(
    rf"(?P<base>{'|'.join(TIEBREAKS)})(?::(?P<points>[MG]P))?(?P<modifiers>(?:[/-](?:{_MODIFIER})|[CM][12])*)"
)
# Names, and other programs' codes, with only their letters and digits.
_KNOWN_AS = {
    "BUCHHOLZ": "BH",
    "BUCHHOLZCUT1": "BH/C1",
    "BUCHHOLZCUT2": "BH/C2",
    "CUT1": "BH/C1",
    "MEDIAN": "BH/M1",
    "SONNEBORNBERGER": "SB",
    "SONNEBORN": "SB",
    "BERGER": "SB",
    "DIRECTENCOUNTER": "DE",
    "DIRECT": "DE",
    "HEADTOHEAD": "DE",
    "H2H": "DE",
    "WINS": "WIN",
    "MOSTWINS": "WIN",
    "BLACK": "BPG",
    "PROGRESSIVE": "PS",
    "PROGRESSIVESCORE": "PS",
    "KOYA": "KS",
    "PERFORMANCE": "TPR",
    "RATING": "RTNG",
    "MODIFIEDMEDIAN": "MMED",
    "SOLKOFF": "SOLK",
    "CUMULATIVE": "CUM",
    "OMW": "OMW",  # with its per cent sign
    "GW": "GW",
    "OGW": "OGW",
    "GOALDIFFERENCE": "GD",
    "GOALS": "GF",
    "GOALSSCORED": "GF",
    "GOALSFOR": "GF",
    "LOSSES": "LOST",
    "MATCHPOINTS": "MPTS",
    "MP": "MPTS",
    "GAMEPOINTS": "GPTS",
    "BOARDPOINTS": "GPTS",
    "GP": "GPTS",
    "BOARDCOUNT": "BC",
    "TOPBOARDRESULTS": "TBR",
    "BOTTOMBOARDELIMINATION": "BBE",
    "ARMAGEDDON": "PLAYOFF",
    "RND": "LOTS",
    "RANDOM": "LOTS",
}


@dataclass(eq=False)
class UnknownTieBreak(Refusal):
    code: str
    nearest: tuple[str, ...]


@dataclass(eq=False)
class DeciderNotLast(Refusal):
    """Nothing can follow a drawing of lots, and only that can follow a playoff."""

    code: str


@dataclass(frozen=True, slots=True)
class Code:
    base: str
    how: Modifiers

    @property
    def rule(self) -> TieBreak:
        return TIEBREAKS[self.base]

    @property
    def is_decider(self) -> bool:
        return isinstance(self.rule, Placing) and self.rule.is_decider

    @property
    def needs_ratings(self) -> bool:
        return isinstance(self.rule, Figure) and self.rule.needs_ratings

    @property
    def needs_scores(self) -> bool:
        return isinstance(self.rule, Figure) and self.rule.needs_scores

    @property
    def in_per_cent(self) -> bool:
        return isinstance(self.rule, Figure) and self.rule.in_per_cent

    @property
    def needs_colours(self) -> bool:
        return isinstance(self.rule, Figure) and self.rule.needs_colours

    def suits(self, *, teams: bool) -> bool:
        """A team match has boards, and no score in games or goals."""
        return not (self.needs_scores if teams else self.rule.for_teams or self.how.points)

    @property
    def lower_first(self) -> bool:
        return isinstance(self.rule, Placing) or self.rule.lower_first != self.how.reverse

    def __str__(self) -> str:
        how = self.how
        parts = {
            f"{'M' if how.highest else 'C'}{how.lowest}": how.lowest,
            f"L{how.limit:+}": how.limit,
            "F": how.fore,
            "P": how.forfeits,
            "R": how.reverse,
        }
        base = f"{self.base}:{how.points}" if how.points else self.base
        return "/".join([base, *(part for part, is_set in parts.items() if is_set)])


@lru_cache(maxsize=256)
def read_code(text: str) -> Code:
    """In any letter case; `BH-C1` and `BHC1` are `BH/C1` too."""
    typed = text.strip().upper()[:_LONGEST_CODE]
    found = _CODE.fullmatch(typed)
    if found is None:
        raise UnknownTieBreak(text, _nearest(typed))
    base, modifiers = found["base"], re.findall(_MODIFIER, found["modifiers"])
    rule, letters = TIEBREAKS[base], [modifier[0] for modifier in modifiers]
    letters += ":" if found["points"] else ""
    allowed = rule.modifiers + ("R" if isinstance(rule, Figure) else "")
    if not set(letters) <= set(allowed) or len({letter.replace("M", "C") for letter in letters}) < len(
        letters
    ):
        raise UnknownTieBreak(text, _nearest(typed))
    how = Modifiers(points=Points(found["points"]) if found["points"] else None)
    for modifier in modifiers:
        how = _modified(how, modifier)
    return Code(base, how)


def split_codes(text: str) -> list[str]:
    """Names become their codes, and "olympiad" three. `PTS`, which begins a TRF file's list, is none."""
    codes = []
    for item in re.split(r"[,;\n]", re.sub(r"(?i)\bolympiad\b", ",".join(OLYMPIAD), text)):
        words = [item] if _bare(item) in _KNOWN_AS else item.split()
        codes += [_KNOWN_AS.get(_bare(word), word) for word in words if word.upper() != "PTS"]
    return codes


def read_order(codes: Iterable[str]) -> tuple[str, ...]:
    """Each code as it is officially written, and once."""
    order = list(dict.fromkeys(map(read_code, codes)))
    for code, following in pairwise(order):
        if code.is_decider and following.base != "LOTS":
            raise DeciderNotLast(code.base)
    return tuple(map(str, order))


def variants(base: str) -> list[str]:
    """A tie-break, and its cuts and medians."""
    letters = TIEBREAKS[base].modifiers
    return [base, *(f"{base}/{letter}{count}" for letter in "CM" if letter in letters for count in (1, 2))]


def _modified(how: Modifiers, modifier: str) -> Modifiers:
    match modifier[0]:
        case "C":
            return replace(how, lowest=int(modifier[1:]))
        case "M":
            return replace(how, lowest=int(modifier[1:]), highest=int(modifier[1:]))
        case "L":
            return replace(how, limit=int(modifier[1:]))
        case "F":
            return replace(how, fore=True)
        case "P":
            return replace(how, forfeits=True)
    return replace(how, reverse=True)


def _nearest(typed: str) -> tuple[str, ...]:
    """Never none. A code with its letters swapped, or with a wrong modifier, comes first."""
    known = {code.replace("/", ""): code for base in TIEBREAKS for code in variants(base)} | _KNOWN_AS
    bare, stem = _bare(typed), re.split(r"[^A-Z]", typed)[0]
    close = [known[match] for match in get_close_matches(bare, known, len(known), cutoff=0.4)]
    swapped = [base for base in TIEBREAKS if sorted(base) == sorted(stem)]
    family = [code for code in close if code.partition("/")[0] == stem]
    likeliest = dict.fromkeys([*family, *swapped, *close] or ["BH", "SB", "DE"])
    return tuple(likeliest)[:_MOST_SUGGESTED]


def _bare(text: str) -> str:
    return re.sub(r"[^A-Z0-9]", "", text.upper())
