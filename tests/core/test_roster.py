import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.formats.roster.entries import Entry, Problem, Rejected, Roster
from core.formats.roster.reader import read_roster
from core.formats.roster.values import parse_rating
from core.limits import MAX_NAME_LENGTH, MAX_RATING
from core.names import clean_name

ANA_AND_BEN = Roster((Entry("Ana", 1950), Entry("Ben Ng")), ())


def names(text: str) -> list[str]:
    roster = read_roster(text)
    assert not roster.rejected
    return [entry.name for entry in roster.entries]


@pytest.mark.parametrize(
    "text",
    [
        "Ana 1950, Ben Ng",
        "Ana 1950; Ben Ng;",
        "Ana, 1950, Ben Ng",
        "Ana 1950，Ben Ng",
        "Ana 1950.\nBen Ng",
        "Ana 1950\r\n\r\n  Ben   Ng \r\n",
        "\ufeffAna\u00a01950\nBen Ng",
        "1. Ana 1950\n2. Ben Ng",
        "1.Ana 1950\n2.Ben Ng",
        "1) Ana 1950\n2) Ben Ng",
        "#1 Ana 1950\n#2 Ben Ng",
        "1 - Ana 1950\n2 - Ben Ng",
        "1 Ana 1950\n2 Ben Ng",
        "1. Ana 1950 2. Ben Ng",
        "1. Ana 1950, 2. Ben Ng",
        "- Ana 1950\n-Ben Ng",
        "• Ana 1950\n* Ben Ng",
        "♟️ Ana 1950\n✅Ben Ng",
        "1️⃣ Ana 1950\n2️⃣ Ben Ng",
        "1\tAna\t1950\n2\tBen Ng\t",
        "1.\tAna\t1950\n2.\tBen Ng\t0",
        "1,Ana,1950\n2,Ben Ng,",
        '"Ana","1,950"\n"Ben Ng","n/a"',
        "Ana;1950,0\nBen Ng;-",
        "Ana (1950)\nBen Ng (unrated)",
        "Players:\nAna 1950\nBen Ng",
        "Players\n-------\nAna 1950\nBen Ng",
        "Players: Ana 1950, Ben Ng",
        "Name, Rating\nAna, 1950\nBen Ng",
        "Team,Name,Board,Rating\nRooks,Ana,1,1950\nRooks,Ben Ng,2,",
        "1950\tAna\n\tBen Ng",
        "```csv\nAna,1950\nBen Ng,\nTotal,1950\n```",
        "Name Rating\nAna 1950\nBen Ng",
        "No\tFirst name\tLast name\tRating\n1\tAna\t\t1950\n2\tBen\tNg\t",
        "| Name | Rating |\n|---|---|\n| Ana | 1950 |\n| Ben Ng | |",
    ],
)
def test_one_list_in_many_shapes(text: str) -> None:
    assert read_roster(text) == ANA_AND_BEN


@pytest.mark.parametrize(
    "rating",
    [" 1950", " (1950)", "(1950)", " [1950]", " - 1950", "-1950", " — 1950", ", 1950", ": 1950", "\t1950"],
)
@pytest.mark.parametrize("spelling", ["1950", "1 950", "1,950", "1\u202f950", "1950.0"])
def test_a_rating_in_many_shapes(rating: str, spelling: str) -> None:
    assert read_roster("Ana" + rating.replace("1950", spelling)) == Roster((Entry("Ana", 1950),), ())


@pytest.mark.parametrize(
    "name",
    [
        "Player 7",
        "Team 2",
        "Player 1000",
        "Ana (2)",
        "50 Cent",
        "R2-D2",
        "Anne-Marie",
        "@ana",
        "=1+1",
        "丁立人",
    ],
)
def test_these_are_names(name: str) -> None:
    assert read_roster(name).entries == (Entry(name),)
    assert read_roster(f"{name} 950").entries == (Entry(name, 950),)
    assert read_roster(f"{name},950").entries == (Entry(name, 950),)


@pytest.mark.parametrize(
    "text",
    [
        "1. Carlsen, Magnus 2830\n2. Hou, Yifan 2630",
        "- Carlsen, Magnus, 2830\n- Hou, Yifan (2630)",
        "Carlsen, Magnus 2830\nHou, Yifan 2630",
        "Carlsen, Magnus\t2830\nHou, Yifan\t2630",
        "Carlsen, Magnus 2830; Hou, Yifan 2630",
        '"Carlsen, Magnus",2830\n"Hou, Yifan",2630',
        "Name, Rating\nCarlsen, Magnus, 2830\nHou, Yifan, 2630",
    ],
)
def test_surname_first(text: str) -> None:
    assert read_roster(text) == Roster((Entry("Carlsen, Magnus", 2830), Entry("Hou, Yifan", 2630)), ())


@pytest.mark.parametrize(
    "text",
    [
        "Ana, Ben\nCleo, Dev",
        "Ana, Ben, Cleo; Dev",
        "Ana\tBen\tCleo\tDev",
        "Ana 1950 Ben 1900 Cleo 1850 Dev 950",
        "Ana 1950, Ben 1900\nCleo, Dev 1800",
        "Ana, Ben 1900\nCleo, Dev",
        "- Ana, Ben, Cleo\n- Dev",
    ],
)
def test_lines_of_several_people(text: str) -> None:
    assert names(text) == ["Ana", "Ben", "Cleo", "Dev"]


def test_a_word_that_could_head_a_list_is_a_name_anywhere_else() -> None:
    assert names("Guest") == ["Guest"]
    assert names("Ana, Guest") == names("Ana\nGuest") == ["Ana", "Guest"]


def test_a_small_number_after_a_dash_belongs_to_the_name() -> None:
    assert names("Rooks - 1, Rooks - 2") == ["Rooks - 1", "Rooks - 2"]


def test_a_long_list_of_numbered_players() -> None:
    players = [f"Player {number}" for number in range(1, 1201)]
    assert names("\n".join(players)) == names(",".join(players)) == players


def test_good_lines_are_kept_and_bad_ones_named() -> None:
    long_name = "x" * (MAX_NAME_LENGTH + 1)
    roster = read_roster(
        f"Ana 1950\n\nCleo 19500\n1800\n{long_name}\nDev 18O0, Ben Ng\nEva, -5\n7.\nGus 1700.5"
    )
    assert roster.entries == ANA_AND_BEN.entries
    assert roster.rejected == (
        Rejected(3, "Cleo 19500", Problem.BAD_RATING),
        Rejected(4, "1800", Problem.NO_NAME),
        Rejected(5, long_name, Problem.NAME_TOO_LONG),
        Rejected(6, "Dev 18O0", Problem.BAD_RATING),
        Rejected(7, "Eva, -5", Problem.BAD_RATING),
        Rejected(8, "7.", Problem.NO_NAME),
        Rejected(9, "Gus 1700.5", Problem.BAD_RATING),
    )


@pytest.mark.parametrize("cell", ["#N/A", "#DIV/0!", "NaN", "1.95E+03"])
def test_a_spreadsheets_leftovers_are_not_taken_for_people(cell: str) -> None:
    assert read_roster(f"Ana\t{cell}") == Roster((), (Rejected(1, f"Ana, {cell}", Problem.BAD_RATING),))


@pytest.mark.parametrize("text", ["", "strong", "-1", "19.5", "1e3", str(MAX_RATING + 1), "9" * 10_000, "2²"])
def test_these_are_no_ratings(text: str) -> None:
    assert parse_rating(text) is None


@settings(derandomize=True, deadline=None, max_examples=400)
@given(
    st.text() | st.lists(st.sampled_from([*'\n\t ,;:."()-#•', "1", "950", "Ana", "Name", "Elo"])).map("".join)
)
def test_any_text_gives_usable_entries(text: str) -> None:
    for entry in read_roster(text).entries:
        assert entry.name == clean_name(entry.name)
        assert 0 < len(entry.name) <= MAX_NAME_LENGTH
        assert entry.rating is None or 0 < entry.rating <= MAX_RATING


@pytest.mark.parametrize(
    ("text", "added", "titles"),
    [
        ("Pia\nQuin\n1. Rob\n2. Sam", ["Rob", "Sam"], ["Pia", "Quin"]),
        ("Uma 1800\n- Vic 1700\n- Wes 1600", ["Uma", "Vic", "Wes"], []),
        ("Zed, Yan\n1. Xi\n2. Wu", ["Zed", "Yan", "Xi", "Wu"], []),
        ("Club cup 2026\nName, Rating\nAna, 1950", ["Ana"], ["Club cup 2026"]),
    ],
)
def test_nothing_above_a_list_is_dropped_without_a_word(
    text: str, added: list[str], titles: list[str]
) -> None:
    roster = read_roster(text)
    assert [entry.name for entry in roster.entries] == added
    assert [(line.text, line.problem) for line in roster.rejected] == [(t, Problem.TITLE) for t in titles]


@pytest.mark.parametrize("text", ["Ivo 1600 ✅", "Ivo ~1600", "Ivo 1600?", "1600 Ivo"])
def test_a_rating_is_found_among_marks_or_before_the_name(text: str) -> None:
    assert read_roster(text).entries == (Entry("Ivo", 1600),)


@pytest.mark.parametrize(
    "text",
    [
        "Friday blitz\n1. Ana 1950\n2. Ben Ng",
        "♟ Friday blitz\nRoom 4\n1. Ana 1950\n2. Ben Ng",
        "Friday blitz\n• Ana 1950\n• Ben Ng",
        "sep=;\nFriday blitz;;\nElo;Name;Club\n1950;Ana;Rooks\n;;\n;Ben Ng;Rooks",
    ],
)
def test_a_title_is_named_and_the_list_under_it_read(text: str) -> None:
    roster = read_roster(text)
    assert roster.entries == ANA_AND_BEN.entries
    assert "Friday blitz" in roster.rejected[0].text
    assert {line.problem for line in roster.rejected} == {Problem.TITLE}
