import pytest

from bot.app.model import refusals as no
from tests.support.club import NAMES


@pytest.fixture
async def playing(club):
    """Round 1 of four members: Ana-Dev and Ben-Cleo. Olga organises and doesn't play."""
    await club.begin(members=NAMES[:4], options="")
    return club


def outcomes(club):
    return [outcome for (outcome,) in club.rows("SELECT outcome FROM game ORDER BY id")]


async def test_a_result_is_one_tap_and_shows_who_entered_it(playing):
    assert (await playing.tap("Dev", playing.round, "I lost")).splitlines() == [
        "✅ Board 1: Ana beat Dev.",
        "A slip? Tap the right one, or “Wrong?” to take it back.",
    ]
    assert "1. ⚪ Ana [0] – ⚫ Dev [0]\n     ✅ 1-0, entered by Dev" in playing.round.text
    assert playing.table["Ana"][:2] == ("1", "1")
    assert "Provisional" in playing.group.pinned.text


@pytest.mark.parametrize(
    ("name", "label", "stored"),
    [("Ana", "I won", "1-0"), ("Ana", "I lost", "0-1"), ("Dev", "I won", "0-1"), ("Dev", "Draw", "½-½")],
)
async def test_a_tap_is_from_the_tappers_side_and_moves_no_button(playing, name, label, stored):
    buttons, messages = playing.round.buttons, len(playing.group.messages)
    await playing.tap(name, playing.round, label)
    assert outcomes(playing) == [stored, None]
    assert (playing.round.buttons, len(playing.group.messages)) == (buttons, messages)


async def test_a_stray_tap_is_taken_back_by_whoever_made_it_and_stops_the_next_round(playing):
    await playing.report("Ben", "Draw")
    await playing.report("Ana", "Ana won")
    assert "Board 1 is open again" in await playing.tap("Ana", playing.round, "Wrong?")
    await playing.wait(600)
    assert outcomes(playing) == [None, "½-½"]


async def test_a_result_that_both_have_given_is_not_ones_to_take_back(playing):
    await playing.report("Ana", "Ana won")
    await playing.report("Dev", "Ana won")
    await playing.tap("Ana", playing.round, "Wrong?")
    assert outcomes(playing) == ["1-0", None]


async def test_a_typed_conflict_is_one_message(playing):
    await playing.say("Ana", "/result 1-0")
    messages = len(playing.group.bot_messages)
    assert "Dev says: Dev beat Ana" in await playing.say("Dev", "/result 0-1")
    assert len(playing.group.bot_messages) == messages + 1
    assert "1 disputed result would stand" in await playing.say("Olga", "/finish")


async def test_anyone_else_is_told_who_may(playing):
    who_may = "Only Ana, Dev or an organiser can enter board 1"
    assert who_may in await playing.tap("Stranger", await playing.pad(), "Ana")
    assert who_may in await playing.say("Ben", "/result 2 1-0, 1 1-0")
    assert "not playing" in await playing.tap("Stranger", playing.round, "I won")
    assert (await playing.tap("Ben", playing.round, "Results")).refusal is no.NotAnOrganiser
    assert outcomes(playing) == [None, None]


async def test_only_an_organiser_awards_a_forfeit(playing):
    await playing.tap("Olga", await playing.pad(), "Forfeits")
    absences = playing.group.last
    assert "Only an organiser can award a forfeit" in await playing.tap("Ana", absences, "Dev")
    assert "Ana won by forfeit against Dev" in await playing.tap("Olga", absences, "Dev")
    await playing.say("Olga", "/result 2 —")
    assert outcomes(playing) == ["+-", "--"]


async def test_a_double_tap_counts_once(playing):
    taps = [
        playing[name].tap(playing.round, label)
        for name, label in [("Ana", "I won")] * 2 + [("Dev", "I lost")]
    ]
    await playing.settle()
    assert "already says" in taps[1].text
    assert playing.rows("SELECT count(*) FROM log WHERE change = 'result'") == [(1,)]


async def test_conflicting_reports_hold_the_round_until_an_organiser_rules(playing):
    await playing.say("Olga", "/result 2 =")
    playing["Ana"].tap(playing.round, "I won")
    assert "disputed" in await playing.tap("Dev", playing.round, "I won")
    await playing.wait(600)
    assert outcomes(playing) == ["1-0", "½-½"]
    assert "Board 1 is disputed" in playing.round.text
    assert "board 1 is disputed" in await playing.say("Olga", "/next")

    call = playing.group.find("Dev says: Dev beat Ana")
    assert call.notified == (playing["Olga"],)
    await playing.tap("Olga", call, "Dev won")
    assert "has settled this board" in await playing.tap("Ana", playing.round, "Wrong?")
    await playing.wait(45)
    assert outcomes(playing) == ["0-1", "½-½", None, None]


async def test_an_objection_reaches_the_organiser_privately_who_can_uphold_the_result(playing):
    await playing.tell("Olga", "/start")
    assert "no result to object to" in await playing.tap("Dev", playing.round, "Wrong?")
    await playing.report("Ana", "Ana won")
    messages = len(playing.group.messages)
    await playing.tap("Dev", playing.round, "Wrong?")
    assert "Board 1 is disputed" in playing.round.text
    assert "is settled" in await playing.tap("Olga", playing["Olga"].private.find("Dev objects"), "Ana won")
    assert "⚠" not in playing.round.text
    assert len(playing.group.messages) == messages


async def test_a_player_mends_their_own_wrong_tap(playing):
    await playing.report("Ana", "Dev won")
    assert "It was 0-1, entered by Ana" in await playing.report("Ana", "Ana won")
    assert outcomes(playing)[0] == "1-0"


async def test_an_organiser_never_overwrites_a_result_they_have_not_seen(playing):
    pad = await playing.pad()
    playing["Ana"].tap(playing.round, "I won")
    assert "now says: Ana beat Dev, entered by Ana" in await playing.tap("Olga", pad, "Dev")
    assert outcomes(playing)[0] == "1-0"
    await playing.tap("Olga", pad, "Dev")
    assert outcomes(playing)[0] == "0-1"


async def test_clearing_a_result_stops_the_next_round(playing):
    await playing.play_round()
    await playing.tap("Olga", await playing.card("Olga", 2), "Clear board 2")
    await playing.wait(600)
    assert outcomes(playing) == ["1-0", None]


async def test_last_rounds_buttons_change_nothing_and_say_so(playing):
    old, on_the_pad = playing.round, (await playing.pad()).button("Dev")
    buttons = [on_the_pad, *map(old.button, ("I lost", "Wrong?"))]
    await playing.play_round()
    await playing.say("Olga", "/next")
    for button in buttons:
        assert "Round 1 is over, so nothing changed" in await playing.tap("Ana", old, button)
    assert outcomes(playing) == ["1-0", "1-0", None, None]
    assert old.labels == []


async def test_an_organiser_mends_an_earlier_round_by_naming_it(playing):
    await playing.play_round()
    await playing.say("Olga", "/next")
    assert "Round 1 is over" in await playing.say("Dev", "/result r1 1 0-1")
    assert "Places: Dev 3 → 1, Ana 1 → 3" in await playing.say("Olga", "/result r1 1 0-1")
    assert playing.table["Dev"].points == "1"
    assert "Dev [1]" in playing.round.text


async def test_a_player_types_a_score_from_whites_side_or_asks_for_buttons(playing):
    assert await playing.say("Dev", "/result 0-1") == "✅ Board 1: Dev beat Ana."
    await playing.say("Cleo", "/result")
    await playing.tap("Cleo", playing.group.last, "Cleo won")
    assert outcomes(playing) == ["0-1", "0-1"]


async def test_draws_can_be_switched_off(playing):
    draw = playing.round.button("Draw")
    await playing.say("Olga", "/set draws=no")
    assert playing.round.labels[:2] == ["I won", "I lost"]
    assert "no draws" in await playing.tap("Ana", playing.round, draw)
    assert outcomes(playing) == [None, None]


async def test_a_copy_from_pairings_is_live_too(playing):
    await playing.say("Ana", "/pairings")
    original, copy = playing.group.bot_messages[-2:]
    await playing.tap("Ana", copy, "I won")
    assert "1-0, entered by Ana" in copy.text
    assert original.text == copy.text


async def test_long_names_get_two_buttons_to_a_row_so_that_a_phone_shows_the_verb(club):
    await club.begin(guests=["Maximilian", "Ben"])
    card = await club.card("Olga", 1)
    assert [[button.text for button in row] for row in card.buttons[:3]] == [
        ["Maximilian won", "Ben won"],
        ["Draw", "Both absent"],
        ["Maximilian absent", "Ben absent"],
    ]
