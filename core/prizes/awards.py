"""Sharing out a fund, by US Chess rule 32B: down the score groups, with one money prize for each player."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import groupby
from math import floor, inf
from typing import NamedTuple

from core.eligibility import Conditions, conditions_of
from core.model import EntrantId
from core.prizes.fund import Fund, Split
from core.standings.categories import among_themselves, belongs, table_of
from core.standings.table import Row


class Offer(NamedTuple):
    """One place of one list."""

    category: str
    place: int
    cents: int
    trophy: str = ""
    is_undecided: bool = False
    """Of a trophy: no tie-break separates those who may win it."""


class Share(NamedTuple):
    """How a sum of money came about."""

    pool: tuple[Offer, ...]
    among: int
    equal: int
    own: int
    """The cents that the tie-breaks alone would give, of which the Hort system pays half."""
    has_a_cap: bool
    """Somebody is held to the best prize that they could have won without the tie (32B3)."""


class Award(NamedTuple):
    row: Row
    cents: int
    share: Share | None = None
    trophies: tuple[Offer, ...] = ()
    is_set_by_hand: bool = False


def awards(
    fund: Fund,
    split: Split,
    rows: Sequence[Row],
    by_hand: Mapping[EntrantId, int],
    *,
    by_points: Collection[EntrantId] | None = None,
) -> list[Award]:
    """The winners among `rows`, which are those who may win, best first.

    An amount of 0 `by_hand` passes their money on. Any other replaces theirs, and changes nobody else's.
    Only those in `by_points`, by default all, tie by their points; the others tie by their place.
    """

    def level(row: Row) -> object:
        is_by_points = split is not Split.TIEBREAK and (by_points is None or row.entrant.id in by_points)
        return (row.points,) if is_by_points else row.rank

    left, money = _money_offers(fund), dict[EntrantId, tuple[int, Share]]()
    for _level, group in groupby((row for row in rows if by_hand.get(row.entrant.id) != 0), level):
        if not left:
            break
        for row, cents, share in _shared_out(list(group), left, split):
            money[row.entrant.id] = cents, share
    trophies, won = _trophies(fund, rows), []
    for row in rows:
        id_ = row.entrant.id
        due, how = money.get(id_, (0, None))
        award = Award(row, by_hand.get(id_, due), how, tuple(trophies.get(id_, ())), id_ in by_hand)
        if award.cents or award.trophies:
            won.append(award)
    return won


def is_open_to(offer: Offer, row: Row) -> bool:
    return not offer.category or belongs(row.entrant, offer.category)


def _money_offers(fund: Fund) -> list[Offer]:
    """The largest first. At equal amounts, place precedes class, a higher class a lower, and class age."""

    def precedence(offer: Offer) -> tuple[float, ...]:
        ratings = (conditions_of(offer.category) or Conditions()).ratings
        return -offer.cents, bool(offer.category), -ratings.stop if ratings else inf, offer.place

    offers = (
        Offer(each.category, place, prize.cents)
        for each in fund.lists
        for place, prize in enumerate(each.prizes, 1)
        if prize.cents
    )
    return sorted(offers, key=precedence)


def _shared_out(group: Sequence[Row], left: list[Offer], split: Split) -> Iterator[tuple[Row, int, Share]]:
    """What it pays is taken out of `left`."""
    group = [row for row in group if any(is_open_to(offer, row) for offer in left)]
    while group:
        sharing, offers = _best_off_alone(group, left)
        yield from _paid(sharing, offers, left, split)
        gone = {row.entrant.id for row in sharing}
        group = [r for r in group if r.entrant.id not in gone and any(is_open_to(o, r) for o in left)]


def _best_off_alone(group: Sequence[Row], offers: Sequence[Offer]) -> tuple[Sequence[Row], Sequence[Offer]]:
    """32B3: those who get more from prizes that are closed to the others leave the pool. Or else all stay."""
    shares = _equal_shares(group, offers)
    best, most = None, Fraction(0)
    for category in dict.fromkeys(offer.category for offer in offers if offer.category):
        inside = [row for row in group if belongs(row.entrant, category)]
        outside = [row for row in group if not belongs(row.entrant, category)]
        if not (inside and outside):
            continue
        closed = [offer for offer in offers if not any(is_open_to(offer, row) for row in outside)]
        own = [offer for offer in offers if offer.category == category]
        for theirs in (closed, own):
            alone = sum(offer.cents for offer in _matched(inside, theirs).values())
            if alone > sum(shares[row.entrant.id] for row in inside) and Fraction(alone, len(inside)) > most:
                best, most = (inside, theirs), Fraction(alone, len(inside))
    return _best_off_alone(*best) if best else (group, offers)


def _matched(group: Sequence[Row], offers: Sequence[Offer]) -> dict[int, Offer]:
    """32B1: the most money that they can bring into a pool, at one prize each. By position in `group`."""
    open_to = {
        category: [n for n, row in enumerate(group) if is_open_to(offer, row)]
        for category, offer in {offer.category: offer for offer in offers}.items()
    }
    held: dict[int, Offer] = {}

    def place(offer: Offer, tried: set[str]) -> bool:
        """With the highest who has none, or with one who can hand theirs on."""
        tried.add(offer.category)
        candidates = open_to[offer.category]
        taker = next((n for n in candidates if n not in held), None)
        if taker is None:
            handing_on = (n for n in candidates if held[n].category not in tried and place(held[n], tried))
            taker = next(handing_on, None)
        if taker is not None:
            held[taker] = offer
        return taker is not None

    for offer in offers:
        place(offer, set())
    return held


def _cap(row: Row, offers: Sequence[Offer]) -> int:
    return next((offer.cents for offer in offers if is_open_to(offer, row)), 0)


def _equal_shares(group: Sequence[Row], offers: Sequence[Offer]) -> dict[EntrantId, Fraction]:
    """What one of them may not have, for their cap, goes to the others."""
    pool, shares = Fraction(sum(offer.cents for offer in _matched(group, offers).values())), {}
    caps = sorted((_cap(row, offers), row.entrant.id) for row in group)
    for done, (cap, id_) in enumerate(caps):
        shares[id_] = min(Fraction(cap), pool / (len(caps) - done))
        pool -= shares[id_]
    return shares


def _paid(
    group: Sequence[Row], offers: Sequence[Offer], left: list[Offer], split: Split
) -> list[tuple[Row, int, Share]]:
    """Odd cents go in the order of the tie-breaks."""
    held, equal = _matched(group, offers), _equal_shares(group, offers)
    pool = tuple(offer for offer in offers if offer in held.values())
    own, lowest_cap = _own_prizes(group, held, offers), min(_cap(row, offers) for row in group)
    exact = [
        (equal[row.entrant.id] + own[n]) / 2 if split is Split.HORT else equal[row.entrant.id]
        for n, row in enumerate(group)
    ]
    total, paid = sum(offer.cents for offer in pool), []
    odd = total - sum(map(floor, exact))
    for n, row in enumerate(group):
        extra = odd > 0 and exact[n] != floor(exact[n])
        odd -= extra
        share = Share(
            pool, len(group), floor(equal[row.entrant.id]), floor(own[n]), lowest_cap * len(group) < total
        )
        paid.append((row, floor(exact[n]) + extra, share))
    for offer in pool:
        left.remove(offer)
    return paid


def _own_prizes(group: Sequence[Row], held: Mapping[int, Offer], offers: Sequence[Offer]) -> list[Fraction]:
    """Those whom no tie-break separates share theirs."""
    alike: dict[tuple[int, int], list[int]] = {}
    keys = [(row.rank, _cap(row, offers)) for row in group]
    for n, key in enumerate(keys):
        alike.setdefault(key, []).append(held[n].cents if n in held else 0)
    return [Fraction(sum(alike[key]), len(alike[key])) for key in keys]


def _trophies(fund: Fund, rows: Sequence[Row]) -> dict[EntrantId, list[Offer]]:
    """By the tie-breaks, in each list's own table.

    Those who share places all have a claim to their trophies.
    """
    won: dict[EntrantId, list[Offer]] = {}
    for each in fund.lists:
        table = table_of(each.category, rows) if each.category else among_themselves(rows)
        sharing = Counter(row.rank for row in table)
        for row in table:
            for place, prize in enumerate(each.prizes[row.rank - 1 :][: sharing[row.rank]], row.rank):
                if prize.trophy:
                    offer = Offer(each.category, place, 0, prize.trophy, sharing[row.rank] > 1)
                    won.setdefault(row.entrant.id, []).append(offer)
    return won
