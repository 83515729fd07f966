"""FIDE's tables between rating differences and scores (B.02, 8.1), without the cap at 400 points."""

from bisect import bisect_right

# fmt: off
_DIFFERENCE_FROM_50_PERCENT = (
    0, 7, 14, 21, 29, 36, 43, 50, 57, 65, 72, 80, 87, 95, 102, 110, 117, 125, 133, 141, 149, 158, 166, 175,
    184, 193, 202, 211, 220, 230, 240, 251, 262, 273, 284, 296, 309, 322, 336, 351, 366, 383, 401, 422, 444,
    470, 501, 538, 589, 677, 800,
)
_LEAST_LEAD_FROM_50_PERCENT = (
    0, 4, 11, 18, 26, 33, 40, 47, 54, 62, 69, 77, 84, 92, 99, 107, 114, 122, 130, 138, 146, 154, 163, 171,
    180, 189, 198, 207, 216, 226, 236, 246, 257, 268, 279, 291, 303, 316, 329, 345, 358, 375, 392, 412, 433,
    457, 485, 518, 560, 620, 736,
)
# fmt: on


def rating_difference(percent: int) -> int:
    """8.1.1: dp."""
    difference = _DIFFERENCE_FROM_50_PERCENT[abs(percent - 50)]
    return difference if percent >= 50 else -difference


def least_lead(percent: int) -> int:
    """The smallest lead in rating that expects `percent` or more, for 1% and up."""
    if percent > 50:
        return _LEAST_LEAD_FROM_50_PERCENT[percent - 50]
    return 1 - _LEAST_LEAD_FROM_50_PERCENT[51 - percent]


class _Expectations(dict[int, int]):
    def __missing__(self, lead: int) -> int:
        over_half = bisect_right(_LEAST_LEAD_FROM_50_PERCENT, abs(lead)) - 1
        percent = self[lead] = 50 + over_half if lead >= 0 else 50 - over_half
        return percent


EXPECTED_PERCENT = _Expectations()
"""8.1.2, by the lead in rating."""
