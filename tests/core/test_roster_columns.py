"""Every column and every line of a list is accounted for: read, asked about, named or refused."""

from dataclasses import replace

import pytest

from core.formats.roster.entries import Choices, Column, Problem, Topic
from core.formats.roster.files import read_roster_file
from core.formats.roster.reader import read_roster
from core.formats.workbooks import BadRoster, Fault, read_sheets
from core.names import fit_names
from tests.core.test_roster_files import brief
from tests.core.trf_files import FIVE
from tests.support.workbooks import xlsx


def roster_of(text, choices=None):
    return read_roster_file(text.encode(), choices)


def answered(text, *labels):
    """The choices after an answer to each doubt in turn."""
    choices = None
    for label in labels:
        choices = dict(roster_of(text, choices).doubt.options)[label]
    return choices


def people(text, *labels):
    roster = roster_of(text, answered(text, *labels))
    assert roster.doubt is None
    return [(entry.name, entry.rating) for entry in roster.entries]


IDA_AND_TOM = [("Ida Berg", 1710), ("Tom Vega", 1485)]


@pytest.mark.parametrize("heading", ["ELOFIDE", "Rtng", "SRtng", "USCF", "Coach's rating"])
def test_ratings_under_a_heading_that_says_so(heading):
    assert people(f"NAME;{heading};ELONAT;K\nIda Berg;1710;0;20\nTom Vega;1485;0;40") == IDA_AND_TOM


@pytest.mark.parametrize("heading", ["Grade", "Lichess", "Уровень", "", "Notes", "Class", "Seed"])
@pytest.mark.parametrize("empty", ["", ";Rating"])
def test_ratings_under_any_other_heading_are_asked_about(heading, empty):
    text = f"Name;{heading}{empty}\nIda Berg;1710\nTom Vega;1485"
    assert people(text, Column.RATING) == IDA_AND_TOM
    assert people(text, Column.IGNORED) == [("Ida Berg", None), ("Tom Vega", None)]


def test_ratings_in_the_last_rows_of_a_long_list_or_beside_the_name_are_found():
    unrated = "".join(f"Guest {number};\n" for number in range(300))
    assert people(f"Name;Level\n{unrated}Ida Berg;1710", Column.RATING)[-1] == IDA_AND_TOM[0]
    assert people("Name;Fed\nIda Berg (1710);SWE\nTom Vega 1485;ESP") == IDA_AND_TOM


def test_a_list_in_fixed_columns_with_one_space_between_some():
    text = (
        "ID Number      Name                 Fed Sex Tit  WTit FOA SRtng SGm SK RRtng B-day Flag\n"
        "98000017       Berg,Ida             SWE F   WFM  WFM      1710  0   20 1650  2001  w\n"
        "98000025       Tom Vega,            ESP M                 1485  4   40       1988\n"
    )
    assert brief(text, answered(text, "SRtng")) == [
        "Ida Berg|1710|WFM|SWE|98000017|2001|w",
        "Tom Vega|1485|ESP|98000025|1988|m",
    ]


def test_names_that_happen_to_line_up_stay_whole():
    assert people("Ful name    Elo\nIda Berg    1710\nTom Vega    1485") == IDA_AND_TOM


@pytest.mark.parametrize(
    ("header", "rows", "answers"),
    [
        ("Your name;Pupil's full name", "Eva Berg;Ida Berg|Leo Vega;Tom Vega", ["Pupil's full name"]),
        ("Name;Who will play?", "Eva Berg;Ida Berg|Leo Vega;Tom Vega", ["Who will play?"]),
        ("Parent's name;Who will play?", "Eva Berg;Ida Berg|Leo Vega;Tom Vega", []),
        ("Surname;Etunimi", "Berg;Ida|Vega;Tom", [Column.FIRST_NAME]),
        ("Name;Vorname", "Berg;Ida|Vega;Tom", [Column.FIRST_NAME]),
        ("Nachname;First name", "Berg;Ida|Vega;Tom", [Column.LAST_NAME]),
        ("Prénom;Nom", "Ida;Berg|Tom;Vega", [Column.LAST_NAME]),
        ("Full name;First name;Last name", "Ida Berg;Ida;Berg|Tom Vega;Tom;Vega", []),
        ("Full name;Surname", "Ida Berg;Berg|Tom Vega;Vega", []),
        ("Name;First name;Last name", "Eva Berg;Ida;Berg|Leo Vega;Tom;Vega", ["First name"]),
        (
            "First name;Last name;Child's first name;Child's last name",
            "Eva;Holm;Ida;Berg|Leo;Sanz;Tom;Vega",
            ["Child's first name"],
        ),
    ],
)
def test_the_entrants_are_told_from_other_names(header, rows, answers):
    first, second = rows.split("|")
    assert people(f"{header};Elo\n{first};1710\n{second};1485", *answers) == IDA_AND_TOM


def test_every_column_of_names_may_hold_entrants():
    text = "Name;Elo;Partner\nIda Berg;1710;Tom Vega\nEva Holm;;Leo Sanz"
    assert people(text, Column.MEMBER) == [
        IDA_AND_TOM[0],
        *((n, None) for n in ("Tom Vega", "Eva Holm", "Leo Sanz")),
    ]


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("Nr.;Naam;FED;Elo\n1;Berg, Ida;SWE;1710\n2;Vega, Tom;ESP;1485", []),
        ("Høstturnering\nNavn;Elo\nIda Berg;1710\nTom Vega;1485", []),
        ("Navn;Styrke\nIda Berg;1710\nTom Vega;1485", ["header", Column.RATING]),
        ("Name;Elo\n1;Ida Berg;1710\n2;Tom Vega;1485\n", []),
        ("Name;Elo\nIda Berg;1710\nElo;Name\n1485;Tom Vega", []),
        ("Grade;Name;Grade\n4;Ida Berg;1710\n5;Tom Vega;1485", [Column.RATING]),
        ("Lunds SK;1;Ida Berg;1710\nLunds SK;2;Tom Vega;1485", []),
        ("Land;Player;Level\nSWE;Ida Berg;1710\nESP;Tom Vega;1485", [Column.RATING]),
        ("           Rating\nIda Berg   1710  \nTom Vega   1485  ", []),
        ("9:15;Ida Berg;1710\n9:40;Tom Vega;1485", []),
    ],
)
def test_a_header_is_never_a_player(text, answers):
    assert people(text, *answers) == IDA_AND_TOM


def test_a_first_row_with_a_word_for_a_rating_may_be_a_player():
    assert people("Ida Berg;beginner\nTom Vega;1485\nEva Holm;1200", "player")[0] == ("Ida Berg", None)


def test_any_line_can_be_made_the_header_and_any_column_anything():
    text = "Name;Elo\nWho;Level;From\nIda Berg;1710;Lund\nTom Vega;1485;Vigo"
    choices = Choices(header=2, columns=((0, Column.NAME), (1, Column.RATING), (2, Column.CLUB)))
    assert brief(text, choices) == ["Ida Berg|1710|Lund", "Tom Vega|1485|Vigo"]
    assert brief("Deltagare\nIda Berg\nTom Vega", Choices(header=1)) == ["Ida Berg", "Tom Vega"]
    assert brief("Guest\nIda Berg;1710", Choices(header=0)) == ["Guest", "Ida Berg|1710"]


def test_what_was_chosen_holds_for_those_headings_in_any_order():
    text = "Who;Level;From\nIda Berg;1710;Lund\nTom Vega;1485;Vigo"
    chosen = Choices(header=1, columns=((0, Column.NAME), (1, Column.RATING), (2, Column.CLUB)))
    known = Choices(remembered=(roster_of(text, chosen).layout.to_remember,))
    assert brief("May cup\nFROM;Who;Level\nOslo;Eva Holm;1300", known) == ["Eva Holm|1300|Oslo"]
    assert roster_of(text, replace(known, for_teams=True)).doubt
    assert roster_of(text.replace("From", "Town"), known).doubt


def test_each_column_with_a_heading_or_a_cell_is_in_the_layout():
    layout = roster_of("No;Name;;Elo;Shirt\n1;Ida Berg;;1710;;x@example.org").layout
    assert [(use.position, use.column) for use in layout.columns if use not in layout.left_out] == [
        (1, Column.NAME),
        (3, Column.RATING),
    ]
    assert [use.heading or use.example for use in layout.left_out] == ["No", "Shirt", "x@example.org"]


@pytest.mark.parametrize(
    ("cell", "rating"),
    [
        *(
            (cell, 1350)
            for cell in ("about 1350", "1350 online", "1350F", "1350 N", "~1350", "1350?", "1350.5")
        ),
        *(
            (cell, None)
            for cell in ("No", "beginner", "1200-1400", "13500", "-350", "new in 2025", "1.35E+03")
        ),
    ],
)
def test_an_odd_rating_costs_no_player_and_gets_a_note(cell, rating):
    roster = roster_of(f"Name;Rating (if any)\nTom Vega;1485\nIda Berg;{cell}")
    assert [(entry.name, entry.rating) for entry in roster.entries] == [IDA_AND_TOM[1], ("Ida Berg", rating)]
    assert [(each.line, each.text, each.rating) for each in roster.unread] == [(3, cell, rating)]


def test_a_federations_letter_after_a_typed_rating_is_no_part_of_the_name():
    roster = read_roster("Ida Berg 1710F\nTom Vega around 1485")
    assert [(entry.name, entry.rating) for entry in roster.entries] == IDA_AND_TOM
    assert [cell.text for cell in roster.unread] == ["1710F"]


def test_a_second_table_with_other_columns_hides_nobody_of_the_first():
    roster = roster_of("Name;Elo\nIda Berg;1710\nName;Elo;Fed\nTom Vega;1485;ESP")
    assert [(entry.name, entry.rating) for entry in roster.entries] == IDA_AND_TOM
    assert [(each.line, each.problem) for each in roster.rejected] == [(3, Problem.NOT_A_NAME)]


def test_without_a_header_a_second_name_and_number_are_asked_about():
    text = "Ida Berg;1710;Tom Vega;1485\nEva Holm;1300;Leo Sanz;1200"
    assert people(text, "1710", Column.MEMBER)[:2] == IDA_AND_TOM


def test_teams_that_play_as_one_may_stand_beside_their_captains():
    text = "No;Team;Captain\n1;Rooks;Ida Berg\n2;Pawns;Tom Vega"
    assert [name for name, _ in people(text, Column.IGNORED)] == ["Rooks", "Pawns"]


def test_a_remark_under_the_list_is_no_unrated_player():
    assert people("Name;Elo\nIda Berg;1710\nTom Vega;1485\n\nEntry fee;ten euros") == IDA_AND_TOM


def test_of_two_rows_for_one_person_the_later_counts_in_the_earlier_place():
    roster = roster_of(
        "At;Name;Elo;Club\n9:15;ida berg;1600;Lund\n9:20;Tom Vega;1485;\n9:40;Ida Berg;1710;LASK"
    )
    assert [(entry.name, entry.rating) for entry in roster.entries] == IDA_AND_TOM
    assert [(each.line, each.problem) for each in roster.rejected] == [(2, Problem.REPLACED)]


@pytest.mark.parametrize(
    ("heading", "one", "other"),
    [("Born", 1980, 2011), ("FIDE id", 980001, 980002), ("Team", "A", "B"), ("Club", "Lund", "Vigo")],
)
def test_namesakes_stay_two(heading, one, other):
    assert len(people(f"Name;{heading}\nIda Berg;{one}\nIda Berg;{other}")) == 2


@pytest.mark.parametrize(
    "name", ["{},", "{}, -", "{}, ?", ", {}", "{}, N/A", "{}, FNU", "{} .", "{}, (unknown)"]
)
def test_a_mark_for_an_unknown_part_is_no_part_of_the_name(name):
    assert people(f"Name\tElo\n{name.format('Ida Berg')}\t1710\nVega, Tom\t1485") == IDA_AND_TOM


@pytest.mark.parametrize("mark", ["-", "?", "???", "NULL", "unknown", "\\N", "0000-00-00", "0000"])
def test_a_mark_for_an_unknown_detail_is_no_detail(mark):
    assert brief(f"Name;Elo;Fed;Born;Club\nLi Na;{mark};{mark};{mark};{mark}") == ["Li Na"]


def test_a_filler_for_the_bye_is_no_player():
    assert people("Name;Elo\nIda Berg;1710\nBYE;0\nTom Vega;1485") == IDA_AND_TOM


@pytest.mark.parametrize(
    ("names", "short"),
    [
        (["Lindqvist  Alexandra ", "de la Torre  Maximiliano "], ["Lindqvist A.", "de la Torre M."]),
        (["LINDQVIST Anne-Sophie", "LI Maximilian-Xavier"], ["LINDQVIST A.", "LI M."]),
        (["Soto Villanueva, Juan Pablo", "Gil Echeverría, Margarita"], ["J. Soto", "M. Gil"]),
        (["Alexandra  Lindqvist", "Maximiliano Torres"], ["A. Lindqvist", "M. Torres"]),
    ],
)
def test_the_short_form_keeps_the_surname(names, short):
    rows = [["Name", "Elo"], *([name, "1500"] for name in names)]
    for document in ("\n".join(map(";".join, rows)).encode(), read_sheets(xlsx(List=rows))):
        assert fit_names([entry.name for entry in read_roster_file(document).entries], 14) == short


_WALL_CHART = """
 No  | Player Name             |Pts |Round|Round|
 Num | ID / Rtg (Pre->Post)    |    |  1  |  2  |
   1 | IDA BERG                |1.0 |W   2|L   2|
  TX | 98000017 / R: 1710->1702|    |W    |B    |
   2 | TOM VEGA                |1.0 |L   1|W   1|
  NM | 98000025 / R: 1485->1499|    |B    |W    |
"""
NO_LISTS = [
    ('[White "Berg, Ida"]\n[Black "Vega, Tom"]\n\n1. d4 d5 2. c4 *', Fault.GAMES),
    ("1. d4 Nf6 2. c4 e6 1-0", Fault.GAMES),
    ("Board;White;Elo;Black;Elo\n1;Ida Berg;1710;Tom Vega;1485", Fault.GAMES),
    ("Ida Berg - Tom Vega 1-0\nEva Holm - Leo Sanz ½-½", Fault.GAMES),
    ("Ida Berg vs Tom Vega\nEva Holm vs Leo Sanz", Fault.GAMES),
    ("\n".join(FIVE), Fault.GAMES),
    ("Name: Ida Berg\nRating: 1710\n\nName: Tom Vega\nRating: 1485", Fault.NOT_A_ROW_EACH),
    ("Navn: Ida Berg\nStyrke: 1710\nNavn: Tom Vega\nStyrke: 1485", Fault.NOT_A_ROW_EACH),
    ("Name,Ida Berg,Tom Vega\nRating,1710,1485\nClub,Lund,Vigo", Fault.NOT_A_ROW_EACH),
    ("Ida Berg\nClub: Lund\nElo: 1710\n\nTom Vega\nClub: Vigo\nElo: 1485", Fault.NOT_A_ROW_EACH),
    ("BEGIN:VCARD\nFN:Ida Berg\nEND:VCARD", Fault.NOT_A_ROW_EACH),
]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        *NO_LISTS,
        (_WALL_CHART, Fault.NOT_A_ROW_EACH),
        ("Ida Berg\nLund\n1710\nTom Vega\nVigo\n1485", Fault.NOT_A_ROW_EACH),
        ("Ida Berg\nRating 1710\nTom Vega\nRating 1485", Fault.NOT_A_ROW_EACH),
        ("[1/10/26, 19:01] Ida: me too\n[1/10/26, 19:03] Tom: and me", Fault.NOT_A_ROW_EACH),
        ("Dear all\nPlease bring your clocks along.\nThere will also come some cake.", Fault.NOT_A_ROW_EACH),
    ],
)
def test_a_file_without_a_person_to_a_row_is_refused(text, fault):
    with pytest.raises(BadRoster) as refusal:
        roster_of(text)
    assert refusal.value.fault is fault


@pytest.mark.parametrize("text", [_WALL_CHART, *(text for text, _ in NO_LISTS)])
def test_pasted_it_adds_nobody_either(text):
    roster = read_roster(text)
    assert (roster.entries, len(roster.rejected)) == ((), 1)


@pytest.mark.parametrize(
    "text",
    [
        "No;Name;Elo\n1;Ida Berg;1710\n;Lunds ASK;\n2;Tom Vega;1485\n;Vigo;",
        "1. Ida Berg 1710\nLunds ASK\nSweden\n2. Tom Vega 1485\nVigo",
        "Ida Berg 1710\nLunds ASK\n\nTom Vega 1485\nVigo",
    ],
)
def test_lines_that_may_go_on_about_the_one_above_are_asked_about(text):
    assert roster_of(text).doubt.topic is Topic.LINES
    assert people(text, "several") == IDA_AND_TOM
    assert ("Vigo", None) in people(text, "one")


def test_a_code_page_that_is_not_detected_is_among_the_spellings():
    data = "Name;Elo\nŁucja Żak;1710\nTom Vega;1485".encode("cp1250")
    assert brief(data, dict(read_roster_file(data).spellings)["Łucja Żak"])[0] == "Łucja Żak|1710"
    assert not roster_of("Ida Berg;1710").spellings


def test_a_file_in_none_of_the_detected_encodings_is_asked_about():
    data = "Шура Рогова;1710\n".encode("cp866")
    doubt = read_roster_file(data).doubt
    assert brief(data, dict(doubt.options)["Шура Рогова"]) == ["Шура Рогова|1710"]


@pytest.mark.parametrize(
    ("heading", "children"),
    [
        ("Child's name and age", ['"Ida Berg, 9"', "Tom Vega (10)"]),
        ("Child (name + age)", ["Ida Berg 9", "Tom Vega - 10"]),
        ("Name of the child you are the parent of", ["Ida Berg", "Tom Vega"]),
    ],
)
def test_children_beside_their_parents_are_asked_about_however_they_are_written(heading, children):
    text = f"Your name,{heading},Rating\nEva Berg,{children[0]},1710\nLeo Vega,{children[1]},1485"
    assert people(text, heading) == IDA_AND_TOM


@pytest.mark.parametrize(
    "text",
    [
        "Name,Rating\nIda Berg,1710\nTom Vega,1485\nWaiting list,\nEva Holm,900",
        "Name,Rating\nIda Berg,1710\nTom Vega,1485\n,\nСнялись,\nEva Holm,900",
        "Playing:\nIda Berg 1710\nTom Vega 1485\nWithdrawn:\nEva Holm 900",
        "1. Ida Berg 1710\n2. Tom Vega 1485\n\nOnly if it rains\n1. Eva Holm 900",
    ],
)
def test_those_under_a_heading_that_may_mean_absence_are_asked_about(text):
    assert people(text, "add") == [*IDA_AND_TOM, ("Eva Holm", 900)]
    assert people(text, "skip") == IDA_AND_TOM
    left_out = roster_of(text, answered(text, "skip")).rejected[-1]
    assert (left_out.problem, "Eva Holm" in left_out.text) == (Problem.LEFT_OUT, True)
    assert read_roster(text).doubt.topic is Topic.SECTION


def test_a_section_that_is_left_out_ends_at_the_next():
    text = "Name,Rating\nIda Berg,1710\nReserves,\nEva Holm,900\nUnder 12,\nTom Vega,1485"
    assert people(text, "skip") == IDA_AND_TOM


@pytest.mark.parametrize(
    ("text", "rated", "remarks"),
    [
        ("Ida Berg 1710 Hull\nTom Vega - 1485 (lichess)", True, ["Hull", "(lichess)"]),
        ("1. Ida Berg 1710\n2. ~Eva Holm 900~\n3. Tom Vega 1485 paid", True, ["paid"]),
        ("1. Ida Berg 4.5\n2. Tom Vega 3½", False, ["4.5", "3½"]),
        ("Ida Berg - Oak Primary\nTom Vega - Elm Primary", False, ["Oak Primary", "Elm Primary"]),
        ("Ida Berg +44 7700 900124\nTom Vega tom@example.org", False, ["+44 7700 900124", "tom@example.org"]),
    ],
)
def test_a_remark_after_a_name_is_left_out_and_shown(text, rated, remarks):
    roster = read_roster(text)
    assert [(e.name, e.rating) for e in roster.entries] == [(n, r if rated else None) for n, r in IDA_AND_TOM]
    assert [cell.text for cell in roster.unread] == remarks
    assert roster.needs_a_look


@pytest.mark.parametrize("text", ["Hull Knights 1\nYork Rooks 2", "Ida Berg\nIda Berg (2)", "Mr X 1\nMr X 2"])
def test_a_number_that_tells_names_apart_stays(text):
    assert [entry.name for entry in read_roster(text).entries] == text.splitlines()


def test_lone_numbers_that_may_all_be_childrens_birth_years_are_asked_about():
    text = "1. Ida Berg 2012\n2. Tom Vega 2014"
    assert people(text, Column.RATING) == [("Ida Berg", 2012), ("Tom Vega", 2014)]
    entries = roster_of(text, answered(text, Column.BORN)).entries
    assert [(entry.rating, entry.details.born.year) for entry in entries] == [(None, 2012), (None, 2014)]
    assert people("Ida Berg 2012\nTom Vega 1485") == [("Ida Berg", 2012), ("Tom Vega", 1485)]


@pytest.mark.parametrize(
    "text",
    ["Round 1\nIda Berg - Tom Vega\nEva Holm - Leo Sanz", "Board 1: Ida Berg v Tom Vega\nBoard 2: Eva v Leo"],
)
def test_pairings_without_results_are_refused(text):
    with pytest.raises(BadRoster) as refusal:
        roster_of(text)
    assert refusal.value.fault is Fault.GAMES


def test_a_club_under_each_name_is_asked_about_and_one_gap_is_not():
    text = "Ida Berg\nTorre Chess Club\nTom Vega\nHull Knights\nEva Holm\nHull Knights"
    assert [name for name, _ in people(text, "several")] == ["Ida Berg", "Tom Vega", "Eva Holm"]
    assert len(people("Ida Berg\nTom Vega\nEva Holm\n\nLeo Sanz\nMei Chen")) == 5


def test_two_people_in_a_cell_are_reported_unless_all_are_pairs():
    roster = roster_of('Name,Rating\nIda and Eva Berg,900\n"Leo Vega, Mei Vega",800\nTom Vega,1485')
    assert [each.problem for each in roster.rejected] == [Problem.SEVERAL] * 2
    assert people("Name,Rating\nIda & Eva,900\nLeo & Mei,800") == [("Ida & Eva", 900), ("Leo & Mei", 800)]


def test_a_form_that_is_sent_again_keeps_what_it_leaves_empty_and_another_sender_is_a_namesake():
    form = "Timestamp,Email,Name,Club,Rating\n1/1/26 9:12,a@example.org,Inés Berg,Oak,650\n2/1/26 9:40,{}"
    (again,) = roster_of(form.format("a@example.org,Ines Berg,,")).entries
    assert (again.name, again.rating, again.details.club) == ("Ines Berg", 650, "Oak")
    assert people(form.format("b@example.org,Inés Berg,Elm,900")) == [("Inés Berg", 650), ("Inés Berg", 900)]


def test_a_name_in_several_columns_under_unknown_headings_can_be_put_together():
    text = "Cognome;Nome;Elo\nRossi;Marco;1450\nDe Luca;Anna Maria;1820"
    assert people(text, "Nome + Cognome") == [("Marco Rossi", 1450), ("Anna Maria De Luca", 1820)]
    text = "Voornaam;Tussenvoegsel;Achternaam;Rating\nJan;van der;Berg;1800\nPiet;;Jansen;1600"
    assert people(text, Column.LAST_NAME, Column.LAST_NAME) == [
        ("Jan van der Berg", 1800),
        ("Piet Jansen", 1600),
    ]


def test_no_sheet_is_passed_over_in_silence():
    entries = [["Name", "Rating"], ["Ida Berg", 1710]]
    roster = read_roster_file(read_sheets(xlsx(Entries=entries, Notes=[["Bring a pen"]])))
    assert (len(roster.entries), roster.other_sheets) == (1, ("Notes",))
    roster = read_roster_file(read_sheets(xlsx(Entries=entries, Late=[["Tom Vega", 1485]])))
    assert [option.label for option in roster.doubt.options] == ["Entries", "Late"]
