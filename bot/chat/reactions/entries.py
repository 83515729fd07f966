"""Who hears that somebody has come, has gone, or has got a place."""

from collections.abc import Sequence
from functools import partial

from bot.app import changes
from bot.app.access import organises
from bot.app.model.events import Event, Participant
from bot.app.services import late_entries
from bot.app.unit_of_work import UnitOfWork
from bot.chat import posting
from bot.chat.announcing import is_answered_in, tell, tell_event, tell_organisers, tell_players
from bot.chat.features.entries.views import attendance, entering
from bot.chat.features.pairing.views.drafts import offer_the_bye

_MOST_GAMES_TOLD_OF = 3


async def offer_a_game(work: UnitOfWork, event: Event, newcomers: Sequence[Participant]) -> None:
    """To pair somebody who has just come, or come back, with whoever has no game."""
    found = await late_entries.game_for(work, event, newcomers) if event.has_started and newcomers else None
    if found is None:
        return
    offer, place = partial(offer_the_bye, event, *found), work.actor.place
    if place and await organises(work, event, before_refusing=False):
        await tell(work, await work.tx.chats.get(place.chat_id), offer, place)
    else:
        await tell_organisers(work, event, offer)


async def left_games_open(work: UnitOfWork, change: changes.LeftGamesOpen) -> None:
    """The round waits for those games, so their opponents hear, and an organiser gets the forfeit buttons."""
    event, leaver, entry_id = change.event, change.player, change.entry_id
    is_organiser = await organises(work, event, before_refusing=False)
    for board in change.boards[: 1 if leaver.is_team else _MOST_GAMES_TOLD_OF]:
        news = partial(entering.left_a_game_open_in, event, leaver, board)
        own = board.first if leaver.id in (board.first.id, board.first.seat_id) else board.second
        others = [p for p in [board.opponent_of(own)] if not p.is_represented_by(work.actor.id)]
        untold = await tell_players(work, event, others, lambda _theirs: news(), entry_id=entry_id)  # noqa: B023
        if untold and not is_answered_in(work, event.place):
            await tell_event(work, event, news, entry_id=entry_id)
        if not is_organiser:
            await posting.show_board_to_organisers(work, event, board)


async def waiting_list_moved(work: UnitOfWork, change: changes.WaitingListMoved) -> None:
    event = change.event
    for moved, words in ((change.up, attendance.moved_up), (change.down, attendance.moved_down)):
        if untold := await tell_players(work, event, moved, partial(words, event)):
            await tell_event(work, event, partial(words, event, untold))


async def taken_up(work: UnitOfWork, change: changes.EntryTakenUp) -> None:
    if round_ := await work.tx.stages.current_round(change.event.id):
        await work.tx.live.add_notices(change.event.id, round_.id, work.now, only_for=change.account_id)
