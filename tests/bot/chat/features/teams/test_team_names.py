"""Teams' names in narrow places: those that people chose, and those made from a player's."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.chat.features.teams.views.rosters import named_after
from bot.documents.bracket_picture.cards import cards_of
from bot.locales import LANGUAGES, speaking
from bot.wording.team_names import fit_entrant, fit_entrants
from core.model import Entrant, Round, Stage
from core.names import TeamName, among_each_other
from core.pairing.registry import FORMATS

DRAGONS, KNIGHTS = "Red Dragons United Juniors", "Old Town Knights Chess Club"


@pytest.mark.parametrize(
    ("name", "width", "expected"),
    [
        ("Team Александра Костенюк", 16, "Team А. Костенюк"),
        ("Equipo Александра Костенюк", 16, "Equipo Костенюк"),
        ("Александра Костенюк и Ко", 16, "А. Костенюк и Ко"),
        ("Team Александра Костенюк", 9, "Костенюк"),
        ("Team Olga", 7, "Olga"),
        ("Team Olga", 9, "Team Olga"),
        ("Teodora Kostenyuk", 16, "T. Kostenyuk"),
    ],
)
def test_the_players_name_is_what_gets_shorter(name, width, expected):
    assert fit_entrants([name], width) == [expected]


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_languages_name_for_a_team_is_known(language):
    with speaking(language):
        assert fit_entrants([named_after("Alexandra Kosteniuk")], 20) == [named_after("A. Kosteniuk")]


@pytest.mark.parametrize("names", [["Team Anna Petrova", "Team Alla Petrova"], ["Team Olga", "Olga"]])
def test_two_names_never_come_out_the_same(names):
    assert [width for width in range(1, 20) if len(set(fit_entrants(names, width))) < 2] == []


async def test_a_fair_team_keeps_its_players_whole_name_for_erasure_to_find(club):
    await club.say("Olga", "/new teams boards=1")
    card = club.group.last
    await club.say("Olga", "/add Александра Костенюк 2500, Ben 1500")
    await club.tap("Olga", card, "Make fair teams")
    assert "Join Team А. Костенюк" in card.labels
    assert ("Team Александра Костенюк",) in club.rows("SELECT name FROM entrant")


@pytest.mark.parametrize(
    ("names", "width", "expected"),
    [
        (["Red Dragons United"], 18, ["Red Dragons United"]),
        (["Red Dragons United"], 12, ["Red Dragons…"]),
        (["Red Dragons United", "Red Dragons City"], 11, ["Red…United", "Red…City"]),
        (["Шахматный клуб Ладья"], 15, ["Шахматный клуб…"]),
        (["Team Alexandra Kosteniuk"], 20, ["Team A. Kosteniuk"]),
    ],
)
def test_a_chosen_name_keeps_its_beginning(names, width, expected):
    assert fit_entrants(list(map(TeamName, names)), width) == expected


@pytest.mark.parametrize("format_", ["teams", "team-roundrobin", "knockout"])
async def test_no_screen_takes_a_team_for_a_person(club, format_):
    await club.say("Olga", f"/new {format_} boards=1 seeding=entry")
    await club.say("Olga", f"/add {DRAGONS}: Alexandra Konstantinovna Kosteniuk\n{KNIGHTS}: Ben")
    shown = {}
    for command in ("/teams", "/begin", "/pairings", "/standings", "/crosstable", "/forfeit", "/why Red"):
        before = club.group.last.id
        await club.say("Olga", command)
        await club.wait(10)
        answers = (message for message in club.group.bot_messages if message.id > before)
        shown[command] = " ".join(text for message in answers for text in (message.text, *message.labels))
    assert [command for command, text in shown.items() if "Red Dra" not in text] == []
    assert re.findall(r"\b[RO]\. ?\w+", " ".join(shown.values())) == []
    assert "A. Kosteniuk" in shown["/begin"]


def test_the_bracket_on_paper_and_in_a_picture_does_not_either():
    teams = tuple(
        Entrant(number, name, players=(Entrant(number + 2, "Ana"),))
        for number, name in enumerate((f"🐉 {DRAGONS}", KNIGHTS), 1)
    )
    (final,) = cards_of(FORMATS["knockout"].bracket_of(Stage("knockout", teams, 1, (Round(1, ()),))))
    assert [side.name for side in final.sides] == ["Red Dragons United…", "Old Town Knights…"]


RIVERSIDE = [f"Riverside Chess Club {rank} Team" for rank in ("First", "Second", "Third")]


async def riverside(club, command):
    await club.say("Olga", f"/new {command} boards=1 seeding=entry next=manual")
    teams = zip([*RIVERSIDE, "Rooks"], ["Ana 1900", "Ben 1800", "Cleo 1700", "Dev 1600"], strict=True)
    await club.say("Olga", "/add " + "\n".join(f"{team}: {player}" for team, player in teams))


@pytest.mark.parametrize("format_", ["teams rounds=2", "team-roundrobin", "knockout"])
async def test_every_screen_says_which_of_a_clubs_teams_it_means(club, format_):
    await riverside(club, format_)
    shown = set()
    for command in (
        *("/teams", "/begin", "/forfeit", "/forfeit Third", "/result 1 1-0", "/pairings", "/standings"),
        *("/crosstable", "/prizes", "/why Second", "/player Rooks", "/stats", "/fix", "/pair", "/next"),
        *("/why First", "/bye", "/tonight", "/rules", "/finish"),
    ):
        await club.say("Olga", command)
        await club.wait(10)
        shown |= {text for message in club.group.bot_messages for text in (message.text, *message.labels)}
    unclear = r"Riv(?!erside(?: Chess)?(?: Club)?[ …](?:First|Second|Third)\b).*"
    assert {found for text in shown for found in re.findall(unclear, text)} == set()


async def test_the_forfeit_menu_lists_its_matches_and_numbers_their_buttons(club):
    await riverside(club, "team-roundrobin")
    await club.say("Olga", "/begin")
    text, menu = await club.say("Olga", "/forfeit"), club.group.last
    assert f"1. {RIVERSIDE[0]} – Rooks\n2. {RIVERSIDE[1]} – {RIVERSIDE[2]}" in text
    assert menu.labels[:6] == [
        *("1. Riverside…First absent", "1. Rooks absent", "1. Both teams absent"),
        *("2. Riverside…Second absent", "2. Riverside…Third absent", "2. Both teams absent"),
    ]
    await club.tap("Olga", menu, "Third absent")
    assert f"{RIVERSIDE[1]} won by forfeit against {RIVERSIDE[2]}" in club.group.find("On every board").text


@pytest.mark.parametrize(
    ("names", "width", "expected"),
    [
        (RIVERSIDE, 29, ["Riverside Chess Club First…", "Riverside Chess Club Second…"]),
        (RIVERSIDE, 20, ["Riverside…First", "Riverside…Second"]),
        (RIVERSIDE, 12, ["…First Team", "…Second Team"]),
        (
            ["Riverside Chess Club", "Riverside Chess Club Juniors"],
            18,
            ["Riverside…Club", "Riverside…Juniors"],
        ),
        ([*RIVERSIDE, "Hillside Club First Team", "Hillside Club B"], 12, ["Rivers…First", "…Second Team"]),
    ],
)
def test_a_team_shown_alone_keeps_the_words_that_tell_it_from_the_others(names, width, expected):
    teams = among_each_other(list(map(TeamName, names)))
    assert [fit_entrant(team, width) for team in teams[:2]] == expected


@settings(derandomize=True, deadline=None, max_examples=300)
@given(
    st.sets(
        st.lists(st.sampled_from(["Team", "Riverside", "Riversides", "A", "2", "(2)"]), min_size=1).map(
            " ".join
        ),
        max_size=8,
    ),
    st.integers(4, 24),
)
def test_the_teams_of_an_event_stay_distinct_one_by_one(names, width):
    forms = [fit_entrant(team, width) for team in among_each_other(list(map(TeamName, names)))]
    assert len(set(forms)) == len(names)
    assert all(len(form) <= width for form in forms)
