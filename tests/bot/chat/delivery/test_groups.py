"""Privacy mode, topics, upgrades, rights and deleted messages."""

import pytest

from tests.support.club import NAMES
from tests.support.screens import table_in


async def test_everything_works_in_privacy_mode_without_admin_rights(club):
    await club.found(admin=False)
    club.group.other_bot_says("Hello")
    for week in range(2):
        await club.say("Olga", "/new@roundkeeper_bot roundrobin")
        await club.tap("Olga", club.group.last, "Add guests")
        if week:
            await club.tap("Olga", club.group.last, "Somebody new")
        await club.say("Olga", "Ana, Ben", reply_to=club.group.last)
        await club.tap("Olga", club.group.find("🏆"), "Start")
    assert sum("can't pin" in message.text for message in club.group.bot_messages) == 1
    assert "/pairings@roundkeeper_bot" in await club.say("Ana", "/help@roundkeeper_bot")

    club.group.promote_bot()
    await club.settle()
    assert len(club.group.pins) == 2


async def test_help_leaves_the_bots_name_out_while_it_hears_every_command(club):
    club.group.other_bot_says("Hello")
    await club.say("Ana", "/help")
    await club.tap("Ana", club.group.last, "Running it")
    shown = club.group.last.text
    assert "/manage – The organiser's menu" in shown
    assert "@" not in shown


async def test_chatter_and_other_bots_commands_are_neither_answered_nor_stored(club):
    stored = club.rows("SELECT count(*) FROM inbox")
    assert await club.say("Ana", "Good evening") == ""
    assert await club.say("Ana", "/new@other_bot simple") == ""
    club["Ana"].edit(club.group.messages[-1], "/new simple")
    await club.settle()
    assert club.rows("SELECT count(*) FROM inbox") == stored
    assert await club.say("Ana", "/weather") == ""
    assert club.rows("SELECT payload FROM inbox WHERE payload IS NOT NULL") == []


async def test_the_link_that_adds_the_bot_brings_one_greeting(club):
    await club.tell("Ana", "/start")
    group = club.telegram.group("New club", owner=club["Ana"])
    club["Ana"].follow(club["Ana"].private.last.button("Add me").url, group=group)
    await club.settle()
    assert [message.labels for message in group.bot_messages] == [["New event", "Help", "🌐 Language"]]


async def test_each_topic_keeps_its_own_event(club):
    forum = await club.found(kind="forum")
    topics = {name: forum.create_topic(name) for name in ("Blitz", "Rapid")}
    for name, topic in topics.items():
        for command in (f"/new roundrobin {name}", "/add Ana, Ben", "/begin", "/result 1 1-0"):
            await club.say("Olga", command, topic=topic)
    await club.wait(45)
    for name, topic in topics.items():
        assert {m.thread_id for m in forum.bot_messages if name in m.text} == {topic}
        assert forum.find(f"{name} is over")


async def test_a_thread_of_replies_is_no_topic(club):
    assert "🏆" in await club.say("Olga", "/new simple", reply_to=club["Ana"].say(club.group, "Tonight?"))


async def test_a_closed_topic_holds_its_pairings_and_no_other(club):
    club.telegram.expect_error("TOPIC_CLOSED")
    await club.tell("Olga", "/start")
    forum = await club.found(kind="forum", admin=False)
    topic = forum.create_topic("Blitz")
    for command in ("/new roundrobin", "/add Ana, Ben, Cleo", "/begin", "/result 1 1-0"):
        await club.say("Olga", command, topic=topic)
    forum.close_topic(topic)
    await club.wait(45)
    assert "is closed" in club["Olga"].private.last.text
    assert "how it is going" in await club.say("Ana", "/help")
    forum.reopen_topic(topic)
    await club.settle()
    assert (club.round.text[:7], club.round.thread_id) == ("Round 2", topic)


async def test_an_event_outlives_its_topic_and_moves_to_another(club):
    club.telegram.expect_error("message thread not found", "message to edit not found", "to delete not found")
    forum = await club.found(kind="forum")
    topic = forum.create_topic("Blitz")
    for command in ("/new roundrobin", "/add Ana, Ben, Cleo", "/begin", "/result 1 1-0"):
        await club.say("Olga", command, topic=topic)
    forum.delete_topic(topic)
    await club.wait(45)
    assert (club.round.text[:7], club.round.thread_id) == ("Round 2", None)

    other = forum.create_topic("Hall")
    await club.say("Olga", "/manage", topic=other)
    for label in ("More…", "The event", "Post again here"):
        await club.tap("Olga", forum.last, label)
    assert (club.round.thread_id, [pin.thread_id for pin in forum.pins]) == (other, [other])


@pytest.mark.parametrize("signals", [("to", "from"), ("from", "to"), ("member", "from", "to"), ()])
async def test_an_upgrade_to_a_supergroup_mid_round_loses_nothing(club, signals):
    club.telegram.expect_error("upgraded to a supergroup")
    old = await club.found(kind="group")
    await club.tell("Ben", "/start")
    await club.begin(members=NAMES[:4])
    await club.report("Ana", "Ana won")
    club.group = old.migrate(*signals)
    await club.tap("Ben", club["Ben"].private.last, "Ben won")
    old.signal_migration("to", "from")
    await club.settle()

    assert [message.text.split(" · ")[0] for message in club.group.bot_messages] == [
        "Standings",
        "Round 1 of 3",
    ]
    assert [table_in(club.group.pinned)[name].points for name in ("Ana", "Ben")] == ["1", "1"]
    await club.tap("Olga", club.round, "Next round")
    assert club.round.text.startswith("Round 2")


async def test_a_command_in_the_new_group_before_any_signal_is_kept(club):
    old = await club.found(kind="group")
    await club.say("Olga", "/new simple Old")
    club.group = old.migrate()
    await club.say("Olga", "/new simple New")
    old.signal_migration("from")
    await club.tap("Ana", club.group.last, "Join")
    listing = await club.say("Olga", "/events")
    assert "Old" in listing
    assert "New" in listing
    assert "1. Ana" in club.group.find("🏆 New").text


async def test_a_member_who_joins_on_both_sides_of_an_upgrade_stays_one_person(club):
    old = await club.found(kind="group")
    await club.say("Olga", "/new simple Old")
    await club.say("Ana", "/join")
    club.group = old.migrate()
    await club.say("Olga", "/new simple New")
    await club.say("Ana", "/join New")
    assert club.rows("SELECT count(DISTINCT person_id) FROM entrant") == [(2,)]
    old.signal_migration("from")
    await club.settle()
    assert club.rows("SELECT count(*), count(DISTINCT person_id) FROM entrant") == [(2, 1)]
    await club.say("Ana", "/leave New")
    assert club.rows("SELECT event.name FROM entrant JOIN event ON event.id = event_id") == [("Old",)]


async def test_deleted_live_messages_are_posted_again_and_the_table_pinned(club):
    club.telegram.expect_error("message to edit not found")
    await club.begin(guests=NAMES[:4])
    club["Olga"].delete(club.round)
    club["Olga"].delete(club.group.pinned)
    await club.say("Olga", "/result 1 1-0")
    assert "1-0, entered by Olga" in club.round.text
    assert table_in(club.group.pinned)["Ana"].points == "1"


async def test_a_muted_bot_tells_the_organiser_once_and_carries_on_when_it_may(club):
    club.telegram.expect_error("not enough rights", "no write access")
    await club.tell("Olga", "/start")
    await club.begin(guests=NAMES[:4], options="")
    await club.play_round()
    club.group.mute_bot()
    await club.wait(45)
    await club.say("Olga", "/standings")
    assert sum("may not write in Chess club" in m.text for m in club["Olga"].private.messages) == 1
    club.group.unmute_bot()
    await club.settle()
    assert club.round.text.startswith("Round 2")


async def test_a_ban_on_files_stops_only_the_file(club):
    club.telegram.expect_error("not enough rights to send documents")
    await club.begin(guests=NAMES[:2])
    club.group.mute_bot(documents_only=True)
    assert "may not send files" in await club.say("Olga", "/export trf")
    await club.tell("Olga", "/export trf")
    assert len(club["Olga"].private.documents) == 1


async def test_a_kicked_bot_keeps_the_event_for_its_return(club):
    await club.begin(guests=NAMES[:4], options="")
    await club.play_round()
    club.group.kick_bot()
    await club.settle()
    calls = len(club.telegram.calls_to("sendMessage", club.group))
    await club.wait(45)
    assert len(club.telegram.calls_to("sendMessage", club.group)) == calls
    club.group.add_bot(admin=True)
    await club.settle()
    assert club.round.text.startswith("Round 2")


async def test_a_tap_on_an_inaccessible_message_counts(club):
    await club.begin(members=NAMES[:2])
    await club.tap("Ana", club.round, "I won", inaccessible=True)
    assert "1-0, entered by Ana" in club.round.text
