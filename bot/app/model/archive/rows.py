"""What a club's file carries. A class is a table, and a field is the column of that name.

A new column needs a default here, so that older files still load. A row's first `Ref` is to its owner.
"""

from collections.abc import Mapping
from datetime import date
from functools import cache
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from bot.app.model.archive.values import (
    AsJson,
    Count,
    Id,
    Moment,
    Name,
    Number,
    Ordinal,
    Points,
    Rating,
    Ref,
    ReportCode,
    RoundNumber,
    Slot,
    StatedRules,
    Strict,
    Text,
    Zone,
    one_of,
)
from bot.app.model.events import LogKind, Role, State
from bot.locales import DEFAULT_LANGUAGE, LANGUAGES
from core.details import Sex
from core.kinds import RoundKind
from core.limits import MAX_ENTRANTS, MAX_GROUPS, MAX_K, MAX_PRIZE
from core.model import Outcome, Pace, PairingOverride
from core.pairing import FORMATS
from core.seasons import SeasonRules

AccountId = Annotated[Id | None, Ref("account")]
PersonId = Annotated[Id, Ref("person")]
EventId = Annotated[Id, Ref("event")]
EntrantId = Annotated[Id, Ref("entrant")]
EntrantOrNone = Annotated[Id | None, Ref("entrant")]
StageId = Annotated[Id, Ref("stage")]
RoundId = Annotated[Id, Ref("round")]
WithoutAGame = Annotated[
    RoundKind, one_of(lambda: [k for k in RoundKind if not (k.is_meeting or k.is_forfeit)])
]


class Club(Strict):
    telegram_id: Annotated[int, Field(gt=-(2**53), lt=2**53)]
    title: Text
    language: Annotated[str, one_of(LANGUAGES.keys)] = DEFAULT_LANGUAGE
    zone: Zone | None = None


class Row(Strict):
    id: Id


class Account(Row):
    name: Name


class Details(Strict):
    title: Text | None = None
    federation: Text | None = None
    fide_id: Id | None = None
    born: Annotated[str, Field(pattern=r"^[0-9]{4}(-(0[1-9]|1[0-2])(-[0-3][0-9])?)?$")] | None = None
    sex: Sex | None = None
    club: Text | None = None
    surname: Text | None = None
    k: Annotated[int, Field(ge=1, le=MAX_K)] | None = None


class Person(Row):
    name: Name
    account_id: AccountId = None
    guardian_id: AccountId = None
    awaited_id: Id | None = None
    rating: Rating | None = None
    details: Annotated[Details, AsJson] = Field(default_factory=Details)
    erased: bool = False
    merged_into: Annotated[Id | None, Ref("person")] = None
    listed: bool = False
    renamed: bool = False
    retired_at: Moment | None = None


class Repetition(Strict):
    held_at: Moment | None = None
    dated: Text = ""
    skipped_to: Moment = 0
    empty: Count = 0
    state: Literal["on", "paused", "followed"] = "on"


class Start(Strict):
    number: RoundNumber
    at: Moment | None
    every: Ordinal | None = None


class TournamentInfo(Strict):
    place: Text | None = None
    federation: Text | None = None
    started: date | None = None
    ended: date | None = None
    chief_arbiter: Text | None = None
    deputies: Annotated[list[Text], Field(max_length=100)] = Field(default_factory=list)
    time_control: Text | None = None
    round_days: Annotated[list[date | None], Field(max_length=2000)] = Field(default_factory=list)


class Event(Row):
    name: Name
    state: Literal[State.SIGNUP, State.RUNNING, State.FINISHED, State.CANCELLED, State.PLANNED, State.DIVIDED]
    rules: StatedRules
    seed: Annotated[int, Field(ge=0, lt=2**63)]
    thread_id: Annotated[int, Field(ge=0, lt=2**53)] = 0
    created_at: Moment
    changed_at: Moment
    started_at: Moment | None = None
    finished_at: Moment | None = None
    unattended: bool = False
    starts: Annotated[list[Start], Field(max_length=2000), AsJson] = Field(default_factory=list)
    particulars: Annotated[TournamentInfo, AsJson] = Field(default_factory=TournamentInfo)
    repetition: Annotated[Repetition, AsJson] = Field(default_factory=Repetition)
    parent_id: Annotated[Id | None, Ref("event")] = None
    section: Text = ""


class Organiser(Row):
    event_id: EventId
    account_id: Annotated[Id, Ref("account")]


class Entrant(Row):
    event_id: EventId
    person_id: Annotated[Id | None, Ref("person")] = None
    name: Name
    rating: Rating | None = None
    rated_at: Moment | None = None
    position: Number
    role: Role = Role.SINGLE
    team_id: EntrantOrNone = None
    captain: bool = False
    joined: bool = False
    withdrawn: bool = False
    dropped_in: RoundNumber | None = None
    present: bool = False
    fixed_board: Ordinal | None = None
    labels: Annotated[list[Text], Field(max_length=100), AsJson] = Field(default_factory=list)
    virtual_points: Annotated[
        list[tuple[RoundNumber, RoundNumber, Points]] | None, Field(max_length=2000), AsJson
    ] = None
    chosen_section: Text | None = None
    expelled: bool = False
    prize: Annotated[int, Field(ge=0, le=100 * MAX_PRIZE)] | None = None


class Stage(Row):
    event_id: EventId
    number: Annotated[int, Field(ge=1, le=2)]
    format: Annotated[str, one_of(FORMATS.keys)]
    planned_rounds: RoundNumber
    colours: Annotated[str, Field(pattern=r"^[wb]{1,40}$")] = "wb"


class Seat(Row):
    stage_id: StageId
    entrant_id: EntrantId
    number: Ordinal
    pool: Annotated[int, Field(ge=1, le=MAX_GROUPS)] = 1


class Round(Row):
    stage_id: StageId
    number: RoundNumber
    opened: bool = False
    opened_at: Moment
    departure: PairingOverride | None = None
    timer_restarted_at: Moment | None = None
    timer_extra: Annotated[float, Field(ge=-1e9, le=1e9)] = 0
    tables_before: Annotated[int, Field(ge=0, le=MAX_ENTRANTS)] = 0


class Match(Row):
    round_id: RoundId
    number: Ordinal
    first_id: EntrantId
    second_id: EntrantId
    slot: Slot | None = None


class Game(Row):
    match_id: Annotated[Id, Ref("match")]
    round_id: RoundId
    board: Ordinal
    number: Ordinal
    white_id: EntrantOrNone = None
    black_id: EntrantOrNone = None
    outcome: Outcome | None = None
    first_score: Count | None = None
    second_score: Count | None = None
    drawn: Count | None = None
    decider: Outcome | None = None
    automatic: bool = False
    reported_by: AccountId = None
    reported_at: Moment | None = None
    played_at: Moment | None = None
    agreed: bool = False
    objected_by: AccountId = None
    claim: ReportCode | None = None
    settled: bool = False
    postponed: bool = False
    agreed_for: Moment | None = None
    asked_by: AccountId = None
    asked_for: Moment | None = None
    called: bool = False

    @model_validator(mode="after")
    def _a_score_has_two_sides(self) -> Self:
        if (self.first_score is None) != (self.second_score is None):
            raise ValueError("half a score")
        return self


class Bye(Row):
    round_id: RoundId
    entrant_id: EntrantId
    kind: WithoutAGame


class Booking(Row):
    entrant_id: EntrantId
    round_number: RoundNumber
    kind: WithoutAGame


class Bench(Row):
    entrant_id: EntrantId
    stage: Ordinal
    number: Ordinal


class KeepApart(Row):
    event_id: EventId
    members: Annotated[list[Id], Field(max_length=MAX_ENTRANTS), Ref("entrant"), AsJson]
    first_round: RoundNumber
    last_round: RoundNumber


UsualOutcome = Annotated[Outcome, one_of(lambda: [outcome for outcome in Outcome if outcome.is_usual])]


class PlayoffGame(Row):
    stage_id: StageId
    pace: Pace
    first_id: EntrantId
    second_id: EntrantId
    outcome: UsualOutcome


class Log(Row):
    event_id: EventId
    at: Moment
    account_id: AccountId = None
    change: LogKind
    subject: Text = ""
    undoes: Annotated[Id | None, Ref("log")] = None


class StatedRating(Row):
    person_id: PersonId
    list: Name
    is_start: bool = False
    rating: Rating | None = None
    at: Moment


class CasualGame(Row):
    first_id: PersonId
    second_id: PersonId
    list: Name
    outcome: UsualOutcome
    at: Moment
    confirmed: bool = False


class Season(Row):
    name: Name
    rules: Annotated[SeasonRules, AsJson]
    opened_at: Moment
    closed_at: Moment | None = None


class SeasonEvent(Row):
    event_id: EventId
    season_id: Annotated[Id, Ref("season")]
    counts: bool = False


TABLES: Mapping[str, type[Row]] = {
    "account": Account,
    "person": Person,
    "event": Event,
    "organiser": Organiser,
    "entrant": Entrant,
    "stage": Stage,
    "seat": Seat,
    "round": Round,
    "match": Match,
    "game": Game,
    "bye": Bye,
    "booking": Booking,
    "bench": Bench,
    "keep_apart": KeepApart,
    "playoff_game": PlayoffGame,
    "log": Log,
    "stated_rating": StatedRating,
    "casual_game": CasualGame,
    "season": Season,
    "season_event": SeasonEvent,
}
"""Each after its owner."""

LEFT_OUT: Mapping[str, str] = {
    "works against this installation": "event.link_key claim share club_share desk_request",
    "is the person's own, and not the club's": "account.notices follower",
    "would run as SQL, on ids that loading changes": "log.undo redo",
    "is worked out again": "position draft timer cue event.revision",
    "is given by the chat that loads it": """chat.id person.chat_id event.chat_id season.chat_id
            casual_game.chat_id""",
    "is between this bot and Telegram": """inbox outbox live_message pad_row shown hold dialog residue
            message_event chat.former_telegram_id chat.reachable chat.can_pin chat.told_about_pinning
            chat.greeted_at chat.recent_calls chat.free_at chat.spare_at chat.language_is_settled
            chat.menu_edition""",
    "is not any club's": "holding_area",
    "only spares a question": "namesake list_columns club_change",
    "is never written": "game.first_person_id game.second_person_id",
}
"""The tables and columns that a file does not carry, by the reason."""


@cache
def references(table: str) -> Mapping[str, str]:
    """From each column that names rows to the table of those rows."""
    fields = TABLES[table].model_fields.items()
    return {name: mark.table for name, field in fields for mark in field.metadata if isinstance(mark, Ref)}


def owner_of(table: str) -> tuple[str, str] | None:
    """The column and its table. None for what belongs to the club itself."""
    return (
        None if table in ("account", "person", "event", "season") else next(iter(references(table).items()))
    )


@cache
def json_columns(table: str) -> frozenset[str]:
    return frozenset(name for name, field in TABLES[table].model_fields.items() if AsJson in field.metadata)
