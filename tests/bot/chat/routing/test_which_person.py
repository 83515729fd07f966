"""The same people every week: a name means whom the club knows by it, and one human stays one person."""

import json

import pytest

from bot.app.model import refusals as no

WEEK = 7 * 24 * 3600


async def play(club, name, guests="", members=None):
    """A whole event, a week ago. `members` maps each to what follows their /join."""
    await club.say("Olga", f"/new simple rounds=3 seeding=entry next=manual {name}")
    for member, words in (members or {}).items():
        await club.say(member, f"/join {words}")
    await club.say("Olga", f"/add {guests or 'Filler'}, Other")
    await club.say("Olga", "/begin")
    await club.play_round()
    await club.finish_early()
    await club.wait(WEEK)


async def sign_up(club, rules="simple rounds=3"):
    await club.say("Olga", f"/new {rules} seeding=entry next=manual Now")


def histories(club, name):
    """For each person who has entered under that name, their events."""
    query = """SELECT group_concat(event.name) FROM entrant JOIN event ON event.id = event_id
        WHERE person_id IN (SELECT person_id FROM entrant WHERE name = ?) GROUP BY person_id"""
    return sorted(",".join(sorted(events.split(","))) for (events,) in club.rows(query, name))


def rating(club, name):
    return club.rows("SELECT rating FROM entrant WHERE name = ? ORDER BY id DESC", name)[0][0]


async def twins(club):
    """As an earlier release left them: Ben is a member in One, and a guest in Two."""
    await play(club, "One", members={"Ben": "1700"})
    await play(club, "Two", "Benjamin 1750")
    await club.stop_bot()
    club.change("UPDATE person SET name = 'ben' WHERE name = 'Benjamin'")
    club.change("UPDATE entrant SET name = 'Ben' WHERE name = 'Benjamin'")
    await club.start_bot()


async def test_a_typed_name_is_the_member_whom_the_club_knows(club):
    await play(club, "One", members={"Cleo": "1800"})
    await sign_up(club)
    assert await club.say("Olga", "/add cleo") == "Added 1 player: Cleo · 1800.\nKnown from before: Cleo."
    assert club.group.last.labels == ["Somebody else"]
    assert "not playing" not in await club.say("Cleo", "/me")
    assert "already in" in await club.say("Cleo", "/join")
    assert histories(club, "Cleo") == ["Now,One"]


async def test_somebody_else_gets_nothing_of_the_namesakes_and_then_the_name_is_asked_about(club):
    await play(club, "One", members={"Cleo": "1800"})
    await sign_up(club)
    await club.say("Olga", "/add Cleo, Filler")
    assert (await club.tap("Pia", club.group.last, "Somebody else")).refusal is no.NotAnOrganiser
    await club.tap("Olga", club.group.last, "Somebody else")
    await club.tap("Olga", club.group.last, "Cleo")
    assert (histories(club, "Cleo"), rating(club, "Cleo")) == (["Now", "One"], None)
    assert histories(club, "Filler") == ["Now,One"]
    await club.say("Olga", "/new simple Later")
    assert "more than one Cleo" in await club.say("Olga", "/add Ivo, Cleo")
    assert club.entered("Later") == []
    await club.tap("Olga", club.group.last, "member · 1800")
    assert (club.entered("Later"), histories(club, "Cleo")) == (["Ivo", "Cleo"], ["Later,One", "Now"])


@pytest.mark.parametrize(("first", "again"), [("Иван", "иван"), ("Émile", "émile"), ("Strauß", "STRAUSS")])
async def test_names_are_compared_with_case_folding(club, first, again):
    await play(club, "One", f"{first} 1500")
    await sign_up(club)
    await club.say("Olga", f"/add {again}")
    assert (histories(club, first), rating(club, first)) == (["Now,One"], 1500)
    assert await club.say("Olga", f"/add {again}") == f"On the list already: {first} · 1500."


@pytest.mark.parametrize("members", [[], ["Ben"]])
async def test_whoever_left_comes_back_by_their_name(club, members):
    await club.begin(
        "simple rounds=3 Now", members=members, guests=["Ben", "Ana", "Cleo", "Dev"][len(members) :]
    )
    await club.say("Olga", "/leave Ben")
    assert "Ben is back in Now, so what was still open can be played." in await club.say("Olga", "/add ben")
    assert club.entered("Now") == ["Ben", "Ana", "Cleo", "Dev"]
    await club.answer("Olga", "Somebody else")
    assert club.entered("Now") == ["✗Ben", "Ana", "Cleo", "Dev", "ben (2)"]


async def test_a_fragment_changes_nothing_unasked(club):
    club.people["Ravi"] = club.telegram.user("Ravi", last_name="Patel")
    await sign_up(club)
    await club.say("Ravi", "/join")
    await club.say("Olga", "/add Anna Smith")
    assert await club.say("Olga", "/deputy Pat") == "By “Pat”, do you mean Ravi Patel?"
    assert len(club.rows("SELECT * FROM organiser")) == 1
    await club.tap("Olga", club.group.last, "Ravi Patel")
    assert len(club.rows("SELECT * FROM organiser")) == 2
    await club.say("Olga", "/leave Ann")
    assert club.entered("Now") == ["Ravi Patel", "Anna Smith"]
    await club.say("Olga", "/leave Smith")
    assert club.entered("Now") == ["Ravi Patel"]


async def test_one_tap_makes_a_joiner_the_guest_on_the_list(club):
    await play(club, "One", "Ben 1600")
    await sign_up(club)
    await club.say("Olga", "/add Ben, Ana")
    await club.tell("Olga", "/start")
    await club.say("Ben", "/join")
    assert "Answer this first" in await club.say("Olga", "/begin")
    assert (await club.tap("Ben", club.group.last, "Same person?")).refusal is no.NotAnOrganiser
    question = club["Olga"].private.last
    await club.tap("Olga", question, "Same person?")
    assert (club.entered("Now"), histories(club, "Ben"), rating(club, "Ben")) == (
        ["Ben", "Ana"],
        ["Now,One"],
        1600,
    )
    assert "already in" in await club.say("Ben", "/join")
    await club.tap("Olga", question, "Undo")
    assert club.entered("Now") == ["Ben", "Ana", "Ben (2)"]


async def test_a_joiner_gets_the_history_and_rating_of_last_weeks_guest(club):
    await play(club, "One", "Ben 1600")
    await sign_up(club)
    await club.say("Ben", "/join")
    await club.answer("Olga", "Same person?")
    assert (histories(club, "Ben"), rating(club, "Ben")) == (["Now,One"], 1600)


@pytest.mark.parametrize(
    ("who", "label", "entered"), [("Olga", "Same person?", []), ("Ben", "Somebody else", ["Ben (2)"])]
)
async def test_after_the_start_nobody_is_paired_twice_before_the_answer(club, who, label, entered):
    await club.begin("simple rounds=3 Now", guests=["Ben", "Ana"])
    await club.say("Ben", "/join")
    assert club.entered("Now") == ["Ben", "Ana"]
    await club.answer(who, label)
    assert club.entered("Now")[2:] == entered
    assert ("Table 1" in await club.say("Ben", "/me")) == (not entered)


async def test_two_who_are_known_to_be_two_are_not_asked_about_again(club):
    await play(club, "One", "Ben")
    await sign_up(club)
    await club.say("Ben", "/join")
    await club.answer("Olga", "Somebody else")
    await club.say("Ben", "/leave")
    assert await club.say("Ben", "/join") == "Ben is in."
    assert "Nobody in the club looks like" in await club.say("Olga", "/merge")


async def test_bringing_a_guest_takes_over_nobody(club):
    await play(club, "One", members={"Cleo": "1800"})
    await sign_up(club)
    await club.say("Pia", "/bring Cleo")
    assert histories(club, "Cleo") == ["Now", "One"]
    assert "Same person?" in club.group.last.labels


async def test_same_person_hands_over_no_entry_in_anothers_event(club):
    await club.begin("simple rounds=3 Main", guests=["Ben", "Ana"])
    await club.say("Ben", "/new simple Mine")
    await club.say("Ben", "/join Mine")
    assert (await club.answer("Ben", "Same person?")).refusal is no.NotAnOrganiser
    assert histories(club, "Ben") == ["Main", "Mine"]


async def test_an_admin_is_offered_the_twins_merges_them_and_undoes_it(club):
    await twins(club)
    assert (await club.say("Ben", "/merge")).refusal is no.NotAnAdmin
    assert "Ben · member · 1700 · 1 event: One\nben · guest · 1750 · 1 event: Two" in await club.say(
        "Olga", "/merge"
    )
    question = club.group.last
    assert (await club.tap("Ben", question, "Merge them")).refusal is no.NotAnAdmin
    assert histories(club, "Ben") == ["One", "Two"]
    await club.tap("Olga", question, "Merge them")
    assert histories(club, "Ben") == ["One,Two"]
    assert (await club.say("Ben", "/me Two")).startswith("Ben · 1750 · Two")
    assert "the merging of two people" in await club.say("Olga", "/undo")
    assert histories(club, "Ben") == ["One", "Two"]
    await club.tap("Olga", club.group.last, "Redo")
    await sign_up(club)
    await club.say("Olga", "/add Ben")
    assert (histories(club, "Ben"), rating(club, "Ben")) == (["Now,One,Two"], 1750)


async def test_a_merge_can_be_undone_after_play_has_gone_on(club):
    await play(club, "One", "Robert")
    await club.begin("simple rounds=3 Now", guests=["Bobby", "Ana", "Cleo", "Dev"])
    answer = await club.ask("Olga", "/merge Robert, Bobby", "Merge them")
    await club.play_round()
    await club.say("Olga", "/next")
    await club.say("Olga", "/leave Robert")
    assert (club.entered("Now")[0], histories(club, "Bobby")) == ("✗Bobby", ["Now,One"])
    await club.tap("Olga", answer, "Undo")
    assert (histories(club, "Bobby"), club.results("Now")) == (["Now"], ["1-0", "1-0", None, None])


async def test_two_who_played_in_one_event_cannot_be_one(club):
    await play(club, "One", "Ben, Benny")
    assert (
        await club.say("Olga", "/merge Ben and Benny")
        == "Ben and Benny were both in One, so they can't be one person."
    )
    assert "doesn't know two people" in await club.say("Olga", "/merge Ben, Nobody")
    assert "both in One" in await club.tap("Olga", club.group.find("Final"), data="1:merge:0:1:2!")


async def test_a_former_name_is_exported_and_erased_with_its_person(club):
    await play(club, "One", "Robert 1500")
    await play(club, "Two", "Bobby")
    await club.ask("Olga", "/merge Robert Bobby", "Merge them")
    await club.ask("Olga", "/club", "Club's file")
    club["Olga"].follow(club.group.last.button("Open it").url)
    await club.settle()
    await club.tap("Olga", club["Olga"].private.last, "Get the file")
    content = club["Olga"].private.documents[-1].content
    people = {person["name"]: person for person in json.loads(content)["person"]}
    assert (people["Robert"]["rating"], people["Bobby"]["merged_into"]) == (1500, people["Robert"]["id"])
    await club.ask("Olga", "/forget Robert", "Yes, remove")
    stored = str(
        [club.rows(f"SELECT * FROM {table}") for table in ("person", "entrant", "log", "redo", "dialog")]
    )
    assert "Robert" not in stored
    assert "Bobby" not in stored


@pytest.mark.parametrize("typed_by", [("Ben", "/join 2900"), ("Olga", "/add Ben 2900")])
@pytest.mark.parametrize("way_out", ["undo", "cancel"])
async def test_a_rating_that_is_undone_or_cancelled_is_not_remembered(club, typed_by, way_out):
    await play(club, "One", members={"Ben": "1700"})
    await club.say("Olga", "/new simple Slip")
    await club.say(*typed_by)
    assert rating(club, "Ben") == 2900
    await (club.undo_the_last() if way_out == "undo" else club.ask("Olga", "/finish", "Yes, cancel it"))
    await sign_up(club)
    await club.say("Ben", "/join Now")
    assert rating(club, "Ben") == 1700


async def test_joining_again_with_a_rating_says_that_it_changed(club):
    await sign_up(club)
    await club.say("Ben", "/join 1700")
    assert await club.say("Ben", "/join 1850") == "The rating of Ben is now 1850."
    await club.say("Ben", "/leave")
    assert await club.say("Ben", "/join") == "Ben · 1850 is in."


@pytest.mark.parametrize(
    "talk", ["thanks, that is everyone", "Muchas Gracias", "Welcome Tim", "Всё, спасибо", "Good luck!"]
)
async def test_talk_in_reply_to_add_guests_is_not_entered(club, talk):
    await sign_up(club)
    await club.tap("Olga", club.group.last, "Add guests")
    prompt = club.group.last
    await club.say("Olga", "Ana de la Cruz, Ben", reply_to=prompt)
    assert "nobody is added" in await club.say("Olga", talk, reply_to=prompt)
    assert club.entered("Now") == ["Ana de la Cruz", "Ben"]
    await club.ask("Olga", "zed", "They are names", reply_to=prompt)
    assert club.entered("Now")[2:] == ["zed"]


async def test_they_are_names_still_adds_them_after_the_sections_have_started(club):
    await club.say("Olga", "/new swiss rounds=3 sections=Open,U1800 Cup")
    await club.tap("Olga", club.group.last, "Add guests")
    prompt = club.group.last
    await club.say("Olga", "Ada 2300, Bob 2000, Ed 1700, Flo 1600", reply_to=prompt)
    await club.say("Olga", "zed", reply_to=prompt)
    question = club.group.last
    await club.say("Olga", "/begin")
    await club.tap("Olga", question, "They are names")
    assert "zed" in club.entered("Cup · U1800")


@pytest.mark.parametrize("command", ["/add", "/add Ana", "/add Filler"])
async def test_names_and_files_in_reply_to_the_answer_to_add_are_taken(club, command):
    await play(club, "One")
    await sign_up(club)
    await club.say("Olga", command)
    answer = club.group.last
    await club.say("Olga", "Ivo, Jo", reply_to=answer)
    assert await club.say("Pia", "Intruder", reply_to=answer) == ""
    club["Olga"].upload(club.group, "list.csv", b"Name\nKai\n", reply_to=answer)
    await club.settle()
    await club.tap("Olga", club.group.last, "Add them")
    assert club.entered("Now")[-3:] == ["Ivo", "Jo", "Kai"]


async def test_a_file_asks_about_a_name_that_two_have(club):
    await twins(club)
    await sign_up(club)
    club["Olga"].upload(club.group, "list.csv", b"Name\nKai\nBen\n", caption="/add")
    await club.settle()
    menu = club.group.last
    await club.tap("Olga", menu, "Add them")
    assert club.entered("Now") == []
    await club.tap("Olga", menu, "member")
    assert (club.entered("Now"), histories(club, "Ben")) == (["Kai", "Ben"], ["Now,One", "Two"])


async def test_a_known_name_with_a_comma_is_one_person(club):
    await play(club, "One", '"Okoro, Ben" 1900')
    await sign_up(club)
    await club.say("Olga", "/add Okoro, Ben")
    assert (club.entered("Now"), rating(club, "Okoro, Ben")) == (["Okoro, Ben"], 1900)
    assert "I changed no rating" in await club.say("Olga", "/add okoro, ben 1600")


@pytest.mark.parametrize(("known", "typed"), [("Алёна", "Алена"), ("Ravi Patel", "Patel Ravi")])
async def test_a_name_that_is_nearly_known_brings_the_question(club, known, typed):
    await play(club, "One", f"{known} 1500")
    await sign_up(club)
    await club.ask("Olga", f"/add {typed}", "Same person?")
    assert (histories(club, typed), rating(club, typed)) == (["Now,One"], 1500)
