"""Jinja, with our wording. A page carries its own style and script, and so needs no other file."""

import base64
import hashlib
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING

from markupsafe import Markup

from bot.locales import LANGUAGES, spoken
from bot.wording.text import _, n_, p_

if TYPE_CHECKING:
    import jinja2

_OWN = "bot.documents.pages"


def render(template: str, /, *, package: str = _OWN, **values: object) -> Markup:
    """The template is in that package's folder `templates`, or in ours."""
    return Markup(_environment(package).get_template(template).render(values))


@cache
def asset(name: str, package: str = _OWN) -> Markup:
    return Markup((files(package) / "templates" / name).read_text(encoding="utf-8"))


@cache
def policy(style: str, script: str) -> str:
    """A content security policy under which only these two run, and nothing comes from elsewhere."""
    return (
        f"default-src 'none'; style-src {_digest(style)}; script-src {_digest(script)}; img-src data:;"
        " connect-src 'self'; form-action 'self'; base-uri 'none'"
    )


def _digest(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"


@cache
def _environment(package: str) -> "jinja2.Environment":
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.ChoiceLoader([jinja2.PackageLoader(package), jinja2.PackageLoader(_OWN)]),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals.update(_=_, n_=n_, p_=p_, spoken=spoken, languages=LANGUAGES)
    return environment
