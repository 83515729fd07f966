"""What the sentences about a pairing share."""

from collections.abc import Callable
from dataclasses import dataclass

from markupsafe import Markup

from bot.wording.text import p_
from core.model import Colour, EntrantId


@dataclass(frozen=True, slots=True)
class Cast:
    """Whose pairing it is, and what everybody is called."""

    entrant: EntrantId
    name_of: Callable[[EntrantId], Markup]
    colours: bool = True
    teams: bool = False

    @property
    def name(self) -> Markup:
        return self.name_of(self.entrant)


def colour_name(colour: Colour) -> Markup:
    return p_("in a sentence", "White") if colour is Colour.WHITE else p_("in a sentence", "Black")
