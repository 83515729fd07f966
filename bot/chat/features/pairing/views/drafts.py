"""A pairing as the organiser edits it: tap one player, then another."""

from collections.abc import Iterable, Mapping, Sequence

from markupsafe import Markup

from bot.app.model.events import Event, Participant
from bot.app.model.pairings import Amendment, Move, PairingDraft, Rescue
from bot.app.model.screens import Button, Screen
from bot.chat.features.manage.payloads import Manage
from bot.chat.features.pairing.payloads import Amend, PairAgain, ShowPairing
from bot.chat.features.pairing.views.overrides import override_line
from bot.chat.features.rounds.payloads import Publish, RescueRound
from bot.chat.ui.buttons import Page, Row, back, button, close, grid, screen, ticked
from bot.locales.cldr import format_points
from bot.wording import breaches as broken
from bot.wording.boards import sides_line
from bot.wording.cards import absence
from bot.wording.team_names import fit_entrant
from bot.wording.text import _, and_more, bold, fitted, joined, lines, named, paragraphs
from core.kinds import RoundKind
from core.model import EntrantId, Match
from core.pairing.editing import Breach

BOARDS_PER_PAGE = 10

_NAME_WIDTH, _NAME_ON_A_KEY = 20, 13
_MOST_IDLE = 8


def page(draft: PairingDraft, index: int, move: Move = Move.SWAP, chosen: EntrantId | None = None) -> Screen:
    """`chosen` is the first of the two players that `move` needs."""
    event, round_ = draft.event, draft.round
    part = Page.of(round_.matches, index, BOARDS_PER_PAGE)
    matches = part.items
    idle = _idle(draft)
    shown = [*(side for match in matches for side in (match.first, match.second)), *list(idle)[:_MOST_IDLE]]
    names, labels = _fitted(draft, shown, _NAME_WIDTH), _fitted(draft, shown, _NAME_ON_A_KEY)
    is_fixed, colours = event.rules.system.all_play_all, event.rules.has_colours

    def to(label: str, target: int, move: Move, chosen: EntrantId | None) -> Button:
        return button(label, ShowPairing(round_.number, target, move, chosen or 0), event)

    def player(entrant: EntrantId, mark: str = "") -> Button:
        label = joined(mark, labels[entrant])
        if chosen in (None, entrant):
            return to(ticked(label, chosen is not None), index, move, None if chosen else entrant)
        assert chosen is not None
        return _amend_button(label, draft, Amendment(move, chosen, entrant))

    def board(match: Match) -> Row:
        flip = Amendment(Move.FLIP, match.first, match.second)
        if is_fixed:
            return [_amend_button(joined(labels[match.first], "⇄", labels[match.second]), draft, flip)]
        return [
            player(match.first),
            _amend_button(f"{draft.table_of(match)} ⇄", draft, flip) if colours else None,
            player(match.second),
        ]

    holder = next((entrant for entrant, kind in idle.items() if kind is RoundKind.PAIRING_BYE), None)
    seatable = [e for e in shown if e in idle and not is_fixed and (e == holder or move is Move.PAIR)]
    tools = [
        to(
            ticked(_("Pair two"), move is Move.PAIR),
            index,
            Move.SWAP if move is Move.PAIR else Move.PAIR,
            None,
        ),
        to(_("Move the bye"), index, Move.SWAP, holder) if holder else None,
        button(
            _("🔄 Regenerate") if draft.official else _("🔄 Pair again"),
            PairAgain(round_.number, draft.version),
            event,
        ),
    ]
    return screen(
        paragraphs(
            lines(_heading(draft), override_line(round_.override)),
            lines(
                *(_board_line(draft, match, names) for match in matches),
                *(joined("☕", names[e], "·", absence(kind)) for e, kind in idle.items() if e in names),
                and_more(len(idle) - _MOST_IDLE),
            ),
            _("⚠ After this pairing, round {round} would have no legal one.", round=round_.number + 1)
            if draft.strands
            else None,
            _("⚠ The field or a result has changed (see /log), so your changes to the draft are gone.")
            if draft.lost_its_edits
            else None,
            _hint(draft, move, chosen),
        ),
        *(board(match) for match in matches if match.outcome is None and (colours or not is_fixed)),
        *grid((player(entrant, "☕") for entrant in seatable), 2),
        part.buttons(lambda target: ShowPairing(round_.number, target, move, chosen or 0), event),
        [] if is_fixed else tools,
        *_ways_out(draft),
    )


def _amend_button(label: str, draft: PairingDraft, change: Amendment, *, confirmed: bool = False) -> Button:
    amend = Amend(draft.round.number, change.move, change.first, change.second, draft.version, confirmed)
    return button(label, amend, draft.event, style="danger" if confirmed else None)


def warning(draft: PairingDraft, change: Amendment, breaches: Sequence[Breach]) -> Screen:
    return screen(
        broken.warning(breaches, draft.names),
        [
            back(ShowPairing(draft.round.number), draft.event),
            _amend_button(_("Do it anyway"), draft, change, confirmed=True),
        ],
    )


def amended(draft: PairingDraft, moved: Iterable[EntrantId]) -> Screen:
    """What the chat is told of a change to a published round."""
    moved = set(moved)
    matches = [match for match in draft.round.matches if match.first in moved]
    idle = {entrant: kind for entrant, kind in _idle(draft).items() if entrant in moved}
    names = _fitted(draft, list(moved), _NAME_WIDTH)
    return screen(
        lines(
            _("✋ Changed by hand in round {round}:", round=draft.round.number),
            *(_board_line(draft, match, names) for match in matches),
            *(joined("☕", names[entrant], "·", absence(kind)) for entrant, kind in idle.items()),
        )
    )


def offer_the_bye(event: Event, number: int, newcomer: Participant, idle: Participant) -> Screen:
    """To pair a late entry with somebody else who has no game."""
    names = {
        "newcomer": named(fit_entrant(newcomer.name, _NAME_WIDTH)),
        "other": named(fit_entrant(idle.name, _NAME_WIDTH)),
    }
    meet = Amend(number, Move.MEET, idle.id, newcomer.id)
    return screen(
        _(
            "{newcomer} and {other} have no game in round {round}. Pair them now?",
            round=number,
            **names,
        ),
        [button(_("Pair them"), meet, event, style="primary"), close(event)],
    )


def unchanged() -> Markup:
    return _("The pairing comes out the same, so nothing changed.")


def paired_again(number: int) -> Markup:
    return _("Round {round} is paired again.", round=number)


def _heading(draft: PairingDraft) -> Markup:
    number = draft.round.number
    title = (
        _("Draft of round {round}", round=number)
        if draft.official
        else _("Change round {round}", round=number)
    )
    return joined(bold(title), named(draft.event.name), by=" · ")


def _hint(draft: PairingDraft, move: Move, chosen: EntrantId | None) -> Markup:
    system = draft.event.rules.system
    name = named(fit_entrant(draft.names.get(chosen, ""), _NAME_WIDTH)) if chosen else ""
    if system.all_play_all and not draft.event.rules.has_colours:
        return _("A round robin's games are fixed.")
    if system.all_play_all:
        return _("A round robin's games are fixed; tap one to flip its colours.")
    if draft.event.rules.boards and not chosen:
        return _("Tap one team, then another; ⇄ flips a match's colours.")
    if move is Move.PAIR and chosen:
        return _("Now tap the opponent of {name}. The two left behind meet each other.", name=name)
    if move is Move.PAIR:
        return _("Tap the player who gets White.") if system.colours else _("Tap the first of the two.")
    if chosen:
        return _("Now tap whoever changes places with {name}.", name=name)
    swap = (
        _("Tap two players to swap them, or ⇄ to flip colours.")
        if system.colours
        else _("Tap two players to swap them.")
    )
    return joined(swap, _("Only organisers see this.") if draft.official else _("Boards with a result stay."))


def _ways_out(draft: PairingDraft) -> list[Row]:
    event, number, official = draft.event, draft.round.number, draft.official
    if official is None:
        return [[back(Manage(), event), close(event)]]
    alive = button(_("🛟 Keep the event alive"), RescueRound(number, Rescue.KEEP_ALIVE), event)
    publish = button(
        _("✅ Publish round {round}", round=number), Publish(number, draft.version), event, style="success"
    )
    return [[alive if draft.strands and official.alive else None], [publish]]


def _idle(draft: PairingDraft) -> dict[EntrantId, RoundKind]:
    """Those who are still in and have no game, the holder of the bye first."""
    playing = {side for match in draft.round.matches for side in (match.first, match.second)}
    kinds = {bye.entrant: bye.kind for bye in draft.round.byes}
    idle = {
        e.id: kinds.get(e.id, RoundKind.NOT_ENTERED) for e in draft.before.entrants if e.id not in playing
    }
    still_in = (item for item in idle.items() if item[1] not in (RoundKind.WITHDRAWN, RoundKind.EMPTY_SLOT))
    return dict(sorted(still_in, key=lambda item: item[1] is not RoundKind.PAIRING_BYE))


def _fitted(draft: PairingDraft, entrants: Sequence[EntrantId], width: int) -> dict[EntrantId, Markup]:
    names = draft.names
    return dict(
        zip(entrants, map(named, fitted([names[entrant] for entrant in entrants], width)), strict=True)
    )


def _board_line(draft: PairingDraft, match: Match, names: Mapping[EntrantId, Markup]) -> Markup:
    def side(entrant: EntrantId) -> Markup:
        return joined(names[entrant], f"[{format_points(draft.scores[entrant])}]")

    result = match.outcome.value if match.outcome else None
    sides = sides_line(side(match.first), side(match.second), colours=draft.event.rules.has_colours)
    return joined(f"{draft.table_of(match)}.", sides, result)
