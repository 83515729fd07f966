"""/playoff: extra games, or lots, for those whom the tie-breaks leave level."""

import re

from bot.app.model.events import Event
from bot.app.model.refusals import BadPlayoffGame, StaleButton
from bot.app.model.screens import Screen
from bot.app.model.snapshots import Snapshot
from bot.app.queries.finding import seat_named
from bot.app.services import playoffs
from bot.chat.features.tiebreaks.views import playoff
from bot.chat.request import Request
from bot.wording.places import encounters
from core.formats.scores import split_at_score
from core.model import EntrantId, Outcome, Pace, PlayoffGame
from core.vocabulary import Subject, in_english

_PACES = "|".join(pace.value for pace in Pace)
_TYPED_PACE = re.compile(rf"^({_PACES})\b:?|\b({_PACES})$", re.IGNORECASE)


async def show_ties(request: Request, event: Event, page: int = 0) -> None:
    snapshot = await playoffs.standing_to_settle(request.work, event)
    if request.words:
        await _record_typed(request, event)
    else:
        await request.show(playoff.listing(snapshot, page))


async def show_tie(request: Request, event: Event, entrant_id: EntrantId, has_white: bool = False) -> None:
    snapshot = await playoffs.standing_to_settle(request.work, event)
    white = entrant_id if has_white else None
    await request.show(_next_game(snapshot, entrant_id, white))


async def show_game(request: Request, event: Event, white: EntrantId, black: EntrantId, pace: Pace) -> None:
    snapshot = await playoffs.standing_to_settle(request.work, event)
    tie = playoffs.tie_with(snapshot, white)
    if black not in [row.entrant.id for row in tie]:
        raise StaleButton
    await request.show(playoff.game(snapshot, tie, white, black, pace))


async def record(
    request: Request,
    event: Event,
    white: EntrantId,
    black: EntrantId,
    pace: Pace,
    outcome: Outcome,
    games_seen: int,
) -> None:
    if not outcome.is_usual:
        raise StaleButton
    game = PlayoffGame(pace, white, black, outcome)
    snapshot = await playoffs.record_game(request.work, event, game, games_seen=games_seen)
    tie = playoffs.tie_with(snapshot, game.first)
    await request.confirm(encounters.game_line(snapshot, game))
    # A match may have a second game to come, so the buttons stay, with the colours changed over.
    following = playoff.game(snapshot, tie, game.second, game.first, game.pace)
    await request.show(following if len(tie) == 2 else playoff.whom(snapshot, tie, None))


async def draw_lots(request: Request, event: Event, confirmed: bool = False) -> None:
    if not confirmed:
        await playoffs.standing_to_settle(request.work, event)
        await request.show(playoff.confirm_lots(event))
        return
    await playoffs.draw_lots(request.work, event)
    await request.close_menu()


async def _record_typed(request: Request, event: Event) -> None:
    """`blitz Ana 1-0 Ben`."""
    words = in_english(Subject.RESULT, request.words)
    work, pace = request.work, _TYPED_PACE.search(words)
    sides = split_at_score(_TYPED_PACE.sub("", words))
    if sides is None or not sides[1].is_usual:
        raise BadPlayoffGame(request.words)
    white, black = await seat_named(work, event, sides[0]), await seat_named(work, event, sides[2])
    if white == black:
        raise BadPlayoffGame(request.words)
    game = PlayoffGame(
        Pace((pace[1] or pace[2]).lower()) if pace else Pace.BLITZ, white.id, black.id, sides[1]
    )
    snapshot = await playoffs.record_game(work, event, game)
    tie = playoffs.tie_with(snapshot, white.id)
    if not (playoff.is_news(tie, game) and request.place == event.place):
        await request.say(playoff.announcement(snapshot, tie))


def _next_game(snapshot: Snapshot, entrant: int, white: EntrantId | None) -> Screen:
    tie = playoffs.tie_with(snapshot, entrant)
    if len(tie) == 1:
        raise StaleButton
    if len(tie) == 2:
        return playoff.game(snapshot, tie, tie[0].entrant.id, tie[1].entrant.id, None)
    return playoff.whom(snapshot, tie, white)
