import pytest

from tests.support.web import visitors_of


@pytest.fixture
async def web(club):
    async with visitors_of(club) as visitors:
        yield visitors
