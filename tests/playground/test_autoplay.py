"""The page's shortcuts against the real bot, in the cases that a first visit does not reach."""

import asyncio
import re
from collections.abc import AsyncIterator
from pathlib import Path

import pytest

from bot.app.model.live import BOARDS_PER_PAGE
from bot.bootstrap import App
from bot.playground import Playground, reading
from bot.playground.autoplay import Autoplay
from bot.playground.club import Club
from bot.playground.reading import RoundPage


@pytest.fixture
async def playground(tmp_path: Path) -> AsyncIterator[Playground]:
    async with Playground() as stage:
        app = App(stage.token, stage.api_url, tmp_path / "playground.db", stage.clock)
        running = asyncio.create_task(app.run(lambda username: None))
        yield stage
        app.stop()
        await running
        stage.telegram.assert_clean()


@pytest.fixture
def club(playground: Playground) -> Club:
    return playground.club


@pytest.fixture
def autoplay(playground: Playground) -> Autoplay:
    return Autoplay(playground.club, playground.clock, seed=1)


async def begin(
    club: Club, autoplay: Autoplay, organiser: str, options: str, *entries: tuple[str, str]
) -> RoundPage:
    """Start a Swiss after these (member, command) entries, and return the first page of round 1."""
    club.member(organiser).say(club.group, f"/new simple seeding=entry {options}")
    async with asyncio.timeout(60):
        # A start that overtakes the card leaves it unposted, and the shortcuts read the organiser from it.
        while not reading.sign_up_card(club.group):
            await autoplay.skip(1)
        for member, command in [*entries, (organiser, "/begin")]:
            club.member(member).say(club.group, command)
        while not (club.group.pinned and reading.current_round(club.group)):
            await autoplay.skip(5)
    await autoplay.skip(20)
    return reading.current_round(club.group)[0]


@pytest.mark.parametrize(("options", "score"), [("bestof=3", r"✅ \d-\d"), ("goals=yes", r"✅ \d:\d")])
async def test_longer_matches_are_played_to_their_end(
    club: Club, autoplay: Autoplay, options: str, score: str
) -> None:
    page = await begin(club, autoplay, "Ana", f"next=manual {options}", ("Ana", "/add Wen, Xia, Yan, Zed"))
    assert "send /next" in await autoplay.play_round()
    assert len(re.findall(score, page.message.text)) == 2


async def test_the_organiser_reports_for_guests(club: Club, autoplay: Autoplay) -> None:
    # The guest called Ben is not the member of that name.
    page = await begin(club, autoplay, "Ana", "next=manual", ("Ana", "/add Ben, Xia, Yan, Zed"))
    assert "send /next" in await autoplay.play_round()
    assert page.message.text.count("entered by Ana") == 2


async def test_a_field_of_two_pages_with_long_names_and_no_draws(club: Club, autoplay: Autoplay) -> None:
    guests = ", ".join(
        f"Maximiliana Featherstonehaugh {number}x" for number in range(2 * BOARDS_PER_PAGE + 2)
    )
    await begin(club, autoplay, "Olga", "draws=no", ("Olga", f"/add {guests}"))
    assert len(reading.current_round(club.group)) == 2
    assert "round 2 is open" in await autoplay.play_round()


async def test_boards_that_somebody_left_open_are_played_too(club: Club, autoplay: Autoplay) -> None:
    page = await begin(club, autoplay, "Olga", "", ("Olga", "/add Wen, Xia, Yan, Zed"))
    club.admin.say(club.group, "/result 1 1-0")
    await autoplay.skip(20)
    assert list(page.open_boards) == [2]
    assert "round 2 is open" in await autoplay.play_round()


async def test_the_guide_does_not_name_the_button_for_latecomers(club: Club, autoplay: Autoplay) -> None:
    await begin(club, autoplay, "Olga", "", ("Olga", "/add Wen, Xia, Yan, Zed"))
    assert any("Join late" in message.labels for message in club.group.bot_messages)
    assert "Join late" not in reading.guide_labels(club.group).values()


async def test_a_dispute_is_left_to_a_person(club: Club, autoplay: Autoplay) -> None:
    page = await begin(club, autoplay, "Olga", "", ("Ana", "/join"), ("Ben", "/join"))
    club.member("Ana").say(club.group, "/result 1 1-0")
    await club.member("Ben").tap(page.message, "Wrong?").answered()
    await autoplay.skip(20)
    with pytest.raises(ValueError, match="disputed"):
        await autoplay.play_round()


@pytest.mark.parametrize(
    ("language", "rules", "join"),
    [("es", "knockout bestof=3", "Inscribirme"), ("ru", "simple rounds=1", "Участвовать")],
)
async def test_the_shortcuts_and_the_guide_work_in_other_languages(
    club: Club, autoplay: Autoplay, language: str, rules: str, join: str
) -> None:
    club.admin.say(club.group, f"/language {language}")
    club.member("Ana").say(club.group, f"/new {rules} cap=2")
    async with asyncio.timeout(60):
        while not reading.sign_up_card(club.group):
            await autoplay.skip(1)
    assert reading.organiser_name(club.group) == "Ana"
    assert reading.guide_labels(club.group)["join"] == join
    await autoplay.everyone_joins()
    club.member("Ana").say(club.group, "/begin")
    async with asyncio.timeout(60):
        while reading.progress(club.group) != "play":
            await autoplay.skip(5)
    assert "see the podium" in await autoplay.play_round()


async def test_a_match_whose_redraw_is_late_is_not_taken_for_a_new_one(
    club: Club, autoplay: Autoplay
) -> None:
    club.admin.say(club.group, "/start")
    club.admin.say(club.admin.private, "/start")
    club.admin.say(club.group, "/new knockout draws=no")
    async with asyncio.timeout(60):
        while not reading.sign_up_card(club.group):
            await autoplay.skip(1)
        club.admin.say(club.group, "/add Wen, Xia")
        club.admin.say(club.group, "/begin")
        while reading.progress(club.group) != "play":
            await autoplay.skip(5)
    for member in club.members:  # The answers use up the group's budget.
        for command in ("/help", "/rules", "/players"):
            member.say(club.group, command)
    assert "see the podium" in await autoplay.play_round()


async def test_a_past_leaves_ratings_and_a_season_on_the_screen(club: Club, autoplay: Autoplay) -> None:
    assert "4 weeks" in await autoplay.play_a_past()
    home = club.group.last
    assert "Best rated" in home.text
    await club.admin.tap(home, "Autumn").answered()
    await autoplay.skip(5)
    assert "4 events" in club.group.last.text
    with pytest.raises(ValueError, match="before the first event"):
        await autoplay.play_a_past()


@pytest.mark.parametrize(("sample", "sections"), [("school", {"U10", "U12"}), ("open", {"Open", "U1800"})])
async def test_a_sample_list_is_played_in_all_its_sections(
    club: Club, autoplay: Autoplay, sample: str, sections: set[str]
) -> None:
    await autoplay.send_a_sample(sample)
    card, question = reading.sign_up_card(club.group), club.group.find("mean sections")
    for message, label in ((question, "Sections"), (question, "Add them"), (card, "Start")):
        await club.admin.tap(message, label).answered()
        await autoplay.skip(60)
    assert await autoplay.play_round() == "Round 1 is played, and round 2 is open."
    assert {(pages[0].event[-1], pages[0].number) for pages in reading.current_rounds(club.group)} == {
        (section, 2) for section in sections
    }
