"""The people whom a club remembers: telling namesakes apart, and making two into one."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.app.model.events import Event, Participant, Person
from bot.app.model.people import Recognition
from bot.app.model.screens import Button, Screen
from bot.chat.features.entries.payloads import SomebodyElse
from bot.chat.features.manage.payloads import Undo
from bot.chat.features.people.payloads import Merge, SamePerson, ShowTwins, TwoPeople
from bot.chat.ui.buttons import Page, button, close, grid, screen
from bot.wording.text import _, bold, joined, lines, listed, n_, named, paragraphs, titled
from core.names import shorten

_LONGEST_EVENT_NAME = 30
_MOST_NAMED = 10
_NAMES_PER_PAGE, _PAIRS_PER_PAGE = 20, 8


def brief(person: Person) -> Markup:
    kind = _("member") if person.account_id else _("guest")
    return joined(named(person.name), kind, str(person.rating or ""), by=" · ")


def described(person: Person) -> Markup:
    if person.last_event is None:
        return brief(person)
    last = named(shorten(person.last_event, _LONGEST_EVENT_NAME))
    events = n_("{n} event: {last}", "{n} events, lately {last}", person.events, last=last)
    return joined(brief(person), events, by=" · ")


def from_before(names: Sequence[str], more: int) -> Markup | None:
    told = _(
        "Known from before: {names}.",
        names=listed([named(name) for name in names], _MOST_NAMED, count=len(names) + more),
    )
    return told if names else None


def somebody_else_button(event: Event, dialog_id: int) -> Button:
    return button(_("Somebody else"), SomebodyElse(dialog_id), event)


def who_is_somebody_else(event: Event, taken: Sequence[Recognition], dialog_id: int, index: int) -> Screen:
    page = Page.of(taken, index, _NAMES_PER_PAGE)
    buttons = (
        button(named(each.name), SomebodyElse(dialog_id, each.entrant_id), event) for each in page.items
    )
    return screen(
        _("Tap whoever is not the person that I took them for."),
        *grid(buttons, 2),
        page.buttons(lambda target: SomebodyElse(dialog_id, page=target), event),
        [close()],
    )


def entered_anew(player: Participant) -> Markup:
    return _("{name} is in, as somebody new to the club.", name=named(player.name))


def same_person(
    event: Event,
    newcomer: Person,
    earlier: Sequence[Person],
    rating: int | None = None,
    *,
    is_held: bool = False,
) -> Screen:
    who = newcomer.id, rating or 0, is_held
    numbers = [f"{number}." if earlier[1:] else None for number in range(1, len(earlier) + 1)]
    return screen(
        lines(
            _(
                "{name} has come to {event}, and the club knows somebody by such a name already:",
                name=titled(newcomer.name),
                event=titled(event.name),
            ),
            *(joined(number, described(person)) for number, person in zip(numbers, earlier, strict=True)),
            _("If an organiser says that they are one, they keep all their results."),
        ),
        *grid(
            (
                button(joined(number, _("Same person?")), SamePerson(person.id, *who), event)
                for number, person in zip(numbers, earlier, strict=True)
            ),
            2,
        ),
        [button(_("Somebody else"), TwoPeople(*who), event)],
    )


def start_waits(question: Screen) -> Screen:
    told = _("Answer this first, or one person may be paired twice. Then start again.")
    return Screen(str(lines(Markup(question.html), told)), question.keyboard)


def merged(kept: Person, gone: Person) -> Markup:
    if kept.name == gone.name:
        return _("{name} is one person now.", name=named(kept.name))
    return _("{other} and {name} are one person now.", other=named(gone.name), name=named(kept.name))


def two_people(name: str) -> Markup:
    return _("Those called {name} stay two people.", name=named(name))


def likely_twins(pairs: Sequence[tuple[Person, Person]], index: int, *, are_all: bool) -> Screen:
    """`are_all`: they are the club's, and not those of a typed name."""
    hint = _("For any other two, send both names: <code>/merge Ben, Benny</code>")
    if not pairs:
        return screen(lines(_("Nobody in the club looks like somebody else."), hint))
    page = Page.of(pairs, index if are_all else 0, _PAIRS_PER_PAGE)
    numbered = list(enumerate(page.items, page.start + 1))
    return screen(
        paragraphs(
            _("These may be one person each. Tap a pair to decide."),
            *(
                lines(joined(f"{n}.", described(kept)), joined("=", described(gone)))
                for n, (kept, gone) in numbered
            ),
            hint if are_all else None,
        ),
        *grid(
            (
                button(joined(f"{n}.", named(kept.name)), Merge(kept.id, gone.id))
                for n, (kept, gone) in numbered
            ),
            2,
        ),
        page.buttons(ShowTwins) if are_all else [],
        [close()],
    )


def confirm_merge(kept: Person, gone: Person) -> Screen:
    return screen(
        lines(
            bold(_("Same person?")),
            described(kept),
            described(gone),
            _("They would be {name}, with all the results of both. You can undo it.", name=named(kept.name)),
        ),
        [
            button(_("Merge them"), Merge(kept.id, gone.id, confirmed=True), style="primary"),
            button(_("Two people"), Merge(kept.id, gone.id, are_two=True)),
        ],
        [close()],
    )


def after_a_merge(told: Markup, event: Event, entry_id: int, *, has_more: bool = False) -> Screen:
    return screen(
        told,
        [
            button(_("↩️ Undo"), Undo(entry_id, stays=True), event),
            button(_("More…"), ShowTwins()) if has_more else None,
        ],
    )
