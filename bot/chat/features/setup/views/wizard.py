"""Creating an event by buttons. The same screens change its rules later."""

from collections.abc import Collection, Sequence

from markupsafe import Markup

from bot.app.model.events import Event, State
from bot.app.model.screens import Button, Screen
from bot.chat.features.manage.payloads import Manage
from bot.chat.features.rounds.payloads import CancelEvent
from bot.chat.features.setup.payloads import (
    AskOption,
    OpenSignup,
    SameAsLast,
    SetOption,
    ShowFormats,
    ShowOption,
    ShowOptions,
)
from bot.chat.ui.buttons import Row, back, button, close, grid, screen
from bot.chat.ui.prompts import Prompt
from bot.wording import club_options, field_options, match_options, team_options
from bot.wording.formats import format_bullet, format_name
from bot.wording.options import TYPEABLE, accepted, described
from bot.wording.rules import summary
from bot.wording.text import _, bold, echoed, joined, lines, n_, paragraphs, plain, titled
from bot.wording.tiebreaks import needs_ratings, unrated_rule, warnings
from core.names import shorten, without_number
from core.options import (
    FIXED_AT_THE_CUT,
    FIXED_AT_THE_START,
    OF_THE_WHOLE_LIST,
    OPEN_AFTER_THE_FINISH,
    relevant_options,
)
from core.pairing import FORMATS
from core.tournament_info import TournamentInfo

_USUAL_FORMATS = ("roundrobin", "swiss", "simple", "knockout")
_NAME_ON_A_BUTTON = 24
_PAIRED_BY = frozenset({"points", "bye", "rounds"})
_ESSENTIAL = (
    "time",
    "colours",
    "rounds",
    "boards",
    "wins",
    "losses",
    "groups",
    "advance",
    "points",
    "seeding",
    "bestof",
    "cut",
    "then",
    "third",
    "reset",
    "repeat",
)


def default_name() -> str:
    return plain(_("Club tournament"))


def formats(
    event: Event, earlier: Sequence[Event], *, unknown_format: str | None = None, less_usual: bool = False
) -> Screen:
    codes = [code for code in FORMATS if code not in _USUAL_FORMATS] if less_usual else _USUAL_FORMATS
    heading = _("<b>New event.</b> Which format?")
    if unknown_format:
        heading = _(
            "{word} is not a format that I know: choose one below, or type one of {formats} after /new.",
            word=echoed(unknown_format),
            formats=", ".join(FORMATS),
        )
    copies = [] if less_usual else [_copy_button(event, each, is_last=each is earlier[0]) for each in earlier]
    return screen(
        paragraphs(heading, None if unknown_format else lines(*map(format_bullet, codes))),
        *grid(copies, 1),
        *grid((button(format_name(code), SetOption("format", code), event) for code in codes), 2),
        [
            back(ShowFormats(), event)
            if less_usual
            else button(_("More formats…"), ShowFormats(less_usual=True), event),
            button(_("Cancel"), CancelEvent(), event),
        ],
    )


def _copy_button(event: Event, source: Event, *, is_last: bool) -> Button:
    name, rules = shorten(without_number(source.name), _NAME_ON_A_BUTTON), source.rules
    label = _("↻ Same as {event}", event=name)
    facts = [] if is_last else [format_name(rules.format), rules.time]
    return button(
        joined(label, *facts, by=" · "), SameAsLast(source.id), event, style="primary" if is_last else None
    )


def how_long(event: Event) -> Screen:
    return screen(
        lines(bold(format_name(event.rules.format)), _("Is it played tonight, or over several days?")),
        [
            button(_("Tonight"), ShowOptions(), event, style="primary"),
            button(_("Over several days"), SetOption("days", "yes"), event),
        ],
        [back(ShowFormats(), event)],
    )


def options(event: Event, entrants: int, planned_rounds: int | None, *, everything: bool) -> Screen:
    is_draft = event.state is State.DRAFT
    hidden = {
        *(FIXED_AT_THE_START if event.has_started else ()),
        *(FIXED_AT_THE_CUT if event.rules.stage > 1 else ()),
        *(OF_THE_WHOLE_LIST if event.section else ()),
        *(() if needs_ratings(event.rules) else ["unrated"]),
    }
    shown = [name for name in relevant_options(event.rules) if name not in hidden]
    if is_over := event.state is State.FINISHED:
        shown = [name for name in shown if name in OPEN_AFTER_THE_FINISH]
    if is_draft and not everything:
        shown = [name for name in _ESSENTIAL if name in shown]
    all_options = described(event.rules)
    buttons: list[Button | None] = [None if is_over else button(_("✏️ Name"), AskOption("name"), event)]
    buttons += [
        button(joined(all_options[name].title, all_options[name].now, by=": "), ShowOption(name), event)
        for name in shown
    ]
    foot: list[Row] = [[back(Manage(), event), close(event)]]
    if is_draft:
        buttons.append(None if everything else button(_("More…"), ShowOptions(everything=True), event))
        foot = [
            [back(ShowFormats(), event), button(_("Cancel"), CancelEvent(), event)],
            [button(_("✅ Open sign-up"), OpenSignup(), event, style="success")],
        ]
    text = lines(titled(event.name), summary(event.rules, entrants, planned_rounds))
    return screen(text, *grid(buttons, 2), *foot)


def shows_everything(option: str) -> bool:
    """Whether the screen that offers this option is the full one."""
    return option not in (*_ESSENTIAL, "format", "name", "days")


def choices(event: Event, name: str) -> Screen:
    option = described(event.rules)[name]
    buttons = [button(label, SetOption(name, value), event) for value, label in option.choices.items()]
    narrow = all(len(each.label) <= 10 for each in buttons)
    other = button(_("Other…"), AskOption(name), event) if name in TYPEABLE else None
    return screen(
        paragraphs(lines(titled(event.name), joined(bold(option.title), option.now, by=": ")), _hint(name)),
        *grid(buttons, 3 if narrow else 1),
        [back(ShowOptions(everything=shows_everything(name)), event), other],
    )


def _hint(option: str) -> Markup | None:
    return {
        **match_options.hints(),
        **team_options.hints(),
        **club_options.hints(),
        **field_options.hints(),
        "points": _("For a win, a draw and a loss."),
        "rest": _("Points for the player who sits out a round in an odd field."),
        "bye": _("Points for the player who is left over in an odd field."),
        "colour": _("The top seed's colour in round 1."),
        "accelerated": _("Makes the strong meet sooner, for a large field with few rounds."),
        "teammates": _(
            "With yes, each group named with /apart is a team, whose players meet only where US Chess rule"
            " 28N1 leaves no other way. With no, they never meet."
        ),
        "seeding": _("How players get their pairing numbers."),
        "wait": _("The time between the last result and the next round, in which to mend a wrong tap."),
        "timer": _("How long a round lasts. The players are warned before it ends."),
        "remind": _("How long before a round's start time the players are reminded."),
        "days": _(
            "Over several days, no result is chased before its date,"
            " and no round opens without a date or your tap."
        ),
        "publish": _("How long before a round's date its pairings come out. Absences close then."),
        "chase": _("How often the players of a late board are asked for its result."),
        "cap": _("Those who join after that wait, and move up when a place comes free."),
        "checkin": _("Only those who have said that they are here start."),
        "late": _("What each round missed is worth to somebody who enters late."),
        "byes": _("How many byes with points a player may book."),
        "withdrawal": _("By FIDE's rule, the games of somebody who leaves before half of them are annulled."),
        "unrated": _(
            "The rating that unrated players have in tie-breaks. Without one, a single unrated player means"
            " that the tie-breaks which use ratings are dropped."
        ),
    }.get(option)


def changed(event: Event, names: list[str]) -> Markup:
    all_options = described(event.rules)
    changes = [
        joined(all_options[name].title, all_options[name].now, by=": ") for name in names if name != "name"
    ]
    return lines(joined(joined("✅", titled(event.name)), *changes, by=" · "), caution(event, names))


def rounds_changed(event: Event) -> Markup:
    return n_(
        "✅ {event} now has {n} round.",
        "✅ {event} now has {n} rounds.",
        event.rules.rounds or 0,
        event=titled(event.name),
    )


def caution(event: Event, options: Collection[str]) -> Markup | None:
    """What to beware of, now that these options have changed."""
    on_tiebreaks = lines(warnings(event.rules), unrated_rule(event.rules)) if "tiebreaks" in options else None
    return lines(on_tiebreaks or None, _past_rounds_caution(event, options)) or None


def _past_rounds_caution(event: Event, options: Collection[str]) -> Markup | None:
    """For a change by which past rounds would have been paired differently."""
    system = event.rules.system
    is_checked = system.trf_type.startswith("FIDE") and system.by_score
    if not (event.has_started and is_checked and _PAIRED_BY.intersection(options)):
        return None
    if event.info == TournamentInfo():  # Nothing says that it is to be rated.
        return _("Past rounds stay as they were paired by the old rules; /undo goes back.")
    return _(
        "Past rounds were paired by the old rules, so FIDE's checker may now reject them; /undo goes back."
    )


def draft_dropped() -> Markup:
    return _("No event was created.")


def ask_for_option(option: str) -> Prompt:
    return Prompt(_("Reply with {what}.", what=accepted(option)), plain(_("Type it here")))
