"""Messages that Telegram refuses, for a reason that we know or one that we don't."""

import pytest
from telegram.error import Forbidden

from bot.chat.delivery import prepared_calls
from bot.chat.delivery.faults import Fault, fault_of
from tests.support.club import NAMES

NEW_ERROR = "AN_ERROR_OF_NEXT_YEAR"


async def let_pass(club, seconds, step=10):
    """Unlike `wait`, this doesn't go on until all is sent."""
    await club.pause()
    for _ in range(seconds // step):
        club.clock.move_to(club.clock.now() + step)
        await club.pause()


def refuse(club, reason, method="sendMessage", times=1000):
    club.telegram.expect_error(reason)
    return club.telegram.fail(method, "400", chat=club.group, times=times, reason=reason)


def told(club):
    return [
        message.text for message in club["Olga"].private.bot_messages if "Nothing is lost" in message.text
    ]


@pytest.mark.parametrize(
    ("reason", "words", "errors"),
    [
        ("CHAT_SEND_PLAIN_FORBIDDEN", "may not write", 0),
        (NEW_ERROR, NEW_ERROR, 1),
        ("BUTTON_DATA_INVALID", "BUTTON_DATA_INVALID", 1),
    ],
)
async def test_refused_pairings_are_kept_and_tried_again_and_the_organiser_told_once(
    club, reason, words, errors
):
    await club.tell("Olga", "/start")
    await club.begin(guests=NAMES[:4], options="")
    await club.play_round()
    refusing = refuse(club, reason)
    await let_pass(club, 240)
    assert 1000 - refusing.remaining >= 3
    await club.stop_bot()
    await club.start_bot(wrong_clock=club.clock)
    await let_pass(club, 3600, step=60)
    assert 1000 - refusing.remaining < 20
    assert [words in text.upper() or words in text for text in told(club)] == [True]
    refusing.remaining = 0
    await let_pass(club, 360, step=60)
    assert sum(message.text.startswith("Round 2") for message in club.group.bot_messages) == 1
    club.expected_log_errors = errors


async def test_a_refused_redraw_holds_up_nothing_else_and_is_made_in_the_end(club):
    await club.begin(guests=NAMES[:4])
    refusing = refuse(club, NEW_ERROR, "editMessageText")
    club["Olga"].say(club.group, "/result 1 1-0")
    await let_pass(club, 60)
    club["Ana"].say(club.group, "/plan 8")
    await let_pass(club, 4, step=2)
    assert club.group.find("8 players")
    # Olga has no private chat, so the group is told.
    assert sum("Telegram refuses" in message.text for message in club.group.bot_messages) == 1
    refusing.remaining = 0
    await club.settle()
    assert "1-0, entered by Olga" in club.round.text
    club.expected_log_errors = 1


async def test_refused_messages_arrive_in_their_order(club):
    await club.tell("Olga", "/start")
    await club.say("Olga", "/new roundrobin")
    await club.say("Olga", "/add Ana, Ben")
    refusing, since = refuse(club, NEW_ERROR), len(club.group.bot_messages)
    for size in (8, 9, 10):
        club["Ana"].say(club.group, f"/plan {size}")
        await let_pass(club, 20, step=2)
    await let_pass(club, 20, step=2)
    refusing.remaining = 0
    await club.settle()
    answers = club.group.bot_messages[since:]
    assert [f"{size} players" in m.text for size, m in zip((8, 9, 10), answers, strict=True)] == [True] * 3


async def test_a_reply_that_is_refused_for_an_hour_is_given_up(club):
    refuse(club, NEW_ERROR)
    assert await club.say("Ana", "/plan 8") == ""
    assert club.rows("SELECT * FROM outbox") == []
    club.expected_log_errors = 1


async def test_pairings_that_cannot_be_drawn_are_kept_too(club, monkeypatch):
    async def broken(*arguments):
        raise RuntimeError("a bug")

    await club.begin(guests=NAMES[:4])
    await club.play_round()
    with monkeypatch.context() as patch:
        patch.setattr(prepared_calls, "draw", broken)
        club["Olga"].say(club.group, "/next")
        await let_pass(club, 120)
    await club.settle()
    assert club.round.text.startswith("Round 2")
    club.expected_log_errors = (
        4  # once each for the table, the pad and the two rounds, however often they are tried
    )


async def test_pairings_go_out_after_a_night_mode_though_no_update_tells_of_its_end(club):
    club.telegram.expect_error("not enough rights")
    await club.found(admin=False)
    await club.begin(guests=NAMES[:4], options="")
    await club.play_round()
    club.group.only_admins_write = True
    await club.wait(45)
    await club.wait(8 * 3600)
    assert club.round.text.startswith("Round 1")
    club.group.only_admins_write = False
    await club.wait(300)
    assert club.round.text.startswith("Round 2")


async def test_a_mute_is_retried_within_minutes_also_after_days_without_the_bot(club):
    club.telegram.expect_error("not enough rights")
    await club.found(admin=False)
    await club.begin(guests=NAMES[:4], options="")
    await club.play_round()
    club.group.only_admins_write = True
    await club.wait(45)
    await club.stop_bot()
    club.clock.move_to(club.clock.now() + 7 * 24 * 3600)
    await club.start_bot()
    assert club.round.text.startswith("Round 1")
    club.group.only_admins_write = False
    await club.wait(300)
    assert club.round.text.startswith("Round 2")


def test_only_a_known_403_means_that_the_chat_is_lost():
    assert fault_of(Forbidden("Forbidden: bot was kicked from the group chat")) is Fault.UNREACHABLE
    assert fault_of(Forbidden("Forbidden: something new")) is Fault.UNKNOWN
