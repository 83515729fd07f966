"""Correcting a result of any round."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.app.model.chats import Account
from bot.app.model.events import Board, EnteredResult, Event, RoundSummary
from bot.app.model.live import page_of, page_size, pages_for
from bot.app.model.screens import Button, Screen
from bot.app.model.undoing import Consequences
from bot.chat.features.brackets.views.voiding import opened, voided, would_void
from bot.chat.features.cuts.views import after_a_correction, again_button
from bot.chat.features.manage.payloads import Manage
from bot.chat.features.pairing.payloads import PairAgain
from bot.chat.features.results.payloads import (
    ApplyFix,
    PreviewFix,
    ResultChange,
    ShowBoardToFix,
    ShowRoundToFix,
)
from bot.chat.features.results.views.outcome_buttons import (
    outcome_labels,
    scores_offered,
    type_score_button,
)
from bot.chat.features.rounds.views.paging import round_pager
from bot.chat.features.standings.views.ranking import place_changes
from bot.chat.ui.buttons import Row, back, button, close, grid, pager, screen, ticked
from bot.chat.ui.fitting import within_bytes
from bot.wording.boards import (
    NAME_IN_A_LIST,
    board_heading,
    entered_by,
    former_score,
    outcome_phrase,
    short_names,
)
from bot.wording.log import author
from bot.wording.score_choices import Choices
from bot.wording.stages import stage_name, table_name
from bot.wording.team_names import fit_entrant
from bot.wording.text import _, and_more, bold, joined, lines, listed, n_, named, paragraphs, plain, titled
from core.formats.scores import as_shown
from core.model import MatchResult

_MOST_TOLD, _NAME_BYTES = 10, 37


def boards(event: Event, round_: RoundSummary, latest: int, shown: Sequence[Board], total: int) -> Screen:
    """`total` counts the round's matches."""
    size = page_size(event.rules)
    number, index = round_.number, page_of(shown[0].match_number, size) if shown else 0

    def board_key(board: Board) -> Button:
        first, second = short_names(board, NAME_IN_A_LIST)
        if not board.first.is_team:
            first, second = (named(within_bytes(plain(name), _NAME_BYTES)) for name in (first, second))
        score = as_shown(board.record.result) if board.record.result else "–"
        return button(joined(f"{board.number}.", first, score, second), ShowBoardToFix(board.game_id), event)

    return screen(
        lines(
            joined(bold(_("Fix a result")), named(event.name), by=" · "),
            _("Which match?")
            if event.rules.system.layout
            else _("Which game of round {round}?", round=number),
        ),
        *grid(map(board_key, shown), 1),
        pager(index, pages_for(total, size), lambda target: ShowRoundToFix(number, target), event),
        round_pager(number, range(1, latest + 1), ShowRoundToFix, event),
        [_other_stage_button(event)],
        [back(Manage(), event), close(event)],
    )


def outcomes(event: Event, board: Board) -> Screen:
    now = board.record.result
    plain_choices, *rulings = outcome_labels(event, board)[: 3 if now else 2]
    offer = scores_offered(event, board)

    def buttons(choices: Choices) -> Row:
        return [
            button(
                ticked(label, outcome == now), PreviewFix(board.game_id, ResultChange(outcome, now)), event
            )
            for outcome, label in choices.items()
        ]

    rows = [
        *map(buttons, [*offer.usual, *offer.rare] if offer else [plain_choices]),
        [type_score_button(event, board)],
        *map(buttons, rulings),
        buttons({each: joined(each.value) for each in event.split_results_on(board)}),
    ]
    page = page_of(board.match_number, page_size(event.rules))
    standing = joined(outcome_phrase(board, now), entered_by(board) if now else None, by=", ")
    return screen(
        lines(board_heading(event, board), _("Now: {result}.", result=standing), _("What is right?")),
        *rows,
        [back(ShowRoundToFix(board.round_number, page), event.in_stage(board.stage))],
    )


def preview(event: Event, board: Board, outcome: MatchResult | None, found: Consequences) -> Screen:
    change = ResultChange(outcome, board.record.result)
    keep = _("Correct, and keep the pairings") if found.boards_paired_otherwise else _("Correct it")
    again = button(_("Correct, and pair again"), ApplyFix(board.game_id, change, pairs_again=True), event)
    return screen(
        paragraphs(
            lines(
                board_heading(event, board),
                _("Now: {result}.", result=outcome_phrase(board, board.record.result)),
                _("New: {result}.", result=outcome_phrase(board, outcome)),
            ),
            consequences(found),
        ),
        [button(keep, ApplyFix(board.game_id, change), event, style="primary")],
        [again if found.is_worth_pairing_again else None],
        [back(ShowBoardToFix(board.game_id), event), close(event)],
    )


def consequences(found: Consequences) -> Markup:
    number, differing = found.before.latest_round, found.boards_paired_otherwise
    pairing = None
    if differing == 0:
        pairing = _("Round {round} would be paired just the same.", round=number)
    elif differing:
        pairing = joined(
            n_(
                "Round {round} would be paired differently on {n} board.",
                "Round {round} would be paired differently on {n} boards.",
                differing,
                round=number,
            ),
            None if found.can_pair_again else _("It stays as it is, since play has begun."),
        )
    was = found.before.row_of
    returned = [
        row.entrant
        for row in found.after.rows
        if was[row.entrant.id].entrant.withdrawn and not row.entrant.withdrawn
    ]
    names = listed([named(fit_entrant(entrant.name, 24)) for entrant in returned], 4)
    return lines(
        would_void(found.after) or place_changes(found.before, found.after),
        _("Back in the event: {names}.", names=names) if returned else None,
        pairing,
        after_a_correction(found.requalified, in_groups=bool(found.after.groups))
        if found.requalified
        else None,
    )


def announcement(
    event: Event, entered: Sequence[EnteredResult], found: Consequences, by: Account | None, *, offer: bool
) -> Screen:
    """With `offer`, the organiser can still have the round paired again."""
    number = found.before.latest_round
    again = button(_("🔄 Pair round {round} again", round=number), PairAgain(number), event)
    can_choose = offer and found.is_worth_pairing_again
    heading = _(
        "✏️ {name} corrected round {round} of {event}.", round=entered[0].board.round_number, **_who(event, by)
    )
    follows = consequences(found) if offer or found.requalified else place_changes(found.before, found.after)
    return screen(
        lines(
            _corrected(heading, table_name(found.before), entered),
            follows or None,
            _("The pairings stay unless an organiser pairs again.") if can_choose else None,
        ),
        [again if can_choose else None, again_button(event, found.requalified)],
    )


def announcement_in_a_bracket(event: Event, entered: Sequence[EnteredResult], by: Account | None) -> Screen:
    heading = _("✏️ {name} corrected the bracket of {event}.", **_who(event, by))
    moves = [result.bracket_changes for result in entered if result.bracket_changes]
    return screen(
        lines(
            _corrected(heading, stage_name(event.rules) if event.rules.stage > 1 else None, entered),
            voided([board for each in moves for board in each.voided]),
            opened(board for each in moves for board in each.opened),
        )
    )


def _who(event: Event, by: Account | None) -> dict[str, str]:
    return {"name": author(by), "event": titled(event.name)}


def _corrected(heading: Markup, table: Markup | None, entered: Sequence[EnteredResult]) -> Markup:
    return lines(
        joined(heading, table and _("({stage})", stage=table)),
        *map(_change, entered[:_MOST_TOLD]),
        and_more(len(entered) - _MOST_TOLD),
    )


def notice_of(
    event: Event, entered: Sequence[EnteredResult], gone: Sequence[Board], instead: Sequence[Board]
) -> Screen:
    """To a player: their corrected results, and what became of their later matches."""
    board = entered[0].board
    heading = _(
        "✏️ A result of round {round} of {event} was corrected.",
        round=board.round_number,
        event=titled(event.name),
    )
    if board.bracket_round:
        heading = _("✏️ A result of {event} was corrected.", event=titled(event.name))
    return screen(
        lines(
            heading,
            *map(_change, entered[:_MOST_TOLD]),
            and_more(len(entered) - _MOST_TOLD),
            voided(gone),
            opened(instead),
        )
    )


def _other_stage_button(event: Event) -> Button | None:
    if event.past_stage:
        return button(f"{stage_name(event.at_present.rules)} ›", ShowRoundToFix(), event.at_present)
    first = event.in_stage(1)
    return button(f"‹ {stage_name(first.rules)}", ShowRoundToFix(), first) if first.past_stage else None


def _change(entered: EnteredResult) -> Markup:
    board, was = entered.board, entered.before.record.result
    facts = {"board": board.number, "result": outcome_phrase(board, board.record.result)}
    return (
        _("Board {board}: {result}. It was {was}.", was=former_score(board, was), **facts)
        if was
        else _("Board {board}: {result}.", **facts)
    )
