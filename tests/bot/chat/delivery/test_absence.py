"""What changes in a group while the bot is away for longer than Telegram keeps an update."""

from contextlib import asynccontextmanager

import pytest

from bot.bootstrap import Operation
from tests.support.club import NAMES
from tests.support.screens import table_in

DAY = 24 * 3600


@asynccontextmanager
async def stopped(club):
    """For a week, which no update about what the block does outlasts."""
    await club.stop_bot()
    yield
    club.clock.move_to(club.clock.now() + 7 * DAY)


@pytest.fixture
async def old(club):
    """A basic group in the middle of a round."""
    club.telegram.expect_error("upgraded to a supergroup")
    group = await club.found(kind="group")
    await club.begin(members=NAMES[:4])
    return group


def know_of_groups(club, count):
    """Basic groups with the bot in them, which are asked about before the club's."""
    groups = [club.telegram.group(f"Other {n}", owner=club["Ivo"], kind="group") for n in range(count)]
    for group in groups:
        group.add_bot()
    rows = ", ".join(f"({group.id}, '{group.title}')" for group in groups)
    club.change(f"INSERT INTO chat (telegram_id, title) VALUES {rows}")
    club.change(
        """INSERT INTO event (chat_id, thread_id, name, rules, seed, link_key, state, created_at, changed_at)
        SELECT chat.id, 0, name, rules, seed, title, 'signup', 2e9, 2e9 FROM chat, event
        WHERE title LIKE 'Other %'"""
    )
    return groups


@pytest.mark.parametrize("has_allow_list", [False, True])
async def test_a_group_upgraded_unseen_keeps_its_event_and_what_was_typed_since(club, old, has_allow_list):
    async with stopped(club):
        club.group = old.migrate("to", "from", "member")
    club["Olga"].say(club.group, "/result 1 1-0")
    await club.start_bot(Operation(allowed_chats=frozenset({old.id} if has_allow_list else ())))
    assert not club.group.find("no event")
    assert table_in(club.group.pinned)["Ana"].points == "1"


async def test_an_upgrade_is_found_when_the_machine_was_only_asleep(club, old):
    club.group = old.migrate()
    club.clock.move_to(club.clock.now() + 7 * DAY)
    assert "no event" not in await club.say("Olga", "/result 1 1-0")
    assert table_in(club.group.pinned)["Ana"].points == "1"


async def test_many_groups_are_asked_about_at_a_pace_and_one_that_speaks_comes_first(club, old):
    async with stopped(club):
        others = know_of_groups(club, 90)
        club.group = old.migrate()
    club["Olga"].say(club.group, "/result 1 1-0")
    since = len(club.telegram.calls)
    await club.start_bot()
    asked = [call for call in club.telegram.calls[since:] if call.method == "getChatAdministrators"]
    assert {group.id for group in others} < {call.chat_id for call in asked}
    assert all(later.at - call.at >= 1 for call, later in zip(asked, asked[27:], strict=False))
    assert [call.chat_id for call in asked].index(old.id) < 45
    assert table_in(club.group.pinned)["Ana"].points == "1"


@pytest.mark.parametrize("fault", ["429", "500"])
async def test_a_lookup_that_fails_is_repeated_and_a_restart_meanwhile_loses_nothing(club, old, fault):
    async with stopped(club):
        club.group = old.migrate()
    club.telegram.fail("getChatAdministrators", fault, seconds=20)
    club["Olga"].say(club.group, "/result 1 1-0")
    await club.start_bot(wrong_clock=club.clock)
    await club.restart_bot()
    assert table_in(club.group.pinned)["Ana"].points == "1"


async def test_a_new_group_is_served_even_if_no_lookup_ever_succeeds(club, old):
    await club.stop_bot()
    failing = club.telegram.fail("getChatAdministrators", "500", times=1000)
    new = club.telegram.group("Go club", owner=club["Ana"])
    new.add_bot()
    await club.start_bot(wrong_clock=club.clock)
    for _ in range(10):
        club.clock.move_to(club.clock.now() + 10)
        await club.pause()
    assert new.find("Roundkeeper")
    failing.remaining = 0


async def test_an_upgrade_that_an_admin_lookup_runs_into_is_followed(club, old):
    await club.tell("Ana", "/start")
    old.promote(club["Ana"])
    await club.wait(120)
    club.group = old.migrate()
    await club.tell("Ana", "/manage")
    assert club.round.text.startswith("Round 1")
    assert "More…" in club["Ana"].private.last.labels


async def test_a_promotion_unseen_pins_the_table_of_the_event_under_way(club):
    await club.found(admin=False)
    await club.begin(guests=NAMES[:4])
    async with stopped(club):
        club.group.promote_bot()
    await club.start_bot()
    assert club.group.pinned.text.startswith("Standings")


async def test_a_promotion_unseen_pins_the_next_events_table(club):
    await club.found(admin=False)
    async with stopped(club):
        club.group.promote_bot()
    await club.start_bot()
    await club.begin(guests=NAMES[:4])
    assert club.group.pinned.text.startswith("Standings")
    assert not club.group.find("can't pin")
