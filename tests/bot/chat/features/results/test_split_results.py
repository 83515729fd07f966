"""An organiser's 0-0, ½-0 and 0-½."""

import pytest

from tests.bot.chat.features.club.test_club_file import exported, load
from tests.bot.chat.features.trf_import.test_trf_import import take_over
from tests.core.trf_files import file_of, row
from tests.support import pdfs
from tests.support.club import NAMES

NAME = "Club tournament"
SWISS = "swiss colour=white rounds=3"
ALL_THREE = "/result 1 0-0, 2 1/2-0, 3 0-0.5"


async def test_typed_they_show_wherever_results_do(club):
    await club.begin(SWISS, members=NAMES[:6])
    assert await club.pairs() == [("Ana", "Dev"), ("Eva", "Ben"), ("Cleo", "Finn")]
    receipt = await club.say("Olga", ALL_THREE)
    assert "1: 0-0, 2: ½-0, 3: 0-½" in receipt
    assert "If neither came, enter -- instead" in receipt
    assert all(f"✅ {score}, entered by Olga" in club.round.text for score in ("0-0", "½-0", "0-½"))
    assert [game["result"] for game in await club.games()] == ["0-0", "½-0", "0-½"]
    assert "Ben · drew by a ruling" in await club.say("Olga", "/player Eva")
    assert "Eva · lost by a ruling" in await club.say("Olga", "/player Ben")
    figures = await club.say("Olga", "/stats")
    assert ("3 games" in figures, "0-0, ½-0 or 0-½: 3 (100%)" in figures) == (True, True)
    assert "Eva ½–0 Ben" in await club.say("Olga", "/h2h Eva Ben")
    assert "· 0-½ ·" in await club.say("Olga", "/h2h Ben Eva")
    ratings = await club.say("Olga", "/ratings")
    assert (ratings.count("1500"), ratings.count("1480")) == (2, 4)
    await club.say("Olga", "/print pairings")
    printed = pdfs.text_of(club.group.documents[-1].content)
    assert all(score in printed for score in ("0 – 0", "½ – 0", "0 – ½"))
    await club.say("Olga", "/next")
    assert {"Eva", "Finn"} in map(set, await club.pairs())
    await club.play_round()
    await club.say("Olga", "/why Eva")
    answer = club.group.last
    for label in ("All sums", "Sonneborn-Berger"):
        await club.tap("Olga", answer, label)
    assert "R1 ½ by a ruling against Ben" in answer.text


async def test_a_trf_file_brings_them_in_and_the_clubs_file_carries_them(club):
    cells = ["3 w 0", "4 b =", "1 b 0", "2 w 0"]
    await take_over(club, file_of("XXR 3", *(row(n, cell) for n, cell in enumerate(cells, 1))))
    games = await club.games()
    assert [game["result"] for game in games] == ["0-0", "0-½"]
    content = await exported(club)
    await club.found()
    assert "1 event is loaded" in await load(club, content)
    assert await club.games() == games


async def test_a_player_can_neither_give_one_nor_overwrite_it(club):
    await club.begin(SWISS, members=NAMES[:4])
    for typed in ("½-0", "1 0-0", "Ana 0-½ Cleo"):
        assert "Only an organiser can give 0-0" in await club.say("Ana", f"/result {typed}")
    assert "Only an organiser can give 0-0" in await club.tap("Ana", await club.card("Ana", 1), "Ruling")
    assert "Only an organiser can give 0-0" in await club.tap("Ana", club.round, data="1:r:1:1:hn")
    assert club.results(NAME) == [None, None]
    await club.say("Olga", "/result 1 0-0")
    await club.report("Ana", "Ana won")
    assert club.results(NAME) == ["0-0", None]


async def test_by_buttons_on_the_card_on_the_pad_and_under_fix(club):
    await club.begin(SWISS, guests=NAMES[:4])
    card = await club.card("Olga", 1)
    await club.tap("Olga", card, "Ruling")
    assert "½ for Ana and 0 for Cleo" in await club.tap("Olga", club.group.last, "½-0")
    assert "✅ ½ for Ana and 0 for Cleo" in card.text
    await club.tap("Olga", await club.pad(), "Forfeits")
    menu = club.group.last
    for label in ("Ruling", "2. Dev–Ben", "0-0"):
        said = await club.tap("Olga", menu, label)
    assert ("Dev and Ben both lost" in said, club.results(NAME)) == (True, ["½-0", "0-0"])
    await club.say("Olga", "/fix")
    menu = club.group.last
    for label in ("Ana ½-0 Cleo", "0-½", "Correct it"):
        await club.tap("Olga", menu, label)
    assert club.results(NAME) == ["0-½", "0-0"]
    await club.say("Olga", "/undo")
    assert club.results(NAME) == ["½-0", "0-0"]


@pytest.mark.parametrize(
    ("event", "typed", "cause"),
    [
        ("knockout", "0-0", "needs a winner"),
        ("swiss draws=no", "½-0", "needs a winner"),
        ("swiss bestof=3", "0-½", "is for a single game"),
        ("swiss goals=yes", "½-0", "is for a single game"),
    ],
)
async def test_where_they_make_no_sense_they_are_refused(club, event, typed, cause):
    await club.begin(event, guests=NAMES[:4])
    assert cause in await club.say("Olga", f"/result 1 {typed}")
    assert club.results(NAME) == [None, None]
    assert not any("Ruling" in label for label in (await club.card("Olga", 1)).labels)


async def test_in_goals_0_0_is_still_a_players_draw(club):
    await club.begin("swiss goals=yes", members=NAMES[:2])
    assert "drew 0:0" in await club.say("Ana", "/result 0-0")
    assert club.results(NAME) == ["½-½"]


async def test_a_casual_game_is_not_won_by_half_a_point(club):
    await club.begin(SWISS, members=NAMES[:2])
    await club.say("Olga", "/game Ana ½-0 Ben")
    assert club.rows("SELECT * FROM casual_game") == []
    await club.say("Olga", "/game Ana 1-0 Ben")
    assert club.rows("SELECT outcome FROM casual_game") == [("1-0",)]


async def test_a_team_match_is_won_by_half_a_point(club):
    await club.say("Olga", "/new knockout boards=2 seeding=entry")
    await club.say("Olga", "/add Rooks: Ana, Ben\nPawns: Cleo, Dev")
    await club.say("Olga", "/begin")
    await club.say("Olga", "/result 1 0-½, 2 =")
    assert "🏆 Pawns\n\nFinal\n1. Rooks (1) – Pawns (2) · ½-1" in await club.say("Olga", "/bracket")
