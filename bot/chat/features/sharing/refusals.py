"""What needs the web, where that is off."""

from bot.app.model import refusals as no
from bot.chat.ui.refusals import sentences
from bot.wording.text import _

sentences(
    {
        no.WebIsOff: lambda: _(
            "I serve no web pages here. Whoever runs me can set WEB_PORT;"
            " <code>/export html</code> works anyway."
        ),
        no.NoDesk: lambda: _(
            "The desk needs an HTTPS address, which whoever runs me can set as WEB_URL. /manage works anyway."
        ),
    }
)
