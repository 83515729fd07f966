"""The options of an event, as they are typed and stored.

A field's name is its option's name, and each field also accepts the text that a person would type.
"""

import re
from collections.abc import Mapping
from datetime import date, datetime
from fractions import Fraction
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationInfo, field_validator

from core.formats.numbers import parse_points
from core.limits import (
    MAX_BEST_OF,
    MAX_BOARDS,
    MAX_BRACKET_ENTRANTS,
    MAX_CATEGORIES,
    MAX_CATEGORY_LENGTH,
    MAX_ENTRANTS,
    MAX_GROUPS,
    MAX_NAME_LENGTH,
    MAX_POINTS,
    MAX_RATING,
    MAX_ROUNDS,
    MAX_SECTIONS,
    MAX_SQUAD,
    MAX_TIEBREAKS,
    MIN_ENTRANTS,
)
from core.model import Keizer, Preference
from core.names import clean_name
from core.pairing import FORMATS
from core.pairing.acceleration import suits_baku, uses_baku
from core.prizes.fund import Fund, Split
from core.rules.choices import (
    FINAL_FORMATS,
    MAIN_LIST,
    MAX_AHEAD,
    MAX_CHASES,
    MAX_GAP,
    MAX_MINUTES,
    MAX_PASSES,
    MAX_RACE,
    MAX_TIME_CONTROL_LENGTH,
    MAX_TOP_VALUE,
    MAX_WAIT,
    MAX_WEIGHT,
    MIN_WAIT,
    Advance,
    Decider,
    FirstColour,
    LateEntry,
    Primary,
    Repeat,
    Reporters,
    Tables,
)
from core.rules.inherited import Inherited
from core.scoring import Scoring
from core.sections import QUADS
from core.seeding import Seeding
from core.standings.clubs import FEWEST_FOR_A_CLUB
from core.standings.codes import read_order, split_codes
from core.standings.columns import read_columns
from core.standings.ties import without_deciders
from core.withdrawals import Withdrawal


def _share(value: object) -> Fraction:
    is_in_per_cent = isinstance(value, str) and value.endswith("%")
    share = parse_points(value.removesuffix("%")) if isinstance(value, str) else value
    if not isinstance(share, Fraction | int) or not 0 <= share <= (100 if is_in_per_cent else 1):
        raise ValueError("a share goes from 0 to 1")
    return Fraction(share, 100 if is_in_per_cent else 1)


def _points(value: object) -> Fraction:
    points = parse_points(value) if isinstance(value, str) else value
    # TRF has one decimal for points, so anything finer could not be reported.
    if not isinstance(points, Fraction | int) or not 0 <= points <= MAX_POINTS or points * 10 % 1:
        raise ValueError(f"points go from 0 to {MAX_POINTS}, in tenths at the finest")
    return Fraction(points)


def _day(value: object) -> object:
    """With dots the day is first. Slashes could mean either order, and a bare number no day at all."""
    if not isinstance(value, str) or value.lower() in ("auto", "none"):
        return value
    return datetime.strptime(f"{value}Z", "%d.%m.%Y%z" if "." in value else "%Y-%m-%d%z").date()


def _unset_by(*words: str) -> BeforeValidator:
    return BeforeValidator(lambda value: None if str(value).lower() in words else value)


def _spelled(other_ways: Mapping[str, str]) -> BeforeValidator:
    return BeforeValidator(lambda value: other_ways.get(str(value).lower(), str(value).lower()))


def _split_on(separator: str) -> BeforeValidator:
    return BeforeValidator(lambda value: re.split(separator, value) if isinstance(value, str) else value)


def _unless_the_format_says(option: str, usual: object) -> Any:
    def default(rules: Mapping[str, Any]) -> object:
        return FORMATS[rules["format"]].defaults.get(option, usual) if "format" in rules else usual

    return Field(default_factory=default)


_YES_OR_NO = dict.fromkeys(("yes", "true", "on"), "yes") | dict.fromkeys(("no", "false", "off", "none"), "no")
Points = Annotated[Fraction, BeforeValidator(_points)]
_Share = Annotated[Fraction, BeforeValidator(_share)]
_BestOf = Annotated[int, Field(ge=1, le=MAX_BEST_OF)]
_Minutes = Annotated[Annotated[int, Field(ge=1, le=MAX_MINUTES)] | None, _unset_by("none", "no", "0")]
_listed = BeforeValidator(lambda value: split_codes(value) if isinstance(value, str) else value)
_any_case = BeforeValidator(lambda value: value.lower() if isinstance(value, str) else value)


class StatedRules(BaseModel):
    """Where a field is None, the format decides."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    format: str
    rounds: Annotated[Annotated[int, Field(ge=1, le=MAX_ROUNDS)] | None, _unset_by("auto")] = None
    boards: Annotated[Annotated[int, Field(ge=1, le=MAX_BOARDS)] | None, _unset_by("none", "no")] = (
        _unless_the_format_says("boards", None)
    )
    """With boards, the entrants are teams."""
    time: Annotated[str | None, _unset_by("none")] = None
    points: Annotated[tuple[Points, Points, Points], _split_on(r"\s*[-–—]\s*")] = _unless_the_format_says(
        "points", (Fraction(1), Fraction(1, 2), Fraction(0))
    )
    draws: bool = _unless_the_format_says("draws", True)
    wins: Annotated[int, Field(ge=1, le=MAX_RACE)] = 3
    losses: Annotated[int, Field(ge=1, le=MAX_RACE)] = 3
    bestof: _BestOf = _unless_the_format_says("bestof", 1)
    goals: bool = False
    colours: Annotated[bool | None, _unset_by("auto")] = None
    groups: Annotated[
        Annotated[int, Field(ge=1, le=MAX_GROUPS)] | None, _unset_by("auto", "none", "no", "0")
    ] = None
    advance: Annotated[Annotated[int, Field(ge=0, le=MAX_BRACKET_ENTRANTS)], _spelled({"none": "0"})] = 2
    cut: Annotated[
        Annotated[int, Field(ge=MIN_ENTRANTS, le=MAX_BRACKET_ENTRANTS)] | None, _unset_by("none", "no", "0")
    ] = None
    then: str = FINAL_FORMATS[0]
    cutbestof: Annotated[_BestOf | None, _unset_by("same", "auto", "none")] = None
    finalbestof: Annotated[_BestOf | None, _unset_by("same", "auto", "none")] = None
    third: bool = False
    reset: bool = True
    decider: Annotated[Decider, _spelled({"armageddon": "play", "extra": "play"})] = Decider.PLAY
    bye: Literal["draw"] | Fraction | None = _unless_the_format_says("bye", None)
    top: Annotated[Annotated[int, Field(ge=MIN_ENTRANTS, le=MAX_TOP_VALUE)] | None, _unset_by("auto")] = None
    own: bool = Keizer().own
    excused: _Share = Keizer().excused
    duty: _Share = Keizer().duty
    passes: Annotated[int, Field(ge=1, le=MAX_PASSES)] = Keizer().passes
    gap: Annotated[int, Field(ge=0, le=MAX_GAP)] = Keizer().gap
    primary: Annotated[Primary, _spelled({"mp": "match", "gp": "game", "board": "game"})] = Primary.MATCH
    secondary: bool = True
    preference: Annotated[Preference, _spelled({"no": "none"})] = Preference.TYPE_A
    rest: Points = Fraction(0)
    seeding: Annotated[Seeding, _any_case] = Field(
        default_factory=lambda rules: FORMATS[rules["format"]].seeding if "format" in rules else Seeding.LOTS
    )
    colour: Annotated[FirstColour, _any_case] = FirstColour.LOTS
    accelerated: bool = False
    teammates: bool = False
    apart: Annotated[str | None, _unset_by("none", "no", "off")] = None
    """`club`, or `club:2` for the first two rounds."""
    tiebreaks: Annotated[tuple[str, ...] | None, _listed, _unset_by("auto")] = None
    cuttiebreaks: Annotated[tuple[str, ...] | None, _listed, _unset_by("auto")] = None
    """Those of a final round robin. It is no option of its own: `tiebreaks` sets it, once that has begun."""
    unrated: Annotated[Annotated[int, Field(ge=1, le=MAX_RATING)] | None, _unset_by("none", "0")] = None
    columns: Annotated[tuple[str, ...] | None, _split_on(r"[\s,;]+"), _unset_by("auto")] = None
    categories: Annotated[tuple[str, ...], _split_on(r"[,;\n]")] = ()
    ageday: Annotated[date | None, _unset_by("auto", "none"), BeforeValidator(_day)] = None
    clubscore: Annotated[
        Annotated[int, Field(ge=FEWEST_FOR_A_CLUB, le=MAX_SQUAD)] | None, _unset_by("none", "no", "0", "off")
    ] = None
    split: Annotated[
        Split, _spelled({"equally": "equal", "tie-break": "tiebreak", "tiebreaks": "tiebreak"})
    ] = Split.EQUAL
    prizes: Fund = Fund()
    """No option of its own."""
    sections: Annotated[tuple[str, ...], _split_on(r"[,;\n]")] = ()
    """Their names, or else just their number or `quads`."""
    tables: Annotated[Tables, _spelled({"yes": "running", "no": "own", "hall": "running"})] = Tables.OWN
    cap: Annotated[
        Annotated[int, Field(ge=MIN_ENTRANTS, le=MAX_ENTRANTS)] | None, _unset_by("none", "no", "0")
    ] = None
    checkin: bool = False
    late: Annotated[
        LateEntry, _spelled({"0": "zero", "0.5": "half", "0,5": "half", "½": "half", "1/2": "half"})
    ] = LateEntry.ZERO
    byes: Annotated[int, Field(ge=0, le=MAX_ROUNDS)] = _unless_the_format_says("byes", 2)
    lastbye: bool = False
    withdrawal: Annotated[Withdrawal, _spelled({"50%": "fide", "50": "fide", "keep": "stand"})] = (
        Withdrawal.STAND
    )
    results: Annotated[
        Reporters, _spelled({"confirm": "confirmed", "organizers": "organisers", "organiser": "organisers"})
    ] = Reporters.PLAYERS
    next: Annotated[Advance, _any_case] = Advance.AUTO
    wait: Annotated[int, Field(ge=MIN_WAIT, le=MAX_WAIT)] = 45
    timer: _Minutes = None
    remind: _Minutes = 60
    days: Annotated[bool | None, _unset_by("auto")] = _unless_the_format_says("days", None)
    publish: _Minutes = _unless_the_format_says("publish", 2880)
    chase: Annotated[int, Field(ge=0, le=MAX_CHASES)] = 2
    rated: Annotated[str, _spelled({**_YES_OR_NO, "main": MAIN_LIST, "club": MAIN_LIST})] = MAIN_LIST
    """The name of its rating list."""
    season: Annotated[str, BeforeValidator(lambda value: _YES_OR_NO.get(str(value).lower(), value))] = "yes"
    """Whether it counts in the seasons that are open when it ends, or the name of the only one."""
    weight: Annotated[Points, Field(gt=0, le=MAX_WEIGHT)] = Fraction(1)
    repeat: Annotated[Repeat | None, _unset_by("no", "none", "off"), _any_case] = None
    ahead: Annotated[int, Field(ge=1, le=MAX_AHEAD)] = 4320
    inherited: Inherited = Inherited()
    """No option either."""

    @field_validator("format")
    @classmethod
    def _format_is_registered(cls, code: str) -> str:
        if code not in FORMATS:
            raise ValueError("no such format")
        return code

    @field_validator("boards")
    @classmethod
    def _teams_have_boards(cls, boards: int | None, info: ValidationInfo) -> int | None:
        if boards is None and "format" in info.data and FORMATS[info.data["format"]].for_teams:
            raise ValueError("a team format needs boards")
        return boards

    @field_validator("bye", mode="before")
    @classmethod
    def _a_bye_is_points_or_a_share(cls, value: object, info: ValidationInfo) -> object:
        if "format" in info.data and FORMATS[info.data["format"]].is_keizer:
            return _share(value)
        word = str(value).lower()
        return None if word in ("win", "none") else word if word == "draw" else _points(value)

    @field_validator("rated", "season")
    @classmethod
    def _names_are_short(cls, typed: str, info: ValidationInfo) -> str:
        longest = MAX_CATEGORY_LENGTH if info.field_name == "rated" else MAX_NAME_LENGTH
        if not 0 < len(name := clean_name(typed)) <= longest:
            raise ValueError("no name, or too long a name")
        return name

    @field_validator("then")
    @classmethod
    def _can_follow_a_cut(cls, code: str) -> str:
        if code not in FINAL_FORMATS:
            raise ValueError("no such final stage")
        return code

    @field_validator("time")
    @classmethod
    def _time_is_short(cls, text: str | None) -> str | None:
        if text is not None and not 0 < len(text := clean_name(text)) <= MAX_TIME_CONTROL_LENGTH:
            raise ValueError(f"a time control has 1 to {MAX_TIME_CONTROL_LENGTH} characters")
        return text

    @field_validator("points")
    @classmethod
    def _a_win_is_worth_most(cls, points: tuple[Fraction, ...]) -> tuple[Fraction, ...]:
        win, draw, loss = points
        if not win > draw >= loss:
            raise ValueError("a win must beat a draw, and a draw be worth at least a loss")
        return points

    @field_validator("accelerated")
    @classmethod
    def _points_suit_acceleration(cls, accelerated: bool, info: ValidationInfo) -> bool:
        is_baku = accelerated and uses_baku(info.data.get("format", ""))
        if is_baku and not suits_baku(Scoring(*info.data.get("points", ()))):
            raise ValueError("acceleration needs a win worth two draws, and a loss worth nothing")
        return accelerated

    @field_validator("tiebreaks", "cuttiebreaks")
    @classmethod
    def _tiebreaks_are_registered(cls, codes: tuple[str, ...] | None) -> tuple[str, ...] | None:
        if codes is None:
            return None
        order = () if [code.upper() for code in codes] == ["NONE"] else read_order(codes)
        if len(without_deciders(order)) > MAX_TIEBREAKS:
            raise ValueError("too many tie-breaks")
        return order

    @field_validator("columns")
    @classmethod
    def _columns_are_known(
        cls, words: tuple[str, ...] | None, info: ValidationInfo
    ) -> tuple[str, ...] | None:
        if words is None or "format" not in info.data:
            return None
        order = info.data.get("tiebreaks")
        columns = read_columns(words, FORMATS[info.data["format"]].tiebreaks if order is None else order)
        return tuple(map(str, columns))

    @field_validator("categories")
    @classmethod
    def _categories_are_few_and_short(cls, typed: tuple[str, ...]) -> tuple[str, ...]:
        names: dict[str, str] = {}
        for name in filter(None, map(clean_name, typed)):
            names.setdefault(name.casefold(), name)
        names.pop("none", None)
        if len(names) > MAX_CATEGORIES or any(len(name) > MAX_CATEGORY_LENGTH for name in names.values()):
            raise ValueError("too many categories, or too long a name")
        return tuple(names.values())

    @field_validator("apart")
    @classmethod
    def _clubs_are_apart(cls, typed: str | None) -> str | None:
        if typed is None:
            return None
        found = re.fullmatch(r"(?:clubs?|schools?|yes)(?:[ :,]*(?:1-)?([1-9][0-9]?))?", typed.lower())
        if found is None:
            raise ValueError("only clubs can be kept apart by a rule")
        return f"club:{found[1]}" if found[1] else "club"

    @field_validator("sections")
    @classmethod
    def _sections_are_several(cls, typed: tuple[str, ...]) -> tuple[str, ...]:
        names = tuple(filter(None, map(clean_name, typed)))
        word = names[0].lower() if len(names) == 1 else ""
        if not names or word in ("none", "no", "0", "1"):
            return ()
        if word in (QUADS, "quad"):
            return (QUADS,)
        if word in map(str, range(2, MAX_SECTIONS + 1)):
            return names
        are_names = all(len(n) <= MAX_CATEGORY_LENGTH and not n.isdigit() for n in names)
        if not (are_names and 2 <= len(names) == len({n.casefold() for n in names}) <= MAX_SECTIONS):
            raise ValueError("too few or too many sections, one twice, or a bad name")
        return names
