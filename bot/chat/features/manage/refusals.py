"""Refusals about the organisers, undo, and heavy work that was not done."""

from markupsafe import Markup

from bot.app.model import job_refusals
from bot.app.model import refusals as no
from bot.chat.ui.refusals import sentences, words
from bot.wording.text import _, named
from core.limits import MAX_STORED_GAMES
from core.names import shorten

sentences(
    {
        job_refusals.JobCancelled: lambda: _("That was cancelled, and changed nothing."),
        no.LastOrganiser: lambda: _("An event needs an organiser; hand it over instead."),
        no.NothingToUndo: lambda: _("There is nothing to take back; to drop the whole event, use /manage."),
        no.RestsOnIt: lambda: _(
            "Later changes rest on that one, so it can't be taken back alone. /log shows them."
        ),
        no.CannotRedo: lambda: _("That can't be redone: it is back already, or too much has changed since."),
        no.ChangedMeanwhile: lambda: _(
            "Something else has happened since, so nothing was taken back; the menu now says what."
        ),
    }
)


@words.register
def _too_large(error: job_refusals.JobTooLarge) -> Markup:
    if error.minutes is None:
        return _("That needs more memory than one job may have, so I stopped. Nothing changed.")
    return _("That took more than {minutes} min, so I stopped. Nothing changed.", minutes=error.minutes)


@words.register
def _too_many_jobs(error: job_refusals.TooManyJobs) -> Markup:
    return _(
        "You or this chat already have as many large jobs waiting as I allow ({limit}). Send it again later.",
        limit=error.limit,
    )


@words.register
def _out_of_working_time(error: job_refusals.OutOfWorkingTime) -> Markup:
    return _(
        "You or this chat have used the hour's {minutes} min for large jobs. Send it again later.",
        minutes=error.minutes,
    )


@words.register
def _store_is_full(error: no.StoreIsFull) -> Markup:
    return _(
        "You or this chat have as many stored games and entries as I allow ({limit}), so I add no event.",
        limit=MAX_STORED_GAMES,
    )


@words.register
def _not_the_chief(error: no.NotTheChief) -> Markup:
    return _("Only {name}, who is in charge, or an admin can do that.", name=named(shorten(error.name, 24)))
