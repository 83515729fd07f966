"""The lines that only the pairing of teams has."""

from markupsafe import Markup

from bot.chat.features.why.views.pairing_words import Cast, colour_name
from bot.locales.cldr import format_points
from bot.wording.formats import points_phrase
from bot.wording.text import _, n_
from core.pairing.explanation.causes import TeamDrawback
from core.pairing.explanation.team_reasons import (
    FirstTeam,
    FirstToRise,
    Need,
    Precedence,
    TeamBye,
    TeamColour,
    TeamScore,
    Upfloated,
)
from core.pairing.teams.colours import ColourRule


def team_score(reason: TeamScore, cast: Cast) -> Markup:
    facts = {
        "name": cast.name,
        "points": points_phrase(reason.score),
        "kind": _score_name(in_games=reason.by_games),
    }
    if reason.size == 1:
        return _("Pairing is by {kind}. {name} went into the round as the only team on {points}.", **facts)
    return n_(
        "Pairing is by {kind}. {name} went into the round on {points}, in a score group of {n}.",
        "Pairing is by {kind}. {name} went into the round on {points}, in a score group of {n}.",
        reason.size,
        **facts,
    )


def team_bye(reason: TeamBye, cast: Cast) -> Markup:
    return n_(
        "With {n} team, one is left over: {name}. It goes by the lowest score, then most matches played, "
        "then the last pairing number.",
        "With {n} teams, one is left over: {name}. It goes by the lowest score, then most matches played, "
        "then the last pairing number.",
        reason.teams,
        name=cast.name,
    )


def upfloated(reason: Upfloated, cast: Cast) -> Markup:
    facts = {
        "name": cast.name_of(reason.upfloater),
        "points": points_phrase(reason.host_score),
        "lower": format_points(reason.score),
    }
    return {
        Need.ALONE: _(
            "Only one team was left to pair on {points}, so {name} floated up from {lower}.", **facts
        ),
        Need.ODD_NUMBER: _(
            "An odd number were left to pair on {points}, so {name} floated up from {lower}.", **facts
        ),
        Need.WITHIN: _(
            "Too many matches were ruled out on {points}, so several teams floated up: {name} from {lower}.",
            **facts,
        ),
        Need.BELOW: _(
            "So that everyone below had a match too, several teams floated up to {points}:"
            " {name} from {lower}.",
            **facts,
        ),
    }[reason.need]


def first_to_rise(reason: FirstToRise, cast: Cast) -> Markup:
    return _(
        "{name} was next in line to float up, by score and then by pairing number.",
        name=cast.name_of(reason.upfloater),
    )


def team_colour(reason: TeamColour, cast: Cast) -> Markup:
    facts = {
        "name": cast.name_of(reason.team),
        "other": cast.name_of(reason.other),
        "colour": colour_name(reason.colour),
        "opposite": colour_name(reason.colour.opposite),
    }
    return {
        ColourRule.ONLY_PREFERENCE: _(
            "{name} was due {colour} and got it, as {other} was due neither.", **facts
        ),
        ColourRule.BOTH_PREFERENCES: _(
            "{name} was due {colour} and {other} was due {opposite}, so both teams got their colour.", **facts
        ),
        ColourRule.STRONG_PREFERENCE: _(
            "Both were due {colour}. It went to {name}, the only one that was strongly due it.", **facts
        ),
        ColourRule.COLOUR_DIFFERENCE: _(
            "White went to {name}, whose count of Whites less Blacks was the lower.", **facts
        ),
        ColourRule.LAST_DIFFERED: _(
            "Their colours were equally balanced. White went to {name},"
            " who had Black when they last differed.",
            **facts,
        ),
        ColourRule.FIRST_TEAMS_PREFERENCE: _(
            "Both were equally due {colour}. It went to {name}, the first team of the two.", **facts
        ),
        ColourRule.FIRST_TEAM_ALTERNATES: _(
            "Past colours favoured neither, so {name}, the first team of the two,"
            " changed from {opposite} to {colour}.",
            **facts,
        ),
        ColourRule.OTHER_TEAM_ALTERNATES: _(
            "{other} had not played a match yet, so {name} changed from {opposite} to {colour}.", **facts
        ),
    }[reason.rule]


def first_team(reason: FirstTeam, cast: Cast) -> Markup:
    name = cast.name_of(reason.team)
    if reason.precedence is Precedence.PAIRING_NUMBER:
        return _("{name} counts as first for having the smaller pairing number.", name=name)
    in_games = reason.by_games == (reason.precedence is Precedence.PRIMARY_SCORE)
    return _("{name} counts as first for having more {kind}.", name=name, kind=_score_name(in_games=in_games))


def drawbacks() -> dict[TeamDrawback, Markup]:
    return {
        TeamDrawback.NO_OPPONENT_ABOVE: _(
            "They had played, or were kept apart from, every team in that group."
        ),
        TeamDrawback.REST_UNPAIRABLE: _("Then the remaining teams could not all have been paired."),
        TeamDrawback.BOTH_ROSE: _("Both had floated up, each to meet a higher score."),
        TeamDrawback.MORE_RISE: _("Then more teams would have had to float up."),
        TeamDrawback.LOWER_SCORE_RISES: _("Then a team with fewer points would have floated up."),
        TeamDrawback.NEXT_GROUP_SUFFERS: _("Then more teams would have had to float up into the next group."),
        TeamDrawback.RISES_AFTER_A_FLOAT: _("Then a team would have floated up right after another float."),
        TeamDrawback.LATER_IN_LINE: _("On equal scores, the smaller pairing number floats up first."),
        TeamDrawback.COLOURS_DENIED: _("Then more teams would have missed the colour they were due."),
        TeamDrawback.STRONG_COLOURS_DENIED: _(
            "Then more teams would have missed a colour they were strongly due."
        ),
        TeamDrawback.HOSTS_AFTER_A_FLOAT: _(
            "Then a team would have met a lower score right after another float."
        ),
    }


def _score_name(*, in_games: bool) -> Markup:
    return _("game points") if in_games else _("match points")
