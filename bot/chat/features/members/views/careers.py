"""The list of members, one person's career, and the games between two."""

from collections.abc import Callable, Sequence

from markupsafe import Markup

from bot.app.model.chats import Chat
from bot.app.model.club import EVENTS_PER_PAGE, Appearance, Career, Meetings, Member, MemberRow
from bot.app.model.events import Event
from bot.app.model.history import Occasion, Tally
from bot.app.model.screens import Screen
from bot.chat.features.club.payloads import ShowClub
from bot.chat.features.members.payloads import (
    AskForList,
    AskOwnDetails,
    EditMember,
    ShowCareer,
    ShowMeetings,
    ShowMembers,
)
from bot.chat.features.ratings.payloads import SendGraph, ShowRatingSum, list_code
from bot.chat.ui.buttons import Page, Row, back, button, close, grid, screen
from bot.chat.ui.callbacks import Payload
from bot.wording import club as words
from bot.wording.moments import short_day
from bot.wording.text import _, bold, fitted, joined, lines, n_, named, paragraphs, titled
from core.model import Outcome
from core.names import shorten
from core.ratings import RatedGame
from core.rules import MAIN_LIST

_PER_PAGE, _GAMES_PER_PAGE, _MOST_LISTS = 12, 20, 3
_NAME_ON_A_BUTTON, _EVENT_NAME = 18, 28


def members(club: Chat, rows: Sequence[MemberRow], index: int) -> Screen:
    page, active = Page.of(rows, index, _PER_PAGE), sum(not row.is_retired for row in rows)
    heading = joined(bold(_("Members")), words.club_name(club), str(active) if rows else None, by=" · ")
    return screen(
        paragraphs(
            heading, lines(*map(_member_line, page.items)) or _("Whoever plays here appears by themselves.")
        ),
        *people_buttons([row.member for row in page.items], ShowCareer),
        page.buttons(lambda to: ShowMembers(club.id, to)),
        [
            button(_("🪪 My details"), AskOwnDetails(club.id)),
            button(_("📥 Load a list"), AskForList(club.id)),
        ],
        [back(ShowClub(club.id)), close()],
    )


def people_buttons(people: Sequence[Member], chosen: Callable[[int], Payload]) -> list[Row]:
    names = fitted([person.name for person in people], _NAME_ON_A_BUTTON)
    return grid((button(named(name), chosen(each.id)) for each, name in zip(people, names, strict=True)), 2)


def _member_line(row: MemberRow) -> Markup:
    played = row.attendance
    return joined(
        titled(row.member.name),
        n_("{n} event", "{n} events", played.events) if played and played.events else None,
        _("last on {day}", day=short_day(played.last_day)) if played else _("no game yet"),
        _("retired") if row.is_retired else None,
        by=" · ",
    )


def in_brief(career: Career) -> Markup:
    games = sum(career.tally)
    played = n_(
        "Career: {points} from {n} game ({record})",
        "Career: {points} from {n} games ({record})",
        games,
        points=words.score(career.tally),
        record=words.record(career.tally),
    )
    return lines(
        joined(played, n_("{n} event", "{n} events", career.events), by=" · ")
        if games
        else _("No game yet."),
        *(words.rating_line(*each) for each in list(career.ratings.items())[:_MOST_LISTS]),
    )


def beside_a_card(career: Career, event: Event) -> Row:
    list_ = event.rules.rated if event.rules.rated in career.ratings else next(iter(career.ratings), None)
    return [
        button(_("Career"), ShowCareer(career.member.id)),
        button(_("📈 Rating graph"), SendGraph(career.member.id, list_code(list_))) if list_ else None,
    ]


def career(club: Chat, career: Career, index: int) -> Screen:
    person, page = career.member.id, Page.of(range(career.events), index, EVENTS_PER_PAGE)
    graphs = (
        button(in_list(_("📈 Rating graph"), name), SendGraph(person, list_code(name)))
        for name in list(career.ratings)[:_MOST_LISTS]
    )
    return screen(
        paragraphs(
            lines(joined(titled(career.member.name), words.club_name(club), by=" · "), in_brief(career)),
            lines(*map(_appearance, career.page)),
        ),
        page.buttons(lambda to: ShowCareer(person, to)),
        *grid([*graphs, button(_("Last change"), ShowRatingSum(person)) if career.ratings else None], 2),
        [button(_("Head to head"), ShowMeetings(person, person)), button(_("✏️ Edit"), EditMember(person))],
        [button(_("Members"), ShowMembers(club.id)), close()],
    )


def in_list(label: Markup, name: str) -> Markup:
    return joined(label, None if name == MAIN_LIST else named(name), by=", ")


def _appearance(appearance: Appearance) -> Markup:
    occasion, tally, place = appearance
    return joined(
        short_day(occasion.began),
        named(shorten(occasion.name, _EVENT_NAME)),
        _("place {place} of {players}", place=place[0], players=place[1]) if place else _("under way"),
        f"{words.score(tally)}/{sum(tally)}",
        by=" · ",
    )


def whom_against(member: Member, rows: Sequence[MemberRow], index: int) -> Screen:
    page = Page.of([row.member for row in rows if row.member.id != member.id], index, _PER_PAGE)
    return screen(
        _("{name} against whom?", name=titled(member.name)),
        *people_buttons(page.items, lambda other: ShowMeetings(member.id, other)),
        page.buttons(lambda to: ShowMeetings(member.id, member.id, to)),
        [back(ShowCareer(member.id)), close()],
    )


def meetings(found: Meetings, index: int) -> Screen:
    one, other, games = found
    # After a split result, one side's score doesn't follow from the other's.
    tally, others = (Tally.of(side.id, (game for _occasion, game in games)) for side in (one, other))
    page, score = Page.of(games, index, _GAMES_PER_PAGE), f"{words.score(tally)}–{words.score(others)}"
    heading = joined(titled(one.name), score if games else "–", titled(other.name))
    summary = joined(n_("{n} game", "{n} games", len(games)), words.record(tally), by=" · ")
    return screen(
        paragraphs(
            lines(heading, summary if games else _("They have not played each other here.")),
            lines(*(_meeting(found, *each) for each in page.items)),
        ),
        page.buttons(lambda to: ShowMeetings(one.id, other.id, to)),
        [button(_("Other players"), ShowMeetings(one.id, one.id)), close()],
    )


def _meeting(found: Meetings, occasion: Occasion, game: RatedGame) -> Markup:
    winner = game.first if game.outcome is Outcome.FIRST_WON else game.second
    name = fitted([found.one.name, found.other.name], _NAME_ON_A_BUTTON)[winner == found.other.id]
    said = _("Draw") if game.outcome is Outcome.DRAW else _("{name} won", name=named(name))
    as_in_the_heading = game.outcome if game.first == found.one.id else game.outcome.opposite
    return joined(
        short_day(game.day),
        as_in_the_heading.value if game.outcome.is_split else said,
        named(shorten(occasion.name, _EVENT_NAME)) if occasion.event_id else _("casual game"),
        by=" · ",
    )
