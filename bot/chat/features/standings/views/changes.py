"""What a change does to the places."""

from markupsafe import Markup

from bot.app.model.snapshots import Snapshot
from bot.wording.team_names import fit_entrant
from bot.wording.text import _, listed, named

_MOST_NAMED = 8
_NAME_WIDTH = 20


def place_changes(before: Snapshot, after: Snapshot) -> Markup:
    """From the top of the new table."""
    before, after = before.live, after.live
    moves = [
        _(
            "{name} {old} → {new}",
            name=named(fit_entrant(row.entrant.name, _NAME_WIDTH)),
            old=was.rank,
            new=row.rank,
        )
        for table in after.tables
        for row in table.rows
        if (was := before.about(row.entrant.id).row_of.get(row.entrant.id)) and was.rank != row.rank
    ]
    return _("Places: {moves}", moves=listed(moves, _MOST_NAMED)) if moves else _("No place changes.")
