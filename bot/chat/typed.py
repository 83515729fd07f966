"""Small things that people type."""

import re

from bot.app.model.events import Event, Person
from bot.app.model.refusals import BadNumber, BadRating, StaleButton
from bot.app.unit_of_work import UnitOfWork
from core.formats.roster.reader import parse_rating
from core.vocabulary import Subject, in_english


def number_between(text: str, lowest: int, highest: int) -> int:
    digits = text.strip().replace(",", "")
    if not (digits.isascii() and digits.isdigit() and len(digits) < 10 and lowest <= int(digits) <= highest):
        raise BadNumber(text, lowest, highest)
    return int(digits)


def rating_or_none(text: str) -> int | None:
    if in_english(Subject.VALUE, text.strip().lower()) in ("0", "-", "none", "unrated"):
        return None
    rating = parse_rating(text)
    if rating is None:
        raise BadRating(text)
    return rating


async def person_and_rating(work: UnitOfWork, event: Event, word: str) -> tuple[Person, int | None]:
    """From a button about somebody whose entry waits for an answer."""
    found = re.fullmatch(r"([0-9]{1,15}),([0-9]{0,4})[-!]?", word)
    people = await work.tx.people.with_ids(event.place.chat_id, [int(found[1])]) if found else {}
    if not (found and people):
        raise StaleButton
    return people[int(found[1])], rating_or_none(found[2]) if found[2] else None
