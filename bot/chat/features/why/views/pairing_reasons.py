"""A line for each reason. Any of them may stand alone in a pop-up, and anybody may be reading it."""

from functools import singledispatch

from markupsafe import Markup

from bot.chat.features.why.views import pairing_causes, pairing_teams, pairing_uschess, pairing_words
from bot.chat.features.why.views.pairing_words import Cast, colour_name
from bot.wording.formats import points_phrase
from bot.wording.text import _, joined, listed, n_
from core.kinds import RoundKind
from core.pairing.dutch import FloatCause
from core.pairing.explanation import reasons
from core.pairing.explanation.reasons import Excuse
from core.pairing.explanation.seats import AtBoard

_MOST_NAMES = 3


@singledispatch
def sentence(reason: object, cast: Cast) -> Markup:
    raise TypeError(f"no wording for {reason!r}")


sentence.register(pairing_causes.not_met)
sentence.register(pairing_causes.not_instead)
sentence.register(pairing_causes.not_risen)
sentence.register(pairing_teams.team_score)
sentence.register(pairing_teams.team_bye)
sentence.register(pairing_teams.upfloated)
sentence.register(pairing_teams.first_to_rise)
sentence.register(pairing_teams.team_colour)
sentence.register(pairing_teams.first_team)
sentence.register(pairing_uschess.full_point_bye)
sentence.register(pairing_uschess.spared_the_bye)
sentence.register(pairing_uschess.dropped)
sentence.register(pairing_uschess.first_to_drop)
sentence.register(pairing_uschess.kept_in_the_group)
sentence.register(pairing_uschess.dropped_past)
sentence.register(pairing_uschess.hosted)
sentence.register(pairing_uschess.substituted)
sentence.register(pairing_uschess.natural_pairing)
sentence.register(pairing_uschess.switched)
sentence.register(pairing_uschess.colour_given)
sentence.register(pairing_uschess.unmended)
sentence.register(pairing_words.colours_so_far)
sentence.register(pairing_words.colour_due)
sentence.register(pairing_words.colour_by_number)


@sentence.register
def _by_hand(reason: reasons.ByHand, cast: Cast) -> Markup:
    match reason.engine_gave:
        case AtBoard(opponent=opponent, colour=None):
            given = _("The bot had paired {name} with {other}.", name=cast.name, other=cast.name_of(opponent))
        case AtBoard(opponent=opponent, colour=colour) if colour:
            given = _(
                "The bot had given {name} {colour} against {other}.",
                name=cast.name,
                colour=colour_name(colour),
                other=cast.name_of(opponent),
            )
        case RoundKind.PAIRING_BYE | RoundKind.REST:
            given = _("The bot had given {name} the round off.", name=cast.name)
        case _:
            given = _("{name} was not in the bot's own pairing.", name=cast.name)
    return joined(_("An organiser set this by hand."), given)


@sentence.register
def _not_on_record(_reason: reasons.NotOnRecord, _cast: Cast) -> Markup:
    return _("The reasons are not on record: pairing this round again doesn't give the same boards.")


@sentence.register
def _not_paired(reason: reasons.NotPaired, cast: Cast) -> Markup:
    if reason.kind is RoundKind.WITHDRAWN:
        return _("{name} had withdrawn before this round was paired.", name=cast.name)
    if reason.kind is RoundKind.EMPTY_SLOT:
        return _("{name} had no game left to play in this stage.", name=cast.name)
    if reason.kind is RoundKind.NOT_ENTERED:
        return _("{name} had not entered yet when this round was paired.", name=cast.name)
    return _("{name} had a bye booked for this round, and so was left out of the pairing.", name=cast.name)


@sentence.register
def _score_group(reason: reasons.ScoreGroup, cast: Cast) -> Markup:
    facts = {"name": cast.name, "points": points_phrase(reason.score)}
    if reason.size == 1:
        return _("{name} went into the round as the only player on {points}.", **facts)
    return n_(
        "{name} went into the round on {points}, in a score group of {n}.",
        "{name} went into the round on {points}, in a score group of {n}.",
        reason.size,
        **facts,
    )


@sentence.register
def _accelerated(reason: reasons.Accelerated, _cast: Cast) -> Markup:
    return _(
        "That includes {points} added for pairing only, so that the top seeds meet sooner.",
        points=points_phrase(reason.virtual_points),
    )


@sentence.register
def _unfinished_games(reason: reasons.UnfinishedGames, _cast: Cast) -> Markup:
    return n_(
        "{n} unfinished game counted as a draw, for pairing only.",
        "{n} unfinished games counted as draws, for pairing only.",
        reason.count,
    )


@sentence.register
def _halves(reason: reasons.Halves, cast: Cast) -> Markup:
    names = {"name": cast.name, "opponent": cast.name_of(reason.opponent)}
    if reason.size == 2:
        return _("{name} and {opponent} were the only two left to pair on their score.", **names)
    return n_(
        "The upper half plays the lower half, in order: of the {n} paired in the group, {name} was "
        "number {place} and {opponent} number {opponent_place}.",
        "The upper half plays the lower half, in order: of the {n} paired in the group, {name} was "
        "number {place} and {opponent} number {opponent_place}.",
        reason.size,
        place=reason.place,
        opponent_place=reason.opponent_place,
        **names,
    )


@sentence.register
def _floated(reason: reasons.Floated, cast: Cast) -> Markup:
    facts = {"name": cast.name, "points": points_phrase(reason.score)}
    if reason.size == 1:
        return _("With nobody to play on {points}, {name} floated down to a lower score.", **facts)
    if reason.cause is FloatCause.NO_OPPONENT:
        return _("{name} could play nobody in the group on {points}, and so floated down.", **facts)
    if reason.cause is FloatCause.NO_MORE_PAIRS:
        return n_(
            "Too many games were ruled out on {points} or below, so {n} player floated down: {name}.",
            "Too many games were ruled out on {points} or below, so {n} floated down, {name} among them.",
            reason.floaters,
            **facts,
        )
    if reason.arrivals:
        return n_(
            "With {n} player from above, the group on {points} was an odd number, so {name} floated down.",
            "With {n} players from above, the group on {points} was an odd number, so {name} floated down.",
            reason.arrivals,
            **facts,
        )
    return _(
        "An odd number were to be paired on {points}, so one floated down to a lower score: {name}.", **facts
    )


@sentence.register
def _floated_past(reason: reasons.FloatedPast, cast: Cast) -> Markup:
    return _(
        "{name} floated on past the group on {points}.", name=cast.name, points=points_phrase(reason.score)
    )


@sentence.register
def _last_in_group(_reason: reasons.LastInGroup, cast: Cast) -> Markup:
    return _("{name} was last in the group by pairing number, and so first in line to float.", name=cast.name)


@sentence.register
def _across_groups(reason: reasons.AcrossGroups, cast: Cast) -> Markup:
    facts = {
        "floater": cast.name_of(reason.floater),
        "points": points_phrase(reason.floater_score),
        "host": cast.name_of(reason.host),
        "lower": points_phrase(reason.host_score),
    }
    if reason.floater == cast.entrant:  # the float itself has been told
        if reason.host_was_first_in_line:
            return _("{floater} then met {host}, first in line among those on {lower}.", **facts)
        return _("{floater} then met {host}, who had {lower}.", **facts)
    if reason.host_was_first_in_line:
        return _(
            "{floater} floated down from {points} and met {host}, first in line among those on {lower}.",
            **facts,
        )
    return _("{floater} floated down from {points} and met {host}, who had {lower}.", **facts)


@sentence.register
def _rematch(reason: reasons.Rematch, cast: Cast) -> Markup:
    return _(
        "{name} and {opponent} had met in round {round}, but no allowed pairing of this round has"
        " fewer rematches.",
        name=cast.name,
        opponent=cast.name_of(reason.opponent),
        round=reason.last_in_round,
    )


@sentence.register
def _odd_field(reason: reasons.OddField, cast: Cast) -> Markup:
    if reason.ranked_last:
        return n_(
            "With {n} player, one is left over: {name}, who ranked last by score, then by pairing number.",
            "With {n} players, one is left over: {name}, who ranked last by score, then by pairing number.",
            reason.players,
            name=cast.name,
        )
    return n_(
        "With {n} player, one is left over, as low in the field as the rules allow: {name}.",
        "With {n} players, one is left over, as low in the field as the rules allow: {name}.",
        reason.players,
        name=cast.name,
    )


@sentence.register
def _passed_over(reason: reasons.PassedOver, cast: Cast) -> Markup:
    names = listed([cast.name_of(entrant) for entrant in reason.entrants], _MOST_NAMES)
    return {
        Excuse.HAD_A_BYE: _("Ranked lower, but had already had the bye: {names}.", names=names),
        Excuse.WON_WITHOUT_PLAYING: _(
            "Ranked lower, but barred from it by a forfeit win or a full-point bye: {names}.", names=names
        ),
        Excuse.NEEDED: _(
            "Ahead in line for it, but needed so that all the others had a game: {names}.", names=names
        ),
        Excuse.PLAYED_FEWER: _("On the same score, but had played fewer matches: {names}.", names=names),
        Excuse.HAD_MORE_BYES: _("Ranked lower, but had already had more byes: {names}.", names=names),
        Excuse.SAVES_A_REMATCH: _(
            "Ahead in line for it, but needed to avoid a rematch: {names}.", names=names
        ),
    }[reason.excuse]


@sentence.register
def _berger_game(reason: reasons.BergerGame, cast: Cast) -> Markup:
    facts = {
        "name": cast.name,
        "number": reason.number,
        "opponent": cast.name_of(reason.opponent),
        "opponent_number": reason.opponent_number,
    }
    if cast.teams:
        return _(
            "FIDE's Berger table fixes every match by pairing number: {name} is {number}, and "
            "{opponent} is {opponent_number}.",
            **facts,
        )
    if not cast.colours:
        return _(
            "A fixed table gives every game by pairing number: {name} is {number}, and {opponent} is "
            "{opponent_number}.",
            **facts,
        )
    return _(
        "FIDE's Berger table fixes every game and colour by pairing number: {name} is {number}, and "
        "{opponent} is {opponent_number}.",
        **facts,
    )


@sentence.register
def _drawn_by_lot(reason: reasons.DrawnByLot, cast: Cast) -> Markup:
    if reason.opponent is None:
        return _(
            "The bye goes to a lowest score that has had it least, and among those by lot: {name}.",
            name=cast.name,
        )
    return _(
        "Lots paired {name} with {opponent}, among those on the same score who hadn't met.",
        name=cast.name,
        opponent=cast.name_of(reason.opponent),
    )


@sentence.register
def _berger_rest(reason: reasons.BergerRest, cast: Cast) -> Markup:
    if cast.teams:
        return _(
            "Each team rests in turn. By FIDE's Berger table, now it is number {number}, {name}.",
            number=reason.number,
            name=cast.name,
        )
    return n_(
        "With {n} player, each rests in turn. By FIDE's Berger table, now it is number {number}, {name}.",
        "With {n} players, each rests in turn. By FIDE's Berger table, now it is number {number}, {name}.",
        reason.players,
        number=reason.number,
        name=cast.name,
    )


@sentence.register
def _return_game(reason: reasons.ReturnGame, cast: Cast) -> Markup:
    if not cast.colours:
        return _("This is the return game of round {round}.", round=reason.first_round)
    return _("This is the return game of round {round}, with the colours reversed.", round=reason.first_round)


@sentence.register
def _forfeited(reason: reasons.Forfeited, cast: Cast) -> Markup:
    if cast.teams:
        return _(
            "{name} had withdrawn, so the match stays in the schedule as a forfeit.",
            name=cast.name_of(reason.withdrawn),
        )
    return _(
        "{name} had withdrawn, so the game stays in the schedule as a forfeit.",
        name=cast.name_of(reason.withdrawn),
    )
