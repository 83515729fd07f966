"""What /undo must restore, kept by copying the event's rows rather than by trusting its journal."""

from collections import defaultdict

_TABLES = (
    *("event", "organiser", "person", "entrant", "booking", "keep_apart", "bench"),
    *("stage", "seat", "round", "match", "game", "bye", "playoff_game"),
)
_DRAFT_COLUMNS = ("id", "number", "basis", "edited", "departure")
_QUERIES = {table: f"SELECT * FROM {table}" for table in _TABLES} | {
    "chat": "SELECT id, zone FROM chat",
    # A draft that nobody has edited is only the engine's answer.
    "draft": f"SELECT {', '.join(_DRAFT_COLUMNS)} FROM draft WHERE edited IS NOT NULL",
}
# The first two only rise. The third follows from who the organisers are, which is an invariant of its own.
_NOT_FACTS = {("event", "revision"), ("event", "changed_at"), ("event", "unattended")}
_NO_ROW = "no row"

# A player's "that is right", and asking to postpone, count for nothing by themselves and are not logged.
_PROPOSAL = {("game", "asked_by"), ("game", "asked_for")}  # Once it is settled, no undo brings it back.
_UNLOGGED = {("game", "agreed"), *_PROPOSAL}


def cells(desk):
    """Every fact in the database, by table, row and column."""
    return {
        (table, row["id"], column): value
        for table, query in _QUERIES.items()
        for row in desk.rows(query)
        for column, value in dict(row).items()
        if (table, column) not in _NOT_FACTS
    }


def differences(before, after):
    return {
        cell: (before.get(cell, _NO_ROW), after.get(cell, _NO_ROW))
        for cell in sorted({cell for cell, _ in before.items() ^ after.items()})
    }


class History:
    """Follows a desk's steps, and checks each undo against the rows as they stood."""

    def __init__(self, desk):
        self._desk = desk
        self._cells = cells(desk)
        (self._last_entry,) = desk.column("SELECT max(id) FROM log")
        self._before = {}
        self._lasting = defaultdict(list)

    def follow(self):
        """Call after each step. Returns whether it changed anything."""
        before, self._cells = self._cells, cells(self._desk)
        changed = differences(before, self._cells)
        logged = self._desk.rows("SELECT * FROM log WHERE id > :last ORDER BY id", last=self._last_entry)
        kinds = {entry["change"] for entry in logged}
        if "undone" in kinds:
            self._check_restored(logged[0]["undoes"])
        else:
            if logged:
                self._before[logged[0]["id"]] = before
            self._note_what_lasts(changed, kinds, at=logged[0]["id"] if logged else self._last_entry)
        if not logged:
            unlogged = {cell for cell in changed if cell[0] != "draft" and cell[::2] not in _UNLOGGED}
            assert not unlogged, f"changed with no log entry: {changed}"
        self._last_entry = logged[-1]["id"] if logged else self._last_entry
        return bool(changed or logged)

    def _note_what_lasts(self, changed, kinds, at):
        """The writes that by design no undo takes back."""
        for cell, (_, value) in changed.items():
            table, row, column = cell
            if table == "draft":  # It starts afresh once what it was paired from has changed.
                for other in _DRAFT_COLUMNS if column == "basis" else ():
                    self._lasting[table, row, other].append((at, _NO_ROW))
            elif kinds <= {"organiser-left"} or (
                table == "person" and kinds & {"entered", "claimed", "team"}
            ):
                self._lasting[cell].append((at, value))

    def _check_restored(self, entry):
        """Between two entries of one step there is no copy; the first of them is checked for both."""
        if entry not in self._before:
            return
        wrong = {
            cell: (was, now)
            for cell, (was, now) in differences(self._before[entry], self._cells).items()
            if not (cell[::2] in _PROPOSAL and now is None)
            and not any(at >= entry and value == now for at, value in self._lasting[cell])
        }
        assert not wrong, f"undo left these, as (before, now): {wrong}"
