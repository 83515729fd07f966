"""Results that name the winner: `won`, `I lost 1-2`, `Hana beat Gus 2-0` or `Hana 2-0 Gus`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from core.formats.numbers import parse_points
from core.formats.scores import read_score
from core.match_rules import Called
from core.model import Outcome
from core.vocabulary import Subject, in_english

_VERBS = {
    **dict.fromkeys(
        ("won", "win", "wins", "beat", "beats", "defeated", "have won", "has won"), Outcome.FIRST_WON
    ),
    **dict.fromkeys(("lost", "lose", "loses", "loss", "have lost", "has lost"), Outcome.SECOND_WON),
    **dict.fromkeys(("drew", "draw", "draws", "tied", "have drawn", "has drawn"), Outcome.DRAW),
}
_SELF = ("i", "me", "we", "i've")
_LINKS = ("against", "to", "with", "vs", "v", "over", "by")
_COUNT = r"[0-9]{1,3}(?:½|\.5)?|½|1/2"
_DASH = "[-‐‑‒–—―−:]"
_SCORE = re.compile(rf"(?<!\S)({_COUNT}) ?{_DASH} ?({_COUNT})(?:{_DASH}([0-9]{{1,3}}))?(?![^\s,])")
_NIL_ALL = ("0", "0", "0")  # "Ana drew 0-0" is a match's score, and never a game that both lost.
_MOST_SENTENCES, _MOST_WORDS = 100, 24


@dataclass(frozen=True, slots=True)
class Sentence:
    """An empty `player` is the sender. `opponent` is None where none is named, and empty for the sender."""

    player: str
    outcome: Outcome
    """With `player` as the first side."""
    opponent: str | None = None
    score: tuple[str, str, str] | None = None
    """The larger number, the smaller, and the drawn games if given."""

    @property
    def gives_a_lone_half(self) -> bool:
        return self.score is not None and sum(parse_points(each) or 0 for each in self.score[:2]) == 0.5

    def said(self, *, is_first: bool) -> Outcome | Called:
        """As the board has it, where `player` is named first or else second."""
        outcome = self.outcome if is_first else self.outcome.opposite
        if self.score is None:
            return outcome
        more, fewer, drawn = self.score
        sides = (fewer, more) if outcome is Outcome.SECOND_WON else (more, fewer)
        return read_score("-".join(part for part in (*sides, drawn) if part))


def read_sentences(text: str) -> list[list[Sentence]]:
    """For each sentence, the ways to read it, since a player may be called Drew. Empty if any has none."""
    found: list[list[Sentence]] = []
    for line in filter(str.strip, re.split(r"[;\n]", text)):
        parts = line.split(",")
        if len(found) + len(parts) > _MOST_SENTENCES:
            return []
        readings = [_sensible(part) for part in parts]
        found += readings if all(readings) else [_sensible(line)]
    return found if all(found) else []


def _sensible(text: str) -> list[Sentence]:
    """What has no letter is a board or a score, and no name."""
    return [
        sentence
        for sentence in _readings(text)
        if all(any(map(str.isalpha, name)) for name in (sentence.player, sentence.opponent) if name)
    ]


def _readings(text: str) -> Iterator[Sentence]:
    text = " ".join(text.split()).rstrip(".!").lstrip("¡")
    found = _SCORE.search(text)
    before, after = (
        (text[: found.start()].split(), text[found.end() :].split()) if found else (text.split(), [])
    )
    words = [*before, *after]
    if len(words) > _MOST_WORDS:
        return
    score, lead = _score(found)
    is_nil_all = score == ("0", "0", "")
    for start in range(len(words)):
        for end in (start + 2, start + 1):
            verb = _english(words[start:end]) if end <= len(words) else ""
            outcome = _VERBS.get(verb)
            if outcome and not (found and (outcome is Outcome.DRAW) != (lead is Outcome.DRAW)):
                sentence = _between(words[:start], outcome, words[end:], _NIL_ALL if is_nil_all else score)
                yield from (
                    _verb_first(verb, words[end], sentence) if not start and sentence.opponent else [sentence]
                )
                break
    if found and before and after:
        yield _between(before, lead, after, score)


def _verb_first(verb: str, next_word: str, sentence: Sentence) -> list[Sentence]:
    """The name after it may be the winner's, as in "ganó José", or the loser's. If unsure, neither."""
    is_linked = _english([next_word]) in _LINKS
    if verb in ("wins", "loses"):
        return [] if is_linked else [replace(sentence, player=sentence.opponent or "", opponent=None)]
    return [sentence] if is_linked or verb in ("beat", "defeated") or sentence.outcome is Outcome.DRAW else []


def _score(found: re.Match[str] | None) -> tuple[tuple[str, str, str] | None, Outcome]:
    """And who leads, as it is written."""
    if found is None:
        return None, Outcome.DRAW
    first, second = (parse_points(found[n]) or 0 for n in (1, 2))
    if first < second:
        return (found[2], found[1], found[3] or ""), Outcome.SECOND_WON
    return (found[1], found[2], found[3] or ""), Outcome.FIRST_WON if first > second else Outcome.DRAW


def _between(
    before: Sequence[str], outcome: Outcome, after: Sequence[str], score: tuple[str, str, str] | None
) -> Sentence:
    after = list(after)
    for end in (0, -1):
        while after and _english([after[end]]) in _LINKS:
            after.pop(end)
    both = [at for at, word in enumerate(before) if _english([word]) == "and"]
    if outcome is Outcome.DRAW and both and not after:
        before, after = before[: both[0]], list(before[both[0] + 1 :])
    return Sentence(_name(before), outcome, _name(after) if after else None, score)


def _name(words: Sequence[str]) -> str:
    return "" if _english(words) in _SELF else " ".join(words).strip(" ,")


def _english(words: Sequence[str]) -> str:
    return in_english(Subject.VERDICT, " ".join(words).strip(",")).casefold().replace("’", "'")
