"""What stands around the parts of every public page."""

from collections.abc import Mapping
from typing import Any

from markupsafe import Markup

from bot.documents.pages.addresses import Wanted
from bot.documents.pages.templating import asset, policy, render


def style() -> Markup:
    return asset("base.css") + asset("page.css") + asset("hall.css")


def script() -> Markup:
    return asset("morph.js") + asset("page.js") + asset("hall.js")


def own_policy() -> str:
    return policy(style(), script())


def framed(
    template: str, title: str, parts: Mapping[str, Markup], wanted: Wanted, /, **values: object
) -> Markup:
    """The page gets its changes from `stream` or, if it `is_polled`, asks. `club` is the link back."""
    given: dict[str, Any] = {"stream": "", "is_polled": False, "club": "", "own_policy": "", **values}
    return render(template, title=title, parts=parts, wanted=wanted, style=style(), script=script(), **given)
