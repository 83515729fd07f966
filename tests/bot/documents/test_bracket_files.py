"""Our own knockout files, read back as brackets."""

from dataclasses import replace
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from bot.app.model.snapshots import Snapshot
from bot.cli.source import Source
from bot.documents.bracket_picture.cards import cards_of
from bot.documents.order import Order
from bot.documents.trf_report import trf_file
from core.formats.trf import read_trf
from core.model import Outcome, Round, Score
from core.trf_import import plan_import
from core.trf_import.findings import CannotImport
from tests.support.pdfs import text_of
from tests.support.snapshots import snapshot_of


def file_of(snapshot):
    return trf_file(Order(snapshot, ZoneInfo("UTC"))).content


def read_back(snapshot):
    return Source("event.trf", read_trf(file_of(snapshot)), ()).snapshot


def as_shown(snapshot):
    places = [(row.rank, row.entrant.name) for row in snapshot.ranking]
    return list(cards_of(snapshot.bracket)), places, snapshot.event.rules.has_colours


@pytest.mark.parametrize("waves", [0, 2, None])
@pytest.mark.parametrize(
    ("format_", "options"),
    [
        ("knockout", {"colours": False}),
        ("knockout", {"third": True}),
        ("double-knockout", {}),
        ("double-knockout", {"reset": False}),
        ("knockout", {"boards": 3, "third": True}),
        ("double-knockout", {"boards": 3}),
    ],
)
def test_a_bracket_reads_back(format_, options, waves):
    snapshot = snapshot_of(format_, 11, waves, **options)
    again = read_back(snapshot)
    assert as_shown(again) == as_shown(snapshot)
    assert again.event.state is snapshot.event.state


@pytest.mark.parametrize("options", [{"bestof": 2}, {"boards": 2}])
def test_a_level_final_keeps_its_score_and_its_decider(options):
    snapshot = snapshot_of("knockout", 2, 0, **options)
    (final,) = snapshot.stage.rounds[0].matches
    if final.is_of_teams:
        games = tuple(replace(game, outcome=Outcome.DRAW) for game in final.games)
        final = replace(final, games=games, decider=Outcome.SECOND_WON)
    else:
        score = Score(1, 1, decider=Outcome.SECOND_WON)
        final = replace(final, games=(replace(final.games[0], outcome=score.outcome, score=score),))
    again = read_back(Snapshot.of(snapshot.event, replace(snapshot.stage, rounds=(Round(1, (final,)),))))
    assert (again.bracket.heats[0].match.score, again.bracket.champion) == (final.score, final.second)


def test_games_that_do_not_fit_the_bracket_are_plain_rounds():
    content = file_of(snapshot_of("double-knockout", 6))
    assert read_trf(content.replace(b"bracket double-knockout", b"bracket knockout")).bracket is None


@pytest.mark.parametrize("options", [{}, {"boards": 2}])
def test_only_a_finished_bracket_is_taken_over(options):
    over, running = (read_trf(file_of(snapshot_of("knockout", 6, n, **options))) for n in (None, 1))
    assert plan_import(over).is_over
    with pytest.raises(CannotImport):
        plan_import(running)


def test_the_commands_print_rank_and_rewrite_it_as_a_bracket(roundkeeper):
    snapshot = snapshot_of("knockout", 6, third=True)
    Path("cup.trf").write_bytes(file_of(snapshot))
    assert roundkeeper("convert cup.trf event.trf --edition 2016") == (0, [], [])
    assert roundkeeper("convert event.trf wall.pdf") == (0, [], [])
    assert "Bracket" in text_of(Path("wall.pdf").read_bytes())
    status, out, errors = roundkeeper("standings event.trf")
    assert (status, errors) == (0, [])
    assert [line.split()[0] for line in out[1:]] == ["1", "2", "3", "4", "5", "5"]
    assert all(line.endswith(row.entrant.name) for line, row in zip(out[1:], snapshot.ranking, strict=True))
