"""The desk, by its calls."""

import asyncio
import json
from urllib.parse import parse_qsl, urlencode

from bot.app.model import refusals as no
from bot.app.model.chats import Account
from bot.app.queries import desk as queries
from bot.playground.standin import mini_apps
from bot.web.desk import actions
from bot.web.desk.credentials import LIFETIME, Credentials
from tests.support.web import PUBLIC, action_of, rows_of, text_of

FOUR = ["Ana", "Ben", "Cleo", "Dev"]
# Computed apart from this code, for the token 1:TEST.
VECTOR = (
    "user=%7B%22id%22%3A7%2C%22first_name%22%3A%22%D0%90%D0%BD%D0%B0%20%2B%20B%22%7D&chat_type=supergroup"
    "&chat_instance=-42&start_param=e1&auth_date=1790000000&signature=c2ln"
    "&hash=b10887941ae9e2e910a1f7c5024af32b96124e8897e22ffed287021d797b123e"
)


def test_init_data_counts_only_whole_and_within_its_day():
    check, at = Credentials("1:TEST").account, 1_790_000_000
    assert check(VECTOR, at + LIFETIME) == Account(7, "Ана + B")
    spoiled = (
        VECTOR.replace("%3A7", "%3A8"),
        f"signature=x&{VECTOR}",
        VECTOR[:-1] + "é",
        VECTOR + "&x=",
        "",
        "hash",
    )
    assert [check(each, at) for each in spoiled] == [None] * 6
    assert check(VECTOR, at + LIFETIME + 1) is check(VECTOR, at - 3600) is None
    assert Credentials("2:TEST").account(VECTOR, at) is None


async def test_it_opens_from_the_private_chat_and_only_over_https(club, web):
    await club.begin("swiss", members=FOUR)
    assert (await club.say("Ana", "/desk")).refusal is no.NotAnOrganiser
    await club.say("Olga", "/desk")
    club["Olga"].follow(club.group.last.button("Open the desk").url)
    await club.settle()
    await club.manage("Desk")
    offers = [m.button("Open the desk").web_app for m in club["Olga"].private.bot_messages if "🖥" in m.text]
    assert offers == [f"{PUBLIC}/desk/1/"] * 2
    assert "Ana" not in await web.get(f"{web.root}/desk/1/")

    await web.switch_on(url="http://192.0.2.1/live")
    assert "needs an HTTPS address" in await club.say("Olga", "/desk")
    await web.call("Olga", status=404)


async def test_an_evening_from_the_check_in_to_the_finish(club, web):
    await club.say("Olga", "/new swiss rounds=2 seeding=entry colour=white next=manual lastbye=yes Open")
    await club.say("Olga", "/add Ana, Ben, Cleo, Dev, Eva")
    desk = await web.call("Olga")
    for entrant in range(1, 5):
        desk = await web.call("Olga", action={"do": "tick", "entrant": entrant, "is_here": True})
    assert "Here: 4 of 5" in text_of(desk["main"])
    await web.tap("Olga", desk["main"], "Dev: half-point bye")
    assert club.rows("SELECT entrant_id, round_number, kind FROM booking") == [(4, 1, "half-bye")]
    assert (await web.tap("Olga", desk["main"], "Dev: zero-point bye"))["question"]
    assert club.rows("SELECT kind FROM booking") == [("half-bye",)]
    await web.tap("Olga", (await web.call("Olga"))["main"], "Dev: half-point bye")

    draft = (await web.call("Olga", tab="round"))["main"]
    assert rows_of(draft) == ["1 Ana 0 ⇄ Cleo 0", "2 Dev 0 ⇄ Ben 0"]
    swap = action_of(draft, "Board 1: Flip") | {"move": "s", "first": 3, "second": 2}
    swapped = (await web.call("Olga", tab="round", action=swap))["main"]
    stale = action_of(draft, "Publish") | {"confirmed": True}
    assert "has changed since" in (await web.call("Olga", action=stale))["question"]
    asked = (await web.tap("Olga", swapped, "Publish"))["question"]
    assert ("Not checked in: Eva" in text_of(asked), club.state("Open")) == (True, "signup")
    desk = await web.tap("Olga", asked, "Do it anyway")
    assert await club.pairs() == [("Ana", "Ben"), ("Dev", "Cleo")]

    await web.tap("Olga", desk["main"], "Ben won")
    more = await web.tap("Olga", desk["main"], "Board 2: More")
    desk = await web.tap("Olga", more["question"], "Dev won by forfeit")
    assert club.results("Open") == ["0-1", "+-"]
    asked = await web.tap("Olga", desk["head"], "Undo")
    assert club.results("Open") == ["0-1", "+-"]
    desk = await web.tap("Olga", asked["question"], "Undo")
    assert "Something else has happened" in (await web.tap("Olga", asked["question"], "Undo"))["question"]
    assert [row[0] for row in rows_of(desk["main"])] == ["2", "1"]
    await web.tap("Olga", desk["main"], "Board 2: Draw")

    draft = (await web.call("Olga", tab="round"))["main"]
    rematch = action_of(draft, "Board 1: Flip") | {"move": "p", "first": 1, "second": 2}
    assert "already played each other" in (await web.call("Olga", action=rematch))["question"]
    await web.tap("Olga", draft, "Publish")
    await club.play_round()
    await web.tap("Olga", (await web.call("Olga", tab="round"))["main"], "Finish")
    assert club.state("Open") == "finished"


async def test_a_result_has_the_same_log_and_notices_as_one_from_the_chat(club, web):
    async def consequences(enter, event):
        await club.found()
        await club.begin("swiss colour=white Open", members=FOUR)
        await club.report("Ana", "Ana won")
        before = len(club["Cleo"].private.bot_messages)
        await enter(event)
        told = [message.text for message in club["Cleo"].private.bot_messages[before - 1 :]]
        query = "SELECT change, subject, account_id FROM log WHERE event_id = ? AND change = 'result'"
        return club.rows(query, event), club.round.text, [text.replace("Open · ", "") for text in told]

    async def by_the_desk(event):
        await web.tap("Olga", (await web.call("Olga", event))["main"], "Cleo won", event)

    await club.tell("Cleo", "/start")
    typed = await consequences(lambda _event: club.say("Olga", "/result 1 0-1"), 1)
    assert await consequences(by_the_desk, 2) == typed
    assert len(typed[0]) == 2


async def test_two_organisers_see_each_other_and_overwrite_nothing_unseen(club, web):
    await club.begin("swiss colour=white Open", members=FOUR)
    await club.say("Olga", "/deputy Dev")
    seen = await web.call("Dev")
    waiting = asyncio.create_task(web.call("Dev", since=seen["revision"]))
    await web.tap("Olga", seen["main"], "Ana won")
    assert "Ana beat Cleo, entered by Olga" in text_of((await waiting)["main"])
    assert "Yours was not saved" in (await web.tap("Dev", seen["main"], "Cleo won"))["question"]
    assert club.results("Open") == ["1-0", None]

    await club.report("Ben", "Ben won")
    await club.tap("Dev", club.round, "Wrong?")
    desk = await web.call("Olga")
    assert rows_of(desk["main"])[0].startswith("2 Dev ½ Ben ⋮ ⚠ Dev objects")
    assert "⚠" not in (await web.tap("Olga", desk["main"], "Ben won"))["main"]


async def test_a_change_made_while_the_desk_reads_the_revision_still_wakes_it(club, web, monkeypatch):
    await club.begin("swiss colour=white Open", members=FOUR)
    seen, revision = await web.call("Olga"), queries.revision
    is_read, is_changed = asyncio.Event(), asyncio.Event()

    async def slow_revision(runner, event_id):
        found = await revision(runner, event_id)
        is_read.set()
        await is_changed.wait()
        return found

    monkeypatch.setattr(queries, "revision", slow_revision)
    waiting = asyncio.create_task(web.call("Olga", since=seen["revision"]))
    await is_read.wait()
    await web.tap("Olga", seen["main"], "Ana won")
    is_changed.set()
    assert "Ana beat Cleo" in text_of((await asyncio.wait_for(waiting, 10))["main"])


async def test_a_request_that_is_sent_again_counts_once_even_after_an_undo_and_a_restart(club, web):
    await club.begin("simple bestof=3 Open", guests=FOUR)
    scores = await web.tap("Olga", (await web.call("Olga"))["main"], "Ana won")
    action = action_of(scores["question"], "2-1")
    await asyncio.gather(*(web.call("Olga", action=action, key="once") for _ in range(3)))
    assert club.rows("SELECT count(*) FROM log WHERE change = 'result'") == [(1,)]
    await club.say("Olga", "/undo")
    await web.switch_on()
    await web.call("Olga", action=action, key="once")
    assert club.results("Open") == [None, None]
    assert "question" in (await web.call("Olga", action=action | {"typed": "9-9"}))["question"]
    await web.call("Olga", action=action | {"typed": "0-2"})
    assert club.results("Open") == ["0-1", None]


async def test_a_bracket_starts_and_a_correction_that_voids_results_is_asked_about(club, web):
    await club.say("Olga", "/new knockout seeding=entry Cup")
    await club.say("Olga", "/add Ana, Ben, Cleo, Dev")
    desk = await web.tap("Olga", (await web.call("Olga", tab="round"))["main"], "Start")
    for label in ("Board 1: Ana won", "Board 2: Ben won", "Board 3: Ana won"):
        desk = await web.tap("Olga", desk["main"], label)
    asked = await web.tap("Olga", desk["main"], "Board 1: Dev won")
    assert None not in club.results("Cup")
    await web.tap("Olga", asked["question"], "Do it anyway")
    assert club.results("Cup")[-1] is None


async def test_every_call_is_refused_to_all_but_the_events_organisers(club, web, caplog):
    await club.begin("swiss Open", members=FOUR)
    await club.say("Olga", "/deputy Ben")
    await club.say("Olga", "/undo")
    rivals = club.telegram.group("Rivals", owner=club["Rui"])
    rivals.add_bot(admin=True)
    for command in ("/new swiss Theirs", "/add Zed, Yan", "/begin"):
        await club.say("Rui", command, rivals)
    every = [
        actions.Enter(game=1, result="1-0", seen=""),
        actions.Choose(game=1),
        actions.Tick(entrant=1, is_here=True),
        actions.Book(entrant=1, round=2, kind="zero-bye"),
        actions.Amend(round=1, version="x", move="s", first=1, second=2),
        actions.Publish(round=2, version="x"),
        actions.GoOn(after=1),
        actions.Relax(round=2, how="rematches"),
        actions.Undo(entry=3, confirmed=True),
    ]
    assert {type(each) for each in every} == set(actions._Action.__subclasses__()) - {actions.Asked}
    calls = [{"action": json.loads(each.model_dump_json())} for each in every]
    genuine, now = dict(parse_qsl(club.telegram.init_data(club["Ana"]))), club.clock.now()
    forged = [
        "",
        urlencode(genuine | {"user": genuine["user"].replace(str(club["Ana"].id), str(club["Olga"].id))}),
        mini_apps.init_data("1:another-bot", club["Olga"], now),
        mini_apps.init_data(club.telegram.token, club["Olga"], now - LIFETIME - 1),
    ]
    before = [club.rows(f"SELECT * FROM {table}") for table in ("log", "game", "booking", "draft")]
    for asked in (*calls, {}, {"since": 0}, {"tab": "players"}, {"tab": "round"}):
        club._app.server._desk.rates._full_at.clear()
        for init_data in forged:
            await web.call("Olga", status=401, init_data=init_data, **asked)
        for name, event in (("Ana", 1), ("Ben", 1), ("Rui", 1), ("Nobody", 1), ("Olga", 2), ("Olga", 3)):
            assert await web.call(name, event, status=403, **asked) == "403: Forbidden"
    for asked in calls:  # Under his own event, with our games and players.
        answer = await web.call("Rui", 2, **asked)
        assert answer["question"]
        assert "Ana" not in str(answer)
    assert [club.rows(f"SELECT * FROM {table}") for table in ("log", "game", "booking", "draft")] == before
    for bad in ({"tab": "x"}, {"action": {"do": "enter", "game": 1, "seen": "", "result": "x"}}):
        await web.call("Olga", status=400, **bad)
    assert "hash=" not in caplog.text


async def test_a_split_result_is_under_more_and_shows_on_the_page(club, web):
    await club.begin("swiss colour=white Open", members=FOUR)
    more = await web.tap("Olga", (await web.call("Olga"))["main"], "Board 1: More")
    desk = await web.tap("Olga", more["question"], "½ for Cleo and 0 for Ana")
    assert club.results("Open") == ["0-½", None]
    assert "½ for Cleo and 0 for Ana" in text_of(desk["main"])
    assert "0 – ½" in await web.text(await web.share())


async def test_a_club_that_is_too_large_has_the_same_way_out_as_in_the_chat(club, web):
    await club.say("Olga", "/new swiss rounds=2 apart=club Open")
    await club.say("Olga", "/add Name,Club\nAna,Oak\nBen,Oak\nCleo,Oak\nDev,Elm")
    await club.say("Olga", "/begin")
    assert club.group.last.labels == ["Allow the fewest such games"]
    await web.tap("Olga", (await web.call("Olga", tab="round"))["main"], "Allow the fewest such games")
    assert club.state("Open") == "running"
