from itertools import pairwise

from bot.chat.delivery import budget


def calls_of_a_group_that_always_has_more_to_say(count):
    calls = [0.0]
    while len(calls) < count:
        calls.append(budget.next_free(budget.within_a_minute(calls, calls[-1]), is_group=True))
    return calls


def test_a_busy_group_never_passes_its_limit_and_never_goes_silent_for_long():
    calls = calls_of_a_group_that_always_has_more_to_say(400)
    assert max(sum(at <= other < at + 59.99 for other in calls) for at in calls) == 18
    gaps = [later - earlier for earlier, later in pairwise(calls)]
    assert 1 <= min(gaps) < max(gaps) < 7.5


def test_a_stream_of_redraws_leaves_room_for_a_button_within_two_seconds():
    calls = [0.0]
    while calls[-1] < 600:
        calls.append(budget.next_spare(budget.within_a_minute(calls, calls[-1]), is_group=True))
    waits = [
        budget.next_free(budget.within_a_minute(calls[:n], calls[n - 1]), is_group=True) - calls[n - 1]
        for n in range(60, len(calls))
    ]
    assert max(waits) <= 2


def test_places_come_free_one_by_one_only_when_all_are_wanted():
    overall = budget.OverallBudget()
    for count, used_a_second_later in ((3, 0), (budget.CALLS_PER_SECOND, budget.CALLS_PER_SECOND - 1)):
        for call in range(count):
            overall.start(call, 100 * count)
        for call in range(count):
            overall.end(call, 100 * count)
        assert overall.used(100 * count + 1) == used_a_second_later
        assert overall.used(100 * count + 2) == 0
