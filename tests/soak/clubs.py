"""A club that plays one event after another, and remembers what the bot has taken from it."""

from dataclasses import dataclass

from bot.chat.features.results.payloads import EnterResult, ResultChange
from bot.chat.features.tiebreaks.payloads import DrawLots
from bot.chat.ui.callbacks import CallbackData
from bot.playground.standin import Tap
from bot.web.desk.actions import Enter
from core.model import Outcome
from core.pairing.registry import FORMATS
from tests.soak.browsers import CLUB_VIEWS, EVENT_VIEWS
from tests.support.club import NAMES

_DECIDED = (Outcome.FIRST_WON, Outcome.SECOND_WON)
_MATCH_SCORES = {"bestof=3": ("2-1", "0-2"), "goals=yes": ("3:1", "0:2")}
_SPLIT = (Outcome.BOTH_LOST, Outcome.HALF_TO_FIRST, Outcome.HALF_TO_SECOND)
_OPENS = (
    "swiss rounds=2 sections=Open,U1800 tables=running",
    "swiss rounds=2 apart=club clubscore=2 split=hort weight=2",
)
# The next sign-up opens after a day, and so during a long outage.
_SERIES = "roundrobin repeat=weekly ahead=8640 rated=blitz"
PROGRAMME = (*_OPENS, _SERIES, *FORMATS, "knockout bestof=3", "roundrobin goals=yes", "swiss rounds=2 cut=4")

_GUESTS = "Jo, Kai, Mia"
_SCHOOLS = """Name,Rating,Club
Jo,2100,Oak
Kai,2000,Oak
Mia,1900,Elm
Noa,1850,Elm
Pia,1950,Ash
Rex,1500,Ash
Sam,1400,Yew
Tom,1300,Yew
Zed,1200,Fir"""
EXPELLED = "Zed"
_KEIZER_EVENINGS = 3
_AGREEING = ("Expel, and", "Yes, finish it", "Finish anyway")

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
    """More, where a slip came first."""
    tap: Tap | None = None


class Club:
    """It finds its boards in the database, and does everything else through Telegram."""

    def __init__(self, telegram, browsers, rows, dice, number):
        self._telegram, self._browsers, self._rows, self._dice = telegram, browsers, rows, dice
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
        self.casual_games = 0
        self.is_closing = False
        """It plays its events to their end, and starts no other."""
        self._formats = {}
        """By the first word of an event's name, which its sections and its series share."""
        self._answered = set()
        self._on_the_way = {}
        self._programme = number
        self._is_waiting = False

    @property
    def has_the_bot(self):
        return self.group.membership(self._telegram.bot).is_present

    @property
    def events(self):
        query = """SELECT event.* FROM event JOIN organiser ON event.id = event_id
            WHERE account_id = ? AND state IN ('signup', 'running', 'divided', 'finished') ORDER BY 1"""
        return self._rows(query, self.organiser.id)

    def events_in(self, *states):
        return [event for event in self.events if event["state"] in states]

    def rows_of(self, table):
        query = f"SELECT {table}.* FROM {table} JOIN chat ON chat.id = chat_id WHERE telegram_id = ?"
        return self._rows(query, self.group.id)

    @property
    def page(self):
        return next((f"/c/{row['token']}/" for row in self.rows_of("club_share")), None)

    def page_of(self, event):
        """By its own link, if it has one."""
        for (token,) in self._rows(
            "SELECT token FROM share WHERE event_id IN (?, ?)", event["id"], event["parent_id"]
        ):
            return f"/e/{token}/{event['id']}/" if event["parent_id"] else f"/e/{token}/"
        return self.page and f"{self.page}{event['id']}/"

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
        events = self.events_in("running") if self.is_closing else self.events_in("signup", "running")
        if not (self._on_the_way or self.seems_late) and self._answer_a_question():
            return
        if not (self.is_closing or self.seems_late):
            self._between_games()
        if not events:
            if not self.is_closing:
                self._create()
            return
        event = self._dice.choice(events)
        self._browse(event)
        if event["state"] == "signup":
            self._begin(event)
        elif games := self._rows(_OPEN_GAMES, event["id"]):
            self._play(event, games)
        elif self._dice.random() < 0.5:
            if self.times_urged > 1:
                self._draw_lots(event)
            is_over = self._format_of(event) == "keizer" and self._rounds_of(event) >= _KEIZER_EVENINGS
            self._direct("finish" if is_over else "next", event["name"])  # in a race with the timer

    def _format_of(self, event):
        return self._formats[event["name"].split()[0]]

    def _rounds_of(self, event):
        return len(
            self._rows(
                "SELECT 1 FROM round JOIN stage ON stage.id = stage_id WHERE event_id = ?", event["id"]
            )
        )

    def _play(self, event, games):
        dice, taken = self._dice, self._on_the_way.keys() | self.acknowledged.keys()
        unplayed = [game for game in games if game["id"] not in taken]  # Entering it again would hide a loss.
        if self.seems_late:  # A bracket's board names no round, and so may mean one from before the cut.
            unplayed = [game for game in unplayed if not game["slot"]]
        elif unplayed and dice.random() < 0.15:
            self._use_the_desk(event, dice.choice(unplayed), is_last=len(unplayed) == 1)
            return
        for game in dice.sample(unplayed, min(len(unplayed), dice.randint(1, 3))):
            self._report(
                event,
                game,
                is_last=all(other is game or other["id"] in self._on_the_way for other in unplayed),
            )
        if dice.random() < 0.1:
            self.say(
                dice.choice(self.members), dice.choice(("pairings", "standings", "me", "prizes", "clubs"))
            )
        is_there = self._rows(
            "SELECT 1 FROM entrant WHERE event_id = ? AND name = ? AND NOT expelled", event["id"], EXPELLED
        )
        if is_there and self._rounds_of(event) > 1:
            self.say(self.organiser, "expel", f"{event['name']} {EXPELLED}")

    def _answer_a_question(self):
        """Whenever it arrives. No result is on the way, since the answer may close that board."""
        for message in self.group.bot_messages[-20:]:
            labels = [label for label in message.labels if label.startswith(_AGREEING)]
            if labels and (self.group.id, message.id) not in self._answered:
                self._answered.add((self.group.id, message.id))
                self.organiser.tap(message, self._dice.choice(labels))
                self._is_waiting = True
                return True
        return False

    def _between_games(self):
        dice, luck, seasons = self._dice, self._dice.random(), self.rows_of("season")
        if luck < 0.08:
            known = {person["account_id"] for person in self.rows_of("person")}
            winner, loser = dice.sample(self.members, 2)
            if {winner.id, loser.id} <= known:
                self.say(winner, "game", f"I beat {loser.name}")
                self.say(loser, "game", f"I lost to {winner.name}")
                self.casual_games += 1
        elif luck < 0.12:
            self.say(dice.choice(self.members), dice.choice(("ratings", "season", "members")))
        elif luck < 0.13 and seasons:
            self.say(self.organiser, "season", "close")
        elif luck > 0.7 and all(season["closed_at"] for season in seasons):
            self.say(self.organiser, "season", f"new Term{len(seasons)} best=3")
        elif luck > 0.5 and not self.page:
            self.say(self.organiser, "share", "club")

    def _browse(self, event):
        if page := self.page_of(event):
            self._browsers.keep_open(self, f"{page}stream?view=standings")
            if self._dice.random() < 0.2:
                self._browsers.visit(page + self._dice.choice(EVENT_VIEWS))
        if self.page and self._dice.random() < 0.1:
            self._browsers.visit(self.page + self._dice.choice(CLUB_VIEWS))

    def _draw_lots(self, event):
        """A tie on the cut line holds up the cut."""
        for message in self.group.bot_messages[-1:]:
            self.organiser.tap(message, data=CallbackData(DrawLots(confirmed=True), event["id"]).data)

    def _direct(self, command, name):
        self.say(self.organiser, command, name)
        self.times_urged += 1
        self._is_waiting = True

    def _begin(self, event):
        """A sign-up that a series has opened is empty."""
        if not self._rows("SELECT 1 FROM entrant WHERE event_id = ?", event["id"]):
            self.say(self.organiser, "add", f"{event['name']} {_GUESTS}")
        self._direct("begin", event["name"])

    def _create(self):
        name = "Cup" + "".join(chr(ord("a") + int(digit)) for digit in f"{self._programme:05}")
        rules = self._formats[name] = PROGRAMME[self._programme % len(PROGRAMME)]
        self._programme += 1
        if "team" in rules:
            self.say(self.organiser, "new", f"{rules} boards=2 wait=5 {name}")
            self.say(
                self.organiser, "add", f"{name} " + "\n".join(f"Team {t}: Jo {t}, Kai {t}" for t in "ABCD")
            )
            for member, team in zip(self.members, "ABCD", strict=False):
                self.say(member, "join", f"{name} Team {team}")
        else:
            # A Keizer has no last round, so its timer would always be ahead of the /finish.
            self.say(
                self.organiser, "new", f"{rules} {'next=manual' if rules == 'keizer' else 'wait=5'} {name}"
            )
            self.say(self.organiser, "add", f"{name} {_SCHOOLS if rules in _OPENS else _GUESTS}")
            for member in self.members[: 5 if rules in ("groups", "esports") else self._dice.randint(2, 5)]:
                self.say(member, "join", name)
        if rules in _OPENS:
            for field in (f"{name} · Open", f"{name} · U1800") if "sections" in rules else (name,):
                self.say(self.organiser, "prizes", f"{field} €100+cup 60 30; U1600: 40")
            self.say(self.organiser, "share", name)
        self._direct("begin", name)

    def _results_for(self, event):
        """As they are typed, each with its outcome."""
        rules = self._format_of(event).replace("cards", "bestof=3")
        if scores := next((scores for option, scores in _MATCH_SCORES.items() if option in rules), None):
            return dict(zip(scores, _DECIDED, strict=True))
        return {outcome.value: outcome for outcome in (*_DECIDED, *_SPLIT * (rules in _OPENS))}

    def _use_the_desk(self, event, game, *, is_last):
        """A slip that is cleared can come again, and only its key tells the bot that it has been applied."""
        results = self._results_for(event)
        typed, slip = self._dice.sample(list(results), 2)
        result = self._on_the_way[game["id"]] = Result(event["id"], results[typed])
        actions = [Enter(game=game["id"], typed=typed, seen="")]
        if not (is_last or game["slot"]) and slip == results[slip].value:
            slipping = Enter(game=game["id"], result=slip, seen="")
            actions[:0], result.changes = (slipping, Enter(game=game["id"], seen=slip), slipping), 3
        self._browsers.at_the_desk(self.organiser, event["id"], actions)
        self.times_urged, self._is_waiting = 0, True

    def _report(self, event, game, *, is_last):
        dice, results = self._dice, self._results_for(event)
        typed, slip = dice.sample(list(results), 2)
        self.times_urged = 0
        result = self._on_the_way[game["id"]] = Result(event["id"], results[typed])
        player = next((member for member in self.members if member.id == game["player"]), self.organiser)
        if result.outcome in _SPLIT:
            player = self.organiser
        if typed == result.outcome.value and dice.random() < 0.6 and (messages := self.live_messages()):
            callback = CallbackData(EnterResult(game["id"], ResultChange(result.outcome, None)), event["id"])
            result.tap = player.tap(messages[0], data=callback.data)
            if dice.random() < 0.1:
                player.tap(messages[0], data=callback.data)
            return
        board = game["board"] if game["slot"] else f"r{game['round']} {game['board']}"
        board = f"{event['name']} {board}"  # or the bot may ask whether it corrects the event just finished
        # A result alone is harmless to repeat. A slip that is applied again overwrites its correction.
        if not self.seems_late and not game["slot"] and not is_last and dice.random() < 0.5:
            player, result.changes = self.organiser, 2
            self.say(player, "result", f"{board} {slip}")
            self.slips.append(self._telegram.updates[-1])
        self.say(player, "result", f"{board} {typed}")
