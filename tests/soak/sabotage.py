"""Bugs put into the bot on purpose, each named for the check that must find it."""

from unittest.mock import patch

from bot.app.services import repeating
from bot.chat.delivery import budget
from bot.storage.boards import Boards
from bot.storage.inbox import Inbox
from bot.storage.live import LiveMessages
from bot.storage.log import Log
from bot.storage.members import CasualGames
from bot.storage.outbox import Outbox
from bot.web import drawings, pages, streams

_record, _add, _queue_all = Log.record, Inbox.add, LiveMessages.queue_all
_kept, _save = drawings.Drawings.kept, repeating._save
_news = streams._news
_HOARD = []


async def _drop_some_results(inbox, update, at):
    is_dropped = "/result@" in str(update) and update["update_id"] % 3 == 0
    return None if is_dropped else await _add(inbox, update, at)


async def _forget_update_ids(inbox, update, at):
    await inbox._sql.run("DELETE FROM inbox WHERE state = 'done'")
    return await _add(inbox, update, at)


async def _always_all_in(boards, round_id):
    return True


async def _never_redraw_the_table(live, event_id, redraws, at, **options):
    await _queue_all(live, event_id, [each for each in redraws if each.kind != "table"], at, **options)


async def _record_and_pair_somebody_with_themselves(log, *arguments, **options):
    await log._sql.run("PRAGMA ignore_check_constraints = ON")
    await log._sql.run(
        """INSERT OR IGNORE INTO match (round_id, number, first_id, second_id)
        SELECT round.id, 999, entrant.id, entrant.id FROM round, entrant WHERE round.id = 1
        ORDER BY entrant.id DESC LIMIT 1"""
    )
    await _record(log, *arguments, **options)


async def _fail_its_neighbours_too(inbox, row_id):
    await inbox._sql.run("UPDATE inbox SET state = 'failed' WHERE id >= ?", [row_id - 1])


async def _hoard(inbox, update, at):
    _HOARD.append(str(update) * 100)
    return await _add(inbox, update, at)


async def _nothing_missing(boards, round_id):
    return (), ()


async def _do_nothing(*_arguments):
    pass


async def _keep_for_ever(cache, key, version, make):
    return await _kept(cache, key, None, make)


async def _never_mark_as_followed(work, event, repetition):
    if repetition.state != "followed":
        return await _save(work, event, repetition)
    return event


SABOTAGE = {
    "lost": patch.multiple(Inbox, add=_drop_some_results),
    "applied_twice": patch.multiple(Inbox, add=_forget_update_ids),
    "rounds": patch.multiple(Boards, all_in=_always_all_in, holding=_nothing_missing),
    "limits": patch.multiple(budget, _paced=lambda calls, limit: calls[-1]),
    "live_messages": patch.multiple(LiveMessages, queue_all=_never_redraw_the_table),
    "integrity": patch.multiple(Log, record=_record_and_pair_somebody_with_themselves),
    "set_aside": patch.multiple(Inbox, set_aside=_fail_its_neighbours_too),
    "groups": patch.multiple(Outbox, add_checks=_do_nothing),
    "casual_games": patch.multiple(CasualGames, confirm=_do_nothing),
    "series": patch.multiple(repeating, _save=_never_mark_as_followed),
    "pages": patch.multiple(drawings.Drawings, kept=_keep_for_ever),
    "open_pages": patch.multiple(
        streams, _news=lambda drawing, viewer: () if viewer.digests else _news(drawing, viewer)
    ),
    "requests": patch.multiple(pages, _of_the_club=_do_nothing),
    "memory": patch.multiple(Inbox, add=_hoard),
}
