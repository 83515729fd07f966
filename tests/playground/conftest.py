from collections.abc import AsyncIterator

import pytest
from telegram import Bot
from telegram.request import HTTPXRequest

from bot.playground.standin import Group, Person, StandIn
from tests.playground.support import ManualClock, drain


@pytest.fixture
def clock() -> ManualClock:
    return ManualClock()


@pytest.fixture
async def telegram(clock: ManualClock) -> AsyncIterator[StandIn]:
    async with StandIn(clock=clock) as standin:
        yield standin
    assert not [violation for violation in standin.violations if violation.startswith("the stand-in broke")]


@pytest.fixture
async def bot(telegram: StandIn) -> AsyncIterator[Bot]:
    # Plain HTTP on loopback needs no proxy, and no certificates, which are slow to load.
    request = HTTPXRequest(connection_pool_size=8, httpx_kwargs={"verify": False, "trust_env": False})
    async with Bot(
        telegram.token,
        base_url=f"{telegram.url}/bot",
        base_file_url=f"{telegram.url}/file/bot",
        request=request,
        get_updates_request=request,
    ) as client:
        yield client


@pytest.fixture
def olga(telegram: StandIn) -> Person:
    return telegram.user("Olga", username="olga_k", started=True)


@pytest.fixture
def ana(telegram: StandIn) -> Person:
    return telegram.user("Ana")


@pytest.fixture
async def club(telegram: StandIn, bot: Bot, olga: Person, ana: Person) -> Group:
    """A supergroup where the bot is an ordinary member, with no updates waiting."""
    group = telegram.group("Chess club", owner=olga, members=[ana])
    group.add_bot()
    await drain(bot)
    return group
