"""The club's file, erasure and the languages, with everything that a club has outside its events."""

import json
import re

import pytest

from tests.bot.chat.features.club.test_club_file import exported, load
from tests.support import past


async def busy_club(club):
    await club.say("Olga", "/season new Autumn points=10-7 best=2")
    await past.duel(club, "One", guests=["Ana 1700", "Zebedee"])
    await past.duel(club, "Two", "weight=2", guests=["Ana", "Zebedee"], winner="Zebedee")
    await past.duel(club, "Three", "rated=blitz", guests=["Ana", "Zebedee 1300"])
    await past.duel(club, "Four", "repeat=weekly", guests=["Ana", "Cleo"], then=60)
    await club.say("Olga", "/season remove One")
    await club.say("Olga", "/game Zebedee 1-0 Cleo")
    await club.say("Olga", "/player Zebedee")
    await club.tap("Olga", club.group.last, "Edit")
    await club.tap("Olga", club.group.last, "Starting rating")
    await past.reply(club, "Olga", "1900")


async def figures(club):
    return await past.ratings(club), await past.ratings(club, "blitz"), await past.season_points(club)


async def test_it_moves_whole(club):
    await busy_club(club)
    before, content = await figures(club), await exported(club)
    assert before[2] == {"Ana": 24, "Zebedee": 27, "Cleo": 7}
    assert before[0]["Zebedee"][0] > 1850
    assert all(
        json.loads(content)[table] for table in ("season", "season_event", "casual_game", "stated_rating")
    )

    await club.found()
    assert "4 events are loaded" in await load(club, content)
    assert await figures(club) == before
    await load(club, content)
    assert await figures(club) == before


async def test_an_erased_guest_is_in_no_table_and_the_others_keep_their_ratings(club):
    await busy_club(club)
    before = await past.ratings(club)
    await club.ask("Olga", "/forget Zebedee", "Yes, remove")
    assert await past.ratings(club) == {name: before[name] for name in ("Ana", "Cleo")}
    for command in ("/members", "/season", "/h2h Ana Cleo", "/why Ana's rating", "/club"):
        assert "Zebedee" not in await club.say("Olga", command)
    tables = club.rows("SELECT name FROM sqlite_schema WHERE type = 'table' AND name <> 'inbox'")
    assert [table for (table,) in tables if "Zebedee" in str(club.rows(f"SELECT * FROM {table}"))] == []


@pytest.mark.parametrize("language", ["es", "ru"])
async def test_no_screen_of_the_club_has_an_english_word(club, language):
    await busy_club(club)
    await club.say("Olga", f"/language {language}")
    for command in ("/club", "/members", "/ratings", "/season", "/game", "/h2h Ana Cleo", "/player Cleo"):
        said = " ".join([await club.say("Olga", command), *club.group.last.labels])
        assert not re.findall(
            r"\b(?:the|and|of|games?|events?|members?|season|yes)\b", re.sub(r"/\w+", "", said), re.I
        )


async def test_a_name_is_never_taken_for_another(club):
    await club.say("Olga", "/season new Autumn")
    await past.duel(club, "One", members=["Ana"], guests=["Bobby Smith"], then=60)
    for question in ("Nobody rating", "zed season", "is Zed's rating so low"):
        assert "knows nobody called" in await club.say("Ana", f"/why {question}")
    assert "1520" in await club.say("Ana", "/why did my rating change")

    await club.ask("Olga", "/members Bobby", "Edit")
    await club.tap("Olga", club.group.last, "Name")
    await past.reply(club, "Olga", "Roberto Gómez")
    assert (await club.say("Ana", "/player Roberto")).startswith("Roberto Gómez")

    await club.ask("Olga", "/members", "Load a list")
    assert "Gomez Roberto = Roberto Gómez" in await past.reply(club, "Olga", "Gomez Roberto 1700\nCleo 1500")
    await club.tap("Olga", club.group.last, "Add them")
    assert club.rows("SELECT count(*) FROM person") == [(3,)]


async def test_a_correction_reaches_the_rating_gain_on_a_later_podium(club):
    await past.duel(club, "One")
    await past.duel(club, "Two")
    podium = club.group.find("Two is over")
    assert "Ana, +18" in podium.text
    await club.say("Olga", "/result One Ben beat Ana")
    assert "Ana, +22" in podium.text


async def test_so_does_a_casual_game_that_is_confirmed_or_removed_later(club):
    await past.duel(club, "One", members=["Ana", "Ben"], guests=[])
    await club.say("Ben", "/game I beat Ana")
    casual = club.group.last
    await club.wait(past.WEEK)
    await past.duel(club, "Two", members=["Ana", "Ben"], guests=[])
    podium = club.group.find("Two is over")
    assert "Ana, +18" in podium.text
    await club.tap("Ana", casual, "Confirm")
    assert "Ana, +20" in podium.text
    await club.tap("Olga", casual, "Take it back")
    assert "Ana, +18" in podium.text


async def test_so_do_a_merge_and_a_starting_rating(club):
    await past.duel(club, "One", guests=["Ana", "Bobby"])
    await past.duel(club, "Two")
    podium = club.group.find("Two is over")
    await past.duel(club, "Three", guests=["Cleo", "Ben"], winner="Cleo")
    assert "Ana, +19" in podium.text
    await club.say("Olga", "/merge Ben, Bobby")
    await club.answer("Olga", "Merge")
    assert "Ana, +18" in podium.text
    await club.answer("Olga", "Undo")
    assert "Ana, +19" in podium.text
    await club.say("Olga", "/player Ben")
    await club.tap("Olga", club.group.last, "Career")
    await club.tap("Olga", club.group.last, "Edit")
    await club.tap("Olga", club.group.last, "Starting rating")
    await past.reply(club, "Olga", "2000")
    assert "Ana, +37" in podium.text


async def test_so_does_a_game_that_a_wrong_clock_has_dated_back(club):
    await past.duel(club, "One")
    podium = club.group.find("One is over")
    await club.begin("roundrobin Two", guests=["Ana", "Ben"])
    await club.say("Olga", "/result Ana beat Ben")
    club.change(f"UPDATE game SET played_at = played_at - {4 * past.WEEK} WHERE id = 2")
    assert "Ana, +20" in podium.text
    await club.say("Olga", "/next")
    assert "Ana, +18" in podium.text
