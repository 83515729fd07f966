"""The entry list for the door, with a box to tick beside each name."""

from collections.abc import Iterator, Sequence

from bot.app.model.field import Entries
from bot.app.model.snapshots import Snapshot
from bot.documents.lettering import listed_name_of, name_of
from bot.documents.printing.layout import (
    Block,
    Column,
    Paper,
    Printout,
    Table,
    TableSet,
    without_empty_figures,
)
from bot.documents.printing.wording import dotted, field_size, figure, name_column
from bot.wording.text import _, plain
from core.model import Entrant
from core.names import without_accents


def entry_list(entries: Entries, paper: Paper) -> Printout:
    return table_set(entries, Column("✓", "blank")).on(paper)


def table_set(entries: Entries, ticks: Column) -> TableSet:
    """In alphabetical order, except that a squad is in board order and those who wait are in theirs."""
    field = field_size(entries.event.rules, len(entries.placed))
    if entries.event.rules.boards:
        blocks = list(_squads(entries))
    else:
        blocks = [
            Block(_lines(entries, _alphabetical([each.entrant for each in own])), section)
            for section, own in entries.by_section.items()
            if own
        ] or [Block(_lines(entries, _alphabetical(entries.placed)))]
        if entries.waiting:
            blocks.append(Block(_lines(entries, entries.waiting), plain(_("Waiting list"))))
    columns = [Column("#"), name_column(_("Name")), Column(""), figure(_("Rtg")), ticks]
    return TableSet(dotted(_("Entry list"), field), [without_empty_figures(Table(columns, blocks))])


def once_started(snapshot: Snapshot, paper: Paper, _number: int | None) -> Printout:
    """Without those who have withdrawn."""
    first = snapshot.first_stage
    return entry_list(Entries(first.event, _still_in(first.stage.entrants)), paper)


def _squads(entries: Entries) -> Iterator[Block]:
    for teams, remark in ((_alphabetical(entries.placed), ""), (entries.waiting, plain(_("Waiting list")))):
        for number, team in enumerate(teams, 1):
            band = " · ".join(filter(None, (name_of(team, number), remark)))
            yield Block(_lines(entries, _still_in(team.players)) or [["", "–", "", "", ""]], band)
    if entries.without_a_team:
        yield Block(_lines(entries, _alphabetical(entries.without_a_team)), plain(_("Without a team")))


def _lines(entries: Entries, players: Sequence[Entrant]) -> list[list[str]]:
    return [
        [
            str(number),
            listed_name_of(player, number),
            player.title or "",
            str(player.rating or ""),
            "✓" if player.id in entries.checked_in else "",
        ]
        for number, player in enumerate(players, 1)
    ]


def _alphabetical(entrants: Sequence[Entrant]) -> list[Entrant]:
    return sorted(entrants, key=lambda entrant: without_accents(listed_name_of(entrant, 0)))


def _still_in(entrants: Sequence[Entrant]) -> list[Entrant]:
    return [entrant for entrant in entrants if not entrant.withdrawn]
