"""The data on a button. Buttons stay in chats for ever, so a code is never changed or reused.

The data is `1:code:event:number:word`. A payload's first field is the number, if it is an int or a bool, and
its other fields make the word, with commas between them. `word=` gives another layout: there `{name}` is a
field, and `{name:mark}` one that shows by its mark unless it has its default.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import MISSING, dataclass, fields
from enum import Enum
from functools import cache
from string import Formatter
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    ClassVar,
    NamedTuple,
    Self,
    Union,
    dataclass_transform,
    get_args,
    get_origin,
)

LONGEST_DATA = 64  # Telegram's limit
_DATA = re.compile(r"1:([a-z]+):([0-9]{1,15})(?:s([1-9]))?(?::([0-9]{1,15})(?::([ -~]*))?)?")

KINDS: dict[str, type["Payload"]] = {}


class Codec(NamedTuple):
    """How a field is written. It goes in the field's `Annotated`, where its type doesn't say."""

    pattern: str
    read: Callable[[str], Any]
    write: Callable[[Any], str] = str


def letters(codes: Mapping[Any, str]) -> Codec:
    values = {code: value for value, code in codes.items()}
    return Codec("|".join(map(re.escape, values)), values.__getitem__, codes.__getitem__)


def digits(most: int) -> Codec:
    return Codec(f"[0-9]{{1,{most}}}", int)


@dataclass_transform(frozen_default=True)
class Payload:
    """What a button asks for. Anybody can send any of this, so it names things and grants nothing."""

    code: ClassVar[str]
    layout: ClassVar[str | None]
    any_stage: ClassVar[bool]
    """It only looks, and so may name a stage that is over."""

    def __init_subclass__(cls, *, code: str, word: str | None = None, any_stage: bool = False) -> None:
        if KINDS.setdefault(code, cls) is not cls:
            raise ValueError(f"Two buttons have the code {code}")
        cls.code, cls.layout, cls.any_stage = code, word, any_stage
        dataclass(frozen=True)(cls)

    @classmethod
    @cache
    def _form(cls) -> "_Form":
        return _form_of(cls)

    def written(self) -> tuple[int, str]:
        """Its number and its word."""
        form, values = self._form(), vars(self)
        number = int(values[form.number]) if form.number else 0
        if all(values[part.name] == part.default for part in form.parts):
            return number, ""
        return number, "".join(part.written(values[part.name]) for part in form.parts)

    @classmethod
    def read(cls, number: int, word: str) -> Self | None:
        form = cls._form()
        values: dict[str, Any] = {form.number: form.number_type(number)} if form.number else {}
        if form.parts and (word or any(part.default is MISSING for part in form.parts)):
            if (found := form.pattern.fullmatch(word)) is None:
                return None
            texts = ((part, found[part.name]) for part in form.parts)
            try:
                values |= {part.name: part.codec.read(text) for part, text in texts if text is not None}
            except ValueError:
                return None
        return cls(**values)


@dataclass(frozen=True, slots=True)
class CallbackData:
    payload: Payload
    event_id: int = 0
    past_stage: int = 0

    @property
    def data(self) -> str:
        data = f"1:{self.payload.code}:{self.event_id}" + (f"s{self.past_stage}" if self.past_stage else "")
        number, word = self.payload.written()
        return f"{data}:{number}:{word}" if word else f"{data}:{number}" if number else data

    @classmethod
    def parse(cls, data: str) -> "CallbackData | None":
        found = _DATA.fullmatch(data)
        if found is None or found[1] not in KINDS:
            return None
        payload = KINDS[found[1]].read(int(found[4] or 0), found[5] or "")
        return cls(payload, int(found[2]), int(found[3] or 0)) if payload else None


class _Part(NamedTuple):
    """A field of the word, with the text that stands before it."""

    before: str
    name: str
    mark: str
    codec: Codec
    default: object

    @property
    def pattern(self) -> str:
        field = f"(?:{re.escape(self.mark)}(?P<{self.name}>{self.codec.pattern}))"
        return re.escape(self.before) + field + ("" if self.default is MISSING else "?")

    def written(self, value: object) -> str:
        return self.before if value == self.default else self.before + self.mark + self.codec.write(value)


class _Form(NamedTuple):
    number: str | None
    number_type: Callable[[int], object]
    parts: list[_Part]
    pattern: re.Pattern[str]


def _form_of(kind: Any) -> _Form:
    own = {field.name: field for field in fields(kind)}
    first = next(iter(own.values()), None)
    in_the_word = re.findall(r"{(\w+)", kind.layout or "")
    number = (
        first.name if first and _plain(first.type) in (int, bool) and first.name not in in_the_word else None
    )
    layout = kind.layout or ",".join(f"{{{name}}}" for name in own if name != number)
    parts = [
        _Part(before, name, mark or "", _codec(own[name].type, has_a_mark=bool(mark)), own[name].default)
        for before, name, mark, _conversion in Formatter().parse(layout)
        if name
    ]
    pattern = re.compile("".join(part.pattern for part in parts))
    return _Form(number, _plain(first.type) if first else int, parts, pattern)


def _plain(kind: Any) -> Any:
    """Without `| None`, and without a `NewType`."""
    if get_origin(kind) in (Union, UnionType):
        (kind,) = (each for each in get_args(kind) if each is not NoneType)
    return getattr(kind, "__supertype__", kind)


def _codec(declared: Any, *, has_a_mark: bool = False, is_in_a_list: bool = False) -> Codec:
    kind = _plain(declared)
    if get_origin(kind) is Annotated:
        codec: Codec = get_args(kind)[1]
        return codec
    if get_origin(kind) is tuple:
        each = _codec(get_args(kind)[0], is_in_a_list=True)
        return Codec(
            f"(?:{each.pattern})(?:,(?:{each.pattern}))*",
            lambda text: tuple(map(each.read, text.split(","))),
            lambda values: ",".join(map(str, values)),
        )
    if kind is bool:
        return letters({True: ""} if has_a_mark else {True: "1", False: "0"})
    if issubclass(kind, Enum):
        return letters({member: member.value for member in kind})
    return digits(15) if kind is int else Codec("[^,]+" if is_in_a_list else ".*?", str)
