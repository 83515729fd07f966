"""Games played outside their round."""

from collections.abc import Sequence
from zoneinfo import ZoneInfo

from markupsafe import Markup

from bot.app.model.events import Board, Event, Participant, RoundSummary, State
from bot.app.model.screens import Screen
from bot.app.model.snapshots import Snapshot
from bot.chat.features.entries.payloads import ShowRoll
from bot.chat.features.games.payloads import (
    AnswerPostponement,
    CallGames,
    PlayEarly,
    Postpone,
    SettleBoards,
    ShowGames,
    ShowOpponents,
)
from bot.chat.features.pairing.payloads import ShowByes, ShowWhoseByes
from bot.chat.features.results.views import pad
from bot.chat.features.results.views.outcome_buttons import board_button
from bot.chat.ui.buttons import Page, Row, button, close, grid, screen
from bot.chat.ui.prompts import Prompt
from bot.wording.boards import BLACK, NAME_IN_A_LIST, WHITE, listed_line, short_names
from bot.wording.moments import moment
from bot.wording.text import (
    _,
    and_more,
    bold,
    called,
    fitted,
    joined,
    lines,
    named,
    paragraphs,
    plain,
    titled,
)
from core.model import Match

_MOST_WITH_OUTCOMES = 8
_MOST_LISTED = 24
_NAME_ON_A_BUTTON = 12
_OPPONENTS_PER_PAGE = 16


def listing(event: Event, boards: Sequence[Board], zone: ZoneInfo, *, tonight: bool) -> Screen:
    """A live message. While the games are few, each has its result buttons right here."""
    shown = boards[:_MOST_LISTED]
    unplayed = [board for board in shown if board.record.outcome is None and event.state is State.RUNNING]
    rows: list[Row] = grid((board_button(event, board) for board in unplayed), 2)
    if len(unplayed) <= _MOST_WITH_OUTCOMES:
        rows = pad.rows(event, unplayed)
    is_flexible = event.rules.system.all_play_all and event.state is State.RUNNING
    title = _("Tonight's games") if tonight else _("Games outside their round")
    return screen(
        paragraphs(
            joined(bold(title), named(event.name), by=" · "),
            lines(
                *(listed_line(event, board, zone, is_called=tonight) for board in shown),
                and_more(len(boards) - len(shown)),
            )
            or _("No game is postponed or brought forward."),
        ),
        *rows,
        [
            button(_("Next games"), CallGames(), event)
            if tonight
            else button(_("Play a game early"), ShowOpponents(), event),
            button(_("Who is here"), ShowRoll(), event),
        ]
        if is_flexible
        else [],
    )


def opponents(
    snapshot: Snapshot, player: Participant, games: Sequence[tuple[int, Match]], index: int
) -> Screen:
    event = snapshot.event
    part = Page.of(games, index, _OPPONENTS_PER_PAGE)
    shown = part.items
    others = [match.second if match.first == player.id else match.first for _number, match in shown]
    buttons = (
        button(
            joined(
                _("R{round}", round=number),
                (WHITE if match.first == player.id else BLACK) if event.rules.has_colours else None,
                named(name),
            ),
            PlayEarly(player.id, number),
            event,
        )
        for (number, match), name in zip(
            shown, fitted(list(map(snapshot.name_of, others)), NAME_IN_A_LIST), strict=True
        )
    )
    text = (
        _("Which game does {name} play now?", name=named(player.name))
        if games
        else _("{name} has no game left to play.", name=named(player.name))
    )
    return screen(
        text,
        *grid(buttons, 2),
        part.buttons(lambda target: ShowOpponents(player.id, target), event),
        [close()],
    )


def when(event: Event, board: Board) -> Screen:
    first, second = short_names(board, NAME_IN_A_LIST)
    return screen(
        _("Postpone {first} – {second} to when? Type a date, such as fri 19:00.", first=first, second=second),
        [button(_("No date yet"), Postpone(board.game_id, has_no_date=True), event), close()],
    )


def request(event: Event, board: Board, zone: ZoneInfo) -> Screen:
    """To the opponent or, for a guest whom nobody answers for, to an organiser."""
    asker = board.player_with(board.asked_by) or board.first
    other = board.opponent_of(asker)
    facts = {
        "name": named(asker.name),
        "other": called(other.representative_id, other.name),
        "round": board.round_number,
        "event": titled(event.name),
        "date": moment(board.asked_for, zone) if board.asked_for else _("a later date"),
    }
    return screen(
        _("📅 {name} asks to play {other} in round {round} of {event} on {date}.", **facts),
        [
            button(
                _("Agree"),
                AnswerPostponement(board.game_id, int(board.asked_for or 0)),
                event,
                style="success",
            ),
            button(_("Decline"), AnswerPostponement(board.game_id, declines=True), event),
        ],
    )


def asked() -> Markup:
    return _("I have asked. Until that is agreed, the game stands as it is.")


def declined(board: Board) -> Markup:
    first, second = short_names(board, NAME_IN_A_LIST)
    return _("The new date for {first} – {second} was declined.", first=first, second=second)


def postponed(event: Event, board: Board, zone: ZoneInfo) -> Screen:
    return screen(
        lines(
            listed_line(event, board, zone),
            _("Until it is played, the pairings count it as a draw.")
            if event.rules.system.by_score
            else None,
            _("Its result goes in under /games."),
        ),
        [button(_("Postponed games"), ShowGames(), event)],
    )


def ask_for_date(board: Board) -> Prompt:
    first, second = short_names(board, NAME_IN_A_LIST)
    text = _(
        "Postpone {first} – {second} to when? Reply with a date, or a dash for none yet.",
        first=first,
        second=second,
    )
    return Prompt(text, plain(_("fri 19:00")))


def cannot_come(event: Event, unplayed: Sequence[Board], *, is_last: bool) -> Screen:
    def postpone(board: Board) -> Row:
        sides = joined(*short_names(board, _NAME_ON_A_BUTTON), by="–")
        label = _("📅 Postpone {sides}", sides=sides) if unplayed[1:] else _("📅 Postpone the game")
        return [button(label, Postpone(board.game_id), event)]

    has_byes = "byes" in event.rules.system.options and not is_last
    early = (
        button(_("Play a game early"), ShowOpponents(), event) if event.rules.system.all_play_all else None
    )
    later = button(_("☕ Miss a later round"), ShowByes(), event) if has_byes else early
    question = _("What would help?") if unplayed or later else _("You have no game left to play.")
    return screen(
        joined(titled(event.name), question, by=" · "),
        *map(postpone, unplayed[:_MOST_WITH_OUTCOMES]),
        [later],
        [close()],
    )


def somebody_cannot_come(event: Event, round_: RoundSummary) -> Screen:
    """For an organiser who is not playing."""
    return screen(
        joined(titled(event.name), _("What would help?"), by=" · "),
        [button(_("📅 Postpone a game"), SettleBoards(round_.id), event)],
        [
            button(_("☕ Miss a later round"), ShowWhoseByes(), event)
            if "byes" in event.rules.system.options
            else None
        ],
        [close()],
    )


def asked_privately() -> Markup:
    return _("The choices are in our private chat.")
