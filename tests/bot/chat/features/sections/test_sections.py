"""One list, played in several sections."""

import pytest

from bot.app.model import refusals as no
from tests.bot.chat.features.club.test_club_file import exported, load
from tests.support.pdfs import pages_of

FIELD = "Ada 2300, Bob 2000, Cy 1900, Di 1850, Ed 1700, Flo 1600, Gus 1500, Hal"
OPEN, LOWER = "Cup · Open", "Cup · U1800"


async def signed_up(club, options="sections=Open,U1800", field=FIELD):
    await club.say("Olga", f"/new swiss rounds=2 next=manual colour=white {options} Cup")
    card = club.group.last
    await club.say("Olga", f"/add {field}")
    return card


async def started(club, options="sections=Open,U1800"):
    card = await signed_up(club, options)
    await club.say("Olga", "/begin")
    return card


async def test_one_card_and_one_begin(club):
    card = await signed_up(club)
    assert "Section: U1800." in await club.say("Ana", "/join 1400")
    assert "Section: Open." in await club.say("Ben", "/join Open 1300")
    assert "Open · 5 players" in card.text
    assert "⚠ Ada (2300) is in U1800, but is not eligible" in await club.say("Olga", "/sections U1800: Ada")
    assert "Before Cup starts" in await club.say("Olga", "/begin")
    assert club.state("Cup") == "signup"
    await club.answer("Olga", "⚠ Ada")
    await club.answer("Olga", "Whichever the rules say")
    await club.say("Olga", "/begin")
    assert club.entered(OPEN) == ["Ada", "Bob", "Cy", "Di", "Ben"]
    assert club.entered(LOWER) == ["Ed", "Flo", "Gus", "Hal", "Ana"]
    assert "Under way in these sections: Open, U1800." in card.text


async def test_a_player_plays_up_by_a_button_and_moves_nobody_else(club):
    card = await signed_up(club)
    await club.tap("Ana", card, "Join")
    await club.tap("Ana", card, "Play up")
    menu = club.group.last
    assert (await club.tap("Ben", menu, "Open")).refusal is no.NotAnOrganiser
    await club.tap("Ana", menu, "Open")
    await club.say("Olga", "/begin")
    assert "Ana" in club.entered(OPEN)


async def test_a_section_is_addressed_like_an_event_and_a_player_need_not_name_theirs(club):
    await signed_up(club, field=FIELD.removesuffix(", Hal"))
    await club.say("Ana", "/join")
    await club.say("Olga", "/begin")
    await club.say("Olga", "/result Open 2 =")
    await club.say("Ana", "/result 1-0")
    assert (club.results(OPEN), club.results(LOWER)) == ([None, "½-½"], [None, "1-0"])
    await club.say("Olga", "/result 1 0-1")
    assert club.group.last.text.startswith("Which event is that for?")
    await club.say("Olga", "/export U1800 games")
    games = club.group.documents[-1].content
    assert (b"Ana" in games, b"Ada" in games) == (True, False)
    assert "Ana" in await club.say("Ana", "/standings")


async def test_each_has_its_own_format_and_rounds_and_a_change_to_the_whole_reaches_all(club):
    await signed_up(club)
    await club.say("Olga", "/set U1800 format=roundrobin")
    await club.say("Olga", "/set rounds=1 time=5+3")
    assert "common to all sections" in await club.say("Olga", "/set Open cap=8")
    await club.say("Olga", "/begin")
    assert club.rows(
        """SELECT section, format, planned_rounds, json_extract(rules, '$.time')
        FROM stage JOIN event ON event.id = event_id ORDER BY section"""
    ) == [("Open", "swiss", 1, "5+3"), ("U1800", "roundrobin", 3, "5+3")]


async def test_one_undo_takes_back_the_start_of_all_and_redo_brings_it_again(club):
    card = await started(club)
    assert "the start" in await club.say("Olga", "/undo")
    assert (club.state("Cup"), len(club.entered("Cup")), club.entered(OPEN)) == ("signup", 8, [])
    assert "Start" in card.labels[-1]
    await club.answer("Olga", "Redo")
    assert (club.state(OPEN), club.state(LOWER), club.entered("Cup")) == ("running", "running", [])
    await club.say("Olga", "/undo")
    await club.say("Olga", "/add Ivy 1200, Jo 1250")
    await club.say("Olga", "/begin")
    assert len(club.results(LOWER)) == 3


async def test_once_another_has_played_on_only_one_goes_back_and_players_can_still_be_moved(club):
    await started(club, "sections=Open,U1800,U1550")
    await club.say("Olga", "/result Open 1 1-0")
    for section in ("U1800", "U1550"):
        await club.say("Olga", f"/undo {section}")
    assert [club.state(f"Cup · {name}") for name in ("Open", "U1800", "U1550")] == [
        "running",
        "signup",
        "signup",
    ]
    assert "can only withdraw" in await club.say("Olga", "/sections Open: Gus")
    await club.say("Olga", "/add U1550 Ivy")
    await club.say("Olga", "/sections U1800: Gus")
    await club.say("Olga", "/begin")
    assert (club.entered(LOWER), club.state(LOWER)) == (["Ed", "Flo", "Gus"], "running")
    assert club.results(OPEN) == ["1-0", None]


async def test_latecomers_go_to_their_section_and_nobody_is_in_two(club):
    card = await started(club)
    await club.tap("Ana", card, "Join late")
    await club.say("Ben", "/join 2100")
    await club.say("Olga", "/add Ivy 1950, Jo 1200, Ed")
    club["Olga"].upload(
        club.group, "late.csv", b"Name,Rating,Section\nKit,1300,Open\nLu,1400,U1800", caption="/add"
    )
    await club.settle()
    await club.answer("Olga", "Add them")
    assert (club.entered(OPEN)[4:], club.entered(LOWER)[4:]) == (["Ben", "Ivy", "Kit"], ["Ana", "Jo", "Lu"])
    assert "nobody plays in two sections" in await club.say("Ana", "/join Open")
    assert "nobody plays in two sections" in await club.say("Olga", "/add Open Ed")


async def test_organisers_and_times_are_common(club):
    await started(club)
    await club.say("Olga", "/deputy", reply_to=club["Tom"].say(club.group, "hello"))
    await club.say("Tom", "/result U1800 1 1-0")
    await club.say("Tom", "/result Open 1 1-0")
    assert (club.results(OPEN)[0], club.results(LOWER)[0]) == ("1-0", "1-0")
    await club.say("Olga", "/timezone Madrid")
    await club.say("Olga", "/time round 2 tomorrow 19:00")
    ((starts,),) = club.rows("SELECT DISTINCT starts FROM event")
    assert '"number":2' in starts
    await club.say("Olga", "/undo Open")
    assert club.rows("SELECT DISTINCT starts FROM event") == [("[]",)]


async def test_table_numbers_run_on_and_printing_does_all_sections(club):
    await started(club, "sections=Open,U1800 tables=running")
    assert "\n3. " in club.round.text
    await club.say("Olga", "/result 1 1-0, 2 1-0")
    await club.say("Olga", "/result 4 0-1")
    assert (club.results(OPEN), club.results(LOWER)) == (["1-0", "1-0"], [None, "0-1"])
    assert "from 3 to 4" in await club.say("Olga", "/result U1800 1 1-0")
    await club.say("Olga", "/print")
    upper, lower = pages_of(club.group.documents[-1].content)
    assert ("1 Ada" in upper, "3 Ed" in lower, "Ada" in lower) == (True, True, False)
    await club.say("Olga", "/print U1800 slips")
    (slips,) = pages_of(club.group.documents[-1].content)
    assert "Board 3" in slips

    await club.say("Olga", "/add Open Ivy")
    await club.say("Olga", "/result 3 =")
    await club.say("Olga", "/next U1800")
    assert ("\n3. " in club.round.text, "\n5. " in club.round.text) == (False, True)


async def test_quads(club):
    await signed_up(
        club, "sections=quads tables=running", FIELD + ", Ivy 1000, Jo 1100, Kit 1200, Lu 1300, Max 1400"
    )
    await club.say("Olga", "/begin")
    assert [club.entered(f"Cup · {name}") for name in "AB"] == [
        ["Ada", "Bob", "Cy", "Di"],
        ["Ed", "Flo", "Gus", "Max"],
    ]
    assert club.rows("SELECT format, planned_rounds FROM stage") == [("roundrobin", 3)] * 2 + [("swiss", 3)]
    await club.say("Olga", "/result B r2 3 1-0")
    assert club.results("Cup · B") == [None, None, "1-0"]


async def test_a_lists_column_may_be_categories_and_its_byes_are_booked(club):
    await club.say("Olga", "/new swiss rounds=3 Cup")
    await club.say(
        "Olga",
        "/add Name;Rating;Section;Byes;K\nAda;2000;Major;R1 & 2;40\nBob;1500;Minor;3;\nCy;1400;Minor;;",
    )
    await club.answer("Olga", "Prize categories")
    await club.answer("Olga", "Add them")
    assert "Booked 2 half-point byes.\nNo bye for Bob in round 3" in club.group.last.text
    assert club.rows("SELECT round_number, kind FROM booking") == [(1, "half-bye"), (2, "half-bye")]
    assert "Categories: Major, Minor" in await club.say("Olga", "/rules")
    assert club.rows("SELECT count(*) FROM event") == [(1,)]
    await club.say("Olga", "/undo")
    assert club.rows("SELECT * FROM booking") == []


async def test_run_again_keeps_each_sections_rules_and_last_years_names_are_not_in_the_way(club):
    card = await signed_up(club)
    await club.say("Olga", "/prizes U1800 40 20")
    await club.say("Olga", "/set rounds=1")
    await club.say("Olga", "/begin")
    for section in ("Open", "U1800"):
        await club.say("Olga", f"/result {section} 1 1-0, 2 1-0")
        await club.say("Olga", f"/next {section}")
    assert "Played in these sections" in card.text
    await club.wait(7 * 86400)
    await club.answer("Olga", "Run again")
    await club.answer("Olga", "Open sign-up")
    assert "Prizes: 40, 20" in await club.say("Olga", "/prizes U1800")
    await club.say("Olga", "/add U1800 Ivy 1500")
    assert club.entered("Cup") == ["Ivy"]


async def test_the_read_only_link_leads_to_every_section(club):
    await started(club)
    link = next(word for word in (await club.say("Olga", "/share")).split() if "start=" in word)
    club["Vic"].follow(link)
    await club.settle()
    table = club["Vic"].private.last
    assert "Ada" in table.text
    await club.tap("Vic", table, "U1800")
    await club.tap("Vic", table, "Pairings")
    assert ("Flo" in table.text, "Ada" in table.text) == (True, False)


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("/set sections=Open", "different names"),
        ("/set sections=Open,open", "different names"),
        ("/set sections=99", "different names"),
        ("/set format=teams", "only for individual events"),
        ("/sections U1200: Ada", "the sections are Open, U1800"),
        ("/pair", "paired at the start"),
        ("/begin Open", "common list"),
        ("/set ageday=1/9/2026", "a date such as"),
        ("/set apart=family", "club:2"),
    ],
)
async def test_bad_input_gets_one_sentence_and_changes_nothing(club, command, said):
    await signed_up(club)
    before = club.rows("SELECT rules, state, revision FROM event")
    answer = await club.say("Olga", command)
    assert said in answer
    assert ("\n" in answer, club.rows("SELECT rules, state, revision FROM event")) == (False, before)


async def test_nobody_starts_alone(club):
    await signed_up(club, "sections=Open,U2100")
    assert "Ada is alone in Open" in await club.say("Olga", "/begin")
    assert club.state("Cup") == "signup"


async def test_a_club_with_sections_moves_whole_and_plays_on(club):
    await signed_up(club, "sections=Open,U1800 tables=running")
    for command in (
        "/apart Ada, Bob, Ed",
        "/prizes U1800 40",
        "/begin",
        "/result 1 1-0",
        "/new swiss sections=A,B Next",
    ):
        await club.say("Olga", command)
    content = await exported(club)
    await club.found()
    await load(club, content)
    await club.say("Olga", "/result U1800 3 0-1")
    assert (club.results(OPEN), club.results(LOWER)) == (["1-0", None], ["0-1", None])
    assert "Prizes: 40" in await club.say("Olga", "/prizes U1800")
    assert "B · 0 players" in await club.say("Olga", "/sections Next")


async def test_an_erased_player_is_in_no_log_of_the_list_or_its_sections(club):
    await signed_up(club, field=f"{FIELD}, Zebedee 1000")
    for command in ("/sections Open: Zebedee", "/begin"):
        await club.say("Olga", command)
    await club.ask("Olga", "/forget Zebedee", "Yes, remove")
    assert club.rows("SELECT subject FROM log WHERE subject || ifnull(undo, '') LIKE '%Zebedee%'") == []
    assert len(club.entered(OPEN)) == 5


async def test_why_finds_the_section_of_a_whole_name(club):
    await signed_up(club, field="Ann Smith 2000, Bob Ray 1900, Ann Jones 1500, Dan Ray 1400")
    await club.ask("Olga", "/prizes 50", "All sections")
    await club.say("Olga", "/begin")
    await club.say("Olga", "/result Open 1 1-0")
    await club.say("Olga", "/result U1800 1 1-0")
    assert "Ann Smith wins 50" in await club.say("Olga", "/why Ann Smith prize")
    assert "Bob Ray wins nothing" in await club.say("Olga", "/why Bob Ray prize")


async def test_a_renamed_section_keeps_its_rules_and_one_with_prizes_is_not_dropped(club):
    await signed_up(club)
    await club.say("Olga", "/prizes U1800 70 30")
    await club.say("Olga", "/set sections=Open,U1850")
    assert "Prizes: 70, 30" in await club.say("Olga", "/prizes U1850")
    assert "has prizes of its own" in await club.say("Olga", "/set sections=none")


async def test_after_the_start_a_name_is_the_wholes_and_a_rule_can_be_for_all(club):
    card = await started(club)
    await club.say("Olga", "/set Open name=Shield")
    await club.ask("Olga", "/set rounds=3", "All sections")
    assert club.rows("SELECT name, planned_rounds FROM event JOIN stage ON event.id = event_id") == [
        ("Shield · Open", 3),
        ("Shield · U1800", 3),
    ]
    assert card.text.startswith("🏆 Shield\n")


async def test_a_table_that_two_sections_need_is_pointed_out(club):
    await started(club, "sections=Open,U1800 tables=running")
    await club.say("Olga", "/add Ivy 2000, Jo 2100")
    await club.say("Olga", "/result 1 1-0, 2 1-0")
    assert "U1800 is still playing at its number 3." in await club.say("Olga", "/next Open")


async def test_a_category_stands_in_for_an_unknown_age(club):
    await club.say("Olga", "/new swiss Cup")
    await club.say("Olga", "/add Name,Category\nAda,U10\nBob,U10\nCy,U12\nDi,U12")
    await club.answer("Olga", "Prize categories")
    await club.answer("Olga", "Add them")
    await club.say("Olga", "/set sections=Under 10,Under 12")
    await club.say("Olga", "/begin")
    await club.say("Olga", "/result U10 1 1-0")
    assert (club.entered("Cup · Under 10"), club.results("Cup · Under 10")) == (["Ada", "Bob"], ["1-0"])


async def test_a_corrected_list_moves_a_bye(club):
    await club.say("Olga", "/new swiss rounds=5 Cup")
    for number in (2, 3):
        await club.say("Olga", f"/add Name,Byes\nAda,{number}\nBob,")
        await club.answer("Olga", "Add them")
    assert club.rows("SELECT round_number FROM booking") == [(3,)]


async def test_a_repeating_event_keeps_its_sections(club):
    await signed_up(club, "sections=Open,U1800 repeat=weekly")
    await club.say("Olga", "/set U1800 format=roundrobin")
    await club.say("Olga", "/begin")
    await club.wait(5 * 86400)
    planned = club.rows("SELECT section, json_extract(rules, '$.format') FROM event WHERE state = 'planned'")
    assert planned == [("Open", "swiss"), ("U1800", "roundrobin")]


@pytest.mark.parametrize(
    ("options", "answer"), [("", "has no sections"), ("sections=Open,U1800", "the sections are Open, U1800")]
)
async def test_moving_a_player_without_naming_the_section_is_refused(club, options, answer):
    await signed_up(club, options)
    assert answer in await club.say("Olga", "/sections : Ada")


@pytest.mark.parametrize(("name", "section"), [("Ana", "Open"), ("Cleo", "U1400")])
async def test_a_question_about_somebody_goes_to_their_section(club, name, section):
    await club.say("Olga", "/new swiss rounds=1 sections=Open,U1400 next=manual City")
    await club.say("Olga", "/add Ana 2000, Ben 1900, Cleo 1200, Dev 1100")
    for command in ("/prizes Open 50", "/prizes U1400 20", "/begin"):
        await club.say("Olga", command)
    for topic in ("prize", "colour", "place"):
        said = await club.say("Olga", f"/why {name} {topic}")
        assert (f"City · {section}" in said, "Whose" in said) == (True, False)
