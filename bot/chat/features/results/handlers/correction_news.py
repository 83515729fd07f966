"""Who hears that a result has changed, and that the matches which rested on it are void."""

from collections.abc import Sequence, Set
from dataclasses import replace
from functools import partial

from bot.app.model.chats import Place
from bot.app.model.corrections import Consequences
from bot.app.model.events import Board, EnteredResult, Event, Participant
from bot.app.model.live import LiveKind, Subject
from bot.app.model.outbox import Priority
from bot.app.model.screens import Screen
from bot.app.services import contacts, posting
from bot.chat.announcing import announce, tell_players
from bot.chat.features.brackets.views.voiding import void_notice
from bot.chat.features.results.views import fixing
from bot.chat.request import Request
from core.model import EntrantId


async def tell_of_corrections(
    request: Request, event: Event, reports: Sequence[EnteredResult], found: Consequences, *, offer: bool
) -> bool:
    """The chat hears, and so do the players. Returns whether the sender has been told with that."""
    work = request.work
    changes = [
        reported for reported in reports if reported.board.record.report != reported.before.record.report
    ]
    if not changes:
        return False
    await tell_of_changes(request, event, changes, corrected=changes)
    news = [await uncalled(request, event, reported, event.place.chat_id) for reported in changes]
    screen = partial(fixing.announcement, event, news, found, work.actor.account, offer=offer)
    if not await announce(request, event, screen) and (offer or found.requalified):
        await request.say(screen())
    return True


async def tell_players_of(request: Request, event: Event, reported: EnteredResult) -> None:
    await tell_of_changes(request, event, (), corrected=[reported])


async def tell_of_changes(
    request: Request,
    event: Event,
    reports: Sequence[EnteredResult],
    *,
    corrected: Sequence[EnteredResult] = (),
) -> list[Board]:
    """One message for each player whose match is void or whose result is `corrected`. Returns the void."""
    work = request.work
    voided = [
        board for reported in reports if reported.bracket_changes for board in reported.bracket_changes.voided
    ]
    opened = [
        board for reported in reports if reported.bracket_changes for board in reported.bracket_changes.opened
    ]
    boards = [*(reported.board for reported in corrected), *voided]
    players = {player.id: player for board in boards for player in board.players}
    others = [player for player in players.values() if not player.is_represented_by(work.actor.id)]
    new_notices = await _new_notices(request, event, opened, others)

    def notice(theirs: Sequence[Participant]) -> Screen:
        own = {player.id for player in theirs}
        changes = [reported for reported in corrected if _on([reported.board], own)]
        gone = _on(voided, own)
        new = _on(opened, own - new_notices.keys()) if gone else []
        return fixing.notice_of(event, changes, gone, new) if changes else void_notice(event, gone, new)

    # The news goes first, so that the last thing in their chat is where to play now.
    await tell_players(work, event, others, notice, priority=Priority.PLAY if new_notices else Priority.REPLY)
    for subject, place in new_notices.values():
        await posting.post_last(work, event, subject, place)
    return voided


async def uncalled(request: Request, event: Event, reported: EnteredResult, chat_id: int) -> EnteredResult:
    """Without the matches that it opened and that this chat is being called to anyway."""
    if reported.bracket_changes is None:
        return reported
    opened = [
        board
        for board in reported.bracket_changes.opened
        if not await posting.is_waiting(
            request.work, event, Subject(LiveKind.CALL, board.round_id, board.number), chat_id
        )
    ]
    return replace(reported, bracket_changes=replace(reported.bracket_changes, opened=tuple(opened)))


async def _new_notices(
    request: Request, event: Event, opened: Sequence[Board], players: Sequence[Participant]
) -> dict[EntrantId, tuple[Subject, Place]]:
    found = {}
    for player in players:
        for board in _on(opened, {player.id}):
            subject = Subject(LiveKind.NOTICE, board.round_id, player.id)
            chat = await contacts.of_player(request.work, event, player)
            if chat and await posting.is_waiting(request.work, event, subject, chat.id):
                found[player.id] = subject, Place(chat.id)
    return found


def _on(boards: Sequence[Board], players: Set[EntrantId]) -> list[Board]:
    return [board for board in boards if players & {board.first.id, board.second.id}]
