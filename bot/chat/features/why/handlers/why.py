"""/why. It answers by pop-up or privately where it can, so that the group stays quiet."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from markupsafe import Markup

from bot.app.access import own_seat
from bot.app.model.events import Event
from bot.app.model.inquiries import Inquiry, Topic
from bot.app.model.refusals import NoPrizes, NoSuchPlayer, NoSuchRound, StaleButton
from bot.app.model.screens import Screen
from bot.app.model.snapshots import Snapshot
from bot.app.queries import explaining
from bot.chat.announcing import tell
from bot.chat.features.prizes.views import prizes
from bot.chat.features.standings.payloads import PickedFor
from bot.chat.features.standings.views import player_card
from bot.chat.features.why.handlers.questions import asks_about_the_bye, read_question
from bot.chat.features.why.views import screens
from bot.chat.presenters import presenter_of
from bot.chat.request import Fit, Request
from bot.wording.prizes import explanation, is_due
from bot.wording.text import first_that_fits, paragraphs
from core.model import EntrantId
from core.pairing.explanation import PairingExplanation
from core.standings.outlook import Prospect

_Findings = tuple[PairingExplanation | None, tuple[Prospect, ...]]


async def ask(request: Request, event: Event) -> None:
    """Typed. Only somebody whom the bot can't write to is answered in the group."""
    snapshot = request.work.snapshot(event)
    try:
        inquiry = await _inquiry(request, snapshot)
    except NoSuchPlayer as unclear:
        if not unclear.candidates:
            raise
        request.best_fit = Fit.IDLY  # Another event may have somebody of exactly that name.
        await _answer(request, event, partial(screens.which_player, event, unclear))
        return
    if inquiry and inquiry.topic is Topic.PRIZE:
        if not event.rules.prizes:
            raise NoPrizes
        await _answer(request, event, partial(prizes.explanation, snapshot, inquiry.entrant))
        return
    table, inquiry = _narrowed(snapshot, inquiry)
    findings = await _find(request, table, inquiry)
    await _answer(request, event, partial(_with_the_prize, snapshot, table, inquiry, findings))


async def tap(request: Request, event: Event, topic: Topic) -> None:
    """The button on a message that everybody shares, which is about whoever taps it."""
    work = request.work
    snapshot = work.snapshot(event)
    player = await own_seat(work, event)
    inquiry = Inquiry(player.id, Topic.ALL if topic is Topic.PLACE else topic) if player else None
    table, inquiry = _narrowed(snapshot, inquiry)
    findings = await _find(request, table, inquiry)
    answer = partial(_with_the_prize, snapshot, table, inquiry, findings)
    if request.chat.is_private:
        await request.say(answer())
        return
    if chat := await request.aside(event):
        await tell(work, chat, answer)
    if inquiry:
        gist = presenter_of(table.event).gist(table, inquiry.entrant, findings[1])
        request.answer = screens.glance(table, inquiry, findings[0], gist, sent_privately=chat is not None)
    elif chat:
        await request.confirm(screens.sent_privately())
    else:
        request.answer = screens.ask_privately(event)


async def go_deeper(
    request: Request,
    event: Event,
    entrant_id: EntrantId,
    topic: Topic,
    number: int = 0,
    other: EntrantId | None = None,
) -> None:
    """The buttons under an answer."""
    snapshot = request.work.snapshot(event)
    inquiry = Inquiry(entrant_id, topic, number, other)
    snapshot = snapshot.about(inquiry.entrant)
    await request.show(_screen(snapshot, inquiry, await _find(request, snapshot, inquiry)))


def _narrowed(snapshot: Snapshot, inquiry: Inquiry | None) -> tuple[Snapshot, Inquiry | None]:
    """To the table that the question is about: the latest that has both players and the round."""
    if inquiry is None:
        return snapshot, None
    table, first = snapshot.about(inquiry.entrant), snapshot.earlier
    is_elsewhere = inquiry.other is not None and inquiry.other not in table.row_of
    if first and (is_elsewhere or inquiry.number > (0 if table.bracket else table.latest_round)):
        table = first.about(inquiry.entrant)
    return table, inquiry if inquiry.other in table.row_of else replace(inquiry, other=None)


async def _find(request: Request, snapshot: Snapshot, inquiry: Inquiry | None) -> _Findings:
    if inquiry is None:
        return None, ()
    work, topic, entrant = request.work, inquiry.topic, inquiry.entrant
    highest = (
        len(snapshot.event.rules.tiebreak_order) - 1 if topic is Topic.TIEBREAK else snapshot.latest_round
    )
    is_known = entrant in snapshot.row_of and (inquiry.other is None or inquiry.other in snapshot.row_of)
    if is_known and snapshot.bracket:
        return None, ()
    if not is_known or inquiry.other == entrant or inquiry.number > highest:
        raise StaleButton
    if snapshot.stage.keizer:
        return None, ()
    paired = None
    if topic is Topic.PAIRING or (topic is Topic.ALL and not snapshot.play_is_over):
        number = inquiry.number or snapshot.latest_round
        paired = await explaining.pairing(work, snapshot, number, entrant, inquiry.other)
    looks_ahead = topic in (Topic.ALL, Topic.PROSPECTS)
    return paired, explaining.prospects(work, snapshot, entrant) if looks_ahead else ()


async def _inquiry(request: Request, snapshot: Snapshot) -> Inquiry | None:
    inquiry = await read_question(request, snapshot.event)
    if inquiry is None or inquiry.topic is not Topic.PAIRING:
        return inquiry
    snapshot, _about = _narrowed(snapshot, inquiry)
    if snapshot.bracket:
        return inquiry
    if inquiry.number > snapshot.latest_round:
        raise NoSuchRound(str(inquiry.number), snapshot.latest_round)
    if not asks_about_the_bye(request.words):
        return inquiry
    # "Why the bye?" is about the round in which it was mine; "why not?" is about whoever had it.
    rounds = [snapshot.stage.rounds[inquiry.number - 1]] if inquiry.number else snapshot.stage.rounds[::-1]
    byes = [(r.number, b.entrant) for r in rounds for b in r.byes if b.kind.is_left_over]
    own = [bye for bye in byes if bye[1] == inquiry.entrant]
    return next((Inquiry(holder, Topic.PAIRING, number) for number, holder in own + byes), inquiry)


async def _answer(request: Request, event: Event, screen: Callable[[], Screen]) -> None:
    if chat := await request.aside(event):
        await tell(request.work, chat, screen)
        await request.confirm(screens.sent_privately())
    else:
        await request.say(screen())


def _with_the_prize(whole: Snapshot, table: Snapshot, inquiry: Inquiry | None, findings: _Findings) -> Screen:
    answer = _screen(table, inquiry, findings)
    if not (inquiry and inquiry.topic is Topic.ALL and whole.event.rules.prizes and is_due(whole)):
        return answer
    versions = (paragraphs(Markup(answer.html), each) for each in (explanation(whole, inquiry.entrant), None))
    return replace(answer, html=str(first_that_fits(versions)))


def _screen(snapshot: Snapshot, inquiry: Inquiry | None, findings: _Findings) -> Screen:
    if inquiry is None:
        return player_card.whose(snapshot, 0, PickedFor.WHY)
    return presenter_of(snapshot.event).explanation(snapshot, inquiry, *findings)
