"""What the sentences about a pairing share, and those that say why this colour."""

from collections.abc import Callable
from dataclasses import dataclass

from markupsafe import Markup, escape

from bot.wording.boards import BLACK, WHITE
from bot.wording.text import _, all_listed, joined, p_
from core.model import Colour, EntrantId
from core.pairing.explanation.reasons import ColourByNumber, ColourDue, ColourGround, ColoursSoFar

_MOST_COLOURS = 10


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


def colours_so_far(reason: ColoursSoFar, cast: Cast) -> Markup:
    both = joined(cast.name, _run(reason.own)), joined(cast.name_of(reason.opponent), _run(reason.opponents))
    return _("Colours before this round: {players}.", players=all_listed(both))


def colour_due(reason: ColourDue, cast: Cast) -> Markup:
    facts = {
        "name": cast.name_of(reason.favoured),
        "other": cast.name_of(reason.other),
        "colour": colour_name(reason.colour),
        "opposite": colour_name(reason.colour.opposite),
    }
    return {
        ColourGround.BOTH_DUE: _(
            "{name} was due {colour} and {other} was due {opposite}, so both got their colour.", **facts
        ),
        ColourGround.ONLY_ONE_DUE: _(
            "{name} was due {colour} and got it, as {other} had not played a game yet.", **facts
        ),
        ColourGround.MORE_UNEVEN: _(
            "Both were due {colour}. It went to {name}, whose Whites and Blacks were further out of balance.",
            **facts,
        ),
        ColourGround.TWICE_RUNNING: _(
            "Both were due {colour}. It went to {name}, who had just had {opposite} twice running.", **facts
        ),
        ColourGround.ALTERNATION: _(
            "Both were due {colour}. It went to {name}, who had {opposite} when their colours last differed.",
            **facts,
        ),
        ColourGround.HIGHER_RANKED: _(
            "Both were equally due {colour}. It went to {name}, who ranks higher by score, then by "
            "pairing number.",
            **facts,
        ),
    }[reason.ground]


def colour_by_number(reason: ColourByNumber, cast: Cast) -> Markup:
    return _(
        "Neither had played yet, so the higher-ranked one's number set the colours: odd gets {odd}, "
        "even gets {even}, and {name} was number {number}.",
        odd=colour_name(reason.colour if reason.number % 2 else reason.colour.opposite),
        even=colour_name(reason.colour.opposite if reason.number % 2 else reason.colour),
        name=cast.name_of(reason.higher),
        number=reason.number,
    )


def _run(colours: tuple[Colour, ...]) -> Markup:
    if not colours:
        return p_("colours so far", "none")
    discs = "".join(WHITE if colour is Colour.WHITE else BLACK for colour in colours[-_MOST_COLOURS:])
    return escape(f"…{discs}" if len(colours) > _MOST_COLOURS else discs)
