"""The rules of tournaments: synchronous, free of I/O, usable alone as a library.

The names in `__all__` are its public interface, which docs/library.md describes. All else is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "BadTrf",
    "Bye",
    "Edition",
    "Entrant",
    "EntrantId",
    "Finisher",
    "Game",
    "Match",
    "NoLegalPairing",
    "Outcome",
    "RatedGame",
    "Ratings",
    "Refusal",
    "ResultsMissing",
    "Round",
    "RoundKind",
    "Row",
    "Score",
    "SeasonEvent",
    "SeasonRules",
    "Tournament",
    "rate",
    "season_table",
]

if TYPE_CHECKING:
    from core.formats.trf import BadTrf
    from core.formats.trf_writer import Edition
    from core.kinds import RoundKind
    from core.model import Bye, Entrant, EntrantId, Game, Match, Outcome, Round, Score
    from core.pairing import NoLegalPairing
    from core.ratings import RatedGame, Ratings, rate
    from core.refusals import Refusal
    from core.seasons import Finisher, SeasonEvent, SeasonRules, season_table
    from core.standings import Row
    from core.tournament import ResultsMissing, Tournament
else:
    _HOMES = {
        "core.formats.trf": ["BadTrf"],
        "core.formats.trf_writer": ["Edition"],
        "core.kinds": ["RoundKind"],
        "core.model": ["Bye", "Entrant", "EntrantId", "Game", "Match", "Outcome", "Round", "Score"],
        "core.pairing": ["NoLegalPairing"],
        "core.ratings": ["RatedGame", "Ratings", "rate"],
        "core.refusals": ["Refusal"],
        "core.seasons": ["Finisher", "SeasonEvent", "SeasonRules", "season_table"],
        "core.standings": ["Row"],
        "core.tournament": ["ResultsMissing", "Tournament"],
    }

    def __getattr__(name: str) -> object:
        """On first use, since every command runs this file, and most need little of what it offers."""
        for home, names in _HOMES.items():
            if name in names:
                return getattr(import_module(home), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
