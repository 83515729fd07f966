"""Corrections, changes to a pairing, dead ends, and who may enter a result."""

import pytest

from bot.app.model import refusals as no
from tests.support.club import NAMES
from tests.support.swiss import RATED, begin, pairing, play

THREE = "rounds=3 next=manual"


async def round_two_is_out(club):
    await begin(club, RATED[:6], THREE, members=["Dev"])
    await play(club)
    assert await pairing(club) == "Ben-Ana, Dev-Cleo, Finn-Eva"


@pytest.mark.parametrize(
    ("choice", "expected"),
    [("pair again", "Ben-Cleo, Dev-Eva, Finn-Ana"), ("keep the", "Ben-Ana, Dev-Cleo, Finn-Eva")],
)
async def test_a_wrong_result_found_after_pairing(club, choice, expected):
    await round_two_is_out(club)
    await club.say("Olga", "/manage")
    menu = club.group.last
    for label in ("Fix a result", "1. Ana 1-0 Dev", "Dev won"):
        await club.tap("Olga", menu, label)
    assert "Places: Dev 4 → 1, Ana 1 → 4\nRound 2 would be paired differently on 3 boards." in menu.text
    assert club.table["Dev"].points == "0"
    await club.tap("Olga", menu, choice)
    assert (club.table["Dev"].points, await pairing(club)) == ("1", expected)
    assert club["Dev"].private.find("Board 1: Dev beat Ana. It was 1-0.")
    assert club.group.find("Olga corrected round 1")


async def test_a_typed_correction_counts_at_once_and_offers_to_pair_again_until_play_begins(club):
    await round_two_is_out(club)
    await club.say("Olga", "/result r1 1 0-1")
    told, old_round = club.group.last, club.round
    assert club.table["Dev"].points == "1"
    again = told.button("Pair round 2 again")
    await club.tap("Olga", told, again)
    assert await pairing(club) == "Ben-Cleo, Dev-Eva, Finn-Ana"
    assert "taken back" in old_round.text
    assert "White against Eva" in club["Dev"].private.last.text
    await club.say("Olga", "/undo")
    assert await pairing(club) == "Ben-Ana, Dev-Cleo, Finn-Eva"

    await club.say("Olga", "/result 3 =")
    assert "already has a result" in await club.tap("Olga", told, again)
    assert "It stays as it is, since play has begun." in await club.say("Olga", "/result r1 1 =")
    await play(club, "1 =, 2 =")
    assert (await club.tap("Olga", told, again)).refusal is no.StaleButton


async def test_a_correction_after_the_finish_changes_the_podium(club):
    await club.begin(guests=NAMES[:2])
    await play(club)
    final = club.group.last
    await club.say("Olga", "/fix")
    for label in ("Ana 1-0 Ben", "Ben won", "Correct it"):
        await club.tap("Olga", club.group.last, label)
    assert "🥇 Ben" in final.text


async def test_a_draft_is_private_until_it_is_published(club):
    await club.tell("Olga", "/start")
    assert "Cleo" not in await begin(club, RATED[:5], "rounds=3 next=review")
    draft = club["Olga"].private.last
    for label in ("Move the bye", "Dev", "1 ⇄"):
        await club.tap("Olga", draft, label)
    assert "1. ⚪ Cleo [0] – ⚫ Ana [0]\n2. ⚪ Eva [0] – ⚫ Ben [0]\n☕ Dev · bye" in draft.text
    assert "change to the draft" in await club.tell("Olga", "/undo")
    assert "has changed since" in await club.tap("Olga", draft, "Publish")
    await club.restart_bot()
    await club.tap("Olga", draft, "Publish")
    assert await pairing(club) == "Ana-Cleo, Eva-Ben, Dev bye"
    assert "Not the official pairing: changed by hand" in club.round.text
    assert "An organiser set this by hand" in await club.say("Zoe", "/why Eva")

    await club.play_round()
    for _ in range(3):
        await club.wait(100)
    (draft,) = (
        message for message in club["Olga"].private.bot_messages if "Draft of round 2" in message.text
    )
    assert "once an organiser has looked at it" in club.round.text
    for label in ("Pair two", "Ana", "Cleo"):
        await club.tap("Olga", draft, label)
    assert "Cleo, Ana: they have already played each other." in draft.text
    await club.tap("Olga", draft, "Do it anyway")
    assert "⚪ Ana [1] – ⚫ Cleo [0]" in draft.text
    await club.tap("Olga", draft, "Regenerate")
    await club.say("Olga", "/next")
    assert club.round.text.startswith("Round 2")
    assert "official" not in club.round.text


async def test_a_draft_reaches_an_organiser_whom_the_bot_cannot_write_to(club):
    await begin(club, RATED[:4], "next=review")
    link = club.group.last.button("Review it privately").url
    for name in ("Zoe", "Olga"):
        club[name].follow(link)
        await club.settle()
    assert "Only an organiser" in club["Zoe"].private.last.text
    assert "Draft of round 1" in club["Olga"].private.last.text


async def test_a_published_round_changes_only_on_boards_without_a_result(club):
    await begin(club, RATED[:6], THREE, members=["Finn"])
    stale = club["Finn"].private.last.button("Finn won").data
    await club.say("Olga", "/result 1 1-0")
    assert "Board 1 already has a result" in await club.say("Olga", "/pair Ana, Finn")
    await club.say("Olga", "/pair")
    menu = club.group.last
    for label in ("Ben", "Finn"):
        await club.tap("Olga", menu, label)
    assert await pairing(club) == "Ana-Dev, Eva-Finn, Cleo-Ben"
    assert "Board 2: you have ⚫ Black against Eva" in club["Finn"].private.last.text
    assert (await club.tap("Finn", club["Finn"].private.last, data=stale)).refusal is no.StaleButton
    await club.say("Olga", "/undo")
    assert await pairing(club) == "Ana-Dev, Eva-Ben, Cleo-Finn"
    notice = club["Finn"].private.last
    assert ("against Cleo" in notice.text, notice.edits) == (True, 0)


async def test_a_draft_says_when_it_has_lost_its_changes(club):
    await club.tell("Olga", "/start")
    await begin(club, RATED[:4], "next=review")
    draft = club["Olga"].private.last
    await club.tap("Olga", draft, "1 ⇄")
    await club.say("Eva", "/join")
    assert "has changed" in await club.tap("Olga", draft, "Publish")
    assert "your changes to the draft are gone" in draft.text
    assert "Eva has the bye" in await club.say("Olga", "/next")


async def test_the_menu_asks_before_finishing_early(club):
    await begin(club, RATED[:6], THREE)
    await club.play_round()
    menu = await club.manage("Finish")
    assert "after round 1 of 3?" in menu.text
    await club.tap("Olga", menu, "Yes")
    assert "is over" in club.group.last.text


async def before_the_dead_end(club):
    assert "round robin in disguise" in await begin(club, RATED[:6], "rounds=5 wait=300")
    await play(club, "1 1-0, 2 0-1, 3 0-1")
    await club.say("Olga", "/result 1 1-0, 2 0-1, 3 0-1")
    for _ in range(2):
        await club.wait(300)
    assert club.round.text.startswith("Round 2")
    (warning,) = (
        message for message in club.group.bot_messages if "round 4 would have no legal" in message.text
    )
    return warning


async def test_the_nearest_other_pairing_keeps_the_event_alive(club):
    await club.tap("Olga", await before_the_dead_end(club), "Keep the event alive")
    assert "changed so that later rounds can be paired" in club.round.text
    await play(club)
    assert club.round.text.startswith("Round 4")


@pytest.mark.parametrize(
    ("way_out", "words"), [("Finish now", "after round 3 of 5"), ("fewest rematches", "Not an official")]
)
async def test_a_dead_end_neither_hangs_nor_ends_the_event(club, way_out, words):
    await club.tap("Olga", await before_the_dead_end(club), "Publish the official")
    scores = {"Cleo": "0-1", "Ana": "=", "Eva": "0-1"}
    await club.say(
        "Olga", "/result " + ", ".join(f"{n} {scores[w]}" for n, (w, _) in enumerate(await club.pairs(), 1))
    )
    for _ in range(2):
        await club.wait(300)
    (told,) = (message for message in club.group.bot_messages if "has no legal pairing" in message.text)
    assert "• Ana, Cleo, Eva are an odd number, and can only meet each other (no rematches)" in told.text
    await club.tap("Olga", told, way_out)
    assert club.group.find(words).id > told.id


async def test_colours_are_relaxed_only_where_that_is_enough(club):
    await begin(club, RATED[:4], "rounds=4 next=manual")
    for first, second in (("Ana, Cleo", "Ben, Dev"), ("Ana, Dev", "Ben, Cleo")):
        for pair in (first, second):
            await club.say("Olga", f"/pair {pair}")
        told = await play(club)
    assert "same colour due" in told
    await club.tap("Olga", club.group.last, "Relax the colours")
    assert {frozenset(pair) for pair in await club.pairs()} == {frozenset(NAMES[:2]), frozenset(NAMES[2:4])}
    await play(club)
    assert "Relax the colours" not in club.group.last.labels


async def test_eight_players_and_seven_rounds_are_offered_a_round_robin(club):
    await begin(club, RATED[:8], "rounds=7")
    await club.tap("Olga", club.group.last, "Play a round robin: 7 rounds")
    assert await pairing(club) == "Ana-Hana, Ben-Gus, Cleo-Finn, Dev-Eva"
    await club.say("Olga", "/undo")
    assert await pairing(club) == "Ana-Eva, Finn-Ben, Cleo-Gus, Hana-Dev"


async def test_rounds_are_added_and_dropped(club):
    await begin(club, RATED[:8], THREE)
    for label, rounds in (("Add a round", 4), ("Drop a round", 3)):
        await club.manage(label)
        assert club.round.text.startswith(f"Round 1 of {rounds}")


async def test_a_result_can_need_the_opponents_word(club):
    await club.tell("Dev", "/start")
    await club.begin("roundrobin results=confirmed", members=NAMES[:4])
    assert "the opponent confirms" in await club.report("Ana", "Ana won")
    assert club.results("Club tournament") == [None, None]
    await club.tap("Dev", club["Dev"].private.last, "Ana won")
    assert club.table["Ana"].points == "1"

    await club.say("Ben", "/result 1-0")
    await club.say("Cleo", "/result =")
    card = club.group.find("Round 1, board 2")
    assert "Ben beat Cleo, entered by Ben\n⚠ Cleo says: Ben and Cleo drew" in card.text
    await club.tap("Olga", card, "Draw")
    assert "Round 2" in await club.say("Olga", "/next")


async def test_results_by_organisers_only(club):
    await club.begin(members=NAMES[:2])
    won = club.round.button("I won")
    await club.say("Olga", "/set results=organisers")
    assert "I won" not in club.round.labels
    assert "only organisers enter" in await club.tap("Ana", await club.pad(), "Ana")
    assert "only organisers enter" in await club.tap("Ana", club.round, won)
    assert "only organisers enter" in await club.say("Ana", "/result 1-0")
    assert "Ana beat Ben" in await club.play_round()


async def test_the_log_says_who_and_when(club):
    await club.begin(members=NAMES[:2])
    await club.say("Olga", "/timezone Tokyo")
    await club.say("Ana", "/result 1-0")
    await club.undo_the_last()
    lines = (await club.say("Ben", "/log")).splitlines()
    assert lines[0] == "Log · Club tournament · Tokyo time"
    assert [line[:3] + line[5:] for line in lines[-2:]] == [
        "23: the result Ana 1-0 Ben, by Ana (taken back)",
        "23: an undo (Ana 1-0 Ben), by Olga",
    ]


async def test_undo_passes_over_a_finished_event_once_another_has_changed_since(club):
    await club.begin("roundrobin", guests=["Ana", "Ben"], options="next=manual Blitz")
    await club.play_round()
    await club.say("Olga", "/next")
    await club.begin("roundrobin", guests=["Cleo", "Dev"], options="next=manual Rapid")
    await club.play_round()
    assert "Cleo 1-0 Dev" in await club.say("Olga", "/undo")


async def test_undo_asks_when_the_last_change_finished_another_event(club):
    await club.begin("roundrobin", guests=["Ana", "Ben"], options="next=manual Blitz")
    await club.play_round()
    await club.say("Olga", "/new roundrobin Rapid")
    await club.say("Olga", "/add Cleo")
    await club.say("Olga", "/next Blitz")
    assert (await club.say("Olga", "/undo")).splitlines() == [
        "What shall I take back?",
        "1. Blitz: the finish, by Olga",
        "2. Rapid: the entry of Cleo, by Olga",
    ]


async def test_a_players_card_does_not_follow_its_board_to_another_pair(club):
    await club.tell("Ana", "/start")
    await club.begin("simple", members=["Ana", "Ben", "Cleo", "Dev"])
    await club.tell("Ana", "/result")
    card = club["Ana"].private.last
    assert card.text.startswith("Round 1, table 1")
    await club.say("Olga", "/pair Ana, Dev")
    assert (card.text, card.labels) == ("🚫 This pairing of Club tournament is void.", [])
    await club.say("Olga", "/undo")
    assert card.text.startswith("Round 1, table 1")
