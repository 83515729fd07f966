from core.model import Entrant
from core.seeding import Seeding, seeded, with_latecomers

FIELD = [Entrant(1, "zed"), Entrant(2, "Cleo", 1850), Entrant(3, "Abe"), Entrant(4, "Ana", 1950)]


def names(entrants):
    return [entrant.name for entrant in entrants]


def test_by_rating_the_unrated_come_last_in_the_order_of_the_alphabet():
    assert names(seeded(FIELD, Seeding.RATING, 0)) == ["Ana", "Cleo", "Abe", "zed"]


def test_lots_follow_from_the_seed_alone_and_can_give_any_order():
    assert seeded(FIELD, Seeding.LOTS, 7) == seeded(FIELD, Seeding.LOTS, 7)
    assert len({seeded(FIELD, Seeding.LOTS, seed) for seed in range(300)}) == 24


def test_a_late_entry_takes_its_proper_number_only_where_ratings_decide():
    field, ben = seeded(FIELD, Seeding.RATING, 0), [Entrant(5, "Ben", 1900)]
    assert names(with_latecomers(field, ben, Seeding.RATING)).index("Ben") == 1
    assert names(with_latecomers(field, ben, Seeding.LOTS)).index("Ben") == 4


def test_equal_ratings_go_by_title_and_then_by_the_alphabet():
    field = [Entrant(1, "Zoe", 2300), Entrant(2, "Émile", 2300), Entrant(3, "Al", 2300, title="FM")]
    field.append(Entrant(4, "Bo", 2300, title="WGM"))
    assert names(seeded(field, Seeding.RATING, 0)) == ["Bo", "Al", "Émile", "Zoe"]


def test_a_rating_corrected_after_the_start_does_not_misplace_a_late_entry():
    field = [Entrant(n, str(rating), rating) for n, rating in enumerate((1000, 1900, 1800, 1700, 1500))]
    assert names(with_latecomers(field, [Entrant(9, "Late", 1550)], Seeding.RATING)).index("Late") == 4
