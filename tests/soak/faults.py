"""All that goes wrong. Each fault lasts for a few steps of the evening, and is then put right."""

import asyncio
import sqlite3
from contextlib import closing, contextmanager
from functools import partial

from bot.chat.ui.callbacks import CallbackData
from bot.chat.ui.payloads import Close
from tests.soak.process import POISON

_WRITING = ("sendMessage", "editMessageText", "pinChatMessage", "sendDocument")
_MALFORMED = (
    {"message": 5},
    {"message": {"text": "/undo"}},
    {"message": {"message_id": 1, "date": 1, "chat": {"id": None, "type": "group"}, "text": "/undo"}},
    {"message": {"message_id": 1, "date": 1, "chat": {"id": [], "type": "group"}, "text": "/undo"}},
    {"callback_query": {}},
    {"my_chat_member": {"chat": "x"}},
    {"poll_v9": {}},
)
_LONGER_THAN_SQLITE_WAITS = 5.5
_LONGER_THAN_UPDATES_LAST = 49 * 3600  # and than the bot's messages can be deleted
UNKNOWN_ERROR = "AN_ERROR_OF_NEXT_YEAR"


async def spoil_calls(kind, evening, club):
    dice = evening.dice
    others = ("getUpdates",) if kind in ("401", "429") else ("getUpdates", "answerCallbackQuery", "*")
    for method in (*dice.sample(_WRITING, 2), dice.choice(others)):
        evening.telegram.fail(method, kind, times=dice.randint(1, 3), seconds=dice.randint(1, 40))
    await evening.step()


async def refused_calls(reason, evening, club):
    club.act()
    for method in _WRITING:
        evening.telegram.fail(method, "400", chat=club.group, times=evening.dice.randint(1, 3), reason=reason)
    await evening.step(2)


async def repeated_updates(evening, club):
    # A tap that expired unseen would arrive for the first time, and no club is waiting for it.
    seen = {row[0] for row in evening.rows("SELECT update_id FROM inbox")}
    latest = evening.telegram.updates[evening.updates_before_absence :][-150:]
    recent = [update for update in latest if "callback_query" not in update or update["update_id"] in seen]
    slips = [update for each in evening.clubs for update in each.slips if update in recent]
    for update in (*evening.dice.sample(recent, min(len(recent), 10)), *slips):
        evening.telegram.repeat_update(update)
    await evening.step()


async def malformed_updates(evening, club):
    for update in _MALFORMED:
        evening.telegram.inject(update)
    await evening.step()


async def failing_update(evening, club):
    club.say(club.members[0], POISON)
    evening.poisoned += 1
    await evening.step()


async def deleted_messages(evening, club):
    for message in club.live_messages()[:2]:
        club.organiser.delete(message)
    await evening.step()


async def muted(evening, club):
    club.group.mute_bot()
    await evening.step(2)
    club.group.promote_bot()


async def night_mode(evening, club):
    """Nobody says a word after it, and no update tells of its end."""
    club.group.demote_bot()
    club.act()
    club.say(club.organiser, "standings")
    club.group.only_admins_write = True
    await evening.catch_up()
    await evening.pass_time(61)
    club.group.only_admins_write = False
    await evening.until_all_is_sent()


async def kicked(evening, club):
    club.group.kick_bot()
    await evening.step(2)
    club.group.add_bot(admin=evening.dice.random() < 0.7)


async def migration(evening, club):
    """With some of its three signals, in any order, and perhaps only after the bot has run into it."""
    club = next((each for each in (club, *evening.clubs) if each.group.kind == "group"), None)
    if club is None:
        return
    club.act()
    old, club.group = club.group, club.group.migrate()
    if evening.dice.random() < 0.5:
        await evening.pass_time(3)
    old.signal_migration(*evening.dice.sample(("to", "from", "member"), evening.dice.randint(2, 3)))
    await evening.step()
    await evening.pass_time(61)
    old.signal_migration("member")


async def blocked(evening, club):
    club.members[0].block()
    await evening.step(2)
    club.members[0].unblock()


async def locked_database(evening, club):
    with closing(sqlite3.connect(evening.database, timeout=60)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        evening.play()
        is_long = evening.is_long and evening.dice.random() < 0.1
        await asyncio.sleep(_LONGER_THAN_SQLITE_WAITS if is_long else 0.1)
    await evening.step()


async def full_disk(evening, club):
    await evening.catch_up()
    evening.play()
    await evening.random_moment()
    evening.bot.set(disk_is_full=True)
    for _retry in range(3):
        evening.play()
        await evening.pass_time(2, patience=0.03)
    evening.bot.set(disk_is_full=False)
    await evening.step()


@contextmanager
def _seeming_late(evening):
    for club in evening.clubs:
        club.seems_late = True
    yield
    for club in evening.clubs:
        club.seems_late = False


async def clock_jump(error, evening, club):
    """Only the bot's clock is set wrong, and then right again."""
    for each in (error, 0):
        await evening.catch_up()
        evening.bot.set(clock_error=each)
        with _seeming_late(evening):
            await evening.step()
        await evening.pass_time(61)
        await evening.catch_up()


async def outage(evening, club):
    await evening.catch_up()  # Two in a row could outlast the day for which Telegram keeps an update.
    with _seeming_late(evening):
        await evening.kill(down_for=evening.dice.choice((200, 3600, 20 * 3600)))


async def long_absence(evening, club):
    """Meanwhile a group is upgraded and the bot promoted, of which it never hears. A menu grows old."""
    club = next((each for each in (club, *evening.clubs) if each.group.kind == "group"), club)
    other = evening.dice.choice(evening.clubs)
    other.group.demote_bot()
    await evening.step()
    other.say(other.organiser, "help")
    await evening.until_all_is_sent()
    menu = other.group.find("everything else")

    def changes():
        other.group.promote_bot()
        if club.group.kind == "group":
            club.group = club.group.migrate("to", "from", "member")
            evening.counts["upgrades_unseen"] += 1

    await evening.stay_away(_LONGER_THAN_UPDATES_LAST, changes)
    await evening.until_all_is_sent()
    if menu and menu.chat is other.group:
        other.organiser.tap(menu, data=CallbackData(Close()).data)
    await evening.step()


FAULTS = {
    **{
        kind: partial(spoil_calls, kind) for kind in ("401", "429", "500", "502", "drop_before", "drop_after")
    },
    "unknown_error": partial(refused_calls, UNKNOWN_ERROR),
    "plain_forbidden": partial(refused_calls, "CHAT_SEND_PLAIN_FORBIDDEN"),
    "clock_ahead": partial(clock_jump, 3600),
    "clock_behind": partial(clock_jump, -30 * 24 * 3600),
    **{
        fault.__name__: fault
        for fault in (
            *(repeated_updates, malformed_updates, failing_update, deleted_messages, muted, kicked),
            *(migration, blocked, locked_database, full_disk, outage),
            *(night_mode, long_absence),
        )
    },
}
