"""`roundkeeper convert` to PDF and PNG, and `roundkeeper berger`."""

from pathlib import Path

import pytest

from tests.bot.cli.test_convert import FOUR
from tests.core.trf_files import TWO_MATCHES
from tests.support.pdfs import paper_of, text_of


def test_a_file_becomes_its_crosstable_unless_told_otherwise(roundkeeper):
    assert roundkeeper("convert event.trf out.pdf", *FOUR)[:2] == (0, [])
    assert "1 Бен +3w +2w 2" in text_of(Path("out.pdf").read_bytes())
    assert (
        roundkeeper("convert event.trf out.pdf --document pairings --round 1 --paper Letter", *FOUR)[0] == 0
    )
    assert "Pairings · Round 1" in text_of(Path("out.pdf").read_bytes())
    assert paper_of(Path("out.pdf").read_bytes()) == (612, 792)


def test_teams_become_a_picture(roundkeeper):
    assert roundkeeper("convert event.trf out.png --document pairings", *TWO_MATCHES)[0] == 0
    assert Path("out.png").read_bytes().startswith(b"\x89PNG")


def test_the_rules_card_has_only_what_the_file_says(roundkeeper):
    roundkeeper("convert event.trf out.pdf --document rules", *FOUR)
    text = text_of(Path("out.pdf").read_bytes())
    assert "Tie-breaks Buchholz" in text
    assert "Late entry" not in text


def test_berger_tables_are_written(roundkeeper):
    assert roundkeeper("berger out.pdf --players 4")[0] == 0
    assert "1 1 – 4 2 – 3" in text_of(Path("out.pdf").read_bytes())


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("convert event.trf out.pdf --document schedule", "event.trf: This event has no document “schedule”"),
        ("convert event.trf out.pdf --round 3", "event.trf: There is no round “3”"),
        ("berger out.txt", "must end in one of .pdf, .png"),
        ("berger out.pdf --players 17", "17 is not in the range"),
    ],
)
def test_what_cannot_be_printed_is_one_sentence(roundkeeper, command, cause):
    status, _output, errors = roundkeeper(command, *FOUR)
    assert status == 2
    assert cause in "".join(errors)
    assert not list(Path().glob("out.*"))
