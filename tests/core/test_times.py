"""Typed times, zones and series, on a Monday afternoon in September."""

import random
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from core.times import read_moment
from core.times import refusals as no
from core.times.orders import Order, read_order
from core.times.timetable import DAILY, FORTNIGHTLY, WEEKLY, Start, Timetable
from core.times.zones import find_zone, place_of

MADRID, NEW_YORK = ZoneInfo("Europe/Madrid"), ZoneInfo("America/New_York")


def at(iso):
    moment = datetime.fromisoformat(iso)
    return moment.replace(tzinfo=moment.tzinfo or MADRID).timestamp()


NOW = at("2026-09-21 16:13:20")


@pytest.mark.parametrize(
    ("meant", "ways"),
    [
        (
            "2026-09-21 19:30",
            "19:30|19.30|19h30|7:30pm|7.30 P.M.|at 19:30|today 19:30|tonight 7:30|mon 19:30",
        ),
        ("2026-09-22 09:00", "9:00|9am|09:00|tomorrow at 9 am|9am tomorrow|Tues 9h"),
        ("2026-09-22 19:30", "tomorrow 7.30 pm"),
        ("2026-09-22 00:15", "12:15am|0:15"),
        ("2026-09-22 12:00", "12pm|noon|tomorrow noon"),
        ("2026-09-25 19:00", "fri 7pm|Friday, 19:00|7pm on Friday|next fri 19|fri 25 sept 7pm|25/9 19:00"),
        ("2026-09-25 23:59", "friday midnight"),
        ("2026-09-28 10:00", "mon 10:00"),
        ("2026-09-28 19:00", "next monday 7pm"),
        ("2027-01-12 18:00", "12.01 18:00|12.01. 18.00|12 Jan 18:00|2027-01-12 18:00|2027-01-12T18:00:00"),
        ("2027-01-12 18:00", "Jan 12th, 6pm|6pm 12 January 2027|12/1/27 18:00|the 12th of jan at 6 pm"),
        ("2027-01-13 18:00", "1/13 18:00"),
        ("2028-02-29 18:00", "29 feb 18:00"),
        ("2026-09-21 16:33", "in 20 min|in 20m"),
        ("2026-09-21 17:13", "in an hour"),
        ("2026-10-26 16:13", "in 5 weeks"),
        ("2026-10-25 02:30+02:00", "25 oct 2:30"),
    ],
)
def test_the_ways_to_type_a_moment(meant, ways):
    assert {way: read_moment(way, MADRID, NOW) for way in ways.split("|")} == dict.fromkeys(
        ways.split("|"), at(meant)
    )


@pytest.mark.parametrize(
    ("refusal", "ways"),
    [
        (no.UnreadableTime, "|soon|25:00|19:60|13pm|fri 7|19|7pm 8pm|fri sat 7pm|١٩:٣٠|1 jan 0001 9:00"),
        (no.NeedsTimeOfDay, "friday|12.01|Jan 18|tomorrow"),
        (no.NoSuchDay, "31 nov 18:00|29.02.2027 18:00|13/13 18:00|0 jan 18:00"),
        (no.WrongWeekday, "fri 12 jan 18:00"),
        (no.SkippedTime, "28 mar 2:30"),
        (no.TimeHasPassed, "today 9:00|20 sep 18:00|2025-01-12 18:00|in 0 min"),
        (no.TooFarAhead, "2072-01-12 18:00|in 9999 weeks"),
    ],
)
def test_what_is_refused_and_why(refusal, ways):
    for way in ways.split("|"):
        with pytest.raises(refusal):
            read_moment(way, MADRID, NOW)


def test_a_date_alone_can_mean_its_noon():
    assert read_moment("12.01", MADRID, NOW, needs_time=False) == at("2027-01-12 12:00")


def test_slashes_put_the_month_first_in_the_united_states():
    assert read_moment("1/12 6pm", NEW_YORK, NOW) == at("2027-01-12 18:00-05:00")
    assert read_moment("1/12 6pm", MADRID, NOW) == at("2026-12-01 18:00")


def test_a_time_that_comes_twice_is_the_second_once_the_first_has_passed():
    assert read_moment("2:30", MADRID, at("2026-10-25 02:45+02:00")) == at("2026-10-25 02:30+01:00")


def test_a_time_without_a_date_stays_near_the_rounds_around_it():
    friday = at("2026-10-09 19:00")
    assert read_moment("18:00", MADRID, NOW, instead_of=friday) == at("2026-10-09 18:00")
    assert read_moment("thu 18:00", MADRID, NOW, instead_of=friday) == at("2026-10-08 18:00")
    assert read_moment("sun 18:00", MADRID, NOW, instead_of=friday) == at("2026-10-11 18:00")
    assert read_moment("21:00", MADRID, NOW, after=friday) == at("2026-10-09 21:00")
    assert read_moment("10:00", MADRID, NOW, after=friday) == at("2026-10-10 10:00")


def test_any_moment_written_in_any_zone_reads_back():
    lots = random.Random(1)
    zones = ["Europe/Dublin", "America/Santiago", "Australia/Lord_Howe", "Asia/Kathmandu", "Pacific/Apia"]
    styles = [
        "%Y-%m-%d %H:%M",
        "%d.%m.%Y %H.%M",
        "%a %d %b %Y, %I:%M %p",
        "%I.%M%p on %B %d %Y",
        "%d.%m %H:%M",
    ]
    for _ in range(3000):
        zone, now = ZoneInfo(lots.choice(zones)), NOW + lots.randrange(10**8)
        meant = datetime.fromtimestamp((now // 60 + lots.randrange(1, 300 * DAILY)) * 60, zone)
        read = read_moment(meant.strftime(lots.choice(styles)), zone, now)
        assert now < read <= meant.timestamp()
        assert datetime.fromtimestamp(read, zone).replace(tzinfo=None) == meant.replace(tzinfo=None)


def test_any_jumble_of_words_is_a_future_moment_or_a_refusal():
    lots = random.Random(2)
    words = "fri next 7 pm 19:30 12.01 31 feb 2027 99 in 0 weeks every r3 tonight noon 1/13 2:30 28 mar -"
    read = []
    for _ in range(5000):
        try:
            order = read_order(" ".join(lots.choices(words.split(), k=lots.randint(1, 4))))
            read.append(read_moment(order.when, MADRID, NOW))
        except no.UNUSABLE_TIME:
            continue
    assert len(read) > 100
    assert min(read) > NOW


@pytest.mark.parametrize(
    ("typed", "order"),
    [
        ("fri 7pm weekly", Order(None, "fri 7pm", WEEKLY)),
        ("every Friday 7pm", Order(None, "friday 7pm", WEEKLY)),
        ("Fridays 19:00", Order(None, "friday 19:00", WEEKLY)),
        ("every other fri 7pm", Order(None, "fri 7pm", FORTNIGHTLY)),
        ("19:00, every 30 min", Order(None, "19:00", 30)),
        ("r2 daily", Order(2, "", DAILY)),
        ("3 19:30", Order(3, "19:30")),
        ("13 fri 19:30", Order(13, "fri 19:30")),
        ("round 3: 12 Jan 18:00", Order(3, "12 jan 18:00")),
        ("3 12 Jan 18:00", Order(3, "12 jan 18:00")),
        ("12 Jan 18:00", Order(None, "12 jan 18:00")),
        ("7 pm", Order(None, "7 pm")),
        ("3 off", Order(3, clears=True)),
    ],
)
def test_what_follows_the_command(typed, order):
    assert read_order(typed) == order


@pytest.mark.parametrize(
    ("name", "ways"),
    [
        ("Europe/Madrid", "Europe/Madrid|madrid|Barcelona|Madrid time|Valencia, Spain"),
        ("America/New_York", "new york|america/new_york|EST"),
        ("America/Sao_Paulo", "São Paulo"),
        ("Europe/Warsaw", "Wrocław|wroclaw"),
        ("Asia/Kolkata", "India|Mumbai"),
        ("Asia/Singapore", "Singapore"),
        ("Etc/GMT-2", "UTC+2|gmt +02:00|+2"),
        ("UTC", "utc|GMT+0"),
    ],
)
def test_the_ways_to_name_a_zone(name, ways):
    assert {find_zone(way).key for way in ways.split("|")} == {name}


@pytest.mark.parametrize(
    ("typed", "suggested"), [("Madird", "Madrid"), ("Spain", "Canary"), ("USA", "Chicago")]
)
def test_an_unclear_zone_gets_suggestions(typed, suggested):
    with pytest.raises(no.UnknownZone) as refused:
        find_zone(typed)
    assert suggested in map(place_of, refused.value.near)


def test_a_namesake_elsewhere_is_not_taken_for_the_famous_city():
    with pytest.raises(no.UnknownZone):
        find_zone("Paris, Texas")


def test_days_keep_the_wall_clock_and_minutes_their_length():
    def starts(first, every):
        timetable = Timetable(MADRID, (Start(1, at(first), every),))
        return [timetable.start_of(number) for number in (2, 3)]

    assert starts("2026-10-16 19:00", WEEKLY) == [at("2026-10-23 19:00+02:00"), at("2026-10-30 19:00+01:00")]
    assert starts("2027-03-27 02:30", DAILY) == [at("2027-03-28 03:30"), at("2027-03-29 02:30")]
    assert starts("2027-03-28 01:30", 30) == [at("2027-03-28 03:00"), at("2027-03-28 03:30")]


def test_moving_the_first_round_of_a_series_leaves_the_rest():
    first, day = at("2026-10-02 19:00"), timedelta(days=1).total_seconds()
    season = Timetable(MADRID, (Start(1, first, WEEKLY),)).with_start(Start(1, first + day))
    season.check_order(Start(1, first + day), range(1, 6))
    assert [season.start_of(1), season.start_of(2)] == [first + day, first + 7 * day]
    with pytest.raises(no.RoundsOutOfOrder):
        season.check_order(Start(1, first + 8 * day), range(1, 6))
