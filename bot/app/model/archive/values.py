"""The kinds of value in a club's file, each with its bounds. The file may come from anybody."""

import json
from collections.abc import Callable, Collection
from dataclasses import dataclass, fields
from functools import cache
from typing import Annotated, Any, Literal
from zoneinfo import available_timezones

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from core.formats.result_codes import decode_result
from core.limits import MAX_GOALS, MAX_NAME_LENGTH, MAX_RATING, MAX_ROUND_ROBIN_ENTRANTS, MAX_SQUAD
from core.model import Section
from core.names import clean_name
from core.refusals import Refusal
from core.rules import Rules
from core.scoring import Scoring

_DEEPEST_BRACKET = 30


@dataclass(frozen=True, slots=True)
class Ref:
    """Marks a column that holds the id of a row in this table, or a list of such ids."""

    table: str


class AsJson:
    """Marks a column that the database keeps as JSON text."""


class Strict(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", allow_inf_nan=False, defer_build=True)


def one_of(known: Callable[[], Collection[object]]) -> AfterValidator:
    def check(value: object) -> object:
        if value not in known():
            raise ValueError("unknown")
        return value

    return AfterValidator(check)


# With no exponent, from which a fraction would take hours to work out.
Points = Annotated[str, Field(pattern=r"^-?[0-9]{1,5}(/[1-9][0-9]{0,2})?$")]
_KINDS_OF_POINTS = {field.name for field in fields(Scoring)} - {"games", "by_games"}
_Values = Annotated[
    list[tuple[Annotated[str, one_of(lambda: _KINDS_OF_POINTS)], Points]], Field(max_length=20)
]


class _Inherited(Strict):
    points: _Values = []
    board_points: _Values = []
    colours: Annotated[list[Literal["w", "b"]], Field(min_length=1, max_length=MAX_SQUAD)] = ["w", "b"]
    plain_cycles: bool = False


def _name(text: str) -> str:
    if not (name := clean_name(text)):
        raise ValueError("empty")
    return name


def _report(text: str) -> str:
    decode_result(text)
    return text


def _slot(text: str) -> str:
    section, number, count = text.split(":")
    if not 1 <= int(number) <= int(count) <= _DEEPEST_BRACKET:
        raise ValueError("no such round")
    return f"{Section(section).value}:{int(number)}:{int(count)}"


def _rules(options: dict[str, Any]) -> Any:
    try:
        _Inherited.model_validate_json(json.dumps(options.get("inherited", {})))
        return Rules.model_validate_json(json.dumps(options)).model_dump(mode="json")
    except (Refusal, LookupError, TypeError) as error:
        raise ValueError("no such rules") from error


Id = Annotated[int, Field(gt=0, lt=2**53)]
Number = Annotated[int, Field(ge=0, le=1_000_000)]
Ordinal = Annotated[int, Field(ge=1, le=1_000_000)]
RoundNumber = Annotated[int, Field(ge=1, le=2 * MAX_ROUND_ROBIN_ENTRANTS)]
Count = Annotated[int, Field(ge=0, le=MAX_GOALS)]
Rating = Annotated[int, Field(ge=0, le=MAX_RATING)]
Moment = Annotated[float, Field(ge=0, le=1e11)]
# Longer than what can be typed, for the bot's own additions such as "(2)".
Name = Annotated[str, Field(max_length=MAX_NAME_LENGTH + 20), AfterValidator(_name)]
Text = Annotated[str, Field(max_length=200), AfterValidator(clean_name)]
ReportCode = Annotated[str, AfterValidator(_report)]
Slot = Annotated[str, Field(max_length=20), AfterValidator(_slot)]
Zone = Annotated[str, one_of(cache(available_timezones))]
StatedRules = Annotated[dict[str, Any], AfterValidator(_rules), AsJson]
