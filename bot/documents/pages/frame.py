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
    """`stream` is where the page gets its changes, and `club` the link back to the club's page."""
    given: dict[str, Any] = {"stream": "", "club": "", "own_policy": "", **values}
    return render(template, title=title, parts=parts, wanted=wanted, style=style(), script=script(), **given)
