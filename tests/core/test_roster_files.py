"""Lists as people save them give the entrants that a clean one does."""

import csv
import io
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.formats.birth_dates import parse_birth
from core.formats.roster.entries import Choices, Column, Problem, Topic, Unread
from core.formats.roster.files import read_roster_file, write_roster
from core.formats.roster.reader import read_roster
from core.formats.roster.teams import read_teams
from core.formats.trf_writer.fields import column_name
from core.formats.workbooks import BadRoster, Fault, read_sheets
from core.limits import MAX_FILE_BYTES, MAX_ROSTER_LINE, MAX_ROSTER_ROWS, MAX_UNPACKED_BYTES
from core.model import Entrant
from tests.support.workbooks import ods, xlsx, zipped

CLEAN = """name,rating,title,federation,fide_id,birth_date,sex,club,team,category
José Núñez,1950,FM,ESP,2212345,2011-03-25,m,Torre,Rooks,U16
Ana Ruiz,2210,WIM,ARG,112233,1999-04-03,w,Torre,Rooks,
Ben Ng,,,ENG,,2012,m,"Hull, East",Pawns,U16
"""
HEADER, *ROWS = csv.reader(io.StringIO(CLEAN))
ENGLISH = "Player,Elo,Title,Fed.,FIDE ID,Date of birth,Gender,Club/City,Team name,Section"
RUSSIAN = "Ф.И.О.,Рейтинг ФИДЕ,Звание,Страна,Код ФИДЕ,Дата рождения,Пол,Клуб,Команда,Группа"
SPANISH = "Nombre y apellidos,ELO,Título,País,ID FIDE,Fecha de nacimiento,Sexo,Club,Equipo,Categoría"


def saved(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def read(document, choices=None):
    """As CSV."""
    roster = read_roster_file(document.encode() if isinstance(document, str) else document, choices)
    assert (roster.doubt, roster.unread) == (None, ())
    assert {each.problem for each in roster.rejected} <= {Problem.TITLE, Problem.NOTE}
    return write_roster(roster.entries)


def brief(document, choices=None):
    """Each entrant's cells that are not empty."""
    return ["|".join(filter(None, row)) for row in list(csv.reader(io.StringIO(read(document, choices))))[1:]]


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("headings", [",".join(HEADER), ENGLISH, ENGLISH.upper(), RUSSIAN, SPANISH.lower()])
def test_every_column_in_any_order_under_the_usual_headings(headings, separator):
    rows = [headings.split(","), *ROWS]
    assert read(saved(rows, delimiter=separator)) == CLEAN
    assert read(saved([row[::-1] for row in rows], delimiter=separator, quoting=csv.QUOTE_ALL)) == CLEAN
    assert write_roster(read_roster(saved(rows, delimiter=separator)).entries) == CLEAN


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_encodings_and_line_ends(encoding, end):
    assert read(CLEAN.replace("\n", end).encode(encoding)) == CLEAN


@pytest.mark.parametrize("encoding", ["cp1251", "utf-16-le", "utf-8"])
@pytest.mark.parametrize("name", ["Ли Ян", "Пётр Ёлкин", "ИВАНОВ ИВАН"])
def test_a_short_russian_list(name, encoding):
    assert brief(f"{name};1500\nBen;1400".encode(encoding)) == [f"{name}|1500", "Ben|1400"]


@pytest.mark.parametrize(
    "text",
    [
        "Ana Ruiz 1950\nBen Ng\nCleo Diaz 1800",
        "Ana Ruiz,1950\nBen Ng,\nCleo Diaz,1800\n",
        "Spring Open 2026\n\nAna Ruiz 1950\nBen Ng\nCleo Diaz 1800",
        "Spring Open\nAna Ruiz;1950\nBen Ng;\nCleo Diaz;1800\nTotal;3750",
        "Spring Open, 3 May;;\n;;\n№;Имя;Рейтинг\n"
        "1;Ana Ruiz;1 950\n;;\n2;Ben Ng;б/р\n3;Cleo Diaz;1800,0\n4;;\n;Итого: 3;3750",
        'Name,Rating\n"Ruiz, Ana",1950.0\n"Ng, Ben",0\n"Diaz,Cleo","1,800"\nAverage,1875',
        "Name,Rating,Paid\nRuiz, Ana,1950,yes\nBen Ng,,no\nCleo Diaz,1,800,yes",
        "Ruiz, Ana 1950\nNg, Ben\nDiaz, Cleo 1800",
        "Ruiz, Ana\t1950\nNg, Ben\t\nDiaz, Cleo\t1800",
        "Apellidos;Nombre;Elo\nRuiz;Ana;1.950\nNg;Ben;-\nDiaz;Cleo;1800",
        "Фамилия\tИмя\tЭло\nRuiz\tAna\t1950\nNg\tBen\nDiaz\tCleo\t1800",
        'Name:,Notes:,Rating:\nAna Ruiz,"late,\nround 2",1950\nBen Ng,,\n'
        "Cleo Diaz,,1800\n\nPrinted on 3 May 2026,,",
        "Spring Open 2026\nAna Ruiz 1950\n\nBen Ng\nCleo Diaz 1800\n3 players",
        "Name,Spring Open\n\nPlayerName,StdRating\nAna Ruiz,1950p\nBen Ng,\nCleo Diaz,1.800E+03\n3,3750",
        "Timestamp,Your full name,What is your rating?\n1,Ana Ruiz,1950\n2,Ben Ng,none\n3,Cleo Diaz,1800",
        "Name,,Rating,\nFirst,Last,FIDE,National\nAna,Ruiz,1950,\nBen,Ng,,\nCleo,Diaz,1800,",
        "№;Игрок;;Рейтинг\n;Фамилия;Имя;\n1;Ruiz;Ana;1950\n2;Ng;Ben;\n3;Diaz;Cleo;1800",
        "Name,Rating,,Name,Rating\nAna Ruiz,1950,,Cleo Diaz,1800\nBen Ng,,,,",
        "No;Name;Elo;No;Elo;Name\n1;Ana Ruiz;1950;3;1800;Cleo Diaz\n2;Ben Ng",
        "ФИО;Рейтинг\nAna Ruiz;1950\nBen Ng;\nCleo Diaz;1800\nГлавный судья;Сидоров А.А.\nChief arbiter;",
        "Name,Elo\nOpen section,\nAna Ruiz,1950\nBen Ng,\nUnder 12,\nДевочки до 10 лет,\nCleo Diaz,1800",
        "Ana Ruiz 1950\nBen Ng\nGroup B\nCleo Diaz 1800\nÁrbitro principal: Luis Gil",
        "Parent name,Child name,Rating\nEva Gil,Ana Ruiz,1950\nLi Ng,Ben Ng,\nLuis Diaz,Cleo Diaz,1800",
        "Spieler;Elo\nAna Ruiz;1950\nBen Ng;\nCleo Diaz;1800",
        "No  Name        Rating\n--  ----------  ------\n"
        " 1  Ana Ruiz      1950\n 2  Ben Ng\n 3  Cleo Diaz     1800",
        'Name Rating\n"Ana Ruiz" 1950\n"Ben Ng" ""\n"Cleo Diaz" 1800',
        "1950,Ana Ruiz,ana@example.org\n,Ben Ng,ben@example.org\n1800,Cleo Diaz,",
    ],
)
def test_one_list_as_many_people_save_it(text):
    assert brief(text) == ["Ana Ruiz|1950", "Ben Ng", "Cleo Diaz|1800"]


@pytest.mark.parametrize("separator", [",", ";", "\t", ", "])
@pytest.mark.parametrize("step", [1, -1])
def test_without_a_header_the_cells_say_what_they_are(separator, step):
    rows = [[*row[:7], "Torre", row[9]][::step] for row in ROWS]
    text = "\n".join(map(separator.join, rows))
    assert brief(text)[0] == "José Núñez|1950|FM|ESP|2212345|2011-03-25|m|Torre|U16"
    assert write_roster(read_roster(text).entries) == read(text)


def test_details_between_spaces():
    assert brief("GM Ana Ruiz 2510 ESP 2212345\nWei LIU 1950") == [
        "Ana Ruiz|2510|GM|ESP|2212345",
        "Wei LIU|1950",
    ]


@pytest.mark.parametrize("name", ["R2-D2", "Ana (2)", "María de los Ángeles Ruiz Gil", "Player 7"])
@pytest.mark.parametrize("text", ["Name,Elo\nBen,1800\n{},", "{},\nBen,1800\nEva,1700", "{}\n\nBen\nEva"])
def test_an_unrated_player_is_neither_a_title_nor_a_note(text, name):
    assert name in brief(text.format(name))


def test_a_russian_name_in_three_columns():
    row = "Ким;Анна;Петровна;1800\nЛи;Ян;Ильич;1500"
    assert brief(row) == brief(f"Фамилия;Имя;Отчество;Рейтинг\n{row}")
    assert brief(row)[0] == "Анна Петровна Ким|1800"


@pytest.mark.parametrize("text", ["Ruiz Gil, Ana;1950", "Apellido 1;Apellido 2;Nombre\nRuiz;Gil;Ana"])
def test_a_report_has_the_surname_first_again(text):
    (entry,) = read_roster_file(text.encode()).entries
    assert entry.name == "Ana Ruiz Gil"
    assert column_name(Entrant(1, entry.name).with_details(entry.details), 1) == "Ruiz Gil, Ana"


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("ФИО;Рейтинг\nИванов Пётр;1950", "Ivanov, Petr"),
        ("Фамилия, имя;Рейтинг\nЦой Пётр;1950", "Tsoy, Petr"),
        ("Фамилия, имя\nИванов Пётр", "Ivanov, Petr"),
        ("ФИО\nИванов Пётр Петрович", "Ivanov, Petr Petrovich"),
        ("ФИО\nПётр Иванов", "Petr Ivanov"),
        ("Фамилия;Имя\nИванов;Пётр", "Ivanov, Petr"),
    ],
)
@pytest.mark.parametrize("number", ["", " (2)"])
def test_a_report_has_a_comma_after_the_surname_and_no_number(text, written, number):
    (entry,) = read_roster_file(text.encode()).entries
    assert column_name(Entrant(1, entry.name + number).with_details(entry.details), 1) == written


def test_an_unclear_column_may_be_the_name():
    text = "Mother,Daughter,Rating\nEva Gil,Ana Ruiz,1950\nLi Wu,Bea Ng,1800"
    choices = dict(read_roster_file(text.encode()).doubt.options)["Daughter"]
    assert brief(text, choices) == ["Ana Ruiz|1950", "Bea Ng|1800"]


def test_one_clear_birth_year_tells_the_order_of_the_numbers():
    assert brief("Ana 1950 2011\nBen 1200 2012") == ["Ana|1950|2011", "Ben|1200|2012"]
    assert brief("Ян 2011 г.р. 1950") == ["Ян|1950|2011"]


def test_nobody_is_born_in_the_future():
    assert [parse_birth("25.03.29", this_year=year).year for year in (2026, 2035)] == [1929, 2029]
    assert parse_birth("25.03.2029", this_year=2026) is None


def test_what_is_left_out_is_quoted_without_separators():
    roster = read_roster_file("Первенство клуба 2026;;;\nФИО;Эло;;\nЯн;1500;;\nГлавный судья;;;Ким".encode())
    assert [each.text for each in roster.rejected] == ["Первенство клуба 2026", "Главный судья, Ким"]


def test_a_published_starting_list():
    text = "Starting rank\nNo.\t\tName\tFideID\tFED\tRtg\tsex\n1\tWGM\tRuiz, Ana\t2212345\tEspaña\t2310\tw"
    assert brief(text) == ["Ana Ruiz|2310|WGM|ESP|2212345|w"]


@pytest.mark.parametrize(
    "text",
    [
        *(
            "2011-03-25",
            "2011/03/25",
            "25.03.2011",
            "25.3.11",
            "25/03/2011",
            "20110325",
            "40627",
            "25-Mar-11",
        ),
        *("March 25th, 2011", "25 марта 2011 г.", "25 de marzo de 2011", "2011-03-25T00:00:00"),
    ],
)
def test_a_birth_date_in_many_shapes(text):
    assert str(parse_birth(text)) == "2011-03-25"


def test_one_clear_date_settles_its_column():
    assert brief("Name,Born\nAna,03/04/2011\nBen,12/25/2010") == ["Ana|2011-03-04", "Ben|2010-12-25"]
    assert brief("Name,Born\nAna,03/04/2011\nBen,25/12/2010") == ["Ana|2011-04-03", "Ben|2010-12-25"]


def test_m_is_a_woman_beside_h():
    assert brief("Nombre,Sexo\nAna,M\nBen,H") == brief("Nombre,Sexo\nAna,F\nBen,M") == ["Ana|w", "Ben|m"]


@pytest.mark.parametrize(
    ("text", "topic", "readings"),
    [
        ("Name,Born\nAna,03/04/2011", Topic.DATES, ["Ana|2011-04-03", "Ana|2011-03-04"]),
        ("Name,Elo FIDE,Blitz rating\nAna,1950,1800", Topic.RATING, ["Ana|1950", "Ana|1800"]),
        ("Ana;1950;1985\nBen;1990;2001", Topic.RATING, ["Ana|1950|1985", "Ana|1985|1950"]),
        ("Ana;2011\nBen;2012\nCleo;2009", Topic.COLUMN, ["Ana|2011", "Ana|2011"]),
        ("Ana;Ruiz;1950\nBen;Ng;1800", Topic.COLUMN, ["Ana Ruiz|1950", "Ruiz Ana|1950", "Ana|1950|Ruiz"]),
        ("Ruiz;Ana;1950\nRuiz;Ben;1800", Topic.COLUMN, ["Ruiz Ana|1950", "Ana Ruiz|1950", "Ana|1950|Ruiz"]),
        (
            "Name,,Rating,\nFirst,Last,FIDE,National\nAna,Gil,1950,1800",
            Topic.RATING,
            ["Ana Gil|1950", "Ana Gil|1800"],
        ),
        ("Name,Player name\nEva,Ana", Topic.NAME, ["Eva", "Ana"]),
        ("Ana 2011 1950 ESP", Topic.YEAR, ["Ana|1950|ESP|2011", "Ana|2011|ESP|1950"]),
        ("Nombre,Sexo\nAna,M", Topic.SEX, ["Ana|m", "Ana|w"]),
    ],
)
def test_what_is_ambiguous_is_asked_and_each_answer_obeyed(text, topic, readings):
    doubt = read_roster_file(text.encode() if isinstance(text, str) else text).doubt
    assert doubt.topic is topic
    assert [brief(text, option.choices)[0] for option in doubt.options[: len(readings)]] == readings


def test_a_bad_detail_is_named_and_its_player_kept():
    roster = read_roster_file(b"Name,Born,FIDE id\nAna,31.02.2011,2212345")
    assert roster.unread == (Unread(2, "31.02.2011", Column.BORN),)
    assert roster.entries[0].details.fide_id == 2212345


def test_a_formula_stays_text_and_reads_back():
    printed = read("Name,Club\n=1+1,@home")
    assert "'=1+1" in printed
    assert read(printed) == printed


def test_a_name_of_digits_reads_back():
    assert brief(read("Name,Elo\n007,1800\nAna,1950")) == ["007|1800", "Ana|1950"]


def test_teams_from_a_column_from_merged_cells_and_from_colons():
    listed = ["Ana|Rooks", "Ben|Rooks", "Cleo|Pawns", "Dev|Pawns"]
    assert brief("Team,Name\nRooks,Ana\n,Ben\nPawns,Cleo\n,Dev") == listed
    assert brief("Team,Board 1,Board 2\nRooks,Ana,Ben\nPawns,Cleo,Dev") == listed
    assert brief("Rooks: Ana, Ben\nPawns:\nCleo\nDev") == listed
    teams = read_teams("Name\tTeam\nAna\tRooks\nCleo\tPawns\nBen\trooks").teams
    assert [(team.name, len(team.players)) for team in teams] == [("Rooks", 2), ("Pawns", 1)]


def test_workbooks():
    rows = [HEADER, *([int(cell) if cell.isdigit() else cell for cell in row] for row in ROWS)]
    assert read(read_sheets(ods(rows))) == CLEAN
    rows[1][5] = date(2011, 3, 25)
    placed = [["Spring Open"], [], *(["", *row] for row in rows)]
    assert read(read_sheets(xlsx(Notes=[["Bring clocks"]], Empty=[], Players=placed))) == CLEAN
    old = read_sheets(Path(__file__).with_name("roster.xls").read_bytes())
    assert brief(old) == ["José Núñez|1950|2011-03-04", "Анна Ким"]
    assert brief(read_sheets(xlsx(One=[["Ruiz, Ana"], ["Ben Ng"]]))) == ["Ana Ruiz", "Ben Ng"]


def test_of_two_likely_sheets_one_is_chosen():
    sheets = read_sheets(xlsx(Open=[["Name"], ["Ana"]], Minor=[["Name"], ["Ben"]]))
    options = read_roster_file(sheets).doubt.options
    assert {label: brief(sheets, choices) for label, choices in options} == {
        "Open": ["Ana"],
        "Minor": ["Ben"],
    }


@pytest.mark.parametrize(
    ("reading", "fault"),
    [
        (lambda: read_roster_file(bytes(MAX_FILE_BYTES + 1)), Fault.TOO_LARGE),
        (lambda: read_roster_file(b"Ana\n" * (MAX_ROSTER_ROWS + 1)), Fault.TOO_MANY_ROWS),
        (lambda: read_roster_file(b"a" * (MAX_ROSTER_LINE + 1)), Fault.LINE_TOO_LONG),
        (lambda: read_roster_file(b"%PDF-1.7\nAna"), Fault.UNREADABLE),
        (lambda: read_roster_file(b"Name,Rating\n"), Fault.NOBODY),
        (lambda: read_roster_file(read_sheets(ods([["Ana"]])), Choices(sheet="B")), Fault.NO_SUCH_SHEET),
        (lambda: read_sheets(zipped({"a.xml": bytes(MAX_UNPACKED_BYTES + 1)})), Fault.UNPACKS_TOO_LARGE),
        (lambda: read_sheets(zipped({"word/document.xml": "Ana"})), Fault.UNREADABLE),
        (lambda: read_sheets(ods([["Ana"]])[:-30]), Fault.UNREADABLE),
        (lambda: read_sheets(xlsx(Far={(MAX_ROSTER_ROWS, 0): "Ana"})), Fault.TOO_MANY_ROWS),
    ],
)
def test_refusals(reading, fault):
    with pytest.raises(BadRoster) as refusal:
        reading()
    assert refusal.value.fault is fault


_PIECES = [
    *'\n\n\t,;:" é',
    "  ",
    "1",
    "1950",
    "2011",
    "3/4/11",
    "Ana",
    "Ruiz",
    "Name",
    "Elo",
    "Team",
    "Sexo",
    "M",
    "ESP",
]


@settings(derandomize=True, deadline=None, max_examples=150)
@given(
    st.lists(st.sampled_from(_PIECES), max_size=40).map("".join),
    st.sampled_from(["utf-8", "cp1252"]),
    st.booleans(),
)
def test_any_text_is_read_or_refused_and_its_doubts_come_to_an_end(text, encoding, for_teams):
    choices = Choices(for_teams=for_teams)
    try:
        for _ in range(40):
            roster = read_roster_file(text.encode(encoding), choices)
            if roster.doubt is None:
                break
            choices = roster.doubt.options[-1].choices
    except BadRoster:
        return
    assert roster.doubt is None
    assert all(entry.name for entry in roster.entries)
