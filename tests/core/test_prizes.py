from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.model import Entrant
from core.prizes.awards import awards
from core.prizes.fund import Fund, Prize, PrizeList, Split
from core.prizes.typed import AmbiguousAmount, BadPrize, PrizesRise, TooManyPrizes, TwoCurrencies, with_typed
from core.standings import Row
from core.standings.categories import belongs


def field(*players):
    """Each is points, and then their categories. They stand in this order."""
    return [
        Row(Entrant(n, f"P{n}", labels=frozenset(labels)), n, n, Fraction(points), (), 1, 0, 0, 0)
        for n, (points, *labels) in enumerate(players, 1)
    ]


def paid(typed, rows, split=Split.EQUAL, by_hand=None):
    won = {
        each.row.number: each.cents
        for each in awards(with_typed(Fund(), typed, ()), split, rows, by_hand or {})
    }
    return [won.get(row.number, 0) / 100 for row in rows]


@pytest.mark.parametrize(
    ("split", "amounts"),
    [
        (Split.EQUAL, [47.5] * 4),
        (Split.HORT, [73.75, 53.75, 38.75, 23.75]),
        (Split.TIEBREAK, [100, 60, 30, 0]),
    ],
)
def test_four_tie_for_three_prizes(split, amounts):
    assert paid("100 60 30", field(*[(4,)] * 4), split) == amounts


def test_a_junior_brings_their_prize_into_the_pool():
    assert paid("300 200; junior: 150", field((4,), (4,), (4,), (4, "junior"))) == [162.5] * 4


def test_a_junior_who_gets_more_alone_leaves_the_pool():
    assert paid("300 200; junior: 150", field(*[(4,)] * 5, (4, "junior"))) == [100] * 5 + [150]


def test_nobody_gets_more_than_they_could_have_won_without_the_tie():
    assert paid("536 306 230; low: 1379 766", field((4,), *[(4, "low")] * 3)) == [536, 817, 817, 817]


def test_each_takes_the_largest_open_to_them_and_the_other_passes_on():
    assert paid("100 30; low: 50", field((5,), (4, "low"), (3, "low"))) == [100, 50, 30]


def test_at_equal_amounts_place_precedes_class_and_a_higher_class_a_lower():
    rows = field((5, "u1600", "u1800", "u12"), (4, "u1600", "u1800", "u12"), (3, "u1600", "u12"), (2, "u12"))
    won = awards(with_typed(Fund(), "U12: 50; U1600: 50; U1800: 50; 50", ()), Split.EQUAL, rows, {})
    assert [each.share.pool[0].category for each in won] == ["", "U1800", "U1600", "U12"]


def test_odd_cents_go_by_the_tiebreaks():
    assert paid("100", field((3,), (3,), (3,))) == [33.34, 33.33, 33.33]


def test_trophies_go_by_the_tiebreaks_while_money_is_shared():
    fund = with_typed(Fund(), "100+cup 60 medal; low: book", ())
    won = awards(fund, Split.EQUAL, field((4,), (4, "low"), (3,)), {})
    assert [(a.cents, [t.trophy for t in a.trophies]) for a in won] == [
        (8000, ["cup"]),
        (8000, ["book"]),
        (0, ["medal"]),
    ]


def test_a_shared_place_leaves_its_trophies_undecided_and_loses_none():
    rows = [row._replace(rank=1) for row in field((4,), (4,))]
    for award in awards(with_typed(Fund(), "cup medal", ()), Split.EQUAL, rows, {}):
        assert [(each.trophy, each.is_undecided) for each in award.trophies] == [
            ("cup", True),
            ("medal", True),
        ]


def test_an_amount_by_hand_changes_no_other_and_none_passes_the_prize_on():
    rows = field((3,), (2,), (1,))
    assert paid("100 60", rows, by_hand={1: 5000}) == [50, 60, 0]
    assert paid("100 60", rows, by_hand={1: 0}) == [0, 100, 60]


LISTS = st.lists(st.integers(1, 50_000), max_size=4).map(
    lambda cents: tuple(map(Prize, sorted(cents, reverse=True)))
)
PLAYERS = st.lists(st.tuples(st.integers(0, 3), st.sets(st.sampled_from("abc"))), min_size=1, max_size=12)


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.tuples(LISTS, LISTS, LISTS, LISTS), PLAYERS, st.sampled_from(Split))
def test_no_more_is_paid_than_the_fund_and_nobody_would_do_better_with_another_prize(lists, players, split):
    fund = Fund(tuple(map(PrizeList, ("", "a", "b", "c"), lists)))
    rows = field(*((points, *labels) for points, labels in sorted(players, key=lambda each: -each[0])))
    won = {each.row.number: each for each in awards(fund, split, rows, {})}
    given_out = {offer for each in won.values() for offer in each.share.pool}
    assert sum(each.cents for each in won.values()) <= fund.cents
    assert sum(each.cents for each in won.values()) == sum(offer.cents for offer in given_out)
    for row in rows:
        own = won[row.number].cents if row.number in won else 0
        open_to_them = [
            (each.category, place, prize.cents)
            for each in fund.lists
            for place, prize in enumerate(each.prizes, 1)
            if not each.category or belongs(row.entrant, each.category)
        ]
        assert own <= max((cents for *_, cents in open_to_them), default=0)
        level = [
            r for r in rows if (r.rank == row.rank if split is Split.TIEBREAK else r.points == row.points)
        ]
        so_far = {o[:2] for n, each in won.items() if n <= level[-1].number for o in each.share.pool}
        for category, place, cents in open_to_them:
            if (category, place) not in so_far:  # It is left for somebody behind, or for nobody.
                rivals = sum(not category or belongs(r.entrant, category) for r in level)
                assert own >= cents // rivals // (2 if split is Split.HORT and rivals > 1 else 1)


@pytest.mark.parametrize(
    ("typed", "cents", "currency"),
    [
        ("100 60 30", [10000, 6000, 3000], ""),
        ("100, 60, 30", [10000, 6000, 3000], ""),
        ("100,60,30", [10000, 6000, 3000], ""),
        ("100/60", [10000, 6000], ""),
        ("€100 €47.50", [10000, 4750], "€"),
        ("100 47,5 zł", [10000, 4750], "zł"),
        ("1,379 766", [137900, 76600], ""),
        ("Rp 1.000.000 500.000", [100_000_000, 50_000_000], "Rp"),
        ("10 000 5 000 руб.", [1_000_000, 500_000], "руб."),
        ("1st £500, 2nd £250 and 3rd: £100", [50000, 25000, 10000], "£"),
        ("1st 50 euros\n2nd 20 euros", [5000, 2000], "euros"),
        ("1,000", [100_000], ""),
    ],
)
def test_amounts_as_people_type_them(typed, cents, currency):
    fund = with_typed(Fund(), typed, ())
    assert ([prize.cents for prize in fund.lists[0].prizes], fund.currency) == (cents, currency)


def test_a_category_needs_no_colon_and_keeps_its_spelling():
    fund = with_typed(Fund(), "u1600 40 20\nWomen 30\nyear 5 10", ["U1600", "Year 5"])
    assert [(each.category, len(each.prizes)) for each in fund.lists] == [
        ("U1600", 2),
        ("Women", 1),
        ("Year 5", 1),
    ]
    assert with_typed(fund, "U1600: none; women: none; Year 5: none", ["U1600", "Women", "Year 5"]) == Fund()


@pytest.mark.parametrize(
    ("typed", "refusal"),
    [
        ("60 100", PrizesRise),
        ("1 500 750", PrizesRise),
        ("100,60", AmbiguousAmount),
        ("300,200,100", AmbiguousAmount),
        ("$100 €60", TwoCurrencies),
        ("-5", BadPrize),
        ("1.2345", BadPrize),
        ("9999999999", BadPrize),
        ("U1600:", BadPrize),
        ("lots", BadPrize),
        ("100 50 each", BadPrize),
        ("first 100", BadPrize),
        ("50% 30%", BadPrize),
        ("5 " * 51, TooManyPrizes),
    ],
)
def test_what_is_no_list_of_prizes(typed, refusal):
    with pytest.raises(refusal):
        with_typed(Fund(), typed, ())
