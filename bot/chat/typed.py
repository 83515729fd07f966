"""Small things that people type."""

from bot.app.model.refusals import BadNumber, BadRating
from core.formats.roster.values import parse_rating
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
