"""The desk's three tabs. Each is read in the transaction, and drawn after it."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from markupsafe import Markup
from pydantic import BaseModel

from bot.app.model.events import OPEN, Board, Event, LogEntry, RoundSummary, State
from bot.app.model.pairings import Move, PairingDraft
from bot.app.model.refusals import DeadEnd
from bot.app.queries import boards, desk, events, times
from bot.app.services import drafts
from bot.app.unit_of_work import UnitOfWork
from bot.documents.pages import templating
from bot.locales.cldr import format_points
from bot.web.desk import actions, questions
from bot.web.desk.actions import Tab, code_of
from bot.web.desk.questions import Question
from bot.wording import boards as words
from bot.wording.cards import absence
from bot.wording.text import _, joined, plain
from core.kinds import RoundKind
from core.model import EntrantId, Outcome
from core.refusals import Refusal
from core.rules import Advance

PACKAGE = "bot.web.desk"
_LINES_PER_PAGE = 300
_AS_PLAYED = {Outcome.FIRST_BY_FORFEIT: Outcome.FIRST_WON, Outcome.SECOND_BY_FORFEIT: Outcome.SECOND_WON}
_UNLISTED = (RoundKind.WITHDRAWN, RoundKind.EMPTY_SLOT, RoundKind.NOT_ENTERED)

Drawer = Callable[[], Markup]


def render(template: str, **values: Any) -> Markup:
    return templating.render(template, package=PACKAGE, carried=BaseModel.model_dump_json, **values)


class Screen(NamedTuple):
    event: Event
    tab: Tab
    round_id: int
    head: Drawer
    main: Drawer


async def read(
    work: UnitOfWork, event: Event, asked: actions.Asked, worded: Callable[[Refusal], str]
) -> Screen:
    tab = asked.tab or ("boards" if event.has_started else "players")
    round_, last = await events.latest_round(work, event), await events.last_undoable(work, event)
    is_done = bool(round_ and await boards.are_all_in(work, round_))
    tabs: dict[Tab, Markup] = {"boards": _("Results"), "players": _("Players"), "round": _("Pairings")}
    if event.rules.system.layout and event.has_started and not (is_done and event.state in OPEN):
        del tabs["round"]  # A bracket pairs itself.
    tab = tab if tab in tabs else "boards"
    try:
        async with work.tx.attempt():
            if event.state in (State.DIVIDED, State.PLANNED):
                main: Drawer = partial(
                    said, Question(_("Each section has a desk of its own; /desk opens them."))
                )
            elif tab == "players":
                main = partial(_players, event, await desk.attendance(work, event), asked.page)
            elif tab == "round":
                main = await _round(work, event, round_, asked.page, is_done=is_done)
            elif round_:
                shown, left_out = await desk.boards(work, event, round_)
                main = partial(_boards, event, round_, shown, left_out, await times.zone_of(work, event))
            else:
                main = partial(said, Question(_("There is nothing here yet.")))
    except DeadEnd as error:
        main = partial(said, questions.dead_end(worded(error), error))
    except Refusal as error:
        main = partial(said, Question(worded(error)))
    return Screen(
        event, tab, round_.id if round_ else 0, partial(_head, event, round_, last, tabs, tab), main
    )


def said(question: Question) -> Markup:
    return render("question.html", question=question, html=Markup(question.html))


def _head(
    event: Event, round_: RoundSummary | None, last: LogEntry | None, tabs: dict[Tab, Markup], tab: Tab
) -> Markup:
    states = {State.SIGNUP: _("sign-up open"), State.FINISHED: _("finished"), State.CANCELLED: _("cancelled")}
    playing = words.round_title(round_) if round_ and not event.rules.system.layout else _("under way")
    return render(
        "desk_head.html",
        name=event.name,
        status=states.get(event.state, playing),
        undo=last and actions.Undo(entry=last.id),
        tabs=tabs,
        current=tab,
    )


def _boards(event: Event, round_: RoundSummary, shown: list[Board], left_out: int, zone: ZoneInfo) -> Markup:
    def choice(board: Board, outcome: Outcome) -> tuple[actions.Action, bool]:
        record = board.record
        result = event.match_rules_on(board).at_one_tap(record.score, outcome)
        is_chosen = record.outcome is not None and _AS_PLAYED.get(record.outcome, record.outcome) is outcome
        if is_chosen and (record.disputed or result):
            result = record.result
        if result is None:
            return actions.Choose(game=board.game_id, outcome=outcome), is_chosen
        return actions.Enter(
            game=board.game_id, result=code_of(result), seen=code_of(record.result)
        ), is_chosen

    def row(board: Board) -> dict[str, object]:
        rules, is_elsewhere = event.match_rules_on(board), board.round_id != round_.id or board.bracket_round
        has_a_winner = board.is_decider or rules.awaits_decider(board.record.score)
        may_draw = event.rules.draws and not (has_a_winner or (rules.needs_winner and rules.has_scores))
        teams = joined(*(team.name for team in board.fixture.by_colour), by=" – ") if board.fixture else None
        standing = words.standing(board, zone) or ""
        return {
            "board": board,
            "names": words.side_names(board),
            "first": choice(board, Outcome.FIRST_WON),
            "draw": choice(board, Outcome.DRAW) if may_draw else None,
            "second": choice(board, Outcome.SECOND_WON),
            "more": actions.Choose(game=board.game_id),
            "state": plain(joined(*plain(standing).splitlines()[::-1], by=" · ")),
            "title": plain(joined(words.board_title(board) if is_elsewhere else None, teams, by=" · ")),
        }

    return render(
        "boards.html",
        rows=list(map(row, shown)),
        done=sum(each.record.outcome is not None for each in shown),
        disputed=[each.number for each in shown if each.record.disputed],
        left_out=left_out,
        is_open=event.state is State.RUNNING,
    )


def _players(event: Event, listed: desk.Attendance, page: int) -> Markup:
    kinds = {RoundKind.HALF_BYE: "½", RoundKind.ZERO_BYE: "0"}
    if event.rules.keizer:
        kinds = {kind: plain(absence(kind)) for kind in (RoundKind.HALF_BYE, RoundKind.FULL_BYE)}
    players = sorted(listed.players, key=lambda player: player.name.casefold())
    rows = [
        {
            "player": player,
            "tick": actions.Tick(entrant=player.id, is_here=not player.present) if listed.can_tick else None,
            "byes": [
                (
                    kinds.get(kind, "1"),
                    absence(kind),
                    actions.Book(
                        entrant=player.id,
                        round=listed.bye_round,
                        kind=None if kind is own else kind,
                        seen=own,
                    ),
                    kind is own,
                )
                for own in [listed.byes.get(player.id)]
                for kind in dict.fromkeys(filter(None, [*kinds, own]))
                if listed.bye_round
            ],
        }
        for player in players[page * _LINES_PER_PAGE :][:_LINES_PER_PAGE]
    ]
    here = sum(player.present for player in players)
    pages = ceil(len(players) / _LINES_PER_PAGE)
    return render("players.html", event=event, rows=rows, listed=listed, here=here, page=page, pages=pages)


async def _round(
    work: UnitOfWork, event: Event, round_: RoundSummary | None, page: int, *, is_done: bool
) -> Drawer:
    """The next round's draft once this one is over, and until then this one."""
    is_the_end = round_ and round_.is_last and is_done and event.state in OPEN
    if is_the_end or ((event.rules.system.layout or event.rules.sections) and event.state is State.SIGNUP):
        label = _("Make the cut") if event.rules.has_cut else _("🏁 Finish")
        step = (label, actions.GoOn(after=round_.id)) if round_ else (_("▶️ Start"), actions.GoOn(after=0))
        return partial(said, Question("", [step]))
    draft = await drafts.draft_of(work, event, (round_.number + is_done) if round_ else 1)
    return partial(_draft, draft, page)


def _draft(draft: PairingDraft, page: int) -> Markup:
    event, round_, names = draft.event, draft.round, draft.names
    amend = partial(actions.Amend, round=round_.number, version=draft.version)
    is_fixed = event.rules.system.all_play_all

    def side(entrant: EntrantId) -> tuple[int, str, str]:
        return entrant, names[entrant], "" if event.rules.keizer else format_points(draft.scores[entrant])

    return render(
        "draft.html",
        draft=draft,
        matches=[
            (
                match,
                side(match.first),
                side(match.second),
                amend(move=Move.FLIP, first=match.first, second=match.second)
                if event.rules.has_colours
                else None,
            )
            for match in round_.matches[page * _LINES_PER_PAGE :][:_LINES_PER_PAGE]
        ],
        idle=[
            (side(bye.entrant), absence(bye.kind), bye.kind is RoundKind.PAIRING_BYE)
            for bye in round_.byes[:_LINES_PER_PAGE]
            if bye.kind not in _UNLISTED
        ],
        swap=None if is_fixed else amend(move=Move.SWAP),
        publish=actions.Publish(round=round_.number, version=draft.version) if draft.official else None,
        opens_by_itself=draft.official and event.has_started and event.rules.next is Advance.AUTO,
        page=page,
        pages=ceil(len(round_.matches) / _LINES_PER_PAGE),
    )
