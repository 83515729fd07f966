"""/deputy and /handover, and taking charge of an event whose organiser has left."""

from bot.app.access import entrant_pressed
from bot.app.model.chats import Account
from bot.app.model.events import Event, Participant
from bot.app.model.refusals import NobodyNamed, StaleButton
from bot.app.queries import events
from bot.app.queries.finding import player_named
from bot.app.services import organisers
from bot.chat.features.manage.views import organisers as views
from bot.chat.request import Request


async def show(request: Request, event: Event, page: int = 0) -> None:
    work = request.work
    named, members = await events.organisers(work, event), await events.possible_deputies(work, event)
    await request.show(views.menu(event, named, members, page))


async def name_deputy(request: Request, event: Event) -> None:
    if deputy := await _named(request, event):
        await organisers.add_deputy(request.work, event, deputy)
        await request.confirm(views.deputy_added(event, deputy.name))
    else:
        await show(request, event)


async def add_deputy(request: Request, event: Event, entrant_id: int) -> None:
    await organisers.add_deputy(
        request.work, event, _account(await entrant_pressed(request.work, event, entrant_id))
    )
    await show(request, event)


async def remove_deputy(request: Request, event: Event, account_id: int) -> None:
    deputy = await organisers.remove_deputy(
        request.work, event, (await _pressed(request, event, account_id)).id
    )
    if deputy.id == request.work.actor.id:
        await request.conclude(views.deputy_removed(event, deputy.name))
    else:
        await show(request, event)


async def hand_over(request: Request, event: Event, confirmed: bool, account_id: int) -> None:
    successor = await _pressed(request, event, account_id)
    if confirmed:
        await _hand_over(request, event, successor)
    else:
        await request.show(views.confirm_hand_over(event, successor))


async def name_successor(request: Request, event: Event) -> None:
    successor = await _named(request, event)
    await (_hand_over(request, event, successor) if successor else show(request, event))


async def _hand_over(request: Request, event: Event, successor: Account) -> None:
    await organisers.hand_over(request.work, event, successor)
    await _confirm_the_chief(request, event, successor)


async def succeed(request: Request, event: Event) -> None:
    await _confirm_the_chief(request, event, await organisers.succeed(request.work, event))


async def _confirm_the_chief(request: Request, event: Event, chief: Account) -> None:
    if request.place != event.place:
        await request.confirm(views.in_charge(event, chief.name))
    await request.close_menu()


async def _named(request: Request, event: Event) -> Account | None:
    """A player by name, or the author of the message that the command replies to."""
    work = request.work
    named = await events.organisers(work, event)
    if request.words:
        deputies = (each for each in named if each.name.casefold() == request.words.casefold())
        return next(deputies, None) or _account(await player_named(work, event, request.words))
    return request.replied_author and await organisers.introduce(work, event, request.replied_author)


async def _pressed(request: Request, event: Event, account_id: int) -> Account:
    named = await events.organisers(request.work, event)
    account = next((organiser for organiser in named if organiser.id == account_id), None)
    if account is None:
        raise StaleButton
    return account


def _account(player: Participant) -> Account:
    if player.account_id is None:
        raise NobodyNamed
    return Account(player.account_id, player.name)
