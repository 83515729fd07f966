"""Setting the prize fund, and an amount by hand."""

from dataclasses import replace

from bot.app.access import require_organiser
from bot.app.model.events import CHANGEABLE, Event, LogKind, Participant, State
from bot.app.model.refusals import CannotWin
from bot.app.queries import sections
from bot.app.unit_of_work import UnitOfWork
from core.options import OnlyForIndividuals, with_options
from core.prizes.typed import with_typed


async def set_fund(work: UnitOfWork, event: Event, text: str) -> Event:
    """A category that the event doesn't have yet is added. Planned sections each get what their list gets."""
    await require_organiser(work, event, *CHANGEABLE)
    if event.rules.boards:
        raise OnlyForIndividuals
    planned = await sections.of(work, event, State.PLANNED) if event.rules.sections else []
    changed = [_with_prizes(each, text) for each in (event, *planned)]
    if changed != [event, *planned]:
        for each in changed:
            await work.tx.events.set_rules(each.id, each.name, each.rules)
        await work.log(event, LogKind.PRIZES, " ".join(text.split()))
    return changed[0]


def _with_prizes(event: Event, text: str) -> Event:
    fund = with_typed(event.rules.prizes, text, event.rules.categories)
    names = [*event.rules.categories, *(each.category for each in fund.lists if each.category)]
    rules = with_options(event.rules, {"categories": ",".join(names) or "none"})
    return replace(event, rules=rules.model_copy(update={"prizes": fund}))


async def set_amount(work: UnitOfWork, event: Event, player: Participant, cents: int | None) -> None:
    """None leaves it to the rules again."""
    await require_organiser(work, event, State.RUNNING, State.FINISHED)
    if cents and all(row.entrant.id != player.id for row in work.snapshot(event).contenders):
        raise CannotWin(player.name)
    await work.tx.entrants.set_prize(player.id, cents)
    await work.log(event, LogKind.PRIZE_SET, player.name)
