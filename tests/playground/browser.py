"""The real `roundkeeper playground` command, and a person in front of it in Chromium."""

import asyncio
import os
import re
import shutil
import sysconfig
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from playwright.async_api import Locator, Page, async_playwright, expect

# Only keeps a failing test from hanging, so it is generous.
PATIENCE_SECONDS = 60
_OFFLINE_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


class Visitor:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.group, self.private = page.locator("#group"), page.locator("#private")

    def message(self, text: str | re.Pattern[str], chat: Locator | None = None) -> Locator:
        """The bot's newest message with this text."""
        return (chat or self.group).locator(".message.from-bot").filter(has_text=text).last

    async def sees(self, thing: Locator) -> Locator:
        """Wait for something to appear, hurrying the clock through the bot's pacing."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not await thing.count():
                await self.page.evaluate("fetch('control/skip?seconds=2', {method: 'POST'}).then(() => {})")
        return thing

    async def becomes(self, member: str) -> None:
        await self.page.locator(f".members [value={member}]").click()
        await expect(self.group.locator(".viewer")).to_have_text(f"as {member}")

    async def taps(self, label: str, within: Locator | None = None) -> None:
        """Tap the newest inline button that this regular expression finds, and wait for its answer."""
        button = (within or self.group).locator(".keyboard button").filter(has_text=re.compile(label)).last
        await self.sees(button)
        async with self.page.expect_response(re.compile("/control/(tap|follow)")):
            await button.click()

    async def types(self, text: str, chat: Locator | None = None) -> None:
        box = (chat or self.group).locator("textarea")
        await box.fill(text)
        async with self.page.expect_response(re.compile("/control/say")):
            await box.press("Enter")

    async def presses(self, control: str) -> str:
        """Use one of the page's shortcuts, and return its report."""
        await self.page.get_by_role("button", name=control).click()
        return await self.page.locator(".report:not(:empty)").inner_text()


@asynccontextmanager
async def visiting(directory: Path) -> AsyncIterator[Visitor]:
    """Fails on leaving if the page threw an error or the bot broke one of Telegram's rules."""
    async with browsing(width=1280, height=900) as page, _playground(directory) as url:
        await page.goto(url)
        visitor = Visitor(page)
        await visitor.sees(visitor.message("New event"))
        yield visitor
        state = await (await page.request.get(f"{url}control/state")).json()
    assert state["violations"] == []


@asynccontextmanager
async def browsing(*, width: int, height: int) -> AsyncIterator[Page]:
    """Fails on leaving if the page threw an error, or broke its content security policy."""
    chromium, errors = _find_chromium(), list[str]()
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=_OFFLINE_FLAGS)
        page = await browser.new_page(viewport={"width": width, "height": height}, reduced_motion="reduce")
        page.set_default_timeout(PATIENCE_SECONDS * 1000)
        expect.set_options(timeout=PATIENCE_SECONDS * 1000)
        page.on("pageerror", lambda error: errors.append(error.message))
        page.on("console", lambda said: errors.append(said.text) if "Security Policy" in said.text else None)
        yield page
        await browser.close()
    assert errors == []


def _find_chromium() -> str:
    # The headless shell is the same engine without the browser's own windows, and starts in half the time.
    for name in ("chromium-headless-shell", "chromium", "chromium-browser"):
        if path := shutil.which(name):
            return path
    if os.environ.get("CI"):
        pytest.fail("There is no Chromium on the PATH, and CI must run the browser tests.")
    pytest.skip("There is no Chromium on the PATH, so the browser tests did not run.")


@asynccontextmanager
async def _playground(directory: Path) -> AsyncIterator[str]:
    command = Path(sysconfig.get_path("scripts"), "roundkeeper")
    process = await asyncio.create_subprocess_exec(
        command, "playground", "--port", "0", cwd=directory, stdout=asyncio.subprocess.PIPE
    )
    try:
        assert process.stdout
        announcement = (await asyncio.wait_for(process.stdout.readline(), PATIENCE_SECONDS)).decode()
        address = re.search(r"http://127\.0\.0\.1:\d+/", announcement)
        assert address, f"The playground did not start: {announcement!r}"
        yield address[0]
    finally:
        if process.returncode is None:
            process.terminate()
        await process.wait()
