"""Where an organiser's results pad is, and which boards it has. A long one takes several messages."""

from collections.abc import Sequence

from bot.app.model.chats import Place
from bot.app.model.events import Event, RoundSummary, State
from bot.app.model.live import PAD_ROWS, LiveKind, LiveMessage, Subject
from bot.app.model.outbox import Priority
from bot.app.unit_of_work import UnitOfWork
from bot.chat import contacts, posting
from core.rules import Reporters

_MOST_PADS = 5
_MOST_BOARDS = _MOST_PADS * PAD_ROWS


async def post(work: UnitOfWork, event: Event, round_: RoundSummary, place: Place) -> None:
    """With the boards that are open now, in place of any that the chat had."""
    for pad in await work.tx.live.of_kind(event.id, LiveKind.PAD):
        if pad.place.chat_id == place.chat_id:
            await posting.remove(work, pad)
    await _fill(work, event, round_, place, [])


async def follow(work: UnitOfWork, event_id: int, *, have_only_come: bool = False) -> None:
    """After boards have come or gone. A pad goes with its round."""
    event = await work.tx.events.get(event_id)
    round_ = await work.tx.stages.current_round(event_id) if event.state is State.RUNNING else None
    by_place: dict[Place, list[LiveMessage]] = {}
    for pad in await work.tx.live.of_kind(event_id, LiveKind.PAD):
        if round_ and pad.subject.round_id == round_.id:
            by_place.setdefault(pad.place, []).append(pad)
            if not have_only_come:
                await work.tx.live.queue(pad.id, Priority.REDRAW, work.now)
        else:
            await posting.remove(work, pad)
    if round_ is None:
        return
    if not by_place and await _only_organisers_enter(work, event):
        places = [Place(chat.id) for chat in await contacts.of_organisers(work, event)]
        by_place = {place: [] for place in places or [event.place]}
    for place, pads in by_place.items():
        await _fill(work, event, round_, place, pads)


async def _only_organisers_enter(work: UnitOfWork, event: Event) -> bool:
    return event.rules.results is Reporters.ORGANISERS or not await work.tx.entrants.any_acts_alone(event.id)


async def _fill(
    work: UnitOfWork, event: Event, round_: RoundSummary, place: Place, pads: Sequence[LiveMessage]
) -> None:
    games = await work.tx.pads.missing(round_.id, place.chat_id, _MOST_BOARDS)
    if pads and len(games) + await work.tx.pads.size(pads[-1].id) <= PAD_ROWS:
        await work.tx.pads.add(pads[-1].id, games)
        if games:
            await work.tx.live.queue(pads[-1].id, Priority.REDRAW, work.now)
        return
    first = pads[-1].subject.item + 1 if pads else 0
    for number, start in enumerate(range(0, len(games), PAD_ROWS), first):
        live_id = await posting.post(work, event, Subject(LiveKind.PAD, round_.id, number), place)
        await work.tx.pads.add(live_id, games[start : start + PAD_ROWS])
    # A bracket is one long round, and would leave a chat full of them.
    for pad in pads[:-_MOST_PADS] if games else ():
        if await work.tx.pads.is_done(pad.id):
            await posting.remove(work, pad)
