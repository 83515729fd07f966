"""The data on a button. Buttons stay in chats for ever, so a code is never changed or reused."""

import re
import zlib
from dataclasses import dataclass
from enum import StrEnum

from core.formats.report_codes import decode_report, encode_report
from core.model import MatchResult, Outcome, Score

_VERSION = "1"
_DATA = re.compile(rf"{_VERSION}:([a-z]+):([0-9]{{1,15}})(?:s([1-9]))?(?::([0-9]{{1,15}})(?::([ -~]*))?)?")


class Action(StrEnum):
    """Each comment says what the button's `number` and `word` hold."""

    NEW = "new"
    HELP = "help"
    EVENTS = "events"  # page
    PLAN = "plan"  # players, time control
    SKETCH = "pl"  # players, the rest of a plan and the choice that is open
    USE_SKETCH = "plnew"  # players, the rest of a plan
    NOTICES = "notices"  # 1 for on
    LANGUAGE = "lang"  # -, its code
    CLOSE = "close"
    CANCEL_JOB = "stopjob"  # dialog
    WHICH_EVENT = "which"  # dialog, how many characters of the command's words were the event's name
    WHICH_PERSON = "whichwho"  # dialog, the entrant or person
    OTHER_EVENT = "also"  # dialog
    LIST = "list"  # dialog, the answers so far and the page
    ADD_LIST = "addlist"  # dialog, the answers
    LIST_MENU = "listmenu"  # dialog, the answers, the menu and its page or column
    SET_LIST = "listset"  # dialog, the answers, the menu and what is chosen in it

    FORMATS = "formats"  # 1 for the less usual
    SAME_AS_LAST = "same"
    OPTIONS = "options"  # 1 for all of them
    OPTION = "option"  # -, option
    SET_OPTION = "set"  # -, option=value
    ASK_OPTION = "type"  # -, option
    OPEN_SIGNUP = "open"
    TAKE_FILE = "trf"  # dialog, the number of rounds where the file states none
    DRAFT_ORDER = "tb"  # family of tie-breaks, the codes chosen so far
    SET_ORDER = "tbs"  # -, codes
    SET_DECIDER = "tbd"  # -, code
    SET_COLUMN = "col"  # 1 to show it, column
    ADD_CATEGORY = "catadd"  # which of those suggested
    ASK_CATEGORY = "catask"
    CATEGORY = "cat"  # page, category
    DROP_CATEGORY = "catdrop"  # -, category
    PUT_IN = "catin"  # entrant, category
    TAKE_OUT = "catout"  # entrant, category

    JOIN = "join"
    LEAVE = "leave"
    ASK_GUESTS = "guests"
    PLAYERS = "players"  # page
    PLAYER = "player"  # entrant
    ASK_ABOUT = "ask"  # entrant, question
    MOVE = "move"  # entrant, position
    REMOVE = "remove"  # entrant
    BRING_BACK = "back"  # entrant
    SHUFFLE = "shuffle"
    TYPE_GUESTS = "gueststype"
    REGULARS = "regulars"  # page
    ADD_REGULAR = "regular"  # person, page
    BRING = "bring"
    TYPE_BROUGHT = "bringtype"
    CLAIM_LINK = "claim"  # entrant
    CLAIM = "claimed"  # -, the link's token
    SOMEBODY_ELSE = "else"  # dialog, the entrant or p and a page
    SAME_PERSON = "twin"  # the person from before, the newcomer, their rating and ! if their entry waits
    TWO_PEOPLE = "notwin"  # -, as for SAME_PERSON
    STILL_IN = "in"  # entrant
    WITHDRAW = "out"  # entrant
    ROLL = "roll"  # page
    I_AM_HERE = "present"
    MARK = "mark"  # entrant or 0 for all, 1 for here
    BYES = "byes"  # entrant or 0 for one's own, page
    WHOSE_BYES = "byeswho"  # page
    BOOK_BYE = "bye"  # entrant, the round and the kind
    PAIR_WITHOUT = "without"  # entrant, the round and the kind of bye
    APART = "apart"
    PICK_APART = "apartwho"  # page, the entrants chosen so far
    KEEP_APART = "apartadd"  # last round or 0 for all, the entrants
    LET_MEET = "apartdrop"  # the rule
    ORGANISERS = "organisers"  # page
    ADD_DEPUTY = "deputy"  # entrant
    DROP_DEPUTY = "deputydrop"  # -, account
    HAND_OVER = "handover"  # 1 once confirmed, account
    TAKE_OVER = "takeover"

    TEAMS = "teams"  # page
    TEAM = "team"  # team
    PICK_TEAM = "teamfor"  # player or 0 for oneself, page
    PUT_IN_TEAM = "teamin"  # team, the player unless it is oneself
    ADMIT = "teamok"  # team, the person with their rating and - to say no
    ASK_TEAM = "teamnew"
    ASK_PLAYERS = "teamadd"  # team
    MAKE_CAPTAIN = "captain"  # player
    FAIR_TEAMS = "fair"  # -, whom to split
    LINEUP = "lineup"  # team or 0 for one's own, the round or match
    BENCH = "bench"  # player, the round or match and 1 to leave them out
    SEAT_LINEUP = "lineupset"  # team, the round or match
    FORFEITS = "forfeits"  # page
    FORFEIT = "forfeit"  # a game of the match, the outcome and ! if played games may go
    PRIZES = "prizes"  # board

    MANAGE = "manage"
    MORE = "more"
    LOG = "log"  # page
    BEGIN = "begin"  # 1 to leave out those who haven't checked in
    SET_ROUNDS = "rounds"  # how many
    TO_ROUND_ROBIN = "torr"
    SHEET = "sheet"  # round number or 0 for the latest; page, and the move and entrant chosen so far
    AMEND = "amend"  # round number; the move, both entrants, the version seen, and ! once confirmed
    PAIR_AGAIN = "again"  # round number, the version seen if known
    PUBLISH = "publish"  # round number, the version seen
    RESCUE = "rescue"  # round number, which
    FIX = "fix"  # round number, page
    FIX_BOARD = "fixb"  # game
    FIX_PREVIEW = "fixp"  # game, the outcome and the one seen
    FIX_APPLY = "fixa"  # game, the same and ! to pair again
    NEXT = "next"  # the round that is over
    ASK_FINISH = "finishask"  # round number
    FINISH = "finish"  # 1 once confirmed, the number of the round it was offered in
    CANCEL = "cancel"  # 1 once confirmed
    UNDO = "undo"  # the log entry, KEEP or nothing for the organiser's menu
    REDO = "redo"  # the undo's log entry, as for UNDO
    BRING_HERE = "here"
    CUT = "cut"
    SET_CUT = "cutset"  # -, option=value
    MAKE_CUT = "cutmake"  # -, KEEP
    CUT_AGAIN = "cutagain"  # the final stage, ! if its results may go
    DECLINE = "decline"  # page
    TIES = "ties"  # page
    TIE = "tie"  # an entrant in it, 1 if they have White
    PLAYOFF_GAME = "pog"  # White, Black and the pace
    PLAYOFF_RESULT = "por"  # White, the same with the outcome and the number of games seen
    DRAW_LOTS = "lots"  # 1 once confirmed

    TIMES = "times"  # page
    ASK_TIME = "timeask"  # round number
    CLEAR_TIME = "timeclear"  # round number, or 0 for all
    REPEAT_TIME = "timerepeat"  # round number, how often
    ZONES = "zones"  # page, region
    SET_ZONE = "zone"  # -, its name
    ASK_ZONE = "zoneask"
    CALENDAR = "calendar"
    CLOCK = "clock"  # round, what to do with its timer
    SETTLE = "settle"  # round, what to do with its open boards

    MY_RESULT = "my"  # round
    BOARD = "b"  # game
    REPORT = "r"  # game, the outcome and the one seen
    OTHER_RESULTS = "rother"  # game
    REPORT_OTHER = "ro"  # as for REPORT, from the menu of other results
    ASK_SCORE = "score"  # game
    OBJECT = "object"  # round, the outcome seen if known and the board
    OBJECT_TO_GAME = "objectg"  # game, the outcome seen
    POSTPONE = "postpone"  # game, ? to type a date or - for none
    AGREE = "agree"  # game, the date seen or - to decline
    GAMES = "games"
    EARLY = "early"  # entrant or 0 for one's own, page
    PLAY_EARLY = "earlyplay"  # entrant, round number
    CALL_GAMES = "call"

    EVENT = "event"
    ME = "me"
    RULES = "rules"
    TABLE = "table"  # page, the round after which
    POST_TABLE = "newtable"
    CATEGORY_TABLE = "cattable"  # page, category
    CROSSTABLE = "cross"  # page of players, page of rounds or opponents
    BRACKET = "bracket"  # page from 1, or 0 for where play is
    RANKING = "ranking"  # page
    STATISTICS = "stats"
    CARD = "card"  # entrant, page
    WHO = "who"  # page, the action that a player's button takes
    ASK_WHY = "whyme"  # -, topic
    WHY = "why"  # entrant, topic
    ROUND = "round"  # round number, page
    SCHEDULE = "schedule"  # page
    BERGER = "berger"  # -, the words of /berger
    RATING_REPORT = "report"
    ASK_PARTICULAR = "reportask"  # -, which
    DETAILS = "details"  # page
    DETAILS_OF = "detailsof"  # entrant, a title or sex to give them, or - for no title
    ASK_DETAILS = "detailsask"  # entrant, or 0 for a list
    EXPORT = "export"  # -, kind of file and its variant

    SHARE = "share"
    UNSHARE = "unshare"  # which link
    LOOK = "see"  # as for the action; the link's token, the action and its word
    CLUB_EXPORT = "clubout"  # chat
    CLUB_LOAD = "clubin"  # chat
    CLAIM_OWN = "clubme"
    TWINS = "twins"  # page
    MERGE = "merge"  # the person who stays, the other and ! once confirmed or - if they are two
    FORGET = "forget"  # person, ! once confirmed
    FORGET_ME = "forgetme"


KEEP = "keep"
"""The button stands under an announcement, which stays once it has been tapped."""
ABOUT_ANY_STAGE = frozenset(
    {
        *(Action.TABLE, Action.CATEGORY_TABLE, Action.CROSSTABLE, Action.STATISTICS, Action.SCHEDULE),
        *(Action.CARD, Action.WHO, Action.WHY, Action.ROUND, Action.FIX, Action.PRIZES),
    }
)
"""These only look, and so may name a stage that is over."""


@dataclass(frozen=True, slots=True)
class CallbackData:
    """Anybody can send any of this, so it names things and grants nothing."""

    action: Action
    event_id: int = 0
    number: int = 0
    word: str = ""
    past_stage: int = 0

    @property
    def data(self) -> str:
        data = f"{_VERSION}:{self.action}:{self.event_id}" + (
            f"s{self.past_stage}" if self.past_stage else ""
        )
        if self.word:
            return f"{data}:{self.number:d}:{self.word}"
        return f"{data}:{self.number:d}" if self.number else data

    @classmethod
    def parse(cls, data: str) -> "CallbackData | None":
        found = _DATA.fullmatch(data)
        if found is None or found[1] not in Action._value2member_map_:
            return None
        return cls(Action(found[1]), int(found[2]), int(found[4] or 0), found[5] or "", int(found[3] or 0))


OUTCOME_CODES: dict[Outcome | None, str] = {
    None: "n",
    Outcome.FIRST_WON: "w",
    Outcome.DRAW: "d",
    Outcome.SECOND_WON: "l",
    Outcome.FIRST_BY_FORFEIT: "W",
    Outcome.DOUBLE_FORFEIT: "D",
    Outcome.SECOND_BY_FORFEIT: "L",
}
OUTCOMES_BY_CODE = {code: outcome for outcome, code in OUTCOME_CODES.items()}


def report_code(report: MatchResult | None) -> str:
    return encode_report(report) if isinstance(report, Score) else OUTCOME_CODES[report]


def report_from(code: str) -> MatchResult | None:
    """Raises `ValueError`."""
    return OUTCOMES_BY_CODE[code] if code in OUTCOMES_BY_CODE else decode_report(code)


def reports_word(wanted: MatchResult | None, seen: MatchResult | None) -> str:
    """Two letters or, where either is a score, two codes and a comma."""
    codes = report_code(wanted), report_code(seen)
    return ("," if max(map(len, codes)) > 1 else "").join(codes)


def category_code(name: str) -> str:
    """A name may not fit a button's data, and a position in the list would go stale."""
    return f"{zlib.crc32(name.casefold().encode()):x}"
