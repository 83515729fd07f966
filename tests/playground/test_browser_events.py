"""Whole events, played to the end in Chromium against the real command."""

import re
from collections import Counter
from collections.abc import AsyncIterator
from fractions import Fraction
from pathlib import Path

import pytest
from playwright.async_api import Locator

from tests.core import oracle
from tests.playground.browser import Visitor, visiting

MEMBERS = ["Olga", "Ana", "Ben", "Chen", "Dev", "Elif", "Femi", "Greta", "Hugo"]
HALF = Fraction(1, 2)
# What the first player of a board gets, and how that is typed.
SCORES = [(Fraction(1), "1-0"), (HALF, "="), (Fraction(0), "0-1")]

events = pytest.mark.parametrize(
    ("button", "code", "players", "rounds"),
    [("^Round robin", "roundrobin", 7, 7), ("^Simple Swiss", "simple", 9, 4)],
    ids=["round robin of 7", "simple Swiss of 9"],
)


@pytest.fixture
async def visitor(tmp_path: Path) -> AsyncIterator[Visitor]:
    async with visiting(tmp_path) as person:
        yield person


class Scoresheet:
    """The test's own count of the points, to hold the final table against."""

    def __init__(self, players: int) -> None:
        self.points = dict.fromkeys(MEMBERS[:players], Fraction(0))
        self.meetings: Counter[frozenset[str]] = Counter()

    async def read_round(self, message: Locator) -> list[tuple[int, str, str]]:
        """Each board with its players. The bye is counted at once."""
        text = await message.locator(".text").inner_text()
        free = re.search(r"(\w+) (?:rests|has the bye) \((\d)", text)
        assert free, text
        self.points[free[1]] += int(free[2])
        boards = re.findall(r"^(\d+)\. \W*(\w+) .* – \W*(\w+) ", text, re.MULTILINE)
        assert len(boards) == len(self.points) // 2, text
        return [(int(number), first, second) for number, first, second in boards]

    def play(self, first: str, second: str) -> tuple[Fraction, str]:
        points, typed = SCORES[self.meetings.total() % len(SCORES)]
        self.meetings[frozenset((first, second))] += 1
        self.points[first] += points
        self.points[second] += 1 - points
        return points, typed

    async def check(self, visitor: Visitor) -> None:
        final = await visitor.sees(visitor.message("🥇"))
        table = await final.locator("pre").inner_text()
        rows = re.findall(r"^ *\d+=? +(\d*)(½?) .* (\w+)$", table, re.MULTILINE)
        assert {name: int(whole or 0) + HALF * bool(half) for whole, half, name in rows} == self.points
        assert self.points[rows[0][2]] == max(self.points.values())
        assert set(self.meetings.values()) == {1}


@events
async def test_by_buttons_alone(visitor: Visitor, button: str, code: str, players: int, rounds: int) -> None:
    for label in ("New event", button, "Tonight", "Open sign-up"):
        await visitor.taps(label)
    for member in reversed(MEMBERS[:players]):
        await visitor.becomes(member)
        await visitor.taps("^Join$")
    await visitor.taps("Start$")

    sheet = Scoresheet(players)
    for number in range(1, rounds + 1):
        message = await visitor.sees(visitor.message(f"Round {number} of {rounds} ·"))
        for _board, first, second in await sheet.read_round(message):
            points, _typed = sheet.play(first, second)
            await visitor.becomes(first)
            await visitor.taps("Draw" if points == HALF else "I won" if points else "I lost", message)
            await visitor.group.get_by_role("button", name="OK", exact=True).click()
        await visitor.becomes("Olga")
        # The first round is left to end by itself.
        if number > 1:
            await visitor.taps("Next round|Finish now", message)
    await sheet.check(visitor)
    assert await visitor.group.locator(".message:has(.bubble):not(.from-bot)").count() == 0


@events
async def test_by_typed_commands_alone(
    visitor: Visitor, button: str, code: str, players: int, rounds: int
) -> None:
    await visitor.types(f"/new {code} Friday blitz")
    await visitor.types("/add " + "\n".join(MEMBERS[2:players]))
    for member in ("Ana", "Olga"):
        await visitor.becomes(member)
        await visitor.types("/join")
    await visitor.types("/begin")

    sheet = Scoresheet(players)
    for number in range(1, rounds + 1):
        message = await visitor.sees(visitor.message(f"Round {number} of {rounds} ·"))
        boards = await sheet.read_round(message)
        results = [f"{board} {sheet.play(first, second)[1]}" for board, first, second in boards]
        await visitor.types("/result " + ", ".join(results))
        await visitor.types("/next")
    await sheet.check(visitor)


async def test_a_newcomer_follows_the_guide(visitor: Visitor) -> None:
    async def guide_reaches(step: str) -> None:
        await visitor.sees(visitor.page.locator(f".guide [data-step={step}][aria-current]"))

    assert "no round to play" in await visitor.presses("Play this round for me")
    await visitor.types("/new simple rounds=2")
    await guide_reaches("join")
    assert "7 members have joined" in await visitor.presses("Everyone joins")
    await visitor.types("/add Guest One, Guest Two, Guest Three")
    await visitor.taps("Start$")
    await guide_reaches("play")
    assert "round 2 is open" in await visitor.presses("Play this round for me")
    assert "last round" in await visitor.presses("Play this round for me")
    await guide_reaches("finished")
    assert "no round to play" in await visitor.presses("Play this round for me")


async def plays_to_the_podium(visitor: Visitor) -> str:
    """Returns the final post."""
    for _press in range(12):
        report = await visitor.presses("Play this round for me")
        if "podium" in report:
            return await visitor.message("🥇").locator(".text").inner_text()

    raise AssertionError(report)


async def test_a_swiss_of_13_into_a_top_4_and_a_double_elimination_of_7(visitor: Visitor) -> None:
    await visitor.types("/new swiss rounds=4 cut=4 tiebreaks=BH,SB,lots Open")
    await visitor.sees(visitor.message("Sign-up is open"))
    assert "7 members have joined" in await visitor.presses("Everyone joins")
    await visitor.types("/add " + ", ".join(f"Guest {letter}" for letter in "ABCDEF"))
    await visitor.taps("Start$")
    await visitor.sees(visitor.message("Round 1 of 4"))
    final = await plays_to_the_podium(visitor)
    assert re.findall(r"^(\d+)[.=] .* · (\w+)", final, re.MULTILINE)[:5] == [
        ("1", "champion"),
        ("2", "runner"),
        ("3", "out"),
        ("3", "out"),
        ("5", "Swiss"),
    ]

    await visitor.types("/new double-knockout Cup")
    await visitor.sees(visitor.message("Double knockout"))
    assert "7 members have joined" in await visitor.presses("Everyone joins")
    await visitor.taps("Start$")
    await visitor.sees(visitor.message("Winners' round 1"))
    final = await plays_to_the_podium(visitor)
    assert "Cup is over" in final
    assert re.findall(r"^(\d+)[.=] ", final, re.MULTILINE) == list("1234557")
    await visitor.sees(visitor.message("Cup: the bracket").locator("img"))


async def test_seven_teams_with_a_reserve_a_forfeited_board_and_a_bye(
    visitor: Visitor, tmp_path: Path
) -> None:
    squads = [
        f"Team {t}: " + ", ".join(f"{t}{board} {2000 - 10 * board}" for board in range(1, 5))
        for t in "ABCDEFG"
    ]
    await visitor.types("/new teams rounds=4 seeding=entry League")
    await visitor.types("/add " + "\n".join([f"{squads[0]}, Reserve", *squads[1:]]))
    await visitor.taps("Start$")
    await visitor.sees(visitor.message("Team G has the bye"))
    await visitor.types("/lineup Team A")
    await visitor.taps("A2$")
    await visitor.taps("Put them on the boards")
    await visitor.sees(visitor.message(re.compile(r"Round 1 of 4.*Reserve", re.DOTALL)))
    await visitor.types("/result 7 +-")
    await visitor.sees(visitor.message(re.compile(r"Round 1 of 4.*by forfeit", re.DOTALL)))
    assert "Board prizes" in await plays_to_the_podium(visitor)

    await visitor.types("/export trf")
    link = (await visitor.sees(visitor.message("TRF format"))).locator("a[download]")
    report = await (await visitor.page.request.get(await link.evaluate("link => link.href"))).body()
    (tmp_path / "league.trf").write_bytes(report)
    verdict = oracle.run_gacrux("pairingchecker", tmp_path / "league.trf", "-c", "-dT")
    assert "Check: True" in verdict, verdict
