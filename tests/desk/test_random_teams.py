"""Random evenings of teams, with all that the desk has. DESK_SEEDS adds seeds here too."""

from collections import Counter
from dataclasses import replace

import pytest

from bot.app.model.events import Person, Role
from bot.app.services import entries, lineups, results, teams
from core.formats.roster.entries import Entry
from core.formats.roster.teams import TeamEntry
from core.model import Outcome
from core.options import options_of
from tests.desk.actions import ACTIONS, Action, in_play, is_open, running, signing_up
from tests.desk.evening import Evening
from tests.desk.harness import GUESTS, MEMBERS, NothingToDo, open_desk, some_rating
from tests.desk.options import some_options
from tests.desk.test_random_evenings import MORE_SEEDS, never_succeeded

_FORMATS = ("teams", "team-roundrobin", "knockout", "teams", "double-knockout")
_VALUES = {
    "boards": ("1", "2", "2", "3"),
    "primary": ("match", "game"),
    "preference": ("a", "b", "none"),
    "tiebreaks": ("auto", "olympiad", "EDE,BC,TBR,BBE"),
    "points": ("2-1-0", "3-1-0"),
    "bye": ("draw", "win", "0"),
    "cut": ("none", "none", "2", "3"),
    "then": ("knockout", "double-roundrobin"),
    "decider": ("play", "play", "seed"),
    "rounds": ("2", "3", "4"),
}
_NAMES = ("Rooks", "Knights", "Pawns", "Kings", "Ферзи", "Bishops", "Castles")


def some_team(dice, name, size):
    return TeamEntry(name, tuple(Entry(guest, some_rating(dice)) for guest in dice.sample(GUESTS, size)))


async def a_team(turn):
    return turn.pick(await turn.work.tx.teams.of(turn.event.id))


async def add_a_team(turn):
    await teams.add(
        turn.organiser(), turn.event, [some_team(turn.dice, turn.pick(_NAMES), turn.pick(range(4)))]
    )
    return "late" if turn.event.has_started else "in time"


async def found_a_team(turn):
    await teams.found(turn.by(turn.dice.choice(MEMBERS)), turn.event, turn.pick(_NAMES))


async def join_a_team(turn):
    work, team = turn.by(turn.dice.choice(MEMBERS)), await a_team(turn)
    if isinstance(waiting := await teams.join(work, turn.event, team), Person):
        await teams.admit(turn.admin(), turn.event, team, waiting, None)


async def arrange_a_team(turn):
    team = await a_team(turn)
    work, player = turn.speaker(team.side), turn.pick(team.players)
    if turn.chance(0.5):
        await teams.make_captain(work, turn.event, team, player)
    else:
        await teams.reorder(work, turn.event, team, player, turn.pick((1, 2, 3)))


async def split_fairly(turn):
    await teams.split_fairly(
        turn.organiser(), turn.event, everybody=turn.chance(0.5), name_after="{}'s".format
    )


async def lose_or_regain_a_player(turn):
    player = turn.pick(p for p in await turn.work.tx.entrants.people(turn.event.id) if p.role is Role.SQUAD)
    await (entries.bring_back if player.withdrawn else entries.leave)(
        turn.speaker(player), turn.event, player
    )


async def bench(turn):
    team = await a_team(turn)
    await lineups.bench(
        turn.speaker(team.side), turn.event, team, turn.pick(team.players), 0, turn.chance(0.8)
    )


async def publish_a_lineup(turn):
    work = turn.admin()
    for team in await work.tx.teams.of(turn.event.id):
        boards = await work.tx.boards.latest_of(turn.round.id, team.id) if turn.round else []
        if not team.side.withdrawn and any(board.record.outcome is None for board in boards):
            number = boards[0].match_number if boards[0].bracket_round else turn.round.number
            if (await lineups.of(work, turn.event, team, number)).outdated:
                assert not (await lineups.publish(work, turn.event, turn.note(team), number)).outdated
                return
    raise NothingToDo


async def forfeit_a_match(turn):
    board = await results.match_of(turn.work, turn.event, (await a_team(turn)).side)
    outcome = turn.pick(outcome for outcome in Outcome if not outcome.played)
    reports = await results.forfeit_match(
        turn.organiser(), turn.event, board, outcome, confirmed=turn.chance(0.8)
    )
    return "asked" if any(reported.absent for reported in reports) else None


OWN = [
    Action(add_a_team, is_open, 3, ("in time", "late")),
    Action(found_a_team, is_open, 1, ()),
    Action(join_a_team, is_open, 3, ()),
    Action(arrange_a_team, is_open, 2, ()),
    Action(split_fairly, signing_up, 2, ()),
    Action(lose_or_regain_a_player, is_open, 2, ()),
    Action(bench, is_open, 6, ()),
    Action(publish_a_lineup, in_play, 8, ()),
    Action(forfeit_a_match, running, 2, ("asked",)),
]
SHARED = (
    "book_a_bye",
    "keep_apart",
    "amend_the_round",
    "amend_the_draft",
    "pair_again",
    "leave",
    "come_back",
)
SHARED += (
    "correct",
    "postpone",
    "play_early",
    "call_tonights_games",
    "settle",
    "take_back",
    "settle_a_dispute",
)


async def anything_goes(folder, seed, *, steps, draws_every):
    async with open_desk(folder / f"teams-{seed}.db", seed) as desk:
        dice, format_ = desk.dice, _FORMATS[seed % len(_FORMATS)]
        options = some_options(dice, format_) | {"cap": "none", "checkin": "no"}
        options |= {name: dice.choice(_VALUES[name]) for name in options_of(format_) if name in _VALUES}
        await desk.create(format_, options, members=2, guests=1)
        listed = [some_team(dice, name, dice.randint(1, 4)) for name in _NAMES[: dice.randint(3, 6)]]

        async def add_the_teams(turn):
            await teams.add(turn.admin(), turn.event, listed)

        evening = Evening(desk, draws_every=draws_every)
        await evening.step(add_the_teams)
        favoured = [replace(ACTIONS[name], weight=6) for name in (*SHARED, "object_to_a_result")]
        await evening.play([*OWN, *ACTIONS.values(), *favoured], steps)
        await evening.play_out()
        await evening.rewind()
        return evening.succeeded


async def test_every_action_keeps_the_invariants_for_teams(tmp_path):
    def missing():
        return never_succeeded(OWN, succeeded) + [name for name in SHARED if not succeeded[name]]

    succeeded = Counter()
    for seed in range(8 * len(_FORMATS)):
        succeeded += await anything_goes(tmp_path, seed, steps=70, draws_every=10)
        if seed >= len(_FORMATS) - 1 and not missing():
            break
    assert missing() == []


if MORE_SEEDS:

    @pytest.mark.parametrize("seed", MORE_SEEDS)
    async def test_more_seeds(tmp_path, seed):
        await anything_goes(tmp_path, seed, steps=120, draws_every=2)
