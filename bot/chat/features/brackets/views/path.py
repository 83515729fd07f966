"""One entrant's way through a bracket: their matches, what comes next, and why."""

from markupsafe import Markup

from bot.app.model.events import State
from bot.app.model.inquiries import Topic
from bot.app.model.screens import Screen
from bot.app.model.snapshots import Snapshot
from bot.chat.features.brackets.payloads import ShowBracket
from bot.chat.features.brackets.views.chart import awaited
from bot.chat.features.standings.payloads import PickedFor, PickPlayer
from bot.chat.features.teams.views.matches import how_decided
from bot.chat.features.teams.views.prizes import players_of
from bot.chat.features.why.payloads import Explain
from bot.chat.ui.buttons import button, close, screen
from bot.chat.ui.reader import is_in_the_club
from bot.chat.ui.stages import first_stage_card_button
from bot.wording import scores
from bot.wording.boards import BLACK, WHITE
from bot.wording.brackets import bracket_of, ending, round_name
from bot.wording.text import _, joined, lines, name_in, named, paragraphs, titled
from core.model import EntrantId, Match, Outcome, Section
from core.pairing.knockout import Heat, Loser, Seed, Source, Vacancy
from core.seeding import Seeding

_NAME_WIDTH = 24


def card(snapshot: Snapshot, entrant: EntrantId) -> Screen:
    event = snapshot.event
    return screen(
        paragraphs(
            lines(_heading(snapshot, entrant), status(snapshot, entrant)),
            record(snapshot, entrant),
            players_of(snapshot, entrant),
        ),
        [
            button(_("Why?"), Explain(entrant, Topic.ALL), event) if is_in_the_club() else None,
            first_stage_card_button(snapshot, entrant),
        ],
        [button(_("Other players"), PickPlayer(), event), close()],
    )


def explanation(snapshot: Snapshot, entrant: EntrantId) -> Screen:
    event, first = snapshot.event, snapshot.earlier
    return screen(
        paragraphs(
            lines(_heading(snapshot, entrant), status(snapshot, entrant)),
            lines(_seed(snapshot, entrant), why_this_match(snapshot, entrant), _colour(snapshot, entrant)),
            record(snapshot, entrant),
            _("Places go by the round of exit, so those who go out in the same round share one."),
        ),
        [button(_("Why this seed?"), Explain(entrant, Topic.PLACE), first.event) if first else None],
        [
            button(_("🌳 Bracket"), ShowBracket(), event),
            button(_("Other players"), PickPlayer(purpose=PickedFor.WHY), event),
            close(),
        ],
    )


def status(snapshot: Snapshot, entrant: EntrantId) -> Markup:
    """Their place if it is settled, and otherwise the match that they are in or wait for."""
    bracket = bracket_of(snapshot)
    heat = bracket.path_of(entrant)[-1]
    facts = {"round": round_name(heat.slot.round), "where": _where(snapshot, heat.slot.board)}
    if entrant == bracket.champion:
        return _("🏆 Champion")
    if heat.winner is not Vacancy.UNDECIDED or snapshot.event.state is State.FINISHED:
        rank = snapshot.row_of[entrant].rank if snapshot.play_is_over else bracket.progress()[entrant][0]
        return _("Place {place} ({ending})", place=rank, ending=ending(snapshot, entrant))
    if heat.match:
        return _("Playing now: {round}, {where}", **facts)
    other = heat.slot.sources[1 - heat.seats.index(entrant)]
    return _("Next: {round}, {where}, against the {opponent}", opponent=awaited(other), **facts)


def record(snapshot: Snapshot, entrant: EntrantId) -> Markup:
    def line(heat: Heat) -> Markup:
        told = _against(snapshot, heat.match, entrant) if heat.match else _("through without a match")
        decided = how_decided(snapshot, heat.match) if heat.match else None
        return lines(joined(round_name(heat.slot.round), told, by=": "), decided)

    return lines(*(line(h) for h in bracket_of(snapshot).path_of(entrant) if h.match or h.winner == entrant))


def why_this_match(snapshot: Snapshot, entrant: EntrantId) -> Markup:
    heat = bracket_of(snapshot).path_of(entrant)[-1]
    upper, lower = (_source(snapshot, source) for source in heat.slot.sources)
    facts = {"where": _where(snapshot, heat.slot.board), "upper": upper, "lower": lower}
    if heat.slot.round.section is Section.RESET:
        return _("The reset is {where}: after the grand final, each of the two has lost once.", **facts)
    return _("The bracket gives {where} to {upper} and {lower}.", **facts)


def _where(snapshot: Snapshot, number: int) -> Markup:
    return _("match {number}", number=number) if snapshot.stage.teams else _("board {number}", number=number)


def _source(snapshot: Snapshot, source: Source) -> Markup:
    if isinstance(source, Seed):
        return _("seed {seed}", seed=source.number)
    if isinstance(source, Loser):
        return _("the loser of {where}", where=_where(snapshot, source.board))
    return _("the winner of {where}", where=_where(snapshot, source.board))


def _heading(snapshot: Snapshot, entrant: EntrantId) -> Markup:
    row = snapshot.row_of[entrant]
    return joined(
        titled(row.entrant.name), _("seed {seed}", seed=row.number), named(snapshot.event.name), by=" · "
    )


def _seed(snapshot: Snapshot, entrant: EntrantId) -> Markup:
    how = {
        Seeding.LOTS: _("Seeds were drawn by lot."),
        Seeding.RATING: _("Seeds go by rating, and then by name."),
        Seeding.ENTRY: _("Seeds go by the order of entry."),
    }[snapshot.event.rules.seeding]
    if snapshot.earlier and snapshot.earlier.groups:
        how = _("Seeds go by the place in the group, arranged so that group-mates meet as late as possible.")
    elif snapshot.earlier:
        how = _("Seeds go by the place in the stage before.")
    has_bye = bracket_of(snapshot).path_of(entrant)[0].slot.wave > 1
    return joined(
        how,
        _("The highest meets the lowest."),
        _("The field doesn't fill the bracket, so this seed skipped the first round.") if has_bye else None,
    )


def _colour(snapshot: Snapshot, entrant: EntrantId) -> Markup | None:
    is_due = snapshot.event.rules.has_colours and bracket_of(snapshot).path_of(entrant)[-1].match
    return _("White goes to whoever has had it less, or else to the upper line.") if is_due else None


def _against(snapshot: Snapshot, match: Match, entrant: EntrantId) -> Markup:
    is_first, colours = match.first == entrant, snapshot.event.rules.has_colours
    name = name_in(snapshot, match.second if is_first else match.first, _NAME_WIDTH)
    own_wins = (
        (Outcome.FIRST_WON, Outcome.FIRST_BY_FORFEIT)
        if is_first
        else (Outcome.SECOND_WON, Outcome.SECOND_BY_FORFEIT)
    )
    verdict = (
        _("beat {name}", name=name) if match.final_outcome in own_wins else _("lost to {name}", name=name)
    )
    if match.outcome is None or match.final_outcome is Outcome.DRAW:
        verdict = _("playing {name}", name=name)
    elif match.outcome is Outcome.DOUBLE_FORFEIT:
        verdict = _("against {name}, and neither came", name=name)
    elif not match.outcome.played:
        verdict = _("{verdict} by forfeit", verdict=verdict)
    score = match.score
    if score and not is_first:
        score = score.turned
    return joined(
        (WHITE if is_first else BLACK) if colours else None,
        verdict,
        scores.figures(score, as_chess=colours) if score else None,
        _("(decider)") if match.score and match.score.decider and not match.is_of_teams else None,
    )
