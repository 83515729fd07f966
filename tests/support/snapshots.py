"""Events of any format and size as the documents see them, played through `core` alone."""

from dataclasses import replace
from itertools import count, cycle, product
from random import Random

from bot.app.model.chats import Place
from bot.app.model.events import Event, State
from bot.app.model.snapshots import Snapshot
from core.groups import snaked
from core.model import Entrant, Outcome, Round, Stage
from core.pairing import pair_next_round
from core.rules import Rules
from core.teams.lineups import with_boards

_FIRST = ["Ana", "Владимир", "José María", "Ben", "Łucja", "Maximilian", "Ян", "Zoë", "Ngọc", "Omar", "Ines"]
_LAST = ["Ruiz", "Непомнящий", "Vachier-Lagrave", "Li", "Fernández de Córdoba", "Okafor", "Щербакова", "Berg"]
_RESULTS = [Outcome.FIRST_WON] * 12 + [Outcome.SECOND_WON] * 10 + [Outcome.FIRST_BY_FORFEIT]
_STARTED = 1_772_366_400  # 1 March 2026


def snapshot_of(
    format_, players, rounds=None, *, names=(), last_is_open=False, title="Spring Open", **options
):
    """Finished, unless `rounds` stops it early or its last round is left open."""
    rules, chance = Rules(format=format_, **options), Random(1)
    stage = rules.applied_to(_stage(rules, players, rounds, names), 1)
    for number in range(1, (stage.planned_rounds if rounds is None else rounds) + 1):
        is_open = last_is_open and number == (rounds or stage.planned_rounds)
        stage = stage if rules.system.layout else _with_a_round(stage, rules, chance, is_open)
    if rules.system.layout:
        stage = _with_waves(stage, rules, chance, rounds)
    is_over = rounds is None and not last_is_open
    state, ended = (State.FINISHED, _STARTED) if is_over else (State.RUNNING, None)
    return Snapshot.of(Event(1, Place(1), title, rules, 1, "", state, 0, 0, 0, _STARTED, ended), stage)


def _stage(rules, players, rounds, names):
    made_up = (f"{_FIRST[n % 11]} {_LAST[n % 8]}" + (f" {n // 88 + 1}" if n >= 88 else "") for n in count())
    people = (Entrant(10_000 + n, name, 2400 - n * 3 % 1200) for n, name in enumerate(made_up))
    if rules.boards:
        teams = (f"{town} {piece}" for piece, town in cycle(product(("Rooks", "Кони"), _LAST)))
        squads = [tuple(next(people) for _ in range(rules.boards + 1)) for _ in range(players)]
        field = [Entrant(n, next(teams), players=squad) for n, squad in enumerate(squads, 1)]
    else:
        field = [replace(next(people), id=n) for n in range(1, players + 1)]
    field[: len(names)] = [replace(entrant, name=name) for entrant, name in zip(field, names, strict=False)]
    entrants = snaked(field, rules.groups_for(players)) if rules.has_groups else tuple(field)
    return Stage(rules.format, entrants, max(rules.rounds_for(players), rounds or 0))


def _seated(match, stage):
    teams = {team.id: team for team in stage.entrants}
    return (
        with_boards(match, teams[match.first], teams[match.second], stage.teams.boards)
        if stage.teams
        else match
    )


def _played(match, chance, outcomes):
    return replace(match, games=tuple(replace(g, outcome=chance.choice(outcomes)) for g in match.games))


def _with_a_round(stage, rules, chance, is_open):
    round_ = pair_next_round(stage, rules.scoring)
    outcomes = [None] if is_open else [*_RESULTS, *[Outcome.DRAW] * 7]
    matches = tuple(_played(_seated(match, stage), chance, outcomes) for match in round_.matches)
    return replace(stage, rounds=(*stage.rounds, replace(round_, matches=matches)))


def _with_waves(stage, rules, chance, waves):
    """The matches that are due after so many waves stay open."""
    matches, wave = (), 0
    while True:
        bracket = rules.system.bracket_of(replace(stage, rounds=(Round(1, matches),)))
        due = tuple(_seated(match, stage) for match in bracket.due)
        if not due or wave == waves:
            return replace(stage, rounds=(Round(1, matches + due),))
        matches += tuple(_played(match, chance, _RESULTS) for match in due)
        wave += 1
