"""One wording for each kind of refusal."""

from functools import singledispatch

from markupsafe import Markup

from bot.app.model.screens import Screen
from core.refusals import Refusal


@singledispatch
def words(error: Refusal) -> Screen | Markup:
    raise TypeError(f"{type(error).__name__} has no wording") from error
