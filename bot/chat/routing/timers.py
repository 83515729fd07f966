"""What happens when a timer is due."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

from bot.app import timers
from bot.app.model.chats import Chat, Place
from bot.app.model.events import Board, Event, RoundSummary
from bot.app.model.outbox import Priority, Say
from bot.app.model.pairings import PairingDraft
from bot.app.model.screens import Screen
from bot.app.model.times import Purpose, RoundTimes
from bot.app.queries import boards as board_queries
from bot.app.services import repeating, rounds
from bot.app.unit_of_work import UnitOfWork
from bot.chat import contacts, offers
from bot.chat.announcing import tell_event, tell_organisers
from bot.chat.features.pairing.views import drafts as draft_views
from bot.chat.features.pairing.views import overrides
from bot.chat.features.refusals import refusal
from bot.chat.features.repeating.views import date_in_a_name
from bot.chat.features.times.views import reminders as words
from bot.wording.text import speak_of, voice
from core.refusals import Refusal
from core.rules import Advance
from core.times.reminders import Kind, Reminder


async def handle_timer(work: UnitOfWork, event_id: int, purpose: Purpose, bot_username: str) -> None:
    work.tx.outbox.event_id = event_id
    event = await work.tx.events.get(event_id)
    if purpose is Purpose.NEXT_ROUND:
        await _move_on(work, event, bot_username)
        return
    if purpose is Purpose.REPEAT:
        await _repeat(work, event, bot_username)
        return
    round_ = await work.tx.stages.current_round(event_id)
    times, home = await work.tx.times.of_round(event, round_), await work.tx.chats.get(event.place.chat_id)
    for reminder in await timers.take_due(work, event, round_):
        await _Reminding(work, times, home, bot_username).give(reminder, round_)


async def _repeat(work: UnitOfWork, event: Event, bot_username: str) -> None:
    chat = await work.tx.chats.get(event.place.chat_id)
    with voice(chat.language, bot_username, in_group=not chat.is_private):
        try:
            async with work.tx.attempt():
                await repeating.open_the_next(work, event.id, date_in_a_name)
        except Refusal as error:
            await tell_event(work, event, partial(refusal, error))
            await repeating.pause(work, event)


async def give_up(work: UnitOfWork, event_id: int, purpose: Purpose) -> None:
    """For a timer whose handling raised, and which would otherwise fire for ever."""
    if purpose is Purpose.NEXT_ROUND:
        await rounds.stop_waiting(work, event_id)
    else:
        await work.tx.timers.clear(event_id, purpose)


@dataclass(frozen=True, slots=True)
class _Reminding:
    """Gives one event's reminders. No chat gets two messages about the same one."""

    work: UnitOfWork
    times: RoundTimes
    home: Chat
    bot_username: str

    async def give(self, reminder: Reminder, round_: RoundSummary | None) -> None:
        if reminder.kind is Kind.REMINDER:
            await self._remind(reminder.number)
        elif reminder.kind is Kind.START:
            await self._nudge(round_)
        elif reminder.kind is Kind.PAIRINGS_DUE:
            await self._nudge(round_, self.times.timetable.start_of(reminder.number))
        elif reminder.kind is Kind.GAME:
            await self._remind_of_a_game(reminder.game_id)
        elif round_ and (late := await board_queries.late(self.work, round_)):
            if reminder.kind is Kind.WARNING:
                await self._warn(round_, late)
            elif reminder.kind is Kind.CHASE:
                await self._chase(late)
            else:
                await self._escalate(round_, late, calls_the_group=reminder.kind is Kind.LAST_CALL)

    async def _remind(self, number: int) -> None:
        chats, tells_home = await contacts.of_field(self.work, self.times.event)
        view = partial(words.reminder, self.times, number, self.work.now)
        tells_home |= self.times.event.rules.checks_in_each_round and self.home not in chats
        await self._tell([*chats, self.home] if tells_home else chats, view)

    async def _remind_of_a_game(self, game_id: int) -> None:
        event = self.times.event
        board = await self.work.tx.boards.find(event.id, game_id)
        assert board is not None
        chats = [await contacts.of_player(self.work, event, player) or self.home for player in board.players]
        view = partial(words.game_reminder, self.times, board, self.work.now)
        is_overdue = self.work.now > (board.agreed_for or 0)
        await self._tell(
            dict.fromkeys(chats), partial(words.last_call, event, [board]) if is_overdue else view
        )

    async def _nudge(self, over: RoundSummary | None, ahead_of: float | None = None) -> None:
        """Not if the round is about to open by itself. On an evening, missing results are chased anyway."""
        tx, event = self.work.tx, self.times.event
        if over and self.times.spans_days and not await tx.boards.all_in(over.id):
            organisers = await contacts.of_organisers_or_the_club(self.work, event)
            await self._tell(organisers, partial(words.held_up, self.times, over))
        elif over is None or (
            await tx.boards.all_in(over.id) and not await tx.timers.next_round_due(event.id)
        ):
            organisers = await contacts.of_organisers_or_the_club(self.work, event)
            await self._tell(
                organisers,
                partial(words.nudge, self.times, over, await tx.events.organisers(event.id), ahead_of),
            )

    async def _warn(self, round_: RoundSummary, playing: list[Board]) -> None:
        organisers = await contacts.of_organisers_or_the_club(self.work, self.times.event)
        players = await contacts.of_boards(self.work, self.times.event, playing)
        view = partial(words.warning, self.times, round_, self.work.now)
        await self._tell(organisers, partial(view, with_buttons=True))
        await self._tell(
            (chat for chat in players if chat not in organisers), partial(view, with_buttons=False)
        )

    async def _chase(self, late: list[Board]) -> None:
        for chat, boards in (await contacts.of_boards(self.work, self.times.event, late)).items():
            await self._tell([chat], partial(words.chase, self.times.event, boards))

    async def _escalate(self, round_: RoundSummary, late: list[Board], *, calls_the_group: bool) -> None:
        organisers = await contacts.of_organisers_or_the_club(self.work, self.times.event)
        await self._tell(organisers, partial(words.overdue, self.times, round_, late, calls=calls_the_group))
        if calls_the_group and self.home not in organisers:
            await self._tell([self.home], partial(words.last_call, self.times.event, late))

    async def _tell(self, chats: Iterable[Chat], view: Callable[[], Screen]) -> None:
        for chat in chats:
            is_home = chat.id == self.home.id
            with voice(chat.language, self.bot_username, in_group=not chat.is_private):
                speak_of(self.times.event)
                await self.work.tx.outbox.add(
                    self.times.event.place if is_home else Place(chat.id),
                    Say(view()),
                    at=self.work.now,
                    priority=Priority.REPLY if is_home else Priority.NOTICE,
                )


async def _move_on(work: UnitOfWork, event: Event, bot_username: str) -> None:
    with voice("", bot_username, in_group=False):  # Each message then takes its own chat's voice.
        speak_of(event)
        try:
            async with work.tx.attempt():
                step = await rounds.advance_on_time(work, event.id)
        except Refusal as error:
            await rounds.stop_waiting(work, event.id)
            await tell_event(work, event, partial(refusal, error), offer=offers.made_by(error))
            return
        if step.held and step.is_news:
            await _call_organisers(work, event, step.held)


async def _call_organisers(work: UnitOfWork, event: Event, draft: PairingDraft) -> None:
    organisers = await work.tx.events.organisers(event.id)
    if event.rules.next is Advance.REVIEW:
        in_the_group = partial(overrides.ready_for_review, event, draft.round.number, organisers)
        await tell_organisers(work, event, partial(draft_views.page, draft, 0), in_the_group)
    else:
        await tell_organisers(work, event, partial(overrides.leads_to_a_dead_end, draft, organisers))
