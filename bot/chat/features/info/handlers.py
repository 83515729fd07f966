"""Commands that only look: /me, /pairings, /rules and /events."""

import re

from bot.app.access import board_if_playing, current_round, seat_of
from bot.app.model.events import OPEN, OVER, Event, RoundSummary
from bot.app.model.live import LiveKind, Subject, page_of, page_size, pages_for
from bot.app.model.refusals import BadNumber, NoSuchRound, StaleButton
from bot.app.queries import boards, entrants, members, times
from bot.app.queries import events as event_queries
from bot.app.queries.finding import events_seen
from bot.chat import posting
from bot.chat.features.brackets import handlers
from bot.chat.features.info.views import events, me, schedule
from bot.chat.features.setup.views import rules
from bot.chat.request import Request
from bot.chat.typed import number_between
from core import vocabulary

_FIRST_STAGE = re.compile(r"^s(?:tage)? ?1\b ?", re.IGNORECASE)


async def show_me(request: Request, event: Event) -> None:
    work = request.work
    players = await entrants.own_or_refused(work, event)
    if not event.has_started:
        waits = players[0] in await entrants.waiting(work, event)
        await request.confirm(me.before_the_start(event, players[0], is_waiting=waits), alert=True)
        return
    snapshot, round_ = work.snapshot(event), await current_round(work, event)
    await seat_of(work, event, players[0])
    placed = [player for player in players if player.team_id or not event.rules.boards]
    seats = [(player, await boards.in_latest_match(work, round_, player)) for player in placed]
    if request.is_tap:
        await request.confirm(
            me.glance(snapshot, *seats[0]) if len(seats) == 1 else me.of_several(snapshot, seats), alert=True
        )
        return
    for player, board in seats:
        rating = await members.rating_after(work, event, player)
        open_games = await boards.open_games_of(work, event, player)
        await request.say(me.card(snapshot, player, board, open_games, rating))


async def pairings(request: Request, event: Event, round_number: int = 0, page: int | None = None) -> None:
    work, words = request.work, vocabulary.in_english(vocabulary.Subject.RESULT, request.words)
    named_stage = _FIRST_STAGE.match(words)
    if event.rules.stage > 1 and (named_stage or (request.words and event.rules.system.layout)):
        event = event.in_stage(1)
    current = await current_round(work, event)
    if request.words and event.rules.system.layout:
        await handlers.show(request, event)
        return
    last = current.planned_rounds if event.rules.system.schedule else current.number
    typed = _FIRST_STAGE.sub("", words).lower().removeprefix("round").removeprefix("r")
    if typed == "all" and event.rules.system.schedule:
        await show_schedule(request, event)
        return
    try:
        number = number_between(typed or str(round_number or current.number), 1, last)
    except BadNumber as error:
        raise NoSuchRound(request.words or error.text, last) from None
    if round_ := await boards.round_numbered(work, event, number):
        await _show_round(
            request, event, round_, await _own_page(request, event, round_) if page is None else page
        )
    else:
        snapshot = work.snapshot(event)
        await request.show(schedule.page(snapshot, schedule.page_with_round(snapshot, number)))


async def _own_page(request: Request, event: Event, round_: RoundSummary) -> int:
    board = await board_if_playing(request.work, event, round_)
    if board is None or (board.bracket_round and board.record.outcome):
        board = await boards.first_open(request.work, round_)
    return page_of(board.match_number, page_size(event.rules)) if board else 0


async def _show_round(request: Request, event: Event, round_: RoundSummary, page: int) -> None:
    """As a live copy, so that its results and buttons are as good as the round's own message."""
    work = request.work
    page = min(page, pages_for(await boards.count_matches(work, round_), page_size(event.rules)) - 1)
    subject = Subject(LiveKind.PAIRINGS, round_.id, page)
    live = request.live
    is_the_copy = live is not None and live.event_id == event.id and live.subject.kind is LiveKind.PAIRINGS
    message_id = live.message_id if live and is_the_copy else request.menu_id
    if message_id is None:
        await posting.post(work, event, subject, request.place)
    else:
        await posting.adopt(work, event, subject, request.place, message_id)


async def show_schedule(request: Request, event: Event, page: int = 0) -> None:
    if event.rules.system.schedule is None:
        raise StaleButton
    await request.show(schedule.page(request.work.snapshot(event), page))


async def show_rules(request: Request, event: Event) -> None:
    snapshot = request.work.snapshot(event) if event.has_started else None
    await request.show(rules.card(event, *await event_queries.size(request.work, event), snapshot))


async def list_events(request: Request, page: int = 0) -> None:
    work = request.work
    found = await events_seen(
        work,
        request.chat,
        OPEN + OVER,
        skip=page * events.EVENTS_PER_PAGE,
        limit=events.EVENTS_PER_PAGE + 1,
    )
    shown = [(event, await times.zone_of(work, event)) for event in found[: events.EVENTS_PER_PAGE]]
    await request.show(events.listing(shown, page, has_more=len(found) > len(shown)))


async def show_event(request: Request, event: Event) -> None:
    await request.show(
        events.overview(
            event,
            await event_queries.latest_round(request.work, event),
            await times.zone_of(request.work, event),
        )
    )
