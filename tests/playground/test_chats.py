"""Who the bot hears, whom it can reach, and how chats change under it."""

from collections.abc import Callable

import pytest
from telegram import Bot, BotCommandScopeAllChatAdministrators, BotCommandScopeAllGroupChats
from telegram.error import BadRequest, ChatMigrated, Forbidden

from bot.playground.standin import Group, Person, StandIn
from tests.playground.support import ManualClock, drain, texts_heard


async def test_privacy_mode(bot: Bot, club: Group, ana: Person) -> None:
    for text in ("Hello", "@roundkeeper_bot hi", "/new", "/new@other_bot", "/new@roundkeeper_bot"):
        ana.say(club, text)
    assert await texts_heard(bot) == ["/new@roundkeeper_bot"]

    await bot.send_message(club.id, "Names?")
    ana.say(club, "/me")
    ana.upload(club, "list.csv", b"Ben", caption="/add@roundkeeper_bot")
    weather = club.other_bot_says("Rain")
    ana.say(club, "/rules")
    ana.say(club, "/new@roundkeeper_bot", reply_to=weather)
    ana.say(club, "Ben", reply_to=club.last)
    assert await texts_heard(bot) == ["/me", "Ben"]


async def test_an_admin_bot_hears_everyone_but_bots(bot: Bot, club: Group, ana: Person) -> None:
    club.promote_bot()
    ana.say(club, "Hello")
    ana.say(club, "/new@other_bot")
    club.other_bot_says("Rain")
    assert await texts_heard(bot) == ["Hello", "/new@other_bot"]


async def test_speaking_behind_a_placeholder(bot: Bot, club: Group, olga: Person, ana: Person) -> None:
    club.promote_bot()
    club.promote(ana, anonymous=True)
    ana.say(club, "/next")
    olga.say(club, "/next", as_channel="News")
    club.linked_channel_says("/next")
    messages = [update.message for update in await drain(bot) if update.message]
    senders = [
        (m.from_user.id, m.sender_chat.id == club.id) for m in messages if m.from_user and m.sender_chat
    ]
    assert senders == [(1087968824, True), (136817688, False), (777000, False)]
    assert [admin.user.id for admin in await bot.get_chat_administrators(club.id)] == [olga.id, bot.id]


async def test_names_arrive_as_they_are(telegram: StandIn, bot: Bot) -> None:
    name = "<b>\u202e/cancel"
    for twin in (telegram.user(name), telegram.user(name)):
        twin.say(twin.private, "/start")
    first, second = [update.effective_user for update in await drain(bot) if update.effective_user]
    assert (first.first_name, second.first_name, first.username) == (name, name, None)
    assert first.id != second.id


async def test_people_who_cannot_be_reached(
    telegram: StandIn, bot: Bot, ana: Person, clock: ManualClock
) -> None:
    async def refused(reason: str) -> None:
        clock.advance(1)
        with pytest.raises(Forbidden, match=reason):
            await bot.send_message(ana.id, "Board 1")

    await refused("can't initiate conversation")
    with pytest.raises(Forbidden, match="can't initiate conversation"):
        await bot.send_chat_action(ana.id, "typing")
    ana.follow("https://t.me/roundkeeper_bot?start=notices")
    await bot.send_message(ana.id, "Board 1")
    ana.block()
    await refused("blocked by the user")
    change = (await drain(bot))[-1].my_chat_member
    assert change
    assert change.new_chat_member.status == "kicked"
    ana.deactivate()
    await refused("deactivated")
    telegram.assert_clean()


@pytest.mark.parametrize(
    ("change", "status", "refusal"),
    [
        (Group.mute_bot, "restricted", "rights to send text messages"),
        (Group.kick_bot, "kicked", "kicked from the supergroup chat"),
        (lambda club: club.kick_bot(ban=False), "left", "not a member of the supergroup chat"),
    ],
)
async def test_losing_and_regaining_a_group(
    bot: Bot, club: Group, change: Callable[[Group], None], status: str, refusal: str
) -> None:
    change(club)
    with pytest.raises((BadRequest, Forbidden), match=refusal):
        await bot.send_message(club.id, "Round 1")
    club.add_bot(admin=True)
    await bot.send_message(club.id, "Round 1")
    changes = [update.my_chat_member for update in await drain(bot) if update.my_chat_member]
    assert [change.new_chat_member.status for change in changes] == [status, "administrator"]


async def test_a_startgroup_link_adds_the_bot(telegram: StandIn, bot: Bot, olga: Person) -> None:
    group = telegram.group("Go club", owner=olga)
    olga.follow("https://t.me/roundkeeper_bot?startgroup=x&admin=pin_messages", group=group)
    assert await texts_heard(bot) == [None, "/start@roundkeeper_bot x"]
    assert group.membership(telegram.bot).can_pin


async def test_a_link_that_asks_for_rights_hides_other_peoples_groups(club: Group, ana: Person) -> None:
    with pytest.raises(ValueError, match="can appoint admins"):
        ana.follow("https://t.me/roundkeeper_bot?startgroup=x&admin=pin_messages", group=club)


async def test_a_night_mode_silences_all_but_admins_and_sends_no_update(bot: Bot, club: Group) -> None:
    club.only_admins_write = True
    with pytest.raises(BadRequest, match="rights to send text messages"):
        await bot.send_message(club.id, "Round 1")
    assert await drain(bot) == ()
    club.promote_bot()
    assert (await bot.send_message(club.id, "Round 1")).text == "Round 1"


async def test_topics(telegram: StandIn, bot: Bot, olga: Person, clock: ManualClock) -> None:
    async def refused(thread_id: int | None, reason: str) -> None:
        clock.advance(1)
        with pytest.raises(BadRequest, match=reason):
            await bot.send_message(forum.id, "a", message_thread_id=thread_id)

    forum = telegram.group("Forum", owner=olga, kind="forum")
    forum.add_bot(admin=True)
    blitz = forum.create_topic("Blitz")
    olga.say(forum, "General")
    olga.say(forum, "Blitz", topic=blitz)
    general, inside = [update.message for update in await drain(bot) if update.message][-2:]
    assert (general.message_thread_id, inside.message_thread_id, inside.is_topic_message) == (
        None,
        blitz,
        True,
    )
    assert inside.reply_to_message
    assert inside.reply_to_message.forum_topic_created

    await bot.send_message(forum.id, "Round 1", message_thread_id=blitz)
    assert forum.last.thread_id == blitz
    await refused(1, "thread not found")
    forum.close_topic(blitz)
    await refused(blitz, "Topic_closed")
    forum.delete_topic(blitz)
    await refused(blitz, "thread not found")
    assert [message.text for message in forum.messages] == ["General"]
    forum.close_topic(None)
    await refused(None, "Topic_closed")


async def test_a_reply_outside_forums_has_a_thread_id_but_no_topic(
    bot: Bot, club: Group, ana: Person
) -> None:
    await bot.send_message(club.id, "Names?")
    ana.say(club, "Ben", reply_to=club.last)
    reply = (await drain(bot))[0].message
    assert reply
    assert (reply.message_thread_id, bool(reply.is_topic_message)) == (club.last.id, False)
    with pytest.raises(BadRequest, match="thread not found"):
        await bot.send_message(club.id, "a", message_thread_id=reply.message_thread_id)


async def test_migration(telegram: StandIn, bot: Bot, olga: Person) -> None:
    old = telegram.group("Club", owner=olga, kind="group")
    old.add_bot()
    await bot.send_message(old.id, "Round 1")
    await drain(bot)
    new = old.migrate()
    await bot.edit_message_text("Round 1, redrawn", old.id, old.last.id)
    with pytest.raises(ChatMigrated):
        await bot.get_chat_administrators(old.id)
    with pytest.raises(ChatMigrated) as refusal:
        await bot.send_message(old.id, "Round 2")
    assert refusal.value.new_chat_id == new.id
    assert (await bot.send_message(new.id, "Round 2")).message_id == 1

    old.signal_migration("from", "member", "to")
    signals = [
        (u.message.migrate_from_chat_id, u.message.migrate_to_chat_id) for u in await drain(bot) if u.message
    ]
    assert signals == [(old.id, None), (None, new.id)]


async def test_menus_follow_scope_and_language(
    telegram: StandIn, bot: Bot, club: Group, olga: Person, ana: Person
) -> None:
    await bot.set_my_commands([("help", "Help")])
    await bot.set_my_commands([("join", "Join")], BotCommandScopeAllGroupChats())
    await bot.set_my_commands([("join", "Entrar")], BotCommandScopeAllGroupChats(), "pt")
    await bot.set_my_commands([("new", "New")], BotCommandScopeAllChatAdministrators())
    ana.language_code = "pt-br"
    assert telegram.menu(ana, ana.private) == {"help": "Help"}
    assert telegram.menu(ana, club) == {"join": "Entrar"}
    assert telegram.menu(olga, club) == {"new": "New"}


@pytest.mark.parametrize(
    "commands", [[("New", "a")], [("new", "a" * 257)], [(f"c{n}", "a") for n in range(101)]]
)
async def test_menu_limits(bot: Bot, commands: list[tuple[str, str]]) -> None:
    with pytest.raises(BadRequest, match="Bot_command"):
        await bot.set_my_commands(commands)
