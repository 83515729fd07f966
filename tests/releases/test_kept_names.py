"""What a release offered, and the project itself no longer calls."""

import pytest

from bot.documents import exports
from bot.handlers import exporting, looking
from bot.playground import reading
from bot.playground.standin import Button, StandIn
from bot.services import out_of_turn
from bot.views import boards, commands, desk, games, rounds, signup
from core.formats.trf.players import read_rows
from core.formats.trf.records import Records
from core.formats.trf.systems import read_system
from tests.core.trf_files import FIVE, file_of, team
from tests.desk.actions import begin
from tests.desk.harness import open_desk


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        ("012 Open", ("swiss", True, False)),
        ("092 Round robin", ("roundrobin", True, False)),
        ("192 FIDE_DOUBLEROUNDROBIN", ("double-roundrobin", True, False)),
        (team(1, 1, 2), ("swiss", False, True)),
    ],
)
def test_a_system_is_read_from_the_rows(header, expected):
    records = Records(file_of(header, *FIVE))
    assert read_system(records, rows=read_rows(records)) == expected


def test_export_is_still_among_the_commands_that_look():
    assert looking.export is exporting.export


@pytest.mark.parametrize(
    ("label", "expected"), [("Draw #12", True), ("Ana won", False), ("Draw lots", False)]
)
def test_a_draw_is_told_by_its_label(label, expected):
    assert reading.is_draw(outcome=Button(label)) is expected


def test_a_file_can_still_be_turned_down():
    assert "paste the list of names after /add" in commands.files_are_not_read().html


def test_boards_are_still_listed_by_the_rounds_view():
    assert rounds.board_numbers([2, 5]) == "2, 5"


def test_the_two_first_exports_are_still_found_by_name():
    assert (exports.EXPORTS["trf"], exports.EXPORTS["games"]) == (exports.trf, exports.games)


async def test_a_later_rounds_board_is_stored_when_it_is_first_wanted(tmp_path):
    async def ask_twice(turn):
        number, match = out_of_turn.outstanding(turn.work, turn.event)[-1]
        return match, [await out_of_turn.board_for(turn.work, turn.event, number, match) for _ in range(2)]

    async with open_desk(tmp_path / "club.db", 0) as evening:
        await evening.create("roundrobin", {}, members=4, guests=0)
        await evening.step(begin)
        match, [(board, is_new), again] = await evening.step(ask_twice)
    assert (board.round_number, board.first.id, board.second.id) == (3, match.first, match.second)
    assert is_new
    assert again == (board, False)


async def test_the_stand_in_can_still_demote_the_bot():
    telegram = StandIn()
    group = telegram.group("Chess club", owner=telegram.user("Olga"))
    group.add_bot(admin=True)
    group.demote_bot()
    change = telegram.updates[-1]["my_chat_member"]
    assert change["old_chat_member"]["status"] == "administrator"
    assert change["new_chat_member"]["status"] == "member"


@pytest.mark.parametrize(
    ("view", "names"),
    [
        (boards, "WHITE BLACK NAME_IN_A_POPUP short_names outcome_phrase score_text postponement"),
        (boards, "round_title awaiting standing entered_by"),
        (boards, "NAME_ON_A_BUTTON outcome_key outcome_labels outcome_rows postpone_key"),
        (desk, "PLAYERS_PER_PAGE players player reordered"),
        (games, "open_boards settled"),
        (signup, "joined_now joined_already came_back left left_a_game_open"),
        (signup, "guests_added unnamed"),
    ],
)
def test_a_view_that_was_split_still_has_its_names(view, names):
    assert [name for name in names.split() if not hasattr(view, name)] == []
