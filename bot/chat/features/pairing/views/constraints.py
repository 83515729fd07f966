"""Requested byes, and who is kept apart."""

from collections.abc import Callable, Mapping, Sequence

from markupsafe import Markup

from bot.app.model.events import Event, Participant
from bot.app.model.screens import Button, Screen
from bot.app.model.times import RoundTimes
from bot.chat.features.manage.payloads import ShowMore, Tools
from bot.chat.features.pairing.payloads import (
    BookBye,
    KeepPlayersApart,
    LetMeet,
    PickApart,
    ShowByes,
    ShowKeptApart,
    ShowWhoseByes,
)
from bot.chat.features.setup.payloads import ShowOption
from bot.chat.ui.buttons import Page, Row, back, button, close, grid, screen, ticked
from bot.chat.ui.callbacks import Payload
from bot.locales.cldr import format_points
from bot.wording import field_options
from bot.wording.cards import absence
from bot.wording.keizer import absences, paid_absences, worth
from bot.wording.moments import calendar_day, moment
from bot.wording.rules import requested_byes
from bot.wording.team_names import fit_entrant
from bot.wording.text import (
    _,
    all_listed,
    and_more,
    bold,
    fitted,
    joined,
    lines,
    listed,
    n_,
    named,
    paragraphs,
    titled,
)
from core.byes import REQUESTED
from core.kinds import RoundKind
from core.limits import MAX_ROUNDS
from core.model import EntrantId, KeepApart
from core.options import relevant_options
from core.times.wall import wall_time

MOST_APART_BY_BUTTONS = 4

_OPEN_ENDED_AHEAD = 12  # rounds
_ROUNDS_PER_PAGE = 8
_PLAYERS_PER_PAGE = 20
_MOST_LISTED = 15
_NAME_WIDTH = 14


def byes_of(
    times: RoundTimes,
    player: Participant,
    booked: Mapping[int, RoundKind],
    ahead: range,
    index: int,
    *,
    is_organiser: bool,
) -> Screen:
    event = times.event
    labels = {
        kind: absences().get(kind) or format_points(event.rules.scoring.points(kind)) for kind in REQUESTED
    }
    part = Page.of(ahead[: _OPEN_ENDED_AHEAD if event.rules.keizer else None], index, _ROUNDS_PER_PAGE)

    dates = list(filter(None, (_date_of(times, number) for number in ahead)))
    closes_at = times.clock.next_opens_at if times.clock and times.spans_days else None

    def choice(number: int, kind: RoundKind) -> Button | None:
        is_booked = booked.get(number) is kind
        may_score = event.rules.keizer or (event.rules.byes and (number != ahead[-1] or event.rules.lastbye))
        is_allowed = (kind is RoundKind.ZERO_BYE and not event.rules.keizer) or (
            may_score and (is_organiser or kind is RoundKind.HALF_BYE)
        )
        date, points = _date_of(times, number), labels[kind]
        by_number = _("Round {round}: {points}", round=number, points=points)
        label = ticked(
            joined(date, points, by=": ") if date and dates.count(date) == 1 else by_number, is_booked
        )
        booking = BookBye(player.id, number, None if is_booked else kind, index)
        return button(label, booking, event) if is_booked or is_allowed else None

    hint = _("Tap a round to miss, with the points that it brings. Tap it again to cancel.")
    return screen(
        lines(
            joined(bold(_("Byes of {name}", name=named(player.name))), named(event.name), by=" · "),
            requested_byes(event.rules),
            hint if ahead else _("Every round is paired already."),
            _(
                "For round {round}, absences close on {moment}.",
                round=ahead.start,
                moment=moment(closes_at, times.timetable.zone),
            )
            if closes_at
            else None,
        ),
        *([choice(n, kind) for kind in labels] for n in part.items),
        part.buttons(lambda target: ShowByes(player.id, target), event),
        [button(_("Other players"), ShowWhoseByes(), event) if is_organiser else None, close()],
    )


def whose_byes(
    event: Event, players: Sequence[Participant], booked: Sequence[tuple[int, str, RoundKind]], index: int
) -> Screen:
    rows = (
        joined(_("R{round}", round=number), named(fit_entrant(name, 2 * _NAME_WIDTH)), "·", absence(kind))
        for number, name, kind in booked[:_MOST_LISTED]
    )
    return screen(
        paragraphs(
            joined(bold(_("Byes")), named(event.name), by=" · "),
            lines(*rows, and_more(len(booked) - _MOST_LISTED)) or _("None is booked."),
            _("Who will miss a round?"),
        ),
        *pick(
            players,
            index,
            lambda label, player: button(label, ShowByes(player.id), event),
            ShowWhoseByes,
            event,
        ),
        [close()],
    )


def _date_of(times: RoundTimes, number: int) -> Markup | None:
    at = times.timetable.start_of(number) if times.spans_days else None
    return calendar_day(wall_time(at, times.timetable.zone).date(), with_year=False) if at else None


def booked(times: RoundTimes, player: Participant, numbers: Sequence[int], kind: RoundKind | None) -> Markup:
    rounds = [joined(str(n), (date := _date_of(times, n)) and Markup("({})").format(date)) for n in numbers]
    event, facts = times.event, {"name": named(player.name), "rounds": listed(rounds, 10)}
    if kind is None:
        return _("{name} has no bye in round {rounds}.", **facts)
    keizer, points = event.rules.keizer, worth(event.rules, kind, ())
    is_capped = keizer and kind is RoundKind.HALF_BYE and max(numbers) > keizer.paid
    said = n_(
        "✅ {name} misses round {rounds}, for {points}.",
        "✅ {name} misses rounds {rounds}, for {points} each.",
        len(numbers),
        points=points,
        **facts,
    )
    return joined(said, paid_absences(event.rules) if is_capped else None)


def apart(event: Event, rules: Mapping[int, KeepApart], players: Sequence[Participant]) -> Screen:
    names = {player.id: player.name for player in players}
    option = field_options.described(event.rules)["apart"]
    by_club = joined(option.title, option.now, by=": ")
    shown = list(enumerate(rules.items(), 1))[:_MOST_LISTED]
    rows = (
        joined(f"{n}.", _rule([names[e] for e in sorted(rule.entrants) if e in names], rule.rounds))
        for n, (_id, rule) in shown
    )
    return screen(
        paragraphs(
            joined(bold(_("Kept apart")), named(event.name), by=" · "),
            lines(*rows, and_more(len(rules) - len(shown)), by_club if event.rules.apart else None)
            or _("Nobody is."),
            _as_team_mates(event) if rules else None,
            _("For a larger group, type <code>/apart Ana, Ben, Cleo rounds 1-3</code>."),
        ),
        *grid(
            (button(_("Remove {number}", number=n), LetMeet(id_), event) for n, (id_, _rule) in shown),
            3,
        ),
        [button(by_club, ShowOption("apart"), event) if "apart" in relevant_options(event.rules) else None],
        [button(_("+ Keep players apart"), PickApart(), event)],
        [back(ShowMore(Tools.PLAYERS), event), close(event)],
    )


def pick_apart(
    event: Event, players: Sequence[Participant], chosen: tuple[EntrantId, ...], ahead: range, index: int
) -> Screen:
    def toggle(label: str, player: Participant) -> Button:
        others = [entrant for entrant in chosen if entrant != player.id]
        after = others if player.id in chosen else [*others[-(MOST_APART_BY_BUTTONS - 1) :], player.id]
        return button(ticked(label, player.id in chosen), PickApart(index, tuple(after)), event)

    spans = {0: _("In all rounds")} | {last: _("Until round {round}", round=last) for last in ahead[:-1][:5]}
    saves = (
        button(label, KeepPlayersApart(last, chosen), event, style=None if last else "success")
        for last, label in spans.items()
    )
    names = [named(fit_entrant(player.name, 2 * _NAME_WIDTH)) for player in players if player.id in chosen]
    return screen(
        lines(_("Who should not meet? Tap two or more, and then for how long."), all_listed(names) or None),
        *pick(players, index, toggle, lambda target: PickApart(target, chosen), event),
        *(grid(saves, 2) if len(chosen) > 1 else []),
        [back(ShowKeptApart(), event)],
    )


def kept_apart(event: Event, players: Sequence[Participant], rounds: range) -> Markup:
    rule = _rule([player.name for player in players], rounds)
    return lines(joined("✅", joined(titled(event.name), rule, by=" · ")), _as_team_mates(event))


def _as_team_mates(event: Event) -> Markup | None:
    if not event.rules.teammates:
        return None
    return _("As team-mates, they still meet where US Chess rule 28N1 leaves no other way.")


def pick(
    players: Sequence[Participant],
    index: int,
    to_player: Callable[[str, Participant], Button],
    to_page: Callable[[int], Payload],
    event: Event,
) -> list[Row]:
    """A page of players as buttons."""
    part = Page.of(players, index, _PLAYERS_PER_PAGE)
    shown = part.items
    names = map(named, fitted([player.name for player in shown], _NAME_WIDTH))
    return [*grid(map(to_player, names, shown), 2), part.buttons(to_page, event)]


def _rule(names: Sequence[str], rounds: range) -> Markup:
    facts = {
        "names": listed(list(map(named, fitted(names, _NAME_WIDTH))), 5),
        "first": rounds[0],
        "last": rounds[-1],
    }
    if rounds[-1] >= MAX_ROUNDS:
        return _("{names} don't meet from round {first} on", **facts)
    if len(rounds) == 1:
        return _("{names} don't meet in round {first}", **facts)
    return _("{names} don't meet in rounds {first} to {last}", **facts)
