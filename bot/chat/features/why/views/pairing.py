"""Why somebody was paired as they were: a section of /why, and its gist for a pop-up."""

from markupsafe import Markup

from bot.app.model.snapshots import Snapshot
from bot.chat.features.why.views.pairing_reasons import sentence
from bot.chat.features.why.views.pairing_words import Cast, colour_name
from bot.wording.text import _, bold, fitted, lines, named, plain
from core.kinds import RoundKind
from core.model import Colour, EntrantId
from core.pairing.explanation import PairingExplanation, reasons, team_reasons, uschess_reasons
from core.pairing.explanation.reasons import ColourGround, Occasion, Reason
from core.pairing.explanation.seats import AtBoard
from core.pairing.uschess.colours import ColourRule

MOST_CHARACTERS, MOST_ENTITIES, MOST_IN_A_GIST = 1100, 25, 150

_NAME_WIDTH, _NAME_WIDTH_IN_A_GIST = 22, 14
# What a player most wants to hear comes first. It makes the gist, and the last is dropped for room.
_BY_INTEREST = (
    reasons.ByHand,
    reasons.NotOnRecord,
    reasons.NotPaired,
    reasons.OddField,
    team_reasons.TeamBye,
    team_reasons.Upfloated,
    uschess_reasons.FullPointBye,
    uschess_reasons.Substituted,
    uschess_reasons.Switched,
    uschess_reasons.Dropped,
    uschess_reasons.Hosted,
    reasons.Rematch,
    reasons.Floated,
    reasons.AcrossGroups,
    reasons.Forfeited,
    reasons.ReturnGame,
    reasons.BergerGame,
    reasons.BergerRest,
    reasons.ColourDue,
    uschess_reasons.ColourGiven,
    uschess_reasons.SparedTheBye,
    uschess_reasons.KeptInTheGroup,
    reasons.PassedOver,
    team_reasons.NotRisen,
    reasons.NotInstead,
    reasons.NotMet,
    reasons.DrawnByLot,
    team_reasons.TeamColour,
    uschess_reasons.NaturalPairing,
    reasons.Halves,
    reasons.ColourByNumber,
    uschess_reasons.Unmended,
    reasons.ScoreGroup,
    team_reasons.TeamScore,
    reasons.Accelerated,
    reasons.UnfinishedGames,
    uschess_reasons.FirstToDrop,
    reasons.LastInGroup,
    team_reasons.FirstToRise,
    team_reasons.FirstTeam,
    reasons.ColoursSoFar,
    reasons.FloatedPast,
    uschess_reasons.DroppedPast,
)


def section(snapshot: Snapshot, explanation: PairingExplanation) -> Markup:
    cast = _cast(snapshot, explanation, _NAME_WIDTH)
    told = {reason: sentence(reason, cast) for reason in explanation.reasons}
    while True:
        text = lines(bold(_heading(explanation, cast)), *told.values())
        if len(plain(text)) <= MOST_CHARACTERS and text.count(Markup("</")) <= MOST_ENTITIES:
            return text
        del told[max(reversed(told), key=_dullness)]


def gist(snapshot: Snapshot, explanation: PairingExplanation) -> Markup:
    cast = _cast(snapshot, explanation, _NAME_WIDTH_IN_A_GIST)
    sentences = (lines(sentence(reason, cast)) for reason in sorted(explanation.reasons, key=_dullness))
    fitting = (text for text in sentences if len(plain(text)) <= MOST_IN_A_GIST)
    return next(fitting, lines(_heading(explanation, cast)))


def headline(snapshot: Snapshot, explanation: PairingExplanation) -> Markup:
    return _heading(explanation, _cast(snapshot, explanation, _NAME_WIDTH_IN_A_GIST))


def _dullness(reason: Reason) -> int:
    match reason:
        case reasons.NotMet(occasion=Occasion.ASKED):
            return -1
        case reasons.ColourDue(ground=ColourGround.BOTH_DUE | ColourGround.ONLY_ONE_DUE):
            return _BY_INTEREST.index(reasons.ColourByNumber)  # nobody was disappointed
        case uschess_reasons.ColourGiven(rule=ColourRule.DUE | ColourRule.TOSS):
            return _BY_INTEREST.index(reasons.ColourByNumber)
    return _BY_INTEREST.index(type(reason))


def _cast(snapshot: Snapshot, explanation: PairingExplanation, width: int) -> Cast:
    """A rehearsal finds who is mentioned, so that their names can be shortened and still told apart."""
    mentioned: dict[EntrantId, str] = {}
    rehearsal = Cast(explanation.entrant, lambda who: named(mentioned.setdefault(who, snapshot.name_of(who))))
    _heading(explanation, rehearsal)
    for reason in explanation.reasons:
        sentence(reason, rehearsal)
    short = dict(zip(mentioned, fitted(list(mentioned.values()), width), strict=True))
    return Cast(
        explanation.entrant,
        lambda who: named(short[who]),
        snapshot.event.rules.has_colours,
        teams=snapshot.stage.teams is not None,
    )


def _heading(explanation: PairingExplanation, cast: Cast) -> Markup:
    facts: dict[str, object] = {"round": explanation.round_number, "name": cast.name}
    match explanation.seat:
        case AtBoard(number, opponent, colour) if cast.teams:
            facts |= {"match": number, "opponent": cast.name_of(opponent)}
            if colour is None:
                return _("Round {round}: {name} plays {opponent}, match {match}", **facts)
            return _(
                "Round {round}: {name} has {colour} on the top board against {opponent}, match {match}",
                colour=colour_name(colour),
                **facts,
            )
        case AtBoard(board, opponent, colour):
            facts |= {"board": board, "opponent": cast.name_of(opponent)}
            if colour is Colour.WHITE:
                return _("Round {round}: {name} has White against {opponent}, board {board}", **facts)
            if colour is Colour.BLACK:
                return _("Round {round}: {name} has Black against {opponent}, board {board}", **facts)
            return _("Round {round}: {name} plays {opponent}, board {board}", **facts)
        case RoundKind.PAIRING_BYE:
            return _("Round {round}: {name} has the bye", **facts)
        case RoundKind.REST:
            return _("Round {round}: {name} rests", **facts)
    return _("Round {round}: {name} is not paired", **facts)
