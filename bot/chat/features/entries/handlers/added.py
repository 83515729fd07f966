"""The answer to a list of names, which says whom they were taken for, and "Somebody else"."""

from markupsafe import Markup

from bot.app.access import entrant_pressed, require_organiser
from bot.app.model.dialogs import Question
from bot.app.model.events import Event, Participant
from bot.app.model.outbox import Receipt, Say
from bot.app.model.people import Taken, recognitions_from, recognitions_json
from bot.app.model.refusals import StaleButton
from bot.app.model.screens import Screen
from bot.app.queries import boards, events
from bot.app.services import entries
from bot.chat.features.entries.payloads import WHOM_TAKEN_FOR
from bot.chat.features.entries.views import entering
from bot.chat.features.people import views
from bot.chat.request import Request
from bot.chat.ui.buttons import screen
from bot.wording.text import lines


async def answer(request: Request, event: Event, *told: str | None, more: Question | None = None) -> None:
    """A reply to it answers `more`."""
    work, taken = request.work, request.work.names.recognised
    already = await _those(request, event, Taken.ALREADY)
    typed = {each.entrant_id: each.rating for each in taken}
    html = lines(
        *(part or None for part in told),
        views.from_before(
            [each.name for each in taken if each.how is Taken.ENTERED], work.names.more_recognised
        ),
        *[await back_in(request, event, p) for p in (await _those(request, event, Taken.RETURNED))[:10]],
        entering.on_the_list_already(already),
        entering.rating_stays() if any(typed[p.id] not in (None, p.rating) for p in already) else None,
    )
    invitation = await invite(request, event, more) if more else None
    keys = []
    if taken:
        dialog_id = await request.open_dialog(WHOM_TAKEN_FOR, recognitions_json(taken))
        keys = [views.somebody_else_button(event, dialog_id)]
    if request.is_tap:
        await request.confirm(html)
        await show_inviting(request, screen(html, keys), invitation)
    elif keys:
        await request.send(Say(screen(html, keys), dialog_id=invitation))
    else:
        await request.send(Receipt(str(html), invitation))


async def show_inviting(request: Request, shown: Screen, invitation: int | None) -> None:
    if request.menu_id is None:
        await request.send(Say(shown, None if request.chat.is_private else request.reply_to_id, invitation))
        return
    await request.show(shown)
    if invitation:
        await request.work.tx.dialogs.set_prompt(invitation, request.menu_id)


async def invite(request: Request, event: Event, question: Question) -> int:
    """To name more guests in a reply to the message that gets this dialog."""
    return await request.open_dialog(question, str(event.id))


async def _those(request: Request, event: Event, how: Taken) -> list[Participant]:
    taken = (each for each in request.work.names.recognised if each.how is how)
    return [await entrant_pressed(request.work, event, each.entrant_id) for each in taken]


async def somebody_else(
    request: Request, event: Event, dialog_id: int, entrant_id: int = 0, page: int | None = None
) -> None:
    work = request.work
    dialog = await request.dialog(dialog_id, WHOM_TAKEN_FOR)
    if dialog.account_id != work.actor.id:
        await require_organiser(work, event)
    taken = recognitions_from(dialog.subject)
    if page is not None:
        await request.show(views.who_is_somebody_else(event, taken, dialog.id, page))
        return
    if not entrant_id and taken[1:]:
        await request.say(views.who_is_somebody_else(event, taken, dialog.id, 0))
        return
    meant = next((each for each in taken if entrant_id in (0, each.entrant_id)), None)
    if meant is None:
        raise StaleButton
    player = await entries.take_for_somebody_else(work, event, meant)
    taken.remove(meant)
    if taken:
        await work.tx.dialogs.set_subject(dialog.id, recognitions_json(taken))
        await request.confirm(views.entered_anew(player))
        await request.show(views.who_is_somebody_else(event, taken, dialog.id, 0))
    else:
        await work.tx.dialogs.close(dialog.id)
        await request.conclude(views.entered_anew(player))


async def back_in(request: Request, event: Event, player: Participant) -> Markup:
    round_ = await events.latest_round(request.work, event)
    if round_ and await boards.games_awaiting(request.work, event, player):
        return Markup(entering.back_for_a_game(event, player).html)
    return entering.came_back(event, player, round_)
