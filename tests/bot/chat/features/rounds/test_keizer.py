"""A Keizer in the chat."""

from tests.support.club import NAMES
from tests.support.past import WEEK, exported, ratings


def pairs(club):
    return [
        line[3:].replace("⚪ ", "").replace("⚫ ", "")
        for line in club.round.text.splitlines()
        if " – " in line
    ]


async def scores(club):
    heading, *rows = await exported(club, "csv")
    return {row[heading.index("Name")]: row[heading.index("Points")] for row in rows}


async def test_three_evenings_a_correction_and_the_finish(club):
    await club.begin("keizer", members=["Ana"], guests=NAMES[1:6], options="")
    evenings = {
        "1 1-0, 2 =, 3 0-1": ["/bye Cleo 2"],
        "1 0-1, 2 1-0": ["/bye Ana 3 duty", "/bye Eva 3"],
    }
    for results, absences in evenings.items():
        for command in (f"/result {results}", *absences):
            await club.say("Olga", command)
        before = club.round
        await club.wait(WEEK)
        assert club.round is before
        await club.tap("Olga", club.round, "Go on")
    assert pairs(club) == ["Cleo – Ben", "Finn – Dev"]
    await club.say("Olga", "/result 1 =, 2 1-0")
    table = {"Ben": "22.5", "Eva": "19.67", "Cleo": "16.83", "Finn": "14.33", "Dev": "9.5", "Ana": "6.67"}
    assert await scores(club) == table
    assert (
        "Own value: 7\n1. Dev: ½ × 6 = 3\n2. excused: ⅓ × 7 = 2.33\n3. Ben: ½ × 9 = 4½\nTogether: 16.83"
        in await club.say("Zoe", "/why Cleo")
    )
    await club.say("Olga", "/result r1 1 0-1")
    assert await scores(club) != table
    await club.say("Olga", "/undo")
    await club.finish_early()
    assert "🥇 Ben · 22½ points" in club.group.find("is over").text
    assert (await ratings(club))["Ben"][1] == 3
    for words in ("trf", "xlsx", "pdf crosstable", "pdf pairings", "png poster", "pdf rules"):
        await club.say("Olga", f"/export {words}")
    assert len(club.group.documents) == 9
    assert "200" not in "".join(message.text for message in club.group.bot_messages)


async def test_a_member_is_excused_by_buttons_and_a_latecomer_plays_the_bye(club):
    await club.tell("Ana", "/start")
    await club.begin("keizer", members=["Ana"], guests=NAMES[1:4])
    await club.tap("Ana", club.round, "Can't come")
    for label in ("Miss a later round", "Round 2: excused"):
        await club.tap("Ana", club["Ana"].private.last, label)
    await club.play_round()
    await club.say("Olga", "/next")
    assert club["Ana"].private.last.text.startswith("You miss this round, for ⅓ × own value (excused")
    assert len(await club.byes()) == 1
    await club.say("Olga", "/add Late")
    await club.tap("Olga", club.group.last, club.group.last.buttons[0][0])
    assert (len(pairs(club)), await club.byes()) == (2, [])


async def test_two_players_meet_every_evening_since_pairing_never_fails(club):
    await club.begin("keizer", guests=NAMES[:2])
    for _ in range(3):
        await club.play_round()
        await club.say("Olga", "/next")
    assert (club.round.text[:9], pairs(club)) == ("Round 4 ·", ["Ana – Ben"])


async def test_with_check_in_only_those_who_tap_in_on_the_night_play(club):
    await club.say("Olga", "/new keizer checkin=yes seeding=entry")
    for name in NAMES[:5]:
        await club.say(name, "/join")
    for name in ("Ana", "Ben"):
        await club.say(name, "/checkin")
    await club.say("Olga", "/begin")
    assert (pairs(club), len(club.entered("Club tournament"))) == (["Ben – Ana"], 5)
    await club.play_round()
    await club.tap("Ben", club.round, "I'm here")  # A week early, which doesn't count.
    await club.wait(WEEK)
    await club.say("Olga", "/bye Ana 2")
    await club.say("Olga", "/checkin")
    roll = club.group.last
    for name in ("Cleo", "Dev", "Eva"):
        await club.tap(name, roll, "I'm here")
    await club.tap("Olga", roll, "Next round")
    assert pairs(club) == ["Dev – Cleo"]
    assert club.rows("SELECT kind FROM bye WHERE round_id = 2 ORDER BY entrant_id") == [
        ("half-bye",),
        ("zero-bye",),
        ("pairing-bye",),
    ]
    await club.tap("Ben", club.round, "I'm here")
    await club.tap("Olga", club.group.last, club.group.last.buttons[0][0])
    assert sorted(pairs(club)[1].split(" – ")) == ["Ben", "Eva"]


async def test_with_check_in_and_dates_the_group_is_asked_and_two_latecomers_meet(club):
    await club.say("Olga", "/timezone UTC")
    await club.say("Olga", "/new keizer checkin=yes Ladder")
    for name in ("Ana", "Ben", "Cleo", "Dev"):
        await club.say(name, "/join")
        await club.say(name, "/checkin")
    await club.say("Olga", "/begin")
    await club.play_round()
    await club.say("Olga", "/time tomorrow 19:30")
    await club.wait(19 * 3600 + 24 * 3600 - club.clock.now() % (24 * 3600))
    invitation = club.group.last
    assert "until two have checked in" in await club.say("Olga", "/next")
    for name in ("Ana", "Cleo"):
        await club.tap(name, invitation, "I'm here")
    await club.wait(31 * 60)
    assert club.round.text.startswith("Round 1")
    await club.say("Olga", "/next")
    for name in ("Ben", "Dev"):
        await club.tap(name, invitation, "I'm here")
    await club.answer("Olga", "Pair them")
    assert club.results("Ladder") == ["1-0", "1-0", None, None]


async def test_an_absence_past_the_paid_ones_is_never_said_to_score(club):
    await club.begin("keizer byes=1", members=["Ana"], guests=["Ben", "Cleo"])
    assert "past number 1 score nothing" in await club.say("Ana", "/bye 2-3")
    for worth in ("⅓ × own value", "0 points"):
        await club.play_round()
        await club.say("Olga", "/next")
        assert f"You miss this round, for {worth}." in await club.say("Ana", "/me")
