"""What must hold at the end of an evening. Each check yields a line for each thing that doesn't."""

import asyncio
import json
import re
import sqlite3
from collections import Counter
from contextlib import closing

from bot.chat.delivery.drawing import draw
from bot.storage.database import open_database
from bot.storage.snapshots import Snapshots
from bot.wording.text import plain, voice
from tests.soak.browsers import CLUB_VIEWS, EVENT_VIEWS
from tests.soak.faults import UNKNOWN_ERROR
from tests.soak.process import POISON

_MOST_GROWTH = 1.05
_EXPECTED_ERRORS = ("The database is unavailable", "Setting aside")
# The log names a live message that waits. Anything else is given up if it is refused again after an outage.
_REFUSED_UNKNOWN = re.compile(
    rf"Telegram (refuses a live message|rejected a '\w+').*{UNKNOWN_ERROR}", re.IGNORECASE
)
_TIDYING_GIVEN_UP = re.compile(
    r"Telegram rejected a '(pin|unpin|delete|menus)'.*"
    r"(Server Error|Gateway|Disconnected|ClientOSError|Unauthorized)"
)
# The world has changed under the bot, or it repeats a call whose answer it never got.
_EXPECTED_REFUSALS = (
    *("not modified", "not found", "upgraded to a supergroup", "not enough rights", "no write access"),
    *("can't be deleted", "CHAT_SEND_PLAIN_FORBIDDEN", UNKNOWN_ERROR),
)
_LOOKS_AT_A_PAGE = 100
_RESULTS = """SELECT first_id, second_id, outcome FROM game JOIN match ON match.id = match_id
    JOIN round ON round.id = game.round_id JOIN stage ON stage.id = stage_id
    WHERE event_id = ? AND outcome IS NOT NULL"""
_FORFEITED_BY_THE_EXPELLED = """SELECT game.id FROM game JOIN match ON match.id = match_id
    JOIN entrant ON entrant.id IN (first_id, second_id)
    WHERE expelled AND outcome = iif(entrant.id = first_id, '-+', '+-')"""
_GAIN = re.compile(r"\n*📈 Biggest rating gain.*")


async def problems_in_play(evening):
    """With events still running. The bot is started again, to show pages from nothing that it has kept."""
    shown = await _all_pages(evening)
    found = {"open_pages": [problem async for problem in open_pages(evening)]}
    await evening.bot.kill()
    found["live_messages"] = [problem async for problem in live_messages(evening)]
    found["pages"] = list(results_on_pages(evening, shown))
    await evening.bot.start()
    await evening.catch_up()
    afresh = await _all_pages(evening)
    found["pages"] += [f"{path} differs after a restart" for path in shown if shown[path] != afresh[path]]
    return {name: lines for name, lines in found.items() if lines}


async def _all_pages(evening):
    """Of each club, and of its latest events."""
    paths = [club.page + view for club in evening.clubs if club.page for view in CLUB_VIEWS]
    paths += [page + view for _event, page in _latest_events(evening) for view in EVENT_VIEWS]
    return {path: await evening.browsers.get(path) for path in paths}


def _latest_events(evening):
    pages = ((event, club.page_of(event)) for club in evening.clubs for event in club.events[-3:])
    return [(event, page) for event, page in pages if page]


def results_on_pages(evening, shown):
    for event, page in _latest_events(evening):
        stages = json.loads(shown[f"{page}event.json"])["stages"]
        matches = [match for stage in stages for round_ in stage["rounds"] for match in round_["matches"]]
        if any("games" in match for match in matches):
            continue  # A team's boards are shown from its own side, and stored from White's.
        on_the_page = {(m["first"], m["second"], m["result"]) for m in matches if m["result"]}
        if on_the_page != (stored := set(map(tuple, evening.rows(_RESULTS, event["id"])))):
            yield f"{page} differs from the database in {on_the_page ^ stored}"


async def open_pages(evening):
    """Each has come to what it would show if it were opened now."""
    for page in evening.browsers.open_pages.values():
        right = await evening.browsers.opened_afresh(page.path)
        for _ in range(_LOOKS_AT_A_PAGE):
            if page.parts == right.parts:
                evening.counts["open_pages"] += 1
                break
            await asyncio.sleep(0.1)
        else:
            yield f"{page.path} stays at {page.version}, and is not as in {right.version}"


async def problems(evening):
    plain_checks = (
        *(integrity, lost, applied_twice, rounds, limits, set_aside, errors, memory, groups),
        *(casual_games, series, requests),
    )
    found = {check.__name__: list(check(evening)) for check in plain_checks}
    found["live_messages"] = [problem async for problem in live_messages(evening)]
    return {name: lines for name, lines in found.items() if lines}


def integrity(evening):
    # On a read-only connection, SQLite would skip the CHECK constraints.
    with closing(sqlite3.connect(evening.database)) as database:
        yield from (line for (line,) in database.execute("PRAGMA integrity_check") if line != "ok")
    yield from (f"a row of {row[0]} has no {row[2]}" for row in evening.rows("PRAGMA foreign_key_check"))


def memory(evening):
    """The first half fills the caches."""
    later = evening.megabytes[len(evening.megabytes) // 2 - 1 :]
    if later and later[-1] > _MOST_GROWTH * later[0]:
        yield f"it grows from {later[0]:.0f} to {later[-1]:.0f} MB in the second half"


def _acknowledged(evening):
    return {game: result for club in evening.clubs for game, result in club.acknowledged.items()}


def lost(evening):
    stored = dict(evening.rows("SELECT id, outcome FROM game"))
    forfeited = {game for (game,) in evening.rows(_FORFEITED_BY_THE_EXPELLED)}
    for game, result in _acknowledged(evening).items():
        if stored.get(game) != result.outcome.value and game not in forfeited:
            yield f"game {game} has {stored.get(game)}, not {result}"


def applied_twice(evening):
    entered = Counter()
    for result in _acknowledged(evening).values():
        entered[result.event_id] += result.changes
    for event, logged in evening.rows(
        "SELECT event_id, count(*) FROM log WHERE change = 'result' GROUP BY 1"
    ):
        if logged > entered[event]:
            yield f"event {event} has logged {logged} results, of {entered[event]}"
    for event, name in evening.rows("SELECT event_id, name FROM entrant WHERE name LIKE '%(2)'"):
        yield f"event {event} has {name}"


def casual_games(evening):
    for club in evening.clubs:
        stored = [game["confirmed"] for game in club.rows_of("casual_game")]
        if stored != [True] * club.casual_games:
            yield f"{club.group} has {len(stored)}, and {sum(stored)} confirmed, of {club.casual_games}"


def series(evening):
    """Each event that was followed has one successor, and the latest waits for a time that is to come."""
    for club in evening.clubs:
        repeating = [event for event in club.rows_of("event") if json.loads(event["rules"])["repeat"]]
        states = [json.loads(event["repetition"]) for event in repeating]
        followed = sum(state.get("state") == "followed" for state in states)
        if followed != (opened := sum(bool(state.get("held_at")) for state in states)):
            yield f"{club.group} has {opened} sign-ups after {followed} events"
        for event, state in zip(repeating, states, strict=True):
            is_the_latest = event["started_at"] and state.get("state", "on") == "on"
            if is_the_latest and not evening.rows(
                "SELECT 1 FROM timer WHERE event_id = ? AND purpose = 'repeat' AND due_at > ?",
                event["id"],
                evening.telegram.clock.now(),
            ):
                yield f"nothing follows event {event['id']}"


def requests(evening):
    return evening.browsers.failures


def rounds(evening):
    """None is opened a second time, nor before the one before it is over."""
    for event, subject in evening.rows(
        """SELECT event_id, subject FROM log WHERE change IN ('started', 'round-opened', 'cut', 'finished')
        GROUP BY event_id, change, subject HAVING count(*) > 1"""
    ):
        yield f"event {event} has opened {subject} twice"
    yield from (f"round {round_id} was left unfinished" for round_id in evening.rounds_cut_short)


def limits(evening):
    """Flood limits, and all else that the stand-in holds against a bot."""
    telegram, calls = evening.telegram, evening.telegram.calls
    telegram.excuse_taps()  # A kill loses pop-ups, and a repeated update may be answered again.
    telegram.expect_error(*_EXPECTED_REFUSALS)
    # No bot can keep a pause that it was killed before hearing of.
    unheard = Counter(
        calls[n].method for span in evening.calls_before_kills for n in span if calls[n].fault == "429"
    )
    excused = sum(unheard.values())
    for violation in telegram.violations:
        if "retry_after" in violation and excused:
            excused -= 1
            evening.counts["pauses_unheard"] += 1
        else:
            yield violation


def set_aside(evening):
    """The updates that always fail, and no others; each is reported, and leaves no trace."""
    failed = [row[0] for row in evening.rows("SELECT payload FROM inbox WHERE state = 'failed'")]
    yield from (f"set aside: {payload}" for payload in failed if POISON not in str(payload))
    reported = sum(error.startswith("Setting aside") and POISON in error for error in evening.bot.errors)
    if reported < evening.poisoned:
        yield f"{reported} of {evening.poisoned} failing updates were reported"
    if evening.rows("SELECT 1 FROM event WHERE name = ?", POISON):
        yield "a failing update has left an event behind"


def groups(evening):
    """A club's events are all in its group, however that was upgraded."""
    for club in evening.clubs:
        chats = evening.rows(
            """SELECT DISTINCT telegram_id FROM chat JOIN event ON chat.id = chat_id
            JOIN organiser ON event.id = event_id WHERE account_id = ?""",
            club.organiser.id,
        )
        if strays := [row[0] for row in chats if row[0] != club.group.id]:
            yield f"{club.group} has events under {strays}"


def errors(evening):
    for error in evening.bot.errors:
        if not (
            error.startswith(_EXPECTED_ERRORS)
            or _TIDYING_GIVEN_UP.match(error)
            or _REFUSED_UNKNOWN.match(error)
        ):
            yield error


async def live_messages(evening):
    """Each shows what a fresh drawing would. Of one deleted since its last edit, no bot is told."""
    chats = {club.group.id: club.group for club in evening.clubs}
    chats |= {p.id: p.private for club in evening.clubs for p in (club.organiser, *club.members)}
    ids = [row[0] for row in evening.rows("SELECT id FROM live_message")]
    async with open_database(evening.database) as database, database.reading() as tx:
        snapshots = Snapshots()
        for live_id in ids:
            live = await tx.live.find(live_id)
            chat = await tx.chats.get(live.place.chat_id)
            with voice(chat.language, evening.telegram.bot.username, in_group=not chat.is_private):
                drawing = await draw(tx, snapshots, live)
            if live.message_id is None:
                if drawing.is_current and not chat.is_private:
                    yield f"{live} was never posted"
            elif chat.telegram_id not in chats:
                yield f"{live} is in a group that has been upgraded"
            elif message := chats[chat.telegram_id].get(live.message_id):
                evening.counts["live_messages"] += 1
                shown = message.text, [(b.text, b.data) for row in message.buttons for b in row]
                keys = [(b.label, b.data or "") for row in drawing.screen.keyboard for b in row]
                right = plain(drawing.screen.html).strip(), keys
                if evening.rows("SELECT 1 FROM event WHERE chat_id = ? AND state = 'running'", chat.id):
                    # Its new results reach the gains on other podiums only when it ends.
                    shown, right = ((_GAIN.sub("", text), buttons) for text, buttons in (shown, right))
                if shown != right:
                    yield f"{live} shows\n{shown}, not\n{right}"
