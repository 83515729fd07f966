import os
import pickle
import unicodedata
from datetime import date
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.formats.trf import MAX_BYTES, BadTrf, TrfFile, problems, read_trf
from core.formats.trf.problems import Claim, Field
from core.kinds import RoundKind
from core.model import Bye, Colour, KeepApart, Outcome, VirtualPoints
from core.scoring import Scoring, histories, score
from tests.core.events import stage_of
from tests.core.trf_files import FIVE, file_of, row

HALF = Fraction(1, 2)


def read(*lines: str) -> TrfFile:
    return read_trf(file_of(*lines))


def refusal_of(*lines: str) -> BadTrf:
    with pytest.raises(BadTrf) as caught:
        read(*lines)
    return caught.value


def test_a_whole_file() -> None:
    trf = read(
        "012 Friday blitz",
        "042 2026/09/01",
        "052 2026/09/02",
        "142 5",
        "152 B",
        "192 FIDE_DUTCH_2026",
        "212 PTS, BH/C1,SB",
        row(1, "3 w =", name="Ana", rating="1950", title="wg"),
        *FIVE[1:],
    )
    assert (trf.name, trf.started, trf.ended) == ("Friday blitz", date(2026, 9, 1), date(2026, 9, 2))
    assert (trf.tiebreaks, trf.scoring, trf.warnings) == (("BH/C1", "SB"), Scoring(), ())
    stage, ana = trf.stage, trf.stage.entrants[0]
    assert (stage.format, stage.planned_rounds, stage.initial_colour) == ("swiss", 5, Colour.BLACK)
    assert (ana.id, ana.name, ana.rating, ana.title) == (1, "Ana", 1950, "WGM")
    assert stage.rounds == stage_of("swiss", 5, "1 = 3, 4 1-0 2, 5 pairing-bye").rounds


@pytest.mark.parametrize(
    "data",
    [
        file_of(*FIVE, end="\r"),
        file_of(*FIVE, end="   \r\n") + b"\x1a",
        file_of(*FIVE, encoding="utf-8-sig"),
        file_of(*FIVE, encoding="utf-16"),
        file_of(*FIVE, encoding="utf-16-be"),
        file_of(*reversed(FIVE)),
        file_of("### note", "", "1234567890", "DDD SSSS", "142", "ZZZ 1", "FRA    1   A", *FIVE),
        file_of(*(line[:89] + line[89:].swapcase() for line in FIVE)),
        file_of(*(line[:47] + line[47:].replace(" ", "\xa0") for line in FIVE)),
        file_of(*(line[:24] + "\t" * 7 + line[80:] for line in FIVE)),
        file_of(*(line.replace("0.5", "0,5").replace("=", "½").replace("0000 -", " " * 6) for line in FIVE)),
    ],
)
def test_the_ways_of_saving_a_file_read_alike(data: bytes) -> None:
    assert read_trf(data) == read(*FIVE)


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Müller, Åsa", "cp1252"), ("Жуков, Юрий", "cp1251"), ("Жуков, Юрий", "utf-8"), ("丁立人", "utf-8")],
)
def test_names_in_any_encoding(name: str, encoding: str) -> None:
    data = file_of(row(1, "3 w =", name=name), *FIVE[1:], encoding=encoding)
    assert read_trf(data).stage.entrants[0].name == name


@pytest.mark.parametrize(
    "name", ["Müller", "Жуков, Юрий", "Жуковский-Петров, Юрий", "丁立人", "a" + "丁" * 11, "ab" + "丁" * 11]
)
@pytest.mark.parametrize("played", [True, False])
def test_columns_counted_in_bytes(name: str, played: bool) -> None:
    line = row(1, *["3 w ="] * played, name="@" * 33, rating="950", points="0.5" if played else "0.0")
    cut = name.encode()[:33]
    data = file_of(line, *FIVE[1:] * played).replace(b"@" * 33, cut.ljust(33))
    first = read_trf(data).stage.entrants[0]
    assert (first.name, first.rating) == (cut.decode(errors="ignore").strip(), 950)


@pytest.mark.parametrize(
    ("written", "born"),
    [
        *((each, "1990-03-25") for each in ("1990/03/25", "25.03.1990", "19900325", "25.03.90")),
        *((each, "1990") for each in ("1990/00/00", "1990", "1990/  /", "00.00.1990")),
        ("0000/00/00", "None"),
    ],
)
def test_a_birth_date_is_read_as_in_a_list(written: str, born: str) -> None:
    line = row(1)
    assert str(read(line[:69] + written.ljust(10) + line[79:]).stage.entrants[0].details.born) == born


@pytest.mark.parametrize(
    ("later", "planned", "played"),
    [
        (["HHHH"], 4, 2),
        (["HZFU"], 2, 2),
        (["ZZZZ"], 4, 2),
        (["HHHH", "HHHH", "H   "], 5, 3),
        (["HH  "], 4, 1),
        (["ZZZZ", "ZZZZ"], 3, 1),
        (["HHHH", "ZZZZ"], 3, 2),
    ],
)
def test_a_round_with_a_bye_for_everybody_is_over(later: list[str], planned: int, played: int) -> None:
    rows = (
        row(n + 1, game, *(f"0000 - {codes[n]}" if codes[n] != " " else "" for codes in later))
        for n, game in enumerate(("3 w 1", "4 b 1", "1 b 0", "2 w 0"))
    )
    assert len(read(f"XXR {planned}", *rows).stage.rounds) == played


def test_accents_stored_apart_from_their_letters() -> None:
    line = unicodedata.normalize("NFD", row(1, "3 w =", name="Zoë Éluard"))
    assert read(line, *FIVE[1:]).stage.entrants[0].name == "Zoë Éluard"


@pytest.mark.parametrize(
    ("first", "second", "outcome"),
    [
        ("2 w W", "1 b L", Outcome.FIRST_WON),
        ("2 w D", "1 b =", Outcome.DRAW),
        ("2 w -", "1 - +", Outcome.SECOND_BY_FORFEIT),
        ("2 - -", "1 - -", Outcome.DOUBLE_FORFEIT),
        ("2 w  ", "1 b  ", None),
    ],
)
def test_results(first: str, second: str, outcome: Outcome | None) -> None:
    trf = read(row(1, first), row(2, second))
    (match,) = trf.stage.rounds[0].matches
    assert (match.first, match.outcome) == (1, outcome)
    assert trf.colourless == (set() if "w" in first else {(1, 1), (1, 2)})


@pytest.mark.parametrize(
    ("codes", "extra", "kinds"),
    [
        ("UFHZ ", "", "pairing full half zero zero"),
        ("+=-0", "", "pairing half zero zero"),
        ("1", "", "pairing"),
        ("U+", "", "pairing full"),
        ("++", "", "full full"),
        ("+", "240 F   1    3", "full"),
        ("+", "BBU  0.5", "full"),
        (" ", "240 H   1    3", "half"),
    ],
)
def test_byes_old_and_new(codes: str, extra: str, kinds: str) -> None:
    idle = (row(number, f"0000 - {code}") for number, code in enumerate(codes, 3))
    byes = read(row(1, "2 w 1"), row(2, "1 b 0"), *idle, extra).stage.rounds[0].byes
    assert [bye.kind.value for bye in byes] == [f"{kind}-bye" for kind in kinds.split()]


@pytest.mark.parametrize("points", ["0.5", "1.0"])
def test_byes_booked_for_the_next_round(points: str) -> None:
    booked = row(1, "3 w =", "0000 - H", points=points)
    trf = read(booked, *FIVE[1:], "XXZ 2", "240 F   2    3", "240 H   3    4")
    assert len(trf.stage.rounds) == 1
    assert trf.stage.booked_byes == (
        Bye(1, RoundKind.HALF_BYE),
        Bye(2, RoundKind.ZERO_BYE),
        Bye(3, RoundKind.FULL_BYE),
    )
    assert not trf.warnings


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["162  W 3.0    D 1.0"], {"win": 3, "draw": 1, "pairing_bye": 3}),
        (["162  P 0.5    A 0.5"], {"pairing_bye": HALF, "absence": HALF, "forfeit_loss": HALF}),
        (["320  1.0  2.0   7"], {"pairing_bye": 0}),
        (["162  Z 0.5"], {"absence": HALF, "forfeit_loss": HALF}),
        (["BBU  1.0", "BBW  3.0", "BBL  0.5", "BBF  1.0"], {"win": 3, "loss": HALF, "forfeit_loss": 1}),
        (["XXS WW=2.0 BW=2.0 PAB=1 HPB=1.0"], {"win": 2, "half_bye_offset": HALF}),
    ],
)
def test_point_systems(lines: list[str], expected: dict[str, Fraction]) -> None:
    assert read(*FIVE, *lines).scoring == Scoring(**expected)


def test_every_kind_of_round_scores_as_stated() -> None:
    trf = read(
        "XXS W=9 D=8 L=7 FW=6 FL=5 PAB=4 FPB=3 HPB=2 ZPB=1",
        row(1, "2 w +", points="6.0"),
        row(2, "1 b -", points="5.0"),
        *(row(n, f"0000 - {code}", points=f"{7 - n}.0") for n, code in enumerate("UFHZ", 3)),
    )
    assert [score(history) for history in histories(trf.stage, trf.scoring).values()] == [6, 5, 4, 3, 2, 1]
    assert not trf.warnings


def test_forbidden_pairs() -> None:
    by_rounds, always = read(*FIVE, "260   2   3    1    2    4", "XXP 3 5").stage.keep_apart
    assert by_rounds == KeepApart(frozenset({1, 2, 4}), range(2, 4))
    assert (always.entrants, 1 in always.rounds, 99 in always.rounds) == ({3, 5}, True, True)


def test_virtual_points_that_are_stated_win_over_baku() -> None:
    assert read(*FIVE, "192 FIDE_DUTCH_BAKU").stage.accelerated
    stage = read(*FIVE, "192 FIDE_DUTCH_BAKU", "250       1.0   1   2    1    2", "XXA    3       0.5").stage
    assert not stage.accelerated
    assert stage.virtual_points == (
        VirtualPoints(frozenset({1, 2}), range(1, 3), Fraction(1)),
        VirtualPoints(frozenset({3}), range(2, 3), HALF),
    )


def test_the_initial_colour_is_stated_or_shown_by_round_one() -> None:
    assert read(*FIVE, "XXC black1").stage.initial_colour is Colour.BLACK
    assert read(*FIVE).stage.initial_colour is Colour.WHITE
    assert read(row(1), row(2)).stage.initial_colour is None
    # Number 1 is absent and 2 has no colour, so it is 3, the second of those paired, who shows it.
    rows = (row(1), row(2, "4 - +"), row(3, "5 w 1"), row(4, "2 - -"), row(5, "3 b 0"))
    assert read(*rows).stage.initial_colour is Colour.BLACK


def test_xxc_rank_orders_the_players_by_line() -> None:
    assert [entrant.id for entrant in read("XXC rank", row(2), row(1)).stage.entrants] == [2, 1]


@pytest.mark.parametrize(
    ("lines", "format_", "pairable", "teams"),
    [
        ([], "swiss", True, False),
        (["192 BERGER_DOUBLEROUNDROBIN"], "double-roundrobin", True, False),
        (["092 Individual: Round Robin"], "roundrobin", True, False),
        (["192 CUSTOM_SWISS", "182 Roundkeeper"], "simple", True, False),
        (["192 CUSTOM_SWISS"], "simple", False, False),
        (["192 FIDE_DUBOV"], "swiss", False, False),
        (["013 Rooks", "092 Individual: Swiss-System"], "swiss", True, False),
    ],
)
def test_the_system(lines: list[str], format_: str, pairable: bool, teams: bool) -> None:
    trf = read(*FIVE, *lines)
    assert (trf.stage.format, trf.pairable, trf.teams) == (format_, pairable, teams)


@pytest.mark.parametrize(("code", "rest"), [("Z", 0), ("U", 1)])
def test_a_round_robin_shows_by_everyone_meeting_everyone(code: str, rest: int) -> None:
    bye = f"0000 - {code}"
    data = file_of(
        row(1, bye, "2 w 1", "3 b 1"), row(2, "3 w 1", "1 b 0", bye), row(3, "2 b 0", bye, "1 w 0")
    )
    trf = read_trf(data)
    assert (trf.stage.format, trf.scoring.rest, trf.states_rounds) == ("roundrobin", rest, False)
    assert trf.stage.rounds[0].byes == (Bye(1, RoundKind.REST),)
    assert read_trf(data, as_format="swiss").stage.rounds[0].byes[0].kind is not RoundKind.REST


@pytest.mark.parametrize(
    "text",
    [
        *("2026/05/29", "2026-05-29T18:00", "2026.5.29", "20260529", "29. 05. 2026", "29.05.26"),
        *("29/05/2026", "05/29/2026", "May 29, 2026", "29th May 2026", "29-MAY-26"),
    ],
)
def test_dates(text: str) -> None:
    trf = read(f"042 {text}", *FIVE)
    assert (trf.started, trf.warnings) == (date(2026, 5, 29), ())


@pytest.mark.parametrize(
    ("line", "older"),
    [
        ("042 2026/01/31", True),
        ("042 2026/02/01", False),
        ("192 FIDE_DUTCH_2017_BAKU", True),
        ("192 FIDE_DUTCH_2025", False),
    ],
)
def test_older_rules(line: str, older: bool) -> None:
    assert read(line, *FIVE).follows_older_rules is older


@pytest.mark.parametrize(
    ("line", "warning"),
    [
        (row(6, points="2.0"), problems.PointsDiffer(1, 6, Fraction(2), Fraction(0))),
        ("062 6", problems.PlayerCountDiffers(1, 6, 5)),
        ("162  P 5.0", problems.ByeWorthMoreThanWin(1, Fraction(5), Fraction(1))),
        ("240 H   1    2", problems.ByeContradicted(1, 2, 1)),
        ("042 01/02/2026", problems.DoubtfulDate(1, "01/02/2026", date(2026, 2, 1))),
        ("052 soon", problems.DoubtfulDate(1, "soon", None)),
        ("299 +  2.0  2.5", problems.AdjustmentIgnored(1)),
    ],
)
def test_warnings(line: str, warning: problems.TrfWarning) -> None:
    first = read(line, *FIVE).warnings[0]
    assert (type(first), first) == (type(warning), warning)


def test_more_rounds_than_stated_are_kept() -> None:
    trf = read("XXR 1", row(1, "2 w 1", "2 b 1"), row(2, "1 b 0", "1 w 0"))
    assert (trf.stage.planned_rounds, trf.warnings) == (2, (problems.RoundCountTooLow(1, 1, 2),))


@pytest.mark.parametrize("other", ["1 b 1", "1 w 0", "3 b 0", "1 b -", "0000 - U", ""])
def test_rows_that_disagree_are_refused_with_both_claims(other: str) -> None:
    refusal = refusal_of("012 x", row(1, "2 w 1"), row(2, other), row(3))
    assert isinstance(refusal, problems.RowsDisagree)
    assert (refusal.line, refusal.round_number) == (2, 1)
    assert (refusal.claim, refusal.counterclaim) == (Claim(2, 1, "2 w 1"), Claim(3, 2, other))


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (row(0), problems.BadField(6, Field.PAIRING_NUMBER, "0")),
        (row(6, rating="19x0"), problems.BadField(6, Field.RATING, "19x0")),
        (row(6, "", "1 x 1"), problems.BadField(6, Field.GAME, "1 x 1")),
        (row(6, "6 w 1"), problems.BadField(6, Field.GAME, "6 w 1")),
        (row(6, "9 w 1"), problems.UnknownPlayer(6, 9)),
        (row(2), problems.RepeatedNumber(6, 2, 2)),
        (row(6, *["0000 - Z"] * 201), problems.TooManyRounds(6, 200)),
        ("142 nine", problems.BadField(6, Field.ROUND, "nine")),
        ("152 red", problems.BadField(6, Field.COLOUR, "red")),
        ("162  Q 1.0", problems.BadField(6, Field.POINT_SYSTEM, "Q 1.0")),
        ("BBW -1", problems.BadField(6, Field.POINTS, "-1")),
        ("XXS WW=1 BW=2", problems.PointsByColour(6)),
        ("240 Q   2    1", problems.BadField(6, Field.BYE, "Q 2 1")),
        ("260   3   1    1    2", problems.BadField(6, Field.ROUND, "3 1")),
        ("XXP 1 9", problems.UnknownPlayer(6, 9)),
        ("XXA    2  1.0\n250       1.0   1   2    1    3", problems.VirtualPointsTwice(6, 2, 1)),
        (f"{row(6, '7 - 1')}\n{row(7, '6 - 0')}", problems.GameWithoutColours(6, 1)),
    ],
)
def test_refusals_carry_the_line_and_the_facts(line: str, expected: BadTrf) -> None:
    refusal = refusal_of(*FIVE, line)
    assert (type(refusal), vars(refusal)) == (type(expected), vars(expected))


def test_what_is_no_trf_file_at_all() -> None:
    assert isinstance(refusal_of("name,rating", "Ana,1950"), problems.NoPlayers)
    with pytest.raises(problems.FileTooLarge):
        read_trf(file_of(*FIVE).ljust(MAX_BYTES + 1))


@pytest.mark.parametrize(
    "refusal",
    [
        problems.NoPlayers(),
        problems.FileTooLarge(MAX_BYTES),
        problems.UnknownPlayer(4, 7),
        problems.RowsDisagree(1, Claim(2, 1, "2 w 1"), Claim(3, 2, "")),
    ],
)
def test_a_refusal_can_come_back_from_another_process(refusal: BadTrf) -> None:
    copy = pickle.loads(pickle.dumps(refusal))
    assert (type(copy), copy.line, vars(copy)) == (type(refusal), refusal.line, vars(refusal))


def test_the_largest_field() -> None:
    rows = [row(n, f"{n + 1} w 1" if n % 2 else f"{n - 1} b 0") for n in range(1, 9_999)]
    stage = read(*rows, row(9_999, "0000 - U")).stage
    assert (len(stage.entrants), len(stage.rounds[0].matches)) == (9_999, 4_999)


RICH = file_of(
    *("042 2026/09/01", "062 6", "142 5", "152 W", "162  W 3.0    D 1.0", "182 Roundkeeper", "XXS FW=1"),
    *("192 FIDE_DUTCH", "240 H   2    1", "250       1.0   1   2    1    2", "260   1   5    1    2"),
    *("XXA    3  1.0  0.5", "XXZ 4", "###    1 Åsa", *FIVE, row(6, name="Жуков")),
)
SPLICES = st.tuples(
    st.integers(0, len(RICH)),
    st.integers(0, 4),
    st.binary(max_size=4) | st.text("0123456789 wb+-=UFHZ.,/½²٣é\n\t", max_size=4).map(str.encode),
)


@settings(derandomize=True, deadline=None, max_examples=500)
@given(st.lists(SPLICES, max_size=4), st.binary(max_size=4))
def test_damaged_files_are_read_consistently_or_refused(
    splices: list[tuple[int, int, bytes]], start: bytes
) -> None:
    data = RICH
    for at, length, replacement in splices:
        data = data[:at] + replacement + data[at + length :]
    try:
        stage = read_trf(start + data).stage
    except BadTrf:
        return
    for round_ in stage.rounds:
        seated = [side for match in round_.matches for side in (match.first, match.second)]
        assert sorted(seated + [bye.entrant for bye in round_.byes]) == sorted(e.id for e in stage.entrants)


@pytest.mark.skipif("KNOWN_ANSWERS" not in os.environ, reason="KNOWN_ANSWERS names no folder")
def test_other_programs_files_open() -> None:
    paths = sorted(Path(os.environ["KNOWN_ANSWERS"], "real-trf").glob("*.trf"))
    assert paths
    for path in paths:
        trf = read_trf(path.read_bytes())
        assert trf.stage.rounds
        assert trf.teams == ("teams" in path.name)
        assert trf.teams or not trf.warnings
