"""What the chat and the documents both say of ratings and seasons."""

from collections.abc import Sequence
from fractions import Fraction

from markupsafe import Markup

from bot.app.model.chats import Chat
from bot.app.model.club import SeasonTable
from bot.app.model.events import Event
from bot.app.model.history import Tally
from bot.locales.cldr import format_points
from bot.wording.text import _, joined, n_, named
from core.formats.numbers import to_hundredths
from core.ratings import PROVISIONAL_UNDER, Period
from core.rules import MAIN_LIST
from core.seasons import Earned, Scheme, SeasonRules

_MOST_PLACES_SHOWN = 12


def club_name(club: Chat) -> Markup | None:
    return None if club.is_private else named(club.title)


def list_title(name: str) -> Markup:
    return _("Club ratings") if name == MAIN_LIST else _("Club ratings, {list}", list=named(name))


def rating_name(list_: str) -> Markup:
    return _("Club rating") if list_ == MAIN_LIST else _("Club rating, {list}", list=named(list_))


def rating_line(list_: str, periods: Sequence[Period]) -> Markup:
    last, best = periods[-1], max(max(each.before, each.after) for each in periods)
    facts = {"name": rating_name(list_), "rating": last.after}
    if last.games < PROVISIONAL_UNDER:
        return _("{name}: {rating}, provisional", **facts)
    return _("{name}: {rating}, at best {best}", best=best, **facts)


def shown_rating(last: Period) -> str:
    return f"{last.after}{'?' if last.games < PROVISIONAL_UNDER else ''}"


def provisional_note() -> Markup:
    return _("?: provisional, under {games} games", games=PROVISIONAL_UNDER)


def signed(change: int, *, zero: str = "±0") -> str:
    return f"{change:+}".replace("-", "−") if change else zero


def record(tally: Tally) -> str:
    return f"+{tally.won} ={tally.drawn} −{tally.lost}"


def points(value: Fraction) -> str:
    return format_points(to_hundredths(value))


def score(tally: Tally) -> str:
    return points(tally.won + Fraction(tally.drawn, 2))


def earned_cell(earned: Earned | None) -> str:
    if earned is None:
        return "·"
    return points(earned.points) if earned.counts else f"({points(earned.points)})"


def dropped_note() -> Markup:
    return _("( ): dropped")


def weight(event: Event) -> str:
    return "" if event.rules.weight == 1 else f"×{points(event.rules.weight)}"


def scheme_name(scheme: Scheme | Sequence[Fraction]) -> Markup:
    if isinstance(scheme, Scheme):
        return {
            Scheme.FIELD: _("one more than the players behind"),
            Scheme.SCALED: _("from 1 for first to 0 for last"),
            Scheme.SCORE: _("the points scored"),
        }[scheme]
    shown = "-".join(map(points, scheme[:_MOST_PLACES_SHOWN]))
    return named(shown + "…" * (len(scheme) > _MOST_PLACES_SHOWN))


def best_name(best: int | None) -> Markup:
    return (
        n_("the best {n} event counts", "the best {n} events count", best) if best else _("all events count")
    )


def season_rules(rules: SeasonRules) -> Markup:
    return joined(
        _("Points: {scheme}", scheme=scheme_name(rules.points)),
        best_name(rules.best),
        None if rules.tiebreaks else _("equal scores share their places"),
        by=" · ",
    )


def season_progress(table: SeasonTable) -> Markup:
    count = len(table.events)
    if table.season.closed_at:
        return n_("Final table, after {n} event", "Final table, after {n} events", count)
    return n_("After {n} event", "After {n} events", count)
