"""Every command and button, from everybody who doesn't organise the event.

Commands and actions come from the routes. Buttons are found by tapping through the organiser's menus, so they
carry data that works; they are tried again once they are stale, and with other numbers forged into them.
"""

import re
from collections import Counter, deque
from dataclasses import replace

import pytest

from bot.app.model.chats import Account
from bot.chat.features.people.payloads import ShowTwins
from bot.chat.routing import routes
from bot.chat.ui.callbacks import KINDS, CallbackData
from tests.access.ownership import Belongings
from tests.access.stage import Stage

CLUB, ELSEWHERE = -1, -2
EVENT, RIVALS_EVENT, FOREIGNERS_EVENT = 1, 2, 3
OLGA, PLAYER, GUARDIAN, CAPTAIN, STRANGER, RIVAL, FOREIGNER, OUTSIDER = (
    Account(number, name)
    for number, name in enumerate(("Olga", "Pia", "Gus", "Cleo", "Sam", "Rui", "Fay", "Otto"), 101)
)
VISITORS = (
    *((account, CLUB) for account in (STRANGER, PLAYER, GUARDIAN, RIVAL)),
    (PLAYER, PLAYER.id),
    (OUTSIDER, ELSEWHERE),
    (OUTSIDER, OUTSIDER.id),
)
# Every name in the event starts so, and no outsider may see one. Nobody else may see a birth date.
MARK, BORN = "Zq", "1987"

# Anything else must be refused, so a new route fails here until somebody has decided that it is open.
OPEN_COMMANDS = {
    *("start", "help", "notices", "language", "plan", "berger", "timezone", "new", "events", "forget"),
    *("club", "members", "h2h", "ratings", "game", "season"),
    *("join", "leave", "bring", "checkin", "bye", "result", "postpone", "lineup"),
    *("me", "pairings", "standings", "crosstable", "bracket", "cut", "teams", "prizes", "stats", "player"),
    *(
        "why",
        "tiebreaks",
        "export",
        "print",
        "rules",
        "time",
        "calendar",
        "games",
        "log",
        "clubs",
        "sections",
    ),
}
OPEN_BUTTONS = """
NewEvent ShowHelp ShowEvents ComparePlans ExportBerger ShowPlan UsePlan SetNotices ChooseLanguage Close
ForgetMe Join Leave BringGuests TypeBrought ShowRegulars CheckIn ShowWhoseByes MyResult PickBoard
EnterResult Object ObjectToGame ShowOpponents PickTeam SendCalendar ShowCategoryTable Postpone
GetClaimLink ShowPlayers ShowTeam ShowTeams PutInTeam AskTeamName ShowEvent ShowMe ShowRules ShowTable
PostTable ShowCrosstable ShowRanking ShowStatistics ShowCard PickPlayer ExplainMine Explain ShowRound
ShowSchedule ExportFile ShowLog ShowGames ShowCut RunAgain OwnOutcome PickScore SayWrong CannotCome
ShowClub ShowClubFile ShowMembers ShowCareer ShowOwnCareer ShowMeetings AskOwnDetails ShowRatings SendRatings
ExplainOwnRating ShowRatingSum SendGraph ShowCasual PickOpponent EnterCasual ShowCasualGames ShowCasualGame
ShowSeasons ShowSeason PostSeason ExplainSeason PickFromSeason SendSeason
ShowSections ShowSection PickSection ShowPrizeList ExplainPrize ShowClubs ExplainClub
""".split()  # noqa: SIM905

WORDS = {
    "add": "Newcomer", "apart": "Zqa, Zqb", "bring": "Friend", "bye": "Zqa 3", "category": "Junior: Zqa",
    "cut": "2", "deputy": "Pia", "details": "Zqa 1990-01-01", "export": "trf", "forfeit": "Zqrooks",
    "forget": "Zqa", "handover": "Pia", "join": "1500", "language": "es", "leave": "Zqa", "lineup": "Zqrooks",
    "new": "simple", "pair": "Zqa, Zqb", "player": "Zqa", "playoff": "Zqa 1-0 Zqb", "postpone": "1",
    "report": "city=Oslo", "result": "1 0-1", "set": "time=5", "share": "off", "tiebreaks": "SB",
    "time": "tomorrow 19:00", "timezone": "Oslo", "why": "Zqa", "standings": "Zqcup",
    "undo": "Zqcup", "merge": "Zqa, Ra", "game": "Zqa 1-0 Zqb", "h2h": "Zqa Zqb", "season": "close",
    "prizes": "100 50", "sections": "Open,U1800", "expel": "Zqa",
}  # fmt: skip
COMMANDS = [
    *(f"/{name}" for name in (*routes.COMMANDS, *routes.EVENT_COMMANDS)),
    *(f"/{name} {words}" for name, words in WORDS.items()),
]

_PEOPLE = [(OLGA, "/add Zqa, Zqb, Zqc, Zqd"), (PLAYER, "/join"), (GUARDIAN, "/bring Zqchild")]
_TEAMS = [
    (OLGA, "/add Zqrooks: Zqa, Zqb, Zqc\nZqkings: Zqd, Zqe"),
    (OLGA, "/add Zqpawns: Zqf"),
    (CAPTAIN, "/join Zqpawns"),
    (PLAYER, "/join Zqpawns"),
    (GUARDIAN, "/bring Zqchild"),
]
_ROUND = "/result 1 1-0, 2 1-0, 3 1-0"
# How the event is made, who enters it, and what the organiser types before each further walk.
EVENTS = {
    "swiss rounds=3 next=review categories=Junior timer=30": (
        _PEOPLE,
        [
            ["/apart Zqa, Zqb", "/begin", "/next", "/time r3 tomorrow 19:00", "/result 3 1-0"],
            [_ROUND, "/next"],
            ["/finish"],
        ],
    ),
    "team-roundrobin boards=2": (_TEAMS, [["/begin"]]),
    "roundrobin tiebreaks=playoff repeat=weekly": (
        _PEOPLE,
        [["/begin", "/result 1 =, 2 =, 3 ="], ["/finish"]],
    ),
    "knockout bestof=3 checkin=yes": (_PEOPLE, [["/checkin"]]),
}
_OF_EACH_ACTION = 3


@pytest.fixture
async def stage():
    stage = await Stage().open()
    yield stage
    stage.close()


async def prepare(stage, account, chat, *commands):
    for command in commands:
        effect = await stage.do(account, chat, command, keep=True)
        assert not effect.is_refused, (command, [tuple(sent) for sent in effect.sent])


async def organisers_buttons(stage):
    """A few of each action, and those of them that change something."""
    waiting, taken = deque([*COMMANDS, *await stage.live_buttons()]), Counter()
    found, shapes, changing = [], set(), []
    while waiting:
        what = waiting.popleft()
        if callback := CallbackData.parse(what):
            code, (number, word) = callback.payload.code, callback.payload.written()
            shape = code, bool(number), re.sub(r"[0-9]+|[a-z]+", "_", word)
            if callback.event_id not in (0, EVENT) or shape in shapes or taken[code] >= _OF_EACH_ACTION:
                continue
            shapes.add(shape)
            taken[code] += 1
            found.append(what)
        effect = await stage.do(OLGA, CLUB, what)
        changing += [what] if effect.changes else []
        waiting += [
            data for _chat, outgoing in effect.sent for data in re.findall(r'"data":"(.+?)"', outgoing)
        ]
    return found, changing


def is_open(what, chat):
    callback = CallbackData.parse(what)
    if chat > 0 and (what == "/merge" or (callback and isinstance(callback.payload, ShowTwins))):
        return True  # A private chat is its person's own club.
    return (
        type(callback.payload).__name__ in OPEN_BUTTONS if callback else what[1:].split()[0] in OPEN_COMMANDS
    )


async def wrongs(stage, account, chat, what):
    effect, callback = await stage.do(account, chat, what), CallbackData.parse(what)
    seen = effect.popup + "".join(outgoing for to, outgoing in effect.sent if to in (chat, account.id))
    seen = re.sub(r"unshare:[0-9:]+", "", seen)  # A link's mark is random, and may look like a year.
    secrets = [BORN, *stage.column("SELECT token FROM share WHERE event_id = ?", EVENT)]
    if account in (OUTSIDER, FOREIGNER):
        secrets += [name for name in re.findall(rf"{MARK}\w+", seen) if name not in what]
        secrets += stage.column("SELECT link_key FROM event WHERE id = ?", EVENT)
        if any(to not in (ELSEWHERE, account.id) for to, _errand in effect.sent):
            yield "writes to the club"
    if not (effect.is_refused or is_open(what, chat) or (callback and callback.event_id > EVENT)):
        yield "is not refused"
    for secret in secrets:
        if secret in seen:
            yield f"shows {secret}"
    belongings = Belongings(stage, account, effect.changes)
    for table, old, new in effect.changes:
        if not belongings.include(table, old, new):
            yield f"changes {table}: {dict(old.items() - new.items())} to {dict(new.items() - old.items())}"


def forged(buttons):
    """The event's players and games, named under another event."""
    presses = [
        callback
        for data in buttons
        if (callback := CallbackData.parse(data)) and any(callback.payload.written())
    ]
    return [
        (account, chat, replace(callback, event_id=own).data)
        for callback in presses
        for account, chat, own in ((RIVAL, CLUB, RIVALS_EVENT), (FOREIGNER, ELSEWHERE, FOREIGNERS_EVENT))
        if callback.event_id and callback.payload.written()[0]
    ]


@pytest.mark.parametrize("rules", EVENTS)
async def test_nobody_changes_or_sees_what_is_not_theirs(stage, rules):
    entries, steps = EVENTS[rules]
    visitors = (*VISITORS, (CAPTAIN, CLUB)) if entries is _TEAMS else VISITORS
    for account in (OLGA, *(account for account, _chat in visitors)):
        await prepare(stage, account, account.id, "/start")
    await prepare(stage, OLGA, CLUB, f"/new {rules} seeding=entry {MARK}cup", "/timezone UTC")
    for account, command in entries:
        await prepare(stage, account, CLUB, command)
    await prepare(stage, OLGA, CLUB, f"/details Zqa {BORN}-05-06", "/share")
    await prepare(stage, RIVAL, CLUB, "/new simple Rival", "/add Ra, Rb", "/begin")
    await prepare(stage, FOREIGNER, ELSEWHERE, "/new simple Other", "/add Oa, Ob", "/begin")
    stage.aim_commands_at(EVENT)
    if "repeat" in rules:  # In this walk she is an admin too, and so finds the buttons of the whole club.
        stage.admins.of_chat[CLUB] = [OLGA.id]
        await prepare(stage, OLGA, CLUB, f"/season new {MARK}autumn", "/game Zqa 1-0 Zqb")
        await prepare(stage, PLAYER, CLUB, "/game Pia 1-0 Zqa")

    found, tried, stale = [], set(), []
    for number, commands in enumerate([[], *steps]):
        await prepare(stage, OLGA, CLUB, *commands)
        buttons, changing = await organisers_buttons(stage)
        assert changing
        requests = {*changing, *stale, *({*buttons, *COMMANDS} - tried)}
        if number == 1:
            requests |= {f"1:{code}:{EVENT}:1:1" for code in KINDS}
        attempts = [(account, chat, what) for what in sorted(requests) for account, chat in visitors]
        for account, chat, what in (*attempts, *forged(sorted(requests))):
            found += [
                f"{what!r} by {account.name} in {chat} {wrong}"
                async for wrong in wrongs(stage, account, chat, what)
            ]
        tried |= requests
        stale = [what for what in changing if CallbackData.parse(what)]
    assert not found, "\n".join(found)
