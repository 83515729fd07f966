"""Ways to write each name. Letters differ in width, so only the template can tell which of them fits."""

from collections import Counter
from collections.abc import Iterator, Sequence

from bot.documents.lettering import name_of
from bot.wording.team_names import fit_entrants
from core.model import Entrant
from core.names import shorten

_WIDTHS = (40, 26, 22, 19, 17, 15, 13)
_SHORTEST_START = 4


def forms_of_names(entrants: Sequence[Entrant]) -> list[list[str]]:
    """By seed, and the best first. A short form that could be somebody else's is left out."""
    names = [name_of(entrant, seed) for seed, entrant in enumerate(entrants, 1)]
    fitted = zip(*(fit_entrants(names, width) for width in _WIDTHS), strict=True)
    forms = [list(dict.fromkeys([*usual, *_cuts(usual[-1])])) for usual in fitted]
    owners = Counter(form for own in forms for form in own)
    return [[fullest, *(form for form in others if owners[form] == 1)] for fullest, *others in forms]


def _cuts(name: str) -> Iterator[str]:
    """The last resort for near namesakes, whom `fit_entrants` leaves long."""
    start, _space, last = name.rpartition(" ")
    for width in (width for width in _WIDTHS if width < len(name)):
        yield shorten(name, width)
        if len(start) > width - len(last) > _SHORTEST_START:
            yield shorten(start, width - len(last)) + last
