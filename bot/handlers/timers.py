"""What happens when a timer is due."""

from bot.handlers.moving_on import move_on_in_time
from bot.services.work import Work


async def handle_timer(work: Work, event_id: int, bot_username: str) -> None:
    await move_on_in_time(work, event_id, bot_username)
