"""Who hears that somebody has come, has gone, or has got a place."""

from collections.abc import Callable, Sequence
from functools import partial

from bot.app import changes
from bot.app.access import organises
from bot.app.model.chats import Account
from bot.app.model.events import Board, Event, Participant
from bot.app.model.outbox import Priority
from bot.app.model.screens import Screen
from bot.app.services import late_entries
from bot.app.unit_of_work import UnitOfWork
from bot.chat import contacts, offers, posting
from bot.chat.announcing import end_offer, is_answered_in, tell, tell_event, tell_organisers, tell_players
from bot.chat.features.entries.views import attendance, entering
from bot.chat.features.pairing.views.drafts import offer_the_bye

_MOST_GAMES_TOLD_OF = 3


async def offer_a_game(
    work: UnitOfWork, event: Event, newcomers: Sequence[Participant], entry_id: int
) -> None:
    """To pair somebody who has just come, or come back, with whoever has no game."""
    found = await late_entries.game_for(work, event, newcomers) if event.has_started and newcomers else None
    if found is None:
        return
    offer, place = partial(offer_the_bye, event, *found), work.actor.place
    if place and await organises(work, event, before_refusing=False):
        await tell(work, await work.tx.chats.get(place.chat_id), offer, place, about=(event, entry_id))
    else:
        await tell_organisers(work, event, offer, entry_id=entry_id)


async def withdrew(work: UnitOfWork, change: changes.Withdrew) -> None:
    """The round waits for their open games, so an organiser gets the forfeit buttons."""
    event = change.event
    await _tell_the_player(work, change, entering.withdrawn_by)
    await _tell_those_waiting(work, change, entering.left_a_game_open_in)
    if not await organises(work, event, before_refusing=False):
        for board in _games_told_of(change):
            await posting.show_board_to_organisers(work, event, board)


async def came_back(work: UnitOfWork, change: changes.CameBack) -> None:
    await _tell_the_player(work, change, entering.brought_back_by)
    await _tell_those_waiting(
        work, change, lambda event, player, _board: entering.back_for_a_game(event, player)
    )


async def _tell_the_player(
    work: UnitOfWork,
    change: changes.Withdrew | changes.CameBack,
    view: Callable[[Event, Participant, Account | None], Screen],
) -> None:
    """Unless it was their own doing. Either way it answers any question about their absence."""
    event, player = change.event, change.player
    await end_offer(work, event, offers.about_the_absence_of(player))
    if not player.is_represented_by(work.actor.id):
        news = partial(view, event, player, work.actor.account)
        await tell_players(work, event, [player], lambda _theirs: news(), entry_id=change.entry_id)


async def _tell_those_waiting(
    work: UnitOfWork,
    change: changes.Withdrew | changes.CameBack,
    view: Callable[[Event, Participant, Board], Screen],
) -> None:
    """The opponents and the organisers: privately, or else in the event's chat."""
    event, player, boards = change.event, change.player, _games_told_of(change)
    is_organiser = await organises(work, event, before_refusing=False)
    organisers = await contacts.of_organisers(work, event) if boards and not is_organiser else []
    for board in boards:
        own = board.first if player.id in (board.first.id, board.first.seat_id) else board.second
        opponent = board.opponent_of(own)
        chats = (
            []
            if opponent.withdrawn or opponent.is_represented_by(work.actor.id)
            else [await contacts.of_player(work, event, opponent)]
        )
        news = partial(view, event, player, board)
        for chat in filter(None, dict.fromkeys([*chats, *organisers])):
            await tell(work, chat, news, priority=Priority.PLAY, about=(event, change.entry_id))
        if (None in chats or not (organisers or is_organiser)) and not is_answered_in(work, event.place):
            await tell_event(work, event, news, entry_id=change.entry_id)


def _games_told_of(change: changes.Withdrew | changes.CameBack) -> Sequence[Board]:
    return change.open_games[: 1 if change.player.is_team else _MOST_GAMES_TOLD_OF]


async def waiting_list_moved(work: UnitOfWork, change: changes.WaitingListMoved) -> None:
    event = change.event
    for moved, words in ((change.up, attendance.moved_up), (change.down, attendance.moved_down)):
        if untold := await tell_players(work, event, moved, partial(words, event)):
            await tell_event(work, event, partial(words, event, untold))


async def taken_up(work: UnitOfWork, change: changes.EntryTakenUp) -> None:
    if round_ := await work.tx.stages.current_round(change.event.id):
        await work.tx.live.add_notices(change.event.id, round_.id, work.now, only_for=change.account_id)
