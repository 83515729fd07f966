"""One wording for each kind of refusal."""

from collections.abc import Callable, Mapping
from functools import partial, singledispatch

from markupsafe import Markup

from bot.app.model.screens import Screen
from core.refusals import Refusal


@singledispatch
def words(error: Refusal) -> Screen | Markup:
    raise TypeError(f"{type(error).__name__} has no wording") from error


def sentences(table: Mapping[type[Refusal], Callable[[], Markup]]) -> None:
    """For those that are worded the same every time, in the language of the moment."""
    for kind, sentence in table.items():
        words.register(kind, partial(_constant, sentence))


def _constant(sentence: Callable[[], Markup], _error: Refusal) -> Markup:
    return sentence()
