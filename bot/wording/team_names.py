"""Fitting entrants' names into narrow places, so that no two teams of an event look the same."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from core.names import PersonName, TeamName, fit_names, shorten

# Every translation of "Team {name}": a name is stored in one language, and read in any.
_AFTER_A_PLAYER = re.compile(r"(?P<before>Team |Equipo )?(?P<player>.+?)(?(before)|(?: и Ко))")


def fit_entrant(name: str, width: int) -> str:
    """One name by itself, within `width`. A team whose rivals are unknown stays whole: any word may tell."""
    if not isinstance(name, TeamName):
        return shorten(fit_names([name], width)[0] if isinstance(name, PersonName) else name, width)
    return _field_within(name.field, width)[name] if name.field else name


def fit_entrants(names: Sequence[str], width: int) -> list[str]:
    """Each within `width`, unless it needs more to be told from another, shown here or not."""
    field = names[0].field if names and isinstance(names[0], TeamName) else None
    if field and field.issuperset(names):
        return [_field_fitted(field, width)[name] for name in names]
    return _fitted(names, width)


@lru_cache(maxsize=64)
def _field_fitted(field: frozenset[str], width: int) -> Mapping[str, str]:
    """Kept, because a page asks for its names one by one."""
    names = sorted(field)
    return dict(zip(names, _fitted(list(map(TeamName, names)), width), strict=True))


@lru_cache(maxsize=64)
def _field_within(field: frozenset[str], width: int) -> Mapping[str, str]:
    """Where no letters that fit can tell two apart, a number does."""
    return {
        name: form if len(form) <= width else f"{shorten(form, width - len(str(number)) - 1)}#{number}"
        for number, (name, form) in enumerate(_field_fitted(field, width).items(), 1)
    }


def _fitted(names: Sequence[str], width: int) -> list[str]:
    """`fit_names`, which alone would keep "Team" and cut the player's name off."""
    teams = {
        name: found for name in names if len(name) > width and (found := _AFTER_A_PLAYER.fullmatch(name))
    }
    shortened = {name: _with_a_shorter_player(found, width) for name, found in teams.items()}
    forms = [shortened.get(name, name) for name in names]
    are_distinct = not teams or len({form.casefold() for form in forms}) == len(set(names))
    return fit_names(forms if are_distinct else names, width)


def _with_a_shorter_player(team: re.Match[str], width: int) -> str:
    """Where room is short, it goes to the player's name, which is what tells the teams apart."""
    player = team["player"]
    (within,) = fit_names([player], max(width - len(team[0]) + len(player), 1))
    whole = team[0][: team.start("player")] + within + team[0][team.end("player") :]
    return whole if len(whole) <= width and "…" not in within else player
