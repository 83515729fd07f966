"""The entry list, as the sign-up card shows it."""

from collections.abc import Container, Mapping, Sequence

from markupsafe import Markup

from bot.app.model.events import Event, Participant
from bot.app.model.field import waiting_list, with_a_place
from bot.wording import field_options
from bot.wording.text import (
    _,
    and_more,
    bold,
    joined,
    lines,
    listed,
    n_,
    named,
    paragraphs,
    titled,
)
from core.model import Entrant, EntrantId
from core.names import fit_names, shorten
from core.sections import Allotment

_MOST_LISTED = 40
_NAME_WIDTH = 32


def entry_list(
    event: Event, players: Sequence[Participant], sections: Mapping[str, Sequence[Allotment]] | None = None
) -> Markup:
    if not players:
        stated = field_options.described(event.rules)["sections"]
        return lines(
            joined(stated.title, stated.now, by=": ") if sections else None,
            _("Sign-up is open. Tap Join to play."),
        )
    rules = event.rules
    placed, waiting = with_a_place(players, rules), waiting_list(players, rules)
    here = {player.id for player in players if player.present and rules.checkin}
    count = n_("{n} player", "{n} players", len(placed))
    queue = [
        joined(named(shorten(player.name, _NAME_WIDTH)), "✓" if player.id in here else None)
        for player in waiting
    ]
    return lines(
        joined(
            bold(count),
            n_("{n} place", "{n} places", rules.cap) if rules.cap else None,
            _("{count} checked in", count=len(here)) if rules.checkin else None,
            by=" · ",
        ),
        _by_section(sections, here)
        if sections
        else numbered_list([player.entrant for player in placed], keep_last=10, ticked=here),
        _("Waiting list: {names}", names=listed(queue, 10)) if queue else None,
    )


def _by_section(sections: Mapping[str, Sequence[Allotment]], ticked: Container[EntrantId]) -> Markup:
    most, parts = max(_MOST_LISTED // len(sections) - 1, 1), []
    for name, field in sections.items():
        doubtful = sum(each.doubt is not None for each in field)
        heading = joined(
            titled(name),
            n_("{n} player", "{n} players", len(field)),
            f"⚠ {doubtful}" if doubtful else None,
            by=" · ",
        )
        entrants = [each.entrant for each in field]
        parts.append(
            lines(
                heading, numbered_list(entrants, keep_last=(most + 3) // 4, ticked=ticked, most=most) or None
            )
        )
    return paragraphs(*parts)


def numbered_list(
    entrants: Sequence[Entrant],
    *,
    keep_last: int = 0,
    ticked: Container[EntrantId] = (),
    most: int = _MOST_LISTED,
) -> Markup:
    """A long list loses its middle, so that whoever has just joined can be seen."""
    numbered = list(enumerate(entrants, 1))
    hidden = max(len(numbered) - most, 0)
    head = most - keep_last
    del numbered[head : head + hidden]
    names = fit_names([entrant.name for _number, entrant in numbered], _NAME_WIDTH)
    rows = [
        joined(
            f"{number}.",
            named(name),
            f"· {entrant.rating}" if entrant.rating else None,
            "✓" if entrant.id in ticked else None,
        )
        for (number, entrant), name in zip(numbered, names, strict=True)
    ]
    return lines(*rows[:head], and_more(hidden), *rows[head:])
