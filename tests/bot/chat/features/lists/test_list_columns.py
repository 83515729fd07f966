"""What a list's columns were taken for, and changing that by buttons."""

import json
from pathlib import Path

from tests.bot.chat.features.lists.test_rosters import entered, send

FORM = """Timestamp,Your name,Pupil's full name,Level
2026-10-01 9:15,Eva Berg,Ida Berg,1710
2026-10-01 9:40,Leo Vega,Tom Vega,about 1485
"""
IDA_AND_TOM = [("Ida Berg", 1710, "[]"), ("Tom Vega", 1485, "[]")]


async def tap(club, menu, *labels):
    for label in labels:
        await club.tap("Olga", menu, label)
    return menu.text


async def sent(club, text, chat=None, encoding="utf-8"):
    return await send(club, text.encode(encoding), chat, caption="/add")


async def test_a_form_is_asked_about_once_and_its_preview_begins_with_the_columns(club):
    await club.say("Olga", "/new swiss")
    menu = await sent(club, FORM)
    assert menu.text == (
        "Which column has the names of those who play?\n"
        "“Your name”: “Eva Berg”\n“Pupil's full name”: “Ida Berg”"
    )
    assert await tap(club, menu, "Pupil's full name") == "What is in the column “Level”, which has “1710”?"
    shown = await tap(club, menu, "Rating")
    assert shown.startswith(
        "Columns:\n“Pupil's full name” → Name\n“Level” → Rating\n"
        "Left out: “Timestamp”, “Your name”\n\nI read 2"
    )
    assert shown.endswith("Line 3, “about 1485”: taken as 1485")
    await tap(club, menu, "Add them")
    assert entered(club) == IDA_AND_TOM
    await club.restart_bot()
    again = await sent(club, FORM.replace("Ida", "Mia"), club["Olga"].private)
    assert again.text.startswith("Columns, as last time:\n“Pupil's full name” → Name")
    assert "1. Mia Berg 1710" in again.text
    assert "as last time" in await club.say("Olga", f"/add {FORM}")


async def test_another_club_and_a_list_that_was_never_added_teach_nothing(club):
    await club.say("Olga", "/new swiss")
    await tap(club, await sent(club, FORM), "Your name", "Leave it out", "Close")
    menu = await sent(club, FORM)
    await tap(club, menu, "Pupil's full name", "Rating", "Add them")
    await club.found()
    await club.say("Olga", "/new swiss")
    assert (await sent(club, FORM)).text.startswith("Which column has the names")


async def test_any_column_gets_any_meaning_and_an_older_button_adds_nothing(club):
    await club.say("Olga", "/new swiss")
    menu = await sent(club, "Name;Elo;City;Born\nIda Berg;1710;Lund;03/04/2011")
    await tap(club, menu, "The month")
    older = menu.button("Add them")
    await tap(club, menu, "Change columns", "City → Leave it out", "Club")
    await club.restart_bot()
    await tap(club, menu, "Elo → Rating", "Leave it out")
    await club.tap("Olga", menu, older)
    await club.tap("Ana", menu, "Show the list")
    assert not entered(club)
    await tap(club, menu, "Show the list", "Add them")
    assert entered(club) == [("Ida Berg", None, "[]")]
    assert json.loads(club.rows("SELECT details FROM person")[0][0]) == {"born": "2011-03-04", "club": "Lund"}


async def test_the_header_is_chosen_by_buttons_and_remembered(club):
    await club.say("Olga", "/new swiss")
    menu = await sent(club, "Deltakere\nIda Berg\nTom Vega")
    assert "I read 3 players" in menu.text
    assert "I read 2 players" in await tap(club, menu, "Change columns", "1. Deltakere", "Show the list")
    await tap(club, menu, "Add them")
    assert "I read 1 player " in (await sent(club, "Deltakere\nEva Holm")).text


async def test_a_wide_sheet_has_pages_and_no_menu_shows_a_birthday(club):
    await club.say("Olga", "/new swiss")
    extra = "".join(f";www.q{number}.org" for number in range(120))
    rows = f"Name;Dag;Dato{extra}\nIda Berg;41723;25.03.2014{';1' * 120}"
    menu, seen = await sent(club, rows), []
    steps = (
        "Change columns",
        "Dag",
        "Back",
        "Dato",
        "Back",
        "16 »",
        "Header",
        "2. Ida",
        "Header",
        "no header",
    )
    for label in steps:
        seen += [await tap(club, menu, label), *(button.text for row in menu.buttons for button in row)]
    assert not [text for text in seen if "41723" in text or "25.03" in text]
    assert any("••.••.2014" in text for text in seen)


async def test_names_that_look_wrong_are_read_in_another_code_page(club):
    await club.say("Olga", "/new swiss")
    menu = await sent(club, "Name;Elo\nŁucja Żak;1710\nTom Vega;1485", encoding="cp1250")
    assert "1. Łucja Żak 1710" in await tap(club, menu, "Names look wrong?", "Łucja Żak · cp1250")
    await tap(club, menu, "Add them")
    assert entered(club)[0] == ("Łucja Żak", 1710, "[]")


async def test_a_list_that_an_older_release_left_waiting_is_still_added(club):
    await club.say("Olga", "/new swiss")
    text = "Name,Elo,Blitz elo\nIda Berg,1,1710\nTom Vega,2,1485"
    await club.say("Olga", f"/add {text}")
    menu = club.group.last
    await tap(club, menu, "Blitz elo")
    assert menu.button("Add them").data == "1:addlist:1:1:b"
    stored = json.dumps({"file": None, "text": text, "team": None})
    club.change(f"UPDATE dialog SET subject = '{stored}'")
    await tap(club, menu, "Add them")
    assert entered(club) == IDA_AND_TOM


async def test_a_pasted_table_that_loses_a_column_is_shown_first(club):
    await club.say("Olga", "/new swiss")
    assert "Left out: “Shirt”" in await club.say("Olga", "/add Name;Elo;Shirt\nIda Berg;1710;38")
    assert "Added 1 guest" in await club.say("Olga", "/add No;Name;Elo\n1;Tom Vega;1485")


async def test_a_second_answer_to_a_form_is_one_player_and_games_are_refused(club):
    await club.say("Olga", "/new swiss")
    shown = (await sent(club, "Name,Elo\nIda Berg,1600\nTom Vega,1485\nIda Berg,1710")).text
    assert "1. Ida Berg 1710\n2. Tom Vega 1485\n\nListed more than once" in shown
    assert "holds games or pairings" in (await sent(club, '[White "Berg"]\n\n1. e4 c5 *')).text


async def test_the_pairings_and_the_table_keep_the_surnames_that_a_list_told(club):
    await club.say("Olga", "/new swiss rounds=1")
    rows = "Name;Elo\nSoto Villanueva, Maximiliano;1710\nLindqvist  Alexandrina;1485\nEkman  Christabel;1"
    await tap(club, await sent(club, f"{rows}\nGoldschmidt  Bartholomew;2"), "Add them")
    await club.say("Olga", "/begin")
    for shown in (await club.say("Olga", "/pairings"), await club.say("Olga", "/standings")):
        assert "M. Soto" in shown
        assert "Goldschmidt B." in shown


def test_the_command_names_what_it_left_out_and_the_flags_that_settle_a_doubt(roundkeeper):
    Path("form.csv").write_text(FORM)
    status, _, (error,) = roundkeeper("roster form.csv")
    assert (status, """--column 3=name ("Pupil's full name")""" in error) == (2, True)
    status, out, errors = roundkeeper("roster form.csv --column 3=name --column 4=rating")
    assert (status, out[1:]) == (0, ["Ida Berg,1710,,,,,,,,", "Tom Vega,1485,,,,,,,,"])
    assert errors == [
        "form.csv: columns left out: 1 ('Timestamp'), 2 ('Your name').",
        "form.csv, line 3: the rating 'about 1485' is taken as 1485.",
    ]


def test_the_command_is_told_the_header_and_the_lines_of_a_record(roundkeeper):
    Path("a.csv").write_text("Navn;Styrke\nIda Berg;1710\nTom Vega;1485")
    assert roundkeeper("roster a.csv")[2][0].endswith("add one of --header 1, --header 0.")
    assert roundkeeper("roster a.csv --header 1 --column 2=rating")[1][1] == "Ida Berg,1710,,,,,,,,"
    Path("b.txt").write_text("1. Ida Berg\nLund\n2. Tom Vega\nVigo")
    assert roundkeeper("roster b.txt")[2][0].endswith("add one of --lines one, --lines several.")
    assert len(roundkeeper("roster b.txt --lines several")[1]) == 3


def test_the_command_says_which_code_page_it_took(roundkeeper):
    Path("list.csv").write_bytes("Имя;Эло\nЯна Ким;1710".encode("cp1251"))
    status, _, (note,) = roundkeeper("roster list.csv")
    assert (status, "read as cp1251" in note) == (0, True)


async def test_a_preview_with_the_most_of_everything_fits_a_message(club):
    await club.say("Olga", "/new swiss")
    long = "w.w" * 20
    headings = [
        "Name",
        "Elo",
        "Club",
        "Team",
        "FIDE id",
        "Born",
        "Fed",
        *["Category (w.w, as on the poster)"] * 9,
    ]
    rows = [[*headings, *(f"{n}{long}" for n in range(20))]]
    for n in range(60):
        name = ("", f"{long[:57]}{n // 12}", f"{long[:57]}{n}")[min(n % 4, 2)]
        rows.append([name, long, long, long, "" if n % 4 == 1 else str(10**10 + n), "2011-03-25", long, long])
    menu = await sent(club, "\n".join(map(";".join, rows)), club["Olga"].private)
    assert "Listed more than once" in menu.text
    assert menu.button("Add them")


async def test_a_pasted_list_with_reserves_and_remarks_is_asked_about_and_shown_first(club):
    await club.say("Olga", "/new swiss")
    text = "/add\n1. Ida Berg 1710 paid\n2. Tom Vega 1485\n\nReserves:\n1. Eva Holm 25.03.2011"
    assert await club.say("Olga", text) == "Do those under “Reserves”, on line 4, play?"
    await club.tap("Olga", preview := club.group.last, "Leave them out")
    assert "Left out, after a name: “paid”" in preview.text
    assert "Eva Holm" in preview.text
    assert "25.03" not in preview.text
    await club.tap("Olga", preview, "Add them")
    assert club.entered("Club tournament") == ["Ida Berg", "Tom Vega"]
