"""An event in figures."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.app.model.screens import Screen
from bot.app.model.snapshots import Snapshot
from bot.chat.features.standings.payloads import ShowTable
from bot.chat.ui.buttons import button, close, screen
from bot.wording.text import (
    _,
    bold,
    joined,
    lines,
    listed,
    n_,
    name_in,
    named,
    paragraphs,
)
from core.model import EntrantId
from core.standings.statistics import Statistics, Upset

_NAME_WIDTH = 24
_MOST_HOLDERS = 3


def page(snapshot: Snapshot, figures: Statistics) -> Screen:
    event = snapshot.event
    return screen(
        paragraphs(
            joined(bold(_("Statistics")), named(event.name), by=" · "),
            summary(snapshot, figures) or _("No game has been played yet."),
        ),
        [button(_("Standings"), ShowTable(), event), close()],
    )


def summary(snapshot: Snapshot, figures: Statistics) -> Markup | None:
    if not figures.games:
        return None
    return lines(
        _games(snapshot, figures),
        _upset(snapshot, figures.upsets, figures.upset_gap) if figures.upsets else None,
        n_(
            "Longest streak: {names}, {n} win in a row",
            "Longest streak: {names}, {n} wins in a row",
            figures.streak,
            names=_names(snapshot, figures.streak_holders),
        )
        if figures.streak
        else None,
        _best_performance(snapshot, figures.gain_holders, figures.gain)
        if figures.gain_holders and not snapshot.stage.teams
        else None,
    )


def _games(snapshot: Snapshot, figures: Statistics) -> Markup:
    def share(count: int) -> str:
        return f"{count} ({(200 * count + figures.games) // (2 * figures.games)}%)"

    rules = snapshot.event.rules
    by_colour = _(
        "White won {white}, Black won {black}",
        white=share(figures.first_won),
        black=share(figures.second_won),
    )
    return joined(
        n_("{n} game", "{n} games", figures.games)
        if rules.best_of == 1 and not rules.boards
        else n_("{n} match", "{n} matches", figures.games),
        by_colour if rules.has_colours and rules.best_of == 1 and not rules.boards else None,
        _("drawn {draws}", draws=share(figures.drawn)) if rules.draws or figures.drawn else None,
        _("0-0, ½-0 or 0-½: {games}", games=share(figures.split)) if figures.split else None,
        n_("plus {n} forfeit", "plus {n} forfeits", figures.forfeits) if figures.forfeits else None,
        by=" · ",
    )


def _upset(snapshot: Snapshot, upsets: Sequence[Upset], gap: int) -> Markup:
    games = [
        _(
            "{winner} beat {loser} in round {round}",
            winner=name_in(snapshot, upset.winner, _NAME_WIDTH),
            loser=name_in(snapshot, upset.loser, _NAME_WIDTH),
            round=upset.round_number,
        )
        for upset in upsets
    ]
    return _("Biggest upset: {games}, rated {gap} lower", games=listed(games, 2), gap=gap)


def _best_performance(snapshot: Snapshot, holders: Sequence[EntrantId], gain: int) -> Markup:
    names = _names(snapshot, holders)
    if len(holders) > 1:
        return _("Best performance: {names}, {gain} above their ratings", names=names, gain=gain)
    rating = snapshot.row_of[holders[0]].entrant.rating or 0
    return _(
        "Best performance: {name}, rated {rating}, played like {performance} (+{gain})",
        name=names,
        rating=rating,
        performance=rating + gain,
        gain=gain,
    )


def _names(snapshot: Snapshot, entrants: Sequence[EntrantId]) -> Markup:
    return listed([name_in(snapshot, entrant, _NAME_WIDTH) for entrant in entrants], _MOST_HOLDERS)
