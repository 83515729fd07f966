"""Which event a typed command is for. docs/commands.md states the rule for users.

Whether a command could succeed in an event is found out by running it there and taking that back, so that
no second set of conditions can drift from the real ones.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.app.model.dialogs import MISSED_STEP, WHICH_EVENT
from bot.app.model.events import CLOCKS_DIFFER, Event, State
from bot.app.model.pending import Pending
from bot.app.model.refusals import (
    NoEvent,
    NoSuchEvent,
    NoSuchPlayer,
    NotAnOrganiser,
    NotPlaying,
    RefusedInEach,
    RoundNeeded,
    StaleCommand,
    Unclear,
    WrongState,
)
from bot.app.queries import sections
from bot.chat import chats
from bot.chat.feature import EventCommand, Sections
from bot.chat.features.refusals import refusal
from bot.chat.incoming import Command, MessageUpdate
from bot.chat.request import Fit, Request
from bot.chat.routing import candidates
from bot.chat.routing import pending as waiting
from bot.chat.routing.candidates import Naming
from bot.chat.routing.routes import EVENT_COMMANDS
from bot.chat.ui import choosing
from core.refusals import Refusal

_MOST_OFFERED = 4


@dataclass(frozen=True, slots=True)
class _Reading:
    """One way to take the command: an event, and the words that are left for it."""

    event: Event
    words: str
    fit: Fit = Fit.NONE
    refusal: Refusal | None = None
    is_named: bool = False
    overwrites: bool = False


async def dispatch(request: Request, message: MessageUpdate, command: Command) -> None:
    route, pending = EVENT_COMMANDS[command.name], Pending(message.sent_at, command.words, command.name)
    work, where = request.work, (request.chat.id, request.work.actor.id, MISSED_STEP)
    if work.now > (sent_by := message.sent_at + CLOCKS_DIFFER):
        request.follows_a_missed_step = await work.tx.dialogs.has_between(*where, sent_by, work.now)
    if route.means_now and request.is_stale:
        await work.tx.dialogs.open(*where, "", at=work.now)
        await request.refuse(refusal(StaleCommand()))
        return
    if not (route.for_the_club and command.words and await _is_for_the_club(request, route)):
        await _Choice(request, route, pending).make(message)


async def _is_for_the_club(request: Request, route: EventCommand) -> bool:
    """An event's name comes first."""
    with suppress(NoEvent):
        if candidates.named_first(
            await candidates.recent(request.work, request.chat, request.words), request.words
        ):
            return False
    for answered in route.for_the_club:
        if await answered(request):
            return True
    return False


@dataclass(frozen=True, slots=True)
class _Choice:
    request: Request
    route: EventCommand
    pending: Pending

    async def make(self, message: MessageUpdate) -> None:
        request, words = self.request, self.pending.words
        work, chat = request.work, request.chat
        replied = await candidates.replied_to(work, chat, message.reply_to_id, message.reply_to_event_id)
        events = [replied] if replied and not words else await self._recent(replied)
        only_wholes = self.route.sections is Sections.ONLY_THE_WHOLE
        naming = self._naming(
            await candidates.with_sections_as(work, events, Sections.WHOLE) if only_wholes else events
        )
        if naming is None:
            await self._without_a_name(events, replied)
            return
        named = await self._likeliest(naming, replied)
        readings = [_Reading(event, naming.rest, is_named=True) for event in named]
        if self.route.looks(naming.rest):
            readings = [_Reading(e, naming.rest) for e in await candidates.own_first(work, named)]
            readings += [
                _Reading(event, naming.rest)
                for event in naming.events
                if all(event.whole_id != each.whole_id for each in named)
            ]
        # The name may be the command's own word too, as in "/time friday 19:00" beside an event "Friday".
        pool = [replied] if replied else candidates.in_play(events, work.now)
        is_a_name = self.route.takes_any_words and await candidates.may_be_a_persons(work, naming, words)
        pool = pool if replied else await candidates.with_sections_as(work, pool, self.route.sections)
        pool = [e for e in pool if not any(each.section and each.whole_id == e.whole_id for each in named)]
        rivals = [_Reading(e, words) for e in pool if is_a_name or self._could_be_its_own_word(naming, e)]
        await self._by_name(readings, rivals)

    async def _recent(self, replied: Event | None) -> list[Event]:
        if replied and replied.state is State.DRAFT:
            return [replied]
        return await candidates.recent(self.request.work, self.request.chat, self.pending.words)

    def _naming(self, events: Sequence[Event]) -> Naming | None:
        route, words = self.route, self.pending.words
        naming = candidates.named_first(events, words)
        if route.takes_words:
            is_its_own = naming and naming.is_a_heading and route.has_headings(naming.events[0])
            return None if is_its_own else naming
        if naming is None or naming.rest:
            naming = candidates.partly_named_first(events, words)
        if words and (naming is None or naming.rest) and not route.looks(""):
            raise NoSuchEvent(words)  # rather than act on some other one
        return naming and replace(naming, rest="")

    async def _likeliest(self, naming: Naming, replied: Event | None) -> list[Event]:
        work = self.request.work
        if replied and replied in naming.events:
            return [replied]
        events = candidates.likeliest(naming.events, work.now)
        names_a_section = all(e.section for e in events) and len({e.whole_id for e in events}) == len(events)
        return (
            events
            if names_a_section
            else await candidates.with_sections_as(work, events, self.route.sections)
        )

    def _could_be_its_own_word(self, naming: Naming, event: Event) -> bool:
        if self.route.takes_any_words:
            return naming.is_a_heading and self.route.has_headings(event)
        return self.route.takes_words

    async def _by_name(self, named: list[_Reading], rivals: list[_Reading]) -> None:
        if self.route.looks(named[0].words):
            for reading in (*named, *rivals):
                tried = await self._tried(reading)
                # An event that is named, and has nothing to show yet, is no reason to show another.
                if tried.fit or (reading is named[-1] and isinstance(tried.refusal, WrongState)):
                    await self._run(reading if tried.fit else named[0])
                    return
            await self._run(named[0])
            return
        fitting = [each for each in await self._all_tried(rivals) if each.fit is Fit.WHOLLY]
        await self._settle(await self._all_tried(named) + fitting if fitting or named[1:] else named)

    async def _without_a_name(self, events: list[Event], replied: Event | None) -> None:
        work, route = self.request.work, self.route
        words = self.pending.words if route.takes_words else ""
        pools = [[replied]] if replied else await self._pools(events)
        if sum(map(len, pools)) == 1:  # The usual evening, which needs no trial.
            with suppress(Refusal):
                async with work.tx.attempt():
                    await self._run(_Reading(pools[0][0], words, is_named=bool(replied)))
                return
        tried: list[_Reading] = []
        for pool in pools:
            tried += (
                []
                if _best(tried)
                else await self._all_tried([_Reading(event, words, is_named=bool(replied)) for event in pool])
            )
        if not (_best(tried) or replied):
            tried = await self._by_part_of_a_name(events) or tried
        if not (_best(tried) or replied) and self._reaches_the_past(tried):
            past = [e for e in events if e.state in route.states and all(e not in pool for pool in pools)]
            past = await candidates.with_sections_as(work, past[:1] or events[: not tried], route.sections)
            tried += await self._all_tried([_Reading(e, words) for e in past])
        if route.looks(tried[0].words):
            await self._look(tried)
        elif (
            pools[1:]
            and _best(tried)
            and all(each.event in pools[1] and not each.is_named for each in _best(tried))
        ):
            await self._ask(_best(tried))  # More likely a slip than meant for another topic.
        else:
            await self._settle(tried)

    async def _pools(self, events: list[Event]) -> list[list[Event]]:
        """The events to try, and those to try if none of them will do. A topic means its own first."""
        request, work, route = self.request, self.request.work, self.route
        playing = [event for event in candidates.in_play(events, work.now) if event.state in route.states]
        playing = await route.narrow(work, playing) if route.narrow and playing[1:] else playing
        here = [event for event in playing if request.chat.is_private or event.place == request.place]
        if route.sets_up and (fresh := await candidates.just_created(work, here or playing)):
            return [[fresh]]
        pools = (here, [event for event in playing if event not in here])
        return [await candidates.with_sections_as(work, pool, route.sections) for pool in pools if pool]

    async def _by_part_of_a_name(self, events: Sequence[Event]) -> list[_Reading]:
        """Only for words that mean nothing as they stand."""
        if self.route.takes_any_words or not (
            naming := candidates.partly_named_first(events, self.pending.words)
        ):
            return []
        tried = await self._all_tried(
            [_Reading(e, naming.rest, is_named=True) for e in await self._likeliest(naming, None)]
        )
        return tried if _best(tried) else []

    def _reaches_the_past(self, tried: Sequence[_Reading]) -> bool:
        """A change does only where nothing is in play, and a look also where nothing has started."""
        has_nothing_to_show = all(isinstance(each.refusal, WrongState) for each in tried)
        return not tried or (self.route.looks(self.pending.words) and has_nothing_to_show)

    async def _settle(self, readings: list[_Reading]) -> None:
        """For a command that changes something."""
        best = readings if len(readings) == 1 else _best(readings)
        if not best:
            await self._refuse(readings)
        elif len(best) == 1:
            await self._run(best[0])
        elif stale := next((each for each in best if isinstance(each.refusal, StaleCommand)), None):
            await self._run(stale)
        elif best[0].fit is Fit.IDLY:
            for reading in best[:_MOST_OFFERED]:
                await self._run(reading)
        else:
            await self._ask(best)

    async def _ask(self, readings: Sequence[_Reading]) -> None:
        request, work = self.request, self.request.work
        request.turn_to(None)
        readings = sorted(readings, key=lambda each: each.event.id)
        if self.route.ask:
            await self.route.ask(request, [each.event for each in readings])
            return
        dialog_id = await request.open_dialog(WHICH_EVENT, self.pending.to_json())
        clubs = {each.event.place.chat_id for each in readings}
        options = [
            choosing.Option(
                each.event,
                await work.tx.stages.current_round(each.event.id),
                each.words,
                (await work.tx.chats.get(each.event.place.chat_id)).title if len(clubs) > 1 else "",
            )
            for each in readings
        ]
        are_sections = (
            len({(e.event.parent_id, e.words) for e in readings}) == 1 and readings[0].event.section
        )
        whole = (
            await sections.whole_of(work, readings[0].event)
            if are_sections and self.route.may_be_for_all
            else None
        )
        await request.say(choosing.which_event(options, self.pending, dialog_id, whole))

    async def _look(self, readings: list[_Reading]) -> None:
        request, work = self.request, self.request.work
        order = await candidates.own_first(work, [each.event for each in readings])
        fitting = sorted((r for r in readings if r.fit), key=lambda r: (-r.fit, order.index(r.event)))
        if not fitting:
            await self._refuse(sorted(readings, key=lambda each: order.index(each.event)))
            return
        shown, others = fitting[0], sorted(fitting[1 : _MOST_OFFERED + 1], key=lambda each: each.event.id)
        private = await chats.private_chat(work, shown.event) if others and self.route.is_quiet else None
        offered = [each.event for each in others]
        pending = replace(self.pending, words=shown.words)
        await waiting.look(request, shown.event, pending, offered, private or request.chat)

    async def _refuse(self, readings: Sequence[_Reading]) -> None:
        """With the reasons of the events in which it came nearest to succeeding."""
        nearest = min(map(_remoteness, readings))
        told = [each for each in readings if _remoteness(each) == nearest]
        if len(told) == 1:
            await self._run(told[0])
            return
        self.request.turn_to(None)
        told.sort(key=lambda each: each.event.id)
        raise RefusedInEach(tuple((each.event, each.refusal) for each in told if each.refusal))

    async def _run(self, reading: _Reading) -> None:
        await waiting.run(self.request, reading.event, self._pending_for(reading))

    def _pending_for(self, reading: _Reading) -> Pending:
        return replace(self.pending, words=reading.words, names_the_event=reading.is_named)

    async def _all_tried(self, readings: Sequence[_Reading]) -> list[_Reading]:
        return [await self._tried(reading) for reading in readings]

    async def _tried(self, reading: _Reading) -> _Reading:
        trial = replace(self.request)
        async with trial.work.tx.rehearsal():
            try:
                await waiting.obey(trial, reading.event, self._pending_for(reading))
            except NoSuchPlayer as unknown:
                is_near = unknown.candidates and not unknown.are_guesses
                fit = (Fit.WHOLLY if unknown.are_namesakes else Fit.PARTLY) if is_near else Fit.NONE
                return replace(reading, fit=fit, refusal=unknown)
            except Refusal as why:
                return replace(
                    reading, fit=trial.best_fit if isinstance(why, Unclear) else Fit.NONE, refusal=why
                )
        return replace(reading, fit=trial.fit, overwrites=trial.overwrites)


def _best(readings: Sequence[_Reading]) -> list[_Reading]:
    top = max((each.fit for each in readings), default=Fit.NONE)
    # What would be overwritten is worth a question even if the other event is the less likely.
    is_wary = any(each.overwrites for each in readings if each.fit is top)
    return [e for e in readings if top and (e.fit is top or (is_wary and isinstance(e.refusal, RoundNeeded)))]


def _remoteness(reading: _Reading) -> int:
    if isinstance(reading.refusal, NotPlaying):
        return 4
    if isinstance(reading.refusal, WrongState):
        return 3 if reading.event.state in (State.FINISHED, State.CANCELLED) else 2
    is_guessed_at = isinstance(reading.refusal, NoSuchPlayer) and reading.refusal.candidates
    return -1 if is_guessed_at else int(isinstance(reading.refusal, NotAnOrganiser))
