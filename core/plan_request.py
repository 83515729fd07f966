"""An event that somebody is only thinking about: a field, and perhaps a format and some options."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from core.forecast import going_through
from core.limits import MIN_ENTRANTS
from core.options import options_of, relevant_options, with_options
from core.pairing import FORMATS
from core.pairing.berger import round_count
from core.refusals import Refusal
from core.rules import Rules

SHAPING = (
    "rounds",
    "wins",
    "losses",
    "groups",
    "advance",
    "cut",
    "then",
    "bestof",
    "cutbestof",
    "finalbestof",
    "third",
    "reset",
)
"""The options that change a plan's figures."""
IN_EVERY_FORMAT = ("bestof",)


@dataclass(eq=False)
class FieldTooLarge(Refusal):
    format: str
    limit: int


@dataclass(eq=False)
class CutLargerThanField(Refusal):
    cut: int
    players: int


@dataclass(eq=False)
class MoreRoundsThanOpponents(Refusal):
    players: int
    most: int


@dataclass(eq=False)
class GroupsWithoutAGame(Refusal):
    players: int
    most: int


@dataclass(eq=False)
class NoFixedLength(Refusal):
    format: str


@dataclass(frozen=True, slots=True)
class PlanRequest:
    players: int = 0
    """0 until it is known."""
    format: str | None = None
    """None to compare them all."""
    options: Mapping[str, str] = field(default_factory=dict)
    """Of those in `SHAPING`, as they are typed."""
    time: str | None = None
    round_minutes: int | None = None
    """A round's whole length, for games without a clock. It overrides `time`."""

    def rules(self) -> Rules:
        """Refuses what this field can't play. Without a format, those of any."""
        rules = with_options(Rules(format=self.format or next(iter(FORMATS))), self.options)
        if rules.system.is_keizer:
            raise NoFixedLength(rules.format)
        if self.format and self.players:
            _check_field(rules, self.players)
        return rules

    @property
    def is_possible(self) -> bool:
        try:
            self.rules()
        except Refusal:
            return False
        return True

    def with_option(self, option: str, value: str) -> "PlanRequest":
        # Both say who leaves a group, and a cut would overrule the choice.
        kept = {o: v for o, v in self.options.items() if (option, o) != ("advance", "cut")}
        return replace(self, options=kept | {option: value})

    def in_format(self, code: str | None) -> "PlanRequest":
        return replace(
            self, format=code, options={o: v for o, v in self.options.items() if o in IN_EVERY_FORMAT}
        )


def plan_request(players: int, code: str | None, options: Mapping[str, str]) -> PlanRequest:
    """From options as typed. All are checked, and those that shape the event are kept, spelled one way."""
    if code is None and "format" not in options and set(options) & set(SHAPING) - set(IN_EVERY_FORMAT):
        code = _format_meant_by(options)
    rules = with_options(Rules(format=code or _format_meant_by(options)), options)
    kept = {option: typed_value(rules, option) for option in SHAPING if option in options}
    asked = PlanRequest(players, rules.format if code or "format" in options else None, kept)
    asked.rules()
    return asked


def typed_value(rules: Rules, option: str) -> str:
    """What to type for the value that an option has."""
    match getattr(rules, option):
        case None:
            return "none" if option == "cut" else "auto"
        case bool(flag):
            return "yes" if flag else "no"
        case value:
            return str(value)


def _format_meant_by(options: Mapping[str, str]) -> str:
    """The one that has the most use for these options, and a Swiss where that leaves a choice."""

    def misfit(code: str) -> tuple[int, int, bool, bool]:
        system, known = FORMATS[code], options_of(code)
        foreign = sum(option not in known for option in options)
        rules = Rules(format=code).model_copy(update={"cut": MIN_ENTRANTS} if "cut" in options else {})
        idle = len(set(options) - set(relevant_options(rules)) - {"cut"})
        return foreign, idle, system.in_groups != ("groups" in options), not system.by_score

    return min(FORMATS, key=misfit)


def _check_field(rules: Rules, players: int) -> None:
    for system, size in (rules.system, players), (FORMATS[rules.then], going_through(rules, players)):
        if size > system.max_entrants:
            raise FieldTooLarge(system.code, system.max_entrants)
    if rules.cut and rules.cut > players:
        raise CutLargerThanField(rules.cut, players)
    if rules.rounds and rules.rounds > round_count(players):
        raise MoreRoundsThanOpponents(players, round_count(players))
    if rules.groups and rules.groups > rules.groups_for(players):
        raise GroupsWithoutAGame(players, rules.groups_for(players))
