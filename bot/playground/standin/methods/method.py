"""Turns a function into an API method: its keyword arguments declare the parameters and their types."""

import inspect
import json
import re
from collections.abc import Callable
from types import NoneType, UnionType
from typing import Any, get_args, get_origin

from ..errors import BadRequest, Json, Unimplemented
from ..world import World

_BOOLEANS = {"true": True, "1": True, "false": False, "0": False}


class Method:
    def __init__(self, function: Callable[..., Any], *, paced: bool) -> None:
        self.name = re.sub("_(.)", lambda match: match[1].upper(), function.__name__)
        self.paced = paced
        self._function = function
        _world, *parameters = inspect.signature(function).parameters.values()
        self._types = {p.name: _accepted_types(p.annotation) for p in parameters}
        self._required = [p.name for p in parameters if p.default is p.empty]

    def decode(self, fields: Json) -> Json:
        """Forms carry only strings, so the declared type decides: the text "123" stays a string."""
        return {name: self._decode(name, value) for name, value in fields.items() if value is not None}

    async def run(self, world: World, params: Json) -> Any:
        for name in self._required:
            if name not in params:
                raise BadRequest(f"{name} is empty")
        result = self._function(world, **params)
        return await result if inspect.isawaitable(result) else result

    def _decode(self, name: str, value: Any) -> Any:
        types = self._types.get(name)
        if types is None:
            raise Unimplemented(f"the parameter {name} of {self.name}")
        if isinstance(value, str) and str not in types:
            value = _from_string(value, types)
        if type(value) not in types:
            raise BadRequest("chat not found" if name == "chat_id" else f"can't parse {name}: wrong type")
        return value


def _accepted_types(annotation: Any) -> set[type]:
    options = get_args(annotation) if isinstance(annotation, UnionType) else (annotation,)
    return {get_origin(option) or option for option in options} - {NoneType}


def _from_string(text: str, types: set[type]) -> Any:
    if bool in types:
        return _BOOLEANS.get(text.lower(), text)
    try:
        return json.loads(text)
    except ValueError:
        return text
