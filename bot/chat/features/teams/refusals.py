"""Refusals about teams."""

from markupsafe import Markup

from bot.app.model import refusals as no
from bot.app.model.screens import Screen
from bot.chat.features.rounds.payloads import Begin
from bot.chat.features.teams.payloads import ForfeitMatch, MakeFairTeams, ShowTeams
from bot.chat.ui.buttons import button, close, screen
from bot.chat.ui.refusals import sentences, words
from bot.wording.boards import outcome_phrase
from bot.wording.team_names import fit_entrant
from bot.wording.text import _, listed, n_, named
from core.limits import MAX_SQUAD
from core.options import AccelerationNeedsMatchPoints, OneGameABoard

sentences(
    {
        no.NoTeamsHere: lambda: _("This event has no teams; <code>/new teams</code> creates one that has."),
        OneGameABoard: lambda: _("Teams play one game on each board, so leave out bestof and goals."),
        AccelerationNeedsMatchPoints: lambda: _(
            "FIDE accelerates only teams that are ranked by match points; leave out one of the two."
        ),
        no.CategoriesAreForTeams: lambda: _(
            "In a team event a category holds teams, so name those; the players have /prizes."
        ),
    }
)


@words.register
def _without_a_team(error: no.WithoutATeam) -> Screen:
    names = listed([named(fit_entrant(player.name, 24)) for player in error.players], 12)
    return screen(
        _("Without a team: {names}; start without them?", names=names),
        [
            button(_("⚖️ Make fair teams"), MakeFairTeams(), error.event),
            button(_("👥 Teams"), ShowTeams(), error.event),
        ],
        [button(_("Start without them"), Begin(without_the_absent=True), error.event, style="danger")],
    )


@words.register
def _not_in_a_team(error: no.NotInATeam) -> Markup:
    return _("{name} has no team yet; /join or /teams finds one.", name=named(error.name))


@words.register
def _not_the_captain(error: no.NotTheCaptain) -> Markup:
    return _(
        "Only the captain of {team} or an organiser can do that; /teams shows who it is.",
        team=named(error.team),
    )


@words.register
def _team_is_full(error: no.TeamIsFull) -> Markup:
    return _(
        "{team} can have {limit} players at most; start another team.",
        team=named(error.team),
        limit=MAX_SQUAD,
    )


@words.register
def _team_is_fixed(error: no.TeamIsFixed) -> Markup:
    return _(
        "{name} can't change teams once the event has started; a newcomer can still join one.",
        name=named(error.name),
    )


@words.register
def _too_few_for_teams(error: no.TooFewForTeams) -> Markup:
    return _(
        "With {players} here, there are too few for teams of {boards}; add players, or lower the boards with"
        " <code>/set boards={fewer}</code>.",
        players=error.players,
        boards=error.boards,
        fewer=max(error.players // 2, 1),
    )


@words.register
def _empty_chair(error: no.EmptyChair) -> Markup:
    return _(
        "A team has nobody on board {board}, so it is forfeited; its captain can seat somebody with /lineup.",
        board=error.board,
    )


@words.register
def _no_match_ahead(error: no.NoMatchAhead) -> Markup:
    return _(
        "{team} has no match to set a line-up for; in a bracket, wait until the next opens.",
        team=named(error.team),
    )


@words.register
def _no_match_now(error: no.NoMatchNow) -> Markup:
    return _("{team} has no open game in this round; /pairings shows who has.", team=named(error.team))


@words.register
def _byes_are_for_teams(error: no.ByesAreForTeams) -> Markup:
    return _(
        "The captain leaves {name} out of a round with /lineup; for the whole team, put its name after /bye.",
        name=named(error.name),
    )


@words.register
def _boards_needed(error: no.BoardsNeeded) -> Markup:
    return _(
        "That looks like teams, so nobody was added; send <code>/set boards={boards}</code> first.",
        boards=error.boards,
    )


@words.register
def _forfeit_would_overwrite(error: no.ForfeitWouldOverwrite) -> Screen:
    forfeit = ForfeitMatch(error.match.game_id, error.outcome, confirmed=True)
    return screen(
        n_(
            "Nothing has changed yet; entering “{result}” would wipe out {n} game that was played.",
            "Nothing has changed yet; entering “{result}” would wipe out {n} games that were played.",
            error.games,
            result=outcome_phrase(error.match, error.outcome),
        ),
        [
            close(),
            button(_("Forfeit every board"), forfeit, error.event, style="danger"),
        ],
    )
