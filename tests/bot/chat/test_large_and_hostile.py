"""The stand-in fails any of these that breaks a limit on text, entities, buttons or pace."""

import re
from itertools import product

import pytest

from tests.support.screens import table_in

HOSTILE = [
    "<b>bold</b> & <i>",
    "/cancel",
    "@someone",
    "#tag",
    "evil.com",
    "=1+1",
    "{name} %s",
    "Robert'); DROP TABLE game --",
    "محمد علي",
    "\u202egnp.exe",
    "\u3164\u200b",
    "👨‍👩‍👧‍👦" * 8,
]
AUTOMATIC_LINKS = {"url", "mention", "hashtag", "email"}


def guest_names(count):
    return ["".join(letters).title() for letters in product("abcdefghij", repeat=4)][:count]


async def add_many(club, names):
    for start in range(0, len(names), 500):
        await club.say("Olga", "/add " + ",".join(names[start : start + 500]))


def pages(club, number):
    return [message for message in club.group.bot_messages if message.text.startswith(f"Round {number} of")]


async def test_hostile_names_stay_text(club):
    await club.say("Olga", "/new roundrobin seeding=entry next=manual <i>x.com</i> /start")
    card = club.group.last
    for name in HOSTILE:
        await club.tell(name, "/start")
        await club.tap(name, card, "Join")
    assert "1. <b>bold</b> & <i>\n2. /cancel\n" in card.text
    await club.say("Olga", "/begin")
    for name in HOSTILE:
        await club.tap(name, club[name].private.last, re.compile("Draw"))
        await club.say(name, "/me")
    for command in ("/pairings 5", "/events", "/manage", "/finish", "/export trf"):
        await club.say("Olga", command)

    chats = [club.group, *(club[name].private for name in HOSTILE)]
    for message in (message for chat in chats for message in chat.bot_messages):
        assert not AUTOMATIC_LINKS & {entity.type for entity in message.entities}, message
        assert not {"/cancel", "/start"} & set(message.spans("bot_command")), message
        assert "\u202e" not in message.text
    assert re.search("^\u200e\\d.*\u2068محمد علي\u2069", club.round.text, re.MULTILINE)
    assert re.search(r"Player \d+", club.round.text)
    assert "'=1+1" in {game["first"] for game in await club.games()}


@pytest.mark.parametrize("stem", ["Player number ", f"www.{'😀' * 26}.com "], ids=["long", "worst"])
async def test_a_hundred_boards_report_at_once(club, stem):
    await club.say("Olga", "/new simple seeding=entry next=manual")
    card = club.group.last
    names = [f"{stem}{name}{'!' * 20}"[:64] for name in guest_names(200)]
    for name in names:
        club[name].tap(card, "Join")
    await club.say("Olga", "/begin")
    messages = pages(club, 1)
    assert [message.text.splitlines()[1] for message in messages] == [
        f"Tables {low}–{low + 24} of 100" for low in (1, 26, 51, 76)
    ]

    for board, name in enumerate(names[:100]):
        club[name].tap(messages[board // 25], "Draw")
    await club.settle()
    assert [message.text.count("½-½, entered by") for message in messages] == [25] * 4
    assert "Shared place 1 of 200" in await club.tap(names[-1], club.group.pinned, "My place")
    await club.finish_early()
    assert "and 195 more" in club.group.last.text


async def test_a_long_table_hides_nobody(club):
    names = guest_names(95)
    await club.begin("simple", guests=names)
    await club.say("Olga", "/result 1 =")
    assert len(table_in(club.group.pinned)) == 40
    await club.tap("Ana", club.group.pinned, "Rest of the table")
    seen, copy = list(table_in(club.group.pinned)), club.group.last
    seen += table_in(copy)
    await club.tap("Ana", copy, "3 ›")
    assert sorted([*seen, *table_in(copy)]) == names


async def test_ten_thousand_entrants_are_paired_and_can_find_their_boards(club):
    await club.say("Olga", "/new simple seeding=entry rounds=100")
    await add_many(club, guest_names(9999))
    await club.say("Zoe", "/join")
    await club.say("Olga", "/begin")
    assert len(pages(club, 1)) == 8
    assert "Table 5000: you play" in await club.tap("Zoe", club.round, "My table")
    await club.report("Zoe", "Zoe won")
    assert "Tables 4976–5000 of 5000" in await club.say("Zoe", "/pairings")
    assert table_in(club.group.pinned)["Zoe"].place == "1"
    assert "9,999 players at most" in await club.say("Olga", "/export trf")
    assert len(await club.games()) == 5000


async def test_notices_to_a_large_field_keep_to_the_overall_limit(club):
    names = guest_names(70)
    for name in names:
        club[name].say(club[name].private, "/start")
    await club.begin("simple", members=names)
    assert all("you play" in club[name].private.last.text for name in names)
