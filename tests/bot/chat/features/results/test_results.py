import pytest

from tests.support.club import NAMES


@pytest.fixture
async def playing(club):
    """Round 1 of four members: Ana-Dev and Ben-Cleo. Olga organises and doesn't play."""
    await club.begin(members=NAMES[:4], options="")
    return club


def outcomes(club):
    return [outcome for (outcome,) in club.rows("SELECT outcome FROM game ORDER BY id")]


async def test_a_result_is_two_taps_and_shows_who_entered_it(playing):
    assert await playing.report("Dev", "Ana won") == "✅ Board 1: Ana beat Dev."
    assert "1. ⚪ Ana [0] – ⚫ Dev [0]\n     ✅ 1-0, entered by Dev" in playing.round.text
    assert "Ana won" not in playing.round.labels
    assert playing.table["Ana"][:2] == ("1", "1")
    assert "Provisional" in playing.group.pinned.text


async def test_one_persons_tap_leaves_every_other_button_in_place(playing):
    await playing.tap("Ana", playing.round, "My result")
    before = playing.round.buttons
    await playing.tap("Ben", playing.round, "2 Ben–Cleo")
    assert playing.round.buttons[1:] == before
    await playing.tap("Ben", playing.round, "Draw #2")
    await playing.tap("Ana", playing.round, "Ana won")
    assert outcomes(playing) == ["1-0", "½-½"]


async def test_finished_buttons_keep_their_row_until_those_above_them_are_done(playing):
    for name in ("Ana", "Ben"):
        await playing.tap(name, playing.round, "My result")
    rows = len(playing.round.buttons)
    await playing.tap("Ana", playing.round, "Ana won")
    assert [row[0].text for row in playing.round.buttons[:2]] == ["Ben won", "✓ Ana won"]
    assert len(playing.round.buttons) == rows
    await playing.tap("Ben", playing.round, "Ben won")
    assert not any(label.endswith("won") for label in playing.round.labels)


async def test_a_typed_conflict_is_one_message(playing):
    await playing.say("Ana", "/result 1-0")
    messages = len(playing.group.bot_messages)
    assert "Dev says: Dev beat Ana" in await playing.say("Dev", "/result 0-1")
    assert len(playing.group.bot_messages) == messages + 1
    assert "1 disputed result would stand" in await playing.say("Olga", "/finish")


async def test_anyone_else_is_told_who_may(playing):
    who_may = "Only Ana, Dev or an organiser can enter board 1"
    assert who_may in await playing.tap("Ben", playing.round, "1 Ana–Dev")
    await playing.tap("Ana", playing.round, "My result")
    assert who_may in await playing.tap("Stranger", playing.round, "Ana won")
    assert who_may in await playing.say("Ben", "/result 2 1-0, 1 1-0")
    assert "not playing" in await playing.tap("Stranger", playing.round, "My result")
    assert outcomes(playing) == [None, None]


async def test_only_an_organiser_awards_a_forfeit(playing):
    await playing.tap("Olga", playing.round, "1 Ana–Dev")
    assert "Only an organiser" in await playing.tap("Ana", playing.round, "Dev absent")
    assert "Ana won by forfeit against Dev" in await playing.tap("Olga", playing.round, "Dev absent")
    await playing.say("Olga", "/result 2 —")
    assert outcomes(playing) == ["+-", "--"]


async def test_a_double_tap_counts_once(playing):
    await playing.tap("Ana", playing.round, "My result")
    taps = [playing[name].tap(playing.round, "Ana won") for name in ("Ana", "Ana", "Dev")]
    await playing.settle()
    assert "already says" in taps[1].text
    assert playing.rows("SELECT count(*) FROM log WHERE change = 'result'") == [(1,)]


async def test_conflicting_reports_hold_the_round_until_an_organiser_rules(playing):
    await playing.say("Olga", "/result 2 =")
    await playing.tap("Ana", playing.round, "My result")
    playing["Ana"].tap(playing.round, "Ana won")
    assert "disputed" in await playing.tap("Dev", playing.round, "Dev won")
    await playing.wait(600)
    assert outcomes(playing) == ["1-0", "½-½"]
    assert "Board 1 is disputed" in playing.round.text
    assert "board 1 is disputed" in await playing.say("Olga", "/next")

    call = playing.group.find("Dev says: Dev beat Ana")
    assert call.notified == (playing["Olga"],)
    await playing.tap("Olga", call, "Dev won")
    assert "has settled this board" in await playing.tap("Ana", playing.round, "Object")
    await playing.wait(45)
    assert outcomes(playing) == ["0-1", "½-½", None, None]


async def test_an_objection_reaches_the_organiser_privately_who_can_uphold_the_result(playing):
    await playing.tell("Olga", "/start")
    assert "no result to object to" in await playing.tap("Dev", playing.round, "Object")
    await playing.report("Ana", "Ana won")
    assert "entered this result yourself" in await playing.tap("Ana", playing.round, "Object")
    messages = len(playing.group.messages)
    await playing.tap("Dev", playing.round, "Object")
    assert "⚠ 1 Ana–Dev" in playing.round.labels
    assert "is settled" in await playing.tap("Olga", playing["Olga"].private.find("Dev objects"), "Ana won")
    assert "✓ 1 Ana–Dev" in playing.round.labels
    assert len(playing.group.messages) == messages


async def test_a_player_mends_their_own_wrong_tap(playing):
    await playing.report("Ana", "Dev won")
    assert "It was 0-1, entered by Ana" in await playing.report("Ana", "Ana won")
    assert outcomes(playing)[0] == "1-0"


async def test_an_organiser_never_overwrites_a_result_they_have_not_seen(playing):
    await playing.tap("Olga", playing.round, "1 Ana–Dev")
    playing["Ana"].tap(playing.round, "Ana won")
    assert "now says: Ana beat Dev, entered by Ana" in await playing.tap("Olga", playing.round, "Dev won")
    assert outcomes(playing)[0] == "1-0"
    await playing.tap("Olga", playing.round, "Dev won")
    assert outcomes(playing)[0] == "0-1"


async def test_clearing_a_result_stops_the_next_round(playing):
    await playing.play_round()
    await playing.tap("Olga", playing.round, "2 Ben–Cleo")
    await playing.tap("Olga", playing.round, "Clear board 2")
    await playing.wait(600)
    assert outcomes(playing) == ["1-0", None]


async def test_last_rounds_buttons_change_nothing_and_say_so(playing):
    await playing.tap("Ana", playing.round, "My result")
    old, buttons = (
        playing.round,
        [playing.round.button(label) for label in ("Dev won", "My result", "Object")],
    )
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
    assert playing.table["Dev"][1] == "1"
    assert "Dev [1]" in playing.round.text


async def test_a_player_types_a_score_from_whites_side_or_asks_for_buttons(playing):
    assert await playing.say("Dev", "/result 0-1") == "✅ Board 1: Dev beat Ana."
    await playing.say("Cleo", "/result")
    await playing.tap("Cleo", playing.group.last, "Cleo won")
    assert outcomes(playing) == ["0-1", "0-1"]


async def test_draws_can_be_switched_off(playing):
    await playing.tap("Ana", playing.round, "My result")
    draw = playing.round.button("Draw #1")
    await playing.say("Olga", "/set draws=no")
    assert playing.round.labels[:2] == ["Ana won", "Dev won"]
    assert "no draws" in await playing.tap("Ana", playing.round, draw)
    assert outcomes(playing) == [None, None]


async def test_a_copy_from_pairings_is_live_too(playing):
    await playing.say("Ana", "/pairings")
    original, copy = playing.group.bot_messages[-2:]
    await playing.tap("Ana", copy, "My result")
    await playing.tap("Ana", copy, "Ana won")
    assert "1-0, entered by Ana" in copy.text
    assert original.text == copy.text


async def test_long_names_get_two_buttons_to_a_row_so_that_a_phone_shows_the_verb(club):
    await club.begin(guests=["Maximilian", "Ben"])
    await club.tap("Olga", club.round, "Ben")
    assert [[button.text for button in row] for row in club.round.buttons[:3]] == [
        ["Maximilian won", "Ben won"],
        ["Draw #1", "Both absent"],
        ["Maximilian absent", "Ben absent"],
    ]
