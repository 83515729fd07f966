"""Matches of several games, goals and deciders: their scores in words."""

from markupsafe import Markup

from bot.locales.cldr import format_points
from bot.wording.text import _, joined, n_
from core.match_rules import AGREED_DRAW, MatchRules
from core.model import Outcome, Score


def figures(score: Score, *, as_chess: bool = False) -> str:
    """Chess counts a drawn game as half a point each; other games put the draws third."""
    if score.in_goals:
        return f"{score.first}:{score.second}"
    if as_chess or (score.games == 1 and score.drawn) or any(score.lone_halves):
        return "-".join(map(format_points, score.points))
    return f"{score.first}-{score.second}" + (f"-{score.drawn}" if score.drawn else "")


def figures_or_words(score: Score, *, as_chess: bool = False) -> str:
    """Only a judge reads 0-0-3 as an agreed draw."""
    is_agreed = score == AGREED_DRAW and not as_chess
    return _("agreed draw") if is_agreed else figures(score, as_chess=as_chess)


def brief(score: Score, *, as_chess: bool = False) -> Markup:
    shown = figures_or_words(score, as_chess=as_chess)
    if score.decider:
        return _("{score}, decider {decider}", score=shown, decider=score.decider.value)
    return joined(shown) if score.is_final else _("{score} so far", score=shown)


def phrase(score: Score, first: Markup, second: Markup, *, as_chess: bool = False) -> Markup:
    is_ahead = score.lead > 0 or score.decider is Outcome.FIRST_WON
    is_level = not score.lead
    seen = score.turned if score.lead < 0 else score
    facts = {
        "winner": first if is_ahead else second,
        "loser": second if is_ahead else first,
        "score": figures(seen, as_chess=True) if as_chess else _told(seen),
    }
    if score.decider:
        return _("{winner} beat {loser} in the decider, after {score}", **facts)
    if not is_level:
        return (
            _("{winner} beat {loser} {score}", **facts)
            if score.is_final
            else _("{winner} leads {loser} {score}", **facts)
        )
    if score == AGREED_DRAW:
        return _("{first} and {second} agreed a draw", first=first, second=second)
    names = {"first": first, "second": second, "score": facts["score"]}
    return (
        _("{first} and {second} drew {score}", **names)
        if score.is_final
        else _("{first} and {second} are level at {score}", **names)
    )


def length(match_rules: MatchRules, *, colours: bool) -> Markup | None:
    if match_rules.best_of == 1:
        return None
    games = _("Best of {games}", games=match_rules.best_of)
    if match_rules.best_of % 2 == 0:
        games = n_("{n} game", "{n} games", match_rules.best_of)
    return _("{games}, changing colours after each game", games=games) if colours else games


def what_is_next(
    match_rules: MatchRules, score: Score | None, first: Markup, second: Markup, *, colours: bool
) -> Markup | None:
    """For a match without a result."""
    if match_rules.awaits_decider(score):
        return _("⚔️ It needs a decider: play one, and tap who won it.")
    if score is None:
        return length(match_rules, colours=colours)
    if colours:
        return _(
            "Game {game}: {name} has White. A typed 1-0 is always a win for {first}.",
            game=score.games + 1,
            name=second if score.games % 2 else first,
            first=first,
        )
    return _("Game {game} is next.", game=score.games + 1)


def _told(score: Score) -> Markup:
    if score.in_goals or not score.drawn or score.games == 1 or any(score.lone_halves):
        return joined(figures(score))
    decisive = figures(Score(score.first, score.second))
    return n_("{score} with {n} draw", "{score} with {n} draws", score.drawn, score=decisive)
