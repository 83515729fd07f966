"""An undo takes back what was said of its change, or says that it no longer holds. So does a redo."""

from functools import partial

from bot.app import changes
from bot.app.access import current_round
from bot.app.model.chats import Chat, Place
from bot.app.model.dialogs import ANNOUNCEMENT, OPENING, PODIUM
from bot.app.model.events import Event, LogKind, State
from bot.app.model.live import LiveKind, Subject
from bot.app.model.outbox import Edit, Priority
from bot.app.model.pairings import parted, reseated
from bot.app.model.undoing import COMING_AND_GOING, OF_THE_CLUB, RESEATING
from bot.app.unit_of_work import UnitOfWork
from bot.chat import contacts, posting
from bot.chat.announcing import is_answered_in, tell, tell_event
from bot.chat.features.manage.views import undoing
from bot.chat.reactions import results, void_cards
from bot.chat.reactions.event import announce_tiebreaks
from bot.chat.reactions.rounds import post_the_stage
from bot.wording.text import in_chat
from core.model import EntrantId, Match, Stage


async def taken_back(work: UnitOfWork, change: changes.TakenBack) -> None:
    event, before, kind, was = change.event, change.before, change.undone.entry.change, change.stage_before
    await (posting.redraw_people if kind in OF_THE_CLUB else posting.redraw_everything)(work, event)
    is_a_bracket = before.rules.system.layout is not None
    has_walkovers = kind in COMING_AND_GOING and event.rules.stage == before.rules.stage
    is_compared = was and (is_a_bracket or has_walkovers)
    stage = await work.tx.stages.load(event.id, before.rules.stage) if is_compared else None
    gone = _only_in(was, stage) if was and stage and is_a_bracket else []
    await _tell_those_concerned(work, change, await _called_in_vain(work, before, gone))
    if event.rules.stage > before.rules.stage:  # Its messages are far up the chat.
        await posting.post_round(work, event, await current_round(work, event))
    if was and kind in RESEATING:
        await _tell_the_seats_again(work, event, was, kind)
    if was and stage and is_a_bracket:
        await _call_to_the_matches_again(work, before, gone, _only_in(stage, was))
    if was and stage and has_walkovers:
        await _tell_of_walkovers(work, event, was, stage)
    if change.is_a_redo:
        await _post_again(work, event, kind)
    elif kind in (LogKind.STARTED, LogKind.CUT) or event.rules.stage != before.rules.stage:
        await posting.renew_picture(work, event, OPENING)
    if State.FINISHED in (before.state, event.state) and (
        before.state != event.state or kind is LogKind.RESULT
    ):
        await posting.renew_picture(work, event, PODIUM)
    restored = changes.ResultsEntered(before, change.results, change.undone.undo_id)
    await results.ask_again(work, restored, is_a_redo=change.is_a_redo)
    if kind not in (LogKind.LOTS, LogKind.PLAYOFF):  # Their own announcements have just been mended.
        await announce_tiebreaks(work, before, event)


async def _tell_those_concerned(work: UnitOfWork, change: changes.TakenBack, others: list[Chat]) -> None:
    """Those who were told of the change, and those who lose by its undo: privately, or else by a mention."""
    tx, event, undone = work.tx, change.event, change.undone
    view = undoing.put_back_by if change.is_a_redo else undoing.lost_to_an_undo
    notice, chats = partial(view, event, undone.entry, work.actor.account), []
    for dialog_id, chat_id, message_id in await tx.dialogs.take_announcements(
        event.id, str(change.reversed_id)
    ):
        chat = await tx.chats.get(chat_id)
        await tx.outbox.drop_unsent(chat_id, dialog_id)
        if message_id is None:
            continue
        is_told_anew = chat.is_private and chat.telegram_id != work.actor.id  # An edit makes no sound.
        with in_chat(chat):  # Its buttons go with its words.
            edit = Edit(message_id, undoing.no_longer_so() if is_told_anew else notice([]))
        await tx.outbox.add(Place(chat_id), edit, at=work.now)
        if is_told_anew:
            chats.append(chat)
        else:  # It now tells of this step, which may be taken back in its turn.
            dialog_id = await tx.dialogs.open(
                chat_id, None, ANNOUNCEMENT, str(undone.undo_id), at=work.now, event_id=event.id
            )
            await tx.dialogs.set_prompt(dialog_id, message_id)
    chats += filter(None, [await contacts.of_account(work, event, account.id) for account in undone.losers])
    for chat in dict.fromkeys([*chats, *others]):
        # Ahead of any new notice, so that the last thing in their chat is where to play now.
        await tell(work, chat, partial(notice, []), priority=Priority.PLAY, about=(event, undone.undo_id))
    untold = await contacts.out_of_reach(work, event, undone.losers)
    if untold and not is_answered_in(work, event.place):
        await tell_event(work, event, partial(notice, untold))


async def _called_in_vain(work: UnitOfWork, event: Event, gone: list[Match]) -> list[Chat]:
    """Of those who are on their way to a match of the bracket that is gone now."""
    tx, sides = work.tx, _sides_to_play(gone)
    if not sides:
        return []
    ids = sorted({*sides, *await tx.teams.people_of(sides)})
    players = filter(None, [await tx.entrants.find(event.id, entrant) for entrant in ids])
    others = [player for player in players if not player.is_represented_by(work.actor.id)]
    return [chat for player in others if (chat := await contacts.of_player(work, event, player))]


async def _post_again(work: UnitOfWork, event: Event, kind: LogKind) -> None:
    """The messages of a step that is redone said that it was taken back, and an edit makes no sound."""
    if kind in (LogKind.STARTED, LogKind.CUT, LogKind.ROUND_OPENED):
        round_ = await current_round(work, event)
        for notice in await work.tx.live.of_kind(event.id, LiveKind.NOTICE):
            if notice.subject.round_id == round_.id:
                await posting.remove(work, notice)
    if kind in (LogKind.STARTED, LogKind.CUT):
        await post_the_stage(work, event, LiveKind.START if kind is LogKind.STARTED else LiveKind.CUT)
    elif kind is LogKind.ROUND_OPENED:
        await posting.publish_round(work, event)
    elif kind is LogKind.FINISHED and event.state is State.FINISHED:
        await posting.post(work, event, Subject(LiveKind.FINAL))


async def _call_to_the_matches_again(
    work: UnitOfWork, event: Event, gone: list[Match], back: list[Match]
) -> None:
    """Those that a correction had voided. Those that the change had opened are void in their turn."""
    round_ = await current_round(work, event)
    await void_cards.retire(work, event, round_.id, gone)
    await void_cards.revive(work, event, round_.id, back)
    if sides := _sides_to_play(back):
        await posting.announce_seats(work, event, round_, sides)


def _sides_to_play(matches: list[Match]) -> list[EntrantId]:
    return [side for match in matches if match.outcome is None for side in (match.first, match.second)]


async def _tell_of_walkovers(work: UnitOfWork, event: Event, was: Stage, stage: Stage) -> None:
    """A game that was forfeited for a leaver is on again, or the other way round."""
    were_open = {(match.first, match.second): match.outcome is None for match in was.rounds[-1].matches}
    turned = (m for m in stage.rounds[-1].matches if were_open.get((m.first, m.second)) == bool(m.outcome))
    if sides := [side for match in turned for side in (match.first, match.second)]:
        await posting.announce_seats(work, event, await current_round(work, event), sides)


def _only_in(stage: Stage, other: Stage) -> list[Match]:
    known = {(match.board, match.first, match.second) for match in other.rounds[0].matches}
    return [m for m in stage.rounds[0].matches if (m.board, m.first, m.second) not in known]


async def _tell_the_seats_again(work: UnitOfWork, event: Event, was: Stage, kind: LogKind) -> None:
    """People are on their way to the boards that they were last told."""
    round_, stage = await current_round(work, event), await work.tx.stages.load(event.id)
    assert stage is not None
    if kind is LogKind.PAIRING:
        old, new = was.rounds[-1], stage.rounds[-1]
        await void_cards.retire(work, event, round_.id, parted(old, new))
        await void_cards.revive(work, event, round_.id, parted(new, old))
        await posting.announce_seats(work, event, round_, reseated(old, new))
    else:
        await posting.post_round(work, event, round_)
        await posting.announce_seats(work, event, round_, stage.rounds[-1].paired)
