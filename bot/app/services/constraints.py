"""What the pairing is asked to heed: requested byes, who is kept apart, and fixed boards."""

from collections.abc import Mapping, Sequence

from bot.app.access import organises, require_a_swiss, require_can_act_for, require_organiser
from bot.app.model.events import OPEN, Event, LogKind, Participant
from bot.app.model.files import ListedBye
from bot.app.model.refusals import FullByeIsAGift, HasWithdrawn, StaleButton, TooFewToKeepApart
from bot.app.queries.constraints import bye_terms, rounds_ahead
from bot.app.unit_of_work import UnitOfWork
from core import byes
from core.formats.numbers import format_points
from core.kinds import RoundKind
from core.limits import MAX_ROUNDS
from core.names import in_a_row
from core.refusals import Refusal


async def book(
    work: UnitOfWork, event: Event, player: Participant, numbers: Sequence[int], kind: RoundKind | None
) -> None:
    """A kind of None cancels."""
    await require_can_act_for(work, event, player)
    if kind and player.withdrawn:
        raise HasWithdrawn(player.name)
    if kind is RoundKind.FULL_BYE and not await organises(work, event):
        raise FullByeIsAGift
    rules, ahead = (await bye_terms(work, event, [player.id]))[player.id]
    was = await work.tx.constraints.byes_of(player.id)
    for number in numbers:
        if kind is None:
            byes.check_round(number, rules, ahead)
        else:
            byes.check_booking(number, kind, await work.tx.constraints.byes_of(player.id), rules, ahead)
        if was.get(number) is not kind:
            await work.tx.constraints.book(player.id, number, kind)
    if any(was.get(number) is not kind for number in numbers):
        worth = format_points(event.rules.scoring.points(kind)) if kind else "✗"
        await work.log(
            event, LogKind.BYE, f"{player.name} {', '.join(f'R{number}' for number in numbers)}: {worth}"
        )


async def book_from_a_list(
    work: UnitOfWork, event: Event, wanted: Mapping[Participant, Sequence[int]]
) -> list[ListedBye]:
    """Part of an organiser's change. Each is for half a point, and one that the rules forbid is left out."""
    terms, listed = await bye_terms(work, event, [player.id for player in wanted]), []
    for player, numbers in wanted.items():
        for number, kind in (await work.tx.constraints.byes_of(player.id)).items():
            if number not in numbers and number in terms[player.id][1] and kind is RoundKind.HALF_BYE:
                await work.tx.constraints.book(player.id, number, None)  # The list has been corrected.
        for number in numbers:
            booked = await work.tx.constraints.byes_of(player.id)
            try:
                if number not in booked:
                    byes.check_booking(number, RoundKind.HALF_BYE, booked, *terms[player.id])
                    await work.tx.constraints.book(player.id, number, RoundKind.HALF_BYE)
                listed.append(ListedBye(player.name, number))
            except Refusal as why:
                listed.append(ListedBye(player.name, number, why))
    return listed


async def keep_apart(
    work: UnitOfWork, event: Event, players: Sequence[Participant], rounds: range | None
) -> range:
    """In those of `rounds` that are still to be paired, or in all that are. Returns them."""
    await require_organiser(work, event, *OPEN)
    require_a_swiss(event)
    members = frozenset(player.id for player in players)
    if len(members) < 2:
        raise TooFewToKeepApart
    ahead = await rounds_ahead(work, event)
    wanted = rounds or range(1, MAX_ROUNDS + 1)
    covered = range(max(wanted.start, ahead.start), wanted.stop)
    if not covered or not ahead:
        raise byes.RoundNotAhead(wanted[-1], ahead.start, ahead.stop - 1)
    known = (await work.tx.constraints.apart(event.id)).values()
    if not any(rule.entrants == members and rule.rounds == covered for rule in known):
        await work.tx.constraints.keep_apart(event.id, members, covered)
        await work.log(event, LogKind.KEPT_APART, in_a_row(player.name for player in players))
    return covered


async def let_meet(work: UnitOfWork, event: Event, rule_id: int) -> None:
    await require_organiser(work, event, *OPEN)
    rule, ahead = (await work.tx.constraints.apart(event.id)).get(rule_id), await rounds_ahead(work, event)
    if rule is None or rule.rounds.stop <= ahead.start:
        raise StaleButton
    await work.tx.constraints.end_keeping_apart(rule_id, rule, ahead.start - 1)
    names = (player.name for player in await work.tx.entrants.of(event.id) if player.id in rule.entrants)
    await work.log(event, LogKind.KEPT_APART, in_a_row(names))


async def fix_board(work: UnitOfWork, event: Event, player: Participant, board: int | None) -> None:
    await require_organiser(work, event, *OPEN)
    if board != player.fixed_board:
        await work.tx.entrants.set_fixed_board(player.id, board)
        await work.log(event, LogKind.FIXED_BOARD, f"{player.name}: {board or '✗'}")
