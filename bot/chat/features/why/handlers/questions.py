"""What follows /why, as people type it: "Ana", "Ana vs Ben", "am I third?", "black in round 2"."""

import re
from itertools import islice

from bot.app.access import own_seat, seat_of
from bot.app.model.events import Event, Participant
from bot.app.model.inquiries import Inquiry, Topic
from bot.app.queries.finding import player_named, players_mentioned
from bot.app.unit_of_work import UnitOfWork
from bot.chat.request import Fit, Request
from core.names import without_accents
from core.vocabulary import Subject, in_english

_MOST_WORDS_FOR_WHY = 2
_SELF = re.compile(r"\b(?:i|me|my|am|we)\b")
_ROUND = re.compile(r"\b(?:round ?|r)([1-9][0-9]{0,2})\b")
_TOPICS = {
    Topic.PRIZE: re.compile(r"\b(?:prizes?|money|amount|trophy|приз\w*|premios?)\b"),
    Topic.PROSPECTS: re.compile(r"\b(?:need\w*|chances?|reach)\b"),
    Topic.PAIRING: re.compile(
        r"\b(?:pair\w*|colou?rs?|white|black|bye|rest|float\w*|meet|met|play\w*|opponent|board)\b"
    ),
    Topic.PLACE: re.compile(
        r"\b(?:place|rank|tie-? ?breaks?|ahead|behind|above|below"
        r"|first|second|third|last|[0-9]+(?:st|nd|rd|th))\b"
    ),
}


async def read_question(request: Request, event: Event) -> Inquiry | None:
    """None if it names nobody, and the sender isn't playing."""
    work, words = request.work, request.words
    own = await own_seat(work, event)
    players, rest = await _players(work, event, words)
    round_ = _ROUND.search(rest)
    topic = next((topic for topic, pattern in _TOPICS.items() if pattern.search(rest)), Topic.ALL)
    if words and not (players or round_ or _SELF.search(rest)) and topic is Topic.ALL:
        players = [await player_named(work, event, words.strip("¿?"))]
    if words and not players:  # Another event or section may have somebody whom the words name.
        request.best_fit = Fit.IDLY
    players = list(dict.fromkeys([await seat_of(work, event, player) for player in players]))
    if own and own not in players and (not players or (len(players) == 1 and _SELF.search(rest))):
        players.insert(0, own)
    if not players:
        return None
    other = players[1].id if len(players) > 1 else None
    if round_ and topic in (Topic.ALL, Topic.PAIRING):
        return Inquiry(players[0].id, Topic.PAIRING, int(round_[1]), other)
    return Inquiry(players[0].id, topic, other=other)


async def _players(work: UnitOfWork, event: Event, words: str) -> tuple[list[Participant], str]:
    """Those who are named, and the other words: Ms White is no question about colours."""
    rest = without_accents(words)
    is_a_sentence = len(words.split()) > 1

    def is_a_keyword(word: str) -> bool:
        english = in_english(Subject.QUESTION, word)
        return is_a_sentence and any(pattern.match(english) for pattern in _TOPICS.values())

    players = await players_mentioned(work, event, words, no_name=is_a_keyword) if words else []
    for word in {word for player in players for word in re.findall(r"\w+", without_accents(player.name))}:
        rest = re.sub(rf"\b{word}\b", " ", rest)
    return players, in_english(Subject.QUESTION, rest)


def asks_about_the_bye(words: str) -> bool:
    return bool(re.search(r"\b(?:bye|rest)\b", in_english(Subject.QUESTION, without_accents(words))))


def asks_why(text: str) -> str | None:
    """What follows a "why" that was typed without its slash. None if `text` is something else."""
    text = text.lstrip("¿")
    for word in islice(re.finditer(r"\w+", text), _MOST_WORDS_FOR_WHY):
        if in_english(Subject.QUESTION, without_accents(text[: word.end()])) == "why":
            return text[word.end() :].strip(" ?")
    return None
