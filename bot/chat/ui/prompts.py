"""Questions whose answer has to be typed."""

from dataclasses import dataclass

from markupsafe import Markup

from bot.app.model.chats import Account
from bot.app.model.dialogs import Question
from bot.app.model.events import Board, Event, Participant
from bot.wording.options import accepted
from bot.wording.text import _, in_group, joined, lines, mention, named, plain


@dataclass(frozen=True, slots=True)
class Prompt:
    html: Markup
    placeholder: str


def for_guests() -> Prompt:
    return Prompt(
        _("Reply with the guests' names, comma separated or one a line. A rating may follow each."),
        plain(_("Ana 1950, Ben, Cleo")),
    )


def or_a_file(prompt: Prompt) -> Prompt:
    return Prompt(lines(prompt.html, _("A spreadsheet or a text file will do too.")), prompt.placeholder)


def for_teams() -> Prompt:
    return Prompt(
        _("Reply with a team on each line: its name, a colon, and its players in board order."),
        plain(_("Rooks: Ana 1950, Ben, Cleo, Dev")),
    )


def for_team_name() -> Prompt:
    return Prompt(_("Reply with the name of your new team. You will be its captain."), plain(_("Rooks")))


def for_option(option: str) -> Prompt:
    return Prompt(_("Reply with {what}.", what=accepted(option)), plain(_("Type it here")))


def for_category() -> Prompt:
    return Prompt(
        _("Reply with the category's name. Its players may follow, after a colon."), plain(_("U12: Ana, Ben"))
    )


def for_date() -> Prompt:
    return Prompt(_("Reply with the new date, and a time if you have one."), plain(_("fri 19:00")))


def for_score(event: Event, board: Board) -> Prompt:
    contest = event.match_rules_on(board)
    example = "3:1" if contest.in_goals else f"{contest.wins_needed}-0"
    facts = {"first": named(board.first.name), "second": named(board.second.name), "example": example}
    return Prompt(
        _("Reply with the score of {first} – {second}, in that order, such as {example}.", **facts), example
    )


def about_player(question: Question, player: Participant) -> Prompt:
    name = named(player.name)
    text = {
        Question.NAME: _("Reply with a new name for {name}.", name=name),
        Question.RATING: _("Reply with the rating of {name}, or 0 for none.", name=name),
        Question.BOARD: _(
            "Reply with the board that {name} is to have from the next round, or 0 for any.", name=name
        ),
        Question.POSITION: _("Reply with the place on the list for {name}.", name=name),
    }[question]
    return Prompt(text, plain(_("Type it here")))


def again(refusal_html: str) -> Prompt:
    return Prompt(
        lines(Markup(refusal_html), _("Reply to this message to try again.")), plain(_("Type it here"))
    )


def addressed(prompt: Prompt, account: Account | None) -> Markup:
    """The mention is what opens the reply box for this person alone."""
    return joined(mention(account.id, account.name) if account and in_group() else None, prompt.html, by=": ")
