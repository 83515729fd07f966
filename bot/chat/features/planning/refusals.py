"""Refusals of /plan."""

from markupsafe import Markup

from bot.app.model.refusals import UnreadablePlan
from bot.chat.ui.refusals import words
from bot.wording.formats import format_name
from bot.wording.text import _, echoed, n_
from core import plan_request


@words.register
def _unreadable(error: UnreadablePlan) -> Markup:
    return _(
        "{words} is not a time control, format or option that I can read; try <code>/plan 12 5+3</code> or"
        " <code>/plan 32 5 rounds top 8</code>.",
        words=echoed(error.words),
    )


@words.register
def _field_too_large(error: plan_request.FieldTooLarge) -> Markup:
    return _(
        "The format {format} takes {limit} players at most; plan for fewer, or choose another.",
        format=format_name(error.format),
        limit=error.limit,
    )


@words.register
def _cut_too_large(error: plan_request.CutLargerThanField) -> Markup:
    return _(
        "A top {cut} is more than the field of {players}; choose a smaller cut.",
        cut=error.cut,
        players=error.players,
    )


@words.register
def _too_many_rounds(error: plan_request.MoreRoundsThanOpponents) -> Markup:
    return n_(
        "In a field of {players} everyone has met after {n} round; choose no more, or a double round robin.",
        "In a field of {players} everyone has met after {n} rounds; choose no more, or a double round robin.",
        error.most,
        players=error.players,
    )


@words.register
def _too_many_groups(error: plan_request.GroupsWithoutAGame) -> Markup:
    return n_(
        "A group needs two players, so a field of {players} makes just {n} group; choose fewer.",
        "A group needs two players, so a field of {players} makes {n} groups at most; choose fewer.",
        error.most,
        players=error.players,
    )


@words.register
def _no_fixed_length(error: plan_request.NoFixedLength) -> Markup:
    return _(
        "The format {format} has no fixed length to plan: it is one game an evening,"
        " for as long as you like.",
        format=format_name(error.format),
    )
