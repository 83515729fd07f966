"""Random weeks in a club that runs several events at once, with shared people and similar names.

Each step means one thing, says it in a typed command, and answers whatever the bot asks. Then that thing,
and nothing else, must have changed. DESK_SEEDS runs more seeds, as in tests/desk/test_random_evenings.py.
"""

from collections import Counter
from dataclasses import dataclass
from random import Random
from unittest.mock import patch

import pytest

from tests.desk.test_random_evenings import MORE_SEEDS

EVENTS = ("Blitz", "Blitz juniors", "Rapid")
FORMATS = ("simple rounds=3", "swiss rounds=3", "simple rounds=2")
NAMES = ("Ana", "Anna", "Lee", "Mia Lee", "Ben", "Ben", "Иван", "Émile", "Pat", "Raj Patel", "Ana Ruiz")
WEEK, JUST_CREATED = 7 * 24 * 3600, 11 * 60
SCORES = {"1-0": "1-0", "0-1": "0-1", "=": "½-½"}

_ENTRIES = "SELECT event_id, 'entry', id, iif(withdrawn, 'out', 'in') FROM entrant"
_STATES = "SELECT id, 'state', 0, state FROM event"
_ROUNDS = "SELECT event_id, 'round', round.id, 'open' FROM round JOIN stage ON stage.id = stage_id"
_RESULTS = """SELECT event_id, 'result', game.id, outcome FROM game JOIN round ON round.id = round_id
    JOIN stage ON stage.id = stage_id WHERE outcome IS NOT NULL"""
_BOARDS = """SELECT game.id, board, first_id, second_id, outcome FROM game JOIN match ON match.id = match_id
    WHERE game.round_id = (
        SELECT max(round.id) FROM round JOIN stage ON stage.id = stage_id WHERE event_id = ?)"""


@dataclass(eq=False)
class Human:
    key: str
    name: str
    has_telegram: bool
    person: int | None = None


class Weeks:
    def __init__(self, club, seed):
        self.club, self.dice, self.seen = club, Random(seed), Counter()
        self.humans = [Human(f"{name}{n}", name, n % 2 == 0) for n, name in enumerate(NAMES)]
        for human in self.humans:
            club.people[human.key] = club.telegram.user(human.name)
        self.whose = {}
        self.names, self.created, self.steps = {}, {}, []

    def facts(self):
        rows = (row for query in (_ENTRIES, _STATES, _ROUNDS, _RESULTS) for row in self.club.rows(query))
        return {row[:3]: row[3] for row in rows}

    def events(self, *states):
        return [
            event for (event, what, _), state in self.facts().items() if what == "state" and state in states
        ]

    def entries(self, event, status=("in", "out")):
        return {
            self.whose[id_]: id_
            for (at, what, id_), value in self.facts().items()
            if (at, what) == (event, "entry") and value in status
        }

    def in_any_case(self, name):
        return self.dice.choice([name, name, name.lower(), name.upper()])

    async def send(self, who, event, command, words="", *, human=None, entry=None):
        """Returns what changed, having checked that all of it is in that event."""
        club, before, name = self.club, self.facts(), self.names[event]
        how = self.dice.choice(["bare", "bare", "named", "reply"])
        newest = max(
            (e for e in self.events("signup") if club.clock.now() - self.created[e] < JUST_CREATED),
            default=event,
        )
        if how == "bare" and command in ("add", "begin") and newest != event:
            how = "named"  # They know that the event which they have just created takes these.
        text = f"/{command} {self.in_any_case(name) if how == 'named' else ''} {words}"
        ((card,),) = club.rows(
            "SELECT message_id FROM live_message WHERE event_id = ? AND kind = 'signup'", event
        )
        replied = next(message for message in club.group.bot_messages if message.id == card)
        self.steps.append(f"{who}: {text} ({how}, for {name})")
        last = club.group.last.id
        await club.say(who, text, **({"reply_to": replied} if how == "reply" else {}))
        await self._answer_the_questions(who, event, last, human, entry, before)
        after = self.facts()
        changes = {key: after.get(key) for key, _value in before.items() ^ after.items()}
        assert {at for at, _what, _id in changes} <= {event}, changes
        return {key[1:]: value for key, value in changes.items()}

    async def _answer_the_questions(self, who, event, last, human, entry, before):
        club, answered = self.club, set()
        while True:
            fresh = (
                m for m in club.group.bot_messages if m.id > last and not m.deleted and m.id not in answered
            )
            question = next((m for m in fresh if self._reply(m, event, human, entry)), None)
            if question is None:
                return
            kind, data = self._reply(question, event, human, entry)
            if kind in ("which", "whichwho", "undo"):
                assert self.facts() == before, "it changed something before it asked"
            answered.add(question.id)
            self.seen[kind] += 1
            self.steps.append(f"  {question.text!r}: {data}")
            await club.tap("Olga" if kind in ("twin", "notwin") else who, question, data=data)

    def _reply(self, message, event, human, entry):
        """The button that says what was meant, if the message asks."""
        buttons = [message.button(label).data for label in message.labels if message.labels.count(label) == 1]
        presses = [(*[*data.split(":"), "", ""][1:5], data) for data in buttons if data]
        person = str((human and human.person) or 0)
        wanted = {
            "which": lambda number, word: True,
            "undo": lambda number, word: message.text.startswith(("What shall", "I can't")),
            "whichwho": lambda number, word: word == (str(entry) if entry else person),
            "twin": lambda number, word: number == person,
            "notwin": lambda number, word: True,
            "else": lambda number, word: self._is_mistaken(event, human),
            "finish": lambda number, word: True,
            "cancel": lambda number, word: number == "1",
        }
        for kind, fits in wanted.items():
            for action, at, number, word, data in presses:
                if action == kind and at == str(event) and fits(number, word):
                    return kind, data
        return None

    def _is_mistaken(self, event, human):
        return not self.club.rows(
            "SELECT 1 FROM entrant WHERE event_id = ? AND person_id = ?", event, human.person
        )

    def entered(self, event, human, changes):
        """Theirs must be the one entry that has changed, and it must be their own person's."""
        ((what, entry), status), *others = [change for change in changes.items() if change[0][0] == "entry"]
        assert (what, status, others) == ("entry", "in", [])
        assert self.whose.setdefault(entry, human) is human
        ((human.person,),) = self.club.rows("SELECT person_id FROM entrant WHERE id = ?", entry)

    def one_human_is_one_person(self):
        people = {
            (self.whose[entry], person)
            for entry, person in self.club.rows("SELECT id, person_id FROM entrant")
        }
        assert len(people) == len({human for human, _ in people}) == len({person for _, person in people})

    def takes_entries(self, event):
        rounds = sum(key[:2] == (event, "round") for key in self.facts())
        return (
            not rounds
            or rounds < self.club.rows("SELECT planned_rounds FROM stage WHERE event_id = ?", event)[0][0]
        )

    # What people mean to do. Each returns whether there was anything to do.

    async def create(self, _event):
        taken = {self.names[event] for event in self.events("signup", "running")}
        if not (free := [name for name in EVENTS if name not in taken]):
            return False
        name = self.dice.choice(free)
        with patch("secrets.randbits", return_value=self.dice.getrandbits(62)):
            await self.club.say("Olga", f"/new {self.dice.choice(FORMATS)} next=manual {name}")
        event = max(self.events("signup"))
        self.names[event], self.created[event] = name, self.club.clock.now()
        return True

    async def enter(self, event):
        absent = [human for human in self.humans if human not in self.entries(event)]
        if not (absent and self.takes_entries(event)):
            return False
        human = self.dice.choice(absent)
        if any(other.name == human.name for other in self.entries(event, ["out"])):
            return False  # The name would first bring that one back, as it should.
        human.has_telegram |= self.dice.random() < 0.1
        if human.has_telegram and self.dice.random() < 0.6:
            changes = await self.send(human.key, event, "join", human=human)
        else:
            changes = await self.send("Olga", event, "add", self.in_any_case(human.name), human=human)
        self.entered(event, human, changes)
        return True

    async def withdraw(self, event):
        playing = self.entries(event, ["in"])
        if event not in self.events("running") or len(playing) < 5:
            return False
        human = self.dice.choice(list(playing))
        changes = await self.send("Olga", event, "leave", self.in_any_case(human.name), entry=playing[human])
        assert changes == {("entry", playing[human]): "out"}
        return True

    async def come_back(self, event):
        away = self.entries(event, ["out"])
        if not away:
            return False
        human = self.dice.choice(list(away))
        self.entered(
            event, human, await self.send("Olga", event, "add", self.in_any_case(human.name), human=human)
        )
        return True

    async def report(self, event):
        boards = self.club.rows(_BOARDS, event)
        if not boards:
            return False
        game, board, first, second, was = self.dice.choice([b for b in boards if not b[4]] or boards)
        typed = self.dice.choice([score for score in SCORES if SCORES[score] != was])
        white, black = self.whose[first], self.whose[second]
        is_a_member = self.club.rows("SELECT 1 FROM person WHERE id = ? AND account_id", black.person)
        if is_a_member and not was and self.dice.random() < 0.6:
            changes = await self.send(
                black.key, event, "result", {"1-0": "lost", "0-1": "won", "=": "draw"}[typed]
            )
        elif typed == "1-0" and white.name != black.name and self.dice.random() < 0.6:
            changes = await self.send("Olga", event, "result", f"{white.name} beat {black.name}", entry=first)
        else:
            changes = await self.send("Olga", event, "result", f"{board} {typed}")
        assert changes == {("result", game): SCORES[typed]}
        ((by,),) = self.club.rows("SELECT reported_by FROM game WHERE id = ?", game)
        if by == self.club["Olga"].id and self.dice.random() < 0.4:
            assert await self.send("Olga", event, "undo") == {("result", game): was}
            self.seen["take_back"] += 1
        return True

    async def go_on(self, event):
        if event in self.events("signup"):
            # It may first ask about two with one name.
            is_ready = len(self.entries(event)) > 4
            return is_ready and (await self.send("Olga", event, "begin")).get(("state", 0)) == "running"
        if any(outcome is None for *_, outcome in self.club.rows(_BOARDS, event)):
            return False
        assert {what for what, _id in await self.send("Olga", event, "next")} <= {"round", "state"}
        return True

    async def play_a_week(self):
        actions = {
            self.create: 2,
            self.enter: 9,
            self.withdraw: 1,
            self.come_back: 2,
            self.report: 14,
            self.go_on: 5,
        }
        for step in range(80):
            open_ = self.events("signup", "running")
            (action,) = (
                self.dice.choices(list(actions), actions.values()) if open_ and step > 1 else [self.create]
            )
            self.seen[action.__name__] += await action(self.dice.choice(open_) if open_ else None)
            self.one_human_is_one_person()
            await self.club.wait(self.dice.choice([1, 20, 200]))
        for event in self.events("running"):
            assert (await self.send("Olga", event, "finish"))["state", 0] == "finished"
        await self.club.wait(WEEK)


async def play(club, seed, weeks):
    played = Weeks(club, seed)
    try:
        for _ in range(weeks):
            await played.play_a_week()
    except Exception as failure:
        failure.add_note("\n".join([f"Seed {seed}:", *played.steps[-8:], club.group.last.text]))
        raise
    return played.seen


async def test_no_command_changes_what_was_not_meant_and_one_human_stays_one_person(club):
    seen = await play(club, seed=7, weeks=3)
    questions = ("which", "whichwho", "undo", "twin", "else", "finish")
    actions = ("enter", "withdraw", "come_back", "report", "take_back", "go_on")
    assert [kind for kind in (*questions, *actions) if not seen[kind]] == []


if MORE_SEEDS:

    @pytest.mark.parametrize("seed", MORE_SEEDS)
    async def test_more_seeds(club, seed):
        await play(club, seed, weeks=3)
