from bot.app.model import refusals as no
from tests.support.club import NAMES


def notices(club, name):
    return [m for m in club[name].private.bot_messages if "Round" in m.text and "Roundkeeper" not in m.text]


async def test_a_player_is_told_their_board_and_reports_from_there(club):
    await club.say("Olga", "/new roundrobin seeding=entry next=manual Cup")
    card = club.group.last
    for name in NAMES[:3]:
        club[name].follow(card.button("Tell me my board").url)
        await club.settle()
        await club.tap(name, club[name].private.last, "Join")
    await club.say("Olga", "/begin")
    ana, ben, cleo = (club[name].private.last for name in NAMES[:3])
    assert ana.text == "You rest this round, for 0 points.\nRound 1 of 3 · Cup"
    assert ben.text == "Board 1: you have ⚪ White against Cleo\nRound 1 of 3 · Cup"
    assert cleo.text.startswith("Board 1: you have ⚫ Black against Ben")

    await club.tap("Ben", ben, "Ben won")
    assert "1-0, entered by Ben" in club.round.text
    assert "Ben beat Cleo, entered by Ben" in cleo.text
    await club.tap("Cleo", cleo, "Object")
    assert "disputed" in club.round.text
    await club.tap("Cleo", cleo, "Ben won")
    await club.say("Olga", "/next")
    assert [len(notices(club, name)) for name in NAMES[:3]] == [2, 2, 2]
    assert cleo.labels == []


async def test_notices_begin_mid_round_and_can_be_switched_off(club):
    await club.begin(members=NAMES[:4])
    assert "Board 1: you have ⚪ White against Dev" in await club.tell("Ana", "/start")
    await club.tap("Ana", club["Ana"].private.find("Notices are on"), "Turn notices off")
    await club.play_round()
    await club.say("Olga", "/next")
    assert len(notices(club, "Ana")) == 1
    assert "Round 2 of 3" in await club.tell("Ana", "/notices on")


async def test_nobody_out_of_reach_blocks_anything(club):
    for name in NAMES[:3]:
        await club.tell(name, "/start")
    club["Ana"].block()
    club["Ben"].deactivate()
    await club.begin(members=NAMES[:4])
    await club.play_round()
    await club.say("Olga", "/next")
    attempts = [len(club.telegram.calls_to("sendMessage", club[name].private)) for name in NAMES[:4]]
    assert attempts == [1, 2, 3, 0]  # the welcome, then a notice a round until one is refused

    club["Ana"].unblock()
    assert "Round 2 of 3" in await club.tell("Ana", "/start")


async def test_commands_work_privately_for_ones_own_events_only(club):
    await club.begin(members=NAMES[:4])
    assert await club.tell("Ben", "/result 1-0") == "✅ Board 2: Ben beat Cleo."
    assert "Place 1 of 4, with 1 point" in await club.tell("Ben", "/me")
    assert (await club.tell("Stranger", "/standings")).refusal is no.NoEvent
    await club.tell("Olga", "/result 1 =")
    assert await club.tell("Olga", "/next") == "Round 2 is open."
    assert club.round.text.startswith("Round 2")
