"""The messages of the start, of each round, of the cut and of the finish."""

from functools import partial

from bot.app import changes
from bot.app.access import current_round
from bot.app.model.dialogs import OPENING, PODIUM
from bot.app.model.events import Event
from bot.app.model.live import LiveKind, Subject
from bot.app.model.screens import Screen
from bot.app.queries import sections
from bot.app.unit_of_work import UnitOfWork
from bot.chat import offers, posting
from bot.chat.announcing import end_offer, tell_event, tell_organisers
from bot.chat.features.entries.views import attendance, signup
from bot.chat.features.pairing.views import absences, drafts, overrides
from bot.chat.features.sections.views import tables_in_use
from core.pairing.berger import round_count
from core.pairing.rescue import is_risky

_OF_A_ROUND = (LiveKind.ROUND, LiveKind.BOARD, LiveKind.NOTICE)


async def started(work: UnitOfWork, change: changes.Started) -> None:
    event = change.event
    await post_the_stage(work, event, LiveKind.START)
    await tell_of_those_left_out(work, change)
    players = await work.tx.entrants.count_active(event.id)
    planned = (await current_round(work, event)).planned_rounds
    system, full_length = event.rules.system, round_count(players)
    is_a_choice = event.rules.rounds is not None and system.by_score
    is_a_choice = is_a_choice and not (event.section and planned == 3 < full_length)  # as the last quad
    if is_a_choice and (planned >= full_length > 1 or (system.can_run_out and is_risky(players, planned))):
        await tell_event(
            work, event, partial(overrides.too_many_rounds, event, players, planned, full_length)
        )


async def tell_of_those_left_out(work: UnitOfWork, change: changes.Started | changes.Divided) -> None:
    if change.left_out:
        await tell_event(work, change.event, partial(attendance.left_out, change.event, change.left_out))


async def post_the_stage(work: UnitOfWork, event: Event, opening: LiveKind) -> None:
    await posting.post(work, event, Subject(opening))
    await posting.post(work, event, Subject(LiveKind.TABLE))
    await posting.publish_round(work, event)
    await posting.renew_picture(work, event, OPENING)


async def opened(work: UnitOfWork, change: changes.RoundOpened) -> None:
    event, over = change.event, change.over
    await work.tx.live.drop_personal(event.id, before_round_id=over.id)
    # "Still in?" lasts one round longer than its own, as that may end a minute after the forfeit.
    await end_offer(work, event, offers.about_absences_in(over.number - 1))
    await posting.publish_round(work, event)
    await posting.redraw(work, event, LiveKind.PAIRINGS, *_OF_A_ROUND, round_id=over.id)
    await posting.redraw(work, event, LiveKind.TABLE, LiveKind.GAMES)
    if event.section and (taken := await sections.tables_still_in_use(work, event)):
        await tell_event(work, event, partial(tables_in_use, event, taken))


async def warn_of_the_last(work: UnitOfWork, event: Event) -> None:
    number = (await current_round(work, event)).number
    await tell_organisers(work, event, partial(overrides.last_possible, event, number))


async def pairing_changed(work: UnitOfWork, change: changes.PairedByHand | changes.TakenOut) -> None:
    if isinstance(change, changes.TakenOut):
        player, number = change.player, change.round_number
        await tell_event(work, change.event, lambda: Screen(str(absences.taken_out(player, number))))
    elif change.moved:
        await tell_event(work, change.event, partial(drafts.amended, change.pairing, change.moved))


async def cut_made(work: UnitOfWork, change: changes.CutMade) -> None:
    await posting.redraw(work, change.event, *_OF_A_ROUND, round_id=change.over.id)
    await post_the_stage(work, change.event, LiveKind.CUT)


async def finished(work: UnitOfWork, change: changes.Finished) -> None:
    await posting.post(work, change.event, Subject(LiveKind.FINAL))
    if change.last:
        await posting.redraw(work, change.event, *_OF_A_ROUND, round_id=change.last.id)
        await posting.renew_picture(work, change.event, PODIUM)


async def cancelled(work: UnitOfWork, event: Event) -> None:
    if work.actor.place != event.place:
        await tell_event(work, event, partial(signup.cancelled, event))
