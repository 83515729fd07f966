"""Two overlapping events and a second evening, in Chromium against the real command."""

import re
from pathlib import Path

from playwright.async_api import expect

from tests.playground.browser import visiting


async def test_two_events_at_once_and_the_same_people_next_week(tmp_path: Path) -> None:
    async with visiting(tmp_path) as visitor:

        async def sends(text: str, answer: str) -> None:
            await visitor.types(text)
            await visitor.sees(visitor.message(re.compile(answer)))

        await sends("/new roundrobin seeding=entry next=manual Rapid", "Sign-up is open")
        await sends("/add Mia Lee 1800, Ben 1600", "Added 2 guests")
        await sends("/begin", "Round 1 of 1 · Rapid")
        await sends("/new roundrobin seeding=entry next=manual Juniors", "🏆 Juniors")
        await sends("/add Lee, Tom, Zoe", "Juniors · Added 3 guests")
        await sends("/leave Lee", "Juniors · Lee is off the list")
        await sends("/begin", "Round 1 of 1 · Juniors")
        await sends("/result Ben beat Mia", "Rapid · ✅ Board 1: Ben beat Mia Lee")
        await sends("/result 1 0-1", "Which event is that for")
        await visitor.taps("^Juniors$")
        await visitor.sees(visitor.message("Juniors · ✅ Board 1: Zoe beat Tom"))
        await sends("/undo", "What shall I take back")
        await visitor.taps("Juniors$")
        await visitor.taps("Redo")
        await visitor.sees(visitor.message("Put back the result Tom 0-1 Zoe"))
        await sends("/finish Rapid", "🥇 Ben")
        await sends("/finish", "🥇 Zoe")

        await sends("/new roundrobin seeding=entry Next week", "🏆 Next week")
        await sends("/add mia lee", "Known from before: Mia Lee")
        await visitor.becomes("Ben")
        await visitor.taps("^Join$")
        await visitor.becomes("Olga")
        await visitor.taps("Same person", visitor.page.locator("body"))
        card = visitor.message("🏆 Next week")
        await expect(await visitor.sees(card.filter(has_text="2. Ben · 1600"))).to_contain_text("2 players")


async def test_a_button_leads_to_each_of_the_bots_own_pages(tmp_path: Path) -> None:
    async with visiting(tmp_path) as visitor:
        for command in ("/new swiss Friday", "/add Wen, Xia", "/begin"):
            await visitor.types(command)
            await visitor.sees(visitor.message("Friday"))
        await visitor.sees(visitor.message("Round 1 of 1"))
        pages = {
            "Live page": "Wen",
            "Hall screen": "Pairings by name",
            "Club's page": "Ratings",
            "Olga's desk": "Undo",
        }
        for label, wanted in pages.items():
            async with visitor.page.expect_popup() as opening:
                await visitor.page.get_by_role("button", name=label).click()
            tab = await opening.value
            await expect(tab.locator("body")).to_contain_text(wanted)
            await tab.close()
