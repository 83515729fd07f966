"""The organiser's results pad."""

import re

from tests.support.club import NAMES

NAME = "Club tournament"


def pads(chat):
    return [m for m in chat.bot_messages if m.text.startswith("📝") and not m.deleted]


async def test_a_school_round_of_thirty_boards_takes_thirty_taps_and_no_row_moves(club):
    await club.begin("swiss", guests=[f"Pupil{number}" for number in range(60)])
    messages = len(club.group.messages)
    for pad in pads(club.group):
        for index, row in enumerate(pad.buttons[:-1]):
            await club.tap("Olga", pad, row[index % 3])
            assert pad.buttons[index][index % 3].text == f"✓ {row[index % 3].text}"
    assert club.results(NAME) == ["1-0", "½-½", "0-1"] * 10
    assert len(club.group.messages) == messages
    await club.tap("Olga", pads(club.group)[-1], "Next round")
    assert [pad.text.split(" · ")[1] for pad in pads(club.group)] == ["Round 2 of 6"] * 3


async def test_it_goes_privately_where_it_can_and_has_only_the_open_boards(club):
    await club.tell("Olga", "/start")
    await club.begin(members=NAMES[:4])
    assert pads(club["Olga"].private) == []
    await club.report("Ana", "Draw")
    assert "in our private chat" in await club.tap("Olga", club.round, "Results")
    (pad,) = pads(club["Olga"].private)
    assert (pads(club.group), pad.labels[:-2]) == ([], ["Ben", "½", "Cleo"])
    await club.tap("Ana", club.round, "Wrong?")
    assert pad.labels[:-2] == ["Ana", "½", "Dev", "Ben", "½", "Cleo"], "the foot of a chat stays put"


async def test_a_second_tap_mends_a_slip(club):
    await club.begin(guests=NAMES[:4])
    (pad,) = pads(club.group)
    await club.tap("Olga", pad, "Ana")
    assert "It was 1-0" in await club.tap("Olga", pad, "Dev")
    assert club.results(NAME) == ["0-1", None]


async def test_each_of_two_events_has_its_own(club):
    await club.tell("Olga", "/start")
    await club.begin("swiss colour=white Open", guests=NAMES[:2])
    await club.begin("swiss colour=white Juniors", guests=NAMES[2:4])
    first, second = pads(club["Olga"].private)
    await club.tap("Olga", first, "Ben")
    await club.tap("Olga", second, "½")
    assert (club.results("Open"), club.results("Juniors")) == (["0-1"], ["½-½"])


async def test_a_longer_match_asks_for_its_score_and_then_goes(club):
    await club.begin("roundrobin bestof=5", guests=NAMES[:2])
    await club.tap("Olga", pads(club.group)[0], "Ben")
    question = club.group.last
    assert question.labels[:3] == ["Ben 3-0", "Ben 3-1", "Ben 3-2"]
    assert "Ben beat Ana 3-1" in await club.tap("Olga", question, "3-1")
    assert question.deleted


async def test_a_brackets_pad_gains_each_match_as_it_opens(club):
    await club.begin("knockout", guests=NAMES[:4])
    (pad,) = pads(club.group)
    for winner in ("Ana", "Cleo"):
        await club.tap("Olga", pad, winner)
    assert {button.text for button in pad.buttons[0]} == {"Ana", "½", "Cleo"}
    assert pad.text == f"📝 Results · Semi-finals, Final · {NAME}\nTap the winner."


async def test_a_second_tap_in_a_bracket_is_not_taken_for_the_next_match(club):
    await club.begin("knockout", members=NAMES[:3])
    matches = club.group.find("Matches ·")
    for label, pause in (("I won", 5), ("I won", 120), ("I lost", 300)):
        await club.tap("Ben", matches, label)
        await club.wait(pause)
    assert club.results(NAME) == ["1-0", None]
    await club.tap("Ben", matches, "I lost")
    assert None not in club.results(NAME)


async def test_in_a_school_of_like_names_each_is_distinct_across_the_pages_and_the_pads(club):
    surnames = [
        stem + end for stem in ("Рождественск", "Константинопольск", "Михайловск") for end in ("ий", "ая")
    ]
    given = [
        "Александр",
        "Алексей",
        "Анастасия",
        "Анатолий",
        "Андрей",
        "Анна",
        "Антон",
        "Арина",
        "Артём",
        "Ян",
    ]
    await club.begin("swiss", guests=[f"{first} {last}" for first in given for last in surnames])
    rounds = "\n".join(m.text for m in club.group.bot_messages if m.text.startswith("Round 1"))
    on_the_pads = [label for pad in pads(club.group) for label in pad.labels[:-2] if "½" not in label]
    assert len(set(re.findall(r"[⚪⚫] (.*?) \[", rounds))) == len(set(on_the_pads)) == 60


async def test_a_long_bracket_leaves_only_its_latest_pads_and_those_with_an_open_match(club):
    await club.begin("knockout", guests=[f"Player {number}" for number in range(128)])
    open_boards = "SELECT board FROM game WHERE outcome IS NULL ORDER BY board"
    ((kept_open,), *_) = club.rows(open_boards)
    await club.say("Olga", f"/postpone board {kept_open}")
    while boards := [board for (board,) in club.rows(open_boards) if board != kept_open]:
        await club.say("Olga", "/result " + ", ".join(f"{board} 1-0" for board in boards))
    await club.wait(60)
    left = [item for (item,) in club.rows("SELECT item FROM live_message WHERE kind = 'pad' ORDER BY item")]
    assert left == [0, *range(left[-1] - 5, left[-1] + 1)]
    assert left[1] > 1
    assert len(pads(club.group)) == len(left)


async def test_a_bracket_that_waits_for_a_postponed_match_is_not_offered_its_finish(club):
    await club.begin("knockout", guests=NAMES[:4])
    (pad,) = pads(club.group)
    await club.say("Olga", "/postpone board 1 sat 7pm")
    await club.tap("Olga", pad, "Cleo")
    await club.wait(10)
    assert club.rows("SELECT postponed, outcome NOTNULL FROM game ORDER BY board") == [(1, 0), (0, 1)]
    assert not any("Finish" in label for message in club.group.bot_messages for label in message.labels)
    assert "1 game is postponed" in await club.tap("Olga", pad, "Still open")
    assert "Each match opens by itself" in await club.say("Olga", "/next")
    assert "no champion. Finish anyway?" in await club.say("Olga", "/finish")
    await club.answer("Olga", "Finish anyway")
    assert "▶" not in await club.say("Olga", "/bracket")
