"""Whatever an evening has come to, its club's file loads into the same events, and they play on."""

from itertools import product

import pytest

from bot.app.services.archive import checks, moving
from bot.app.services.erasure import erase_self
from tests.desk import test_random_evenings as evenings
from tests.desk import test_random_stages as stages
from tests.desk import test_random_teams as teams
from tests.desk.evening import Evening
from tests.desk.harness import GROUP, MEMBERS


class Moved(Exception):
    """The evening's own ending would take back steps that the file doesn't carry."""


KINDS = {"plain": evenings, "stages": stages, "teams": teams}
EVENINGS = [("plain", 3), ("stages", 1), ("teams", 1), *product(KINDS, evenings.MORE_SEEDS)]


@pytest.mark.parametrize(("kind", "seed"), EVENINGS)
async def test_a_club_moves_and_plays_on(tmp_path, monkeypatch, kind, seed):
    play_out = Evening.play_out

    async def move(evening):
        desk = evening.desk

        async def file_of(work, telegram_id):
            return moving.as_file(await work.tx.archives.of((await work.tx.chats.find(telegram_id)).id))

        async def load(work):
            before = await file_of(work, GROUP)
            chat = await work.tx.chats.meet(-200, "Chess club")
            await work.tx.archives.set_up(chat.id, archive.club)
            await work.tx.archives.add(chat.id, archive)
            assert await file_of(work, -200) == before.replace(f":{GROUP},", ":-200,")

        archive = await checks.checked((await desk.runner.run(lambda work: file_of(work, GROUP))).encode())
        await desk.runner.run(load)
        (desk.event_id,) = desk.column("SELECT max(id) FROM event")

        async def erase(turn):
            await erase_self(turn.by(ben), await turn.work.tx.chats.find(ben.id), lambda _club: "Anonymous")

        ben = MEMBERS[2]
        await desk.step(erase)
        tables = desk.column("SELECT name FROM sqlite_schema WHERE type = 'table' AND name <> 'chat'")
        assert not [
            row for t in tables for row in desk.rows(f"SELECT * FROM {t}") if "Ben" in repr(tuple(row))
        ]
        if evening.situation().state == "running":
            await play_out(Evening(desk, draws_every=100))
        raise Moved

    monkeypatch.setattr(Evening, "play_out", move)
    with pytest.raises(Moved):
        await KINDS[kind].anything_goes(
            tmp_path, seed, steps=50 if evenings.MORE_SEEDS else 25, draws_every=100
        )
