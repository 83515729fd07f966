"""`python -m tests.releases.make`: keeps a database and its clubs' files, with every format mid-event.

Run it once for each release. It won't replace a kept one, which is the proof that upgrades work.
"""

import asyncio
import gzip
import json
import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from bot.playground.standin import StandIn
from bot.storage.backups import back_up
from bot.storage.migrate import migrations
from core.pairing import FORMATS
from tests.releases import autumn
from tests.releases.clubs import BEST_OF_THREE, FOLDER, GOALS, a_win, gather, open_boards, play_open_games
from tests.support.clocks import ManualClock
from tests.support.club import Club
from tests.support.web import visitors_of

GUESTS = "Cleo 1900, Дев 1800, Eva 1700, Finn 1600, Gus 1500, Hana"
TEAMS = "Rooks: Cleo 1900, Дев\nKings: Eva, Finn\nPawns: Gus, Hana\nKnights: Ivo, Jo"
EVENTS = {
    "roundrobin": "Cleo, Дев",
    "double-roundrobin": "Cleo",
    "swiss rounds=3": "Cleo 1900, Дев 1800, Eva 1700",
    "simple rounds=1 cut=4": "Cleo, Дев",
    "uschess rounds=2": GUESTS,
    f"cards rounds=2 {BEST_OF_THREE}": GUESTS,
    "esports wins=2 losses=2": GUESTS,
    f"knockout {BEST_OF_THREE}": GUESTS,
    "double-knockout": "Cleo, Дев",
    f"groups groups=2 advance=1 {GOALS}": GUESTS,
    "keizer": GUESTS,
    "teams boards=2 rounds=2": TEAMS,
    "team-roundrobin boards=2": TEAMS,
}


async def play_halfway(club, rules):
    """Round 1 is over, and one result of round 2 is in. Returns the games before and after that one."""
    await club.say("Olga", f"/new {rules} next=manual")
    if EVENTS[rules] is not TEAMS:
        for member in ("Ana", "Ben"):
            await club.say(member, "/join 2000")
    await club.say("Olga", f"/add {EVENTS[rules]}")
    await club.say("Olga", "/begin")
    assert await play_open_games(club, rules), club.group.last.text
    await club.say("Olga", "/next")
    before = await club.games()
    await club.say("Olga", f"/result {open_boards(before)[0]} {a_win(rules)}")
    games = await club.games()
    assert games != before, club.group.last.text
    return {"rules": rules, "games": games, "before_the_last_result": before}


def keep_club_files(name, database, chats):
    """As an operator exports them, in the order of the groups."""
    environment = os.environ | {"DATABASE_PATH": str(database), "PYTHONPATH": str(FOLDER.parents[1])}
    with ZipFile(FOLDER / f"{name}-clubs.zip", "x", ZIP_DEFLATED) as kept:
        for number, chat in enumerate(chats, 1):
            file = database.with_name(f"{number}.json")
            command = (sys.executable, "-m", "bot.cli", "club", "export", file, f"--chat={chat}")
            subprocess.run(command, check=True, env=environment, cwd=database.parent)
            kept.write(file, file.name)


async def main(scratch):
    assert {rules.split()[0] for rules in EVENTS} == set(FORMATS)
    name = f"{version('roundkeeper')}-schema-{migrations()[-1][0]}"
    events = []
    async with StandIn(clock=ManualClock()) as telegram:
        club = Club(telegram, scratch / "club.db")
        groups = gather(club, len(EVENTS) + 1)
        await club.start_bot()
        for club.group, rules in zip(groups[:-1], EVENTS, strict=True):
            club.group.add_bot(admin=True)
            events.append(await play_halfway(club, rules))
        club.group = groups[-1]
        club.group.add_bot(admin=True)
        async with visitors_of(club) as web:
            its_autumn = await autumn.play_halfway(club, web)
        await club.stop_bot()
        telegram.assert_clean()
    back_up(club.database, scratch / "kept.db")
    with (FOLDER / f"{name}.db.gz").open("xb") as kept:
        kept.write(gzip.compress((scratch / "kept.db").read_bytes(), mtime=0))
    keep_club_files(name, scratch / "kept.db", [group.id for group in groups])
    messages = max(group.last.id for group in groups)
    record = {"made_at": club.clock.now(), "messages": messages, "events": events, "autumn": its_autumn}
    (FOLDER / f"{name}.json").write_text(json.dumps(record, ensure_ascii=False) + "\n", encoding="utf-8")


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        asyncio.run(main(Path(temporary)))
