"""What the bot says unasked: reminders, the timer's warning, and the chasing of results."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.app.model.chats import Account
from bot.app.model.events import Board, Event, Participant, RoundSummary, State
from bot.app.model.screens import Button, Screen
from bot.app.model.times import RoundTimes
from bot.chat.features.entries.payloads import CheckIn, Join, ShowRoll
from bot.chat.features.entries.views.attendance import check_in_hint
from bot.chat.features.games.payloads import SettleBoards
from bot.chat.features.results.payloads import PickBoard
from bot.chat.features.results.views import pad
from bot.chat.features.results.views.outcome_buttons import outcome_rows, postpone_button
from bot.chat.features.rounds.payloads import Begin, NextRound
from bot.chat.features.rounds.views.round_buttons import own_outcomes
from bot.chat.features.times.views import clock
from bot.chat.ui.buttons import Row, button, screen
from bot.wording.moments import moment
from bot.wording.team_names import fit_entrant
from bot.wording.text import (
    _,
    all_listed,
    and_more,
    called,
    in_group,
    lines,
    mention,
    n_,
    paragraphs,
    titled,
)

_MOST_LISTED = 15
_MOST_WITH_KEYS = 4
_NAME_WIDTH = 24
_MOST_MENTIONED = 5


def reminder(times: RoundTimes, number: int, now: float) -> Screen:
    event, timetable = times.event, times.timetable
    when = moment(timetable.start_of(number) or now, timetable.zone, now)
    text = _(
        "🔔 Round {round} of {event} starts on {moment}.", round=number, event=titled(event.name), moment=when
    )
    takes_entries = event.state is State.SIGNUP and in_group()
    if event.rules.checks_in_each_round and event.has_started:
        return screen(lines(text, check_in_hint()), [_here(event)])
    return screen(text, [button(_("Join"), Join(), event, style="success") if takes_entries else None])


def _here(event: Event) -> Button:
    return button(_("I'm here"), CheckIn(), event, style="success")


def game_reminder(times: RoundTimes, board: Board, now: float) -> Screen:
    first, second = (called(p.representative_id, p.name) for p in board.players)
    facts = {"round": board.round_number, "event": titled(times.event.name), "first": first, "second": second}
    when = moment(board.agreed_for or now, times.timetable.zone, now)
    text = _(
        "🔔 {first} – {second}, from round {round} of {event}, is to be played on {moment}.",
        moment=when,
        **facts,
    )
    return screen(
        text,
        [
            button(_("Enter the result"), PickBoard(board.game_id), times.event),
            postpone_button(times.event, board),
        ],
    )


def nudge(
    times: RoundTimes, over: RoundSummary | None, organisers: Sequence[Account], ahead_of: float | None
) -> Screen:
    """`ahead_of` is the round's date, where its pairings come out before that."""
    event, name = times.event, titled(times.event.name)
    text = _("🕖 It is time for {event}. Start it when everybody is here.", event=name)
    if over and event.rules.checks_in_each_round:
        return screen(
            lines(text, check_in_hint()), [_here(event), button(_("Who is here?"), ShowRoll(), event)]
        )
    if over is None:
        step = button(_("▶️ Publish round 1") if ahead_of else _("▶️ Start"), Begin(), event, style="success")
    else:
        text = _("🕖 It is time for round {round} of {event}.", round=over.number + 1, event=name)
        step = button(_("▶️ Next round"), NextRound(over.id), event, style="success")
    if ahead_of:
        facts = {"round": over.number + 1 if over else 1, "moment": moment(ahead_of, times.timetable.zone)}
        text = _("🕖 Round {round} of {event} is on {moment}, so its pairings are due.", event=name, **facts)
    whom = [mention(each.id, each.name) for each in organisers[:_MOST_MENTIONED] if in_group()]
    return screen(lines(text, all_listed(whom) or None), [step])


def held_up(times: RoundTimes, over: RoundSummary) -> Screen:
    event = times.event
    return screen(
        _(
            "⏳ Round {round} of {event} is due, but waits for results of the one before.",
            round=over.number + 1,
            event=titled(event.name),
        ),
        [button(_("⚖️ Settle open boards"), SettleBoards(over.id), event)],
    )


def warning(times: RoundTimes, round_: RoundSummary, now: float, *, with_buttons: bool) -> Screen:
    text = _(
        "⏱ {duration} left in round {round} of {event}.",
        duration=clock.left(times, now),
        round=round_.number,
        event=titled(times.event.name),
    )
    return screen(text, clock.buttons(times) if with_buttons else [])


def chase(event: Event, boards: Sequence[Board]) -> Screen:
    hint = _("If the game is over, tap its result.") if len(boards) <= _MOST_WITH_KEYS else None
    return screen(paragraphs(_missing(event, boards, calls=False), hint), *_result_buttons(event, boards))


def last_call(event: Event, boards: Sequence[Board]) -> Screen:
    return screen(_missing(event, boards, calls=True), *_result_buttons(event, boards))


def overdue(times: RoundTimes, round_: RoundSummary, boards: Sequence[Board], *, calls: bool) -> Screen:
    """For the organisers. Where it has to go to the group, it `calls` the players as well."""
    event = times.event
    return screen(
        _missing(event, boards, calls=calls),
        *(_result_buttons(event, boards) if len(boards) <= _MOST_WITH_KEYS or in_group() else []),
        [button(_("⚖️ Settle open boards"), SettleBoards(round_.id), event, style="primary")],
        clock.buttons(times),
    )


def _missing(event: Event, boards: Sequence[Board], *, calls: bool) -> Markup:
    def name(player: Participant) -> Markup:
        short = fit_entrant(player.name, _NAME_WIDTH)
        return called(player.account_id if calls else None, short)

    heading = n_(
        "⏳ {n} result is missing in round {round} of {event}:",
        "⏳ {n} results are missing in round {round} of {event}:",
        len(boards),
        round=boards[0].round_number,
        event=titled(event.name),
    )
    rows = (
        _(
            "Board {board}: {first} – {second}",
            board=each.number,
            first=name(each.first),
            second=name(each.second),
        )
        for each in boards[:_MOST_LISTED]
    )
    return lines(heading, *rows, and_more(len(boards) - _MOST_LISTED))


def _result_buttons(event: Event, boards: Sequence[Board]) -> list[Row]:
    if not boards[1:]:
        return outcome_rows(event, boards[0])
    has_members = any(side.account_id or side.guardian_id for board in boards for side in board.players)
    if len(boards) > _MOST_WITH_KEYS and in_group() and has_members:
        return [own_outcomes(event, boards[0].round_id)]
    return pad.rows(event, boards[:_MOST_LISTED])
