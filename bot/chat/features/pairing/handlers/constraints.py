"""/bye and /apart."""

from collections.abc import Sequence
from dataclasses import replace

from bot.app.access import entrant_pressed, organises, own_account, own_seats
from bot.app.model.events import Event, Participant, Role, State
from bot.app.model.refusals import BadByeRequest, ByesAreForTeams, HasWithdrawn
from bot.app.queries import constraints as constraint_queries
from bot.app.queries import events
from bot.app.queries import times as time_queries
from bot.app.queries.finding import players_named, seat_named
from bot.app.services import constraints
from bot.chat.features.pairing.handlers import absences
from bot.chat.features.pairing.views import constraints as views
from bot.chat.request import Request
from core.byes import check_format
from core.formats.constraints import ByeRequest, read_apart, read_bye
from core.kinds import RoundKind
from core.model import EntrantId


async def bye(request: Request, event: Event, entrant_id: int = 0, page: int = 0) -> None:
    """`/bye`, `/bye 3`, `/bye 23 oct`, `/bye Ana, Ben 2, 3 zero` or `/bye 3 cancel`."""
    work = request.work
    check_format(event.rules)
    asked = read_bye(await constraint_queries.with_rounds_for_dates(work, event, request.words))
    if entrant_id:
        players = [await entrant_pressed(work, event, entrant_id)]
    elif asked.name:
        players = await players_named(work, event, asked.name)
    else:
        own = await own_seats(work, event)
        if not (len(own) == 1 or (own and own[0].account_id and asked.rounds)):
            await whose_byes(request, event)
            return
        if own[0].is_team and asked.rounds and asked.kind:  # They may mean only themselves.
            raise ByesAreForTeams(own_account(work).name)
        players = own[:1]
    if players[1:] and asked.kind and not asked.rounds:
        raise BadByeRequest(request.words)
    for player in players:
        await _bye_for(request, event, player, asked, page)


async def _bye_for(request: Request, event: Event, player: Participant, asked: ByeRequest, page: int) -> None:
    work = request.work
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
        await _book(request, event, player, asked.rounds, asked.kind)
    elif asked.says_which_kind:
        raise BadByeRequest(request.words)
    else:
        await _show_byes(request, event, player, page)


async def whose_byes(request: Request, event: Event, page: int = 0) -> None:
    booked = await constraint_queries.byes_ahead(request.work, event)
    players = await constraint_queries.who_may_get_a_bye(request.work, event)
    await request.show(views.whose_byes(event, players, booked, page))


async def book(
    request: Request, event: Event, entrant_id: int, round_number: int, kind: RoundKind | None, page: int = 0
) -> None:
    player = await entrant_pressed(request.work, event, entrant_id)
    await _book(request, event, player, [round_number], kind)
    await _show_byes(request, event, player, page)


async def _book(
    request: Request, event: Event, player: Participant, rounds: Sequence[int], kind: RoundKind | None
) -> None:
    await constraints.book(request.work, event, player, rounds, kind)
    times = (await time_queries.schedule_of(request.work, event)).times
    await request.confirm(views.booked(times, player, rounds, kind))


async def apart(request: Request, event: Event) -> None:
    """`/apart Ana, Eva` or `/apart Ana, Eva, Finn rounds 1-3`."""
    work = request.work
    rules = await constraint_queries.kept_apart(work, event)
    if request.words:
        names, rounds = read_apart(request.words)
        players = await constraint_queries.club_called(work, event, " ".join(names), is_alone=len(names) == 1)
        players = players or [await seat_named(work, event, name) for name in names]
        await request.confirm(
            views.kept_apart(event, players, await constraints.keep_apart(work, event, players, rounds))
        )
        return
    await request.show(views.apart(event, rules, await constraint_queries.who_may_be_kept_apart(work, event)))


async def pick_apart(
    request: Request, event: Event, page: int = 0, chosen: tuple[EntrantId, ...] = ()
) -> None:
    players = await constraint_queries.who_may_be_kept_apart(request.work, event)
    ahead = await constraint_queries.rounds_ahead(request.work, event)
    await request.show(views.pick_apart(event, players, chosen[: views.MOST_APART_BY_BUTTONS], ahead, page))


async def keep_apart(
    request: Request, event: Event, last_round: int, chosen: tuple[EntrantId, ...] = ()
) -> None:
    players = [
        await entrant_pressed(request.work, event, entrant)
        for entrant in chosen[: views.MOST_APART_BY_BUTTONS]
    ]
    await constraints.keep_apart(
        request.work, event, players, range(1, last_round + 1) if last_round else None
    )
    await apart(request, event)


async def let_meet(request: Request, event: Event, rule_id: int) -> None:
    await constraints.let_meet(request.work, event, rule_id)
    await apart(request, event)


async def _show_byes(request: Request, event: Event, player: Participant, index: int) -> None:
    work = request.work
    booked = await constraint_queries.byes_of(work, event, player)
    if player.withdrawn:
        raise HasWithdrawn(player.name)
    _rules, ahead = (await constraint_queries.bye_terms(work, event, [player.id]))[player.id]
    is_organiser = await organises(work, event, before_refusing=False)
    times = (await time_queries.schedule_of(work, event)).times
    await request.show(views.byes_of(times, player, booked, ahead, index, is_organiser=is_organiser))
