"""The players, and a team event's board prizes."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date

from bot.app.model.snapshots import Snapshot
from bot.documents.workbook.columns import Line, sheet
from bot.locales import gettext as _
from bot.locales import pgettext as p_
from bot.wording.stages import stages_of
from core.details import BirthDate
from core.formats.spreadsheet import Cell, Worksheet
from core.model import Entrant

_FIRST_YEAR = 1900


def people_sheets(snapshot: Snapshot) -> Iterator[Worksheet]:
    everybody = stages_of(snapshot)[0]
    yield sheet(_("Players"), _players(everybody))
    if everybody.stage.teams:
        yield sheet(_("Board prizes"), _board_prizes(everybody))


def _players(stage: Snapshot) -> Iterator[Line]:
    categories = {name.casefold(): name for name in stage.event.rules.categories}
    for number, entrant in enumerate(stage.stage.entrants, 1):
        labels = ", ".join(sorted(categories.get(label, label) for label in entrant.labels))
        entry = {_("Category"): labels or None, _("Withdrawn"): _("yes") if entrant.withdrawn else None}
        if not stage.stage.teams:
            yield {_("No"): number, **_person(entrant), **entry}
        for board, player in enumerate(entrant.players, 1):
            yield {_("Team"): entrant.name, p_("in a team", "Board"): board, **_person(player), **entry}


def _person(player: Entrant) -> Line:
    details = player.details
    return {
        _("Name"): player.name,
        _("Rating"): player.rating,
        _("Title"): player.title,
        _("Federation"): details.federation,
        _("FIDE id"): details.fide_id,
        _("Birth date"): _born(details.born) if details.born else None,
        _("Sex"): details.sex and details.sex.value,
        _("Club"): details.club,
    }


def _born(born: BirthDate) -> Cell:
    """A spreadsheet has no dates before 1900."""
    with suppress(ValueError):
        if born.month and born.day and born.year > _FIRST_YEAR:
            return date(born.year, born.month, born.day)
    return str(born) if born.month else born.year


def _board_prizes(stage: Snapshot) -> Iterator[Line]:
    for board, rows in stage.board_prizes.items():
        for row in rows:
            yield {
                p_("in a team", "Board"): board,
                _("Rank"): row.rank,
                _("Name"): row.player.name,
                _("Team"): row.team.name,
                _("Points"): row.points,
                _("Games"): row.games,
                "%": None if row.percentage is None else round(row.percentage, 1),
                _("Performance"): row.performance,
            }
