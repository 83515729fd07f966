"""/bye for the round that is being played."""

import re
from functools import partial

from bot.app.access import current_round, entrant_pressed, organises, require_can_act_for
from bot.app.model.events import Event, Participant
from bot.app.model.refusals import StaleButton
from bot.app.services import absences
from bot.chat.announcing import tell_organisers
from bot.chat.features.pairing.views import absences as views
from bot.chat.features.pairing.views.constraints import BYE_CODES
from bot.chat.request import Request
from core.kinds import RoundKind

_ROUND_AND_KIND = re.compile(r"([0-9]{1,3}),([hzf])")
_KINDS = {code: kind for kind, code in BYE_CODES.items() if kind}


async def cannot_come(request: Request, event: Event, player: Participant, wanted: RoundKind) -> None:
    """The organiser decides between a new pairing and a forfeit."""
    work = request.work
    await require_can_act_for(work, event, player)
    is_organiser = await organises(work, event, before_refusing=False)
    wanted = wanted if is_organiser or wanted is not RoundKind.FULL_BYE else RoundKind.HALF_BYE
    board, kind = (
        await absences.game_to_miss(work, event, player),
        await absences.bye_allowed(work, event, player, wanted),
    )
    number = (await current_round(work, event)).number
    question = partial(views.what_now, event, player, number, board, kind)
    if is_organiser:
        await request.say(question())
    else:
        await tell_organisers(work, event, question)
        await request.confirm(views.passed_on(number))


async def pair_without(request: Request, event: Event) -> None:
    work, word = request.work, _ROUND_AND_KIND.fullmatch(request.word)
    if word is None:
        raise StaleButton
    player = await entrant_pressed(work, event, request.number)
    await absences.pair_without(work, event, player, int(word[1]), _KINDS[word[2]])
    await request.confirm(views.taken_out(player, int(word[1])))
    await request.close_menu()
