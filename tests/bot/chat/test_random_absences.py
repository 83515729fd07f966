"""Forfeits, leavers, returns, undos and redos in any order. The fixture also hears of any error."""

from functools import partial
from random import Random

import pytest

from bot.app.services import rounds, undo
from tests.bot.chat.features.teams.test_teams import begin as begin_teams
from tests.bot.chat.test_consequences import begin
from tests.support.club import NAMES

SIX = NAMES[:6]
ABOUT_ABSENTEES = (":in:", ":out:")


async def redo_if_possible(work, event):
    if undo_id := await undo.redoable(work, event):
        await undo.redo(work, event, undo_id)


def questions(club):
    chats = (club.group, *(person.private for person in club.people.values()))
    messages = (message for chat in chats for message in chat.bot_messages)
    return [
        m
        for m in messages
        if any(code in b.data for row in m.buttons for b in row for code in ABOUT_ABSENTEES)
    ]


async def act(club, dice, sides):
    scores = ["+-", "-+", "--", "1-0", "0-1"]
    match dice.choice(["results"] * 5 + ["next"] * 3 + ["correct", "leave", "back", "answer"] + ["undo"] * 2):
        case "results":
            boards = dice.sample(range(1, 5), dice.randint(1, 3))
            await club.say("Olga", "/result " + ", ".join(f"{n} {dice.choice(scores)}" for n in boards))
        case "next":
            for board in range(1, 5):
                if (None,) in club.rows("SELECT outcome FROM game WHERE board = ?", board):
                    await club.say("Olga", f"/result {board} {dice.choice(scores)}")
            await club.say("Olga", "/next")
        case "correct":
            await club.say(
                "Olga", f"/result r{dice.randint(1, 2)} {dice.randint(1, 3)} {dice.choice(scores)}"
            )
        case "leave":
            await club.say(
                *dice.choice([("Olga", f"/leave {dice.choice(sides)}"), (dice.choice(SIX), "/leave")])
            )
        case "back":
            await club.say(
                *dice.choice([("Olga", f"/add {dice.choice(sides)}"), (dice.choice(SIX), "/join")])
            )
        case "answer" if asked := [
            m for m in questions(club) if m in club.group.bot_messages + club["Olga"].private.bot_messages
        ]:
            question = dice.choice(asked)
            await club.tap("Olga", question, dice.choice(dice.choice(question.buttons)))
        case "undo" if club.rows("SELECT change FROM log ORDER BY id DESC")[0] not in [
            ("started",),
            ("undone",),
        ]:
            await club.undo_the_last()
            if dice.random() < 0.6:
                await club.call("Olga", redo_if_possible)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(
    ("command", "is_of_teams"),
    [
        *((command, False) for command in ("swiss rounds=4", "roundrobin", "knockout", "double-knockout")),
        *((command, True) for command in ("teams rounds=3", "team-roundrobin", "knockout")),
    ],
)
async def test_no_question_doubles_a_button_or_outlives_the_event(club, command, is_of_teams, seed):
    dice = Random(seed)
    await (begin_teams(club, command, members=SIX) if is_of_teams else begin(club, command, members=SIX))
    for _ in range(40):
        await act(club, dice, ["Rooks", "Knights", "Kings", "Pawns"] if is_of_teams else SIX)
        assert all(len(set(each.labels)) == len(each.labels) for each in questions(club))
    if club.state("Club tournament") == "running":
        await club.call("Olga", partial(rounds.finish, confirmed=True))
    assert questions(club) == []
