"""A pairing's explanation in words: exact texts, wording for every reason, and Telegram's limits."""

import re
from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import get_args

import pytest

from bot import locales
from bot.app.model.chats import Place
from bot.app.model.events import Event, State
from bot.app.model.snapshots import Snapshot
from bot.chat.features.why.views import pairing
from bot.chat.features.why.views.pairing import gist, section
from bot.chat.features.why.views.pairing_reasons import sentence
from bot.wording.text import plain
from core.kinds import RoundKind
from core.model import Colour
from core.pairing import pair_next_round
from core.pairing.dutch import FloatCause
from core.pairing.explanation import PairingExplanation, causes, explain_pairing, reasons, team_reasons
from core.pairing.explanation import uschess_reasons as us
from core.pairing.explanation.causes import Drawback, Hindrance
from core.pairing.explanation.reasons import NotMet, Occasion, Reason
from core.pairing.explanation.seats import AtBoard
from core.pairing.position import Position
from core.pairing.teams.colours import ColourRule as TeamColourRule
from core.pairing.uschess.colours import ColourRule as UsColourRule
from core.pairing.uschess.halves import Kind
from core.rules import Rules
from tests.bot.chat.test_wording import Shouting
from tests.core.events import CLASSIC, WITH_FORFEITS, new_stage, play_round, stage_of
from tests.dutch.positions import favourites_win, position
from tests.dutch.simulator import random_event, simulate

WHITE = Colour.WHITE
ANSWERS = [
    *Hindrance,
    *(why for why in causes.TeamDrawback if why is not causes.TeamDrawback.NO_OPPONENT_ABOVE),
    causes.TakenUp(3, Fraction(21, 2)),
    *(causes.Worse(drawback) for drawback in Drawback),
    *(causes.Worse(Drawback(number), 3) for number in (9, 12, 13, 14, 15, 16, 17)),
    causes.AlreadyMet(2),
    causes.SameColour(WHITE),
    causes.PairedHigherUp(1, Fraction(21, 2), Fraction(19, 2)),
    causes.Scheduled((4,)),
    causes.Scheduled((4, 9)),
]
EVERY_REASON = [
    *map(
        reasons.ByHand, (AtBoard(1, 3, WHITE), AtBoard(1, 3, None), RoundKind.PAIRING_BYE, RoundKind.ZERO_BYE)
    ),
    reasons.NotOnRecord(),
    *map(reasons.DrawnByLot, (Fraction(2), None)),
    *map(reasons.NotPaired, (RoundKind.WITHDRAWN, RoundKind.NOT_ENTERED, RoundKind.HALF_BYE)),
    *(reasons.ScoreGroup(Fraction(2), size) for size in (1, 4)),
    reasons.Accelerated(Fraction(1)),
    reasons.UnfinishedGames(2),
    *(reasons.Halves(2, 1, 2, size) for size in (2, 3)),
    *(reasons.Floated(Fraction(2), cause, 5, 0, 3) for cause in FloatCause),
    reasons.Floated(Fraction(2), FloatCause.NO_OPPONENT, 1, 0, 1),
    reasons.Floated(Fraction(2), FloatCause.ODD_NUMBER, 5, 2, 1),
    reasons.FloatedPast(Fraction(1)),
    reasons.LastInGroup(),
    *(
        reasons.AcrossGroups(a, Fraction(2), 3 - a, Fraction(1), first)
        for a in (1, 2)
        for first in (False, True)
    ),
    reasons.Rematch(2, 1),
    *(NotMet(1, 3, Occasion.ASKED, why) for why in ANSWERS),
    NotMet(1, 3, Occasion.FIRST_IN_LINE, Hindrance.HALVES),
    NotMet(1, 3, Occasion.ACROSS_HALVES, Hindrance.LATER_IN_ORDER),
    reasons.NotInstead(3, False, Hindrance.REMATCHES),
    reasons.NotInstead(3, True, Hindrance.LATER_IN_ORDER),
    *(reasons.OddField(7, last) for last in (False, True)),
    *(reasons.PassedOver((6, 5, 4, 3), excuse) for excuse in reasons.Excuse),
    reasons.ColoursSoFar((WHITE,) * 150, 2, ()),
    *(reasons.ColourDue(ground, 1, WHITE, 2) for ground in reasons.ColourGround),
    reasons.ColourByNumber(1, 1, WHITE),
    reasons.BergerGame(1, 2, 2),
    reasons.BergerRest(1, 7),
    reasons.ReturnGame(1),
    reasons.Forfeited(2),
    us.FullPointBye(7),
    *(us.SparedTheBye((6, 5, 4, 3), exemption) for exemption in us.Exemption),
    *(us.Dropped(Fraction(21, 2), cause) for cause in us.DropCause),
    *map(us.FirstToDrop, (False, True)),
    us.KeptInTheGroup(3),
    us.DroppedPast(Fraction(1)),
    *(us.Hosted(1, 2, Fraction(21, 2), passed_over) for passed_over in (None, 3)),
    *(us.Substituted(3, 1, odd, us.Aim.SERIES, points) for odd in (False, True) for points in (None, 1200)),
    *(us.NaturalPairing(2, size) for size in (2, 100)),
    *(us.Switched(kind, 2, aim, None, (a, 4)) for kind in Kind for aim in us.Aim for a in (1, 3)),
    *(us.ColourGiven(rule, 1, WHITE) for rule in UsColourRule),
    *map(us.Unmended, (us.Aim.TEAM_MATES, us.Aim.SERIES, us.Aim.EQUALISATION, us.Aim.ALTERNATION)),
    *(team_reasons.TeamScore(Fraction(2), size, by_games) for size in (1, 4) for by_games in (False, True)),
    team_reasons.TeamBye(7),
    *(team_reasons.Upfloated(2, Fraction(19, 2), Fraction(21, 2), need) for need in team_reasons.Need),
    team_reasons.FirstToRise(2),
    team_reasons.NotRisen(3, causes.TeamDrawback.NO_OPPONENT_ABOVE),
    *(team_reasons.TeamColour(TeamColourRule(rule), 1, WHITE, 2) for rule in range(2, 10)),
    *(team_reasons.FirstTeam(1, precedence, False) for precedence in team_reasons.Precedence),
]


def snapshot_of(stage, name=None):
    if name:
        stage = replace(stage, entrants=tuple(replace(e, name=name(e.id)) for e in stage.entrants))
    event = Event(1, Place(1), "Open", Rules(format=stage.format), 0, "key", State.RUNNING, 1, 0, 0, 0, None)
    return Snapshot.of(event, stage)


def hostile(number):
    return f"T.ME/<B>{'X' * 49}{number:03}"


def explained(stage, entrant, other=None, scoring=CLASSIC):
    at = Position(stage, scoring, 0, pair_next_round(stage, scoring))
    return explain_pairing(at, at.pairing, entrant, other)


def saying(*said):
    return PairingExplanation(3, 1, AtBoard(1, 2, WHITE), said)


def test_a_float_reads_as_a_story():
    stage = favourites_win(position(5))
    snapshot, explanation = snapshot_of(stage), explained(stage, 2, 1)
    assert section(snapshot, explanation).splitlines() == [
        "<b>Round 2: Ben has White against Cleo, board 2</b>",
        "Ben went into the round on 1 point, in a score group of 3.",
        "An odd number were to be paired on 1 point, so one floated down to a lower score: Ben.",
        "Why didn't Eva, lower in the same group, float instead? "
        "Eva had a float down, bye or forfeit win the round before.",
        "Ben then met Cleo, first in line among those on 0 points.",
        "Colours before this round: Ben ⚫, Cleo ⚫.",
        "Both were equally due White. It went to Ben, who ranks higher by score, then by pairing number.",
        "Why didn't Ben meet Ana? "
        "Then somebody would have floated down right after a float, bye or forfeit win.",
    ]
    assert gist(snapshot, explanation).startswith("Why didn't Ben meet Ana?")
    assert gist(snapshot, explained(stage, 2)).startswith("An odd number")


def test_a_bye_names_who_was_passed_over():
    stage = stage_of("simple", 3, "1 1-0 2, 3 pairing-bye", "1 1-0 3, 2 pairing-bye")
    assert plain(section(snapshot_of(stage), explained(stage, 1))).splitlines() == [
        "Round 3: Ana has the bye",
        "Ana went into the round as the only player on 2 points.",
        "With 3 players, one is left over, as low in the field as the rules allow: Ana.",
        "Ranked lower, but had already had the bye: Cleo, Ben.",
    ]


def test_every_kind_of_reason_has_wording_and_a_place_in_the_order_of_interest():
    kinds = set(get_args(Reason))
    assert (
        kinds
        == set(sentence.registry) - {object}
        == set(pairing._BY_INTEREST)
        == set(map(type, EVERY_REASON))
    )
    assert set(map(type, ANSWERS)) == set(get_args(causes.WhyNot))


def test_each_reason_has_its_own_translatable_words_and_fits_a_popup(monkeypatch):
    monkeypatch.setattr(locales, "_catalogue", lambda language: Shouting())
    snapshot = snapshot_of(position(7), hostile)
    gists = [plain(gist(snapshot, saying(reason))) for reason in EVERY_REASON]
    assert [text for text in gists if text.startswith("ROUND 3") or len(text) > 150] == []
    assert [text for text in gists if text != text.upper()] == []
    assert len(set(gists)) == len(EVERY_REASON)


def test_what_was_asked_survives_when_there_is_too_much_to_say():
    asked = NotMet(1, 7, Occasion.ASKED, causes.AlreadyMet(2))
    much = saying(*(reason for reason in EVERY_REASON if not isinstance(reason, NotMet)), asked)
    for name in (None, hostile):
        text = section(snapshot_of(position(7), name), much)
        assert len(plain(text)) <= 1100
        assert len(re.findall("<(?:b|code)>", text)) <= 25
        assert text.endswith("They had already played, in round 2.")


def test_long_names_stay_text_and_stay_apart():
    text = section(
        snapshot_of(position(7), hostile), saying(NotMet(1, 3, Occasion.ASKED, Hindrance.KEPT_APART))
    )
    assert "<B>" not in text
    assert len(set(re.findall("<code>(.*?)</code>", text))) == 3


def test_no_real_explanation_passes_a_limit():
    chance = Random(1)
    for event in (random_event(seed, 7, 20) for seed in range(12)):
        for step in (step for step in simulate(event) if step.pairing):
            snapshot, ids = snapshot_of(step.after, hostile), [e.id for e in step.before.entrants]
            explanation = explained(
                step.before, chance.choice(ids), chance.choice([None, *ids]), event.scoring
            )
            text = section(snapshot, explanation)
            assert len(text.splitlines()) > 1
            assert len(plain(text)) <= 1100
            assert len(re.findall("<(?:b|code)>", text)) <= 25
            assert len(plain(gist(snapshot, explanation))) <= 150


@pytest.mark.parametrize("players", [5, 8])
def test_a_simple_swiss_never_mentions_colours(players):
    stage, chance = new_stage("simple", players), Random(players)
    for _ in range(players + 1):
        for entrant in range(1, players + 1):
            text = section(snapshot_of(stage), explained(stage, entrant, chance.randint(1, players)))
            assert not re.search("colour|White|Black|FIDE", text)
        stage = play_round(stage, chance, WITH_FORFEITS)
