"""Whether a club's file holds together. It is first tried in a database of its own."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from itertools import chain

from bot.app.model.archive.file import Archive, Record, read_archive
from bot.app.model.archive.rows import owner_of, references
from bot.app.model.events import DECIDER, OVER, Event, Role, State
from bot.app.model.refusals import BadClubFile, Flaw
from bot.app.model.snapshots import Snapshot
from bot.storage.database import Transaction, scratch_database
from core.limits import MAX_CLUB_RESULTS, MAX_SQUAD, MIN_ENTRANTS
from core.model import Match, Round, Stage


async def checked(content: bytes) -> Archive:
    """Raises `BadClubFile`."""
    archive = await asyncio.to_thread(read_archive, content)
    await asyncio.to_thread(_check_rows, archive)
    async with scratch_database() as tx:
        chat = await tx.chats.meet(-1, "")
        for event_id in await tx.archives.add(chat.id, archive):
            event = await tx.events.get(event_id)
            if not await _opens(tx, event):
                raise BadClubFile(Flaw.INCONSISTENT, event.name)
    return archive


def _check_rows(archive: Archive) -> None:
    """Every reference is to a row of the file, and of the same event."""
    event_of: dict[str, dict[int, int | None]] = {}
    for table, rows in archive.tables.items():
        owner = owner_of(table)
        event_of[table] = {
            row["id"]: event_of[owner[1]].get(row[owner[0]]) if owner else _own_event(table, row)
            for row in rows
        }
        if len(event_of[table]) < len(rows):
            raise BadClubFile(Flaw.DUPLICATE, table)
    whole_of = {row["id"]: row["parent_id"] or row["id"] for row in archive.tables["event"]}
    for table, rows in archive.tables.items():
        for number, row in enumerate(rows, 1):
            for column, target, id_ in _named_by(table, row):
                own, named = event_of[table][row["id"]], event_of[target].get(id_, 0)
                if column == "parent_id":
                    is_sound = id_ < row["id"] and whole_of.get(id_) == id_
                elif column == "members":  # They may have gone to another section since.
                    is_sound = whole_of.get(named) == whole_of.get(own)
                else:
                    is_sound = named in (None, own)
                if not is_sound:
                    raise BadClubFile(Flaw.BAD_VALUE, f"{table}.{number}.{column}")
    _check_games(archive)
    seats, rounds = (Counter(row["stage_id"] for row in archive.tables[t]) for t in ("seat", "round"))
    if sum(count * rounds[stage] for stage, count in seats.items()) > MAX_CLUB_RESULTS:
        raise BadClubFile(Flaw.TOO_MUCH)


def _own_event(table: str, row: Record) -> int | None:
    return int(row["id"]) if table == "event" else None


def _named_by(table: str, row: Record) -> Iterator[tuple[str, str, int]]:
    for column, target in references(table).items():
        ids = row[column] if isinstance(row[column], list) else [row[column]]
        yield from ((column, target, id_) for id_ in ids if id_ is not None)


def _check_games(archive: Archive) -> None:
    """What reading a stage would pass over in silence."""
    games, round_of = archive.tables["game"], {m["id"]: m["round_id"] for m in archive.tables["match"]}
    for number, game in enumerate(games, 1):
        if game["round_id"] != round_of[game["match_id"]]:
            raise BadClubFile(Flaw.BAD_VALUE, f"game.{number}.round_id")
    if len({(game["round_id"], game["board"]) for game in games}) < len(games):
        raise BadClubFile(Flaw.DUPLICATE, "game")
    numbers: dict[int, list[int]] = {match: [] for match in round_of}
    for game in games:
        numbers[game["match_id"]] += [game["number"]] if game["number"] != DECIDER else []
    for number, own in enumerate(numbers.values(), 1):
        if not own or max(own) != len(own):
            raise BadClubFile(Flaw.BAD_VALUE, f"match.{number}")


async def _opens(tx: Transaction, event: Event) -> bool:
    stages = [await tx.stages.load(event.id, number) for number in range(1, event.rules.stage + 1)]
    if not await _has_a_sound_list(tx, event):
        return False
    if event.state is State.PLANNED and not event.parent_id:
        return False
    if not event.has_started:
        return event.state not in (State.RUNNING, State.FINISHED) and await tx.stages.load(event.id) is None
    snapshot = None
    for number, stage in enumerate(stages, 1):
        if stage is None or event.state not in (State.RUNNING, *OVER):
            return False
        snapshot = await asyncio.to_thread(_snapshot, event.in_stage(number), stage, snapshot)
        if snapshot is None:
            return False
    return True


async def _has_a_sound_list(tx: Transaction, event: Event) -> bool:
    everybody = await tx.entrants.everybody(event.id)
    roles = {Role.TEAM, Role.SQUAD} if event.rules.boards else {Role.SINGLE}
    teams = {each.id for each in everybody if each.is_team}
    squads = Counter(each.team_id for each in everybody if each.team_id)
    return (
        all(each.role in roles and (each.role is Role.SQUAD or not each.team_id) for each in everybody)
        and squads.keys() <= teams
        and max(squads.values(), default=0) <= MAX_SQUAD
        and sum(each.role is not Role.SQUAD for each in everybody) <= event.rules.in_stage(1).max_entrants
    )


def _snapshot(event: Event, stage: Stage, earlier: Snapshot | None) -> Snapshot | None:
    is_sound = (
        stage.format == event.rules.system.code
        and len(stage.entrants) >= MIN_ENTRANTS
        and 1 <= len(stage.rounds) <= (1 if event.rules.system.layout else stage.planned_rounds)
        and all(round_.number == number for number, round_ in enumerate(stage.rounds, 1))
        and all(len(stage.rounds) < round_.number <= stage.planned_rounds for round_ in stage.early)
        and all(_is_sound(event, stage, round_) for round_ in (*stage.rounds, *stage.early))
        and (earlier is None or all(entrant.id in earlier.row_of for entrant in stage.entrants))
    )
    try:
        return Snapshot.of(event, stage, earlier) if is_sound else None
    except (LookupError, ValueError, ArithmeticError, AssertionError, TypeError):
        return None  # The core trusts its input, and this is how it answers what no event could have become.


def _is_sound(event: Event, stage: Stage, round_: Round) -> bool:
    squads = {entrant.id: {None, *(player.id for player in entrant.players)} for entrant in stage.entrants}
    sides = [*chain(*((m.first, m.second) for m in round_.matches)), *(bye.entrant for bye in round_.byes)]
    is_bracket = event.rules.system.layout is not None

    def fits(match: Match) -> bool:
        chairs = (game.players for game in match.games)
        return (
            len(match.games) == (event.rules.boards or 1)
            and (match.bracket_round is not None) == is_bracket
            and not (is_bracket and match.outcome and match.outcome.is_split)
            and all(
                first in squads[match.first] and second in squads[match.second] for first, second in chairs
            )
        )

    return (
        squads.keys() >= set(sides)
        and (is_bracket or len(set(sides)) == len(sides))
        and all(map(fits, round_.matches))
    )
