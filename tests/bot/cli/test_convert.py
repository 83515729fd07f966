"""`roundkeeper convert` to TRF and to spreadsheets, which other readers read back."""

import csv
import io
import os
import re
from pathlib import Path

import openpyxl
import pytest

from bot.cli.source import Source
from bot.documents import workbook
from bot.locales import TRANSLATED, speaking
from core.formats.trf import read_trf
from tests.core.trf_files import TWO_MATCHES, file_of, row
from tests.support.web import rows_of

FOUR = (
    "012 Spring Open",
    "042 2026/03/01",
    "192 FIDE_DUTCH",
    "212 PTS,BH",
    row(1, "3 w 1", "2 b 0", name="=1+1", rating="1950"),
    row(2, "4 w 1", "1 w 1", name="Бен"),
    row(3, "1 b 0", "4 w =", name="#import"),
    row(4, "2 b 0", "3 b =", name="<b>"),
)


def sheets_of(path):
    return {sheet.title: list(sheet.values) for sheet in openpyxl.load_workbook(path)}


@pytest.mark.parametrize("lines", [FOUR, TWO_MATCHES])
@pytest.mark.parametrize("edition", ["2016", "2026"])
def test_either_edition_holds_the_same_rounds(roundkeeper, lines, edition):
    assert roundkeeper(f"convert event.trf out.trf --edition {edition}", *lines)[:2] == (0, [])
    given, written = (read_trf(Path(name).read_bytes()) for name in ("event.trf", "out.trf"))
    assert written.stage.rounds == given.stage.rounds
    assert written.started == given.started
    assert ("\nXXR " in Path("out.trf").read_text()) == (edition == "2016")


def test_the_csv_has_the_standings_and_every_round(roundkeeper):
    assert roundkeeper("convert event.trf OUT.CSV", *FOUR)[0] == 0
    content = Path("OUT.CSV").read_bytes()
    assert content.startswith(b"\xef\xbb\xbfRank,No,Name,Rating,Points,BH,Played,Won,Drawn,Lost,R1,R2\r\n")
    rows = list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))
    assert rows[2] == ["2", "1", "'=1+1", "1950", "1", "2.5", "2", "1", "0", "1", "3w [1]", "2b [0]"]
    assert [line[2] for line in rows[1:]] == ["Бен", "'=1+1", "<b>", "#import"]


def test_the_workbook_has_numbers_as_numbers_and_names_as_text(roundkeeper):
    assert roundkeeper("convert event.trf out.xlsx --tiebreaks SB", *FOUR)[0] == 0
    sheets = sheets_of("out.xlsx")
    assert list(sheets) == ["Standings", "Crosstable", "Games", "Players"]
    assert sheets["Standings"][2] == (2, 1, "=1+1", 1950, 1, 0.5, 2, 1, 0, 1)
    assert sheets["Games"][-1] == (2, 2, "#import", "<b>", "½-½", 0.5, 0.5)
    kinds = {cell.data_type for sheet in openpyxl.load_workbook("out.xlsx") for r in sheet for cell in r}
    assert kinds == {"n", "s"}


def test_a_team_event_has_matches_and_board_prizes(roundkeeper):
    assert roundkeeper("convert event.trf out.xlsx", *TWO_MATCHES)[0] == 0
    sheets = sheets_of("out.xlsx")
    assert sheets["Matches"][1] == (1, 1, "Team 1", "Team 2", "1-0", 1.5, 0.5)
    assert sheets["Games"][2] == (1, 1, 2, "Player 4", "Player 2", "½-½", 0.5, 0.5)
    assert len(sheets["Board prizes"]) == len(sheets["Players"]) == 7


@pytest.mark.parametrize(
    ("out", "cause"),
    [
        ("out.doc", "out.doc must end in one of .trf, "),
        ("event.trf", "event.trf is the file being read"),
        ("nowhere/out.csv", "nowhere/out.csv can't be written: No such file or directory."),
    ],
)
def test_a_bad_target_is_one_sentence(roundkeeper, out, cause):
    status, _, errors = roundkeeper(f"convert event.trf {out}", *FOUR)
    assert (status, len(errors)) == (2, 1)
    assert errors[0].startswith(cause)
    assert [path.name for path in Path().iterdir()] == ["event.trf"]


def test_a_full_disk_leaves_the_older_file_as_it_was(roundkeeper, monkeypatch):
    def full(_descriptor):
        raise OSError(28, "No space left on device")

    Path("out.csv").write_text("older")
    monkeypatch.setattr(os, "fsync", full)
    assert roundkeeper("convert event.trf out.csv", *FOUR)[::2] == (
        2,
        ["out.csv can't be written: No space left on device."],
    )
    assert Path("out.csv").read_text() == "older"
    assert sorted(path.name for path in Path().iterdir()) == ["event.trf", "out.csv"]


@pytest.mark.parametrize("language", TRANSLATED)
def test_no_language_loses_a_column_and_its_csv_has_decimal_commas(language):
    for lines in (FOUR, TWO_MATCHES):
        snapshot = Source("event.trf", read_trf(file_of(*lines)), ("SB",)).snapshot
        english = sheets_of(io.BytesIO(workbook.as_xlsx(snapshot)))
        with speaking(language):
            translated, as_csv = sheets_of(io.BytesIO(workbook.as_xlsx(snapshot))), workbook.as_csv(snapshot)
        assert [len(rows[0]) for rows in translated.values()] == [len(rows[0]) for rows in english.values()]
        assert re.search(r";\d,5;", as_csv.decode())


def test_a_web_page_has_the_table_the_rounds_and_a_card_for_each(roundkeeper):
    assert roundkeeper("convert event.trf event.html", *FOUR)[0] == 0
    page = Path("event.html").read_text(encoding="utf-8")
    assert "<title>Spring Open</title>" in page
    assert any(row.startswith("1 Бен 2") for row in rows_of(page))
    assert len(re.findall(r'<div id="(?:player-id|pairings-round)', page)) == 4 + 2
