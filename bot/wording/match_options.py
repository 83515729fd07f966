"""The rules about matches, groups, the cut and brackets: as buttons, and on the rules card."""

from markupsafe import Markup

from bot.wording import scores
from bot.wording.formats import format_name
from bot.wording.option import Option, as_typed, yes_or_no
from bot.wording.text import _, joined, lines
from core.limits import MAX_BEST_OF, MAX_BRACKET_ENTRANTS, MAX_GROUPS, MIN_ENTRANTS
from core.options import relevant_options
from core.rules import FINAL_FORMATS, MAX_RACE, Decider, Rules

TYPEABLE = ("bestof", "cutbestof", "finalbestof", "groups", "advance", "cut", "wins", "losses")


def described(rules: Rules) -> dict[str, Option]:
    games, same = as_typed("1", "2", "3", "4", "5", "7"), {"same": _("the same")}
    few, none = as_typed("1", "2", "3", "4"), {"none": _("none")}
    no_number = _("automatic") if rules.system.in_groups else _("none")
    game_names = {True: _("chess"), False: _("not chess")}
    return {
        "wins": Option(_("Wins to qualify"), str(rules.wins), few),
        "losses": Option(_("Losses to go out"), str(rules.losses), few),
        "bestof": Option(_("Best of"), str(rules.bestof), games),
        "goals": yes_or_no(_("Count goals"), rules.goals),
        "colours": Option(
            _("Game"), game_names[rules.has_colours], {"yes": game_names[True], "no": game_names[False]}
        ),
        "groups": Option(
            _("Groups"),
            str(rules.groups or no_number),
            as_typed("2", "3", "4", "6", "8") | {"auto": no_number},
        ),
        "advance": Option(
            _("Qualify per group"), str(rules.places_through(rules.groups or 1) or _("none")), few | none
        ),
        "cut": Option(_("Top cut"), str(rules.cut or _("none")), as_typed("2", "4", "8", "16", "32") | none),
        "then": Option(
            _("Then"), format_name(rules.then), {code: format_name(code) for code in FINAL_FORMATS}
        ),
        "cutbestof": Option(_("After the cut, best of"), str(rules.cutbestof or _("the same")), games | same),
        "finalbestof": Option(_("Final, best of"), str(rules.finalbestof or _("the same")), games | same),
        "third": yes_or_no(_("Third-place match"), rules.third),
        "reset": yes_or_no(_("Final reset"), rules.reset),
        "decider": Option(
            _("Level match"), _deciders()[rules.decider], {str(d): s for d, s in _deciders().items()}
        ),
    }


def accepted() -> dict[str, Markup]:
    games = _("a number of games from 1 to {most}", most=MAX_BEST_OF)
    race = _("a number from 1 to {most}", most=MAX_RACE)
    return {
        **dict.fromkeys(("goals", "colours", "third", "reset"), _("yes or no")),
        **dict.fromkeys(("wins", "losses"), race),
        **dict.fromkeys(("cutbestof", "finalbestof"), _("{number}, or same", number=games)),
        "bestof": games,
        "groups": _("a number of groups up to {most}, or auto", most=MAX_GROUPS),
        "advance": _("how many of each group go on, or none"),
        "cut": _(
            "how many go on, from {least} to {most}, or none", least=MIN_ENTRANTS, most=MAX_BRACKET_ENTRANTS
        ),
        "then": joined(*FINAL_FORMATS, by=", "),
        "decider": _("play or seed"),
    }


def hints() -> dict[str, Markup]:
    return {
        "bestof": _("The games in a match. Enter its score, such as 2-1, or each game as it ends."),
        "goals": _("Results are scores such as 3:1, and goal difference breaks ties."),
        "colours": _("Chess has colours. Any other game has none, and is played at tables."),
        "cut": _("So many of the best play on in a final stage."),
        "reset": _("If the unbeaten side loses the grand final, it is played again."),
        "decider": _(
            "What decides a level match that needs a winner: extra games of any kind, or the seeds."
        ),
    }


def match_rules(rules: Rules) -> Markup | None:
    length = scores.length(rules.match_rules(), colours=rules.has_colours)
    if rules.goals:
        return _("Results: in goals, such as 3:1")
    return _("Matches: {length}", length=length) if length else None


def final_rules(rules: Rules) -> Markup | None:
    """Those that count in a bracket, or in whatever follows the cut."""
    relevant, how = relevant_options(rules), _deciders()[rules.decider]
    told = {
        "cutbestof": rules.cutbestof and _("After the cut: best of {games}", games=rules.cutbestof),
        "finalbestof": rules.finalbestof and _("Final: best of {games}", games=rules.finalbestof),
        "third": rules.third and _("The losing semi-finalists play for third"),
        "reset": _("Grand final: played again if the unbeaten side loses")
        if rules.reset
        else _("Grand final: played once"),
        "decider": _("Level match: board count, top boards, bottom board elimination, then {how}", how=how)
        if rules.boards
        else _("Level match: {how}", how=how),
    }
    return lines(*(line for option, line in told.items() if line and option in relevant)) or None


def _deciders() -> dict[Decider, Markup]:
    return {Decider.PLAY: _("a decider is played"), Decider.SEED: _("the higher seed wins")}
