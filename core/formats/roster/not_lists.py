"""Telling a text that has no person to a row, whose lines would make players out of anything."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from core.formats.roster.entries import (
    NAME_PARTS,
    Choices,
    Column,
    Doubt,
    Option,
    People,
    Problem,
    Rejected,
    Topic,
)
from core.formats.roster.headings import column_headed
from core.formats.roster.shapes import are_named_like_clubs
from core.formats.roster.values import parse_rating

_SAMPLE = 10_000
_MOST_LINES_EACH = 6
_SIDES = re.compile(r"(?:white|белые|blancas)(?: name| player)?|(black|ч[её]рные|negras)(?: name| player)?")
_PGN_OR_TRF = re.compile(r'^\[\w+ ".*"\]|\b1\. ?(?:[a-h][34]|N[a-h]3) N?[a-h][56]\b|^001 +\d+ .{70}')
_RESULT = re.compile(
    r"(?<![\w./-])(?:1 ?[-–] ?0|0 ?[-–] ?1|(½|1/2|0[.,]5) ?[-–] ?\1|vs\.?)(?![\w./-])|\w v \w"
)
_ROUND = re.compile(r"(?:round|тур|ronda) \d+:?|\d+ тур:?", re.IGNORECASE)
_LABELLED = re.compile(r'[-" ]{0,9}([^:=\t;,|"]{1,30})"? ?[:=\t;,|][\t ,;"]*([^\t;,|"]*).*')
_NO_NAME = re.compile(
    r"^\(?[1-9][\W\d]{3,}$|->|://|\w@\w+\.\w|[{};]|</| = |\d / | / \d|\d{3} .*\d|\d:\d\d"
    r"|^(?:name|rating|elo|rtg|имя|фио|рейтинг|nombre)$",
    re.IGNORECASE,
)
_TWO = re.compile(r" (?:and|&|и) |\w (\w+), \w+ \1$")
_SMALL_WORD = re.compile(r" [a-zа-я]{4,}\b")
_NOBODY = re.compile(r"\W*(?:bye|spielfrei|descanso|tb[acd]|vacant|n\.? ?n|unknown)\W*", re.IGNORECASE)


def not_a_list(text: str) -> Rejected | None:
    """Games, pairings, records with a line for each field, and tables with a column for each person."""
    lines = {n: line.strip() for n, line in enumerate(text[:_SAMPLE].splitlines(), 1) if line.strip(" \t,;|")}
    texts = list(lines.values())
    if len(texts) < 2 and not any(map(_PGN_OR_TRF.search, texts)):
        return None
    has_rounds = any(map(_ROUND.fullmatch, texts))
    results = sum(bool(_RESULT.search(line) or (has_rounds and re.search(" [-–—] ", line))) for line in texts)
    if (
        any(map(_PGN_OR_TRF.search, texts))
        or 2 * results > len(texts)
        or any(map(_heads_pairings, texts[:5]))
    ):
        return Rejected(min(lines), texts[0], Problem.GAMES)
    if texts[0].startswith("BEGIN:V") or _has_a_line_for_each_field(texts):
        return Rejected(min(lines), texts[0], Problem.NOT_A_ROW_EACH)
    return None


def names_two(name: str) -> bool:
    return bool(_TWO.search(name))


def problem_with_name(name: str, *, may_be_a_pair: bool) -> Problem | None:
    """In a list of doubles, every entrant is a pair."""
    if _NOBODY.fullmatch(name):
        return Problem.NOTE
    is_a_sentence = name[0].isupper() and len(_SMALL_WORD.findall(name)) > 2
    if is_a_sentence or _NO_NAME.search(name):
        return Problem.NOT_A_NAME
    return Problem.SEVERAL if names_two(name) and not may_be_a_pair else None


def with_further_lines_apart(people: People, choices: Choices) -> tuple[People, Doubt | None]:
    """Where only every few lines have a number, a gap above or a rating, the rest may be no people."""
    own = [(line, person) for line, person in people if not person.problem]
    steps = [b.number - a.number for (a, _), (b, _) in pairwise(own)]
    has_teams = any(Column.TEAM in dict(person.cells) for _, person in own[:1])
    if choices.several_lines is False or has_teams or min(steps, default=0) < 1:
        return people, None
    numbered = [bool(re.match(r"[\W_]*\d", line.text)) for line, _ in own]
    rated = [bool(person.rating) for _, person in own]
    spaced = [True, *(step > 1 for step in steps)]
    no_clubs = [not are_named_like_clubs([person.name]) for _, person in own]
    for starts in () if all(rated) else (numbered, spaced, rated, no_clubs):
        ends = [*(at for at, is_one in enumerate(starts) if is_one), len(starts)]
        sizes = [b - a for a, b in pairwise(ends)]
        is_even = len({*sizes}) == 1
        is_regular = len(sizes) > 1 and (
            starts is numbered
            or (len(sizes) > 2 or is_even if starts is spaced else len(sizes) > 2 and is_even)
        )
        if starts[0] and is_regular and 1 < min(sizes) <= max(sizes) <= _MOST_LINES_EACH:
            further = {line for (line, _), is_one in zip(own, starts, strict=True) if not is_one}
            if choices.several_lines:
                return [(n, replace(p, problem=Problem.NOTE) if n in further else p) for n, p in people], None
            answers = {"one": False, "several": True}
            options = (Option(label, replace(choices, several_lines=each)) for label, each in answers.items())
            return people, Doubt(Topic.LINES, tuple(options), own[1][0].number, own[1][1].name)
    return people, None


def _heads_pairings(line: str) -> bool:
    """Ana White and Ben Black may share a line, but not as cells of their own."""
    sides = filter(
        None, (_SIDES.fullmatch(cell.strip(' "')) for cell in re.split(r"[\t;|]|,(?! )|  ", line.lower()))
    )
    return len({bool(side[1]) for side in sides}) == 2


def _has_a_line_for_each_field(lines: Sequence[str]) -> bool:
    """As "Name: Ana" over "Rating: 1950". Labels that are unknown tell by coming again."""
    fields = [(found[1].strip(), found[2]) for line in lines if (found := _LABELLED.fullmatch(line))]
    kinds = [column_headed(label) for label, value in fields if not column_headed(value)]
    kinds = [kind for kind in kinds if kind not in (None, Column.MEMBER)]
    is_about_people = ({*kinds} & {*NAME_PARTS} and len({*kinds}) > 1) or kinds.count(Column.RATING) > 1
    if 2 * len(kinds) >= len(lines) and is_about_people:
        return True
    counts = Counter((label, parse_rating(value) is not None) for label, value in fields)
    are_numbers = dict(counts.keys())
    come_again = len(fields) == len(lines) and len(are_numbers) == len(counts) and min(counts.values()) > 1
    return come_again and len({*are_numbers.values()}) == 2


def is_mostly_junk(count: int, rejected: Sequence[Rejected], in_a_table: bool) -> bool:
    """`count` people were read. In a table, a row without a name is only a row that nobody has filled in."""
    junk = (Problem.NOT_A_NAME, Problem.NAME_TOO_LONG, *[Problem.NO_NAME] * (not in_a_table))
    return (lines := sum(each.problem in junk for each in rejected)) > 1 and 2 * lines >= count
