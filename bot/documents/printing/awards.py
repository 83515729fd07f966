"""What the prize-giving needs: the prize list, the clubs' table, and a certificate for everybody."""

from bot.app.model.events import State
from bot.app.model.snapshots import Snapshot
from bot.documents.lettering import printable
from bot.documents.printing import wording
from bot.documents.printing.layout import (
    Block,
    Column,
    Linked,
    Paper,
    Printout,
    Table,
    TableSet,
    breakable,
    require_room,
)
from bot.documents.printing.standings import as_after, key_to_codes, places_of, progress, shown_points
from bot.documents.printing.wording import dotted, figure, name_column
from bot.locales.cldr import format_points
from bot.wording import club_scores, podiums, prizes, tables
from bot.wording.formats import points_phrase
from bot.wording.text import _, n_, plain
from core.standings import Row
from core.standings.categories import table_of
from core.standings.clubs import CLUB_TIEBREAKS

_CELLS_OF_A_CERTIFICATE, _MEDALS = 25, 3


def prize_list(snapshot: Snapshot, paper: Paper, _number: int | None) -> Printout:
    return prize_tables(snapshot, to_sign=True).on(paper)


def prize_tables(snapshot: Snapshot, *, to_sign: bool = False) -> TableSet:
    rules, awards = snapshot.event.rules, snapshot.awards
    names = wording.names_of(snapshot.first_stage.stage)
    places = dict(zip((row.entrant.id for row in snapshot.ranking), places_of(snapshot.ranking), strict=True))
    columns = [
        figure(_("Place")),
        name_column(_("Name")),
        name_column(_("Prize")),
        Column(plain(_("Amount")), "score"),
    ]
    lines = [
        [
            places[award.row.entrant.id],
            Linked.to(award.row.entrant.id, names[award.row.entrant.id]),
            plain(prizes.won_for(award)),
            printable(plain(prizes.money(award.cents, rules.prizes))) if award.cents else "",
            *[""] * to_sign,
        ]
        for award in awards
    ]
    table = Table([*columns, *[name_column(_("Signature"))] * to_sign], [Block(lines)], is_a_form=to_sign)
    ties = wording.keyed(_("Ties for prizes"), prizes.split_name(rules.split)) if rules.prizes.cents else None
    return TableSet(
        plain(prizes.title(snapshot)),
        [table],
        [dotted(prizes.open_trophies(awards)), printable(dotted(prizes.total(snapshot, awards), ties))],
    )


def club_list(snapshot: Snapshot, paper: Paper, number: int | None) -> Printout:
    return club_tables(as_after(snapshot.first_stage, number)).on(paper)


def club_tables(snapshot: Snapshot) -> TableSet:
    """The table, and under it who counts for each."""
    clubs, first = snapshot.clubs, snapshot.first_stage
    names, points = wording.names_of(first.stage), Column(plain(_("Pts")), "score")
    columns = [figure(_("Place")), name_column(_("Club")), points, *map(Column, CLUB_TIEBREAKS)]
    lines = [
        [str(club.rank or "–"), club.name, *map(format_points, (club.points, *club.tiebreaks))]
        for club in clubs
    ]
    counted = [
        Block(
            [[Linked.to(r.entrant.id, names[r.entrant.id]), shown_points(first, r)] for r in club.counted],
            club.name,
        )
        for club in clubs
    ]
    return TableSet(
        dotted(club_scores.title(), progress(first)),
        [
            Table(columns, [Block(lines)]),
            Table([name_column(_("Name")), points], counted, plain(_("Who counts"))),
        ],
        [plain(club_scores.rule(snapshot)), dotted(*key_to_codes(CLUB_TIEBREAKS))],
    )


def has_certificates(snapshot: Snapshot) -> bool:
    return snapshot.event.state is State.FINISHED and not snapshot.stage.teams and bool(snapshot.contenders)


def certificates(snapshot: Snapshot, _paper: Paper, _number: int | None) -> Printout:
    """For all who have played, the winner's first."""
    event, contenders = snapshot.event, snapshot.contenders
    require_room(len(contenders) * _CELLS_OF_A_CERTIFICATE)
    names, medals = wording.names_of(snapshot.first_stage.stage), podiums.medallists(snapshot)
    honours = [
        (row.entrant.id, plain(_("{category}: place {place}", category=printable(category), place=row.rank)))
        for category in event.rules.categories
        for row in table_of(category, contenders)
        if row.rank <= _MEDALS
    ]
    pages = [
        {
            "name": breakable(names[row.entrant.id]),
            "club": printable(row.entrant.details.club or ""),
            "rank": row.rank,
            "medal": row in medals,
            "result": dotted(
                _("Place {place} of {players}", place=row.rank, players=len(snapshot.ranking)),
                _score(snapshot, row),
            ),
            "honours": " · ".join(text for id_, text in honours if id_ == row.entrant.id),
        }
        for row in snapshot.ranking
        if not row.is_out and snapshot.has_played(row.entrant.id)
    ]
    words = {
        "heading": plain(_("Certificate")),
        "awarded": plain(_("awarded to")),
        "signature": plain(_("Organiser")),
    }
    body = {
        "words": words,
        "event": printable(event.whole_name),
        "section": printable(event.section),
        "pages": pages,
    }
    return Printout("certificates", plain(_("Certificates")), body, len(pages) * 600, landscape=True)


def _score(snapshot: Snapshot, row: Row) -> str:
    if tables.goes_by_how_far(snapshot):
        return tables.how_far(snapshot, row.entrant.id)
    rounds = len(snapshot.stage.rounds)
    return n_("{points} from {n} round", "{points} from {n} rounds", rounds, points=points_phrase(row.points))
