import asyncio

from bot.app.jobs.right_of_way import RightOfWay
from bot.clock import Alarm, SystemClock


async def draw(way, drawn, name):
    async with way.given():
        drawn.append(name)
        await asyncio.sleep(0)


async def let_tasks_run():
    for _ in range(20):
        await asyncio.sleep(0)


async def test_a_drawing_waits_until_the_last_update_is_done():
    way, drawn = RightOfWay(patience=600), []
    with way.taken():
        with way.taken():
            drawing = asyncio.create_task(draw(way, drawn, "table"))
            await let_tasks_run()
        await let_tasks_run()
        assert drawn == []
    await drawing
    assert drawn == ["table"]


async def test_an_update_gets_in_between_two_drawings_that_waited():
    way, drawn = RightOfWay(patience=600), []
    with way.taken():
        drawings = asyncio.gather(draw(way, drawn, "round"), draw(way, drawn, "table"))
        await let_tasks_run()
    while not drawn:  # noqa: ASYNC110
        await asyncio.sleep(0)
    with way.taken():
        await let_tasks_run()
        assert drawn == ["round"]
    await drawings
    assert drawn == ["round", "table"]


async def test_an_update_that_never_ends_does_not_stop_the_drawings():
    way, drawn = RightOfWay(patience=0.01), []
    with way.taken():
        async with asyncio.timeout(60):
            await asyncio.gather(draw(way, drawn, "round"), draw(way, drawn, "table"))
    assert drawn == ["round", "table"]


async def test_the_rings_of_a_run_of_updates_wake_a_loop_once():
    way, wakings = RightOfWay(patience=600), []
    alarm = Alarm(SystemClock(), way.gap)

    async def loop():
        while True:
            await alarm.sleep(until=None)
            wakings.append("woken")

    looping = asyncio.create_task(loop())
    with way.taken():
        for _ in range(3):
            alarm.ring()
            await let_tasks_run()
        assert (wakings, alarm.asleep) == ([], False)
    while not alarm.asleep:  # noqa: ASYNC110
        await asyncio.sleep(0)
    looping.cancel()
    assert wakings == ["woken"]
