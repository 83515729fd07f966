"""Seeded events of every format, written in both editions, read back and taken over.

`TRF_SEEDS=200 pytest tests/core/test_trf_round_trip.py` plays more of them.
"""

import json
import os
from dataclasses import replace
from datetime import date, timedelta
from fractions import Fraction
from random import Random

import pytest

from core.details import BirthDate, Details, Sex
from core.formats.trf import read_trf
from core.formats.trf_writer import Edition, write_trf
from core.kinds import RoundKind
from core.model import Bye, Colour, Game, KeepApart, Race, TeamPlay, VirtualPoints
from core.pairing import FORMATS, pair_next_round
from core.rules import Rules
from core.scoring import histories, score
from core.standings import standings
from core.tournament_info import TournamentInfo
from core.trf_import import plan_import
from tests.core.brackets import Played
from tests.core.events import PLAYED, WITH_FORFEITS, new_stage, pairs_of, play_round, withdraw
from tests.core.oracle import run_gacrux
from tests.core.team_events import eventful_teams

SEEDS = range(int(os.environ.get("TRF_SEEDS", "2")))
NAMES = ("Müller, Åsa", "Жуков, Юрий", "丁立人", "O’Neil, " + "Long" * 10, "001 Bond", "Plain, Jo")
FIRST_DAY = date(2026, 9, 1)


def some_event(format_, chance):
    """Its stage, part of the way through, and its scoring."""
    system = FORMATS[format_]
    has_own_points = "points" in system.options and chance.random() < 0.5
    options = {"points": chance.choice(("3-1-0", "2-1-0", "3-2-1"))} if has_own_points else {}
    rules = Rules(format=format_, rest=chance.choice((0, 1)), **options)
    if system.layout:
        stage = Played(format_, chance.randint(3, 9)).play_out(lambda *pair: chance.choice(pair))
        stage = stage.bracket.in_waves()
    elif system.for_teams:
        colours = chance.choice((TeamPlay().colours, tuple(map(Colour, "wbb"))))
        play = TeamPlay(4, colours=colours)
        stage = eventful_teams(chance.randrange(99), chance.randint(9, 10), 3, play, rules.scoring, format_)
        stage = replace(stage, planned_rounds=system.default_rounds(len(stage.entrants)) + system.by_score)
    else:
        stage = _played(rules, chance)
    return replace(stage, entrants=tuple(_described(e, chance) for e in stage.entrants)), rules.scoring


def _played(rules, chance):
    system, count = rules.system, chance.randint(11, 14)
    stage = rules.stage_for(new_stage(rules.format, count).entrants)
    stage = replace(stage, race=Race() if system.fates else None, initial_colour=chance.choice(list(Colour)))
    if rules.format == "swiss":
        stage = replace(
            stage,
            accelerated=chance.random() < 0.3,
            virtual_points=(VirtualPoints(frozenset({1, 3, 4}), range(1, 4), Fraction(1)),),
            keep_apart=(KeepApart(frozenset(chance.sample(range(1, count), 3)), range(1, 5)),),
        )
    stage = play_round(stage, chance, WITH_FORFEITS, rules.scoring)
    stage = withdraw(stage, chance.randint(1, count - 1))
    stage = play_round(stage, chance, WITH_FORFEITS if rules.draws else PLAYED[::2], rules.scoring)
    *earlier, last = stage.rounds
    last = replace(last, matches=(replace(last.matches[0], games=(Game(),)), *last.matches[1:]))
    booked = (Bye(count, RoundKind.HALF_BYE),) if "byes" in system.options else ()
    return replace(stage, rounds=(*earlier, last), booked_byes=booked)


def _described(entrant, chance):
    named = replace(entrant, name=f"{chance.choice(NAMES)} {entrant.id}")
    if entrant.players:
        return replace(named, players=tuple(_described(player, chance) for player in entrant.players))
    details = Details(
        chance.choice((None, "GM", "WIM")),
        chance.choice(("ESP", "FID")),
        chance.choice((None, 100_000 + entrant.id, 99_999_000_000 + entrant.id)),
        chance.choice((None, BirthDate(1990), BirthDate(2011, 3), BirthDate(1948, 2, 29))),
        chance.choice((None, *Sex)),
        chance.choice((None, "Ладья")),
    )
    return named.with_details(details)


def particulars_for(stage):
    days = [FIRST_DAY + timedelta(7 * index) for index in range(len(stage.rounds))]
    return TournamentInfo(
        place="Logroño",
        federation="ESP",
        started=FIRST_DAY,
        ended=days[-1],
        chief_arbiter="Ruiz, Ana (2212345)",
        deputies=("Young, Ben", "Xu, Cleo"),
        time_control="90 min for 40 moves, then 30 min, with 30 s a move",
        round_days=(None, *days[1:]),
    )


def report_of(stage, scoring, edition):
    about = {"name": "Open", "started": FIRST_DAY, "ended": None, "time_control": None}
    order, info = FORMATS[stage.format].tiebreaks, particulars_for(stage)
    return write_trf(stage, scoring, order, edition=edition, info=info, **about).encode()


def people(stage):
    return [(p.name, p.rating, p.title, p.details) for e in stage.entrants for p in (e, *e.players)]


def results(stage, scoring):
    numbers = {entrant.id: number for number, entrant in enumerate(stage.entrants, 1)}
    return [
        [(result.points, result.verdict, numbers.get(result.opponent), result.colour) for result in history]
        for history in histories(stage, scoring).values()
    ]


def table(stage, scoring, order):
    return [(row.rank, row.number, row.points, row.tiebreaks) for row in standings(stage, scoring, order)]


@pytest.mark.parametrize("format_", FORMATS)
@pytest.mark.parametrize("seed", SEEDS)
def test_an_event_reads_back_and_goes_on_the_same(format_, seed):
    stage, scoring = some_event(format_, Random(f"{format_} {seed}"))
    file, older = (read_trf(report_of(stage, scoring, edition)) for edition in (Edition.TRF26, Edition.TRF16))
    assert older == file
    assert (file.info, file.warnings, file.unread) == (particulars_for(stage), (), ())
    assert people(file.stage) == people(stage)
    assert results(file.stage, file.scoring) == results(stage, scoring)
    if not FORMATS[format_].is_replayable:
        return
    plan = plan_import(file)
    rules = Rules.model_validate_json(plan.rules.model_dump_json())
    taken = rules.applied_to(plan.stage, seed)
    assert (taken.format, taken.planned_rounds, taken.teams) == (format_, stage.planned_rounds, stage.teams)
    assert [e.withdrawn for e in taken.entrants] == [e.withdrawn for e in stage.entrants]
    order = FORMATS[format_].tiebreaks
    assert table(taken, rules.scoring, rules.tiebreak_order) == table(stage, scoring, order)
    assert pairs_of(pair_next_round(taken, rules.scoring)) == pairs_of(pair_next_round(stage, scoring))


@pytest.mark.parametrize("format_", FORMATS)
@pytest.mark.parametrize("edition", Edition)
def test_gacrux_reads_the_players_and_their_points(format_, edition, tmp_path):
    stage, scoring = some_event(format_, Random(format_))
    stage = replace(stage, booked_byes=())  # gacrux would add them at once.
    path = tmp_path / "event.trf"
    path.write_bytes(report_of(stage, scoring, edition))
    answer = json.loads(run_gacrux("tiebreakchecker", path, "-s", "-t", "MPTS" if stage.teams else "PTS"))
    assert answer["status"]["code"] == 0, answer["status"]
    theirs = {
        row["cid"]: Fraction(row["tiebreakScore"][0]) for row in answer["tiebreakResult"]["competitors"]
    }
    assert theirs == dict(enumerate(map(score, histories(stage, scoring).values()), 1))
