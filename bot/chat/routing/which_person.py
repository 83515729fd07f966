"""Asking whom a typed name means."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

from bot.app.model.dialogs import WHICH_PERSON
from bot.app.model.events import Event
from bot.app.model.pending import Pending
from bot.app.model.refusals import NoSuchPlayer, WhichPerson
from bot.chat.request import Request
from bot.chat.ui import choosing


@asynccontextmanager
async def asking_who(request: Request, event: Event, pending: Pending) -> AsyncIterator[None]:
    """If a name inside is unclear, nothing changes, and a tap on the answer starts `pending` again."""
    work = request.work
    try:
        async with work.tx.attempt():
            yield
    except (NoSuchPlayer, WhichPerson) as unclear:
        if not unclear.candidates:
            raise
        waiting = replace(pending, asked=unclear.name.casefold())
        dialog_id = await request.open_dialog(WHICH_PERSON, waiting.to_json())
        await request.show(
            choosing.which_player(event, unclear, dialog_id)
            if isinstance(unclear, NoSuchPlayer)
            else choosing.which_person(event, unclear, dialog_id)
        )
