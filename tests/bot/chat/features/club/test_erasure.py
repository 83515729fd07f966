"""/forget."""

from pathlib import Path

from bot.app.model import refusals as no
from tests.support.club import NAMES


def in_the_file(club, *texts):
    """Every byte of the database and of its write-ahead log."""
    stored = b"".join(path.read_bytes() for path in Path(club.database).parent.glob("club.db*"))
    return [text for text in texts if text.encode() in stored]


def anywhere(club, number):
    tables = club.rows("SELECT name FROM sqlite_schema WHERE type = 'table'")
    return [name for (name,) in tables if str(number) in repr(club.rows(f"SELECT * FROM {name}"))]


async def test_a_member_leaves_no_trace_in_any_club(club):
    name = "Zebedee"
    await club.tell(name, "/new roundrobin")
    await club.tell(name, "/add Nephew, Niece")
    await club.say("Olga", "/new teams boards=1")
    await club.say(name, "/join 2100")
    await club.say("Olga", "/add Ana 1500")
    await club.tap(
        "Olga", club.group.last, data=f"1:fair:{club.rows('SELECT max(id) FROM event')[0][0]}:0:all"
    )
    await club.say("Olga", "/begin")
    first_group = club.group
    assert "Team Zebedee" in club.round.text

    await club.found()
    await club.begin(members=[name, "Ana"], guests=["Cleo", "Dev"])
    await club.say("Olga", f"/deputy {name}")
    await club.say(name, "/result 1 1-0, 2 =")
    table = club.table
    club.telegram.expect_error("not enough rights")
    club.group.mute_bot()
    await club.say("Ana", f"/player {name}")
    assert club.rows("SELECT 1 FROM outbox WHERE instr(errand, ?)", name)

    await club.tell(name, "/forget")
    assert in_the_file(club, name, "Nephew") == [name, "Nephew"]
    await club.tap(name, club[name].private.last, "Yes, remove me")
    assert "are removed" in club[name].private.last.text
    assert in_the_file(club, name, "Nephew") == []
    assert anywhere(club, club[name].id) == []
    assert "Team Anonymous" in first_group.find("Round 1 of").text

    club.group.unmute_bot()
    await club.say("Ana", "/me")
    assert name not in club.round.text
    assert club.table["Anonymous"] == table[name]
    for _ in range(7):
        await club.say("Olga", "/undo")
    club[name].block()
    await club.settle()
    await club.restart_bot()
    assert in_the_file(club, name) == []
    assert anywhere(club, club[name].id) == []


async def test_an_admin_erases_a_guest_under_all_their_names_and_no_namesake(club):
    await club.say("Olga", "/new roundrobin seeding=entry")
    await club.say("Olga", "/add Квентин, Mia Rose, Ben")
    await club.tap("Olga", club.group.last, data="1:ask:1:1:name")
    await club.say("Olga", "Mia", reply_to=club.group.last)
    await club.say("Olga", "/leave Mia")
    await club.say("Olga", "/undo")
    await club.say("Olga", "/begin")
    await club.say("Olga", "/finish")

    assert (await club.say("Ana", "/forget Mia")).refusal is no.NotAnAdmin
    assert "No guest here" in await club.say("Olga", "/forget Olga")
    assert "Which guest" in await club.say("Olga", "/forget mi")
    question = club.group.last
    await club.tap("Olga", question, question.labels[1])
    confirmation = question.button("Yes, remove them")
    assert (await club.tap("Ana", question, confirmation)).refusal is no.NotAnAdmin
    own_group = club.group
    assert (
        await club.tap("Olga", (await club.found()).last, data=confirmation.data)
    ).refusal is no.StaleButton
    club.group = own_group

    await club.tap("Olga", question, confirmation)
    assert in_the_file(club, "Квентин") == []
    assert club.rows("SELECT name FROM entrant ORDER BY id") == [("Anonymous",), ("Mia Rose",), ("Ben",)]
    log = await club.say("Olga", "/log")
    assert "the entry of Anonymous, Mia Rose, Ben" in log
    assert "the erasure of somebody's name, by Olga" in log
    await club.say("Olga", "/new roundrobin")
    await club.tap("Olga", club.group.last, "Add guests")
    offered = " ".join(club.group.last.labels)
    assert NAMES[1] in offered
    assert "Anonymous" not in offered


async def test_the_question_says_what_stays_and_that_is_so(club):
    await club.begin(members=["Zebedee"], guests=["Quentin", "Ana"])
    await club.say("Olga", "/standings")
    reply = club.group.last
    pinned = next(each for each in club.group.bot_messages if each.text.startswith("Standings ·"))
    stays = "The name stays in my other earlier messages, such as replies to /standings"

    assert stays in await club.tell("Zebedee", "/forget")
    await club.tap("Zebedee", club["Zebedee"].private.last, "Yes, remove me")
    assert "Earlier replies and files still show the name." in club["Zebedee"].private.last.text
    assert stays in await club.say("Olga", "/forget Quentin")
    question = club.group.last
    await club.tap("Olga", question, "Yes, remove them")
    assert "Earlier replies and files still show the name." in question.text

    await club.wait(60)
    for name in ("Zebedee", "Quentin"):
        assert name in reply.text
        assert name not in pinned.text
