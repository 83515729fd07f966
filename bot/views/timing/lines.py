"""The lines about time that other messages show."""

from markupsafe import Markup

from bot.model.times import RoundTimes
from core.rules import Rules


def timing_rules(rules: Rules) -> Markup | None:
    return None


def starts(times: RoundTimes) -> Markup | None:
    return None


def round_times(times: RoundTimes) -> Markup | None:
    return None


def next_round_opens(times: RoundTimes) -> Markup | None:
    return None
