"""Lists of entrants as files, in the chat and on the command line."""

import sys
from pathlib import Path

import pytest

from core.formats.trf import read_trf
from tests.support.workbooks import xlsx

LIST = b"Name;Elo;Title;FIDE id;Category\nAl Roy;2300;;;U16\nZoe Ruiz;2300;FM;2212345;\n;1500;FM;;"

RATED_PEOPLE = "SELECT person.name, entrant.rating, details FROM person JOIN entrant ON person_id = person.id"


async def send(club, content, chat=None, name="Olga", **how):
    chat = chat or club.group
    club[name].upload(chat, "players", content, **how)
    await club.settle()
    return chat.last


def entered(club):
    return club.rows("SELECT name, rating, labels FROM entrant ORDER BY position")


async def test_a_file_is_shown_first_survives_a_restart_and_is_one_undo(club):
    await club.say("Olga", "/new swiss seeding=rating")
    rules = club.rows("SELECT rules FROM event")
    preview = await send(club, LIST, caption="/add")
    assert "2. FM Zoe Ruiz 2300 · 2212345" in preview.text
    assert "Line 4" in preview.text
    assert not entered(club)
    await club.restart_bot()
    add = preview.button("Add them")
    await club.tap("Ana", preview, add)
    assert not entered(club)
    await club.tap("Olga", preview, add)
    await club.tap("Olga", preview, add)
    assert entered(club) == [("Al Roy", 2300, '["u16"]'), ("Zoe Ruiz", 2300, "[]")]
    assert "U16" in club.rows("SELECT rules FROM event")[0][0]
    await club.say("Olga", "/undo")
    assert (entered(club), club.rows("SELECT rules FROM event")) == ([], rules)
    assert club.rows("SELECT DISTINCT details FROM person") == [("{}",)]


async def test_the_club_remembers_details_and_a_title_counts_in_seeding(club):
    await club.say("Olga", "/new roundrobin")
    await club.say("Olga", "/add Name,Elo,Title\nAl,2300,\nZoe,2300,FM")
    await club.say("Olga", "/begin")
    await club.play_round()
    await club.say("Olga", "/finish")
    await club.say("Olga", "/new roundrobin seeding=rating")
    await club.say("Olga", "/add Al, Zoe")
    await club.say("Olga", "/begin")
    seats = "SELECT name FROM seat JOIN entrant ON entrant.id = entrant_id WHERE event_id = 2 ORDER BY number"
    assert club.rows(seats) == [("Zoe",), ("Al",)]


async def test_a_list_sent_again_updates_those_who_have_entered(club):
    preview = await send(club, b"Name,Rating,Fed\nAna,1950,ESP", caption="/new swiss")
    await club.say("Ana", "/join 1500")
    await club.tap("Olga", preview, "Add them")
    assert club.rows(RATED_PEOPLE) == [("Ana", 1950, '{"federation": "ESP"}')]
    await club.say("Olga", "/undo")
    assert club.rows(RATED_PEOPLE) == [("Ana", 1500, "{}")]


async def test_privately_a_workbook_is_asked_about_and_makes_teams(club):
    await club.say("Olga", "/new teams boards=2")
    rows = [["Club", "Name", "Cat"], ["Rooks", "Ana", "A"], ["Pawns", "Cleo", "B"], ["Rooks", "Ben", "A"]]
    menu = await send(club, xlsx(Old=[["Name"], ["Zed"]], New=rows), club["Olga"].private)
    for label in ("New", "Team", "Add them"):
        await club.tap("Olga", menu, label)
    members = (
        "SELECT team.name, team.labels, one.name FROM entrant one JOIN entrant team ON team.id = one.team_id"
    )
    assert club.rows(f"{members} ORDER BY one.position") == [
        ("Rooks", '["a"]', "Ana"),
        ("Rooks", '["a"]', "Ben"),
        ("Pawns", '["b"]', "Cleo"),
    ]
    await club.say("Olga", "/undo")
    assert not entered(club)


async def test_in_privacy_mode_a_file_answers_the_question_or_is_replied_to(club):
    group = await club.found(admin=False)
    await club.say("Olga", f"/new@{club.telegram.bot.username} swiss")
    await club.say("Olga", "/add")
    assert "I read 2 players" in (await send(club, LIST, reply_to=group.last)).text
    file = club["Ben"].upload(group, "list.txt", b"Dev 1700")
    assert "1. Dev 1700" in await club.say("Olga", "/add", reply_to=file)


async def test_with_two_events_it_asks_which_and_a_long_list_has_pages(club):
    await club.say("Olga", "/new swiss Open")
    await club.say("Olga", "/new swiss Minor")
    await club.wait(11 * 60)
    rows = (f"@{'n' * 55}{n},{'c.' * 30},{'t/' * 30},{2212345 + n},x" for n in range(30))
    menu = await send(club, "\n".join(["Name,Club,Team,FIDE id,Born", *rows]).encode(), caption="/add")
    for label in ("Minor", "3 »"):
        await club.tap("Olga", menu, label)
    assert "\n30. " in menu.text
    await club.tap("Olga", menu, "Add them")
    assert club.rows("SELECT event_id, count(*) FROM entrant GROUP BY 1") == [(2, 30)]


async def test_a_pasted_table_that_is_ambiguous_is_asked_about(club):
    await club.say("Olga", "/new swiss")
    assert "day or the month" in await club.say("Olga", "/add Name,Born\nAna,03/04/2011")
    menu = club.group.last
    for label in ("The day", "Back", "The month", "Add them"):
        await club.tap("Olga", menu, label)
    assert club.rows("SELECT details FROM person") == [('{"born": "2011-03-04"}',)]


async def add_file(club, text):
    """Returns the preview's text."""
    preview = await send(club, text.encode(), caption="/add")
    shown = preview.text
    await club.tap("Olga", preview, "Add them")
    return shown


@pytest.mark.parametrize(("column", "one", "other"), [("FIDE id", 2212345, 2298765), ("Born", 1980, 2011)])
async def test_a_namesake_is_somebody_else_in_the_event_and_at_the_next(club, column, one, other):
    people = "SELECT person_id, name, rating FROM entrant ORDER BY id"
    head = f"Name,Rating,{column}\nJosé García"
    await club.say("Olga", "/new swiss")
    await add_file(club, f"{head},1900,{one}")
    assert "updated" not in await add_file(club, f"{head},1200,{other}")
    assert "only updated: José García (2)." in await add_file(club, f"{head},1250,{other}")
    assert club.rows(people) == [(1, "José García", 1900), (2, "José García (2)", 1250)]
    await club.say("Olga", "/new swiss Next")
    menu = await send(club, f"{head},,{other + 1}\nJosé García,,{other}".encode(), caption="/add")
    await club.tap("Olga", menu, "Add them")
    assert club.rows(people)[2:] == [(3, "José García", None), (2, "José García (2)", 1250)]


async def test_a_report_reads_back_with_its_namesakes_and_surnames(club):
    await club.say("Olga", "/new swiss rounds=1")
    await add_file(club, "ФИО;Год рождения\nИванов Пётр;1980\nИванов Пётр;2011")
    await club.say("Olga", "/begin")
    await club.play_round()
    await club.say("Olga", "/export trf")
    report = club.group.last.document.content
    assert report.count(b"Ivanov, Petr  ") == 2
    read = {(each.name, each.details.surname) for each in read_trf(report).stage.entrants}
    assert read == {("Иванов Пётр", "Иванов"), ("Иванов Пётр (2)", "Иванов")}


async def test_one_fide_id_is_one_player(club):
    await club.say("Olga", "/new swiss")
    shown = await add_file(club, 'Name,Elo,FIDE id\n"Ruiz, Ana",1800,2212345\nBen Ng,1700,2212345')
    assert "Line 3, “Ben Ng,1700,2212345”: somebody earlier" in shown
    assert "1. 🔄 Ana Ruiz Gil" in await add_file(club, "Name,Elo,FIDE id\nAna Ruiz Gil,1850,2212345")
    assert "On the list already: Ana Ruiz" in await club.say("Olga", "/add Anita 1800 2212345")
    assert "can't both have" in await club.tap("Olga", club.group.last, "Somebody else")
    assert entered(club) == [("Ana Ruiz", 1850, "[]")]


async def test_a_board_column_orders_a_team_also_when_the_sheet_is_sent_again(club):
    order = "SELECT name FROM entrant WHERE team_id ORDER BY position"
    await club.say("Olga", "/new teams boards=2")
    await add_file(club, "Команда;Доска;Имя\nЛадья;зап.;Ян\n;2;Пётр\n;1;Анна")
    assert club.rows(order) == [("Анна",), ("Пётр",), ("Ян",)]
    await add_file(club, "Equipo;Mesa;Nombre\nЛадья;1;Ян\nЛадья;2;Eva")
    assert club.rows(order) == [("Ян",), ("Eva",), ("Анна",), ("Пётр",)]


async def test_two_people_at_a_comma_are_said_to_be_two_and_quotes_make_one(club):
    await club.say("Olga", "/new swiss")
    answer = await club.say("Olga", "/add Ruiz, Ana 1800")
    assert "“Ruiz” and “Ana” are two people" in answer
    assert answer.endswith('"Ruiz, Ana" 1800')
    for typed in ('"Ruiz, Ana" 1800', "«Ng, Ben» 1700"):
        assert "two people" not in await club.say("Olga", f"/add {typed}")
    assert entered(club)[2:] == [("Ruiz, Ana", 1800, "[]"), ("Ng, Ben", 1700, "[]")]


async def test_a_typed_birth_year_beside_a_rating_is_asked_about(club):
    await club.say("Olga", "/new swiss")
    assert "is the birth year?" in await club.say("Olga", "/add Иванов Пётр 2011 1950")
    menu = club.group.last
    for label in ("2011", "Add them"):
        await club.tap("Olga", menu, label)
    assert club.rows(RATED_PEOPLE) == [("Иванов Пётр", 1950, '{"born": "2011"}')]


def test_the_command_prints_csv_and_names_a_bad_row(roundkeeper):
    Path("list.csv").write_bytes(LIST)
    status, out, (error,) = roundkeeper("roster list.csv")
    assert (status, out) == (2, [])
    assert error.startswith("list.csv, line 4: '1500, FM' can't be read")
    status, out, _ = roundkeeper("roster list.csv --skip-bad")
    assert (status, out[1:]) == (0, ["Al Roy,2300,,,,,,,,U16", "Zoe Ruiz,2300,FM,,2212345,,,,,"])


def test_the_command_names_the_flags_that_settle_a_doubt(roundkeeper):
    Path("list.csv").write_text("Name,Elo,Blitz elo,Born\nAna,1950,1800,03/04/2011")
    status, _, (error,) = roundkeeper("roster list.csv")
    assert status == 2
    assert error.endswith("--column 2=rating ('Elo'), --column 3=rating ('Blitz elo').")
    assert "--dates dmy, --dates mdy" in roundkeeper("roster list.csv --column 3=rating")[2][0]
    assert roundkeeper("roster list.csv --column 3=rating --dates mdy")[1][1] == "Ana,1800,,,,2011-03-04,,,,"


@pytest.mark.parametrize("words", ["nothing.csv", "event.trf --column rating", "event.trf --encoding hex"])
def test_the_command_refuses_in_one_sentence(roundkeeper, words):
    status, out, errors = roundkeeper(f"roster {words}", "Ana")
    assert (status, out, len(errors)) == (2, [], 1)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the reader's memory is not limited")
@pytest.mark.parametrize("corner", [(1_048_575, 16_383), (20_000, 3_000)])
def test_a_sheet_with_a_cell_in_each_far_corner_is_refused(roundkeeper, corner):
    Path("sparse.xlsx").write_bytes(xlsx(Far={(0, 0): "Ana", corner: "Ben"}))
    status, _, (error,) = roundkeeper("roster sparse.xlsx")
    assert (status, "more than 1000000 cells" in error) == (2, True)
