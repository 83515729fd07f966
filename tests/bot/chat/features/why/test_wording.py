"""What /why says of a place: every sum adds up as it is printed, and every answer fits a message."""

import re
from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from bot.app.model.chats import Place
from bot.app.model.events import Event, State
from bot.app.model.inquiries import Inquiry, Topic
from bot.app.model.snapshots import Snapshot
from bot.chat.features.standings.views import player_card
from bot.chat.features.standings.views import screens as tables
from bot.chat.features.why.views import screens
from bot.chat.presenters import presenter_of
from bot.wording.places import place
from bot.wording.text import plain
from core.formats.numbers import parse_points
from core.options import with_options
from core.rules import Rules
from core.standings import TIEBREAKS
from core.standings.codes import variants
from tests.core.events import eventful_stage, rated, stage_of
from tests.core.test_tiebreaks import EVENT
from tests.dutch.simulator import random_event, simulate

FOR_PLAYERS = [base for base, rule in TIEBREAKS.items() if not rule.for_teams]
CODES = [code for base in FOR_PLAYERS if base not in ("PLAYOFF", "LOTS") for code in variants(base)]
NUMBER = r"[\d.¼½¾]+"


def snapshot_of(stage, state=State.RUNNING, **options):
    rules = with_options(Rules(format=stage.format), options)
    return Snapshot.of(Event(1, Place(1), "Cup", rules, 7, "key", state, 1, 0, 0, 0, None), stage)


def said(stage, code, entrant=1, other=None, **options):
    return plain(place.tiebreak(snapshot_of(stage, tiebreaks=code, **options), entrant, 0, other, 40)).split(
        "\n"
    )[2:]


def test_a_sum_shows_what_was_cut_and_how_each_unplayed_round_counted():
    assert said(EVENT, "BH/C1") == [
        "Buchholz Cut-1 of Ana: 9½",
        "R1 bye: 2½ (no game, so the player's own score stands in, held down to a draw per round)",
        "R2 beat Ben: 2½",
        "R3 forfeit loss against Finn: 3 ✂ cut"
        " (no game, so the player's own score stands in, held down to that opponent's)",
        "R4 drew with Eva: 2½",
        "R5 beat Cleo: 2",
        "2½ + 2½ + 2½ + 2 = 9½",
        "A round that a player chose to miss is cut before any opponent.",
    ]
    assert (
        "R2 lost to Finn: 3 × 0 = 0"
        " (has 2, but rounds missed at the end, as after withdrawing, count as draws)" in said(EVENT, "SB", 4)
    )
    assert "R5 beat Cleo: 2½ (has 2, but the latest round counts as a draw)" in said(EVENT, "FB")
    assert "R1 bye: 0 (less the 1 that came without a game)" in said(EVENT, "CUM")
    assert "R1 bye: 0 ✂ cut (no game counts as an opponent with 0)" in said(EVENT, "MMED")
    assert said(EVENT, "TPR")[-2:] == [
        "The ratings average 1833, and FIDE's table gives +273 for 2½ out of 3: 2106",
        "Not counted: R1 bye, R3 forfeit loss against Finn",
    ]


def test_direct_encounter_shows_the_application_that_parted_the_two():
    games = ("1 0-1 2, 3 0-1 4", "1 1-0 3, 2 1-0 4", "1 1-0 4, 2 0-1 3", "3 full-bye, 4 full-bye")
    stage = stage_of("simple", 4, *games)
    assert said(stage, "DE", 1, 2) == [
        "Direct encounter among Ben, Ana",
        "R1 Ana took 0 from Ben",
        "Points from the games among them: Ben 1, Ana 0",
    ]
    assert said(stage, "DE", 1, 3)[-1] == "Points from the games among them: Ana 2, Ben 2, Cleo 1, Dev 1"
    unmet = stage_of("simple", 3, "1 1-0 2, 3 full-bye", "1 1-0 3, 2 full-bye", "2 full-bye, 3 full-bye")
    assert (
        "Ana is out of reach: with wins in the missing games, nobody behind gets more than 1."
        in said(unmet, "DE", 2, 1)[-1]
    )


def test_the_game_win_share_shows_the_points_out_of_those_to_be_had():
    stage = stage_of("simple", 3, "1 1-0 2, 3 pairing-bye", "1 = 3, 2 pairing-bye")
    assert said(stage, "GW", 1, 3)[1:4] == [
        "R1 beat Ben: 3",
        "R2 drew with Cleo: 1",
        "At 3 for a game won and 1 for one drawn, that is 4 of 6 from 2 games: 66.67%",
    ]


def test_the_unrated_are_named():
    stage = rated(EVENT, 1950, 1900, None, 1800, 1750, 1700)
    assert "dropped, because Cleo has no rating" in place.section(
        snapshot_of(stage, tiebreaks="ARO"), 2, None, 15
    )
    assert "count as 1400" in place.section(snapshot_of(stage, tiebreaks="ARO", unrated="1400"), 2, None, 15)


def some_event(seed):
    if seed % 3 == 0:
        return rated(eventful_stage("double-roundrobin" if seed % 2 else "roundrobin", 7, seed))
    return [step.after for step in simulate(random_event(seed, 8, 14)) if step.after][-1]


@pytest.mark.parametrize("seed", range(12))
def test_the_printed_terms_make_the_value_in_the_table(seed):
    order = [
        code
        for code in Random(seed).sample(CODES, 10)
        if code not in ("DE", "TPN", "RTNG", "TPR", "PTP", "GW")
    ]
    snapshot = snapshot_of(some_event(seed), tiebreaks=",".join(order), points=("1-0.5-0", "3-1-0")[seed % 2])
    for row in snapshot.rows:
        for index, value in enumerate(row.tiebreaks):
            text = plain(place.tiebreak(snapshot, row.entrant.id, index, None, 5))
            terms = re.findall(
                rf"^(?:R\d+ .*?|\d+ more rounds): (?:.+? = )?({NUMBER})%?(?= \(|$)", text, re.MULTILINE
            )
            total = sum(map(parse_points, terms), Fraction(0))
            count = re.search(r"÷ (\d+)", text)
            assert total / (int(count[1]) if count else 1) == pytest.approx(
                value or 0, abs=0.5 if count else 0
            ), text


@pytest.mark.parametrize("format_", ["double-roundrobin", "simple"])
def test_the_longest_names_and_rules_fit_every_message(format_):
    stage = eventful_stage(format_, 22 if "robin" in format_ else 90, 1)
    labels = [f"@{letter * 19}" for letter in "abcdefgh"]
    long = (
        replace(
            e, name=f"{'x.com &' * 8}{e.id:03}", rating=1000 + e.id, labels=frozenset(labels[e.id % 2 :: 2])
        )
        for e in stage.entrants
    )
    snapshot = snapshot_of(
        replace(stage, entrants=tuple(long)),
        State.FINISHED,
        points="99.9-33.3-0.1",
        tiebreaks="STD,DE,SB/M2/P/R,AOB,PTP,BH/M2,FB/C1,OCUM,KS/L+1,APPO,PLAYOFF",
        columns="tiebreaks,rating,performance",
        categories=",".join(labels),
    )
    shown = [
        tables.pinned(snapshot),
        tables.page(snapshot, 0),
        tables.final(snapshot, {row.entrant.name: 100 for row in snapshot.rows}),
        presenter_of(snapshot.event).crosstable(snapshot, 0, 0),
    ]
    for row in snapshot.rows[::4]:
        entrant, other = row.entrant.id, snapshot.rows[1].entrant.id
        inquiries = [Inquiry(entrant), *(Inquiry(entrant, Topic.TIEBREAK, n, other) for n in range(11))]
        shown += [screens.answer(snapshot, inquiry, None, ()) for inquiry in inquiries]
        shown.append(player_card.card(snapshot, entrant, 0))
        gist = screens.gist(snapshot, inquiries[0].entrant, ())
    assert len(screens.glance(snapshot, inquiries[0], None, gist, sent_privately=True).text) <= 200
    for screen in shown:
        assert len(plain(screen.html)) <= 4096
        assert screen.html.count("</") <= 100
        assert all(len((button.data or "").encode()) <= 64 for row in screen.keyboard for button in row)
