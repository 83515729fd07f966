"""/sections, and the section that a newcomer goes to."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.app.access import entrant_pressed, require_can_act_for, require_organiser, require_state
from bot.app.model.events import OPEN, OVER, Event, Participant, State
from bot.app.model.refusals import NoSuchSection
from bot.app.queries import entrants, events
from bot.app.queries import sections as queries
from bot.app.queries.finding import players_named
from bot.app.services import creation, sections
from bot.chat.features.sections import views
from bot.chat.features.setup.views import wizard
from bot.chat.features.standings.payloads import category_code, name_pressed
from bot.chat.request import Request
from bot.chat.typed import rating_or_none
from core.sections import section_called


async def typed(request: Request, event: Event) -> None:
    """`/sections Open, U1800` sets them, and `/sections U1800: Ana, Ben` moves players."""
    work, words = request.work, request.words
    name, colon, names = words.partition(":")
    whole = await queries.whole_of(work, event)
    if colon and whole.state is State.DIVIDED:
        await _transfer_typed(request, whole, name.strip(), names)
    elif colon and not name.strip():
        raise NoSuchSection("", await _names(request, whole))
    elif colon:
        players = await players_named(work, whole, names)
        await request.confirm(await placed(request, whole, players, name.strip()) or "")
    else:
        if words:
            whole = await creation.change_rules(
                work, whole, {"sections": words if "," in words else ",".join(words.split())}
            )
        await show_all(request, whole)


async def _transfer_typed(request: Request, whole: Event, typed: str, names: str) -> None:
    work, beside = request.work, await queries.of(request.work, whole, *OPEN, *OVER)
    name = section_called(typed, known := [each.section for each in beside])
    if name is None:
        raise NoSuchSection(typed, known)
    target = beside[known.index(name)]
    source, players = await queries.with_players_named(
        work, [e for e in beside if e is not target] or beside, names
    )
    for player in players:
        await sections.transfer(work, source, player, target)
    await request.confirm(
        views.placed([a for p in players if (a := await queries.allotment_of(work, target, p))])
    )


async def show_all(request: Request, event: Event) -> None:
    work = request.work
    whole = await queries.whole_of(work, event)
    if whole.state is State.DIVIDED:
        beside = await queries.of(work, whole, *OPEN, *OVER)
        await request.show(
            views.under_way(whole, [(each, await events.latest_round(work, each)) for each in beside])
        )
        return
    require_state(whole, State.DRAFT, State.SIGNUP)
    if whole.rules.sections:
        await request.show(
            views.planned(await queries.entry_list(work, whole), await queries.of(work, whole, State.PLANNED))
        )
    else:
        await require_organiser(work, whole)
        await request.show(wizard.choices(whole, "sections"))


async def show_to_manage(request: Request, event: Event) -> None:
    """A planned section, or a list that has been divided, has no menu but this."""
    await require_organiser(request.work, event)
    whole = await queries.whole_of(request.work, event)
    is_planned = event.section and whole.state is State.SIGNUP
    await (
        show_one(request, whole, 0, category_code(event.section)) if is_planned else show_all(request, whole)
    )


async def show_one(request: Request, event: Event, page: int, section: str) -> None:
    work = request.work
    require_state(event, State.DRAFT, State.SIGNUP)
    fields = (await queries.entry_list(work, event)).by_section
    name = name_pressed(fields, section)
    own = next((each for each in await queries.of(work, event, State.PLANNED) if each.section == name), None)
    await request.show(views.one(event, name, fields[name], own, page))


async def pick(request: Request, event: Event, entrant_id: int = 0) -> None:
    work = request.work
    require_state(event, State.SIGNUP)
    own = (
        [await entrant_pressed(work, event, entrant_id)]
        if entrant_id
        else await entrants.own_or_refused(work, event)
    )
    await require_can_act_for(work, event, own[0])
    if own[1:]:
        await request.show(views.whose(event, own))
        return
    (entrant,), now = await queries.with_details(work, own), await queries.allotment_of(work, event, own[0])
    await request.show(views.choice(event, entrant, now, await _names(request, event)))


async def choose(request: Request, event: Event, entrant_id: int, section: str = "") -> None:
    work = request.work
    player = await entrant_pressed(work, event, entrant_id)
    name = name_pressed(await _names(request, event), section) if section or event.section else None
    if event.section:
        target = next(each for each in await queries.of(work, event, State.SIGNUP) if each.section == name)
        await sections.transfer(work, event, player, target)
        event = target
    else:
        await sections.choose(work, event, [player], name)
    allotment = await queries.allotment_of(work, event, player)
    told = views.placed([allotment]) if allotment else views.once_they_have_a_place(player)
    if player.is_represented_by(work.actor.id) or event.section:
        await request.conclude(told)
    else:
        await request.confirm(told, alert=bool(allotment and allotment.doubt))
        await show_all(request, event)


async def to_join(request: Request, event: Event) -> tuple[Event, str | None]:
    """The event whose list the sender goes on, with the section that they have asked for."""
    if event.state is State.DIVIDED:
        rating = rating_or_none(request.words) if request.words else None
        request.turn_to(event := await queries.for_the_sender(request.work, event, rating))
    return await list_of(request, event)


async def list_of(request: Request, event: Event) -> tuple[Event, str | None]:
    if event.state is not State.PLANNED:
        return event, None
    request.turn_to(whole := await queries.whole_of(request.work, event))
    return whole, event.section


async def placed(
    request: Request, event: Event, players: Sequence[Participant], section: str | None
) -> Markup | None:
    """Puts them in the section, if one was asked for, and says where they are."""
    work = request.work
    if section and players:
        await sections.choose(work, event, players, section)
    if not (players and (event.section or event.rules.sections[1:] or section)):
        return None
    if event.section:
        return views.placed([a for p in players[:10] if (a := await queries.allotment_of(work, event, p))])
    ids = {player.id for player in players}
    return views.placed(
        [each for each in (await queries.entry_list(work, event)).allotments if each.entrant.id in ids]
    )


async def summary(request: Request, event: Event) -> Markup | None:
    return views.sizes(await queries.entry_list(request.work, event)) if event.rules.sections else None


async def _names(request: Request, event: Event) -> list[str]:
    if event.section:
        return [each.section for each in await queries.of(request.work, event, State.SIGNUP)]
    return list((await queries.entry_list(request.work, event)).by_section)
