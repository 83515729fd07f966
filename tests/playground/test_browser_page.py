"""What the page does besides buttons and commands, in Chromium against the real command."""

import re
from collections.abc import AsyncIterator
from pathlib import Path

import pytest
from playwright.async_api import FilePayload, expect

from tests.playground.browser import Visitor, visiting
from tests.playground.support import TINY_PNG

HOSTILE = "<img src=x onerror=alert()>"
LIST: FilePayload = {"name": "list.csv", "mimeType": "text/csv", "buffer": b"Ben,1900"}
PICTURE: FilePayload = {"name": "dots.png", "mimeType": "image/png", "buffer": TINY_PNG}


@pytest.fixture
async def visitor(tmp_path: Path) -> AsyncIterator[Visitor]:
    async with visiting(tmp_path) as person:
        await person.types("/new roundrobin seeding=entry Friday blitz")
        yield person


async def test_pop_ups_pins_and_private_notices(visitor: Visitor) -> None:
    page, group, private = visitor.page, visitor.group, visitor.private
    await visitor.becomes("Ana")
    await visitor.taps("^Join$")
    await expect(group.locator(".toast")).to_contain_text("Ana is in")
    await visitor.taps("Start$")
    await expect(group.get_by_role("alertdialog")).to_contain_text("organiser")
    await group.get_by_role("button", name="OK", exact=True).click()
    await expect(group.get_by_role("alertdialog")).to_be_hidden()

    await visitor.becomes("Chen")
    await expect(private.locator(".start")).to_be_visible()
    await visitor.taps("^Join$")
    await visitor.taps("privately")
    await expect(private.locator(".own")).to_contain_text(re.compile(r"/start \S+"))

    await visitor.becomes("Olga")
    await visitor.taps("Start$")
    await visitor.sees(group.locator(".pinned", has_text="Standings"))
    await group.locator(".pinned").click()
    await expect(visitor.message("Standings ·")).to_be_in_viewport()

    unread = page.locator(".members [value=Ana] .badge:visible")
    await expect(await visitor.sees(unread)).to_have_text("1")
    await visitor.becomes("Ana")
    await expect(visitor.message("Board 1", private)).to_contain_text("Chen")
    await expect(unread).to_have_count(0)
    await visitor.taps("Ana won", private)
    await visitor.sees(visitor.message("1-0, entered by Ana"))


async def test_prompts_files_and_hostile_names(visitor: Visitor) -> None:
    page, group = visitor.page, visitor.group
    await visitor.taps("Add guests")
    await visitor.sees(group.locator(".replying:visible"))
    await expect(group.locator("textarea")).to_be_focused()
    await visitor.types(f"{HOSTILE}\n/finish\n🏆 <b>Zoë")
    card = await visitor.sees(visitor.message("3 players"))
    await expect(card).to_contain_text(HOSTILE)
    await expect(card).to_contain_text("<b>Zoë")
    assert await card.locator(".text a").count() == 0

    await card.get_by_role("button", name="Reply").click()
    async with page.expect_file_chooser() as chooser:
        await group.get_by_role("button", name="Attach a file").click()
    await (await chooser.value).set_files(LIST)
    await expect(group.locator(".own:has(.file) .quote")).to_contain_text("Friday blitz")
    assert await downloaded(visitor, "list.csv") == "Ben,1900"

    await visitor.private.locator("input[type=file]").set_input_files(LIST)
    await visitor.sees(visitor.private.locator(".own:has(.file) + .from-bot"))

    await group.get_by_role("button", name="Commands").click()
    await group.locator(".menu button", has_text="/manage").click()
    await visitor.sees(group.get_by_role("button", name="More…"))
    await visitor.types("/begin")
    await visitor.sees(visitor.message("Round 1 of 3 ·"))
    await visitor.types("/export trf")
    assert "012 Friday blitz" in await downloaded(visitor, ".trf")
    assert await page.locator(".bubble img").count() == 0

    await group.locator("input[type=file]").set_input_files(PICTURE)
    preview = group.locator(".preview:has(+ .file) img")
    await expect(preview).to_have_js_property("naturalWidth", 3)


async def test_at_phone_width_one_chat_shows_at_a_time(visitor: Visitor) -> None:
    page, group, private = visitor.page, visitor.group, visitor.private
    await page.set_viewport_size({"width": 360, "height": 740})
    await expect(private).to_be_hidden()
    await visitor.taps("privately")
    await expect(group).to_be_hidden()
    await private.get_by_role("link", name="/start").first.click()
    await expect(private.locator(".own")).to_have_count(3)
    await page.get_by_role("button", name="Group", exact=True).click()
    await expect(group.locator("textarea")).to_be_in_viewport()
    assert await page.evaluate("document.documentElement.scrollWidth") == 360


async def downloaded(visitor: Visitor, name: str) -> str:
    link = await visitor.sees(visitor.group.locator(".file", has_text=name))
    async with visitor.page.expect_download() as waiting:
        await link.click()
    download = await waiting.value
    assert download.suggested_filename.endswith(name)
    return (await download.path()).read_text(encoding="utf-8")
