"""One rule as a button."""

from collections.abc import Mapping
from dataclasses import dataclass

from markupsafe import Markup, escape

from bot.wording.text import _


@dataclass(frozen=True, slots=True)
class Option:
    title: Markup
    now: str
    choices: Mapping[str, str]
    """Labels by typed value. Empty for a list, which has a menu of its own."""


def yes_or_no(title: Markup, now: bool) -> Option:
    return Option(title, _("yes") if now else _("no"), {"yes": _("yes"), "no": _("no")})


def as_typed(*values: str) -> dict[str, str]:
    return {value: escape(value) for value in values}
