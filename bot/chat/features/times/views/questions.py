"""Asking for a time or a time zone."""

from bot.chat.ui.prompts import Prompt
from bot.wording.text import _, echoed_with_dates, plain


def for_time(number: int) -> Prompt:
    return Prompt(
        _("When does round {round} start? Reply like 19:30, fri 7pm weekly or 12 Jan 18:00.", round=number),
        plain(_("fri 19:30")),
    )


def for_zone() -> Prompt:
    return Prompt(_("Reply with your city or country, or a zone such as Europe/Madrid."), plain(_("Madrid")))


def for_first_zone(typed_time: str) -> Prompt:
    return Prompt(
        _(
            "{time} where? Reply with your city or country; I ask only once.",
            time=echoed_with_dates(typed_time),
        ),
        plain(_("Madrid")),
    )
