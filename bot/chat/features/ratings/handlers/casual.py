"""/game: a game outside any event."""

from functools import partial

from bot.app.access import club_to_change, visible_club
from bot.app.model.chats import Chat
from bot.app.model.club import CasualGame, Member
from bot.app.model.refusals import NoSuchMember, StaleButton, UnreadableGame
from bot.app.queries import members
from bot.app.services import casual
from bot.app.services.members import oneself
from bot.chat.announcing import tell
from bot.chat.features.ratings.payloads import list_pressed
from bot.chat.features.ratings.views import casual as views
from bot.chat.request import Request
from core.formats.result_sentences import Sentence, read_sentences
from core.model import Outcome
from core.options import read_options, with_options
from core.rules import UNRATED, Rules


async def typed(request: Request) -> None:
    work = request.work
    if not request.words:
        await show(request, (await visible_club(work, request.chat)).id)
        return
    club, (options, words) = await club_to_change(work, request.chat), read_options(request.words)
    sentences = read_sentences(words)
    readings = [each for each in sentences[0] if each.opponent is not None] if len(sentences) == 1 else []
    if not readings or options.keys() - {"rated"} or readings[0].gives_a_lone_half:
        raise UnreadableGame
    list_ = with_options(Rules(format="swiss"), options).rated if options else None
    if list_ == UNRATED:
        raise UnreadableGame
    one, other, outcome = await _sides(request, club, readings)
    await _tell(request, club, await casual.enter(work, club, one, other, outcome, list_))


async def show(request: Request, club_id: int, list_code: str = "") -> None:
    club = await visible_club(request.work, request.chat, club_id)
    lists = members.lists_of(request.work, club)
    await request.show(views.menu(club, list_pressed(lists, list_code), lists))


async def pick_opponent(
    request: Request, club_id: int, outcome: Outcome, list_code: str = "", page: int = 0
) -> None:
    work, club = request.work, await visible_club(request.work, request.chat, club_id)
    if not outcome.is_usual:
        raise StaleButton
    others = [
        row.member for row in await members.everybody(work, club) if row.member.account_id != work.actor.id
    ]
    await request.show(views.opponents(club, others, outcome, list_code, page))


async def enter(request: Request, person_id: int, outcome: Outcome, list_code: str = "") -> None:
    work = request.work
    club, other = await members.pressed(work, request.chat, person_id)
    if not outcome.is_usual:
        raise StaleButton
    list_ = list_pressed(members.lists_of(work, club), list_code)
    game = await casual.enter(work, club, await oneself(work, club), other, outcome, list_)
    await request.close_menu()
    await _tell(request, club, game)


async def confirm(request: Request, game_id: int) -> None:
    club, game = await casual.pressed(request.work, request.chat, game_id)
    await request.show(views.card(await casual.confirm(request.work, club, game)))


async def remove(request: Request, game_id: int) -> None:
    club, game = await casual.pressed(request.work, request.chat, game_id)
    await casual.remove(request.work, club, game)
    await request.conclude(views.removed(game))


async def show_games(request: Request, club_id: int, page: int = 0) -> None:
    work, club = request.work, await visible_club(request.work, request.chat, club_id)
    games = await casual.latest(work, club, skip=page * views.PER_PAGE, limit=views.PER_PAGE + 1)
    await request.show(views.games(club, games, page, await members.zone_of(work, club)))


async def show_game(request: Request, game_id: int) -> None:
    await request.show(views.card((await casual.pressed(request.work, request.chat, game_id))[1]))


async def _sides(request: Request, club: Chat, readings: list[Sentence]) -> tuple[Member, Member, Outcome]:
    """By the first reading whose names the club knows."""

    async def person(name: str | None) -> Member:
        return await (members.named(request.work, club, name) if name else oneself(request.work, club))

    first, *others = readings
    try:
        return await person(first.player), await person(first.opponent), first.outcome
    except NoSuchMember:
        if not others:
            raise
        return await _sides(request, club, others)


async def _tell(request: Request, club: Chat, game: CasualGame) -> None:
    """The opponent finds the question in the club's chat."""
    if game.is_confirmed or request.chat.id == club.id:
        await request.say(views.card(game))
    else:
        await tell(request.work, club, partial(views.card, game))
        await request.confirm(views.asked_in_the_group(game), alert=True)
