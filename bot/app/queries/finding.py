"""The events that a chat sees, and the player whom a typed name means."""

import re
from collections.abc import Callable, Sequence
from difflib import get_close_matches

from bot.app.access import seat_of
from bot.app.model.chats import Chat
from bot.app.model.events import Event, Participant, State
from bot.app.model.refusals import NoSuchPlayer
from bot.app.unit_of_work import UnitOfWork
from core.names import clean_name, without_accents
from core.namesakes import spellings
from core.vocabulary import Subject, in_english
from core.vocabulary.ru import is_declined

_MOST_SUGGESTED = 6


async def plays_in(work: UnitOfWork, event: Event) -> bool:
    """Or answers for a guest who does."""
    return bool(await work.tx.entrants.represented_by(event.id, work.actor.id))


async def events_seen(
    work: UnitOfWork, chat: Chat, states: Sequence[State], *, skip: int = 0, limit: int
) -> list[Event]:
    """A group sees its own events. A private chat also sees those that its person has a part in."""
    account_id = work.actor.id if chat.is_private else None
    return await work.tx.events.seen_from(chat.id, states, account_id=account_id, skip=skip, limit=limit)


async def seat_named(work: UnitOfWork, event: Event, typed: str) -> Participant:
    """In a team event, a player's name means their team."""
    return await seat_of(work, event, await player_named(work, event, typed))


async def player_named(work: UnitOfWork, event: Event, typed: str) -> Participant:
    """By the whole name, or by words of it that fit nobody else; accents may be left out.

    Anything less raises `NoSuchPlayer` with those who could be meant.
    """
    name = clean_name(typed)
    players, folded = await work.tx.entrants.everybody(event.id), name.casefold()
    if picked := next((player for player in players if player.id == work.names.picks.get(folded)), None):
        return picked
    exact = [player for player in players if player.name.casefold() == folded]
    namesakes = [player for player in players if folded in spellings(player.name)]
    if len(namesakes) > 1 and not (exact and work.names.takes_fragments):
        raise NoSuchPlayer(name, tuple(namesakes[:_MOST_SUGGESTED]), are_namesakes=True)
    if namesakes:
        return (exact or namesakes)[0]
    called = await work.tx.people.called(event.place.chat_id, [name])
    known = [person for person in called.get(folded, []) if person.is_known]
    entries = await work.tx.people.entries_in(event.id, [person.id for person in known])
    if len(known) == len(entries) == 1:  # The club knows them by this name too.
        return next(player for player in players if player.id in entries.values())
    work.names.were_partial = True
    return _partly_named(name, players, is_unsure=bool(known), takes_fragments=work.names.takes_fragments)


def _partly_named(
    name: str, players: Sequence[Participant], *, is_unsure: bool, takes_fragments: bool
) -> Participant:
    """`is_unsure`: somebody else in the club is called exactly that."""
    bare, names = without_accents(name), {player: without_accents(player.name) for player in players}
    matches = [p for p in players if names[p] == bare] or [p for p in players if bare and bare in names[p]]
    if not matches:
        words = {word: player for player in players for word in (names[player], *names[player].split())}
        alike = dict.fromkeys(words[word] for word in get_close_matches(bare, words, cutoff=0.65))
        raise NoSuchPlayer(name, tuple(alike), are_guesses=True)
    is_sure = _spaced(name) in _spaced(matches[0].name) and not is_unsure
    if len(matches) > 1 or not (is_sure or takes_fragments):
        raise NoSuchPlayer(name, tuple(matches[:_MOST_SUGGESTED]))
    return matches[0]


async def players_mentioned(
    work: UnitOfWork, event: Event, sentence: str, *, no_name: Callable[[str], object]
) -> list[Participant]:
    """Those whose whole name is in it, or a word that only their name has, in the order of mention."""
    players = {_spaced(player.name): player for player in await work.tx.entrants.everybody(event.id)}
    text, found = _spaced(sentence), {}
    for name in sorted((name for name in players if name.strip() and name in text), key=len, reverse=True):
        if (start := text.find(name)) >= 0:
            found[start] = players[name]
            text = text.replace(name, " " * len(name))
    for word in re.finditer(r"[^\W\d]{3,}", text):
        owners = [] if no_name(word[0]) else _owners_of(word[0], players)
        if len(owners) > 1:
            raise NoSuchPlayer(word[0], tuple(owners[:_MOST_SUGGESTED]))
        if owners:
            found[word.start()], work.names.were_partial = owners[0], True
    return list(dict.fromkeys(found[start] for start in sorted(found)))


def is_called(player: Participant, typed: str) -> bool:
    """Each typed word is one of their name's, perhaps in another grammatical case."""
    parts, words = _spaced(player.name).split(), _spaced(typed).split()
    return bool(words) and all(
        any(word == part or is_declined(word, part) for part in parts) for word in words
    )


def _owners_of(word: str, players: dict[str, Participant]) -> list[Participant]:
    """Those who have it in their name, or else in another grammatical case."""
    owners = [player for name, player in players.items() if f" {word} " in name]
    if owners or word.isascii():
        return owners
    return [p for name, p in players.items() if any(is_declined(word, part) for part in name.split())]


def _spaced(text: str) -> str:
    words = re.findall(r"\w+", without_accents(clean_name(text)))
    return f" {' '.join(words)} "


async def players_named(work: UnitOfWork, event: Event, words: str) -> list[Participant]:
    """One, whose name may have a comma in it, or else several."""
    try:
        return [await player_named(work, event, words)]
    except NoSuchPlayer:
        names = [name for name in re.split(r"[,;]| and ", in_english(Subject.NAMES, words)) if name.strip()]
        if not names[1:]:
            raise
        return list(dict.fromkeys([await player_named(work, event, name) for name in names]))


async def past_events_called(work: UnitOfWork, chat: Chat, fits: Callable[[str], bool]) -> list[Event]:
    """The chat's latest of each name that fits."""
    latest = await work.tx.events.latest_by_name(chat.id)
    return await work.tx.events.with_ids([event_id for name, event_id in latest.items() if fits(name)])
