"""/bye for the round that is being played."""

from functools import partial

from bot.app.access import current_round, entrant_pressed, organises, require_can_act_for
from bot.app.model.events import Event, Participant
from bot.app.services import absences
from bot.chat.announcing import tell_organisers
from bot.chat.features.pairing.views import absences as views
from bot.chat.request import Request
from core.kinds import RoundKind


async def cannot_come(request: Request, event: Event, player: Participant, wanted: RoundKind) -> None:
    """The organiser decides between a new pairing and a forfeit."""
    work = request.work
    await require_can_act_for(work, event, player)
    is_organiser = await organises(work, event, before_refusing=False)
    wanted = wanted if is_organiser or wanted is not RoundKind.FULL_BYE else RoundKind.HALF_BYE
    board = await absences.game_to_miss(work, event, player)
    kind = await absences.bye_allowed(work, event, player, wanted)
    number = (await current_round(work, event)).number
    question = partial(views.what_now, event, player, number, board, kind)
    if is_organiser:
        await request.say(question())
    else:
        await tell_organisers(work, event, question)
        await request.confirm(views.passed_on(number))


async def pair_without(
    request: Request, event: Event, entrant_id: int, round_number: int, kind: RoundKind
) -> None:
    work = request.work
    player = await entrant_pressed(work, event, entrant_id)
    await absences.pair_without(work, event, player, round_number, kind)
    await request.confirm(views.taken_out(player, round_number))
    await request.close_menu()
