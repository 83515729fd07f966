"""Flood control."""

from bot.playground.standin import Chat, Group, Person, StandIn
from tests.playground.support import ManualClock, only_violation, post


async def retry_after(telegram: StandIn, chat: Chat, method: str = "sendMessage", **fields: object) -> int:
    """Make a call; 0 if it went through."""
    status, body = await post(telegram, method, json={"chat_id": chat.id} | (fields or {"text": "a"}))
    return 0 if status == 200 else int(body["parameters"]["retry_after"])


async def test_sends_edits_and_pins_share_twenty_a_minute(
    telegram: StandIn, club: Group, clock: ManualClock
) -> None:
    club.promote_bot()
    assert await retry_after(telegram, club) == 0
    assert await retry_after(telegram, club, "pinChatMessage", message_id=club.last.id) == 0
    for number in range(18):
        clock.advance(1)
        assert (
            await retry_after(telegram, club, "editMessageText", message_id=club.last.id, text=f"{number}")
            == 0
        )
    clock.advance(2)
    assert await retry_after(telegram, club) == 40
    clock.advance(40)
    assert await retry_after(telegram, club) == 0
    assert "20 a minute" in only_violation(telegram)


async def test_a_chat_takes_a_burst_and_then_one_a_second(
    telegram: StandIn, olga: Person, clock: ManualClock
) -> None:
    assert [await retry_after(telegram, olga.private) for _ in range(4)] == [0, 0, 0, 1]
    for _ in range(25):
        clock.advance(1)
        assert await retry_after(telegram, olga.private) == 0
    assert "one a second" in only_violation(telegram)


async def test_all_chats_share_thirty_a_second(telegram: StandIn) -> None:
    people = [telegram.user(f"Player {number}", started=True) for number in range(31)]
    assert [await retry_after(telegram, person.private) for person in people] == [0] * 30 + [1]
    assert "30 a second" in only_violation(telegram)


async def test_an_injected_429_must_be_waited_out(
    telegram: StandIn, club: Group, olga: Person, clock: ManualClock
) -> None:
    telegram.fail("sendMessage", "429", chat=club, seconds=30)
    assert await retry_after(telegram, club) == 30
    assert await retry_after(telegram, olga.private) == 0
    telegram.assert_clean()
    clock.advance(29)
    assert await retry_after(telegram, club) == 1
    clock.advance(1)
    assert await retry_after(telegram, club) == 0
    assert "before retry_after" in only_violation(telegram)
