"""An event for a spreadsheet: a workbook with a sheet per view, or its one main table as CSV."""

from bot.app.model.screens import OutgoingFile
from bot.app.model.snapshots import Snapshot
from bot.documents.file_names import stem
from bot.documents.order import Order
from bot.documents.workbook.games import game_sheets
from bot.documents.workbook.people import people_sheets
from bot.documents.workbook.tables import table_sheets, whole_event
from bot.locales.cldr import decimal
from bot.wording.text import _, titled
from core.formats.spreadsheet import write_csv, write_xlsx


def as_xlsx(snapshot: Snapshot) -> bytes:
    sheets = [*table_sheets(snapshot), *game_sheets(snapshot), *people_sheets(snapshot)]
    return write_xlsx(sheets, title=snapshot.event.name)


def as_csv(snapshot: Snapshot) -> bytes:
    return write_csv(whole_event(snapshot), decimal_mark=decimal("."))


def xlsx_file(order: Order) -> OutgoingFile:
    event = order.snapshot.event
    caption = _("{event}: standings, crosstable, games and players.", event=titled(event.name))
    return OutgoingFile(f"{stem(event)}.xlsx", as_xlsx(order.snapshot), str(caption))


def csv_file(order: Order) -> OutgoingFile:
    event = order.snapshot.event
    caption = _("{event}: the standings, with every round.", event=titled(event.name))
    return OutgoingFile(f"{stem(event)}-standings.csv", as_csv(order.snapshot), str(caption))
