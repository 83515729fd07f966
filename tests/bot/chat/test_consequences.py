"""A change has the same consequences however it is made, and its undo takes each back or says so."""

import pytest

from bot.app.access import current_round, own_entry
from bot.app.services import entries, results, undo
from core.formats.scores import read_results
from core.model import Outcome
from tests.bot.chat.features.cuts.test_stages import play_as_seeded
from tests.support.club import NAMES

FOUR = NAMES[:4]


async def begin(club, command="swiss rounds=3", members=FOUR):
    """Everybody can be told privately."""
    for name in ("Olga", *members):
        await club.tell(name, "/start")
    await club.begin(f"{command} colour=white" if "swiss" in command else command, members=members)


class Watch:
    """What each chat has been sent from now on, as it then stands."""

    def __init__(self, club):
        self._chats = {"group": club.group, **{name: person.private for name, person in club.people.items()}}
        self._seen = {
            name: len(chat.bot_messages) and chat.bot_messages[-1].id for name, chat in self._chats.items()
        }

    def __getitem__(self, name):
        return [m for m in self._chats[name].bot_messages if m.id > self._seen[name] and not m.deleted]

    def told(self, sign):
        return {name for name in self._chats if any(sign in message.text for message in self[name])}

    def labels(self, name):
        return [label for message in self[name] for label in message.labels]


def typed_results(text):
    return lambda work, event: results.enter_typed(work, event, read_results(text, matches=False))


async def by_taps(club, *labels):
    await club.say("Olga", "/fix")
    menu = club.group.last
    for label in labels:
        await club.tap("Olga", menu, label)


CORRECTING = {
    "tap": lambda club: by_taps(club, "1. ", "Cleo won", "Correct, and keep"),
    "typed": lambda club: club.say("Olga", "/result r1 1 0-1"),
    "private": lambda club: club.tell("Olga", "/result r1 1 0-1"),
    "service": lambda club: club.call("Olga", typed_results("r1 1 0-1")),
}
UNDOING = {
    "typed": lambda club: club.say("Olga", "/undo"),
    "private": lambda club: club.tell("Olga", "/undo"),
    "service": lambda club: club.call("Olga", undo.undo),
}


@pytest.mark.parametrize(("way", "way_back"), [*zip(CORRECTING, ["service", *UNDOING], strict=True)])
async def test_a_correction_and_its_undo(club, way, way_back):
    await begin(club)
    await club.play_round()
    await club.say("Olga", "/next")
    watch = Watch(club)
    await CORRECTING[way](club)
    assert watch.told("was corrected") == {"Ana", "Cleo"}
    assert "group" in watch.told("Olga corrected round 1")
    assert ("🔄 Pair round 2 again" in watch.labels("group")) == (way != "tap"), "the taps have decided it"

    await UNDOING[way_back](club)
    assert watch.told("corrected") == set()
    assert not any("Pair round" in label for name in ("group", "Olga") for label in watch.labels(name))
    assert all("Olga took back" in watch[name][-1].text for name in ("Ana", "Cleo"))
    assert watch["Ben"] == []

    await club.call("Olga", redo_the_last)
    assert all("Olga put back" in watch[name][-1].text for name in ("Ana", "Cleo"))
    assert "group" in watch.told("Olga put back")
    assert watch.labels("group").count("🔄 Pair round 2 again") == 1
    paired = await club.pairs()
    await club.answer("Olga", "Pair round 2 again")
    assert await club.pairs() != paired


async def test_an_offer_to_pair_again_goes_from_every_chat_once_it_is_taken_up(club):
    await begin(club)
    await club.play_round()
    await club.say("Olga", "/next")
    watch = Watch(club)
    await club.tell("Olga", "/result r1 1 0-1")
    await club.tap("Olga", club["Olga"].private.last, "Pair round 2 again")
    assert not any("again" in label for name in ("group", "Olga") for label in watch.labels(name))
    assert watch.told("Olga corrected") == {"group", "Olga"}


@pytest.mark.parametrize("end", ["/result 1 1-0", "/postpone board 1 sat 7pm"])
async def test_a_request_to_postpone_loses_its_buttons_when_it_is_overtaken(club, end):
    await begin(club)
    await club.tell("Ana", "/postpone fri 7pm")
    request = club["Cleo"].private.last
    assert request.labels
    await club.say("Olga", end)
    assert request.labels == []


async def test_an_undo_of_an_agreed_postponement_leaves_no_proposal_and_tells_both(club):
    await begin(club)
    await club.tell("Ana", "/postpone fri 7pm")
    await club.tap("Cleo", club["Cleo"].private.last, "Agree")
    await club.undo_the_last()
    assert club.rows("SELECT count(*) FROM game WHERE postponed OR asked_by") == [(0,)]
    assert all("Olga took back" in club[name].private.last.text for name in ("Ana", "Cleo"))


async def test_an_organiser_postpones_a_board_of_the_event_that_they_name(club):
    for name in ("Open", "Cup"):
        await club.begin(f"swiss {name}", guests=FOUR)
    await club.say("Olga", "/postpone Open board 2 fri 7pm")
    assert club.rows("SELECT id FROM game WHERE postponed") == [(2,)]


async def test_the_picture_of_a_cut_goes_with_its_undo_and_comes_back_with_the_redo(club):
    await club.begin("roundrobin cut=2", guests=FOUR)
    await play_as_seeded(club, 3)
    counts = []
    for step in (undo.undo, redo_the_last):
        await club.call("Olga", step)
        counts.append(sum(bool(m.document) and not m.deleted for m in club.group.bot_messages))
    assert counts == [0, 1]


async def redo_the_last(work, event):
    await undo.redo(work, event, await undo.redoable(work, event))


async def rule_absent(work, event):
    board = await work.tx.boards.numbered((await current_round(work, event)).id, 1)
    await results.enter(work, event, board, Outcome.FIRST_BY_FORFEIT, None)


async def tap_absent(club):
    await club.tap("Olga", await club.pad(), "Forfeits")
    await club.tap("Olga", club["Olga"].private.last, "Cleo")


FORFEITING = {
    "tap": tap_absent,
    "typed": lambda club: club.say("Olga", "/result 1 +-"),
    "private": lambda club: club.tell("Olga", "/result 1 +-"),
    "service": lambda club: club.call("Olga", rule_absent),
}


@pytest.mark.parametrize("way", FORFEITING)
async def test_a_no_show_is_asked_whether_they_are_still_in_until_that_is_undone(club, way):
    await begin(club)
    watch = Watch(club)
    await FORFEITING[way](club)
    assert [
        name for name in ("group", "Olga", *FOUR) if any("still" in m.text.lower() for m in watch[name])
    ] == ["Cleo"]
    assert watch.labels("Cleo")
    await club.say("Olga", "/undo")
    assert watch.labels("Cleo") == []
    assert "Olga took back" in watch["Cleo"][-1].text
    await club.call("Olga", redo_the_last)
    assert watch.labels("Cleo") == ["Cleo stays in", "Withdraw Cleo"]
    await club.say("Olga", "/undo")
    assert watch.labels("Cleo") == []


async def test_whoever_a_redo_withdraws_again_can_be_brought_back(club):
    await begin(club)
    await club.say("Olga", "/result 1 +-, 2 1-0")
    await club.say("Olga", "/next")
    (board,) = [
        f"{n} {'-+' if pair[0] == 'Cleo' else '+-'}"
        for n, pair in enumerate(await club.pairs(), 1)
        if "Cleo" in pair
    ]
    watch = Watch(club)
    await club.say("Olga", f"/result {board}")
    await club.say("Olga", "/undo")
    assert "Cleo" in club.entered("Club tournament")
    assert "Bring Cleo back" not in watch.labels("group")
    await club.call("Olga", redo_the_last)
    assert "✗Cleo" in club.entered("Club tournament")
    await club.answer("Olga", "Bring Cleo back")
    assert "Cleo" in club.entered("Club tournament")


async def test_a_redo_that_leaves_nothing_to_decide_posts_nothing_new(club):
    await begin(club, "roundrobin")
    await club.play_round()
    await club.say("Olga", "/next")
    await club.say("Olga", "/result r1 1 0-1")
    await club.say("Olga", "/undo")
    watch = Watch(club)
    await club.call("Olga", redo_the_last)
    assert watch["group"] == []


async def leave(work, event):
    await entries.leave(work, event, await own_entry(work, event))


LEAVING = {
    "typed": lambda club: club.say("Cleo", "/leave"),
    "private": lambda club: club.tell("Cleo", "/leave"),
    "service": lambda club: club.call("Cleo", leave),
}


@pytest.mark.parametrize("way", LEAVING)
async def test_leaving_with_a_game_open_tells_the_opponent_and_gives_the_organiser_its_buttons(club, way):
    await begin(club)
    watch = Watch(club)
    await LEAVING[way](club)
    assert watch.told("Cleo has left") == {"Ana", "Olga"}
    assert "Cleo absent" in watch.labels("Olga")
    await club.undo_the_last()
    assert watch.told("Cleo has left") == set()
    assert "Olga took back the withdrawal of Cleo" in watch["Ana"][-1].text


async def test_whoever_leaves_privately_can_give_up_their_game_and_a_guests_opponent_is_told_in_the_group(
    club,
):
    await club.tell("Ana", "/start")
    await club.begin("swiss rounds=3 colour=white", members=["Ana"], guests=NAMES[1:4])
    watch = Watch(club)
    await club.tell("Ana", "/leave")
    assert watch.told("Ana has left") == {"group"}
    await club.tap("Ana", watch["Ana"][0] if watch["Ana"][0].labels else watch["Ana"][-1], "Give up")
    assert club.results("Club tournament") == ["-+", None]


async def test_the_offer_to_make_the_cut_again_goes_with_an_undo_and_returns_with_the_redo(club):
    await club.begin("roundrobin cut=2", guests=FOUR)
    await play_as_seeded(club, 3)
    watch = Watch(club)
    await club.say("Olga", "/result s1 r1 2 0-1")
    assert any("Make the cut again" in label for label in watch.labels("group"))
    await club.say("Olga", "/undo")
    assert not any("Make the cut again" in label for label in watch.labels("group"))
    await club.call("Olga", redo_the_last)
    assert any("Make the cut again" in label for label in watch.labels("group"))


@pytest.mark.parametrize("way", ["typed", "service"])
async def test_the_picture_under_the_podium_follows_a_corrected_final_and_its_undo(club, way):
    def pictures():
        files = [m for m in club.group.bot_messages if m.document and not m.deleted]
        return [message.document.content for message in files[1:]]  # The first is from the start.

    await club.begin("knockout", guests=NAMES[:2])
    await club.say("Olga", "/result 1 1-0")
    await club.say("Olga", "/next")
    (first,) = pictures()
    await (club.say("Olga", "/result 1 0-1") if way == "typed" else club.call("Olga", typed_results("1 0-1")))
    (corrected,) = pictures()
    assert corrected != first
    await club.say("Olga", "/undo")
    assert pictures() == [first]
    await club.say("Olga", "/undo")
    assert (club.state("Club tournament"), pictures()) == ("running", [])
