"""Prizes as people type them: `100 60 30`, `€100+cup €60 medal`, `U1600: 40 20`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from core.eligibility import conditions_of, vague_age
from core.limits import MAX_CATEGORY_LENGTH, MAX_PRIZE, MAX_PRIZES
from core.names import clean_name, without_accents
from core.prizes.fund import Fund, Prize, PrizeList
from core.refusals import Refusal
from core.vocabulary import Subject, in_english

_SIGN = (
    r"(?:[A-Za-z]{0,3}[$¢-¥֏؋৳฿៛\u20a0-\u20c0]|(?!(?i:and|for|top|per|the|all)\b)[^\W\d_]{1,3}\.?"
    r"|(?i:euros?|dollars?|pounds?|pesos?|rupees?|francs?|rand|soles|d[oó]lares|рубл\w+|евро|тенге|гривен))"
)
_ORDINAL = re.compile(
    r"(?i)(?<!\S)\d\d?(?:st|nd|rd|th|[ºª°]|-?е)(?: place| prize| место)?[:.]?(?= |$)|\band\b"
)
_ONE_PLACE_A_LINE = re.compile(r"[;\n]\s*(?=\d\d?(?:nd|rd|th|[ºª°]|-?е)\b)")
_MONEY = re.compile(rf"(?P<before>{_SIGN})?(?P<number>\d[\d.,'’]{{0,20}})(?P<after>{_SIGN})?")
_NUMBER = re.compile(
    r"(?P<whole>\d+|\d{1,3}(?P<mark>[.,'’])\d{3}(?:(?P=mark)\d{3})*)(?:[.,](?P<cents>\d\d?))?"
)
_TROPHY = re.compile(
    without_accents(
        r"troph(?:y|ies)|cups?|medals?|books?|shield|plaque|voucher|diploma|gold|silver|bronze"
        r"|кубок|медаль|книга|грамота|диплом|trofeo|copa|medalla|libro|[🏆🥇🥈🥉🏅🎖🎁📕]\ufe0f?"
    )
)


@dataclass(eq=False)
class BadPrize(Refusal):
    text: str


@dataclass(eq=False)
class AmbiguousAmount(Refusal):
    """One amount, or several with commas between them."""

    text: str


class PrizesRise(Refusal):
    """A lower place would win more than a higher."""


class TooManyPrizes(Refusal):
    pass


@dataclass(eq=False)
class TwoCurrencies(Refusal):
    one: str
    other: str


def with_typed(fund: Fund, text: str, categories: Sequence[str]) -> Fund:
    """Each line replaces one list. `categories` are the event's, and give their spelling."""
    known, signs = {name.casefold(): name for name in categories}, list[tuple[str, bool]]()
    for line in filter(str.strip, re.split("[;\n]", _ONE_PLACE_A_LINE.sub(" ", text))):
        category, amounts = _headed(clean_name(_ORDINAL.sub(" ", line)), known)
        is_none = in_english(Subject.VALUE, amounts.lower()) in ("none", "no", "off", "0")
        fund = fund.with_list(PrizeList(category, () if is_none else _prizes(amounts, signs)))
    if other := next((sign for sign, _ in signs if sign.casefold() != signs[0][0].casefold()), None):
        raise TwoCurrencies(signs[0][0], other)
    return replace(fund, currency=signs[0][0], currency_first=signs[0][1]) if signs and fund else fund


def read_amount(text: str) -> int:
    """In cents. Any currency beside it is passed over."""
    prizes = _prizes(clean_name(text), [], is_one=True)
    if len(prizes) != 1 or prizes[0].trophy:
        raise BadPrize(text)
    return prizes[0].cents


def _headed(line: str, known: dict[str, str]) -> tuple[str, str]:
    """A category that is known, or says who is in it, needs no colon."""
    heading, colon, rest = line.partition(":")
    if colon:
        if not 0 < len(heading := heading.strip()) <= MAX_CATEGORY_LENGTH or "," in heading:
            raise BadPrize(heading or line)
        is_everybody = heading.casefold() in ("overall", "all", "none")
        return known.get(heading.casefold(), "" if is_everybody else heading), rest.strip()
    words = line.split()
    for count in range(min(len(words), 3), 0, -1):
        name = " ".join(words[:count])
        is_told = not name[0].isdigit() and (conditions_of(name) or vague_age(name))
        if name.casefold() in known or (is_told and len(name) <= MAX_CATEGORY_LENGTH):
            return known.get(name.casefold(), name), " ".join(words[count:])
    return "", line


def _prizes(text: str, signs: list[tuple[str, bool]], *, is_one: bool = False) -> tuple[Prize, ...]:
    """Each currency that it meets goes into `signs`, with whether it stood before its amount."""
    words = _words(text, is_one=is_one)
    if len(words) > 2 * MAX_PRIZES:
        raise TooManyPrizes
    prizes: list[Prize] = []
    for word in words:
        if re.fullmatch(_SIGN, word) and not _TROPHY.fullmatch(without_accents(word)):
            signs.append((word, not prizes))
        else:
            prizes.append(_prize(word, signs))
    if not prizes or (
        signs and not is_one and not any(prize.cents for prize in prizes) and len(words) > len(prizes)
    ):
        raise BadPrize(text)
    if len(prizes) > MAX_PRIZES:
        raise TooManyPrizes
    if any(lower.cents > higher.cents for higher, lower in pairwise(prizes)):
        raise PrizesRise
    return tuple(prizes)


def _words(text: str, *, is_one: bool) -> list[str]:
    text = re.sub(r"(?<=\d) (?=0\d\d(?!\d))", "", re.sub(r" ?\+ ?", "+", text))  # 1 000 is one number.
    words = [word.strip(",") for word in re.split(r"[\s/]+", text) if word.strip(",")]
    amounts = [word for word in words if any(map(str.isdigit, word))]
    if is_one or len(amounts) != 1 or "," not in amounts[0]:
        return words
    money, parts = _MONEY.fullmatch(amounts[0]), amounts[0].split(",")
    if not (money and _NUMBER.fullmatch(money["number"])):
        return [part for word in words for part in word.split(",")]
    numbers = [re.sub(r"\D", "", part) for part in parts]
    if all(int(a) >= int(b) and b[0] != "0" for a, b in pairwise(numbers)):
        raise AmbiguousAmount(amounts[0])
    return words


def _prize(word: str, signs: list[tuple[str, bool]]) -> Prize:
    parts = word.split("+")
    money = [found for part in parts if (found := _MONEY.fullmatch(part))]
    trophy = " + ".join(part for part in parts if not _MONEY.fullmatch(part))
    number = _NUMBER.fullmatch(money[0]["number"]) if money else None
    is_odd = money[1:] or (money and not number) or any(map(str.isdigit, trophy)) or not all(parts)
    is_a_stray_word = len(parts) == 1 and not money and not _TROPHY.fullmatch(without_accents(word))
    if is_odd or is_a_stray_word or len(trophy) > MAX_CATEGORY_LENGTH:
        raise BadPrize(word)
    if number is None:
        return Prize(0, trophy)
    cents = int(re.sub(r"\D", "", number["whole"])) * 100 + int((number["cents"] or "").ljust(2, "0"))
    if cents > 100 * MAX_PRIZE:
        raise BadPrize(word)
    signs += [(money[0][side], side == "before") for side in ("before", "after") if money[0][side]]
    return Prize(cents, trophy)
