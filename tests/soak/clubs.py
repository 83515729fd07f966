"""A club that plays one event after another, and remembers what the bot has taken from it."""

from dataclasses import dataclass

from bot.chat.features.results.payloads import EnterResult, ResultChange
from bot.chat.features.tiebreaks.payloads import DrawLots
from bot.chat.ui.callbacks import CallbackData
from bot.playground.standin import Tap
from core.model import Outcome
from core.pairing.registry import FORMATS
from tests.support.club import NAMES

_DECIDED = (Outcome.FIRST_WON, Outcome.SECOND_WON)
_MATCH_SCORES = {"bestof=3": ("2-1", "0-2"), "goals=yes": ("3:1", "0:2")}
PROGRAMME = (*FORMATS, "knockout bestof=3", "roundrobin goals=yes", "swiss rounds=2 cut=4")

_OPEN_GAMES = """SELECT game.id, round.number AS round, board, slot,
        (SELECT account_id FROM entrant JOIN person ON person.id = person_id
            WHERE entrant.id = coalesce(white_id, first_id)) AS player
    FROM game JOIN match ON match.id = match_id JOIN round ON round.id = game.round_id
    JOIN stage ON stage.id = stage_id WHERE event_id = ? AND opened AND outcome IS NULL ORDER BY game.id"""


@dataclass
class Result:
    event_id: int
    outcome: Outcome
    changes: int = 1
    """Two, where a slip came first."""
    tap: Tap | None = None


class Club:
    """It finds its boards in the database, and does everything else through Telegram."""

    def __init__(self, telegram, rows, dice, number):
        self._telegram, self._rows, self._dice = telegram, rows, dice
        self.members = [telegram.user(name) for name in NAMES[:5]]
        self.organiser = telegram.user("Olga")
        self.group = telegram.group(f"Club {number}", owner=self.organiser, kind="group")
        self.group.add_bot(admin=True)
        for member in self.members[:2]:
            member.say(member.private, "/start")
        self.acknowledged = {}
        self.slips = []
        self.seems_late = False
        """The bot will take its commands for over ten minutes old, and refuse those that could overwrite."""
        self.times_urged = 0
        """With /begin or /next, since the last result."""
        self._on_the_way = {}
        self._programme = number
        self._is_waiting = False

    @property
    def has_the_bot(self):
        return self.group.membership(self._telegram.bot).is_present

    @property
    def _event(self):
        query = """SELECT event.* FROM event JOIN organiser ON event.id = event_id
            WHERE account_id = ? AND state IN ('signup', 'running')"""
        return next(iter(self._rows(query, self.organiser.id)), None)

    def say(self, person, command, words=""):
        return person.say(self.group, f"/{command}@{self._telegram.bot.username} {words}")

    def live_messages(self):
        query = """SELECT message_id FROM live_message JOIN chat ON chat.id = chat_id
            WHERE telegram_id = ? ORDER BY live_message.id DESC LIMIT 4"""
        return [message for (id_,) in self._rows(query, self.group.id) if (message := self.group.get(id_))]

    def catch_up(self):
        """Once the bot has worked off all that it was sent. A typed result counts from its delivery."""
        for game, result in self._on_the_way.items():
            is_stored = self._rows("SELECT 1 FROM game WHERE id = ? AND outcome IS NOT NULL", game)
            if result.tap is None or "✅" in result.tap.text or is_stored:
                self.acknowledged[game] = result
        self._on_the_way.clear()
        self._is_waiting = False

    def act(self):
        if self._is_waiting or not self.has_the_bot:
            return
        event = self._event
        if event is None:
            self._create()
        elif event["state"] == "signup":
            self._direct("begin")
        elif games := self._rows(_OPEN_GAMES, event["id"]):
            taken = self._on_the_way.keys() | self.acknowledged.keys()  # Entering it again would hide a loss.
            unplayed = [game for game in games if game["id"] not in taken]
            if self.seems_late:  # A bracket's board names no round, and so may mean one from before the cut.
                unplayed = [game for game in unplayed if not game["slot"]]
            for game in self._dice.sample(unplayed, min(len(unplayed), self._dice.randint(1, 3))):
                self._report(event, game)
            if self._dice.random() < 0.1:
                self.say(self._dice.choice(self.members), self._dice.choice(("pairings", "standings", "me")))
        elif self._dice.random() < 0.5:
            if self.times_urged > 1:
                self._draw_lots(event)
            self._direct("next")  # in a race with the timer

    def _draw_lots(self, event):
        """A tie on the cut line holds up the cut."""
        for message in self.live_messages()[:1]:
            self.organiser.tap(message, data=CallbackData(DrawLots(confirmed=True), event["id"]).data)

    def _direct(self, command):
        self.say(self.organiser, command)
        self.times_urged += 1
        self._is_waiting = True

    def _create(self):
        self._format = PROGRAMME[self._programme % len(PROGRAMME)]
        self._programme += 1
        name = "Cup" + "".join(chr(ord("a") + int(digit)) for digit in f"{self._programme:05}")
        if "team" in self._format:
            self.say(self.organiser, "new", f"{self._format} boards=2 wait=5 {name}")
            self.say(self.organiser, "add", "\n".join(f"Team {t}: Jo {t}, Kai {t}" for t in "ABCD"))
            for member, team in zip(self.members, "ABCD", strict=False):
                self.say(member, "join", f"Team {team}")
        else:
            self.say(self.organiser, "new", f"{self._format} wait=5 {name}")
            self.say(self.organiser, "add", "Jo, Kai, Mia")
            for member in self.members[
                : 5 if self._format in ("groups", "esports") else self._dice.randint(2, 5)
            ]:
                self.say(member, "join")
        self._direct("begin")

    def _report(self, event, game):
        dice, winner = self._dice, self._dice.randrange(2)
        self.times_urged = 0
        result = self._on_the_way[game["id"]] = Result(event["id"], _DECIDED[winner])
        player = next((member for member in self.members if member.id == game["player"]), self.organiser)
        scores = next((scores for option, scores in _MATCH_SCORES.items() if option in self._format), None)
        if self._format == "cards":
            scores = _MATCH_SCORES["bestof=3"]
        if not scores and dice.random() < 0.6 and (messages := self.live_messages()):
            callback = CallbackData(EnterResult(game["id"], ResultChange(result.outcome, None)), event["id"])
            result.tap = player.tap(messages[0], data=callback.data)
            if dice.random() < 0.1:
                player.tap(messages[0], data=callback.data)
            return
        scores = scores or ("1-0", "0-1")
        board = game["board"] if game["slot"] else f"r{game['round']} {game['board']}"
        board = f"{event['name']} {board}"  # or the bot may ask whether it corrects the event just finished
        is_last = len(self._on_the_way) >= len(self._rows(_OPEN_GAMES, event["id"]))
        # A result alone is harmless to repeat. A slip that is applied again overwrites its correction.
        if not self.seems_late and not game["slot"] and not is_last and dice.random() < 0.5:
            player, result.changes = self.organiser, 2
            self.say(player, "result", f"{board} {scores[1 - winner]}")
            self.slips.append(self._telegram.updates[-1])
        self.say(player, "result", f"{board} {scores[winner]}")
