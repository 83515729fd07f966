"""An event as a list of games, prizes or clubs, or as a picture."""

import csv
import io
from collections.abc import Iterable, Sequence

from bot.app.model.refusals import NoBracket, NoClubScore, NoPrizes, TooBigToPicture
from bot.app.model.screens import OutgoingFile
from bot.documents.bracket_picture import MAX_PICTURED, bracket_picture
from bot.documents.file_names import stem
from bot.documents.order import Order, PrintedFile
from bot.wording import club_scores, prizes
from bot.wording.stages import stages_of
from bot.wording.text import _, joined, plain, titled
from core.formats.games_csv import as_text, write_games
from core.formats.standings_csv import as_number
from core.standings.clubs import CLUB_TIEBREAKS


def games(order: Order) -> OutgoingFile:
    snapshot, event = order.snapshot, order.snapshot.event
    caption = _("{event}: every game so far.", event=titled(event.name))
    text = write_games([each.table.stage for each in stages_of(snapshot)])
    return OutgoingFile(f"{stem(event)}-games.csv", text.encode(), str(caption))


def picture(order: Order) -> PrintedFile:
    event, bracket = order.snapshot.event, order.snapshot.bracket
    if bracket is None:
        raise NoBracket
    if len(bracket.stage.entrants) > MAX_PICTURED:
        raise TooBigToPicture(MAX_PICTURED)
    caption = _("{event}: the bracket.", event=titled(event.name))
    return PrintedFile(f"{stem(event)}-bracket.png", bracket_picture(bracket, event.name), str(caption))


def prize_list(order: Order) -> OutgoingFile:
    snapshot, event = order.snapshot, order.snapshot.event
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
    return OutgoingFile(f"{stem(event)}-prizes.csv", _csv(("Name", "Prize", "Amount"), rows), str(caption))


def clubs(order: Order) -> OutgoingFile:
    snapshot, event = order.snapshot, order.snapshot.event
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
    content = _csv(("Rank", "Club", "Points", *CLUB_TIEBREAKS, "Players"), rows)
    caption = joined(titled(event.name), club_scores.title(), by=" · ")
    return OutgoingFile(f"{stem(event)}-clubs.csv", content, str(caption))


def _csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    csv.writer(text := io.StringIO()).writerows([header, *rows])
    return text.getvalue().encode()
