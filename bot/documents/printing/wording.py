"""Names, results and headings as several documents print them."""

from collections.abc import Callable, Iterable

from bot.app.model.snapshots import Snapshot
from bot.documents.lettering import name_of
from bot.documents.printing.layout import Column
from bot.locales.cldr import format_points
from bot.wording import keizer, scores
from bot.wording.text import _, n_, p_, plain
from core.kinds import RoundKind
from core.model import Entrant, EntrantId, Match, Outcome, Stage
from core.rules import Rules
from core.scoring import Scoring, game_points

Namer = Callable[[Entrant, int], str]
"""Is given the entrant and their number."""

_FORFEITS = {
    Outcome.FIRST_BY_FORFEIT: "+ : –",
    Outcome.SECOND_BY_FORFEIT: "– : +",
    Outcome.DOUBLE_FORFEIT: "– : –",
}


def dotted(*parts: str | None) -> str:
    return " · ".join(plain(part) for part in parts if part)


def figure(heading: str) -> Column:
    return Column(plain(heading))


def name_column(heading: str) -> Column:
    return Column(plain(heading), "name")


def entrants_column(stage: Stage) -> Column:
    return name_column(_("Team") if stage.teams else _("Name"))


def sides_columns(snapshot: Snapshot) -> tuple[Column, Column]:
    if snapshot.event.rules.has_colours and not snapshot.stage.teams:
        return name_column(_("White")), name_column(_("Black"))
    return entrants_column(snapshot.stage), entrants_column(snapshot.stage)


def names_of(stage: Stage, namer: Namer = name_of) -> dict[EntrantId, str]:
    return {entrant.id: namer(entrant, number) for number, entrant in enumerate(stage.entrants, 1)}


def everybodys_names(snapshot: Snapshot) -> dict[EntrantId, str]:
    """Also of those who went out at the cut."""
    return names_of(snapshot.first_stage.stage) | names_of(snapshot.stage)


def field_size(rules: Rules, count: int) -> str:
    return n_("{n} team", "{n} teams", count) if rules.boards else n_("{n} player", "{n} players", count)


def squad_namer(team: Entrant, namer: Namer = name_of) -> Callable[[EntrantId | None], str]:
    """An empty chair is a dash."""
    names = {player.id: namer(player, number) for number, player in enumerate(team.players, 1)}
    return lambda player: "–" if player is None else names.get(player, "–")


def with_title(entrant: Entrant, name: str) -> str:
    return f"{entrant.title} {name}" if entrant.title else name


def board_title(number: int) -> str:
    return plain(p_("in the hall, not in a team", "Board {board}", board=number))


def not_playing(count: int) -> str:
    return plain(p_("of one", "Not playing") if count == 1 else _("Not playing"))


def outcome_text(outcome: Outcome | None) -> str:
    return "" if outcome is None else _FORFEITS.get(outcome, outcome.value.replace("-", " – "))


def result_text(match: Match, *, as_chess: bool) -> str:
    """Empty until it is over, so that it can be written in."""
    if match.outcome is None:
        return ""
    if match.is_of_teams:
        text, decider = " : ".join(map(format_points, game_points(match, Scoring()))), match.decider
    elif match.score:
        text, decider = scores.figures(match.score, as_chess=as_chess), match.score.decider
    else:
        return outcome_text(match.outcome)
    return {Outcome.FIRST_WON: f"*{text}", Outcome.SECOND_WON: f"{text}*", None: text}.get(decider, text)


def result_notes(matches: Iterable[Match]) -> list[str]:
    """The key to the marks in their results."""
    matches = list(matches)
    has_forfeit = any(game.outcome in _FORFEITS for match in matches for game in match.games)
    has_decider = any(match.decider or (match.score and match.score.decider) for match in matches)
    marks = dotted(
        keyed("+", _("won by forfeit")) if has_forfeit else None,
        keyed("–", _("forfeited")) if has_forfeit else None,
        keyed("*", _("won the decider")) if has_decider else None,
    )
    return [marks] if marks else []


def keyed(mark: str, meaning: str) -> str:
    return f"{mark}: {meaning}"


def absence_text(kind: RoundKind) -> str | None:
    """None for somebody who is not in the event in that round."""
    words = {
        RoundKind.PAIRING_BYE: _("bye"),
        RoundKind.REST: _("rests"),
        RoundKind.FULL_BYE: _("full-point bye"),
        RoundKind.HALF_BYE: _("half-point bye"),
        RoundKind.ZERO_BYE: _("zero-point bye"),
        **keizer.absences(),
    }
    return plain(words[kind]) if kind in words else None
