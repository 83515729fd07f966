"""Everything that people and timers can do to an event, each calling the services as its handler does.

An action that can go several ways returns the name of the way it went.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from zoneinfo import ZoneInfo

from bot.app.model.events import Settlement, State
from bot.app.model.pairings import Amendment, Move, Rescue
from bot.app.model.refusals import DeadEnd
from bot.app.queries import constraints as constraint_queries
from bot.app.services import (
    amending,
    categories,
    claims,
    constraints,
    corrections,
    creation,
    drafts,
    entries,
    entry_list,
    late_entries,
    organisers,
    pairing,
    playoffs,
    rescheduled,
    results,
    rounds,
    settling,
    timing_setup,
    timing_zones,
    undo,
)
from bot.chat.routing.timers import handle_timer
from core.byes import REQUESTED
from core.formats.roster.entries import Entry
from core.formats.scores import TypedResults
from core.model import Outcome, Pace, PlayoffGame
from core.pairing.dead_end import Cause
from core.reporting import Effect
from core.rules import Advance, Reporters, Rules
from core.times.orders import read_order
from tests.desk.harness import BOT, GUESTS, MEMBERS, NothingToDo, some_rating
from tests.desk.options import some_change

_PLAYED = tuple(outcome for outcome in Outcome if outcome.is_usual)
_FORFEITS = tuple(outcome for outcome in Outcome if not outcome.played)
_IN_PLAY = "(round.id = :round OR postponed)"
_OPEN = f"{_IN_PLAY} AND outcome IS NULL"
_DAY = 24 * 3600


@dataclass(frozen=True)
class Situation:
    """As much as is needed to guess which actions have a chance."""

    state: State
    rules: Rules
    round_number: int
    is_last_round: bool
    has_results: bool
    is_complete: bool


@dataclass(frozen=True)
class Action:
    run: Callable
    suits: Callable[[Situation], bool]
    weight: float
    ways: tuple[str, ...]

    @property
    def name(self):
        return self.run.__name__


ACTIONS: dict[str, Action] = {}


def action(suits, weight=1, ways=()):
    def register(run):
        ACTIONS[run.__name__] = Action(run, suits, weight, tuple(ways))
        return run

    return register


def always(now):
    return True


def signing_up(now):
    return now.state is State.SIGNUP


def running(now):
    return now.state is State.RUNNING


def is_open(now):
    return signing_up(now) or running(now)


def started(now):
    return now.state in (State.RUNNING, State.FINISHED)


def in_play(now):
    return running(now) and not now.is_complete


def between_rounds(now):
    return running(now) and now.is_complete and not now.is_last_round


def under_review(now):
    return now.rules.next is Advance.REVIEW and (signing_up(now) or between_rounds(now))


def round_robin(now):
    return running(now) and now.rules.system.all_play_all


def open_swiss(now):
    return is_open(now) and not now.rules.system.all_play_all


def unplayed_swiss_round(now):
    return open_swiss(now) and in_play(now) and not now.has_results


def play_is_over(now):
    return now.state is State.FINISHED or (running(now) and now.is_last_round and now.is_complete)


# The field


@action(is_open)
async def join(turn):
    await entries.join(turn.by(turn.dice.choice(MEMBERS)), turn.event, some_rating(turn.dice))


@action(is_open, 2, ways=["before the start", "late", "vacant number"])
async def add_guest(turn):
    work, event = turn.organiser(), turn.event
    newcomers = await entries.not_on_the_list(
        work, event, [_guest(turn)], as_guardian=False, only_the_withdrawn=True
    )
    added = await entries.add_guests(work, event, newcomers)
    if not event.has_started:
        return "before the start"
    if not added:
        return None
    if event.rules.system.all_play_all:
        return "vacant number"
    return "late"


@action(lambda now: open_swiss(now) and in_play(now), 5)
async def pair_a_latecomer(turn):
    work, latest = turn.organiser(), max(await turn.players(), key=lambda player: player.id, default=None)
    if not (latest and (offer := await late_entries.game_for(work, turn.event, [latest]))):
        raise NothingToDo
    number, newcomer, partner = offer
    change = Amendment(Move.MEET, turn.note(newcomer).id, turn.note(partner).id)
    await amending.amend(work, turn.event, number, change, "", confirmed=True)


@action(is_open, 0.6)
async def bring_a_guest(turn):
    await entries.add_guests(turn.by(turn.dice.choice(MEMBERS)), turn.event, [_guest(turn)], as_guardian=True)


@action(is_open, 0.6)
async def add_regular(turn):
    regulars = await turn.work.tx.people.remembered(turn.event, None, skip=0, limit=10)
    await entries.add_regular(turn.organiser(), turn.event, turn.pick(regulars).id)


@action(is_open, 1.5, ways=["before the start", "withdrawal"])
async def leave(turn):
    player = await turn.player(lambda player: not player.withdrawn)
    await entries.leave(turn.speaker(player), turn.event, player)
    return "withdrawal" if turn.event.has_started else "before the start"


@action(running, 1.5)
async def come_back(turn):
    player = await turn.player(lambda player: player.withdrawn)
    if player.account_id:
        await entries.join(turn.speaker(player), turn.event, None)
    else:
        await entries.bring_back(turn.speaker(player), turn.event, player)


@action(always, 0.6)
async def claim_a_guest(turn):
    people = await turn.work.tx.entrants.people(turn.event.id)
    guest = turn.pick(player for player in people if player.account_id is None)
    playing = {player.account_id for player in people}
    token = await claims.token_for(turn.speaker(guest), turn.event, guest)
    await claims.claim(turn.by(turn.pick(m for m in MEMBERS if m.id not in playing)), token)


@action(lambda now: (signing_up(now) and now.rules.checkin) or round_robin(now), 3)
async def mark_present(turn):
    if turn.chance(0.3):
        player = await turn.player()
        await entries.mark_present(turn.speaker(player), turn.event, [player], not player.present)
    else:
        await entries.mark_present(turn.organiser(), turn.event, await turn.players(), True)


@action(signing_up)
async def set_cap(turn):
    await creation.change_rules(turn.organiser(), turn.event, {"cap": turn.pick("34567")})


@action(always, 0.4)
async def rename(turn):
    await entry_list.rename(turn.organiser(), turn.event, await turn.player(), turn.pick(GUESTS))


@action(always, 0.4)
async def rate(turn):
    await entry_list.rate(turn.organiser(), turn.event, await turn.player(), some_rating(turn.dice))


@action(signing_up)
async def reorder(turn):
    if turn.chance(0.5):
        await entry_list.shuffle(turn.organiser(), turn.event)
    else:
        await entry_list.move(turn.organiser(), turn.event, await turn.player(), turn.pick(range(1, 5)))


@action(always, 0.4)
async def categorise(turn):
    player = await turn.player()
    await categories.set_members(
        turn.organiser(), turn.event, "Juniors", [player.id], inside=turn.chance(0.8)
    )


def _guest(turn):
    return Entry(turn.pick(GUESTS), some_rating(turn.dice))


# Wishes


@action(open_swiss, 2, ways=[kind.value for kind in REQUESTED])
async def book_a_bye(turn):
    player, kind = await turn.player(), turn.pick(REQUESTED)
    number = turn.pick((await constraint_queries.rounds_ahead(turn.work, turn.event))[:2])
    work = turn.speaker(player) if turn.chance(0.5) else turn.organiser()
    await constraints.book(work, turn.event, player, [number], kind)
    return kind.value


@action(open_swiss)
async def cancel_a_bye(turn):
    entrant, number = turn.pick(map(tuple, turn.desk.rows("SELECT entrant_id, round_number FROM booking")))
    player = await turn.player(lambda player: player.id == entrant)
    await constraints.book(turn.speaker(player), turn.event, player, [number], None)


@action(open_swiss)
async def keep_apart(turn):
    players = [await turn.player() for _ in range(turn.dice.randint(2, 3))]
    await constraints.keep_apart(turn.organiser(), turn.event, players, turn.pick([None, range(1, 4)]))


@action(open_swiss, 2)
async def let_meet(turn):
    await constraints.let_meet(
        turn.organiser(), turn.event, turn.pick(await turn.work.tx.constraints.apart(turn.event.id))
    )


@action(is_open)
async def fix_a_board(turn):
    await constraints.fix_board(
        turn.organiser(), turn.event, await turn.player(), turn.pick([None, 1, 1, 2, 9])
    )


# Organisers


@action(always, 0.6)
async def add_deputy(turn):
    await organisers.add_deputy(turn.organiser(), turn.event, turn.pick(MEMBERS))


@action(always, 0.6)
async def remove_deputy(turn):
    deputies = (await turn.work.tx.events.organisers(turn.event.id))[1:]
    await organisers.remove_deputy(turn.organiser(), turn.event, turn.pick(deputies).id)


@action(always, 0.4)
async def hand_over(turn):
    await organisers.hand_over(turn.organiser(), turn.event, turn.pick(MEMBERS))


@action(is_open, 0.5)
async def leave_the_group(turn):
    tx = turn.work.tx
    organiser, chat = turn.pick(await tx.events.organisers(turn.event.id)), turn.event.place.chat_id
    await organisers.left_the_group(turn.by(organiser), await tx.chats.get(chat), organiser)


@action(is_open, 2)
async def take_over(turn):
    await organisers.succeed(turn.speaker(await turn.player(lambda player: player.account_id)), turn.event)


# Results


@action(in_play, 5, ways=["PLAYERS", "CONFIRMED"])
async def report(turn):
    board = await turn.board(_OPEN)
    await _report(turn, turn.speaker(turn.pick(board.players)), board, turn.pick(_PLAYED))
    return turn.event.rules.results.name


@action(running, 12, ways=["AGREED", "DISPUTED", "RECORDED"])
async def answer_a_report(turn):
    board = await turn.board(f"{_IN_PLAY} AND reported_by AND NOT agreed")
    side = turn.pick(p for p in board.players if p.representative_id not in (None, board.record.reported_by))
    said = board.record.unconfirmed or board.record.result
    reported = await _report(
        turn, turn.speaker(side), board, said if turn.chance(0.6) else turn.pick(_PLAYED)
    )
    return reported.effect.name


@action(running)
async def report_again(turn):
    board = await turn.board(f"{_IN_PLAY} AND reported_by")
    await _report(turn, turn.speaker(turn.pick(board.players)), board, turn.pick([None, *Outcome]))


@action(running, 1.5)
async def object_to_a_result(turn):
    board = await turn.board(f"{_IN_PLAY} AND outcome IS NOT NULL")
    side = turn.pick(player for player in board.players if player.representative_id)
    await results.object_to(turn.speaker(side), turn.event, board, board.record.result)


@action(running, 5)
async def settle_a_dispute(turn):
    board = await turn.board(f"{_IN_PLAY} AND objected_by")
    await _report(turn, turn.organiser(), board, turn.pick([board.record.result, board.record.claim]))


@action(in_play, 3, ways=["asked", "withdrawn"])
async def no_show(turn):
    """By preference of somebody who has forfeited before."""
    missed = """SELECT iif(outcome = '+-', second_id, first_id) FROM game JOIN match ON match.id = match_id
        WHERE outcome IN ('+-', '-+', '--')"""
    again = f"match_id IN (SELECT id FROM match WHERE first_id IN ({missed}) OR second_id IN ({missed}))"
    try:
        board, outcome = await turn.board(f"{_OPEN} AND {again}"), Outcome.DOUBLE_FORFEIT
    except NothingToDo:
        board, outcome = await turn.board(_OPEN), turn.pick(_FORFEITS)
    reported = await _report(turn, turn.organiser(), board, outcome)
    return "withdrawn" if reported.dropped else "asked" if reported.absent else None


@action(in_play, 6, ways=[reporters.name for reporters in Reporters])
async def enter_the_round(turn):
    if not (turn.round and (boards := await turn.work.tx.boards.waited_for(turn.round.id))):
        raise NothingToDo
    scores = tuple((board.number, turn.pick(_PLAYED * 5 + _FORFEITS)) for board in boards)
    await results.enter_typed(turn.organiser(), turn.event, TypedResults(None, scores))
    return turn.event.rules.results.name


@action(started, 1.5)
async def type_a_result_of_any_round(turn):
    number = turn.pick(range(1, turn.round.planned_rounds + 1) if turn.round else ())
    score = (turn.pick(range(1, 4)), turn.pick(Outcome))
    await results.enter_typed(turn.organiser(), turn.event, TypedResults(number, (score,)))


@action(started, 2, ways=["while running", "after the finish"])
async def correct(turn):
    await _correct(turn, await turn.board("outcome IS NOT NULL"), pair_again=False)
    return "after the finish" if turn.event.state is State.FINISHED else "while running"


@action(lambda now: unplayed_swiss_round(now) and now.round_number > 1, 3)
async def correct_and_pair_again(turn):
    await _correct(turn, await turn.board("round.id <> :round"), pair_again=True)


@action(in_play, 2, ways=Settlement.__members__)
async def settle(turn):
    round_ = await results.open_round(turn.work, turn.event, turn.round.id if turn.round else 0)
    await settling.settle(turn.organiser(), turn.event, round_, how := turn.pick(Settlement))
    return how.name


async def _report(turn, work, board, outcome):
    board = await results.open_board(work, turn.event, board.game_id)
    return await results.enter(work, turn.event, board, outcome, board.record.result)


async def _correct(turn, board, *, pair_again):
    work, seen = turn.organiser(), board.record.result
    board = await corrections.board_to_mend(work, turn.event, board.game_id)
    outcome = turn.pick(outcome for outcome in (None, *Outcome) if outcome is not seen)
    reported = await corrections.correct(work, turn.event, board, outcome, seen, pair_again=pair_again)
    assert reported.effect is not Effect.STALE


# Games on another day


@action(in_play, 3, ways=["asked", "ruled"])
async def postpone(turn):
    board = await results.open_board(turn.work, turn.event, (await turn.board(_OPEN)).game_id)
    date = turn.pick([None, turn.work.now + _DAY])
    board = await rescheduled.postpone(turn.speaker(turn.pick(board.players)), turn.event, board, date)
    return "asked" if board.asked_by else "ruled"


@action(running, 12, ways=["agreed", "declined"])
async def answer_a_postponement(turn):
    board = await results.open_board(
        turn.work, turn.event, (await turn.board(f"{_OPEN} AND asked_by")).game_id
    )
    opponent = board.opponent_of(board.player_with(board.asked_by) or board.first)
    way = turn.pick(["agreed", "declined"])
    date = int(board.asked_for or 0) if way == "agreed" else None
    await rescheduled.answer(turn.speaker(opponent), turn.event, board, date)
    return way


@action(round_robin, 2)
async def play_early(turn):
    later = [game for game in rescheduled.outstanding(turn.work, turn.event) if game[0] > turn.round.number]
    number, entrant = turn.pick((number, match.first) for number, match in later)
    player = await turn.player(lambda player: player.id == entrant)
    await rescheduled.bring_forward(turn.speaker(player), turn.event, player, number)


@action(round_robin, 2)
async def call_tonights_games(turn):
    await rescheduled.call_games(turn.organiser(), turn.event)


# Pairings


@action(under_review, 20, ways=Move.__members__)
async def amend_the_draft(turn):
    return await _amend(turn, _next_number(turn))


@action(in_play, 4, ways=Move.__members__)
async def amend_the_round(turn):
    return await _amend(turn, _next_number(turn) - 1)


@action(under_review, 3)
async def regenerate_the_draft(turn):
    await amending.start_afresh(turn.organiser(), turn.event, _next_number(turn), "")


@action(unplayed_swiss_round)
async def pair_again(turn):
    await amending.start_afresh(turn.organiser(), turn.event, _next_number(turn) - 1, "")


@action(under_review, 6)
async def publish_the_draft(turn):
    work, number = turn.organiser(), _next_number(turn)
    sheet = await drafts.draft_of(work, turn.event, number)
    await rounds.publish_draft(work, turn.event, number, sheet.version)


@action(lambda now: open_swiss(now) and between_rounds(now), 6, ways=Rescue.__members__)
async def rescue(turn):
    work, number = turn.organiser(), _next_number(turn)
    try:
        pairing.paired(work, turn.event, await drafts.next_to_pair(work, turn.event, number))
        how = Rescue.KEEP_ALIVE
    except DeadEnd as dead_end:
        how = Rescue.RELAX_COLOURS if dead_end.colours_would_do else Rescue.REMATCHES
        if turn.event.rules.clubs_apart_until and any(
            Cause.KEPT_APART in each.causes for each in dead_end.stuck
        ):
            how = Rescue.CLUBMATES
    await rounds.rescue(work, turn.event, number, turn.note(how))
    return how.name


@action(lambda now: unplayed_swiss_round(now) and now.round_number == 1, 2)
async def switch_to_a_round_robin(turn):
    await amending.switch_to_round_robin(turn.organiser(), turn.event)


@action(lambda now: open_swiss(now) and running(now), ways=["added", "dropped"])
async def change_the_rounds(turn):
    if turn.round is None:
        raise NothingToDo
    way = turn.pick(["added", "dropped"])
    count = turn.round.planned_rounds + (1 if way == "added" else -1)
    await creation.change_rules(turn.organiser(), turn.event, {"rounds": str(count)})
    return way


async def _amend(turn, number):
    work, move = turn.organiser(), turn.pick(Move)
    sheet = await drafts.draft_of(work, turn.event, number)
    first = turn.pick(sheet.before.entrants).id
    second = turn.pick(entrant for entrant in sheet.before.entrants if entrant.id != first).id
    change = Amendment(move, first, second)
    await amending.amend(work, turn.event, number, change, sheet.version, confirmed=turn.chance(0.8))
    return move.name


def _next_number(turn):
    return turn.round.number + 1 if turn.round else 1


# Time


@action(is_open)
async def set_a_start_time(turn):
    typed = turn.pick(["19:30", "fri 7pm weekly", "r2 20:00", "r3 sat 10:00", "21:00 every 30 min", "off"])
    await timing_setup.set_starts(turn.organiser(), turn.event, [read_order(typed)])


@action(is_open, 0.5)
async def clear_the_start_times(turn):
    await timing_setup.clear_all(turn.organiser(), turn.event)


@action(is_open, 0.4)
async def set_the_zone(turn):
    club = await turn.work.tx.chats.get(turn.event.place.chat_id)
    zone = ZoneInfo(turn.pick(["Europe/Oslo", "America/Lima", "Asia/Kolkata"]))
    await timing_zones.set_zone(turn.organiser(), club, turn.event, zone)


@action(lambda now: running(now) and now.rules.timer, ways=["restarted", "extended"])
async def change_the_round_timer(turn):
    work, way = turn.organiser(), turn.pick(["restarted", "extended"])
    ends_at = (await work.tx.times.of_round(turn.event, turn.round)).ends_at
    if ends_at is None:
        raise NothingToDo
    if way == "restarted":
        await timing_setup.restart_timer(work, turn.event, turn.round.id)
    else:
        await timing_setup.extend_timer(work, turn.event, turn.round.id, 5, seen_end=int(ends_at))
    return way


@action(is_open, 4, ways=["NEXT_ROUND", "REMINDER"])
async def wait_for_a_timer(turn):
    """On time, or after an outage."""
    event_id, purpose, due_at = turn.pick(await turn.work.tx.timers.earliest(1))
    clock = turn.desk.runner.clock
    clock.move_to(due_at + turn.pick([0, 0, 0, _DAY]))
    await handle_timer(replace(turn.work, now=clock.now()), event_id, purpose, BOT)
    return purpose.name


# The event's life


@action(signing_up, 6)
async def begin(turn):
    await rounds.begin(turn.organiser(), turn.event, without_the_absent=turn.chance(0.5), insist=True)


@action(lambda now: running(now) and now.is_complete, 14)
async def advance(turn):
    await rounds.advance(turn.organiser(), turn.event)


@action(always, 1.5)
async def change_a_rule(turn):
    change = turn.note(some_change(turn.dice, turn.event.rules.format))
    await creation.change_rules(turn.organiser(), turn.event, change)


@action(play_is_over, 5)
async def play_off(turn):
    work = turn.organiser()
    snapshot = await playoffs.standing_to_settle(work, turn.event)
    ties = (playoffs.tie_with(snapshot, row.entrant.id) for row in snapshot.rows)
    level = [(tie[0].entrant.id, row.entrant.id) for tie in ties for row in tie[1:]]
    game = PlayoffGame(turn.pick(Pace), *turn.pick(level), turn.pick(_PLAYED))
    await playoffs.record_game(work, turn.event, game)


@action(play_is_over)
async def draw_lots(turn):
    await playoffs.draw_lots(turn.organiser(), turn.event)


@action(running, 0.6)
async def finish(turn):
    await rounds.finish(turn.organiser(), turn.event, confirmed=turn.chance(0.8))


@action(is_open, 0.3)
async def cancel(turn):
    await rounds.cancel(turn.organiser(), turn.event)


@action(always, 6)
async def take_back(turn):
    turn.note((await undo.undo(turn.admin(), turn.event)).entry.change)
