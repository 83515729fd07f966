"""Refusals about languages."""

from markupsafe import Markup

from bot.app.model.refusals import MayNotSetLanguage, UnknownLanguage
from bot.chat.ui.refusals import sentences, words
from bot.locales import LANGUAGES
from bot.wording.text import _, echoed

sentences(
    {
        MayNotSetLanguage: lambda: _(
            "Only an admin or an organiser can set the group's language. Choose your own in our private chat."
        ),
    }
)


@words.register
def _unknown(error: UnknownLanguage) -> Markup:
    known = ", ".join(LANGUAGES.values())
    return _("I don't speak {typed}; choose one of {languages}.", typed=echoed(error.typed), languages=known)
