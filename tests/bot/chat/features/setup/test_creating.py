import pytest

from bot.app.model import refusals as no
from core.pairing import FORMATS
from tests.support.club import NAMES


async def test_a_typed_format_creates_the_event_at_once(club):
    card = await club.say("Ana", "/new roundrobin Friday blitz")
    assert card.startswith("🏆 Friday blitz\nRound robin\nOrganiser: Ana")


async def test_the_rules_card_states_every_rule(club):
    await club.say("Olga", '/new simple rounds=5 time="10 min" points=3-1-0 bye=1 tiebreaks=SB,BH Cup')
    assert (await club.say("Ana", "/rules")).splitlines() == [
        "Rules · Cup",
        "Simple Swiss: a few rounds, equal scores meet, no colours",
        "Rounds: 5",
        "Time control: 10 min",
        "Points: win 3, draw 1, loss 0",
        "Bye: 1 point",
        "Requested byes with points: up to 2, not in the last round",
        "Late entry: 0 points for each round missed",
        "Withdrawal: games played stand, no further pairings",
        "Tie-breaks: quality of wins, opponents' scores, then a shared place",
        "Seeding: by lots",
        "Next round: 45 seconds after the last result",
    ]


async def test_the_usual_formats_come_first_and_all_others_with_one_tap(club):
    def offered():
        return [b.data.partition("format=")[2] for row in wizard.buttons for b in row if "format=" in b.data]

    await club.say("Ana", "/new")
    wizard = club.group.last
    usual = offered()
    assert (wizard.text.count("•"), len(wizard.buttons)) == (4, 3)
    await club.tap("Ana", wizard, "More formats…")
    assert sorted(usual + offered()) == sorted(FORMATS)
    await club.tap("Ana", wizard, "Back")
    assert offered() == usual


async def test_same_as_last_time_is_one_tap(club):
    await club.begin("simple Friday blitz", guests=NAMES[:2], options="points=2-1-0 draws=no")
    await club.play_round()
    await club.say("Olga", "/finish")
    await club.say("Ana", "/new")
    await club.tap("Ana", club.group.last, "Same as Friday blitz")
    assert club.group.last.text.startswith("🏆 Friday blitz\nSimple Swiss")
    assert "win 2, loss 0, no draws" in await club.say("Ana", "/rules")


async def test_the_wizard_takes_typed_values_and_asks_again_after_a_bad_one(club):
    await club.say("Ana", "/new")
    wizard = club.group.last
    for label in ("Simple Swiss", "Tonight", "Points", "Other…"):
        await club.tap("Ana", wizard, label)
    assert await club.say("Ben", "9-9-9", reply_to=club.group.last) == ""
    assert "won't do for points" in await club.say("Ana", "0-1-3", reply_to=club.group.last)
    await club.restart_bot()
    await club.say("Ana", "5-2-1", reply_to=club.group.last)
    assert "Points: win 5, draw 2, loss 1" in wizard.text
    assert club.group.last is wizard


@pytest.mark.parametrize("format_name", ["Round robin", "Swiss", "Simple Swiss"])
async def test_every_choice_in_the_wizard_can_be_made(club, format_name):
    await club.say("Olga", "/new")
    wizard = club.group.last
    await club.tap("Olga", wizard, format_name)
    await club.tap("Olga", wizard, "Tonight")
    await club.tap("Olga", wizard, "More…")
    options = [button for row in wizard.buttons for button in row if ":" in button.text[1:]]
    for option in options[1:]:
        if option.text.startswith(("Tie-breaks", "Columns", "Categories")):
            continue  # Lists have menus of their own, and tests of their own.
        await club.tap("Olga", wizard, option)
        choices = [b for row in wizard.buttons for b in row if b.text not in ("‹ Back", "Other…")]
        cards = set()
        for choice in choices:
            assert await club.tap("Olga", wizard, choice) == ""
            cards.add(wizard.text)
        assert len(cards) >= max(len(choices) - 1, 2), option
        await club.tap("Olga", wizard, choices[0])


async def test_a_wizard_is_its_creators_and_a_double_tap_opens_one_event(club):
    await club.say("Ana", "/new")
    wizard = club.group.last
    assert (await club.tap("Ben", wizard, "Round robin")).refusal is no.NotAnOrganiser
    await club.tap("Ana", wizard, "Round robin")
    await club.tap("Ana", wizard, "Tonight")
    club["Ana"].tap(wizard, "Open sign-up")
    club["Ana"].tap(wizard, "Open sign-up")
    club["Ana"].tap(wizard, "Cancel")
    await club.settle()
    assert wizard.text.startswith("🏆")
    assert club.rows("SELECT state FROM event") == [("signup",)]


async def test_a_cancelled_wizard_leaves_nothing(club):
    await club.say("Ana", "/new")
    wizard = club.group.last
    club["Ana"].tap(wizard, "Cancel")
    await club.tap("Ana", wizard, "Cancel")
    assert wizard.deleted
    assert club.rows("SELECT * FROM event") == []


async def test_a_name_typed_without_a_format_is_kept_for_the_one_chosen(club):
    assert "“Friday” is not a format" in await club.say("Ana", "/new Friday blitz")
    await club.tap("Ana", club.group.last, "Round robin")
    await club.tap("Ana", club.group.last, "Tonight")
    assert club.group.last.text.startswith("Friday blitz")


async def test_rules_change_during_play_and_the_table_follows(club):
    await club.begin("simple", guests=NAMES[:4])
    await club.play_round()
    assert "Points: 3-1-0 · Rounds: 3" in await club.say("Olga", "/set points=3-1-0 rounds=3")
    await club.say("Olga", "/set name=The big one")
    assert club.table["Ana"].points == "3"
    assert club.round.text.startswith("Round 1 of 3 · The big one")


async def test_a_command_asks_which_event_only_when_it_is_not_obvious(club):
    await club.say("Ana", "/new roundrobin Juniors")
    await club.say("Ben", "/new roundrobin Seniors")
    juniors, seniors = club.group.find("Juniors"), club.group.find("Seniors")
    await club.say("Ana", "/add Kid")
    assert "Kid" in juniors.text

    assert (await club.say("Cleo", "/join 1500")).splitlines() == [
        "Which event is that for?",
        "Juniors · Round robin · sign-up open",
        "Seniors · Round robin · sign-up open",
    ]
    question = club.group.last
    assert "whoever sent the command" in await club.tap("Dev", question, "Juniors")
    await club.tap("Cleo", question, "Seniors")
    assert "Cleo · 1500" in seniors.text
    assert question.deleted

    await club.say("Dev", "/join", reply_to=juniors)
    assert "Dev" in juniors.text
    assert "Dev" not in seniors.text
    assert (await club.say("Olga", "/rules seniors")).startswith("Rules · Seniors")


async def test_two_open_events_never_share_a_name(club):
    await club.say("Olga", "/new roundrobin")
    assert "Club tournament (2)" in await club.say("Olga", "/new simple")


@pytest.mark.parametrize(
    ("players", "figures"),
    [
        ("12", "✅ Round robin\n11 rounds · 66 games"),
        ("5 15+10", "✅ Round robin\n5 rounds · 10 games"),
        ("20", "\nRound robin\n19 rounds · 190 games"),
        ("17 players", "✅ Swiss\n5 rounds"),
        ("1000", "✅ Swiss\n10 rounds"),
    ],
)
async def test_plan_compares_formats(club, players, figures):
    assert figures in await club.say("Ana", f"/plan {players}")


async def test_plan_works_by_buttons(club):
    await club.say("Ana", "/plan")
    await club.tap("Ana", club.group.last, "8")
    await club.tap("Ana", club.group.last, "15+10")
    assert "8 players at 15+10" in club.group.last.text
    assert "7 rounds · 28 games · about 6½ h" in club.group.last.text


async def play_out(club, command):
    await club.begin(command, guests=NAMES[:2], options="rounds=1")
    await club.play_round()
    await club.say("Olga", "/next")


async def test_any_past_event_is_run_again_and_the_wizard_offers_the_last_that_differ(club):
    for command in ("swiss time=3+2 Blitz", "swiss time=15+10 Rapid", "swiss time=15+10 Rapid"):
        await play_out(club, command)
    await club.say("Olga", "/new")
    assert club.group.last.labels[:3] == ["↻ Same as Rapid", "↻ Same as Blitz · Swiss · 3+2", "Round robin"]
    await club.tap("Olga", club.group.find("Blitz is over"), "Run again")
    await club.tap("Olga", club.group.last, "Open sign-up")
    assert club.state("Blitz") == "signup"
    assert "Time control: 3+2" in await club.say("Ana", "/rules")


async def test_last_times_guests_come_back_with_one_tap_and_go_with_one_undo(club):
    await club.begin("swiss rounds=1 Blitz", members=["Ana"], guests=NAMES[1:4])
    await club.play_round()
    await club.say("Olga", "/next")
    await play_out(club, "swiss Rapid")
    await club.tap("Olga", club.group.find("Blitz is over"), "Run again")
    for label in ("Open sign-up", "Add guests"):
        await club.tap("Olga", club.group.last, label)
    await club.answer("Olga", "All 3 guests of last time")
    assert club.entered("Blitz") == NAMES[1:4]
    await club.say("Olga", "/undo")
    assert club.entered("Blitz") == []


async def test_last_times_guests_who_find_no_place_are_said_to_wait(club):
    await club.begin("swiss rounds=1 Blitz", members=["Ana"], guests=NAMES[1:4])
    await club.play_round()
    for command in ("/next", "/new swiss cap=2 Rapid", "/add"):
        await club.say("Olga", command)
    menu = club.group.last
    await club.tap("Olga", menu, "All 3 guests of last time")
    assert f"On the waiting list: {NAMES[3]}, with 0 ahead." in menu.text
