"""Refusals about results and rounds."""

import re

from markupsafe import Markup

from bot.app.model import refusals as no
from bot.app.model.screens import Screen
from bot.chat.features.entries.payloads import CheckIn, ShowRoll
from bot.chat.features.games.payloads import SettleBoards
from bot.chat.features.manage.payloads import Manage
from bot.chat.features.pairing.payloads import ShowWhoseByes
from bot.chat.features.rounds.payloads import Finish
from bot.chat.features.rounds.views.round_footer import board_numbers
from bot.chat.ui.buttons import back, button, close, screen
from bot.chat.ui.refusals import sentences, words
from bot.wording.boards import short_names
from bot.wording.formats import cut_is_dropped
from bot.wording.text import _, all_listed, echoed, joined, n_, titled
from core import reporting
from core.formats import scores
from core.match_rules import NoSplitResults

sentences(
    {
        **dict.fromkeys(
            (no.BoardNeeded, scores.MissingBoard),
            lambda: _("That score has no board; put the board first, as in <code>/result 2 1-0</code>."),
        ),
        no.DrawsAreOff: lambda: _(
            "This event has no draws; enter a winner, or allow them with <code>/set draws=yes</code>."
        ),
        no.OrganisersRuling: lambda: _(
            "Only an organiser can award a forfeit or clear a result, so ask one."
        ),
        no.OrganisersSplitResults: lambda: _(
            "Only an organiser can give 0-0, ½-0 or 0-½, so ask one; a draw is ½-½."
        ),
        reporting.ResultSettled: lambda: _("An organiser has settled this board, so take it up with them."),
        reporting.NoResultToObjectTo: lambda: _(
            "Your board has no result to object to; for an earlier round, tell an organiser."
        ),
        reporting.OwnResult: lambda: _("You entered this result yourself; tap another to change it."),
        no.NotPlaying: lambda: _(
            "You are not playing; only a board's players and the organisers enter or dispute its result."
        ),
        no.OrganisersEnterResults: lambda: _("In this event only organisers enter results, so tell one."),
    }
)


@words.register
def _no_game(error: no.NoGame) -> Markup:
    return _(
        "You have no game in round {round}; /me shows where you stand, and any postponed game.",
        round=error.round_number,
    )


@words.register
def _no_such_round(error: no.NoSuchRound) -> Markup:
    if error.opened == 1:
        return _("There is no round {text}; only round 1 exists so far.", text=echoed(error.text))
    return _(
        "There is no round {text} so far; give a round from 1 to {last}.",
        text=echoed(error.text),
        last=error.opened,
    )


@words.register
def _no_such_board(error: no.NoSuchBoard) -> Markup:
    return _(
        "Round {round} has no board {board}, so nothing was entered; give a board from {first} to {last}.",
        first=error.first,
        round=error.round_number,
        board=error.board,
        last=error.boards,
    )


@words.register
def _bad_score(error: scores.BadScore) -> Markup:
    if re.fullmatch(r"\d+ ?[-:] ?\d+", error.text):
        return _(
            "{text} is not the score of a game, so nothing was entered; use 1-0, 0-1 or =,"
            " or allow longer scores with <code>/set bestof=3</code> or <code>/set goals=yes</code>.",
            text=echoed(error.text),
        )
    return _(
        "{text} is not the score of a game, so nothing was entered;"
        " use 1-0 if the first-named player won, 0-1 or =, and +-, -+ or -- for forfeits.",
        text=echoed(error.text),
    )


@words.register
def _no_split_results(error: NoSplitResults) -> Markup:
    if error.match_rules.has_scores:
        return _(
            "{result} is for a single game, so nothing was entered; give this match its score, or a forfeit.",
            result=error.outcome.value,
        )
    return _(
        "This game needs a winner, so {result} was not entered; use 1-0 or 0-1, or -- if both forfeit.",
        result=error.outcome.value,
    )


@words.register
def _missing_score(error: scores.MissingScore) -> Markup:
    return _(
        "Board {board} has no score, so nothing was entered; put 1-0, 0-1 or = after it.",
        board=error.board,
    )


@words.register
def _repeated_board(error: scores.RepeatedBoard) -> Markup:
    return _(
        "Board {board} has two different scores, so nothing was entered; give it once.", board=error.board
    )


@words.register
def _not_your_board(error: no.NotYourBoard) -> Markup:
    return _(
        "Only {players} or an organiser can enter board {board}; /me shows yours.",
        players=all_listed(short_names(error.board, 24)),
        board=error.board.number,
    )


@words.register
def _too_many_byes(error: no.TooManyByes) -> Screen:
    event = error.event
    if event.rules.checks_in_each_round:
        said = _("Round {round} can't be paired until two have checked in.", round=error.after_round + 1)
        return screen(
            said, [button(_("I'm here"), CheckIn(), event), button(_("Who is here?"), ShowRoll(), event)]
        )
    text = n_(
        "Round {round} can't be paired: {n} of {entrants} has a bye in it, and a game takes two."
        " Cancel a bye under /bye, or /add somebody.",
        "Round {round} can't be paired: {n} of {entrants} have a bye in it, and a game takes two."
        " Cancel a bye under /bye, or /add somebody.",
        error.byes,
        round=error.after_round + 1,
        entrants=error.count + error.byes,
    )
    finish = button(_("🏁 Finish now"), Finish(in_round=error.after_round), event)
    return screen(text, [button(_("Byes"), ShowWhoseByes(), event), finish if event.has_started else None])


@words.register
def _round_is_over(error: no.RoundIsOver) -> Markup:
    if error.past_stage:
        return _("That stage is over, so nothing changed; an organiser can mend a result with /fix.")
    return _(
        "Round {round} is over, so nothing changed;"
        " an organiser can mend a result with /fix, or <code>/result r{round} 1 1-0</code>.",
        round=error.number,
    )


@words.register
def _round_still_open(error: no.RoundStillOpen) -> Screen:
    missing = n_(
        "board {boards} has no result",
        "boards {boards} have no result",
        len(error.missing),
        boards=board_numbers(error.missing),
    )
    disputed = n_(
        "board {boards} is disputed",
        "boards {boards} are disputed",
        len(error.disputed),
        boards=board_numbers(error.disputed),
    )
    why = joined(missing if error.missing else None, disputed if error.disputed else None, by="; ")
    text = _(
        "Round {round} isn't over: {why}; enter them under Results, or settle or postpone them all.",
        round=error.round.number,
        why=why,
    )
    if error.event.rules.system.layout:
        text = _("Each match opens by itself, once its two are known; {why}.", why=why)
    return screen(text, [button(_("⏳ Open boards"), SettleBoards(error.round.id), error.event)])


@words.register
def _finish_would_discard(error: no.FinishWouldDiscard) -> Screen:
    unplayed = n_(
        "Round {round} has {n} game without a result, which would count for nothing.",
        "Round {round} has {n} games without a result, which would count for nothing.",
        error.open_boards,
        round=error.round_number,
    )
    if error.only_third_is_open:
        unplayed = _("The match for third place has no result, and would count for nothing.")
    elif error.event.rules.system.layout:
        unplayed = n_(
            "{n} match has no result, so the bracket would have no champion.",
            "{n} matches have no result, so the bracket would have no champion.",
            error.open_boards,
        )
    disputed = n_(
        "{n} disputed result would stand.", "{n} disputed results would stand.", error.disputed_boards
    )
    text = joined(
        unplayed if error.open_boards else None,
        n_(
            "{n} postponed game would count for nothing.",
            "{n} postponed games would count for nothing.",
            error.postponed_games,
        )
        if error.postponed_games
        else None,
        disputed if error.disputed_boards else None,
        cut_is_dropped(error.event.rules),
        _("Finish anyway?"),
    )
    finish = button(
        _("Finish anyway"), Finish(confirmed=True, in_round=error.round_number), error.event, style="danger"
    )
    return screen(text, [close(error.event), finish])


@words.register
def _finish_is_early(error: no.FinishIsEarly) -> Screen:
    event, round_ = error.event, error.round
    question = (
        _(
            "Finish {event} now, after round {round} of {rounds}?",
            event=titled(event.name),
            round=round_.number,
            rounds=round_.planned_rounds,
        )
        if not round_.is_open_ended
        else _("Finish {event} now, after round {round}?", event=titled(event.name), round=round_.number)
    )
    return screen(
        joined(question, cut_is_dropped(event.rules)),
        [
            back(Manage(), event),
            button(_("Yes, finish it"), Finish(in_round=round_.number), event, style="danger"),
        ],
    )


@words.register
def _no_results_given(error: no.NoResultsGiven) -> Markup:
    return _(
        "That names no result; give the board and the score, as in <code>/result r{round} 1 1-0</code>.",
        round=error.round_number,
    )


@words.register
def _round_needed(error: no.RoundNeeded) -> Markup:
    return _(
        "{event} is over. To correct a result, put the round first: <code>/result r{round} 1 0-1</code>",
        event=titled(error.event.name),
        round=error.last_round,
    )


@words.register
def _which_round(error: no.WhichRound) -> Markup:
    return _(
        "That could be your postponed game too; name the round, as in <code>/result r{round}"
        " 1-0</code>, or use /me.",
        round=error.postponed_in,
    )
