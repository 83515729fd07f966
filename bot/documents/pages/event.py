"""An event's pages. Each is made of parts, and an open page is sent only those that have changed."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby, islice

from markupsafe import Markup

from bot.app.model.events import State
from bot.app.model.field import Entries
from bot.app.model.site import PublicEvent
from bot.app.model.snapshots import Snapshot
from bot.documents.bracket_picture.cards import cards_of, key_to
from bot.documents.pages import boards, cards, tables
from bot.documents.pages.addresses import Wanted
from bot.documents.pages.templating import render
from bot.documents.printing import awards, crosstable, entries, occasion_of, rules, standings, wording
from bot.documents.printing.layout import Column
from bot.documents.printing.pairings import Draw, is_paired
from bot.wording import club_scores, podiums, prizes, times
from bot.wording.brackets import section_title
from bot.wording.stages import formats_of, stage_name
from bot.wording.table_rows import held_byes_note
from bot.wording.tables import goes_by_how_far
from bot.wording.text import _, joined, lines, plain
from core.model import Section
from core.names import without_accents
from core.pairing.knockout import Vacancy

MOST_SUGGESTED = 2_000
_MOST_FOUND = 50


@dataclass(frozen=True)
class EventPages:
    """At one revision, and in one language."""

    public: PublicEvent
    _names: dict[str, Markup] = field(default_factory=dict)

    @cached_property
    def snapshot(self) -> Snapshot | None:
        return self.public.snapshot and self.public.snapshot.live

    @cached_property
    def seats(self) -> list[boards.Seat]:
        if self.snapshot is None:
            entered = self.public.entries.placed if self.public.entries else ()
            return [
                boards.Seat(each.id, each.name, each.name, state=plain(_("Entry list"))) for each in entered
            ]
        seats = boards.seats_of(self.snapshot)
        is_on = self.public.event.state is State.RUNNING
        return seats if is_on else [boards.Seat(*seat[:3]) for seat in seats]

    @cached_property
    def tabs(self) -> Mapping[str, Markup]:
        """The first fits the moment best."""
        snapshot = self.snapshot
        if snapshot is None:
            return {"entries": _("Entry list"), "rules": _("Rules")} if self.public.entries else {}
        play = {
            "pairings": _("Pairings") if is_paired(snapshot) else None,
            "bracket": _("Bracket") if snapshot.bracket else None,
        }
        table = {"standings": _("Standings")}
        every = {
            **(table | play if self.public.event.state is State.FINISHED else play | table),
            "crosstable": _("Crosstable") if standings.tables_in(snapshot) else None,
            "clubs": club_scores.title() if snapshot.event.rules.clubscore else None,
            "prizes": _("Prizes") if snapshot.event.rules.prizes and prizes.is_due(snapshot) else None,
            "teams": _("Teams") if snapshot.stage.teams else None,
            "rules": _("Rules"),
        }
        return {view: label for view, label in every.items() if label}

    def parts(self, wanted: Wanted, sections_at: str = "") -> dict[str, Markup]:
        """A page that the event doesn't have at the moment, as after an undo, is its first.

        `sections_at` leads from this page to the folder that has a folder for each section.
        """
        is_there = wanted.view in self.tabs or (wanted.view == "player" and self.has_card(wanted.id))
        view = wanted.view if is_there else next(iter(self.tabs), "")
        return {
            "head": self.head(wanted, view, sections_at),
            "main": self.main(replace(wanted, view=view)),
            "names": self.names(wanted),
        }

    def has_card(self, entrant: int) -> bool:
        return self.snapshot is not None and entrant in self.snapshot.first_stage.row_of

    def head(self, wanted: Wanted, view: str, sections_at: str = "../") -> Markup:
        event = self.public.event
        return render(
            "head.html",
            name=event.name,
            facts=joined(
                formats_of(event.rules), event.rules.time, occasion_of(event, self.public.zone), by=" · "
            ),
            status=self.status(),
            is_live=event.state is State.RUNNING,
            sections=[
                (f"{sections_at}{each.id}/{wanted.to('')}", each.section, each.id == event.id)
                for each in self.public.sections
            ],
            tabs=[(wanted.to(each), label, each == view) for each, label in self.tabs.items()],
        )

    def status(self) -> Markup:
        snapshot, round_times, state = self.snapshot, self.public.times, self.public.event.state
        if state is State.CANCELLED:
            return _("cancelled")
        if state is State.DIVIDED:
            return _("Choose a section")
        if snapshot is None:
            return joined(_("sign-up open"), times.starts(round_times) if round_times else None, by=" · ")
        if state is State.FINISHED:
            return _("finished")
        stage = snapshot.stage
        facts = {"round": len(stage.rounds), "rounds": stage.planned_rounds}
        now = _("Round {round}", **facts) if stage.keizer else _("Round {round} of {rounds}", **facts)
        is_in_rounds = stage.rounds and not snapshot.bracket
        when = round_times and times.round_times(round_times)
        return joined(now if is_in_rounds else _("under way"), *(when or Markup()).splitlines(), by=" · ")

    def names(self, wanted: Wanted) -> Markup:
        """For finding a name without asking the server. All of the event's pages have the same."""
        if wanted.lang not in self._names:
            seats = self.seats if len(self.seats) <= MOST_SUGGESTED else []
            self._names[wanted.lang] = render(
                "names.html", seats=seats, described=boards.described, wanted=wanted
            )
        return self._names[wanted.lang]

    def found(self, typed: str, wanted: Wanted) -> Markup:
        words = without_accents(typed).replace(",", " ").split()
        seats = (seat for seat in self.seats if all(word in without_accents(seat.name) for word in words))
        return render(
            "found.html", seats=list(islice(seats, _MOST_FOUND)), described=boards.described, wanted=wanted
        )

    def main(self, wanted: Wanted) -> Markup:
        if wanted.view == "rules":
            return self._rules()
        if self.public.entries:
            return tables.drawn(entries.table_set(_unticked(self.public.entries), Column("")), wanted)
        if self.snapshot is None:
            return Markup()
        views: Mapping[str, Callable[[Snapshot, Wanted], Markup]] = {
            "pairings": _pairings,
            "standings": _standings,
            "crosstable": lambda snapshot, wanted: tables.drawn(crosstable.table_set(snapshot), wanted),
            "bracket": _bracket,
            "teams": _teams,
            "clubs": lambda snapshot, wanted: tables.drawn(awards.club_tables(snapshot), wanted),
            "prizes": lambda snapshot, wanted: tables.drawn(awards.prize_tables(snapshot), wanted),
            "player": self._card,
        }
        return views[wanted.view](self.snapshot, wanted)

    def _rules(self) -> Markup:
        first = self.snapshot and self.snapshot.first_stage
        if first:
            stated = rules.stated(first.event, len(first.stage.entrants), first.stage.planned_rounds)
        else:
            assert self.public.entries is not None
            stated = rules.stated(self.public.event, len(self.public.entries.placed), None)
        return render("rules.html", rules=stated)

    def _card(self, snapshot: Snapshot, wanted: Wanted) -> Markup:
        return cards.card(snapshot, wanted, [(s.name, boards.described(s)) for s in self._by_card[wanted.id]])

    @cached_property
    def _by_card(self) -> Mapping[int, list[boards.Seat]]:
        seats: dict[int, list[boards.Seat]] = defaultdict(list)
        for seat in self.seats:
            seats[seat.id].append(seat)
        return seats


def _unticked(listed: Entries) -> Entries:
    """Who is in the hall is nobody else's business."""
    return replace(listed, checked_in=frozenset())


def rounds_of(snapshot: Snapshot) -> list[tuple[Snapshot, int, range]]:
    """Each stage that is played in rounds, with its number in a link, which is 0 for the latest."""
    stages = [(snapshot.earlier, 1), (snapshot, 0)]
    return [(s, n, range(1, len(s.stage.rounds) + 1)) for s, n in stages if s and not s.bracket]


def _pairings(snapshot: Snapshot, wanted: Wanted) -> Markup:
    stage = snapshot.earlier if wanted.stage == 1 and snapshot.earlier else snapshot
    last = len(stage.stage.rounds)
    draw = Draw.of(stage, min(wanted.round or last, last))
    every = boards.lines_of(draw)
    shown, pages = tables.paged(every, wanted)
    games = [game for match in draw.round.matches for game in match.games]
    rounds = [
        (
            stage_name(each.event.rules) if snapshot.earlier else _("Round"),
            [
                (wanted.to("pairings", round=n, stage=number), n, each is stage and n == draw.round.number)
                for n in numbers
            ],
        )
        for each, number, numbers in rounds_of(snapshot)
    ]
    return render(
        "pairings.html",
        wanted=wanted,
        title=draw.when or _("Pairings"),
        progress=(sum(game.outcome is not None for game in games), len(games)),
        rounds=rounds,
        columns=[column.heading for column in wording.sides_columns(stage)],
        parts=[(part, list(own)) for part, own in groupby(shown, lambda line: line.part)],
        away=[(boards.side_of(draw, who), why) for who, why in draw.absences()][: tables.LINES_PER_PAGE],
        notes=wording.result_notes(draw.round.matches),
        pages=pages,
    )


def _standings(snapshot: Snapshot, wanted: Wanted) -> Markup:
    last = 0 if goes_by_how_far(snapshot) else len(snapshot.stage.rounds)
    shown = standings.as_after(snapshot, wanted.round if 0 < wanted.round < last else None)
    whole, is_final = standings.table_set(shown), snapshot.event.state is State.FINISHED and shown is snapshot
    current = len(shown.stage.rounds)
    return render(
        "standings.html",
        rounds=[
            (wanted.to("standings", round=n * (n < last)), n, n == current)
            for n in range(1, last + 1)
            if last > 1
        ],
        podium=lines(podiums.podium(shown) if is_final else None, podiums.category_podiums(shown) or None)
        if shown.has_a_result
        else None,
        tables=tables.drawn(whole._replace(notes=[*whole.notes, plain(held_byes_note(shown) or "")]), wanted),
    )


def _bracket(snapshot: Snapshot, wanted: Wanted) -> Markup:
    bracket = snapshot.bracket
    assert bracket is not None
    heats = [heat for heat in bracket.heats if not bracket.is_needless(heat)]
    every = cards_of(bracket)
    shown, pages = tables.paged(list(zip(heats, every, strict=True)), wanted)
    sections: dict[object, dict[Markup, list[object]]] = {}
    for heat, card in shown:
        round_, names = (
            heat.slot.round,
            [None if isinstance(s, Vacancy) else snapshot.row_of[s].entrant for s in heat.seats],
        )
        own = sections.setdefault(round_.section is Section.LOSERS, {})
        own.setdefault(section_title(round_), []).append((card, list(zip(card.sides, names, strict=True))))
    return render("bracket.html", wanted=wanted, sections=sections.values(), key=key_to(every), pages=pages)


def _teams(snapshot: Snapshot, wanted: Wanted) -> Markup:
    first = snapshot.first_stage
    return tables.drawn(entries.table_set(Entries(first.event, first.stage.entrants), Column("")), wanted)
