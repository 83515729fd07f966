"""What was said of a change doesn't stay the last word, or keep its buttons, once another overtakes it."""

import pytest

from bot.app.services import undo
from tests.bot.chat.features.cuts.test_stages import play_as_seeded
from tests.bot.chat.features.teams.test_teams import begin as begin_teams
from tests.bot.chat.test_consequences import FOUR, Watch, begin, redo_the_last

NAME = "Club tournament"
TIED = "swiss rounds=2 cut=2"


async def drop_dev(club):
    await begin(club, "roundrobin")
    await club.say("Olga", "/result 1 +-, 2 1-0")
    await club.say("Olga", "/next")
    await club.say("Olga", "/result 1 -+")
    assert "✗Dev" in club.entered(NAME)


async def tie_on_the_cut_line(club):
    await begin(club, TIED)
    for _ in range(2):
        await club.play_round()
        await club.tell("Olga", "/next")


async def draw_lots(club):
    question = club["Olga"].private.last
    await club.tap("Olga", question, "Draw lots")
    await club.tap("Olga", question, "Yes")


def live(chat, label):
    return [message for message in chat.bot_messages if any(label in each for each in message.labels)]


@pytest.mark.parametrize("has_answered", [False, True])
async def test_a_corrected_forfeit_is_told_and_its_question_goes_until_that_is_undone(club, has_answered):
    await begin(club)
    await club.say("Olga", "/result 1 +-")
    cleo = club["Cleo"].private
    if has_answered:
        await club.tap("Cleo", cleo.last, "stays in")
    await club.say("Olga", "/result 1 0-1")
    assert "Cleo beat Ana" in cleo.last.text
    assert live(cleo, "Withdraw") == []
    await club.say("Olga", "/undo")
    assert live(cleo, "Withdraw") == [cleo.last]


async def test_the_group_hears_who_is_back_after_a_corrected_forfeit_and_who_is_out_after_its_undo(club):
    await drop_dev(club)
    watch = Watch(club)
    await club.say("Olga", "/result 1 =")
    assert watch.told("Back in") == {"group", "Dev"}
    assert live(club.group, "Bring Dev back") == live(club["Dev"].private, "Bring Dev back") == []
    await club.say("Olga", "/undo")
    assert (watch.told("Back in"), watch.told("Withdrawn from")) == (set(), {"group", "Dev"})
    await club.tap("Dev", club["Dev"].private.last, "Bring Dev back")
    assert "Dev" in club.entered(NAME)
    assert live(club.group, "Bring Dev back") == []


async def test_a_teams_forfeit_that_is_redone_names_it_once(club):
    await club.tell("Olga", "/start")
    await begin_teams(club)
    await club.say("Olga", "/forfeit Kings")
    asked = club["Olga"].private.last
    first = asked.text, asked.labels
    await club.say("Olga", "/undo")
    await club.call("Olga", redo_the_last)
    (again,) = live(club["Olga"].private, "Withdraw")
    assert (again.text, again.labels) == first


async def test_the_organiser_hears_who_has_left_and_both_hear_who_is_back(club):
    await begin(club)
    watch = Watch(club)
    await club.tell("Cleo", "/leave")
    assert "Cleo has left" in watch["Olga"][0].text
    await club.tell("Cleo", "/join")
    assert watch.told("what was still open can be played") == {"Ana", "Cleo", "Olga"}


async def test_nobody_is_told_that_a_game_is_on_while_its_other_player_is_away(club):
    await begin(club)
    await club.tell("Cleo", "/leave")
    watch = Watch(club)
    await club.tell("Ana", "/leave")
    assert await club.tell("Ana", "/join") == "Ana is back, from the next round."
    assert (watch["Cleo"], watch.told("can be played")) == ([], set())


async def test_whoever_is_withdrawn_by_an_organiser_is_told_and_so_is_the_undo(club):
    await begin(club)
    await club.say("Olga", "/leave Ben")
    assert club["Ben"].private.last.text == f"Olga has withdrawn Ben from {NAME}."
    await club.say("Olga", "/undo")
    assert "Olga took back the withdrawal of Ben" in club["Ben"].private.last.text
    await club.call("Olga", redo_the_last)
    await club.say("Olga", "/add Ben")
    assert club["Ben"].private.last.text == f"Olga has brought Ben back into {NAME}."


async def test_an_undo_takes_back_the_lots(club):
    await tie_on_the_cut_line(club)
    watch = Watch(club)
    await draw_lots(club)
    assert "group" in watch.told("Lots were drawn")
    await club.call("Olga", undo.undo)
    assert [message.text for message in watch["group"]] == [
        f"↩️ Olga took back the drawing of lots, by Olga, in {NAME}."
    ]
    assert watch.labels("group") == []


async def test_the_cut_ends_the_offers_to_settle_its_tie_and_to_make_it(club):
    await tie_on_the_cut_line(club)
    await draw_lots(club)
    assert live(club.group, "Make the cut")
    await club.tell("Olga", "/next")
    assert live(club.group, "Draw lots") == live(club.group, "Make the cut") == []


@pytest.mark.parametrize(
    "overtake", [lambda club: club.say("Olga", "/result r1 1 1-0"), lambda club: club.finish_early()]
)
async def test_an_offer_to_pair_again_ends_with_another_correction_or_the_finish(club, overtake):
    await begin(club)
    await club.play_round()
    await club.say("Olga", "/next")
    await club.say("Olga", "/result r1 1 0-1")
    assert live(club.group, "Pair round 2 again")
    await overtake(club)
    assert live(club.group, "Pair round 2 again") == []


async def test_whoever_was_called_to_a_match_that_an_undo_removes_is_told_aloud(club):
    await begin(club, "knockout")
    await club.say("Olga", "/result 1 1-0")
    await club.say("Olga", "/result 2 1-0")
    watch = Watch(club)
    await club.call("Olga", undo.undo)
    assert watch.told("Olga took back") == {"Ana", "Ben"}


async def test_a_round_that_is_redone_calls_its_players_aloud(club):
    await begin(club)
    await club.play_round()
    await club.say("Olga", "/next")
    await club.say("Olga", "/undo")
    watch = Watch(club)
    await club.call("Olga", redo_the_last)
    assert watch.told("Round 2 of 3") == {"group", *FOUR}


async def test_an_early_finish_calls_off_the_open_game_and_the_cut(club):
    await begin(club, "swiss rounds=3 cut=2")
    await club.say("Olga", "/result 1 1-0")
    assert "- cut -" in club.group.pinned.text
    await club.finish_early()
    told = {name for name in FOUR if "finished without this game" in club[name].private.last.text}
    assert told == {"Ben", "Dev"}
    assert club.group.find("- cut -") is None


async def test_a_later_walkover_is_no_second_reason_to_name_somebody_and_the_group_hears_once(club):
    await drop_dev(club)
    await club.play_round()
    await club.say("Olga", "/next")
    watch = Watch(club)
    await club.say("Olga", "/result r2 1 =")
    assert sum("Back in" in message.text for message in watch["group"]) == 1
    await club.say("Olga", "/undo")
    assert watch.labels("group").count("Bring Dev back") == 1


async def test_a_question_about_several_absentees_ends_when_the_last_is_dealt_with(club):
    await club.tell("Olga", "/start")
    await club.begin("swiss rounds=3 colour=white", guests=FOUR)
    await club.say("Olga", "/result 1 +-, 2 +-")
    question = club["Olga"].private.last
    await club.tap("Olga", question, "Ben stays in")
    assert "Withdraw Cleo" in question.labels
    await club.say("Olga", "/result 1 =")
    assert question.labels == []


async def two_rounds_on(club):
    for _ in range(2):
        await club.play_round()
        assert live(club["Cleo"].private, "Withdraw")
        await club.say("Olga", "/next")


@pytest.mark.parametrize(
    "overtake", [lambda club: club.say("Cleo", "/leave"), lambda club: club.finish_early(), two_rounds_on]
)
async def test_still_in_is_not_asked_for_ever(club, overtake):
    await begin(club)
    await club.say("Olga", "/result 1 +-")
    await overtake(club)
    assert live(club["Cleo"].private, "Withdraw") == []


async def test_a_timers_question_about_a_tie_ends_with_a_playoff_which_starts_no_timer(club):
    await club.begin(f"{TIED} colour=white", guests=FOUR, options="next=auto")
    for _ in range(2):
        await club.play_round()
        await club.wait(60)
    assert live(club.group, "Draw lots")
    await club.say("Olga", "/playoff Ana 1-0 Ben")
    assert live(club.group, "Draw lots") == []
    for step in (undo.undo, redo_the_last):
        await club.call("Olga", step)
        assert club.rows("SELECT * FROM timer") == []


async def test_an_undo_after_a_redo_names_whoever_made_the_change(club):
    await begin(club)
    await club.say("Cleo", "/leave")
    await club.undo_the_last()
    await club.call("Olga", redo_the_last)
    assert "the withdrawal of Cleo, by Cleo" in await club.say("Olga", "/undo")


async def test_the_offer_of_a_game_goes_with_the_late_entry(club):
    await begin(club, members=FOUR[:3])
    await club.say("Olga", "/add Dev")
    assert live(club.group, "Pair them")
    await club.say("Olga", "/undo")
    assert live(club.group, "Pair them") == []


@pytest.mark.parametrize("command", ["/join", "/join Rooks"])
async def test_a_captain_brings_back_the_team_and_nobody_else_is_told_that_they_play(club, command):
    await begin_teams(club, "team-roundrobin", members=["Ana", "Ben"])
    await club.say("Ana", "/leave Rooks")
    assert "Rooks has withdrawn" in await club.say("Ben", command)
    assert "✗Rooks" in club.entered(NAME)
    assert "Rooks is back" in await club.say("Ana", command)
    assert "Rooks" in club.entered(NAME)


async def test_a_return_to_a_knockout_is_told_aloud_to_whoever_was_called_to_the_final(club):
    await begin(club, "knockout")
    await club.say("Olga", "/result 2 1-0")
    await club.tell("Dev", "/leave")
    watch = Watch(club)
    await club.tell("Dev", "/join")
    assert all(watch[name] for name in ("Ana", "Ben"))


async def test_a_walkover_that_an_undo_restores_is_told_aloud(club):
    await begin(club, "roundrobin")
    await club.play_round()
    await club.say("Olga", "/leave Dev")
    await club.say("Olga", "/next")
    await club.say("Olga", "/add Dev")
    watch = Watch(club)
    await club.say("Olga", "/undo")
    assert "Cleo" in watch.told("by forfeit")


@pytest.mark.parametrize("has_started", [False, True])
async def test_a_list_of_leavers_is_one_change(club, has_started):
    await begin(club)
    if not has_started:
        await club.say("Olga", "/undo")
    watch = Watch(club)
    await club.say("Olga", "/leave Ana, Cleo")
    assert [name for name in club.entered(NAME) if "✗" not in name] == ["Ben", "Dev"]
    assert watch.told("has left") == set(), "they were to play each other"
    await club.say("Olga", "/undo")
    assert club.entered(NAME) == FOUR


async def test_two_qualifiers_decline_in_one_list(club):
    await club.begin("roundrobin cut=2", guests=FOUR)
    await play_as_seeded(club, 3)
    await club.say("Olga", "/leave Ana, Ben")
    assert club.entered(NAME) == ["✗Ana", "✗Ben", "Cleo", "Dev"]
    await club.say("Olga", "/next")
    assert club.rows("SELECT name FROM seat JOIN entrant ON entrant.id = entrant_id WHERE stage_id > 1") == [
        ("Cleo",),
        ("Dev",),
    ]
