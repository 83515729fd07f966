"""The public pages, as a visitor without JavaScript gets them."""

import io
import json
import re

import pytest
import zxingcpp
from PIL import Image

from bot.app.model import refusals as no
from tests.support import past
from tests.support.web import PUBLIC, rows_of, text_of

FIELD = ["Ana 1900", "Ben 1800", "Cleo 1700", "Dev 1600", "Eva 1500"]
VIEWS = ("", "pairings", "standings", "crosstable", "bracket", "teams", "rules", "hall", "event.json")
HOSTILE = '<img src=x onerror=alert(1)>"{{7*7}}'


def code_in(document):
    return [code.text for code in zxingcpp.read_barcodes(Image.open(io.BytesIO(document.content)))]


async def test_a_swiss_from_its_sign_up_to_its_podium(club, web):
    await club.say("Olga", "/new swiss rounds=2 colour=white next=manual Open")
    await club.say("Olga", f"/add {', '.join(FIELD)}")
    page = await web.share()
    assert (await web.rows(page))[1:3] == ["1 Ana 1900", "2 Ben 1800"]

    await club.say("Olga", "/begin")
    await club.say("Olga", "/result 1 1-0")
    assert (await web.rows(page))[1:] == [
        "1 Ana 1900 · 0 points 1 – 0 Cleo 1700 · 0 points",
        "2 Dev 1600 · 0 points Ben 1800 · 0 points",
        "Not playing",
        "Eva 1500 · 0 points bye",
    ]
    assert "Ben 2 Dev" in await web.rows(f"{page}hall")
    assert await web.rows(f"{page}find?name=BÉN") == ["Ben Board 2 · Black · against Dev"]

    await club.say("Olga", "/result 2 =")
    await club.say("Olga", "/next")
    assert "½ – ½" in await web.text(f"{page}pairings?round=1")
    await club.play_round()
    await club.say("Olga", "/next")
    heading, *table = await web.rows(page)
    assert heading == "Place Name Pts Rtg P W D L Bye pts BH SB"
    exported = await past.exported(club, "csv")
    assert [row.split()[1] for row in table] == [row[exported[0].index("Name")] for row in exported[1:]]
    card = re.search(r'href="(player\?id=\d+)">Ana', await web.get(page))[1]
    assert "Why this place? Ana is in place" in await web.text(page + card)
    assert "Puntos" in await web.text(f"{page}rules?lang=es")

    data = json.loads(await web.get(f"{page}event.json"))
    ids, (stage,) = {each["name"]: each["id"] for each in data["entrants"]}, data["stages"]
    assert data["state"] == "finished"
    assert stage["rounds"][0]["matches"][1] == {
        "board": 2, "first": ids["Dev"], "second": ids["Ben"], "result": "½-½", "score": None,
    }  # fmt: skip
    assert stage["rounds"][0]["byes"] == [{"entrant": ids["Eva"], "kind": "pairing-bye"}]
    assert sum(row["points"] for row in stage["standings"]) == 6


@pytest.mark.parametrize(
    ("rules", "view", "wanted"),
    [
        ("roundrobin", "crosstable", "# Name Pts Rtg 1 2 3 4 5"),
        ("double-knockout", "bracket", "Losers' final"),
        ("groups groups=2 advance=1", "standings", "Group B"),
        ("keizer", "standings", "1 Dev 11.00"),
        ("cards", "standings", "OMW"),
        ("simple rounds=1 cut=2", "pairings?stage=1", "Results: 2 of 2"),
        ("team-roundrobin boards=2", "teams", "Rooks 1 Ana"),
        ("knockout boards=2", "bracket", "Final"),
    ],
)
async def test_every_kind_of_event_has_every_page_and_its_file(club, web, rules, view, wanted):
    teams = ["Rooks: Ana, Ben\nPawns: Cleo"] if "boards" in rules else None
    await club.begin(rules, guests=teams or FIELD)
    page = await web.share()
    await club.say("Olga", "/result 1 1-0, 2 1-0" if "cut" in rules else "/result 2 1-0")
    if "cut" in rules:
        await club.say("Olga", "/next")
    assert wanted in await web.text(page + view)
    for each in (*VIEWS, "player?id=1", "pairings?round=99&stage=1&page=7", "standings?round=x&id=-1"):
        await web.get(page + each)
    await club.say("Olga", "/export html")
    whole = club.group.documents[-1].content.decode()
    assert wanted in text_of(whole)
    assert set(re.findall(r'href="#(.*?)"', whole)) <= set(re.findall(r'<div id="(.*?)"', whole))


async def test_nothing_is_public_until_it_is_shared_or_after_that_ends(club, web):
    await club.begin("swiss Open", guests=FIELD)
    await club.begin("swiss Other", guests=["Zed", "Yan"])
    ((key,), _other) = club.rows("SELECT link_key FROM event")
    unknown = await web.get(f"{web.root}/e/{key}/", 404)
    page = await web.share("Open")
    assert "Zed" not in await web.get(f"{page}player?id=6")
    await web.get(page.replace("/e/", "/c/"), 404)
    await web.get(f"{page.replace('/e/', '/c/')}2/", 404)
    async with web.following(page) as stream:
        await club.say("Olga", "/share Open off")
        await stream.until("gone")
        with pytest.raises(EOFError):
            await stream.until("now")
    await club.say("Olga", "/undo Open")
    for view in (*VIEWS, "stream", "find?name=a", "player?id=1"):
        assert await web.get(page + view, 404) == unknown


async def test_open_pages_share_one_drawing_and_get_only_what_has_changed(club, web):
    await club.begin("swiss", guests=FIELD)
    page = await web.share()
    plain = {"headers": {"Accept-Encoding": "identity"}}
    async with web.following(page) as one, web.following(page, **plain) as other:
        for board, wanted in ((1, {"head", "main", "names"}), (2, {"main"})):
            before = web.drawings
            await club.say("Olga", f"/result {board} 0-1")
            parts = await one.until("version")
            assert (parts.keys(), await other.until("version")) == (wanted, parts)
            assert f"Results: {board} of 2" in text_of(parts["main"])
            assert f"Results: {board} of 2" in await web.text(page)
            assert web.drawings == before + 1


async def test_a_page_has_only_what_the_table_has_and_erasure_reaches_it(club, web):
    await club.begin("swiss", members=["Zebedee"], guests=["Ben", "Cleo", "Dev"])
    await club.say("Olga", "/details Ben 1987-05-06")
    await club.say("Olga", "/result 1 1-0, 2 =")
    page, home = await web.share(), await web.share("club")
    await club.say("Olga", "/export html")
    pages = [page + view for view in (*VIEWS, "player?id=1", "player?id=2")]
    pages += [home + view for view in ("", "ratings", "member?id=2", "1/")]
    everything = "".join([await web.get(each) for each in pages]) + club.group.documents[-1].content.decode()
    for secret in ("1987", "Olga", str(club["Zebedee"].id), str(club.group.id), "t.me/"):
        assert secret not in everything

    async with web.following(page) as stream:
        await club.tell("Zebedee", "/forget")
        await club.answer("Zebedee", "Yes, remove me")
        assert "Anonymous" in (await stream.until("version"))["main"]
    assert "Zebedee" not in "".join([await web.get(each) for each in pages])
    await web.get(f"{home}member?id=1", 404)


async def test_names_stay_text_and_every_answer_has_its_headers(club, web):
    await club.say("Olga", "/season new <img onerror>")
    await club.begin("roundrobin <img onerror>", members=[HOSTILE, "王小明"])
    await club.say("Olga", "/result 1 1-0")
    await club.say("Olga", "/next")
    page, home = await web.share(), await web.share("club")
    addresses = [page + view for view in (*VIEWS[:-1], "player?id=1", "find?name=img")]
    for address in (*addresses, *(home + view for view in ("", "ratings", "season", "member?id=1"))):
        async with web.session.get(address) as response:
            html, headers = await response.text(), response.headers
        assert ("<img" in html, "<img " in text_of(html)) == (False, True), address
        assert (headers["X-Robots-Tag"], headers["Referrer-Policy"]) == ("noindex", "no-referrer")
        assert re.match(
            r"default-src 'none'; style-src 'sha256-\S+ script-src 'sha256-",
            headers["Content-Security-Policy"],
        )
    assert "王小明" in await web.text(page)


async def test_the_clubs_page_has_events_ratings_seasons_and_careers(club, web):
    await club.say("Olga", "/season new Autumn")
    await past.duel(club, "One")
    await past.duel(club, "Two", "rated=blitz", winner="Ben")
    assert (await club.say("Ana", "/share club")).refusal is no.NotAnAdmin
    home = await web.share("club")
    assert [row.split()[0] for row in await web.rows(home)] == ["Two", "One"]
    assert (await web.rows(f"{home}ratings"))[1:] == ["1 Ana 1520? +20 1", "2 Ben 1480? −20 1"]
    assert (await web.rows(f"{home}ratings?list=blitz"))[1].startswith("1 Ben 1520")
    assert (await web.rows(f"{home}season"))[1] == "1 Ana 43 25 18"
    career = await web.get(f"{home}member?id=1")
    assert career.count("<polyline") == 2
    assert rows_of(career)[0].endswith("+0 =0 −1 · Place 2 of 2")
    assert "🥇 Ben" in await web.text(f"{home}2/")
    assert "still shows it" in await club.say("Olga", "/share Two off")

    ours = club.group
    await club.found()
    await past.duel(club, "Theirs", guests=["Zed", "Yan"], winner="Zed")
    for foreign in ("3/", "3/event.json", "3/stream", "member?id=3", "ratings?list=nosuch"):
        await web.get(home + foreign, 404)
    async with web.following(f"{home}2/") as stream:
        await club.say("Olga", "/share club off", ours)
        await stream.until("gone")
    await web.get(home, 404)


async def test_the_qr_code_is_in_the_chat_and_on_paper_while_the_event_is_shared(club, web):
    await club.begin("swiss", guests=FIELD)
    address = (await web.share()).replace(web.root, PUBLIC)
    assert code_in(club.group.documents[-1]) == [address]
    await club.say("Olga", "/export png pairings")
    assert code_in(club.group.documents[-1]) == [address]
    await club.say("Olga", "/share off")
    await club.say("Olga", "/export png pairings")
    assert code_in(club.group.documents[-1]) == []


async def test_a_proxy_may_take_the_path_off_and_a_link_may_lose_its_slash(club, web):
    await club.begin("swiss", guests=FIELD)
    page = await web.share()
    for address in (page.replace("/live", ""), page.rstrip("/")):
        assert "Round 1 of 3" in await web.text(address)


async def test_with_the_web_off_only_the_file_is_there(club):
    await club.begin("swiss", guests=FIELD)
    assert re.findall(r"https://[^/]+", await club.say("Olga", "/share")) == ["https://t.me"]
    assert "WEB_PORT" in await club.say("Olga", "/share club")
    assert "WEB_URL" in await club.say("Olga", "/desk")
    await club.say("Olga", "/export html")
    (file,) = club.group.documents
    assert "Round 1 of 3" in text_of(file.content.decode())
    assert not re.findall(r' (?:href|src)="(?!#|data:)', file.content.decode())


async def test_a_seat_has_the_colour_of_the_next_game_and_afterwards_how_far_it_came(club, web):
    await club.begin("knockout bestof=3 seeding=entry Cup", guests=["Ana", "Ben", "Cleo", "Dev"])
    address = await web.share()
    white, black = "Ana", "Dev"
    await club.say("Olga", "/result 1 1-0")
    assert f"Black · against {black}" in await web.text(f"{address}find?name={white}")
    assert "1-0…" in await web.text(address)
    await club.say("Olga", "/result 1 2-0")
    assert f"{black} out: " in await web.text(f"{address}find?name={black}")
    assert f"{white} reached: " in await web.text(f"{address}find?name={white}")


async def test_sections_share_one_page_with_their_clubs_and_prizes(club, web):
    await club.say(
        "Olga", "/new swiss rounds=1 next=manual sections=Open,U1800 tables=running clubscore=2 Cup"
    )
    await club.say("Olga", "/add Name,Rating,Club\nAda,2000,Oak\nBob,1900,Elm\nCy,1500,Oak\nDi,1400,Oak")
    await club.say("Olga", "/prizes U1800 50")
    page = await web.share()
    assert (await web.rows(page))[1:] == [
        "Open",
        "1 Ada 2000",
        "2 Bob 1900",
        "U1800",
        "1 Cy 1500",
        "2 Di 1400",
    ]
    await club.say("Olga", "/begin")
    await club.say("Olga", "/result 2 =")
    lower = page + re.search(r'href="(\d+/)\./">U1800', await web.get(page))[1]
    assert (await web.rows(lower))[1].startswith("2 ")
    assert "Provisional prize list" in await web.text(f"{lower}prizes")
    assert (await web.rows(f"{lower}clubs"))[1].startswith("1 Oak 1")
    assert re.search(r'href="\.\./\d+/\./">Open', await web.get(lower))

    await club.say("Olga", "/new swiss Other")
    ((other,),) = club.rows("SELECT max(id) FROM event")
    await web.get(f"{page}{other}/", 404)
