"""Putting players into categories."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from bot.app.access import require_organiser
from bot.app.model.events import CHANGEABLE, Event, LogKind, State
from bot.app.queries import sections
from bot.app.queries.entrants import with_categories
from bot.app.unit_of_work import UnitOfWork
from core.model import EntrantId
from core.names import in_a_row
from core.options import with_options


async def set_members(
    work: UnitOfWork, event: Event, category: str, entrants: Collection[EntrantId], *, inside: bool
) -> Event:
    """A category that the event doesn't have yet is added with them."""
    await require_organiser(work, event, *CHANGEABLE)
    rules = with_options(event.rules, {"categories": ",".join([*event.rules.categories, category])})
    label = category.casefold()
    moved = [e for e in await with_categories(work, event) if e.id in entrants]
    moved = [entrant for entrant in moved if (label in entrant.labels) != inside]
    if moved or rules != event.rules:
        await work.tx.events.set_rules(event.id, event.name, rules)
        await work.tx.entrants.set_labels({entrant.id: entrant.labels ^ {label} for entrant in moved})
        await work.log(event, LogKind.CATEGORY, in_a_row([category, *(entrant.name for entrant in moved)]))
    return replace(event, rules=rules)


async def rename(work: UnitOfWork, event: Event, old: str, new: str) -> Event:
    """Its prizes, and those who were put in it by hand, stay with it. So do those of planned sections."""
    labelled = [each for each in await with_categories(work, event) if old.casefold() in each.labels]
    planned = await sections.of(work, event, State.PLANNED) if event.rules.sections else []
    for each in (event, *planned):
        names = ",".join(new if name == old else name for name in each.rules.categories)
        rules = each.rules.model_copy(update={"prizes": each.rules.prizes.renamed(old, new)})
        await work.tx.events.set_rules(
            each.id, each.name, with_options(rules, {"categories": names or "none"})
        )
    await work.tx.entrants.set_labels({each.id: each.labels | {new.casefold()} for each in labelled})
    await work.log(event, LogKind.CATEGORY, f"{old} → {new}")
    return await work.tx.events.get(event.id)


async def put_in(
    work: UnitOfWork, event: Event, wanted: Mapping[EntrantId, Collection[str]], named: Sequence[str] = ()
) -> None:
    """Part of an organiser's change. The event gets the categories that it lacks.

    `named` are all of a list's, where `wanted` is only a part of that.
    """
    named = list(dict.fromkeys([*named, *(name for names in wanted.values() for name in names)]))
    if not named:
        return
    rules = with_options(
        event.rules, {"categories": ",".join(dict.fromkeys([*event.rules.categories, *named]))}
    )
    await work.tx.events.set_rules(event.id, event.name, rules)
    await work.tx.entrants.set_labels(await changed_labels(work, wanted, named))


async def changed_labels(
    work: UnitOfWork, wanted: Mapping[EntrantId, Collection[str]], named: Sequence[str]
) -> dict[EntrantId, frozenset[str]]:
    """Last season's U12 may be this season's U14, so among the list's own categories the list decides."""
    listed = {name.casefold() for name in named}
    old = await work.tx.entrants.labels_of([id_ for id_, names in wanted.items() if names])
    new = {id_: (labels - listed) | {name.casefold() for name in wanted[id_]} for id_, labels in old.items()}
    return {id_: labels for id_, labels in new.items() if labels != old[id_]}
