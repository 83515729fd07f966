"""Carrying out a request in a known event, at once or after its sender has answered a question about it."""

from collections.abc import Sequence
from dataclasses import replace

from bot.app.model.chats import Chat
from bot.app.model.dialogs import OTHER_EVENT, WHICH_EVENT, WHICH_PERSON, Question
from bot.app.model.events import OPEN, Event, State
from bot.app.model.pending import Pending
from bot.app.model.refusals import StaleButton, StaleCommand
from bot.app.queries import sections
from bot.app.unit_of_work import UnitOfWork
from bot.chat.announcing import tell
from bot.chat.features.refusals import refusal
from bot.chat.request import Request
from bot.chat.routing import routes
from bot.chat.routing.which_person import asking_who
from bot.chat.ui import choosing
from bot.chat.ui.callbacks import CallbackData, Payload
from bot.chat.ui.payloads import ChooseEvent, ChoosePerson, RepeatInEvent
from core.refusals import Refusal


async def run(request: Request, event: Event, pending: Pending) -> None:
    async with asking_who(request, event, pending):
        await obey(request, event, pending)


async def obey(request: Request, event: Event, pending: Pending) -> None:
    request.turn_to(event)
    request.take_up(pending)
    if callback := CallbackData.parse(pending.button):
        request.callback = callback
        await routes.BUTTONS[type(callback.payload)].handler(request, event, **vars(callback.payload))
    elif pending.question:
        await routes.ANSWERS[Question(pending.question)](request, event, pending.subject, pending.words)
    else:
        await _obey_command(request, event, pending)


async def _obey_command(request: Request, event: Event, pending: Pending) -> None:
    work, route = request.work, routes.EVENT_COMMANDS[pending.command]
    work.names.takes_fragments = route.looks(pending.words)
    await route.handler(request, event)
    if (
        request.is_stale
        and not route.keeps
        and (await work.tx.events.get(event.id)).revision > event.revision
    ):
        raise StaleCommand


async def look(request: Request, event: Event, pending: Pending, others: Sequence[Event], chat: Chat) -> None:
    """With buttons for the `others` in `chat`: under the answer, if that is a message of its own there."""
    work = request.work
    if not others:
        await run(request, event, pending)
        return
    dialog_id = await work.tx.dialogs.open(
        chat.id, work.actor.id, OTHER_EVENT, pending.to_json(), at=work.now
    )
    offer = choosing.other_events(others, dialog_id)
    request.extra_buttons = offer.keyboard if chat == request.chat else ()
    await run(request, event, pending)
    request.turn_to(None)
    if chat != request.chat:
        for other in others:
            await work.tx.events.follow(other.id, chat.telegram_id)  # or its button would not work there
        await tell(work, chat, lambda: choosing.other_events(others, dialog_id))
    elif request.extra_buttons:
        request.extra_buttons = ()
        await request.say(offer)


async def resume(request: Request, event: Event, answer: Payload) -> None:
    """With the rights of whoever tapped."""
    work = request.work
    if isinstance(answer, RepeatInEvent):
        dialog = await request.dialog(answer.dialog_id, OTHER_EVENT)
        await run(_as_typed(request), event, replace(Pending.from_json(dialog.subject), sent_at=work.now))
        return
    if isinstance(answer, ChoosePerson):
        dialog = await request.own_dialog(answer.dialog_id, WHICH_PERSON)
        pending = Pending.from_json(dialog.subject)
        pending = replace(pending, picks={**pending.picks, pending.asked: answer.chosen_id})
    else:
        assert isinstance(answer, ChooseEvent)
        dialog = await request.own_dialog(answer.dialog_id, WHICH_EVENT)
        pending = Pending.from_json(dialog.subject)
        pending = replace(pending, words=pending.words[answer.name_length :], names_the_event=True)
    request.turn_to(event)
    await work.tx.dialogs.close(dialog.id)
    try:
        for each in await _meant_by(work, event, pending) if isinstance(answer, ChooseEvent) else [event]:
            await run(request if pending.button else _as_typed(request), each, pending)
    except StaleCommand:
        raise StaleButton from None
    except Refusal as error:
        if not (question := refusal(error)).keyboard:
            raise
        await request.say(question)  # A pop-up would lose its buttons.
    if not pending.button:
        await request.close_menu()


async def _meant_by(work: UnitOfWork, event: Event, pending: Pending) -> list[Event]:
    """A list that has been divided stands for all its sections."""
    route = routes.EVENT_COMMANDS.get(pending.command)  # None for the answer to a question
    if event.state is not State.DIVIDED or route is None or not route.may_be_for_all:
        return [event]
    return await sections.of(work, event, *OPEN, *() if route.means_now else [State.FINISHED])


def _as_typed(request: Request) -> Request:
    work = replace(request.work, actor=replace(request.work.actor, reads_an_answer=True))
    return Request(work, request.chat, request.place, is_tap=False, has_waited=True)
