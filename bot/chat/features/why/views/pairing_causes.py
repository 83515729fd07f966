"""Why not that game, and why not somebody else: a question and its answer."""

from markupsafe import Markup

from bot.chat.features.why.views import pairing_teams
from bot.chat.features.why.views.pairing_words import Cast, colour_name
from bot.locales.cldr import format_points
from bot.wording.formats import points_phrase
from bot.wording.text import _, joined
from core.pairing.explanation.causes import (
    AlreadyMet,
    Drawback,
    Hindrance,
    PairedHigherUp,
    SameColour,
    Scheduled,
    TakenUp,
    TeamDrawback,
    WhyNot,
    Worse,
)
from core.pairing.explanation.reasons import NotInstead, NotMet, Occasion
from core.pairing.explanation.team_reasons import NotRisen


def not_met(reason: NotMet, cast: Cast) -> Markup:
    names = {"name": cast.name_of(reason.one), "other": cast.name_of(reason.other)}
    if reason.occasion is Occasion.FIRST_IN_LINE:
        question = _("Why didn't {name} meet {other}, who was first in line?", **names)
    elif reason.occasion is Occasion.ACROSS_HALVES:
        question = _("Upper half against lower half would pair {name} with {other}. Why not?", **names)
    else:
        return joined(_("Why didn't {name} meet {other}?", **names), _answer(reason.why, cast))
    # The order can't be the answer when it is the order that was departed from.
    shifted: dict[WhyNot, Markup] = {
        Hindrance.LATER_IN_ORDER: _("Other games had to change, and FIDE's order moved this one."),
        Hindrance.HALVES: _("The order was changed to avoid a rematch for others."),
    }
    return joined(question, shifted.get(reason.why) or _answer(reason.why, cast))


def not_instead(reason: NotInstead, cast: Cast) -> Markup:
    rival = cast.name_of(reason.rival)
    if reason.is_bye:
        question = _("Why didn't {name}, lower in the same group, get the bye?", name=rival)
    else:
        question = _("Why didn't {name}, lower in the same group, float instead?", name=rival)
    if reason.why is Hindrance.LATER_IN_ORDER:
        return joined(
            question, _("That was as good, but FIDE's order of trying pairings came to this one first.")
        )
    return joined(question, _answer(reason.why, cast))


def not_risen(reason: NotRisen, cast: Cast) -> Markup:
    question = _("Why didn't {name}, first in line, float up?", name=cast.name_of(reason.rival))
    return joined(question, _answer(reason.why, cast))


def _answer(why: WhyNot, cast: Cast) -> Markup:
    match why:
        case TeamDrawback():
            return pairing_teams.drawbacks()[why]
        case TakenUp(team, score):
            return _(
                "Higher scores go first, and {name} had floated up to the group on {points}.",
                name=cast.name_of(team),
                points=points_phrase(score),
            )
        case Hindrance():
            return _hindrances()[why]
        case Worse(drawback, through):
            direct = {} if through is None else _direct_drawbacks(cast.name_of(through))
            return direct.get(drawback) or _drawbacks()[drawback]
        case AlreadyMet(last_in_round):
            return _("They had already played, in round {round}.", round=last_in_round)
        case SameColour(colour):
            return _(
                "Both had to have {colour}, after too many games with {opposite}.",
                colour=colour_name(colour),
                opposite=colour_name(colour.opposite),
            )
        case PairedHigherUp(entrant, score, lower_score):
            return _(
                "Higher scores go first: {name}, on {points}, was paired before the group on {lower}.",
                name=cast.name_of(entrant),
                points=points_phrase(score),
                lower=format_points(lower_score),
            )
        case Scheduled((first, second)):
            return _("The table puts their games in rounds {first} and {second}.", first=first, second=second)
        case Scheduled(rounds) if cast.teams:
            return _("The table puts their match in round {round}.", round=rounds[0])
        case Scheduled(rounds):
            return _("The table puts their game in round {round}.", round=rounds[0])


def _hindrances() -> dict[Hindrance, Markup]:
    return {
        Hindrance.KEPT_APART: _("The event's rules kept them apart in this round."),
        Hindrance.NOT_IN_THE_ROUND: _("Only one of them was there to be paired in this round."),
        Hindrance.HAD_THE_BYE: _("One of them had the bye, which is given first."),
        Hindrance.REST_UNPAIRABLE: _("Then the remaining players could not all have been paired."),
        Hindrance.BYE_TO_HIGHER_SCORE: _("Then the bye would have gone to somebody with more points."),
        Hindrance.LATER_IN_ORDER: _(
            "That was as good, but comes later in FIDE's order, which tries upper half against lower first."
        ),
        Hindrance.UNTRACED: _("It was allowed, but with so many players I can't tell which rule decided."),
        Hindrance.REMATCHES: _("That would have been worse for avoiding rematches."),
        Hindrance.LOTS: _("Equal scores meet where they can, and among them lots decide."),
        Hindrance.TEAM_MATES: _("They are team-mates, who are kept apart where they can be (rule 28N1)."),
        Hindrance.OTHER_SCORE: _("Their scores differed, and no drop brought them together (27A2, 29D)."),
        Hindrance.ORDER_OF_RATINGS: _("The order by rating didn't join them, and nor did a switch (29C)."),
        Hindrance.HALVES: _(
            "The group's fixed order, which only bends for rematches and bans, didn't join them."
        ),
    }


def _drawbacks() -> dict[Drawback, Markup]:
    return {
        Drawback.MORE_FLOAT: _("Then more players would have had to float down to a lower score."),
        Drawback.HIGHER_SCORE_FLOATS: _("Then somebody with more points would have had to float down."),
        Drawback.NEXT_GROUP_SUFFERS: _(
            "Then more players, or ones with more points, would have floated out of the next group down."
        ),
        Drawback.BYE_AFTER_FEWER_GAMES: _("Then the bye would have gone to somebody who had played less."),
        Drawback.COLOUR_DIFFERENCE: _("Then somebody would have had three games more with one colour."),
        Drawback.COLOUR_THRICE: _("Then somebody would have had the same colour three times running."),
        Drawback.COLOURS_DENIED: _("Then more players would have missed the colour they were due."),
        Drawback.STRONG_COLOURS_DENIED: _(
            "Then more players would have missed a colour they were strongly due."
        ),
        Drawback.DOWN_AGAIN: _(
            "Then somebody would have floated down right after a float, bye or forfeit win."
        ),
        Drawback.UP_AGAIN: _("Then somebody would have faced a higher score two rounds running."),
        Drawback.DOWN_AS_TWO_ROUNDS_AGO: _(
            "Then somebody would have floated down two rounds after a float, bye or forfeit win."
        ),
        Drawback.UP_AS_TWO_ROUNDS_AGO: _(
            "Then somebody would have faced a higher score, as two rounds before."
        ),
        Drawback.FURTHER_DOWN_AGAIN: _(
            "Then somebody would have floated further down, right after a float, bye or forfeit win."
        ),
        Drawback.FURTHER_UP_AGAIN: _(
            "Then somebody facing a higher score two rounds running would have faced a still higher one."
        ),
        Drawback.FURTHER_DOWN_AS_TWO_ROUNDS_AGO: _(
            "Then somebody would have floated further down, two rounds after a float, bye or forfeit win."
        ),
        Drawback.FURTHER_UP_AS_TWO_ROUNDS_AGO: _(
            "Then somebody facing a higher score, as two rounds before, would have faced a still higher one."
        ),
    }


def _direct_drawbacks(name: Markup) -> dict[Drawback, Markup]:
    """Where it is known whom the drawback would have hit."""
    return {
        Drawback.BYE_AFTER_FEWER_GAMES: _("{name} had played fewer games.", name=name),
        Drawback.COLOURS_DENIED: _("Both were due the same colour, and this way more players got theirs."),
        Drawback.STRONG_COLOURS_DENIED: _(
            "Both were strongly due the same colour, and one would have missed it."
        ),
        Drawback.DOWN_AGAIN: _("{name} had a float down, bye or forfeit win the round before.", name=name),
        Drawback.UP_AGAIN: _("{name} had already faced a higher score the round before.", name=name),
        Drawback.DOWN_AS_TWO_ROUNDS_AGO: _(
            "{name} had a float down, bye or forfeit win two rounds before.", name=name
        ),
        Drawback.UP_AS_TWO_ROUNDS_AGO: _(
            "{name} had already faced a higher score two rounds before.", name=name
        ),
    }
