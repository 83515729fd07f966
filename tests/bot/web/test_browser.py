"""The pages and the desk in Chromium."""

import re

import pytest
from playwright.async_api import expect

from tests.playground.browser import browsing

LONG = "María del Carmen Fernández-Villaverde, Александр Константинопольский"
OVERFLOW = "document.documentElement.scrollWidth - innerWidth"


@pytest.fixture
async def page():
    async with browsing(width=320, height=560) as page:
        yield page


async def test_a_parent_finds_a_name_and_follows_it_until_the_link_ends(club, web, page, tmp_path):
    await club.begin(
        "swiss colour=white timer=30",
        guests=[LONG, *(f"Player {a}{b}" for a in "abcdef" for b in "abcdefghijklmno")],
    )
    address = await web.share()
    await page.goto(address)
    await page.get_by_label("Find a name").fill("maria")
    await page.keyboard.press("Enter")
    await expect(page.locator(".pinned")).to_contain_text("Board 1 · White")

    await page.goto(address)
    last = page.locator("tbody tr").last
    await last.get_by_role("link").first.focus()
    place = await last.bounding_box()
    await club.say("Olga", "/result 1 1-0, 2 1-0, 46 =")
    await expect(last).to_contain_text("½ – ½")
    assert await last.bounding_box() == place
    await expect(last.get_by_role("link").first).to_be_focused()
    await expect(page.locator(".pinned")).to_be_in_viewport()

    for view in ("standings", "crosstable", "rules", "player?id=2", "pairings"):
        await page.goto(f"{address}{view}{'&' if '?' in view else '?'}lang=ru")
        assert await page.evaluate(OVERFLOW) == 0, view

    await club.say("Olga", "/export html")
    (file := tmp_path / "event.html").write_bytes(club.group.documents[-1].content)
    await page.goto(file.as_uri())
    await page.get_by_role("link", name="Standings").click()
    await page.get_by_role("link", name="Player aa").click()
    await expect(page.get_by_role("heading", name="Why this place?")).to_be_visible()

    await page.clock.install()
    await page.set_viewport_size({"width": 1024, "height": 600})
    await page.goto(f"{address}hall")
    await expect(page.get_by_role("timer")).to_have_text(re.compile(r"2\d:\d\d"))
    seen, count = set(), int((await page.locator("footer").inner_text()).split()[-1])
    for _ in range(count):
        seen |= set(await page.evaluate(IN_VIEW))
        await page.clock.run_for(10_000)
    assert (count > 2, len(seen)) == (True, 2 * 92)

    await club.say("Olga", "/share off")
    await expect(page.locator("body")).to_have_text("This page is not shared, or no longer.")


IN_VIEW = """[...document.querySelectorAll("li")].flatMap((row, number) => {
    const box = row.getBoundingClientRect();
    return box.width && box.left >= 0 && box.right <= innerWidth && box.bottom <= innerHeight ? [number] : [];
})"""


async def test_the_desk_keeps_its_rows_still_and_says_what_is_not_saved(club, web, page):
    await club.begin("swiss colour=white Open", guests=["Ana", "Ben", "Cleo", LONG, "Dev"])
    urls = []
    page.on("request", lambda request: urls.append(request.url))
    await page.goto(club.telegram.open_mini_app(club["Olga"], f"{web.root}/desk/1/"))
    rows, notice = page.locator(".boards li"), page.get_by_role("status")
    await page.get_by_label("Board 1: Ana won").click()
    await expect(rows.first).to_contain_text("Ana beat")
    await club.say("Olga", "/result 2 =")
    await expect(page.get_by_label("Board 2: Draw")).to_have_attribute("aria-pressed", "true")
    assert await rows.locator("b").all_inner_texts() == ["1", "2", "3"]
    assert await page.evaluate(OVERFLOW) == 0

    await page.route("**/call", lambda route: route.abort())
    await page.get_by_label("Board 3: Cleo won").click()
    await expect(notice).to_contain_text("Not saved yet: Board 3: Cleo won")
    await page.reload()
    await expect(notice).to_contain_text("Not saved yet: Board 3: Cleo won")
    assert club.results("Open")[2] is None
    await page.unroute("**/call")
    await page.get_by_role("button", name="Go on").click()
    assert club.results("Open") == ["1-0", "½-½", "1-0"]

    names = page.locator("[data-player] bdi")
    await expect(names).to_have_count(6)
    before = await names.all_inner_texts()
    for index in (0, 1):
        await names.nth(index).click()
    await page.get_by_role("button", name="Do it anyway").or_(names.first.filter(has_text=before[1])).click()
    await expect(names.first).to_have_text(before[1])
    await page.get_by_role("button", name="Publish").click()
    await expect(page.locator("header")).to_contain_text("Round 2")
    await club.settle()
    assert (await club.pairs())[0] == (before[1], before[0])
    assert not [url for url in (*urls, page.url) if "hash" in url]


async def test_the_desk_takes_a_correction_offline_and_no_tap_that_was_meant_for_another_screen(
    club, web, page
):
    await club.begin("swiss rounds=3 colour=white Open", guests=["Ana", "Ben", "Cleo", "Dev"])
    await page.goto(club.telegram.open_mini_app(club["Olga"], f"{web.root}/desk/1/"))
    await page.get_by_label("Board 2: Draw").wait_for()
    await page.route("**/call", lambda route: route.abort())
    for label in ("Board 1: Ana won", "Board 1: Cleo won", "Board 2: Draw"):
        await page.get_by_label(label).click()
    await expect(page.locator(".unsaved")).to_have_text(["Cleo", "½"])
    await page.unroute("**/call")
    await expect(page.get_by_role("status")).to_be_hidden(timeout=20_000)
    assert club.results("Open") == ["0-1", "½-½"]

    place = await page.get_by_label("Board 1: Cleo won").bounding_box()
    await club.say("Olga", "/next")
    await expect(page.get_by_role("dialog")).to_contain_text("The round has changed")
    await page.mouse.click(place["x"] + 5, place["y"] + 5)
    await page.get_by_role("button", name="Close").click()
    await expect(page.get_by_label("Board 1: Draw")).to_be_visible()
    assert club.rows("SELECT count(*) FROM log WHERE change = 'result'") == [(3,)]

    await club.say("Olga", "/undo")
    await page.get_by_role("button", name="Close").click()
    await page.get_by_role("button", name="Go on").click()
    names = page.locator("[data-player] bdi")
    await expect(names).to_have_count(4)
    one, two, three, four = await names.all_inner_texts()
    await page.route("**/call", lambda route: route.abort())
    for board in (1, 2):
        await page.get_by_label(f"Board {board}: Flip").click()
    await page.unroute("**/call")
    await expect(names).to_have_text([two, one, four, three])


async def test_pages_without_a_stream_notice_the_end_and_a_name_that_is_picked_is_kept(club, web, page):
    await club.say("Olga", "/new swiss Open")
    await club.say("Olga", "/add Łukasz Garcia, Søren Garcia")
    address = await web.share()
    await page.clock.install()
    await page.goto(f"{address}find?name=garcia")
    await page.get_by_role("link", name="Søren").click()
    await expect(page.locator(".pinned")).to_contain_text("Søren Garcia")
    await page.get_by_label("Forget this name").click()
    await page.get_by_label("Find a name").fill("lukasz")
    await page.keyboard.press("Enter")
    await expect(page.locator(".pinned")).to_contain_text("Łukasz Garcia")

    await page.goto(await web.share("club"))
    await club.say("Olga", "/share club off")
    await page.clock.run_for(60_000)
    await expect(page.locator("body")).to_have_text("This page is not shared, or no longer.")
