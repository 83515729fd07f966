"""Every round's title follows a change in the number of rounds."""

import re

from tests.bot.chat.features.cuts.test_stages import play_as_seeded
from tests.support.club import NAMES


def titles(chat):
    found = (re.search(r"^Round (\d+ of \d+) ·", message.text, re.MULTILINE) for message in chat.bot_messages)
    return [title[1] for title in found if title]


async def test_when_the_organiser_sets_it(club):
    await club.tell("Ana", "/start")
    await club.begin("simple rounds=3", members=["Ana"], guests=NAMES[1:8])
    await play_as_seeded(club, 1)
    await club.say("Olga", "/set rounds=4")
    assert titles(club.group) == titles(club["Ana"].private) == ["1 of 4", "2 of 4"]
    await club.say("Olga", "/undo")
    assert titles(club.group) == titles(club["Ana"].private) == ["1 of 3", "2 of 3"]


async def test_when_an_esports_swiss_is_decided_ahead_of_time(club):
    await club.begin("esports wins=2 losses=2", guests=NAMES[:8])
    await play_as_seeded(club, 1)
    await club.play_round()
    (
        (_, a),
        (_, b),
        (c, _),
        (d, _),
    ) = await club.pairs()  # The upper boards' losers and the lower ones' winners.
    await club.say("Olga", f"/leave {a}, {b}, {c}, {d}")
    await club.say("Olga", "/next")
    assert titles(club.group) == ["1 of 2", "2 of 2"]


async def test_when_a_cut_follows_an_early_finish(club):
    await club.begin("simple rounds=3", guests=NAMES[:4])
    await play_as_seeded(club, 1)
    await club.play_round()
    await club.finish_early()
    await club.say("Olga", "/cut 4")
    assert titles(club.group) == ["1 of 2", "2 of 2"]
