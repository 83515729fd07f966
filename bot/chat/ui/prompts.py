"""Questions whose answer has to be typed."""

from dataclasses import dataclass

from markupsafe import Markup

from bot.app.model.chats import Account
from bot.wording.text import _, in_group, joined, lines, mention, plain


@dataclass(frozen=True, slots=True)
class Prompt:
    html: Markup
    placeholder: str


def again(refusal_html: str) -> Prompt:
    return Prompt(
        lines(Markup(refusal_html), _("Reply to this message to try again.")), plain(_("Type it here"))
    )


def addressed(prompt: Prompt, account: Account | None) -> Markup:
    """The mention is what opens the reply box for this person alone."""
    return joined(mention(account.id, account.name) if account and in_group() else None, prompt.html, by=": ")
