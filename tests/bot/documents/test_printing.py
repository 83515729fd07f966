"""The printed documents, read back from their PDFs."""

import re
from dataclasses import replace

import pytest
import typst

from bot.app.model.refusals import ScheduleTooLong, TooLongForAPicture
from bot.app.model.snapshots import Snapshot
from bot.documents.lettering import printable
from bot.documents.printing import DOCUMENTS, blank_tables, documents_for, printed
from bot.documents.printing.layout import Block, Column, Paper, Table, TableSet
from bot.documents.typesetting import fonts
from core.details import Details
from core.model import Game, Outcome, Round, Score
from core.pairing import FORMATS
from core.prizes.fund import Fund
from core.prizes.typed import with_typed
from tests.core.events import stage_of
from tests.support.pdfs import pages_of, paper_of, text_of
from tests.support.snapshots import snapshot_of

MARKUP = ['#import "@a/b:1"', "=1+1", "<b>", "*a* $x$ \\", "Ян Непомнящий"]


def written_out(format_, players, *rounds, **options):
    event = snapshot_of(format_, players, 0, **options).event
    return Snapshot.of(event, stage_of(format_, players, *rounds))


def body_of(snapshot, code):
    return DOCUMENTS[code].make(snapshot, Paper.A4, None).body


def lines_of(table):
    return [line for block in table["blocks"] for line in block["lines"]]


@pytest.fixture(scope="module")
def swiss():
    return written_out("swiss", 5, "1 1-0 3, 4 +- 2, 5 pairing-bye", "5 ½-½ 1, 3 ? 4, 2 half-bye")


@pytest.mark.parametrize("code", [code for code in DOCUMENTS if code != "rules"])
def test_names_stay_text(code):
    format_ = "knockout" if code == "bracket" else "roundrobin"
    is_over, fund = code in ("poster", "certificates", "prizes"), with_typed(Fund(), "9 8 7 6 5 4", ())
    snapshot = snapshot_of(
        format_, 6, None if is_over else 1, names=MARKUP, title="#panic() <i>", clubscore=6, prizes=fund
    )
    field = tuple(replace(each, details=Details(club=MARKUP[0])) for each in snapshot.stage.entrants)
    snapshot = Snapshot.of(snapshot.event, replace(snapshot.stage, entrants=field))
    text = text_of(printed(snapshot, code).typeset())
    assert [name for name in [*MARKUP, "#panic() <i>"] if name not in text] == []


@pytest.mark.parametrize("format_", FORMATS)
def test_every_format_has_everybody_in_its_tables(format_):
    snapshot = snapshot_of(format_, 8, 1)
    names = {entrant.name for entrant in snapshot.stage.entrants}
    for code in {"standings", "crosstable", "schedule"}.intersection(documents_for(snapshot)):
        tables = body_of(snapshot, code)["tables"]
        assert all(len(line) == len(table["columns"]) for table in tables for line in lines_of(table))
        assert names <= {cell for table in tables for line in lines_of(table) for cell in line}


def test_pairings_have_the_points_before_the_round_and_room_for_a_result(swiss):
    text = text_of(printed(swiss, "pairings").typeset())
    assert "1 Eva 1 ½ – ½ Ana 1 2 Cleo 0 Dev 1 Not playing Ben 0 half-point bye" in text
    earlier = text_of(printed(swiss, "pairings", number=1).typeset())
    assert "2 Dev 0 + : – Ben 0" in earlier
    assert "+: won by forfeit" in earlier


def test_pairings_by_name_ignore_case_and_accents():
    snapshot = snapshot_of("swiss", 4, 1, names=["Zed", "émile", "Fay", "Dan"], colour="white")
    assert lines_of(body_of(snapshot, "names")["tables"][0]) == [
        ["Dan", "2", "White", "émile"],
        ["émile", "2", "Black", "Dan"],
        ["Fay", "1", "Black", "Zed"],
        ["Zed", "1", "White", "Fay"],
    ]


def test_slips_are_for_the_games_without_a_result(swiss):
    text = text_of(printed(swiss, "slips").typeset())
    assert re.findall(r"Board \d", text) == ["Board 2"]
    assert "White Cleo Black Dev" in text


def test_a_wall_chart_names_opponents_by_their_lines(swiss):
    lines = lines_of(body_of(swiss, "crosstable")["tables"][0])
    number = {line[1]: line[0] for line in lines}
    cells = {line[1]: line[2:5] for line in lines}
    assert cells["Ana"] == [f"+{number['Cleo']}w", f"={number['Eva']}b", "1½"]
    assert cells["Ben"] == [f"–{number['Dev']}f", "½b", "½"]


def test_a_grid_has_both_games_of_a_pair():
    snapshot = written_out("double-roundrobin", 2, "1 1-0 2", "2 ½-½ 1")
    ana, ben = lines_of(body_of(snapshot, "crosstable")["tables"][0])
    assert (ana[1:5], ben[1:5]) == (["Ana", None, "1\u00a0½", "1½"], ["Ben", "0\u00a0½", None, "½"])


def test_a_grid_too_wide_for_the_paper_is_shared_out():
    tables = body_of(snapshot_of("roundrobin", 40, 1), "crosstable")["tables"]
    squares = [c["heading"] for table in tables for c in table["columns"] if c["kind"] == "square"]
    assert len(tables) > 1
    assert squares == [str(number) for number in range(1, 41)]


def test_a_schedule_has_the_games_played_early_and_the_score_of_a_match():
    snapshot = written_out("roundrobin", 4, "1 ? 4, 2 ? 3", bestof=3)
    later = FORMATS["roundrobin"].schedule(snapshot.stage, 3).matches[0]
    early = Round(3, (replace(later, games=(Game(Outcome.FIRST_WON, score=Score(2, 1)),)),))
    snapshot = Snapshot.of(snapshot.event, replace(snapshot.stage, early=(early,)))
    assert "Round 3 1 Ben 2-1 Dev 2 Cleo Ana" in text_of(printed(snapshot, "schedule").typeset())


def test_white_is_first_on_every_board_of_a_team_match():
    snapshot = snapshot_of("team-roundrobin", 2, 1, boards=2, names=["Rooks", "Pawns"])
    (a1, a2, _), (b1, b2, _) = ([p.name for p in team.players] for team in snapshot.stage.entrants)
    (match,) = snapshot.stage.rounds[0].matches
    swept = replace(match, games=tuple(replace(game, outcome=Outcome.FIRST_WON) for game in match.games))
    snapshot = Snapshot.of(snapshot.event, replace(snapshot.stage, rounds=(Round(1, (swept,)),)))
    boards = f"1 Rooks {a1} 1 – 0 {b1} Pawns 2 Pawns {b2} 0 – 1 {a2} Rooks"
    assert f"Rooks (0) – Pawns (0) · 2 : 0 {boards}" in text_of(printed(snapshot, "pairings").typeset())
    assert f"White Result Black 1 {a1} Rooks {b1} Pawns 2 {b2} Pawns {a2} Rooks" in text_of(
        printed(snapshot, "slips").typeset()
    )
    assert [b2, "2", "White", a2, "Pawns"] in lines_of(body_of(snapshot, "names")["tables"][0])


def test_a_band_has_only_letters_that_the_fonts_can_draw():
    table = Table([Column("#"), Column("Name", "name")], [Block([["1", "Ana"]], "🏆 Open")])
    (printed_table,) = TableSet("Entry list", [table]).on(Paper.A4).body["tables"]
    assert printed_table["blocks"][0]["band"] == ["Open"]


def test_each_page_has_the_headings_the_key_and_its_number():
    pdf = printed(snapshot_of("swiss", 60, 1), "standings", Paper.LETTER).typeset()
    assert paper_of(pdf) == (612, 792)
    for number, page in enumerate(pages := pages_of(pdf), 1):
        for part in ("Spring Open", "Place Name Rtg", "BH: Buchholz", f"{number} / {len(pages)}"):
            assert part in page
    assert len(pages) == 2


@pytest.mark.parametrize(("format_", "players"), [("knockout", 100), ("double-knockout", 37)])
def test_a_large_bracket_is_cut_into_legible_branches(format_, players):
    snapshot = snapshot_of(format_, players, 1, third=format_ == "knockout")
    body = body_of(snapshot, "bracket")
    branches = [branch for part in body["parts"] for branch in part["branches"]]
    boards = sorted(int(card["board"]) for branch in branches for card in branch["cards"])
    assert boards == [heat.slot.board for heat in snapshot.bracket.heats]
    assert body["scale"] * 13 >= 7.5
    assert (
        max(branch["height"] for branch in branches) * body["scale"] < Paper.LETTER.room(landscape=False)[1]
    )


def test_the_poster_gives_medals_only_at_the_end_and_counts_those_left_out():
    over, running = (body_of(snapshot_of("swiss", 44, rounds), "poster") for rounds in (None, 1))
    assert [place["rank"] for place in over["podium"]] == [1, 2, 3]
    assert (len(over["rest"]), over["more"]) == (37, "… 4 more")
    assert running["podium"] == []


def test_berger_tables_take_a_sheet_each():
    three, sixteen = pages_of(blank_tables([3, 16], Paper.LETTER, double=False).typeset())
    assert "1 2 – 3 1 2 1 – 2 3 3 3 – 1 2" in three  # FIDE C.05, Annex 1
    assert "15 8 – 16 9 – 7 10 – 6 11 – 5 12 – 4 13 – 3 14 – 2 15 – 1" in sixteen


def test_what_is_too_long_is_refused():
    snapshot = snapshot_of("roundrobin", 200, 0)
    with pytest.raises(ScheduleTooLong):
        printed(snapshot, "schedule")
    with pytest.raises(TooLongForAPicture):
        printed(snapshot_of("roundrobin", 60, 0), "schedule", as_picture=True)


def test_what_the_fonts_lack_is_spelled_in_latin():
    names = ["王小明", "김민준", "Ana 🔥", "Þór Ångström", "Әлихан", "محمد"]
    assert list(map(printable, names)) == ["WangXiaoMing", "GimMinJun", "Ana", *names[3:]]


def test_the_fonts_have_every_character_that_is_kept():
    """PDF/A refuses a document with a missing glyph."""
    kept = " ".join(char for char in map(chr, range(0x3000)) if printable(f"x{char}x") == f"x{char}x")
    template = b'#set text(font: ("Roboto", "DejaVu Sans Mono", "Libertinus Serif"));#sys.inputs.text'

    def typeset(text):
        options = {"font_paths": fonts(), "ignore_system_fonts": True, "pdf_standards": "a-2b"}
        return typst.compile(template, sys_inputs={"text": text}, **options)

    assert typeset(kept).startswith(b"%PDF")
    with pytest.raises(typst.TypstError, match="could not be displayed"):
        typeset("王")
