"""An event as a list of games, prizes or clubs, or as a picture."""

import csv
import io
from collections.abc import Iterable, Sequence
from zoneinfo import ZoneInfo

from bot.app.model.refusals import NoBracket, NoClubScore, NoPrizes, TooBigToPicture
from bot.app.model.screens import Document
from bot.app.model.snapshots import Snapshot
from bot.documents.bracket_picture import MAX_PICTURED, bracket_picture
from bot.documents.file_names import stem
from bot.documents.order import Order, PrintedFile
from bot.wording import club_scores, prizes
from bot.wording.text import _, joined, plain, titled
from core.formats.games_csv import as_text, write_games
from core.formats.standings_csv import as_number
from core.standings.clubs import CLUB_TIEBREAKS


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


def prize_list(snapshot: Snapshot, _zone: ZoneInfo) -> Document:
    event = snapshot.event
    if not event.rules.prizes:
        raise NoPrizes
    rows = (
        (
            as_text(each.row.entrant.name),
            as_text(plain(prizes.won_for(each))),
            f"{each.cents // 100}.{each.cents % 100:02}",
        )
        for each in snapshot.awards
    )
    caption = joined(titled(event.name), prizes.title(snapshot), by=" · ")
    return Document(f"{stem(event)}-prizes.csv", _csv(("Name", "Prize", "Amount"), rows), str(caption))


def clubs(snapshot: Snapshot, _zone: ZoneInfo) -> Document:
    event = snapshot.event
    if not event.rules.clubscore:
        raise NoClubScore
    rows = (
        (
            club.rank,
            as_text(club.name),
            *map(as_number, (club.points, *club.tiebreaks)),
            as_text("; ".join(row.entrant.name for row in club.counted)),
        )
        for club in snapshot.clubs
    )
    text = _csv(("Rank", "Club", "Points", *CLUB_TIEBREAKS, "Players"), rows)
    return Document(
        f"{stem(event)}-clubs.csv", text, str(joined(titled(event.name), club_scores.title(), by=" · "))
    )


def _csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    csv.writer(text := io.StringIO()).writerows([header, *rows])
    return text.getvalue()
