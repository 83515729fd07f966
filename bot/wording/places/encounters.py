"""How direct encounter, a playoff or lots ordered a group."""

from fractions import Fraction

from markupsafe import Markup

from bot.app.model.snapshots import Snapshot
from bot.locales.cldr import format_points
from bot.wording.places.sums import name_of
from bot.wording.text import _, and_more, bold, joined, lines, listed, name_in
from bot.wording.tiebreaks import comparison_name, pace_name, points_name, tiebreak_title
from core.board_results import BoardRule
from core.model import EntrantId, Outcome, PlayoffGame
from core.scoring import Points
from core.standings import Crosstable
from core.standings.explanation import Encounter
from core.standings.tiebreaks.splits import Split, Units
from core.standings.ties import LOTS, PLAYOFF

_MOST_NAMED = 8
_MOST_GAMES = 8
_MOST_STEPS = 6
_NAME_WIDTH = 20


def worked(snapshot: Snapshot, encounter: Encounter, one: EntrantId, other: EntrantId) -> Markup:
    split, base = encounter.split, encounter.code.base
    names = [name_of(snapshot, entrant) for entrant in encounter.group]
    heading = bold(
        _("{tiebreak} among {names}", tiebreak=tiebreak_title(encounter.code), names=listed(names, 4))
    )
    if len(encounter.group) == 1:
        return _("Nobody is still level with {name}, so it isn't needed.", name=names[0])
    games = [game_line(snapshot, game) for game in encounter.playoff]
    if split is None:
        nothing = {
            PLAYOFF: _("No playoff has decided anything yet."),
            LOTS: _("Lots are drawn when play is over."),
            BoardRule.BOTTOM_ELIMINATION: _("With only one board, there is none to drop."),
        }
        never_met = _("They have not played each other, so it separates nobody.")
        return lines(heading, *games[:_MOST_GAMES], nothing.get(base, never_met))
    if base == LOTS:
        drawn = [name_of(snapshot, entrant) for part in split.parts for entrant in part]
        return lines(heading, _("The lots fell in this order: {names}.", names=listed(drawn, _MOST_NAMED)))
    steps = [*encounter.earlier, split]
    return lines(
        heading,
        *games[:_MOST_GAMES],
        and_more(len(games) - _MOST_GAMES),
        *([] if base == PLAYOFF or steps[0].comparison else _own_games(snapshot, encounter, one)),
        *(_sums(snapshot, step) for step in encounter.earlier[:_MOST_STEPS] if base != PLAYOFF),
        and_more(len(encounter.earlier) - _MOST_STEPS),
        _sums(snapshot, split),
        _reach(snapshot, split, one, other) if split.reach else None,
        _("That leaves them level.") if len(split.parts) == 1 and not split.reach else None,
    )


def _own_games(snapshot: Snapshot, encounter: Encounter, entrant: EntrantId) -> list[Markup | None]:
    table = snapshot.table
    met = table.games(entrant, forfeits=encounter.code.how.forfeits)
    rounds = [(i, other) for i, other in sorted(met.items()) if other in encounter.group]
    games = [
        _(
            "R{round} {name} took {points} from {opponent}",
            round=index + 1,
            name=name_of(snapshot, entrant),
            points=_taken(table, entrant, index),
            opponent=name_of(snapshot, opponent),
        )
        for index, opponent in rounds[:_MOST_GAMES]
    ]
    met_twice = len({opponent for _index, opponent in rounds}) < len(rounds)
    return [
        *games,
        and_more(len(rounds) - _MOST_GAMES),
        _("Two who met twice count their average.") if met_twice else None,
    ]


def _taken(table: Crosstable, entrant: EntrantId, index: int) -> str:
    matches, games = (
        format_points(Fraction(table.counting(kind).points[entrant][index], table.scale)) for kind in Points
    )
    return _("{matches} MP and {games} GP", matches=matches, games=games) if table.kind else matches


def _sums(snapshot: Snapshot, split: Split) -> Markup:
    lower_first = split.comparison is not None and split.comparison.lower_first
    order = sorted(split.sums, key=split.sums.__getitem__, reverse=not lower_first)
    scores = [joined(name_of(snapshot, entrant), _points(split, split.sums[entrant])) for entrant in order]
    if split.pace:
        return _("{pace} points: {scores}", pace=pace_name(split.pace), scores=listed(scores, _MOST_NAMED))
    if split.comparison:
        return joined(comparison_name(split.comparison), listed(scores, _MOST_NAMED), by=": ")
    if split.points:
        points = points_name(split.points).capitalize()
        return _("{points} among them: {scores}", points=points, scores=listed(scores, _MOST_NAMED))
    return _("Points from the games among them: {scores}", scores=listed(scores, _MOST_NAMED))


def _reach(snapshot: Snapshot, split: Split, one: EntrantId, other: EntrantId) -> Markup:
    part_of = {entrant: index for index, part in enumerate(split.parts) for entrant in part}
    if len(split.parts) == 1:
        return _(
            "Not all of them have met, and the missing games could change the order, so it separates nobody."
        )
    ahead = min(one, other, key=part_of.__getitem__) if one != other else split.parts[0][0]
    behind = (entrant for entrant in split.reach if part_of[entrant] > part_of[ahead])
    return _(
        "Not all of them have met, but {name} is out of reach: with wins in the missing games, nobody"
        " behind gets more than {points}.",
        name=name_of(snapshot, ahead),
        points=_points(split, max(split.reach[entrant] for entrant in behind)),
    )


def _points(split: Split, units: Units) -> str:
    return format_points(Fraction(units, split.unit))


def game_line(snapshot: Snapshot, played: PlayoffGame) -> Markup:
    first = name_in(snapshot, played.first, _NAME_WIDTH)
    second = name_in(snapshot, played.second, _NAME_WIDTH)
    facts = {"pace": pace_name(played.pace), "first": first, "second": second}
    if played.outcome is not Outcome.DRAW:
        winner, loser = (first, second) if played.winner == played.first else (second, first)
        return _("{pace}: {winner} beat {loser}", winner=winner, loser=loser, **facts)
    if played.winner is None:
        return _("{pace}: {first} and {second} drew", **facts)
    if not snapshot.event.rules.has_colours:
        return _("{pace}: {second} drew, and so beat {first}", **facts)
    return _("{pace}: {second} drew with Black, and so beat {first}", **facts)
