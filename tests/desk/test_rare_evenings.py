"""Sequences that only many random seeds reach, cut to their fewest steps and held to the same invariants."""

from contextlib import asynccontextmanager

from bot.app.services import entries, organisers, rescheduled, results
from core.formats.scores import TypedResults
from core.model import Outcome
from tests.desk.actions import begin, take_back
from tests.desk.evening import Evening
from tests.desk.harness import FOUNDER, MEMBERS, open_desk


@asynccontextmanager
async def round_robin(folder, **options):
    """Of four members, in its first round."""
    async with open_desk(folder / "club.db", 0) as desk:
        await desk.create("roundrobin", options, members=4, guests=0)
        evening = Evening(desk, draws_every=1)
        await evening.step(begin)
        yield evening


def typed(round_number, board, outcome):
    async def type_a_result(turn):
        await results.enter_typed(turn.admin(), turn.event, TypedResults(round_number, ((board, outcome),)))

    return type_a_result


async def test_taking_back_a_deputy_after_the_organiser_has_left_lets_a_player_take_over(tmp_path):
    async def add_a_deputy(turn):
        await organisers.add_deputy(turn.admin(), turn.event, MEMBERS[1])

    async def leave_the_group(turn):
        club = await turn.work.tx.chats.get(turn.event.place.chat_id)
        await organisers.left_the_group(turn.by(FOUNDER), club, FOUNDER)

    async with round_robin(tmp_path) as evening:
        for action in (add_a_deputy, leave_the_group, take_back):
            await evening.step(action)
        assert evening.desk.column("SELECT unattended FROM event WHERE id = :event") == [1]


async def test_a_forfeit_typed_early_against_the_withdrawn_can_be_taken_back(tmp_path):
    async def withdraw_number_one(turn):
        top, *_ = await turn.work.tx.stages.field(turn.round.stage_id)
        await entries.leave(turn.admin(), turn.event, await turn.player(lambda player: player.id == top.id))

    async with round_robin(tmp_path) as evening:
        for action in (withdraw_number_one, typed(2, 2, Outcome.SECOND_BY_FORFEIT), take_back):
            await evening.step(action)
        assert not evening.desk.rows("SELECT * FROM round WHERE NOT opened")


async def test_a_report_with_a_game_played_early_reads_back(tmp_path):
    async with round_robin(tmp_path, tiebreaks="PS") as evening:
        for action in (typed(1, 1, Outcome.FIRST_WON), typed(3, 1, Outcome.DRAW)):
            await evening.step(action)
        assert evening.succeeded["type_a_result"] == 2


async def test_declining_a_new_date_keeps_the_agreed_one(tmp_path):
    agreed, proposed = 1_800_000_000, 1_800_100_000

    async def postpone(turn):
        await rescheduled.postpone(turn.admin(), turn.event, await turn.board(), agreed)

    async def propose(turn):
        board = await turn.board("postponed")
        asker = turn.pick(player for player in board.players if player.account_id != FOUNDER.id)
        await rescheduled.postpone(turn.speaker(asker), turn.event, board, proposed)

    async def decline(turn):
        board = await turn.board("asked_by")
        opponent = board.opponent_of(board.player_with(board.asked_by))
        await rescheduled.answer(turn.speaker(opponent), turn.event, board, None)

    async with round_robin(tmp_path) as evening:
        for action in (postpone, propose, decline):
            await evening.step(action)
        assert evening.succeeded["decline"]
        assert evening.desk.column("SELECT agreed_for FROM game WHERE postponed") == [agreed]
