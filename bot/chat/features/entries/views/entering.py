"""What people are told on entering and leaving."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.app.model.chats import Account
from bot.app.model.events import Board, Event, Participant, Role, RoundSummary
from bot.app.model.screens import Screen
from bot.chat.features.teams.views import rosters
from bot.chat.presenters import presenter_of
from bot.chat.ui.buttons import screen
from bot.wording.log import author
from bot.wording.rosters import problem_text
from bot.wording.text import _, and_more, echoed, joined, lines, listed, n_, named, plain, titled
from core.formats.roster.entries import Entry, Rejected

_MOST_NAMED = 20
_MOST_ECHOED = 10


def joined_now(event: Event, player: Participant) -> Markup:
    if player.role is Role.SQUAD:
        return rosters.waits_for_a_team(player)
    if event.has_started:
        return presenter_of(event).entered_late(named(player.name))
    return joined(_("{name} is in.", name=_with_rating(player)), _check_in_hint(event, player))


def rerated(event: Event, player: Participant) -> Markup:
    told = _("The rating of {name} is now {rating}.", name=named(player.name), rating=player.rating)
    return joined(told, _check_in_hint(event, player))


def joined_already(event: Event, player: Participant, typed_rating: int | None) -> Markup:
    return joined(
        _("{name} is already in.", name=_with_rating(player)),
        _("After the start, only an organiser changes a rating.")
        if typed_rating not in (None, player.rating)
        else None,
        _check_in_hint(event, player),
    )


def on_the_list_already(players: Sequence[Participant]) -> Markup | None:
    names = listed([_with_rating(player) for player in players], _MOST_NAMED)
    return _("On the list already: {names}.", names=names) if players else None


def rating_stays() -> Markup:
    return _("I changed no rating; an organiser does that under /manage → Players.")


def _check_in_hint(event: Event, player: Participant) -> Markup | None:
    is_due = event.rules.checkin and not (player.present or event.has_started)
    return _("Tap “I'm here” once you are.") if is_due else None


def came_back(event: Event, player: Participant, round_: RoundSummary | None) -> Markup:
    return presenter_of(event).came_back(named(player.name), round_)


def _with_rating(player: Participant) -> Markup:
    return joined(named(player.name), f"· {player.rating}" if player.rating else None)


def left(event: Event, player: Participant) -> Markup:
    name = named(player.name)
    if event.has_started and player.role is not Role.SQUAD:
        return presenter_of(event).withdrew(name)
    if event.has_started and player.team_id:
        return _("{name} is out of the team's next line-ups.", name=name)
    return _("{name} is off the list.", name=name)


def left_a_game_open(event: Event, player: Participant, board: Board) -> Markup:
    return joined(
        left(event, player),
        _("Its open boards need their results, or /forfeit.")
        if player.is_team
        else _("A postponed game is still open, and needs its result or a forfeit.")
        if board.postponed
        else _("Board {board} is still open, and needs its result or a forfeit.", board=board.number),
    )


def left_a_game_open_in(event: Event, player: Participant, board: Board) -> Screen:
    """For whoever is waiting for them."""
    facts = _facts(event, player)
    if player.is_team:
        return screen(
            _(
                "{name} has left {event}. Its open boards need their results, or an organiser's /forfeit.",
                **facts,
            )
        )
    text = _(
        "{name} has left {event}. Board {board} needs its result, or an organiser's word on a forfeit.",
        board=board.number,
        **facts,
    )
    return screen(text)


def back_for_a_game(event: Event, player: Participant) -> Screen:
    return screen(
        _("{name} is back in {event}, so what was still open can be played.", **_facts(event, player))
    )


def brought_back_by(event: Event, player: Participant, by: Account | None) -> Screen:
    return screen(_("{who} has brought {name} back into {event}.", who=author(by), **_facts(event, player)))


def withdrawn_by(event: Event, player: Participant, by: Account | None) -> Screen:
    return screen(_("{who} has withdrawn {name} from {event}.", who=author(by), **_facts(event, player)))


def _facts(event: Event, player: Participant) -> dict[str, Markup]:
    return {"name": named(player.name), "event": titled(event.name)}


def guests_added(event: Event, guests: Sequence[Participant], rejected: Sequence[Rejected]) -> Markup:
    names = listed([_with_rating(guest) for guest in guests[:_MOST_NAMED]], _MOST_NAMED, count=len(guests))
    added = n_("Added {n} guest: {names}.", "Added {n} guests: {names}.", len(guests), names=names)
    if any(guest.account_id for guest in guests):
        added = n_("Added {n} player: {names}.", "Added {n} players: {names}.", len(guests), names=names)
    is_late = guests and event.has_started and not event.rules.boards
    return lines(
        added if guests else None,
        presenter_of(event).added_late() if is_late else None,
        not_added(rejected) or None,
    )


def two_people(pair: tuple[Entry, Entry] | None) -> Markup | None:
    """For those who were parted at a comma, which may have been meant as "Surname, Name"."""
    if pair is None:
        return None
    first, second = pair
    example = f'"{first.name}, {second.name}" {second.rating or ""}'.strip()
    return _(
        "{first} and {second} are two people. For one person with a comma in the name, use quotes: {example}",
        first=echoed(first.name),
        second=echoed(second.name),
        example=Markup("<code>{}</code>").format(example),
    )


def not_added(rejected: Sequence[Rejected]) -> Markup:
    problems = [_rejection(line) for line in rejected[:_MOST_ECHOED]]
    return lines(
        _("These lines were not added:") if rejected else None,
        *problems,
        and_more(len(rejected) - _MOST_ECHOED),
    )


def _rejection(rejected: Rejected) -> Markup:
    why = problem_text(rejected.problem)
    return _("Line {line}, {text}: {why}", line=rejected.line, text=echoed(rejected.text), why=why)


def unnamed(account_id: int) -> str:
    """For somebody whose Telegram name has nothing visible in it."""
    return plain(_("Player {number}", number=account_id % 1000))
