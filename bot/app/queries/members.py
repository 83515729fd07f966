"""The club's people: who they are, what they have played, and how they are rated."""

import re
from collections.abc import Container
from contextlib import suppress
from datetime import date, timedelta
from difflib import get_close_matches
from zoneinfo import ZoneInfo

from bot.app.access import own_account, visible_club
from bot.app.model.chats import Chat
from bot.app.model.club import (
    EVENTS_PER_PAGE,
    Appearance,
    Career,
    Meetings,
    Member,
    MemberFacts,
    MemberRow,
    RatingRow,
    RatingSum,
    RatingTable,
)
from bot.app.model.events import IN_PLAY_FOR, Event, Participant, State
from bot.app.model.history import Tally
from bot.app.model.refusals import (
    NoSuchList,
    NoSuchMember,
    NotAMemberYet,
    NotRatedYet,
    StaleButton,
    TwoNamesNeeded,
)
from bot.app.unit_of_work import UnitOfWork
from bot.storage.occasions import day_of
from core.names import clean_name, without_accents, without_number
from core.rules import MAIN_LIST, UNRATED
from core.vocabulary.ru import is_declined

_INACTIVE_AFTER, _RECENT = timedelta(365), timedelta(30)
_BETWEEN = re.compile(r"\s*[,;–]\s*|\s+(?:(?:vs?\.?|-|and|against|y|contra|и|против)\s+)?", re.IGNORECASE)
_OWN = frozenset(
    {"my", "me", "the", "club", "this", "mi", "el", "la", "мой", "моё", "мое", "меня", "такой", "клубный"}
)
_MOST_SUGGESTED, _MOST_WORDS, _MOST_IN_PLAY = 6, 20, 30


async def pressed(work: UnitOfWork, chat: Chat, person_id: int) -> tuple[Chat, Member]:
    member = await work.tx.members.find(person_id)
    if member is None or member.is_erased:
        raise StaleButton
    return await visible_club(work, chat, member.club_id), member


async def behind(work: UnitOfWork, entrant_id: int) -> Member | None:
    """None for a team, and for somebody who has been erased."""
    member = await work.tx.members.behind(entrant_id)
    return None if member is None or member.is_erased else member


async def is_playing(work: UnitOfWork, member: Member) -> bool:
    """Under their present name: in an event that is running or only just over, or else in the last one."""
    played = await work.tx.events.seen_from(
        member.club_id, [State.RUNNING, State.FINISHED], limit=_MOST_IN_PLAY
    )
    events = [e for e in played if e.state is State.RUNNING or work.now - e.changed_at < IN_PLAY_FOR]
    for event in events or played[:1]:
        for entrant_id in (await work.tx.people.entries_in(event.id, [member.id])).values():
            entry = await work.tx.entrants.find(event.id, entrant_id)
            if entry and without_number(entry.name) == without_number(member.name):
                return True
    return False


async def facts(work: UnitOfWork, member: Member) -> MemberFacts:
    history, tx = work.history(member.club_id), work.tx
    lists = dict.fromkeys([MAIN_LIST, *sorted(history.lists)])
    entry_ratings = {name: await tx.people.rating_in(member.id, name) for name in lists}
    return MemberFacts(member, (await tx.people.get(member.id)).details, entry_ratings)


async def own(work: UnitOfWork, club: Chat) -> Member:
    member = await work.tx.members.with_account(club.id, own_account(work).id)
    if member is None:
        raise NotAMemberYet
    return member


async def named(work: UnitOfWork, club: Chat, typed: str) -> Member:
    """By a name that the club knows them by, or by whole words that only their name has."""
    name = clean_name(typed).strip('"“”«»')
    members = {id_: each for id_, each in (await work.tx.members.of(club.id)).items() if not each.is_erased}
    called = (await work.tx.people.called(club.id, [name])).get(name.casefold(), [])
    words, names = _words(name), {each: _words(each.name) for each in members.values()}
    found = (
        [members[person.id] for person in called if person.id in members]
        or [each for each, own in names.items() if words and set(words) <= set(own)]
        or [
            each
            for each, own in names.items()
            if words and all(any(is_declined(w, o) for o in own) for w in words)
        ]
    )
    if len(found) == 1:
        return found[0]
    spelled = {word: each for each, own in names.items() for word in (" ".join(own), *own[:1], *own[-1:])}
    near = dict.fromkeys(spelled[word] for word in get_close_matches(" ".join(words), spelled, cutoff=0.65))
    raise NoSuchMember(name, tuple(found or near)[:_MOST_SUGGESTED], are_guesses=not found)


async def mentioned(work: UnitOfWork, club: Chat, sentence: str) -> Member | None:
    """The one with the most words of their name in it. None if it names nobody, and so means the sender."""
    said, members = _words(sentence)[:_MOST_WORDS], (await work.tx.members.of(club.id)).values()
    hits = {
        member: (sum(any(w == part or is_declined(w, part) for w in said) for part in own), len(own))
        for member in members
        if not member.is_erased and (own := _words(member.name))
    }
    most = max((count for count, _length in hits.values()), default=0)
    found = [member for member, (count, _length) in hits.items() if count == most > 0]
    found = [member for member in found if hits[member][1] == most] or found
    if found[1:]:
        raise NoSuchMember(sentence.strip(), tuple(found[:_MOST_SUGGESTED]), are_guesses=False)
    if not found and (stranger := _a_name_in(sentence, work.history(club.id).lists)):
        return await named(work, club, stranger)
    return next(iter(found), None)


def _a_name_in(sentence: str, lists: Container[str]) -> str | None:
    """A word that stands alone, or that has a capital inside a question."""
    words = [
        w for w in re.findall(r"[^\W\d]{2,}", sentence) if w.lower() not in lists and w.lower() not in _OWN
    ]
    return next(
        (
            word
            for n, word in enumerate(words)
            if len(words) == 1 or (word.istitle() and (n or words[1].istitle()))
        ),
        None,
    )


async def other_clubs(work: UnitOfWork, chat: Chat, club: Chat) -> list[Chat]:
    """Those that a private chat also sees, itself included."""
    ids = [*await work.tx.members.clubs_of(work.actor.id), chat.id] if chat.is_private else []
    return [await work.tx.chats.get(id_) for id_ in dict.fromkeys(ids) if id_ != club.id]


async def zone_of(work: UnitOfWork, club: Chat) -> ZoneInfo:
    return await work.tx.times.zone(club.id)


def _words(name: str) -> list[str]:
    return re.findall(r"\w+", without_accents(name))


async def two_named(work: UnitOfWork, club: Chat, typed: str) -> tuple[Member, Member]:
    """One name means against the sender."""
    try:
        other = await named(work, club, typed)
    except NoSuchMember as error:
        unknown = error
    else:
        if (sender := await work.tx.members.with_account(club.id, work.actor.id)) in (None, other):
            raise TwoNamesNeeded
        assert sender is not None
        return sender, other
    for gap in list(_BETWEEN.finditer(typed))[:_MOST_WORDS]:
        with suppress(NoSuchMember):
            one = await named(work, club, typed[: gap.start()])
            try:
                other = await named(work, club, typed[gap.end() :])
            except NoSuchMember as error:
                unknown = error
                continue
            if one == other:
                raise TwoNamesNeeded
            return one, other
    raise unknown


async def everybody(work: UnitOfWork, club: Chat) -> list[MemberRow]:
    """The last to have played first, and the retired at the end."""
    attendance, zone = work.history(club.id).attendance(), await work.tx.times.zone(club.id)
    rows = []
    for member in (await work.tx.members.of(club.id)).values():
        own, retired_on = attendance.get(member.id), member.retired_at and day_of(member.retired_at, zone)
        if not member.is_erased:
            rows.append(MemberRow(member, own, bool(retired_on and not (own and own.last_day > retired_on))))
    rows.sort(key=lambda row: without_accents(row.member.name))
    return sorted(
        rows,
        key=lambda row: (not row.is_retired, row.attendance.last_day if row.attendance else date.min),
        reverse=True,
    )


def lists_of(work: UnitOfWork, club: Chat) -> list[str]:
    """Those that have a game, the main one first."""
    return sorted(work.history(club.id).lists, key=lambda name: (name != MAIN_LIST, name))


def list_named(work: UnitOfWork, club: Chat, typed: str) -> str:
    """Without a name it is the main one, or the only one that the club uses."""
    lists, name = lists_of(work, club), clean_name(typed).lower()
    if name in lists:
        return name
    if name in ("", "main", "club"):
        return next(iter(lists), MAIN_LIST) if not name else MAIN_LIST
    raise NoSuchList(typed, tuple(each for each in lists if each != MAIN_LIST))


async def rating_table(work: UnitOfWork, club: Chat, list_: str) -> RatingTable:
    """Without the retired, and those who haven't played in this list for a year."""
    history, zone = work.history(club.id), await work.tx.times.zone(club.id)
    periods = history.lists[list_].ratings.periods if list_ in history.lists else {}
    members, today = await work.tx.members.of(club.id), day_of(work.now, zone)
    rated = [
        (members[id_], own[-1])
        for id_, own in periods.items()
        if id_ in members and not members[id_].is_erased
    ]
    shown = [
        (member, last)
        for member, last in rated
        if today - last.day <= _INACTIVE_AFTER
        and not (member.retired_at and day_of(member.retired_at, zone) >= last.day)
    ]
    shown.sort(key=lambda each: (-each[1].after, without_accents(each[0].name)))
    ranks: dict[int, int] = {}
    rows = [
        RatingRow(
            ranks.setdefault(last.after, place),
            member,
            last,
            (last.after - last.before) * (today - last.day <= _RECENT),
        )
        for place, (member, last) in enumerate(shown, 1)
    ]
    return RatingTable(club, list_, rows, len(rated) - len(rows), lists_of(work, club), today)


async def rating_sum(
    work: UnitOfWork, member: Member, list_: str | None, day: date | None = None
) -> RatingSum:
    """By default of their latest day, in any list."""
    history = work.history(member.club_id)
    own = {
        n: e.ratings.periods[member.id]
        for n, e in history.lists.items()
        if member.id in e.ratings.periods and list_ in (None, n)
    }
    if not own:
        raise NotRatedYet(member.name)
    list_ = max(own, key=lambda name: (own[name][-1].day, name == MAIN_LIST))
    periods, ratings = own[list_], history.lists[list_].ratings
    index = next((n for n, period in enumerate(periods) if period.day == day), len(periods) - 1)
    games = (g for each, games in history.games_of(member.id) if each.list == list_ for g in games)
    terms = [ratings.term(member.id, game) for game in games if game.day == periods[index].day]
    members = await work.tx.members.of(member.club_id)
    names = [members[term.opponent].name if term.opponent in members else "?" for term in terms]
    return RatingSum(member, list_, periods, index, list(zip(terms, names, strict=True)))


def career_in_brief(work: UnitOfWork, member: Member) -> Career:
    history = work.history(member.club_id)
    played = list(history.games_of(member.id))
    return Career(
        member,
        Tally.of(member.id, (game for _occasion, games in played for game in games)),
        sum(bool(occasion.event_id) for occasion, _games in played),
        {
            name: history.lists[name].ratings.periods[member.id]
            for name in sorted(history.lists, key=lambda name: (name != MAIN_LIST, name))
            if member.id in history.lists[name].ratings.periods
        },
    )


async def career(work: UnitOfWork, member: Member, page: int) -> Career:
    """With a page of their events, the latest first."""
    played = [each for each in work.history(member.club_id).games_of(member.id) if each[0].event_id]
    played.sort(key=lambda each: (each[1][-1].day, each[0].event_id), reverse=True)
    start = min(page, max(len(played) - 1, 0) // EVENTS_PER_PAGE) * EVENTS_PER_PAGE
    played = played[start : start + EVENTS_PER_PAGE]
    events = await work.tx.events.with_ids([occasion.event_id for occasion, _games in played])
    over = [event for event in events if event.state is State.FINISHED]
    places = {e.id: placing.place_of(member.id) for e, placing in zip(over, work.placings(over), strict=True)}
    rows = [Appearance(each, Tally.of(member.id, games), places.get(each.event_id)) for each, games in played]
    return career_in_brief(work, member)._replace(page=rows)


def meetings(work: UnitOfWork, one: Member, other: Member) -> Meetings:
    games = [
        (occasion, game)
        for occasion, own in work.history(one.club_id).games_of(one.id)
        for game in (own if other.id in occasion.games_of else ())
        if other.id in (game.first, game.second)
    ]
    games.sort(key=lambda each: (each[1].day, each[0].event_id))
    return Meetings(one, other, games[::-1])


async def rating_after(work: UnitOfWork, event: Event, player: Participant) -> tuple[int, int] | None:
    """Their club rating now, and what this event has added to it."""
    member = None if event.rules.rated == UNRATED else await behind(work, player.id)
    if member is None:
        return None
    history = work.history(member.club_id)
    occasion = history.occasions.get(event.id)
    if occasion is None or member.id not in occasion.games_of or occasion.list not in history.lists:
        return None
    ratings = history.lists[occasion.list].ratings
    return ratings.periods[member.id][-1].after, ratings.gains(occasion.games_of[member.id])[member.id]
