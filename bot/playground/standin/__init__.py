"""A strict local stand-in for the Telegram Bot API, on loopback and in this process.

The bot talks HTTP to `telegram.url`; a test acts as people, with plain synchronous calls:

    async with StandIn(clock=clock, tap_deadline=10) as telegram:   # .url .token .bot.username
        olga, ana = telegram.user("Olga"), telegram.user("Ana", started=True, username="ana")
        club = telegram.group("Chess club", owner=olga, members=[ana])  # kind="group" | "forum"
        club.add_bot(admin=True)              # promote_bot demote_bot mute_bot unmute_bot kick_bot

        olga.say(club, "/new")                # topic= reply_to= anonymous=True as_channel="News"
        ana.say(ana.private, "/me")           # also: follow(url) block() unblock() edit() delete()
        olga.upload(club, "list.csv", b"Ben", reply_to=club.last)
        await telegram.until(lambda: club.find("Sign-up"))   # or poll the cheap `telegram.settled`

        card = club.last                      # .text .entities .buttons .labels .document .edits
        tap = ana.tap(card, "Join")           # a label or an old Button; data="forged" inaccessible=True
        await tap.answered()                  # .text .alert .url .is_answered

        telegram.open_mini_app(olga, button.web_app)   # with signed initData; or just init_data(olga)

        topic = forum.create_topic("Blitz")   # close_topic reopen_topic delete_topic
        club = club.migrate("from", "to")     # the supergroup; migrate() holds the signals back
        telegram.fail("sendMessage", "drop_after", chat=club)   # or another of faults.FaultKind
        telegram.fail("sendMessage", "400", reason="CHAT_SEND_PLAIN_FORBIDDEN")
        club.only_admins_write = True         # a night mode, of which the bot is not told
        telegram.self_host(local=folder)      # without a folder, as if run without --local
        telegram.inject({"message": 5})       # repeat_update() jump_update_ids(7) set_webhook(url)

        telegram.expect_error("message to edit not found")
        telegram.excuse_taps()                # all taps so far, after killing the bot
        telegram.assert_clean()               # or read .violations, .calls, .calls_to("getMe")

A chat is read through `.messages`, `.bot_messages`, `.last` (the bot's newest), `.find(text)`,
`.documents`, `.pins` and `.pinned`. Messages are live objects: an edit changes them in place.

Privacy mode is on, so until the bot is an admin or has posted, it needs `/new@roundkeeper_bot`.
A 400 that was not expected is a violation; a 403 is not, since no bot can foresee one.
With `BOT_API_SPEC` naming a bot-api.json, all traffic is also checked against that schema.
"""

from .audit import Call
from .chats import Chat
from .clock import Clock, RealClock
from .groups import Group
from .model import Button, Document, Entity, Message, User
from .people import Person
from .server import StandIn
from .taps import Tap

__all__ = [
    "Button",
    "Call",
    "Chat",
    "Clock",
    "Document",
    "Entity",
    "Group",
    "Message",
    "Person",
    "RealClock",
    "StandIn",
    "Tap",
    "User",
]
