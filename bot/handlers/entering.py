"""/join, /leave and /add."""

from bot.handlers.request import Request
from bot.handlers.typed import rating_or_none
from bot.model.dialogs import Question
from bot.model.events import Event, Player, State
from bot.services import entries
from bot.services.access import own_account, own_entry, require_state
from bot.services.entries import Joined
from bot.services.finding import player_named
from bot.services.pickers import offer_outcomes
from bot.views import prompts, signup
from core.formats.roster import read_roster


async def join(request: Request, event: Event) -> None:
    rating = rating_or_none(request.words) if request.words else None
    player, how = await entries.join(request.work, event, rating)
    if how is Joined.NOW and (guest := await _guest_namesake(request, event, player)):
        await request.confirm(signup.joined_beside_a_guest(event, player, guest.name), alert=True)
        return
    words = {
        Joined.NOW: signup.joined_now(event, player),
        Joined.ALREADY: signup.joined_already(player),
        Joined.AGAIN: signup.came_back(player),
    }
    await request.confirm(words[how])


async def _guest_namesake(request: Request, event: Event, player: Player) -> Player | None:
    name = own_account(request.work).name
    if player.name == name:
        return None
    guests = (other for other in await request.work.tx.entrants.of(event.id) if other.account_id is None)
    return next((guest for guest in guests if guest.name.casefold() == name.casefold()), None)


async def leave(request: Request, event: Event) -> None:
    if request.press:
        # A tap meant for the sign-up list must not withdraw somebody from a round just paired.
        require_state(event, State.SIGNUP)
    work = request.work
    player = await player_named(work, event, request.words) if request.words else await own_entry(work, event)
    await take_out(request, event, player)


async def take_out(request: Request, event: Event, player: Player) -> None:
    open_board = await entries.leave(request.work, event, player)
    if open_board:
        await request.confirm(signup.left_a_game_open(event, player, open_board))
        await offer_outcomes(request.work, event, open_board, request.place, None)
    else:
        await request.confirm(signup.left(event, player))


async def add(request: Request, event: Event) -> None:
    await add_list(request, event, request.words)


async def add_list(request: Request, event: Event, text: str) -> None:
    roster = read_roster(text)
    returned, newcomers = await entries.bring_back_guests(request.work, event, roster.entries)
    for player in returned:
        await request.confirm(signup.came_back(player))
    if returned and not (newcomers or roster.rejected):
        return
    guests = await entries.add_guests(request.work, event, newcomers)
    if guests or roster.rejected:
        await request.confirm(signup.guests_added(event, guests, roster.rejected))
    else:
        await request.ask(event, Question.GUESTS, "", prompts.for_guests())
