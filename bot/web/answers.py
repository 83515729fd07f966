"""What every response has in common."""

import gzip
from collections.abc import Mapping
from functools import cache

from aiohttp import web

from bot.documents.pages import frame
from bot.documents.pages.addresses import Wanted
from bot.locales import LANGUAGES, language_for, speaking
from bot.wording.text import _, plain

HEADERS = {
    "X-Robots-Tag": "noindex",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_NUMBERS, _MOST_DIGITS, _LONGEST_LIST = ("round", "stage", "page", "id"), 9, 40


def wanted_by(request: web.Request, view: str) -> Wanted:
    """Whatever makes no sense in the query is left out."""
    query = request.query
    numbers = [
        int(text) if text.isascii() and text.isdigit() and len(text) <= _MOST_DIGITS else 0
        for text in (query.get(name, "") for name in _NUMBERS)
    ]
    language = query.get("lang", "")
    round_, stage, page, id_ = numbers
    return Wanted(
        view,
        round_,
        stage,
        page,
        id_,
        query.get("list", "")[:_LONGEST_LIST],
        language * (language in LANGUAGES),
    )


def packed(text: str | bytes) -> bytes:
    return gzip.compress(text.encode() if isinstance(text, str) else text, 6, mtime=0)


def takes_gzip(request: web.Request) -> bool:
    return "gzip" in request.headers.get("Accept-Encoding", "")


def answer(
    request: web.Request,
    body: bytes,
    content_type: str = "text/html",
    headers: Mapping[str, str] | None = None,
    status: int = 200,
) -> web.Response:
    """`body` is `packed`."""
    encoding = {"Content-Encoding": "gzip"} if takes_gzip(request) else {}
    return web.Response(
        body=body if encoding else gzip.decompress(body),
        status=status,
        content_type=content_type,
        charset="utf-8",
        headers={**encoding, **(headers or {})},
    )


def public_policy() -> str:
    return f"{frame.own_policy()}; frame-ancestors 'none'"


def language_of(request: web.Request) -> str:
    return language_for(request.headers.get("Accept-Language", "")[:2])


def not_found(request: web.Request) -> web.Response:
    """The same for a link that never was and for one that is revoked."""
    return answer(request, _missing(language_of(request)), status=404)


@cache
def _missing(language: str) -> bytes:
    with speaking(language):
        title = plain(_("This page is not shared, or no longer."))
        return packed(frame.framed("missing.html", title, {}, Wanted()))
