"""An event as a TRF report, a list of games or a picture."""

from zoneinfo import ZoneInfo

from bot.app.model.refusals import NoBracket, TooBigToPicture
from bot.app.model.screens import Document
from bot.app.model.snapshots import Snapshot
from bot.documents.bracket_picture import MAX_PICTURED, bracket_picture
from bot.documents.file_names import stem
from bot.documents.order import Order, PrintedFile
from bot.wording.text import _, titled
from core.formats.games_csv import write_games


def games(snapshot: Snapshot, _zone: ZoneInfo) -> Document:
    event = snapshot.event
    caption = _("{event}: every game so far.", event=titled(event.name))
    stages = [each.table.stage for each in (snapshot.earlier, snapshot) if each]
    return Document(f"{stem(event)}-games.csv", write_games(stages), str(caption))


def picture(order: Order) -> PrintedFile:
    event, bracket = order.snapshot.event, order.snapshot.bracket
    if bracket is None:
        raise NoBracket
    if len(bracket.stage.entrants) > MAX_PICTURED:
        raise TooBigToPicture(MAX_PICTURED)
    caption = _("{event}: the bracket.", event=titled(event.name))
    return PrintedFile(f"{stem(event)}-bracket.png", bracket_picture(bracket, event.name), str(caption))
