"""What the bot says when it is slow, or is the one with the problem."""

from bot.app.model.screens import Screen
from bot.chat.features.manage.payloads import CancelJob
from bot.chat.ui.buttons import button, screen
from bot.wording.text import _, lines, monospaced, titled
from core.names import shorten

_LONGEST_ERROR = 500


def cannot_pin() -> Screen:
    return screen(_("I can't pin the table; make me an admin who may pin messages, or use /standings."))


def files_not_allowed() -> Screen:
    return screen(_("I may not send files here; let me, or ask for the file in our private chat."))


def muted(chat_title: str) -> Screen:
    return screen(
        _(
            "I may not write in {chat}, so its pairings are waiting. Nothing is lost:"
            " let me send messages there and I'll carry on.",
            chat=titled(chat_title),
        )
    )


def topic_closed(chat_title: str) -> Screen:
    return screen(
        _(
            "Your event's topic in {chat} is closed, so its pairings are waiting. Reopen it,"
            " or open Manage in another topic and tap “Post again here”.",
            chat=titled(chat_title),
        )
    )


def message_refused(event_name: str, cause: str) -> Screen:
    return screen(
        lines(
            _(
                "Telegram refuses a message of mine about {event}, so the chat is behind. Nothing is lost,"
                " and I'll keep trying; /pairings in our private chat shows the round. The error:",
                event=titled(event_name),
            ),
            monospaced([shorten(cause, _LONGEST_ERROR)]),
        )
    )


def closed_menu() -> Screen:
    """In place of one that is too old to be deleted."""
    return screen(_("Closed."))


def own_fault() -> Screen:
    return screen(
        _("Sorry, that failed on my side and changed nothing. It is in my log for whoever runs me.")
    )


def errors_for_the_owner(count: int, latest: str) -> Screen:
    heading = _("⚠️ New errors in my log: {count}. I tell you at most once an hour. The latest:", count=count)
    return screen(lines(heading, monospaced([shorten(latest, _LONGEST_ERROR)])))


def long_job(dialog_id: int) -> Screen:
    return screen(
        _("⏳ Working on it. This is a large job, and you can carry on meanwhile."),
        [button(_("Cancel"), CancelJob(dialog_id))],
    )
