"""The rating list, and the sum behind a change."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction

from markupsafe import Markup

from bot.app.model.club import RatingSum, RatingTable
from bot.app.model.history import Tally
from bot.app.model.screens import Button, Screen
from bot.chat.features.club.payloads import ShowClub
from bot.chat.features.members.payloads import ShowCareer
from bot.chat.features.ratings.payloads import (
    ExplainOwnRating,
    SendGraph,
    SendRatings,
    ShowRatings,
    ShowRatingSum,
    list_code,
)
from bot.chat.ui.buttons import Page, Row, back, button, close, grid, screen, ticked
from bot.chat.ui.callbacks import Payload
from bot.locales.cldr import decimal, format_points
from bot.wording import club as words
from bot.wording.moments import short_day
from bot.wording.table_rows import PHONE_COLUMNS, right_aligned, span
from bot.wording.text import (
    _,
    and_more,
    bold,
    fitted,
    isolated,
    joined,
    lines,
    listed,
    monospaced,
    n_,
    named,
    paragraphs,
    plain,
    titled,
)
from core.ratings import Term
from core.rules import MAIN_LIST

_PER_PAGE, _MOST_TERMS, _MOST_LISTS, _NAME_IN_A_SUM = 30, 30, 9, 20


def table(found: RatingTable, index: int) -> Screen:
    club, code, page = found.club, list_code(found.list), Page.of(found.rows, index, _PER_PAGE)
    heading = joined(bold(words.list_title(found.list)), words.club_name(club), by=" · ")
    rows = page.items
    columns = (
        right_aligned("#", [str(row.rank) for row in rows]),
        right_aligned(
            f"{plain(_('Rtg'))} ", [f"{row.last.after}{'?' if row.is_provisional else ' '}" for row in rows]
        ),
        right_aligned("±", [words.signed(row.recent_change, zero="") for row in rows]),
        right_aligned(plain(_("P")), [str(row.last.games) for row in rows]),
    )
    figures = [" ".join(cells) for cells in zip(*columns, strict=True)]
    names = [
        plain(_("Name")),
        *map(isolated, fitted([r.member.name for r in rows], PHONE_COLUMNS - len(figures[0]))),
    ]
    legend = joined(
        _("±: on their last day of play") if any(row.recent_change for row in rows) else None,
        words.provisional_note() if any(row.is_provisional for row in rows) else None,
        span(page.start, len(rows), len(found.rows)),
        n_(
            "{n} retired or inactive player is left off",
            "{n} retired or inactive players are left off",
            found.left_off,
        )
        if found.left_off
        else None,
        by=" · ",
    )
    body = (
        monospaced(map(" ".join, zip(figures, names, strict=True))) if rows else _("Nobody has a rating yet.")
    )
    return screen(
        paragraphs(heading, lines(body, legend or None)),
        page.buttons(lambda to: ShowRatings(club.id, code, to)),
        *list_buttons(found.lists, found.list, lambda other: ShowRatings(club.id, other)),
        [
            button(_("Why?"), ExplainOwnRating(club.id, code)),
            button("🖨 PDF", SendRatings(club.id, code, True)),
            button("📊 CSV", SendRatings(club.id, code, False)),
        ]
        if rows
        else [],
        [back(ShowClub(club.id)), close()],
    )


def list_buttons(lists: Sequence[str], shown: str, chosen: Callable[[str], Payload]) -> list[Row]:
    labels = {name: _("Main list") if name == MAIN_LIST else named(name) for name in lists[:_MOST_LISTS]}
    buttons = [
        button(ticked(label, name == shown), chosen(list_code(name))) for name, label in labels.items()
    ]
    return grid(buttons, 3) if set(labels) - {shown} else []


def rating_sum(found: RatingSum) -> Screen:
    member, periods, position, code = found.member, found.periods, found.position, list_code(found.list)
    period, total = periods[position], sum((term.change for term, _name in found.terms), Fraction())
    names = fitted([name for _term, name in found.terms], _NAME_IN_A_SUM)

    def to_day(label: str, other: int) -> Button | None:
        if not 0 <= other < len(periods):
            return None
        day = periods[other].day
        return button(
            label.format(short_day(day, with_year=False)), ShowRatingSum(member.id, code, day.toordinal())
        )

    return screen(
        paragraphs(
            lines(
                joined(titled(member.name), words.rating_name(found.list), short_day(period.day), by=" · "),
                bold(f"{period.before} → {period.after} ({words.signed(period.after - period.before)})"),
            ),
            lines(
                _("Each game gives K × (score − expected score), by that morning's ratings:"),
                *(
                    _term(term, name)
                    for (term, _whole), name in zip(found.terms[:_MOST_TERMS], names, strict=False)
                ),
                and_more(len(found.terms) - _MOST_TERMS),
                _("Together {sum}, rounded once.", sum=_signed(total)),
            ),
            _(
                "K is 40 for the first 30 games and then 20, and a day's games share at most 700."
                " A lead over 400 counts as 400."
            ),
        ),
        [to_day("‹ {}", position - 1), to_day("{} ›", position + 1)],
        [
            button(_("📈 Rating graph"), SendGraph(member.id, code)),
            button(_("Career"), ShowCareer(member.id)),
        ],
        [button(_("Ratings"), ShowRatings(member.club_id, code)), close()],
    )


def _term(term: Term, name: str) -> Markup:
    expected = decimal(f"{float(term.expected):.2f}")
    working = f"{term.k} × ({format_points(term.score)} − {expected}) = {_signed(term.change)}"
    return joined(named(name), f"({term.opponents_rating}):", working)


def _signed(change: Fraction) -> str:
    return decimal(f"{float(change):+g}").replace("-", "−")


def biggest_gain(gains: Mapping[str, int]) -> Markup | None:
    """By name."""
    most = max(gains.values(), default=0)
    names = listed([named(name) for name, gain in gains.items() if gain == most], 3)
    return (
        _("📈 Biggest rating gain: {names}, +{gain} · /ratings", names=names, gain=most) if most > 0 else None
    )


def own_rating(list_: str, rating: int, gain: int) -> Markup:
    return _(
        "{name}: {rating} ({gain} in this event)",
        name=words.rating_name(list_),
        rating=rating,
        gain=words.signed(gain),
    )


def so_far(tally: Tally) -> Markup | None:
    return (
        _("Earlier games: {won} won, {drawn} drawn, {lost} lost", **tally._asdict()) if any(tally) else None
    )
