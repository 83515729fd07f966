"""From the players' rows to the rounds that have been paired."""

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import replace

from core.formats.trf.byes import bye_kind, played_byes
from core.formats.trf.games import lacks_colours, read_matches
from core.formats.trf.players import Row
from core.formats.trf.records import Records, whole_number
from core.kinds import RoundKind
from core.model import Bye, EntrantId, Round
from core.scoring import Scoring


def rounds_paired(records: Records, rows: Mapping[int, Row]) -> int:
    """Up to the last round with a game, or with a bye for everybody. After it, byes are booked ahead."""
    last = 0
    for row in rows.values():
        for index in range(last, len(row.opponents)):
            if row.opponents[index]:
                last = index + 1
    filled = last
    while all(row.results[filled : filled + 1].strip() for row in rows.values()):
        filled += 1
    if filled < (whole_number(records.value("142", "XXR") or "") or 0):
        return filled
    # Rows that are filled up with zero byes to the event's end say nothing of those rounds.
    scoring = (
        index + 1
        for index in range(last, filled)
        if any(bye_kind(row.results[index]) is not RoundKind.ZERO_BYE for row in rows.values())
    )
    return max(scoring, default=last)


def read_rounds(rows: Mapping[int, Row], count: int, scoring: Scoring) -> tuple[Round, ...]:
    bye_is_a_win = scoring.pairing_bye == scoring.points(RoundKind.FULL_BYE)
    return tuple(
        Round(index + 1, read_matches(rows, index), played_byes(rows, index, bye_is_a_win=bye_is_a_win))
        for index in range(count)
    )


def colourless_forfeits(rounds: Sequence[Round], rows: Mapping[int, Row]) -> Iterator[tuple[int, EntrantId]]:
    for index, round_ in enumerate(rounds):
        for match in round_.matches:
            if lacks_colours(match, rows, index):
                yield from ((round_.number, match.first), (round_.number, match.second))


def with_empty_slots(rounds: Sequence[Round], unopened: Container[int]) -> list[Round]:
    return [
        replace(round_, byes=tuple(Bye(bye.entrant, RoundKind.EMPTY_SLOT) for bye in round_.byes))
        if round_.number in unopened
        else round_
        for round_ in rounds
    ]


def with_rests(rounds: Sequence[Round], scoring: Scoring) -> tuple[tuple[Round, ...], Scoring]:
    """A round robin's rest has no code of its own: it is `U` where it scores, and `Z` where it does not."""
    scores = any(bye.kind is RoundKind.PAIRING_BYE for round_ in rounds for bye in round_.byes)
    written_as = RoundKind.PAIRING_BYE if scores else RoundKind.ZERO_BYE

    def mended(round_: Round) -> Round:
        resting = [bye for bye in round_.byes if bye.kind is written_as]
        if len(resting) != 1:
            return round_
        others = (bye for bye in round_.byes if bye.kind is not written_as)
        return replace(round_, byes=(Bye(resting[0].entrant, RoundKind.REST), *others))

    games = scoring.games and replace(scoring.games, rest=scoring.games.points(written_as))
    return tuple(map(mended, rounds)), replace(scoring, rest=scoring.points(written_as), games=games)
