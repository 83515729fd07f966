"""/bye and /apart."""

import re
from dataclasses import replace

from bot.app.access import (
    entrant_pressed,
    organises,
    own_account,
    own_seats,
)
from bot.app.model.events import Event, Participant, Role, State
from bot.app.model.refusals import BadByeRequest, ByesAreForTeams, HasWithdrawn, StaleButton
from bot.app.queries import constraints as constraint_queries
from bot.app.queries import events
from bot.app.queries.finding import player_named, seat_named
from bot.app.services import constraints
from bot.chat.features.pairing.handlers import absences
from bot.chat.features.pairing.views import constraints as views
from bot.chat.request import Request
from core.byes import check_format
from core.formats.constraints import read_apart, read_bye
from core.model import EntrantId

_BOOKING = re.compile(r"([0-9]{1,3}),([hzfn]),([0-9]{1,3})")
_KINDS = {code: kind for kind, code in views.BYE_CODES.items()}


async def bye(request: Request, event: Event) -> None:
    """`/bye`, `/bye 3`, `/bye Ana 2, 3 zero` or `/bye 3 cancel`."""
    work, asked = request.work, read_bye(request.words)
    check_format(event.rules)
    if request.number or asked.name:
        player = await (
            entrant_pressed(work, event, request.number)
            if request.number
            else player_named(work, event, asked.name)
        )
    else:
        own = await own_seats(work, event)
        is_obvious = len(own) == 1 or (own and own[0].account_id and asked.rounds)
        if not is_obvious:
            await whose_byes(request, event)
            return
        player = own[0]
        if player.is_team and asked.rounds and asked.kind:  # They may mean only themselves.
            raise ByesAreForTeams(own_account(work).name)
    if player.role is Role.SQUAD:
        raise ByesAreForTeams(player.name)
    if asked.kind is None and not asked.rounds:
        ahead = await constraint_queries.rounds_ahead(work, event)
        asked = replace(
            asked,
            rounds=tuple(n for n in await constraint_queries.byes_of(work, event, player) if n in ahead),
        )
    round_ = await events.latest_round(work, event) if event.state is State.RUNNING else None
    if round_ and asked.kind and round_.number in asked.rounds:
        await absences.cannot_come(request, event, player, asked.kind)
        asked = replace(asked, rounds=tuple(number for number in asked.rounds if number != round_.number))
        if not asked.rounds:
            return
    if asked.rounds:
        await constraints.book(work, event, player, asked.rounds, asked.kind)
        await request.confirm(views.booked(event, player, asked.rounds, asked.kind))
    elif asked.says_which_kind:
        raise BadByeRequest(request.words)
    else:
        await _show_byes(request, event, player, request.small_word)


async def whose_byes(request: Request, event: Event) -> None:
    work = request.work
    booked, players = (
        await constraint_queries.byes_ahead(work, event),
        await constraint_queries.who_may_get_a_bye(work, event),
    )
    await request.show(views.whose_byes(event, players, booked, request.number))


async def book(request: Request, event: Event) -> None:
    found = _BOOKING.fullmatch(request.word)
    if found is None:
        raise StaleButton
    player, numbers, kind = (
        await entrant_pressed(request.work, event, request.number),
        [int(found[1])],
        _KINDS[found[2]],
    )
    await constraints.book(request.work, event, player, numbers, kind)
    await request.confirm(views.booked(event, player, numbers, kind))
    await _show_byes(request, event, player, int(found[3]))


async def apart(request: Request, event: Event) -> None:
    """`/apart Ana, Eva` or `/apart Ana, Eva, Finn rounds 1-3`."""
    work = request.work
    rules = await constraint_queries.kept_apart(work, event)
    if request.words:
        names, rounds = read_apart(request.words)
        players = [await seat_named(work, event, name) for name in names]
        await request.confirm(
            views.kept_apart(event, players, await constraints.keep_apart(work, event, players, rounds))
        )
        return
    await request.show(views.apart(event, rules, await constraint_queries.who_may_be_kept_apart(work, event)))


async def pick_apart(request: Request, event: Event) -> None:
    work = request.work
    players, ahead = (
        await constraint_queries.who_may_be_kept_apart(work, event),
        await constraint_queries.rounds_ahead(work, event),
    )
    await request.show(views.pick_apart(event, players, _chosen(request), ahead, request.number))


async def keep_apart(request: Request, event: Event) -> None:
    players = [await entrant_pressed(request.work, event, entrant) for entrant in _chosen(request)]
    await constraints.keep_apart(
        request.work, event, players, range(1, request.number + 1) if request.number else None
    )
    await apart(request, event)


async def let_meet(request: Request, event: Event) -> None:
    await constraints.let_meet(request.work, event, request.number)
    await apart(request, event)


async def _show_byes(request: Request, event: Event, player: Participant, index: int) -> None:
    work = request.work
    booked = await constraint_queries.byes_of(work, event, player)
    if player.withdrawn:
        raise HasWithdrawn(player.name)
    ahead = await constraint_queries.rounds_ahead(work, event)
    is_organiser = await organises(work, event, before_refusing=False)
    await request.show(views.byes_of(event, player, booked, ahead, index, is_organiser=is_organiser))


def _chosen(request: Request) -> list[EntrantId]:
    return [
        EntrantId(int(id_)) for id_ in re.findall("[0-9]{1,15}", request.word)[: views.MOST_APART_BY_BUTTONS]
    ]
