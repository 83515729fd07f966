"""Whose a row is, worked out apart from the bot's own checks. A table that isn't named here is nobody's."""

from functools import cached_property

_OWN_ENTRANTS = """WITH own AS (
        SELECT entrant.* FROM entrant JOIN person ON person.id = person_id
        WHERE ?1 IN (account_id, guardian_id))
    SELECT id FROM own
    UNION SELECT team_id FROM own WHERE captain
    UNION SELECT id FROM entrant WHERE team_id IN (SELECT team_id FROM own WHERE captain)"""
_OWN_GAMES = f"""WITH own(id) AS ({_OWN_ENTRANTS})
    SELECT game.id FROM game JOIN match ON match.id = match_id
    WHERE coalesce(white_id, first_id) IN own OR coalesce(black_id, second_id) IN own"""
_BOOKKEEPING = {"revision", "changed_at", "greeted_at"}


class Belongings:
    """Somebody's rows: those from before their request, and those that it made."""

    def __init__(self, stage, account, changes):
        self._stage, self._account = stage, account
        self._made = [(table, new) for table, old, new in changes if not old]

    def include(self, table, old, new):
        row, me = old or new, self._account.id
        is_bookkeeping = all(old.get(column) == new.get(column) for column in row.keys() - _BOOKKEEPING)
        parents = (("event_id", self._events), ("stage_id", self._stages), ("round_id", self._rounds))
        if is_bookkeeping or any(row.get(column) in ids for column, ids in parents):
            return True
        match table:
            case "event" | "entrant" | "game" | "account":
                return row["id"] in self._own(table)
            case "chat":
                return row["telegram_id"] == me or row["id"] in self._of_events("chat_id FROM event", "id")
            case "person":
                is_entered = row["id"] in self._of_events("person_id FROM entrant")
                return not old or is_entered or me in (row["account_id"], row["guardian_id"])
            case "log":  # Erasing oneself also takes one's name out of what others did.
                is_erasure = row["change"] == "erased" or self._account.name in old.get("subject", "")
                return row["account_id"] == me or is_erasure
            case "casual_game":  # Until it counts, it is the word of whoever entered it.
                is_own = self._stage.column(
                    "SELECT account_id FROM person WHERE id = ?", row["first_id"]
                ) == [me]
                is_own = is_own or (not old and any(table == "person" for table, _row in self._made))
                return is_own and not (old.get("confirmed") or new.get("confirmed"))
            case "dialog" | "follower" | "club_change":
                return row["account_id"] == me
            case "booking" | "bench" | "claim" | "seat" | "bye":
                return row["entrant_id"] in self._own("entrant")
        return table in ("timer", "residue")  # These follow from other changes.

    def _own(self, table):
        me = self._account.id
        queries = {
            "event": "SELECT event_id FROM organiser WHERE account_id = ?",
            "entrant": _OWN_ENTRANTS,
            "game": _OWN_GAMES,
            "account": "SELECT ?",
        }
        return {*self._stage.column(queries[table], me), *(row["id"] for t, row in self._made if t == table)}

    def _of_events(self, column_of_table, key="event_id"):
        query = f"SELECT {column_of_table} WHERE {key} = ?"
        return {value for event in self._events for value in self._stage.column(query, event)}

    @cached_property
    def _events(self):
        return self._own("event")

    @cached_property
    def _stages(self):
        return self._of_events("id FROM stage")

    @cached_property
    def _rounds(self):
        made = (row for table, row in self._made if table == "round" and row["stage_id"] in self._stages)
        return self._of_events("round.id FROM round JOIN stage ON stage.id = stage_id") | {
            r["id"] for r in made
        }
