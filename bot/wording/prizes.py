"""Prizes in words: the fund, what somebody wins, and why."""

from collections.abc import Sequence
from itertools import groupby

from markupsafe import Markup

from bot.app.model.events import State
from bot.app.model.snapshots import Snapshot
from bot.locales.cldr import decimal
from bot.wording.formats import points_phrase
from bot.wording.text import _, joined, lines, listed, n_, named, titled
from core.model import EntrantId
from core.prizes.awards import Award, Offer, Share
from core.prizes.fund import Fund, Prize, Split

_MOST_IN_A_LINE = 8


def money(cents: int, fund: Fund) -> Markup:
    whole, part = divmod(cents, 100)
    digits = f"{whole:,}".replace(",", "\u202f") if whole > 9_999 else str(whole)
    number, sign = decimal(f"{digits}.{part:02}") if part else digits, fund.currency
    gap = "\xa0" if sign[-1:].isalpha() or (sign and not fund.currency_first) else ""
    return (
        named(f"{sign}{gap}{number}" if fund.currency_first else f"{number}{gap}{sign}")
        if sign
        else Markup(number)
    )


def split_name(split: Split) -> Markup:
    return {
        Split.EQUAL: _("shared equally"),
        Split.HORT: _("Hort system"),
        Split.TIEBREAK: _("by tie-break"),
    }[split]


def fund_lines(fund: Fund, most: int = 3) -> Markup | None:
    def prize(each: Prize) -> Markup:
        return joined(
            money(each.cents, fund) if each.cents else None,
            named(each.trophy) if each.trophy else None,
            by=" + ",
        )

    rows = (
        joined(
            _("{category} prizes", category=named(each.category)) if each.category else _("Prizes"),
            listed([prize(one) for one in each.prizes], most),
            by=": ",
        )
        for each in fund.lists
    )
    return lines(*rows) or None


def is_due(snapshot: Snapshot) -> bool:
    """Whether play has come far enough for a list of winners. A bracket's always has."""
    is_last = len(snapshot.stage.rounds) >= snapshot.stage.planned_rounds or snapshot.stage.keizer
    return snapshot.event.state is State.FINISHED or bool(is_last)


def title(snapshot: Snapshot) -> Markup:
    is_final = snapshot.event.state is State.FINISHED
    return _("Prize list") if is_final else _("Provisional prize list")


def offers_name(offers: Sequence[Offer]) -> Markup:
    """Such as "places 1–3 + U1600 place 1"."""
    names = []
    for category, own in groupby(sorted(offers), lambda offer: offer.category):
        first, *others = (offer.place for offer in own)
        places = (
            _("places {first}–{last}", first=first, last=others[-1])
            if others
            else _("place {place}", place=first)
        )
        names.append(joined(named(category) if category else None, places))
    return joined(*names, by=" + ")


def won_for(award: Award) -> Markup:
    """The money's places, and each trophy with its own."""
    share, parts = award.share, []
    if award.cents and award.is_set_by_hand:
        parts.append(_("set by the organiser"))
    elif award.cents and share:
        name = offers_name(share.pool)
        parts.append(_("{places}, shared", places=name) if share.among > 1 else name)
    for trophy in award.trophies:
        name = offers_name([trophy])
        parts = [
            *(part for part in parts if part != name),
            joined(name, joined(named(trophy.trophy), "?" * trophy.is_undecided, by=""), by=": "),
        ]
    return joined(*parts, by="; ")


def total(snapshot: Snapshot, awards: Sequence[Award]) -> Markup | None:
    fund, paid = snapshot.event.rules.prizes, sum(award.cents for award in awards)
    facts = {"paid": money(paid, fund), "fund": money(fund.cents, fund)}
    if paid > fund.cents:
        return _("⚠ Paid out: {paid}, which is more than the fund of {fund}", **facts)
    return _("Paid out: {paid} of {fund}", **facts) if fund.cents else None


def open_trophies(awards: Sequence[Award]) -> Markup | None:
    is_open = any(trophy.is_undecided for award in awards for trophy in award.trophies)
    return _("?: no tie-break decides this trophy; a playoff or lots can.") if is_open else None


def explanation(snapshot: Snapshot, entrant: EntrantId) -> Markup:
    fund, awards = snapshot.event.rules.prizes, snapshot.awards
    row = next(row for row in snapshot.ranking if row.entrant.id == entrant)
    name, award = titled(row.entrant.name), next((a for a in awards if a.row.entrant.id == entrant), None)
    if award is None:
        if row.entrant.expelled:
            return _("{name} was expelled, and so wins nothing.", name=name)
        if row.is_out or not snapshot.has_played(entrant):
            return _("{name} has no game that counts, and so wins nothing.", name=name)
        if row.entrant.prize == 0:
            return _("An organiser has passed the prize money of {name} on to those behind.", name=name)
        return _("{name} wins nothing: every prize open to them has gone to somebody ahead.", name=name)
    wins = _(
        "{name} wins {amount}, with {points}.",
        name=name,
        amount=money(award.cents, fund),
        points=points_phrase(row.points),
    )
    trophies = (
        _(
            "{name} is tied for {trophy}, for {place}; /playoff settles it.",
            name=name,
            trophy=named(each.trophy),
            place=offers_name([each]),
        )
        if each.is_undecided
        else _(
            "{name} wins {trophy} for {place}. A trophy goes by the tie-breaks.",
            name=name,
            trophy=named(each.trophy),
            place=offers_name([each]),
        )
        for each in award.trophies
    )
    how = (
        _("An organiser has set this amount.")
        if award.is_set_by_hand
        else award.share and _how(snapshot, award.share)
    )
    return lines(lines(wins, how) if award.cents else None, *trophies)


def _how(snapshot: Snapshot, share: Share) -> Markup:
    fund, places = snapshot.event.rules.prizes, offers_name(share.pool)
    if share.among == 1:
        return _(
            "It is the prize for {places}, the best that was left and open to them. Nobody takes two.",
            places=places,
        )
    pool = sum(offer.cents for offer in share.pool)
    return lines(
        n_(
            "{n} player shares {places}: {parts} = {pool}.",
            "{n} players are level, and share {places}: {parts} = {pool}.",
            share.among,
            places=places,
            parts=joined(
                *(money(o.cents, fund) for o in share.pool[:_MOST_IN_A_LINE]),
                "…" * (len(share.pool) > _MOST_IN_A_LINE),
                by=" + ",
            ),
            pool=money(pool, fund),
        ),
        _(
            "Nobody gets more than the best prize that they could have won alone, and the others share"
            " what that leaves."
        )
        if share.has_a_cap
        else None,
        _(
            "By the Hort system they get half of an equal share of {equal}, and half of their {own} by"
            " tie-break.",
            equal=money(share.equal, fund),
            own=money(share.own, fund),
        )
        if snapshot.event.rules.split is Split.HORT
        else None,
        _("Odd cents go in the order of the tie-breaks.") if pool % share.among else None,
    )
