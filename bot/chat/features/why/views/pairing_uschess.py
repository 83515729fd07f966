"""The sentences for US Chess rules. Each names its rule."""

from markupsafe import Markup

from bot.chat.features.why.views.pairing_words import Cast, colour_name
from bot.wording.formats import points_phrase
from bot.wording.text import _, listed, n_
from core.pairing.explanation import uschess_reasons as us
from core.pairing.explanation.uschess_reasons import Aim, DropCause, Exemption
from core.pairing.uschess.colours import ColourRule
from core.pairing.uschess.faults import ALTERNATION_LIMIT, EQUALISATION_LIMIT
from core.pairing.uschess.halves import Kind

_MOST_NAMES = 3


def full_point_bye(reason: us.FullPointBye, cast: Cast) -> Markup:
    return n_(
        "With {n} player, one has the bye: {name}, the lowest by score and rating who may (rule 28L2).",
        "With {n} players, one has the bye: {name}, the lowest by score and rating who may (rule 28L2).",
        reason.players,
        name=cast.name,
    )


def spared_the_bye(reason: us.SparedTheBye, cast: Cast) -> Markup:
    names = listed([cast.name_of(entrant) for entrant in reason.entrants], _MOST_NAMES)
    return {
        Exemption.FREE_POINT: _("Spared after a full-point bye or forfeit win (28L3): {names}.", names=names),
        Exemption.HALF_POINT_BYE: _("Spared after a half-point bye (28L4): {names}.", names=names),
        Exemption.UNRATED: _("Spared for being unrated (28L2): {names}.", names=names),
        Exemption.NEEDED: _("Spared so that all the others had a legal game (27A1): {names}.", names=names),
    }[reason.exemption]


def dropped(reason: us.Dropped, cast: Cast) -> Markup:
    facts = {"name": cast.name, "points": points_phrase(reason.score)}
    return {
        DropCause.ALONE: _("With nobody left to play on {points}, {name} dropped (rule 29D).", **facts),
        DropCause.NO_OPPONENT: _("{name} could play nobody left on {points}, and so dropped (29D).", **facts),
        DropCause.ODD_NUMBER: _(
            "An odd number were to be paired on {points}, so {name} dropped as the odd player (29D1).",
            **facts,
        ),
        DropCause.TOO_FEW_GAMES: _(
            "Too many games were ruled out on {points} or below, so several dropped, {name} too (29D2).",
            **facts,
        ),
    }[reason.cause]


def first_to_drop(reason: us.FirstToDrop, cast: Cast) -> Markup:
    if reason.is_rated:
        return _(
            "{name} was first in line, as the lowest-rated of those with a rating (29D1a).", name=cast.name
        )
    return _("{name} was first in line, as the last of a group without ratings (29D1c).", name=cast.name)


def kept_in_the_group(reason: us.KeptInTheGroup, cast: Cast) -> Markup:
    return _(
        "{rival} was ahead in line to drop, but then this group or those below would have been paired worse"
        " (29D1b).",
        rival=cast.name_of(reason.rival),
    )


def dropped_past(reason: us.DroppedPast, cast: Cast) -> Markup:
    return _(
        "Those on {points} were ruled out or needed for other games, so {name} dropped further (29D2).",
        name=cast.name,
        points=points_phrase(reason.score),
    )


def hosted(reason: us.Hosted, cast: Cast) -> Markup:
    facts = {
        "floater": cast.name_of(reason.floater),
        "host": cast.name_of(reason.host),
        "points": points_phrase(reason.score),
    }
    if reason.passed_over is None:
        return _(
            "Having dropped, {floater} was to meet {host}, the highest-rated possible on {points} (29D1a).",
            **facts,
        )
    return _(
        "Having dropped, {floater} was to meet {host} on {points}, as the others needed {other} (29D1b).",
        other=cast.name_of(reason.passed_over),
        **facts,
    )


def substituted(reason: us.Substituted, cast: Cast) -> Markup:
    facts = {
        "old": cast.name_of(reason.old),
        "new": cast.name_of(reason.new),
        "size": _size(reason.points),
        "aim": _aims()[reason.aim],
    }
    if reason.is_the_odd_player:
        return _("{new} dropped in place of {old} ({size}), {aim}.", **facts)
    return _("{new} took that game in place of {old} ({size}), {aim}.", **facts)


def natural_pairing(reason: us.NaturalPairing, cast: Cast) -> Markup:
    names = {"name": cast.name, "opponent": cast.name_of(reason.opponent)}
    if reason.size == 2:
        return _("{name} and {opponent} were the only two left on their score (rule 27A2).", **names)
    return n_(
        "Of {n} by rating, the upper half meets the lower in order: {name} with {opponent} (rule 29C1).",
        "Of {n} by rating, the upper half meets the lower in order: {name} with {opponent} (rule 29C1).",
        reason.size,
        **names,
    )


def switched(reason: us.Switched, cast: Cast) -> Markup:
    one, other = map(cast.name_of, reason.faulty)
    size = _size(reason.points)
    switch = {
        Kind.TRANSPOSITION: _("A transposition ({size})", size=size),
        Kind.INTERCHANGE: _("An interchange ({size})", size=size),
        Kind.RESHUFFLE: _("A switch of several boards"),
    }[reason.kind]
    facts = {"switch": switch, "opponent": cast.name_of(reason.opponent), "aim": _aims()[reason.aim]}
    if cast.entrant in reason.faulty:
        return _("{switch} paired {name} with {opponent}, {aim}.", name=cast.name, **facts)
    return _("{switch} brought {opponent} instead, {aim} in {one}–{other}.", one=one, other=other, **facts)


def colour_given(reason: us.ColourGiven, cast: Cast) -> Markup:
    facts = {
        "name": cast.name_of(reason.favoured),
        "colour": colour_name(reason.colour),
        "opposite": colour_name(reason.colour.opposite),
    }
    return {
        ColourRule.TOSS: _(
            "Neither had played yet, so colours alternate down the boards: {name} has {colour} (29E2).",
            **facts,
        ),
        ColourRule.DUE: _("{name} was due {colour}, and the opponent was not (29E3).", **facts),
        ColourRule.IMBALANCE: _(
            "Both were due {colour}. It went to {name}, whose colours were more uneven (29E4).", **facts
        ),
        ColourRule.SERIES: _(
            "Both were due {colour}. It went to {name}, who had just had {opposite} twice (29E5f).", **facts
        ),
        ColourRule.HISTORY: _(
            "Both were due {colour}. It went to {name}, by the last round in which they differed (29E4).",
            **facts,
        ),
        ColourRule.RANK: _(
            "Both were equally due {colour}. It went to {name}, higher by score, then by rating (29E4).",
            **facts,
        ),
    }[reason.rule]


def unmended(reason: us.Unmended, _cast: Cast) -> Markup:
    if reason.fault is Aim.TEAM_MATES:
        return _("They are team-mates, but rule 28N1 left no way to part everybody.")
    if reason.fault is Aim.SERIES:
        return _(
            "That is one colour three times running, which yields to keeping equal scores together (29E5f)."
        )
    if reason.fault is Aim.EQUALISATION:
        return _(
            "No switch of up to {limit} points was found that evens more colours (29E5b).",
            limit=EQUALISATION_LIMIT,
        )
    return _(
        "No switch of up to {limit} points was found that alternates more colours (29E5a).",
        limit=ALTERNATION_LIMIT,
    )


def _size(points: int | None) -> Markup:
    return _("unrated, 29E5g") if points is None else n_("{n} point", "{n} points", points)


def _aims() -> dict[Aim, Markup]:
    return {
        Aim.REMATCH: _("to avoid a rematch (27A1)"),
        Aim.KEPT_APART: _("to keep two players apart (28T)"),
        Aim.TEAM_MATES: _("to part team-mates (28N1)"),
        Aim.SERIES: _("to avoid a third colour running (29E5f)"),
        Aim.EQUALISATION: _("to equalise colours (29E5b)"),
        Aim.ALTERNATION: _("to alternate colours (29E5a)"),
    }
