"""Random evenings at the organiser's desk, in every format.

DESK_SEEDS=100-199 runs those seeds too, each as a test of its own, for longer and with every check
after every step. A failure prints its seed and its steps. A change to the actions or their weights changes
what each seed does; if an action then never succeeds, add a seed in which it does.
"""

import io
import os
import sys
from collections import Counter
from contextlib import redirect_stdout
from unittest.mock import patch

import pytest
from gacrux.pairingchecker import pairingchecker

from bot.app.services import entries
from core.details import Details
from core.formats.roster.entries import Entry
from core.formats.trf import read_trf
from core.pairing import FORMATS
from core.pairing.replay import Replay
from tests.core.events import REPLAYABLE
from tests.desk import invariants
from tests.desk.actions import ACTIONS
from tests.desk.evening import Evening
from tests.desk.harness import open_desk
from tests.desk.options import some_options

FIRST, _, LAST = os.environ.get("DESK_SEEDS", "").partition("-")
MORE_SEEDS = range(int(FIRST), int(LAST or FIRST) + 1) if FIRST else ()


def only(*names):
    return [ACTIONS[name] for name in names]


EVERYTHING = list(ACTIONS.values())
ROUNDS = only("begin", "enter_the_round", "advance")
TOWARDS_A_DEAD_END = ROUNDS + only("rescue", "amend_the_round", "keep_apart")
ON_THE_PAIRINGS = ROUNDS + only(
    *("amend_the_draft", "regenerate_the_draft", "publish_the_draft", "amend_the_round", "pair_again"),
    *(
        "add_guest",
        "pair_a_latecomer",
        "fix_a_board",
        "change_the_rounds",
        "correct_and_pair_again",
        "take_back",
    ),
)
BY_THE_BOOK = ROUNDS + only(
    "no_show", "join", "add_guest", "leave", "come_back", "book_a_bye", "cancel_a_bye"
)

ROTATION = [format_ for format_ in REPLAYABLE if format_ != "uschess" and not FORMATS[format_].for_teams]
"""The formats that the seeds take in turn. The US Chess Swiss and the teams have evenings of their own."""

# Between them, these seeds take every action every way it can go.
SEEDS = (*range(9), 10, 15, 16, 17, 18)
PAIRING_SEEDS = (0, 1, 5)
DEAD_END_SEEDS = (14, 31)
US_CHESS_SEED = 3


async def anything_goes(folder, seed, *, steps, draws_every, format_=None):
    async with open_desk(folder / f"any-{seed}.db", seed) as desk:
        dice, format_ = desk.dice, format_ or ROTATION[seed % len(ROTATION)]
        options = some_options(dice, format_)
        await desk.create(format_, options, members=dice.randint(3, 5), guests=dice.randint(0, 2))
        evening = Evening(desk, draws_every=draws_every)
        await evening.play(EVERYTHING, steps)
        if MORE_SEEDS or seed < len(ROTATION):
            await evening.play_out()
            await evening.rewind()
        return evening.succeeded


async def too_many_rounds(folder, seed, *, draws_every, format_="swiss"):
    async with open_desk(folder / f"tight-{seed}.db", seed) as desk:
        options = some_options(desk.dice, format_) | {"rounds": "6", "cap": "none", "checkin": "no"}
        await desk.create(format_, options, members=2, guests=desk.dice.randint(3, 4))
        evening = Evening(desk, draws_every=draws_every)
        await evening.play(TOWARDS_A_DEAD_END, 25)
        await evening.play_out()
        return evening.succeeded


async def one_large_club(folder, seed, *, draws_every):
    """Half of the field is of one club, so they run out of other opponents."""
    async with open_desk(folder / f"club-{seed}.db", seed) as desk:
        options = {"rounds": "5", "apart": "club", "next": "manual"}
        await desk.create("swiss", options, members=2, guests=1)
        mates = [Entry(name, details=Details(club="Oakfield")) for name in ("Uma", "Vik", "Wen")]
        await desk._as_founder(entries.add_guests, mates)
        evening = Evening(desk, draws_every=draws_every)
        await evening.play(ROUNDS + only("rescue"), 40)
        await evening.rewind()
        return evening.succeeded


async def restless_organiser(folder, seed, *, draws_every, format_=None):
    async with open_desk(folder / f"pairings-{seed}.db", seed) as desk:
        format_ = format_ or ("swiss", "simple")[seed % 2]
        options = some_options(desk.dice, format_) | {"next": "review", "cap": "none", "checkin": "no"}
        await desk.create(format_, options, members=2, guests=desk.dice.randint(3, 7))
        evening = Evening(desk, draws_every=draws_every)
        await evening.play(ON_THE_PAIRINGS, 70)
        await evening.rewind()
        return evening.succeeded


async def by_the_book(folder, seed, *, draws_every):
    """The checker pairs each round again from the file, so nothing here changes a past round or the rules."""
    async with open_desk(folder / f"book-{seed}.db", seed) as desk:
        options = some_options(desk.dice, "swiss") | {"rounds": "5", "cap": "none", "checkin": "no"}
        await desk.create("swiss", options, members=3, guests=desk.dice.randint(7, 11))
        evening = Evening(desk, draws_every=draws_every)
        await evening.play(BY_THE_BOOK, 45)
        await evening.play(ROUNDS, 6)
        snapshot = await desk.runner.snapshot(desk.event_id)
        assert len(snapshot.stage.rounds) > 1
        assert not any(round_.override for round_ in snapshot.stage.rounds)
        report = invariants.report_of(snapshot)
        verdict = checked_by_gacrux(folder / f"book-{seed}.trf", report)
        assert "Check: True" in verdict, f"{report}\n{verdict}"
        return evening.succeeded


async def us_chess_evenings(folder, seed, *, draws_every):
    """The last of them is paired again from its own file, as `roundkeeper check` does."""
    (folder := folder / "uschess").mkdir(exist_ok=True)
    how = {"draws_every": draws_every, "format_": "uschess"}
    succeeded = await anything_goes(folder, seed, steps=70, **how)
    succeeded += await too_many_rounds(folder, seed, **how)
    succeeded += await restless_organiser(folder, seed, **how)
    async with open_desk(folder / f"book-{seed}.db", seed) as desk:
        options = some_options(desk.dice, "uschess") | {"rounds": "5", "cap": "none", "checkin": "no"}
        options["accelerated"] = desk.dice.choice(("yes", "no"))
        await desk.create("uschess", options, members=3, guests=desk.dice.randint(7, 11))
        evening = Evening(desk, draws_every=draws_every)
        await evening.play(BY_THE_BOOK + only("keep_apart"), 45)
        await evening.play(ROUNDS, 6)
        trf = read_trf(invariants.report_of(await desk.runner.snapshot(desk.event_id)).encode())
        assert trf.stage.rounds
        assert not any(Replay(trf.stage, trf.scoring).compare(round_.number) for round_ in trf.stage.rounds)
    return succeeded + evening.succeeded


def checked_by_gacrux(path, report):
    """In this process, because its start-up takes longer than the check."""
    path.write_bytes(report.encode())
    command = ["gacrux", "-i", str(path), "-c", "-m", "dutch", "-dT"]
    with patch.object(sys, "argv", command), redirect_stdout(io.StringIO()) as output:
        pairingchecker().common_main()
    return output.getvalue()


def never_succeeded(actions, succeeded):
    wanted = [name for a in actions for name in (a.name, *(f"{a.name}: {way}" for way in a.ways))]
    return [name for name in wanted if not succeeded[name]]


async def keizer_evenings(folder, seed, *, draws_every):
    """It has no last round, so it is not played out."""
    async with open_desk(folder / f"keizer-{seed}.db", seed) as desk:
        await desk.create("keizer", some_options(desk.dice, "keizer") | {"bye": "1/2"}, members=4, guests=1)
        evening = Evening(desk, draws_every=draws_every)
        await evening.play([*EVERYTHING, *BY_THE_BOOK * 2], 100)
        await evening.rewind()
        return evening.succeeded


async def test_every_action_keeps_the_invariants(tmp_path):
    succeeded = Counter()
    for seed in SEEDS:
        succeeded += await anything_goes(tmp_path, seed, steps=70, draws_every=15)
    for seed in PAIRING_SEEDS:
        succeeded += await restless_organiser(tmp_path, seed, draws_every=15)
    for seed in DEAD_END_SEEDS:
        succeeded += await too_many_rounds(tmp_path, seed, draws_every=15)
    succeeded += await one_large_club(tmp_path, 0, draws_every=5)
    assert never_succeeded(EVERYTHING, succeeded) == []


async def test_a_swiss_whose_field_changes_passes_fides_checker(tmp_path):
    succeeded = Counter()
    for seed in range(2):
        succeeded += await by_the_book(tmp_path, seed, draws_every=20)
    assert all(succeeded[name] for name in ("add_guest: late", "leave: withdrawal", "book_a_bye", "no_show"))


async def test_a_us_chess_swiss_keeps_the_invariants(tmp_path):
    succeeded = await us_chess_evenings(tmp_path, US_CHESS_SEED, draws_every=20)
    wanted = ("rescue", "keep_apart", "amend_the_round", "amend_the_draft", "add_guest: late", "book_a_bye")
    assert [name for name in wanted if not succeeded[name]] == []


async def test_a_keizer_keeps_the_invariants(tmp_path):
    succeeded = await keizer_evenings(tmp_path, 1, draws_every=10)
    assert [
        name for name in ("advance", "add_guest: late", "book_a_bye", "take_back") if not succeeded[name]
    ] == []


if MORE_SEEDS:

    @pytest.mark.parametrize("seed", MORE_SEEDS)
    async def test_more_seeds(tmp_path, seed):
        await anything_goes(tmp_path, seed, steps=150, draws_every=1)
        await too_many_rounds(tmp_path, seed, draws_every=1)
        await restless_organiser(tmp_path, seed, draws_every=1)
        await by_the_book(tmp_path, seed, draws_every=1)
        await us_chess_evenings(tmp_path, seed, draws_every=1)
        await keizer_evenings(tmp_path, seed, draws_every=1)
