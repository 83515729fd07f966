"""One player's event: place, tie-breaks, every round, and the performance."""

from collections.abc import Callable, Sequence
from functools import partial

from markupsafe import Markup

from bot.app.model.inquiries import Topic
from bot.app.model.screens import Screen
from bot.app.model.snapshots import Snapshot
from bot.chat.features.games.payloads import ShowOpponents
from bot.chat.features.standings.payloads import PickedFor, PickPlayer, ShowCard
from bot.chat.features.why.payloads import Explain
from bot.chat.sides import sides_of
from bot.chat.ui.buttons import Page, button, close, grid, screen
from bot.chat.ui.callbacks import Payload
from bot.chat.ui.reader import is_in_the_club
from bot.chat.ui.stages import first_stage_card_button
from bot.locales.cldr import format_points
from bot.wording import keizer, scores
from bot.wording.boards import BLACK, WHITE
from bot.wording.formats import points_phrase
from bot.wording.stages import table_name
from bot.wording.table_rows import held_byes_note
from bot.wording.team_names import fit_entrant
from bot.wording.text import _, fitted, joined, lines, named, p_, paragraphs, titled
from bot.wording.tiebreaks import explained_name, tiebreak_name, value_text
from core.kinds import RoundKind
from core.model import Colour, EntrantId
from core.scoring import Result, Verdict
from core.standings import read_code
from core.standings.categories import table_of
from core.standings.tiebreaks import Figure
from core.standings.tiebreaks.matches import own_scores

ROUNDS_PER_PAGE = 30

_PLAYERS_PER_PAGE = 20
_NAME_WIDTH = 30
_NAME_ON_A_KEY = 14


def card(snapshot: Snapshot, entrant: EntrantId, page: int) -> Screen:
    event = snapshot.event
    part = Page.of(snapshot.stage.rounds, page, ROUNDS_PER_PAGE)
    return screen(
        paragraphs(
            lines(heading(snapshot, entrant), standing(snapshot, entrant)),
            record(snapshot, entrant, part.start),
        ),
        part.buttons(lambda target: ShowCard(entrant, target), event),
        [
            button(_("Why?"), Explain(entrant, Topic.ALL), event) if is_in_the_club() else None,
            first_stage_card_button(snapshot, entrant),
            button(_("Other players"), PickPlayer(), event),
            close(),
        ],
    )


def whose(snapshot: Snapshot, page: int, purpose: PickedFor) -> Screen:
    """The field in the order of places, a button for each."""
    event = snapshot.event
    part = Page.of(snapshot.rows if purpose is PickedFor.EARLY else snapshot.ranking, page, _PLAYERS_PER_PAGE)
    choices: dict[PickedFor, tuple[Markup, Callable[[EntrantId], Payload]]] = {
        PickedFor.CARD: (_("Whose card would you like?"), ShowCard),
        PickedFor.WHY: (_("Whose place and pairing shall I explain?"), partial(Explain, topic=Topic.ALL)),
        PickedFor.EARLY: (_("Who plays a game early?"), ShowOpponents),
    }
    question, chosen = choices[purpose]
    names = fitted([row.entrant.name for row in part.items], _NAME_ON_A_KEY)
    buttons = (
        button(joined(f"{row.rank}.", named(name)), chosen(row.entrant.id), event)
        for row, name in zip(part.items, names, strict=True)
    )
    return screen(
        lines(titled(event.name), question),
        *grid(buttons, 2),
        part.buttons(lambda target: PickPlayer(target, purpose), event),
        [close()],
    )


def heading(snapshot: Snapshot, entrant: EntrantId) -> Markup:
    who = snapshot.row_of[entrant].entrant
    return joined(titled(who.name), str(who.rating or ""), named(snapshot.event.name), by=" · ")


def place(snapshot: Snapshot, entrant: EntrantId) -> Markup:
    row = snapshot.row_of[entrant]
    facts = {
        "place": row.rank,
        "players": len(snapshot.rows),
        "points": points_phrase(row.points),
        "number": row.number,
    }
    told = _("Place {place} of {players}, with {points} (pairing number {number})", **facts)
    if sum(other.rank == row.rank for other in snapshot.rows) > 1:
        told = _("Shared place {place} of {players}, with {points} (pairing number {number})", **facts)
    return joined(table_name(snapshot), told, by=": ")


def standing(snapshot: Snapshot, entrant: EntrantId) -> Markup:
    return lines(place(snapshot, entrant), tiebreaks(snapshot, entrant))


def tiebreaks(snapshot: Snapshot, entrant: EntrantId) -> Markup | None:
    values = zip(snapshot.event.rules.tiebreak_order, snapshot.row_of[entrant].tiebreaks, strict=True)
    known = (
        joined(explained_name(code), value_text(code, value))
        if isinstance(read_code(code).rule, Figure)
        else _("{tiebreak}: place {place} in the tie", tiebreak=tiebreak_name(code), place=value)
        for code, value in values
        if value is not None
    )
    return joined(*known, by=", ") or None


def record(snapshot: Snapshot, entrant: EntrantId, start: int) -> Markup:
    """A page of rounds from this index on, with the performance and the categories under it."""
    history: Sequence[Result] = snapshot.history_of[entrant]
    rounds = enumerate(history[start : start + ROUNDS_PER_PAGE], start + 1)
    return paragraphs(
        lines(
            *(
                joined(f"{number}.", _round(snapshot, result), _score(snapshot, entrant, number))
                for number, result in rounds
                if result.kind is not RoundKind.EMPTY_SLOT
            ),
            held_bye(snapshot, entrant),
        ),
        lines(
            sides_of(snapshot.event).performance(snapshot, entrant),
            _categories(snapshot, entrant),
        ),
    )


def latest_record(snapshot: Snapshot, entrant: EntrantId) -> Markup:
    return record(snapshot, entrant, max(len(snapshot.stage.rounds) - ROUNDS_PER_PAGE, 0))


def held_bye(snapshot: Snapshot, entrant: EntrantId) -> Markup | None:
    """For somebody whose points don't have this round's bye yet."""
    if not snapshot.holds_byes:
        return None
    result = snapshot.history_of[entrant][snapshot.latest_round - 1]
    return held_byes_note(snapshot) if result.opponent is None and result.points else None


def absence(kind: RoundKind) -> Markup:
    return {
        RoundKind.REST: _("rest"),
        RoundKind.NOT_ENTERED: _("not yet entered"),
        RoundKind.WITHDRAWN: _("withdrawn"),
        RoundKind.ANNULLED: _("annulled"),
        RoundKind.FULL_BYE: _("full-point bye"),
        RoundKind.HALF_BYE: _("half-point bye"),
        RoundKind.ZERO_BYE: _("zero-point bye"),
        **keizer.absences(),
    }.get(kind, _("bye"))


def _round(snapshot: Snapshot, result: Result) -> Markup:
    if result.opponent is None:
        return joined(
            absence(result.kind),
            f"+{format_points(result.points)}" if result.points and not snapshot.stage.keizer else None,
        )
    opponent = snapshot.row_of[result.opponent].entrant
    verdicts = {
        Verdict.WON: p_("what one player did", "won"),
        Verdict.DRAWN: p_("what one player did", "drew"),
        Verdict.LOST: p_("what one player did", "lost"),
        None: _("no result"),
    }
    unsettled = {RoundKind.POSTPONED: _("postponed"), RoundKind.ANNULLED: _("annulled")}
    verdict = unsettled.get(result.kind, verdicts[result.verdict])
    return joined(
        (WHITE if result.colour is Colour.WHITE else BLACK) if snapshot.event.rules.has_colours else None,
        named(fit_entrant(opponent.name, _NAME_WIDTH)),
        f"({opponent.rating})" if opponent.rating else None,
        "·",
        _("{verdict} by forfeit", verdict=verdict) if result.kind.is_forfeit else verdict,
    )


def _score(snapshot: Snapshot, entrant: EntrantId, number: int) -> str | None:
    score = own_scores(entrant, snapshot.table).get(number - 1)
    return scores.figures_or_words(score, as_chess=snapshot.event.rules.has_colours) if score else None


def _categories(snapshot: Snapshot, entrant: EntrantId) -> Markup | None:
    tables = {name: table_of(name, snapshot.rows) for name in snapshot.event.rules.categories}
    places = (
        _("{category}: place {place} of {players}", category=named(name), place=row.rank, players=len(rows))
        for name, rows in tables.items()
        for row in rows
        if row.entrant.id == entrant
    )
    return joined(*places, by=" · ") or None
