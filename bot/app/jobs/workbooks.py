"""Opening a stranger's workbook in the pool, with little memory and time to spend.

A file of a few hundred bytes can make the spreadsheet library ask for gigabytes, and abort without them.
"""

from functools import partial

from bot.app.jobs.pool import Limits, Pool, Weight
from bot.app.model.job_refusals import JobTooLarge
from core.formats.workbooks import BadRoster, Fault, SheetText, is_workbook, sheets_or_fault
from core.limits import MAX_FILE_BYTES, MEGABYTE

_AT_MOST = Limits(seconds=30, memory=96 * MEGABYTE)


async def opened(pool: Pool, data: bytes) -> bytes | list[SheetText]:
    """Anything but a workbook comes back as it is."""
    if len(data) > MAX_FILE_BYTES:
        raise BadRoster(Fault.TOO_LARGE)
    if not is_workbook(data):
        return data
    try:
        answer = await pool.in_a_process(partial(sheets_or_fault, data), Weight.UNKNOWN, at_most=_AT_MOST)
    except JobTooLarge:
        answer = Fault.TOO_MANY_CELLS
    except ChildProcessError:
        answer = Fault.UNREADABLE
    if isinstance(answer, Fault):
        raise BadRoster(answer)
    return answer
