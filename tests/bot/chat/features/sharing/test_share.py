"""The read-only link."""

import re

from bot.app.model import refusals as no
from bot.chat.ui.callbacks import CallbackData
from bot.chat.ui.payloads import ThroughTheLink
from tests.support.club import NAMES


async def visit(club):
    """Returns the link, and what it shows to Zed."""
    url = re.search(r"https://\S+", await club.say("Olga", "/share"))[0]
    club["Zed"].follow(url)
    await club.settle()
    return url, club["Zed"].private.last


async def wander(club, page):
    """Taps one button of each kind, wherever it is offered. Returns all that was shown."""
    tried, texts, waiting = set(), [page.text], [page.button(label) for label in page.labels]
    while waiting:
        button = waiting.pop()
        callback = CallbackData.parse(button.data)
        assert isinstance(callback.payload, ThroughTheLink)
        if (kind := (callback.payload.inner_code, callback.past_stage)) not in tried:
            tried.add(kind)
            assert not await club.tap("Zed", page, button)
            texts.append(page.text)
            waiting += [page.button(label) for label in page.labels]
    return {action for action, _stage in tried}, "\n".join(texts)


async def test_a_visitor_looks_and_does_nothing_else_until_it_is_revoked(club):
    await club.begin("swiss", members=NAMES[:1], guests=NAMES[1:5])
    await club.say("Olga", "/result 1 1-0")
    assert (await club.say("Ana", "/share")).refusal is no.NotAnOrganiser
    url, page = await visit(club)
    card = club.group.last
    assert club.rows("SELECT link_key FROM event")[0][0] not in url
    seen, texts = await wander(club, page)
    assert seen == {"table", "cross", "stats", "who", "card", "round"}
    assert "Round 1" in texts
    assert "Olga" not in texts

    token = url.partition("see-")[2]
    for forged in ("1:join:1", "1:table:1", "1:export:1:0:trf", f"1:see:1:0:{token}:join:"):
        assert (await club.tap("Zed", page, data=forged)).refusal is no.StaleButton
    assert (await club.tell("Zed", "/join")).refusal is no.NoEvent

    assert (await club.tap("Ana", card, "Revoke")).refusal is no.NotAnOrganiser
    old_revoke = card.button("Revoke")
    await club.tap("Olga", card, "Revoke")
    await club.say("Olga", "/undo")
    assert "no longer works" in await club.tap("Zed", page, page.labels[0])
    assert "no longer works" in await club.tell("Zed", f"/start see-{token}")

    new_url, new_page = await visit(club)
    assert new_url != url
    assert (await club.tap("Olga", card, old_revoke)).refusal is no.StaleButton
    assert "no longer works" in await club.tap("Zed", page, page.labels[0])
    assert not await club.tap("Zed", new_page, "Pairings")
    await club.say("Olga", "/share off")
    assert "no longer works" in await club.tap("Zed", new_page, "Standings")


async def test_a_link_from_before_the_start_follows_teams_into_their_final(club):
    await club.say("Olga", "/new team-roundrobin boards=1 cut=2 seeding=entry next=manual")
    await club.say("Olga", "/add Rooks: Ana\nPawns: Ben")
    _url, page = await visit(club)
    assert "sign-up open" in page.text
    for command in ("/begin", "/result 1 1-0", "/next"):
        await club.say("Olga", command)
    await club.tap("Zed", page, "Standings")
    seen, texts = await wander(club, page)
    assert {"bracket", "ranking", "prizes", "cross", "card"} <= seen
    assert "Rooks" in texts
