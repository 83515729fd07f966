"""Refusals about match scores, brackets and the cut."""

from markupsafe import Markup

from bot.app.model import refusals as no
from bot.app.model.screens import Screen
from bot.chat.features.brackets.views.voiding import would_void_boards
from bot.chat.features.cuts import views
from bot.chat.features.games.payloads import ShowGames
from bot.chat.features.results.payloads import (
    ApplyFix,
    EnterFromMenu,
    PreviewFix,
    ResultChange,
    ShowRoundToFix,
)
from bot.chat.features.results.views.outcome_buttons import outcome_button
from bot.chat.ui.buttons import button, close, screen
from bot.chat.ui.refusals import sentences, words
from bot.wording import scores
from bot.wording.boards import board_title, entered_by, outcome_phrase
from bot.wording.text import _, echoed, lines, named
from core import byes, match_rules, options
from core.formats.scores import as_typed
from core.model import Score

sentences(
    {
        no.BracketIsFixed: lambda: _(
            "In a bracket the seeds decide who meets whom; before the start,"
            " order them under Manage, Players."
        ),
        no.PlacesGoByExit: lambda: _(
            "A bracket has no tie-breaks: places go by the round of exit, and /bracket shows them."
        ),
        no.NoBracket: lambda: _("This event has no bracket yet; /cut gives its best a knockout."),
        byes.NoByesInThisFormat: lambda: _(
            "In this format no match can be skipped; /postpone it, or /leave."
        ),
        no.NoCutHere: lambda: _(
            "There is no cut to make here: a Swiss or a round robin can have one, chosen with /cut."
        ),
        options.GoalsOrGames: lambda: _(
            "A match counts goals or games, not both; use goals=yes with bestof=1."
        ),
    }
)


@words.register
def _impossible_score(error: match_rules.ImpossibleScore) -> Markup:
    rules, typed = error.match_rules, echoed(" ".join(map(as_typed, error.parts)))
    if rules.in_goals:
        return _(
            "{score} is no score in goals, so nothing was entered; write it like 3:1 or 0:0.", score=typed
        )
    if rules.best_of == 1:
        return _(
            "{score} can't be the score of a single game, so nothing was entered; use 1-0, 0-1 or =.",
            score=typed,
        )
    return _(
        "{score} can't be the score of a best of {games}, which ends at {wins} wins, so nothing was entered;"
        " give the games won, lost and drawn, such as {example}.",
        score=typed,
        games=rules.best_of,
        wins=rules.wins_needed,
        example=scores.figures(Score(rules.wins_needed)),
    )


@words.register
def _not_the_next_game(error: match_rules.NotTheNextGame) -> Markup:
    return _(
        "Game {game} is the next of that match, so nothing was entered; to mend an earlier one, give"
        " them all, as in <code>/result 1 1-0 0-1</code>.",
        game=error.next_game,
    )


@words.register
def _match_is_over(error: match_rules.MatchIsOver) -> Markup:
    return _(
        "That match has ended {score}, so nothing was entered; to change it, give its whole score.",
        score=scores.brief(error.score),
    )


@words.register
def _just_entered(error: no.JustEntered) -> Markup:
    board = error.board
    facts = {
        "board": board.number,
        "result": outcome_phrase(board, board.record.result),
        "by": entered_by(board),
    }
    if board.number != error.next_board:
        return _(
            "Board {board} already says: {result}, {by}. If you mean your next match, name its"
            " board, {next}.",
            next=error.next_board,
            **facts,
        )
    if (score := board.record.score) and not score.in_goals:
        return _(
            "Board {board} already says: {result}, {by} just now. If you mean the next game, send"
            " <code>/result {board} game {game}</code> and its score.",
            game=score.games + 1,
            **facts,
        )
    return _(
        "Board {board} already says: {result}, {by} just now. If you mean the next game, send"
        " <code>/result {board} game</code> and its score.",
        **facts,
    )


@words.register
def _would_void(error: no.WouldVoid) -> Screen:
    event, board = error.event, error.board
    change = ResultChange(error.result, board.record.result)
    return screen(
        lines(
            _("{board}: nothing has changed yet.", board=board_title(board)),
            _("Now: {result}.", result=outcome_phrase(board, board.record.result)),
            _("New: {result}.", result=outcome_phrase(board, error.result)),
            would_void_boards(error.voided),
            _("An organiser can go ahead."),
            _(
                "That changes only this board. The others are not entered either, so send them again"
                " afterwards."
            )
            if error.is_one_of_several
            else None,
        ),
        [close(), button(_("Correct it"), ApplyFix(board.game_id, change), event, style="danger")],
    )


@words.register
def _match_not_open(error: no.MatchNotOpen) -> Markup:
    return _(
        "No match has opened on board {board}, so nothing was entered; /pairings shows those that have.",
        board=error.board,
    )


@words.register
def _too_big_to_picture(error: no.TooBigToPicture) -> Markup:
    return _("A picture holds {limit} entrants at most; /bracket has them all as text.", limit=error.limit)


@words.register
def _field_is_closed(error: no.FieldIsClosed) -> Markup:
    if error.is_cut:
        return _(
            "The cut has been made, so nobody can come in now, unless an organiser takes it back with /undo."
        )
    return _("The draw is made, so to add anybody an organiser must /undo every result and the start.")


@words.register
def _no_such_stage(error: no.NoSuchStage) -> Markup:
    return _(
        "This event has had no stage {stage}, so nothing was entered; leave the stage out.",
        stage=error.number,
    )


@words.register
def _fixed_at_the_cut(error: no.FixedAtTheCut) -> Markup:
    return _(
        "The option {option} can't change once the cut is made; /undo the cut first.", option=error.option
    )


@words.register
def _cut_must_wait(error: no.CutMustWait) -> Screen:
    return screen(
        _("The cut waits for every result; enter what is missing, or /finish first to stop early."),
        [
            button(_("✏️ Fix a result"), ShowRoundToFix(), error.event),
            button(_("Postponed games"), ShowGames(), error.event),
        ],
    )


@words.register
def _tie_on_the_cut_line(error: no.TieOnTheCutLine) -> Screen:
    return views.tie_question(error.event, error.ties)


@words.register
def _uneven_cut(error: options.UnevenCut) -> Markup:
    return _(
        "A cut of {cut} can't be shared equally among {groups} groups; say how many of each go on,"
        " as in advance=2.",
        cut=error.cut,
        groups=error.groups,
    )


@words.register
def _cut_too_large(error: no.CutTooLarge) -> Markup:
    return _(
        "A top {cut} is more than the {entrants} who are in; choose a smaller cut.",
        cut=error.cut,
        entrants=error.entrants,
    )


@words.register
def _who_won(error: no.WhoWon) -> Screen:
    event, board = error.event, error.board
    kind = EnterFromMenu if error.is_open else PreviewFix
    return screen(
        _("Board {board}: that score can be read both ways. Which is right?", board=board.number),
        *([outcome_button(outcome_phrase(board, each), event, board, each, kind)] for each in error.readings),
        [close()],
    )


@words.register
def _score_needed(error: no.ScoreNeeded) -> Markup:
    return _(
        "Board {board} needs the score too, as in <code>/result I won 2-1</code>", board=error.board.number
    )


@words.register
def _not_opponents(error: no.NotOpponents) -> Markup:
    return _(
        "{first} and {second} don't meet in that round."
        " For an earlier one, put it first: <code>/result r1 …</code>",
        first=named(error.first),
        second=named(error.second),
    )
