"""The last lines of a round's message: what the round waits for."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.app.model.events import Event, RoundSummary
from bot.app.model.live import MAX_ROUND_PAGES, Play
from bot.app.model.snapshots import Snapshot
from bot.wording.text import _, joined, lines, listed, n_
from bot.wording.times import next_round_opens
from core.rules import Advance

_MOST_BOARDS_LISTED = 12


def boards_not_posted(page: int, pages: int, *, roaming: bool) -> Markup | None:
    """Under the last page that a group is sent, where the round has more."""
    is_cut_off = not roaming and page == MAX_ROUND_PAGES - 1 < pages - 1
    return _("For the other boards, tap “My board” or send /pairings.") if is_cut_off else None


def board_numbers(numbers: Sequence[int]) -> Markup:
    return listed([str(number) for number in numbers], _MOST_BOARDS_LISTED)


def footer(snapshot: Snapshot, round_: RoundSummary, play: Play) -> Markup:
    waits_for = _waits_for(snapshot, round_, play)
    if not play.postponed_disputes:
        return lines(waits_for)
    disputes = n_(
        "⚠ {n} game played outside its round is disputed, and an organiser will decide: /games.",
        "⚠ {n} games played outside their rounds are disputed, and an organiser will decide: /games.",
        play.postponed_disputes,
    )
    return lines(waits_for, disputes)


def _waits_for(snapshot: Snapshot, round_: RoundSummary, play: Play) -> Markup | None:
    event = snapshot.event
    if play.disputed and snapshot.bracket:
        return _(
            "⚠ Disputed: {boards}. An organiser decides, and the matches that follow may change.",
            boards=board_numbers(play.disputed),
        )
    if play.disputed:
        return n_(
            "⚠ Board {boards} is disputed. The round waits for an organiser.",
            "⚠ Boards {boards} are disputed. The round waits for an organiser.",
            len(play.disputed),
            boards=board_numbers(play.disputed),
        )
    if play.missing:
        return _while_playing(snapshot, play)
    is_last = round_.is_last or snapshot.play_is_over
    if is_last and play.postponed:
        return _postponed(play.postponed - play.postponed_disputes)
    if is_last:
        return _after_the_last_round(event, play)
    if not play.field_is_gone and (play.next_is_held or event.rules.next is Advance.REVIEW):
        return _("All results are in. The next round follows once an organiser has looked at it.")
    if play.field_is_gone:
        return _("Too few players are left for another round. An organiser can finish the event.")
    if play.timer_is_set:
        return next_round_opens(play.times) or n_(
            "All results are in. The next round opens in {n} second.",
            "All results are in. The next round opens in {n} seconds.",
            event.rules.wait,
        )
    return _("All results are in. An organiser can now open the next round.")


def _postponed(count: int) -> Markup | None:
    waits = n_(
        "The event waits for {n} postponed game: /games.",
        "The event waits for {n} postponed games: /games.",
        count,
    )
    return waits if count else None


def _while_playing(snapshot: Snapshot, play: Play) -> Markup:
    return joined(
        None if snapshot.bracket or snapshot.stage.keizer else _("Points so far are in [ ]."),
        _("Finished? Tap your result.")
        if play.has_own_results
        else _("Finished? Tell an organiser the result."),
    )


def _after_the_last_round(event: Event, play: Play) -> Markup:
    if event.rules.has_cut and play.timer_is_set:
        return n_(
            "All results are in. The cut follows in {n} second.",
            "All results are in. The cut follows in {n} seconds.",
            event.rules.wait,
        )
    if event.rules.has_cut:
        return _("All results are in. The cut waits for an organiser.")
    if play.timer_is_set:
        return n_(
            "All results are in. Final standings follow in {n} second.",
            "All results are in. Final standings follow in {n} seconds.",
            event.rules.wait,
        )
    return _("All results are in. An organiser can now finish the event.")
