"""/plan: what can be typed, what is shown, and the buttons."""

import re

import pytest

from bot.app.model.refusals import StaleButton
from bot.chat.features.planning.handlers.plan_words import read_plan
from bot.chat.features.planning.payloads import ShowPlan, UsePlan
from bot.chat.features.planning.plan_codes import plan_code, read_plan_code
from bot.chat.features.planning.views import buttons as plan_buttons
from bot.chat.features.planning.views.records import records
from bot.chat.features.refusals import refusal
from bot.chat.ui.callbacks import CallbackData
from bot.wording.text import plain
from core.pairing import FORMATS
from core.plan_request import PlanRequest
from core.refusals import Refusal
from core.rules import Rules

TOP_EIGHT = PlanRequest(32, "swiss", {"rounds": "5", "cut": "8"})


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("", PlanRequest()),
        ("12 15", PlanRequest(12, time="15")),
        ("1,000 players 5 + 3", PlanRequest(1000, time="5 + 3")),
        ("12 time=90+30", PlanRequest(12, time="90+30")),
        ("16 bestof=3", PlanRequest(16, options={"bestof": "3"})),
        ("16 teams, best of 3", PlanRequest(16, options={"bestof": "3"})),
        ("32 rounds=5 cut=8", TOP_EIGHT),
        ("32 5 rounds top 8", TOP_EIGHT),
        ("5 rounds, 32 players, Top8", TOP_EIGHT),
        ("swiss 32 rounds=5 with a top cut 8", TOP_EIGHT),
        ("32 cards cut=8", PlanRequest(32, "cards", {"cut": "8"})),
        ("32 card swiss 50 min rounds", PlanRequest(32, "cards", round_minutes=50)),
        ("12 groups=3 5+3", PlanRequest(12, "groups", {"groups": "3"}, "5+3")),
        ("12 groups then playoff", PlanRequest(12, "groups")),
        ("12 groups then double elimination", PlanRequest(12, "groups", {"then": "double-knockout"})),
        ("16 wins=3 losses=3", PlanRequest(16, "esports", {"wins": "3", "losses": "3"})),
        ("8 round robin top 4 rapid", PlanRequest(8, "roundrobin", {"cut": "4"}, "rapid")),
        ("8 third=yes", PlanRequest(8, "knockout", {"third": "yes"})),
        ("8 reset=no", PlanRequest(8, "double-knockout", {"reset": "no"})),
        ("8 format=ko", PlanRequest(8, "knockout")),
        ("knockout", PlanRequest(0, "knockout")),
    ],
)
def test_what_is_typed(text, meant):
    assert read_plan(text) == (meant, [])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("many", "from 2 to 20000"),
        ("-5", "from 2 to 20000"),
        ("12 " + "top " * 1000 + "x", "not a time control, format or option"),
        ("12 time=soon", "not a time control"),
        ("12 speed=11", "not an option"),
        ("12 rounds=" + "9" * 3000, "from 1 to 200"),
        ("12 timer=soon", "a number of minutes"),
        ("12 knockout rounds=3", "doesn't apply"),
        ("6 top 8", "more than the field of 6"),
        ("8 9 rounds", "everyone has met after 7 rounds"),
        ("7 groups=4", "3 groups at most"),
        ("5000 knockout", "4096 players at most"),
        ("5000 cut=2000 then=roundrobin", "1000 players at most"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals(text, cause):
    with pytest.raises(Refusal) as refused:
        read_plan(text)
    assert cause in plain(refusal(refused.value).html)


def test_the_longest_plan_fits_a_button():
    asked, _idle = read_plan(
        "1000 double-roundrobin groups=64 advance=4096 cut=960 then=double-knockout bestof=99 cutbestof=99"
        " finalbestof=99 third=yes reset=no time=999.99h+999"
    )
    assert len(CallbackData(UsePlan(1000, plan_code(asked))).data.encode()) <= 64
    assert len(CallbackData(ShowPlan(1000, plan_code(asked, "cut"))).data.encode()) <= 64
    assert read_plan_code(1000, plan_code(asked, "cut")) == (asked, "cut")


async def test_a_keizer_has_no_length_to_plan(club):
    assert "no fixed length" in await club.say("Olga", "/plan 12 keizer")


@pytest.mark.parametrize("code", [code for code in FORMATS if code != "keizer"])
def test_every_button_leads_to_a_plan_that_can_be_played(code):
    def targets(rows):
        presses = [CallbackData.parse(button.data) for row in rows for button in row]
        return [read_plan_code(callback.payload.players, callback.payload.plan) for callback in presses]

    for asked, choosing in targets(plan_buttons.for_details(PlanRequest(5, code))):
        assert asked.format in (code, None)
        offered = targets(plan_buttons.choices(asked, choosing)) if choosing else [(asked, None)] * 2
        assert len(offered) > 1
        assert all(other.is_possible for other, _choosing in offered)


@pytest.mark.parametrize("word", ["", "fff,,", ",Z1,", ",R5,", ",,0", ",,m99999", ",P3,"])
def test_a_button_that_was_never_drawn(word):
    with pytest.raises(StaleButton):
        read_plan_code(8, word)


def test_figures_that_depend_on_the_results_say_so():
    text = plain(records(Rules(format="cards", cut=8), 21))
    assert "Typical figures" in text
    assert "no draws" in text
    assert sum(map(int, re.findall(r"^\d-\d +(\d+)", text, re.MULTILINE))) == 21


def test_a_long_table_is_cut_down_to_the_rows_that_matter():
    table = plain(records(Rules(format="simple", rounds=40, cut=512), 1000))
    counts = re.findall(r"^(?:\d+-\d+|better|worse) +(\d+)", table, re.MULTILINE)
    assert (len(counts), sum(map(int, counts))) == (10, 1000)


async def test_the_comparison_and_its_old_buttons(club):
    answer = await club.say("Ana", "/plan 13 seeding=lots")
    assert "Knockout\n4 rounds · 12 games · about 1½ h · 1–4 each" in answer
    assert "Double knockout\n8–9 rounds · 24–25 games" in answer
    assert "Left out of this plan: seeding." in answer
    await club.tap("Ana", club.group.last, data="1:plan:0:8:15+10")
    assert "8 players at 15+10" in club.group.last.text
    assert "Knockout\n4 rounds · 15 matches" in await club.say("Ana", "/plan 16 bestof=3")
    answer = await club.say("Ana", "/plan 16 wins=3 losses=3")
    assert "5 rounds · 33 games" in answer
    assert "8 players qualify." in answer


async def test_from_nothing_to_a_top_cut_and_its_event_by_buttons(club):
    await club.say("Olga", "/plan")
    menu = club.group.last
    for label in ("32", "Top cut"):
        await club.tap("Olga", menu, label)
    assert "4-1 or better makes the cut, with 2 of the 10 on 3-2 by tie-breaks." in menu.text
    assert re.search(r"5-0 +1 ✓\n4-1 +5 ✓\n3-2 +10 ✓ 2\n", menu.text)
    assert "no draws" in menu.text
    for label in ("Rounds: 5", "6", "Time", "50 min a round"):
        await club.tap("Olga", menu, label)
    assert "32 players at 50 min a round\n9 rounds" in menu.text
    await club.tap("Olga", menu, "Set up this event")
    assert "✅ Open sign-up" in club.group.last.labels
    ((state, stored),) = club.rows("SELECT state, rules FROM event")
    rules = Rules.model_validate_json(stored)
    assert (state, rules.format, rules.rounds, rules.cut, rules.timer) == ("draft", "swiss", 6, 8, 50)
