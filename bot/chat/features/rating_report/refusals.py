"""Refusals of /report and /details."""

from markupsafe import Markup

from bot.chat.features.rating_report.views.card import how_to_type
from bot.chat.features.rating_report.views.players import example
from bot.chat.ui.refusals import words
from bot.wording.text import _, echoed, echoed_with_dates, joined, named
from core.formats.typed_details import FideIdTwice, UnreadableDetail, WhoseDetails
from core.formats.typed_info import BadInfoField, InfoField, UnknownInfoField


@words.register
def _unknown_field(error: UnknownInfoField) -> Markup:
    return _(
        "{word} is not a part of the report; it has {known}.",
        word=echoed(error.word),
        known=Markup("<code>{}</code>").format(" ".join(f"{which}=" for which in InfoField)),
    )


@words.register
def _bad_field(error: BadInfoField) -> Markup:
    text = echoed_with_dates(error.text)
    return joined(_("I can't put {text} in the report.", text=text), how_to_type(error.which))


@words.register
def _unreadable_detail(error: UnreadableDetail) -> Markup:
    facts = {"line": error.line, "word": echoed(error.word), "example": example()}
    if not error.word:
        return _(
            "Line {line} has no details, so nothing was changed. They look like this: {example}", **facts
        )
    return _(
        "I can't place {word} in line {line}, so nothing was changed. A player has one of each: {example}",
        **facts,
    )


@words.register
def _whose_details(error: WhoseDetails) -> Markup:
    return _(
        "{name} in line {line} doesn't name just one player, so nothing was changed. Give the whole name, or"
        " the number that /details shows.",
        name=echoed(error.text),
        line=error.line,
    )


@words.register
def _fide_id_twice(error: FideIdTwice) -> Markup:
    return _(
        "{one} and {other} can't both have the FIDE id {id}, so nothing was changed.",
        one=named(error.one),
        other=named(error.other),
        id=named(str(error.fide_id)),
    )
