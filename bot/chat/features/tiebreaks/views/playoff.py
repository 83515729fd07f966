"""Settling the last ties: the organiser's screens, and what the chat is told."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.app.model.events import Event
from bot.app.model.screens import Button, Screen
from bot.app.model.snapshots import Snapshot
from bot.chat.features.cuts.payloads import MakeCut
from bot.chat.features.manage.payloads import Manage
from bot.chat.features.results.views.outcome_buttons import NAME_ON_A_BUTTON
from bot.chat.features.tiebreaks.payloads import (
    DrawLots,
    EnterPlayoffGame,
    ShowPlayoffGame,
    ShowTie,
    ShowTies,
)
from bot.chat.ui.buttons import Page, back, button, close, grid, screen, ticked
from bot.wording.boards import sides_line
from bot.wording.places.encounters import game_line
from bot.wording.text import (
    _,
    and_more,
    bold,
    fitted,
    joined,
    lines,
    listed,
    name_in,
    named,
    paragraphs,
    titled,
)
from bot.wording.tiebreaks import pace_name
from core.groups import group_name
from core.model import EntrantId, Outcome, Pace, PlayoffGame
from core.standings import Row
from core.standings.tiebreaks.deciders import playoff_games, yet_to_play
from core.standings.ties import LOTS, is_settled, ties

_TIES_PER_PAGE = 6
_MOST_IN_A_TIE = 20
_MOST_GAMES = 10
_NAME_WIDTH = 20


def listing(snapshot: Snapshot, page: int) -> Screen:
    event, found = snapshot.event, _ties(snapshot)
    part = Page.of(found, page, _TIES_PER_PAGE)
    shown = part.items
    can_draw = LOTS not in event.rules.tiebreak_order and not all(map(is_settled, found))
    return screen(
        paragraphs(
            joined(bold(_("Settle a tie")), named(event.name), by=" · "),
            lines(*map(_tie_line, shown))
            or _("The tie-breaks leave nobody level, so there is nothing to settle."),
            _("A playoff decides the place, and changes nobody's points.") if found else None,
        ),
        *([tie_button(event, tie)] for tie in shown),
        part.buttons(ShowTies, event),
        [button(_("🎲 Draw lots"), DrawLots(), event) if can_draw else None],
        [back(Manage(), event), close(event)],
    )


def tie_button(event: Event, tie: Sequence[Row]) -> Button:
    group = group_name(tie[0].entrant.group) if event.rules.has_groups else ""
    label = _("⚔️ Playoff for place {place}", place=group + str(tie[0].rank))
    return button(label, ShowTie(tie[0].entrant.id), event)


def announcement(snapshot: Snapshot, tie: Sequence[Row]) -> Screen:
    """With all of the tie's games, so that one entered twice shows."""
    text = joined("⚔️", _state(snapshot, tie))
    return screen(text, [_cut_button(snapshot.event) if is_settled(tie) else None])


def lots_announcement(snapshot: Snapshot) -> Screen:
    drawn = [tie for tie in _ties(snapshot) if any(row.tiebreaks[-1] for row in tie)]
    text = lines(
        _("🎲 Lots were drawn for the ties in {event}.", event=titled(snapshot.event.name)),
        *map(_tie_line, drawn[:_TIES_PER_PAGE]),
        and_more(len(drawn) - _TIES_PER_PAGE),
    )
    return screen(text, [_cut_button(snapshot.event)])


def _cut_button(event: Event) -> Button | None:
    """The cut may have been waiting for the tie."""
    onward = button(_("▶️ Make the cut"), MakeCut(stays=True), event, style="success")
    return onward if event.rules.has_cut else None


def whom(snapshot: Snapshot, tie: Sequence[Row], white: EntrantId | None) -> Screen:
    """For a tie of three or more: first one side of the next game, then the other."""
    event = snapshot.event
    rows = [row for row in tie if row.entrant.id != white][:_MOST_IN_A_TIE]

    def side(name: str, entrant: EntrantId) -> Button:
        if white is None:
            return button(named(name), ShowTie(entrant, has_white=True), event)
        return button(named(name), ShowPlayoffGame(white, entrant, _last_pace(snapshot)), event)

    question = _("Who has White in the next game?") if event.rules.has_colours else _("Who plays next?")
    if white is not None:
        question = _("Who plays {name}?", name=name_in(snapshot, white, _NAME_WIDTH))
    names = fitted([row.entrant.name for row in rows], _NAME_WIDTH)
    return screen(
        paragraphs(_state(snapshot, tie), question),
        *grid((side(name, row.entrant.id) for name, row in zip(names, rows, strict=True)), 2),
        [back(ShowTies(), event), close(event)],
    )


def game(
    snapshot: Snapshot, tie: Sequence[Row], white: EntrantId, black: EntrantId, pace: Pace | None
) -> Screen:
    event, pace = snapshot.event, pace or _last_pace(snapshot)
    first, second = map(named, fitted([snapshot.name_of(white), snapshot.name_of(black)], NAME_ON_A_BUTTON))
    outcomes = {
        Outcome.FIRST_WON: _("{name} won", name=first),
        Outcome.DRAW: _("Draw"),
        Outcome.SECOND_WON: _("{name} won", name=second),
    }
    if not event.rules.draws:
        del outcomes[Outcome.DRAW]
    sides = sides_line(first, second, colours=event.rules.has_colours)
    seen = len(snapshot.stage.playoff)
    return screen(
        paragraphs(
            _state(snapshot, tie),
            lines(
                _("Next game ({pace}): {sides}", pace=pace_name(pace), sides=sides),
                _("A draw counts as a win for {name}.", name=second) if pace is Pace.ARMAGEDDON else None,
            ),
        ),
        [button(ticked(pace_name(p), p is pace), ShowPlayoffGame(white, black, p), event) for p in Pace],
        [
            button(label, EnterPlayoffGame(white, black, pace, outcome, seen), event)
            for outcome, label in outcomes.items()
        ],
        [button(_("⇄ Swap sides"), ShowPlayoffGame(black, white, pace), event)],
        [back(ShowTies(), event), close(event)],
    )


def confirm_lots(event: Event) -> Screen:
    return screen(
        _(
            "Draw lots for every tie that is left in {event}? The chat will be told.",
            event=titled(event.name),
        ),
        [
            back(ShowTies(), event),
            button(_("🎲 Yes, draw lots"), DrawLots(confirmed=True), event, style="primary"),
        ],
    )


def _ties(snapshot: Snapshot) -> list[Sequence[Row]]:
    return [tie for table in snapshot.tables for tie in ties(table.rows, snapshot.event.rules.tiebreak_order)]


def _state(snapshot: Snapshot, tie: Sequence[Row]) -> Markup:
    games = playoff_games([row.entrant.id for row in tie], snapshot.stage.playoff)
    return lines(
        joined(bold(_("Playoff for place {place}", place=tie[0].rank)), named(snapshot.event.name), by=" · "),
        and_more(len(games) - _MOST_GAMES),
        *(game_line(snapshot, played) for played in games[-_MOST_GAMES:]),
        _tie_line(tie),
        _awaited(snapshot, tie, games) if games and tie[0].rank == tie[-1].rank else None,
    )


def _awaited(snapshot: Snapshot, tie: Sequence[Row], games: Sequence[PlayoffGame]) -> Markup | None:
    pace = games[-1].pace
    idle = yet_to_play([row.entrant.id for row in tie], [game for game in games if game.pace is pace])
    names = listed([name_in(snapshot, entrant, _NAME_WIDTH) for entrant in idle], 4)
    return (
        _(
            "{pace} games count once all have played one; still to play: {names}.",
            pace=pace_name(pace),
            names=names,
        )
        if idle
        else None
    )


def _tie_line(tie: Sequence[Row]) -> Markup:
    names = [named(name) for name in fitted([row.entrant.name for row in tie], _NAME_WIDTH)]
    if tie[0].rank == tie[-1].rank:
        return _("Level in place {place}: {names}", place=tie[0].rank, names=listed(names, 6))
    places = listed([joined(f"{row.rank}.", name) for row, name in zip(tie, names, strict=True)], 6)
    return joined("✅", places) if is_settled(tie) else _("So far: {places}", places=places)


def _last_pace(snapshot: Snapshot) -> Pace:
    return snapshot.stage.playoff[-1].pace if snapshot.stage.playoff else Pace.BLITZ


def is_news(tie: Sequence[Row], game: PlayoffGame) -> bool:
    """The chat hears of the end of a playoff, and not of each of its games."""
    return is_settled(tie) or game.pace is Pace.ARMAGEDDON
