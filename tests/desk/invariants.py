"""What must hold in every state. Expected values come from the database's rows, not from `core`."""

import json
from collections import Counter
from fractions import Fraction
from itertools import groupby

from bot.app.model.events import DECIDER, State
from bot.app.services import rounds, undo
from bot.chat.delivery.drawing import draw
from bot.documents import trf_report
from bot.documents.order import Order
from bot.storage.histories import Histories
from bot.wording.text import voice
from core.formats.trf import read_trf
from core.standings import standings
from core.times.zones import UTC
from tests.desk.harness import BOT

_ROUNDS = "SELECT round.* FROM round JOIN stage ON stage.id = stage_id WHERE event_id = :event"
_GAMES = f"""SELECT game.round_id, board, match.number, first_id, second_id, outcome, slot,
        match_id, game.number AS place, white_id, black_id
    FROM game JOIN match ON match.id = match_id WHERE game.round_id IN (SELECT id FROM ({_ROUNDS}))
    ORDER BY match_id, place"""
_BYES = f"SELECT * FROM bye WHERE round_id IN (SELECT id FROM ({_ROUNDS}))"
_STAGES = "SELECT * FROM stage WHERE event_id = :event ORDER BY number"
_FIELD = "SELECT entrant.*, pool FROM seat JOIN entrant ON entrant.id = entrant_id WHERE stage_id = :stage"
_SIDES = {
    None: ("open", "open"),
    "1-0": ("win", "loss"),
    "½-½": ("draw", "draw"),
    "0-1": ("loss", "win"),
    "+-": ("win", "absent"),
    "-+": ("absent", "win"),
    "--": ("absent", "absent"),
    "0-0": ("loss", "loss"),
    "½-0": ("draw", "loss"),
    "0-½": ("loss", "draw"),
}


async def check_the_facts(desk):
    """Cheap enough for every step."""
    assert not desk.rows("PRAGMA foreign_key_check")
    nobody_is_paired_twice(desk)
    boards_are_numbered_from_one(desk)
    players_sit_for_their_own_team(desk)
    somebody_can_take_charge(desk)
    if snapshot := await desk.runner.snapshot(desk.event_id):
        points_add_up(desk, snapshot)
        everybody_has_one_place(desk, snapshot)
        the_bracket_is_in_step(desk, snapshot)
    await it_can_end(desk)


async def check_what_is_shown(desk):
    if snapshot := await desk.runner.snapshot(desk.event_id):
        for stage in filter(None, (snapshot.earlier, snapshot)):
            the_report_reads_back(stage)
    await live_messages_can_be_drawn(desk)
    await the_kept_ratings_equal_a_replay(desk)


def nobody_is_paired_twice(desk):
    seats = Counter(
        (m["round_id"], m["slot"], m[side]) for m in _matches(desk) for side in ("first_id", "second_id")
    )
    chairs = ((game, game[side]) for game in desk.rows(_GAMES) for side in ("white_id", "black_id"))
    seats.update((game["round_id"], game["slot"], player) for game, player in chairs if player)
    seats.update((bye["round_id"], None, bye["entrant_id"]) for bye in desk.rows(_BYES))
    assert set(seats.values()) <= {1}, f"twice in a round: {seats.most_common(1)}"


def boards_are_numbered_from_one(desk):
    games, size = (
        [game for game in desk.rows(_GAMES) if game["place"] != DECIDER],
        _rules(desk)["boards"] or 1,
    )
    assert all(game["board"] == (game["number"] - 1) * size + game["place"] for game in games)
    assert set(Counter(game["match_id"] for game in games).values()) <= {size}
    for round_ in desk.rows(f"{_ROUNDS} AND opened"):
        boards = sorted(
            game["board"] for game in games if game["round_id"] == round_["id"] and not game["slot"]
        )
        assert boards == list(range(1, len(boards) + 1)), f"round {round_['number']} has boards {boards}"


def players_sit_for_their_own_team(desk):
    """With colours alternating, and no result for an empty chair but a forfeit."""
    if not _rules(desk)["boards"]:
        return
    team_of = dict(map(tuple, desk.rows("SELECT id, team_id FROM entrant WHERE event_id = :event")))
    for game in (game for game in desk.rows(_GAMES) if game["place"] != DECIDER):
        teams = (game["first_id"], game["second_id"])[:: 1 if game["place"] % 2 else -1]
        chairs = zip((game["white_id"], game["black_id"]), teams, _SIDES[game["outcome"]], strict=True)
        for player, team, result in chairs:
            assert team_of[player] == team if player else result == "absent", dict(game)


def somebody_can_take_charge(desk):
    (unattended,) = desk.column("SELECT unattended FROM event WHERE id = :event")
    organisers = desk.column("SELECT account_id FROM organiser WHERE event_id = :event")
    assert bool(organisers) != bool(unattended), f"organisers {organisers}, and {unattended=}"


def points_add_up(desk, snapshot):
    for table, stage in zip(filter(None, (snapshot.earlier, snapshot)), desk.rows(_STAGES), strict=True):
        if stage["format"] == "keizer":
            continue  # tests/core/test_keizer.py holds its scores to a replay.
        shown, recomputed = {row.entrant.id: row.points for row in table.rows}, _points(desk, stage)
        assert shown == recomputed, f"the table has {shown}, and the games give {recomputed}"


def everybody_has_one_place(desk, snapshot):
    ranking = snapshot.ranking
    assert sorted(row.entrant.id for row in ranking) == desk.column(
        "SELECT id FROM entrant WHERE event_id = :event AND role <> 'squad' ORDER BY id"
    )
    assert all(row.rank == 1 + sum(other.rank < row.rank for other in ranking) for row in ranking)


def the_bracket_is_in_step(desk, snapshot):
    """Nobody is at two boards or plays on once they are out, and a bracket with no open match is over."""
    if snapshot.bracket is None:
        return
    assert (snapshot.bracket.due, snapshot.bracket.void) == ([], [])
    games = sorted((game for game in desk.rows(_GAMES) if game["slot"]), key=lambda game: game["board"])
    if snapshot.stage.teams:
        assert snapshot.bracket.is_over == all(game["outcome"] for game in games)
        assert {game["number"] for game in games if game["place"] == DECIDER} == set(snapshot.bracket.level)
        return
    lives, lost, busy = 2 if snapshot.stage.format == "double-knockout" else 1, Counter(), set()
    for game in games:
        for entrant, result in _results(game):
            assert entrant not in busy, f"{entrant} has a match after an open one"
            assert lost[entrant] < lives + game["slot"].startswith("third"), f"{entrant} is out"
            assert result != "draw"
            lost[entrant] += result in ("loss", "absent")
            busy |= {entrant} if result == "open" else set()
    assert snapshot.bracket.is_over == (not busy)


def _rules(desk):
    return json.loads(*desk.column("SELECT rules FROM event WHERE id = :event"))


def _matches(desk):
    """Each with the outcome that its boards give it, and with what they were for each side."""
    has_teams = bool(_rules(desk)["boards"])
    for _id, rows in groupby(desk.rows(_GAMES), key=lambda game: game["match_id"]):
        games = [game for game in rows if game["place"] != DECIDER]
        boards = [_SIDES[game["outcome"]][:: 1 if game["place"] % 2 else -1] for game in games]
        first, second = zip(*boards, strict=True)
        lead = 2 * (first.count("win") - second.count("win")) + first.count("draw") - second.count("draw")
        if not has_teams:
            outcome = games[0]["outcome"]
        elif "open" in first:
            outcome = None
        elif {*first, *second} - {"absent"} == {"loss"} and not games[0]["slot"]:
            outcome = "0-0"
        elif any("absent" not in board for board in boards) or (not lead and "win" in first):
            outcome = "1-0" if lead > 0 else "0-1" if lead else "½-½"
        else:
            outcome = "+-" if lead > 0 else "-+" if lead else "--"
        yield {**games[0], "outcome": outcome, "boards": (first, second)}


def _points(desk, stage):
    rules = _rules(desk)
    win, draw_, loss = map(Fraction, rules["points"])
    worth = {"win": win, "draw": draw_, "loss": loss, "full-bye": win, "half-bye": draw_}
    worth |= {"pairing-bye": Fraction({None: win, "draw": draw_}.get(rules["bye"], rules["bye"]))}
    worth |= {"rest": Fraction(rules["rest"])}
    worth |= dict.fromkeys(["open", "absent", "zero-bye", "withdrawn", "not-entered", "empty-slot"], 0)
    rounds = set(desk.column("SELECT id FROM round WHERE stage_id = :stage", stage=stage["id"]))
    field = desk.rows(_FIELD, stage=stage["id"])
    opened = set(desk.column("SELECT id FROM round WHERE opened"))
    # A match that is played early counts once all its boards are in.
    games = [
        m for m in _matches(desk) if m["round_id"] in rounds and (m["outcome"] or m["round_id"] in opened)
    ]
    by_boards = rules["boards"] and rules["primary"] == "game"
    if by_boards:
        each = {kind: 1 if worth[kind] >= win else Fraction(worth[kind] > loss, 2) for kind in worth}
        worth = {kind: rules["boards"] * points for kind, points in each.items()} | {
            "half-bye": Fraction(rules["boards"], 2)
        }
    annulled = _annulled(rules, stage, field, games)
    points = {entrant["id"]: 0 for entrant in field}
    for game in games:
        if annulled.isdisjoint((game["first_id"], game["second_id"])):
            for (entrant, result), own in zip(_results(game), game["boards"], strict=True):
                points[entrant] += (
                    own.count("win") + Fraction(own.count("draw"), 2) if by_boards else worth[result]
                )
    for bye in desk.rows(_BYES):
        if bye["round_id"] in rounds and bye["entrant_id"] not in annulled:
            points[bye["entrant_id"]] += worth[bye["kind"]]
    return points


def _annulled(rules, stage, field, games):
    cycles = {"roundrobin": 1, "groups": 1, "team-roundrobin": 1, "double-roundrobin": 2}.get(
        stage["format"], 0
    )
    sizes = Counter(entrant["pool"] for entrant in field)
    share = {"stand": 0, "fide": Fraction(1, 2), "annul": 1}[rules["withdrawal"]]
    completed = Counter(
        e for game in games for e, result in _results(game) if result not in ("open", "absent")
    )
    return {
        e["id"]
        for e in field
        if e["withdrawn"] and completed[e["id"]] < share * cycles * (sizes[e["pool"]] - 1)
    }


def _results(game):
    return zip((game["first_id"], game["second_id"]), _SIDES[game["outcome"]], strict=True)


async def it_can_end(desk):
    """In two steps at most: taking back a cancellation, then finishing or, before the start, cancelling."""

    async def end(turn):
        work, event = turn.admin(), turn.event
        while event.state is State.CANCELLED:
            await undo.undo(work, event)
            event = await work.tx.events.get(event.id)
        if event.state is State.SIGNUP:
            await rounds.cancel(work, event)
        elif event.state is State.RUNNING:
            await rounds.finish(work, event, confirmed=True)
        return await work.tx.events.get(event.id)

    ended = await desk.rehearse(end)
    assert ended.state is (State.FINISHED if ended.has_started else State.CANCELLED)


async def the_kept_ratings_equal_a_replay(desk):
    (club_id,) = desk.column("SELECT chat_id FROM event WHERE id = :event")
    replayed = await desk.runner.read(0, lambda reading: Histories().within(reading, club_id))
    assert await desk.runner.history(club_id) == replayed


def report_of(snapshot):
    with voice("en", BOT, in_group=True):
        return trf_report.trf_file(Order(snapshot, UTC)).content.decode()


def the_report_reads_back(snapshot):
    """From the file alone, as `roundkeeper standings` reads it."""
    text = report_of(snapshot)
    file = read_trf(text.encode())
    assert not file.warnings, f"{file.warnings}\n{text}"
    rules = snapshot.event.rules
    if rules.system.is_keizer:  # A file has game points.
        return
    if not rules.system.is_replayable or rules.has_groups or rules.goals:  # A file has no room for the rest.
        points = {row.number: row.points for row in standings(file.stage, file.scoring, ())}
        assert points == {snapshot.table.numbers[row.entrant.id]: row.points for row in snapshot.rows}, text
        return
    stated = file.tiebreaks
    order = [*stated, *["PLAYOFF"] * bool(file.stage.playoff), *["LOTS"] * (file.stage.lots is not None)]
    read = _table(standings(file.stage, file.scoring, order, unrated=file.unrated), len(stated))
    shown = _table(snapshot.rows, len(stated))
    assert read == shown, f"the report gives\n{read}\nand the table has\n{shown}\n{text}"


def _table(rows, tiebreaks):
    return [(row.rank, row.number, row.entrant.name, row.points, *row.tiebreaks[:tiebreaks]) for row in rows]


async def live_messages_can_be_drawn(desk):
    messages = desk.rows(
        """SELECT live_message.id, telegram_id FROM live_message JOIN chat ON chat.id = chat_id
        WHERE event_id = :event"""
    )
    async with desk.runner.database.reading() as tx:
        for live_id, chat in messages:
            with voice("en", BOT, in_group=chat < 0):
                assert (await draw(tx, desk.runner.snapshots, await tx.live.find(live_id))).screen.html
