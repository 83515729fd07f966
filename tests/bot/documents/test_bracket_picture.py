"""The picture of a bracket: where things stand, what they say, and the PNG."""

import gettext
import re
import struct
import subprocess
import sys
from dataclasses import replace
from html import unescape
from itertools import combinations, pairwise

import pytest

from bot import locales
from bot.documents.bracket_picture import MAX_PICTURED, bracket_picture
from bot.documents.bracket_picture.cards import cards_of
from bot.documents.bracket_picture.geometry import BOX_HEIGHT, BOX_WIDTH, HEADING_HEIGHT, plan_of
from bot.documents.bracket_picture.sheet import draft_of
from bot.documents.typesetting import fonts
from bot.wording.brackets import round_name, section_title
from core.model import Outcome, Score
from core.pairing.knockout import Winner
from tests.core.brackets import Played

SINGLE, DOUBLE = FORMATS = ("knockout", "double-knockout")
MARKUP = ['#import "@a/b:1"', "#panic()", "=1+1", "<b>", "*a* $x$ \\", "R&D ]"]


def named(*names):
    played = Played(SINGLE, len(names))
    field = (replace(e, name=name) for e, name in zip(played.stage.entrants, names, strict=True))
    played.stage = replace(played.stage, entrants=tuple(field))
    return played


def names_in(played):
    shown = {side.seed: side.name for card in cards_of(played.bracket) for side in card.sides if side.seed}
    return [shown[seed] for seed in sorted(shown)]


def lines_of(played, board):
    return [(side.name, side.result, side.look) for side in cards_of(played.bracket)[board - 1].sides]


def headings_of(played):
    return [heading["text"] for heading in draft_of(played.bracket, "")["headings"]]


def size_of(png):
    assert png.startswith(b"\x89PNG")
    return struct.unpack_from(">II", png, 16)


def overlap(a, b):
    """A line may end on the side of a box, but not run along its top or bottom."""
    return a[0] < b[2] and b[0] < a[2] and a[1] <= b[3] and b[1] <= a[3]


def kept_apart(boxes, ways):
    """The boxes and the strokes of the ways, none of which may cover a box."""
    strokes = [(*min(ends), *max(ends)) for way in ways for ends in pairwise(way)]
    assert not any(overlap(a, b) for a, b in combinations(boxes, 2))
    assert not any(overlap(stroke, box) for stroke in strokes for box in boxes)
    return boxes + strokes


@pytest.mark.parametrize("format_", FORMATS)
def test_nothing_overlaps_or_leaves_the_page(format_):
    for players in [*range(2, 66), 96, 97, MAX_PICTURED]:
        sheet = draft_of(Played(format_, players, third_place=True).bracket, "Cup")
        boxes = [
            (x, y, x + each["width"], y + height)
            for part, height in (("cards", BOX_HEIGHT), ("headings", HEADING_HEIGHT))
            for each in sheet[part]
            for x, y in [each["at"]]
        ]
        across, down = sheet["origin"]
        for left, top, right, bottom in kept_apart(boxes, [link["points"] for link in sheet["links"]]):
            assert 0 <= left <= right < sheet["width"] - across
            assert 0 <= top <= bottom < sheet["height"] - down


@pytest.mark.parametrize("format_", FORMATS)
def test_nothing_overlaps_in_the_whole_tree_for_paper(format_):
    for players in [*range(2, 66), MAX_PICTURED]:
        plan = plan_of(Played(format_, players, third_place=True).bracket.layout.slots)
        boxes = [(x, y, x + BOX_WIDTH, y + BOX_HEIGHT) for x, y in plan.boxes.values()]
        boxes += [(x, y, x + BOX_WIDTH, y + HEADING_HEIGHT) for _, (x, y) in plan.headings]
        for left, top, right, bottom in kept_apart(boxes, [link.points for link in plan.links]):
            assert 0 <= left <= right <= plan.width
            assert 0 <= top <= bottom <= plan.height


@pytest.mark.parametrize("format_", FORMATS)
@pytest.mark.parametrize("players", [2, 3, 5, 13, 20, 33, 65, 97, MAX_PICTURED])
def test_each_match_stands_under_its_round_and_shows_where_its_winner_goes(format_, players):
    bracket = Played(format_, players, third_place=True, reset=False).bracket
    sheet = draft_of(bracket, "")
    cards = {card["board"]: card for card in sheet["cards"]}
    ends = {link["points"][0]: link["points"][-1] for link in sheet["links"]}
    assert len(sheet["cards"]) == len(bracket.layout.slots)
    for slot in bracket.layout.slots:
        card, onward = cards[slot.board], bracket.layout.next_slot.get(Winner(slot.board))
        x, y = card["at"]
        above = [each for each in sheet["headings"] if each["at"].x == x and each["at"].y < y]
        assert above[-1]["text"] == unescape(section_title(slot.round))
        if end := ends.get((x + card["width"], y + BOX_HEIGHT / 2)):
            target = cards[onward.board]["at"]
            assert (end.x, card["onward"]) == (target.x, None)
            assert (end.y - target.y) // (BOX_HEIGHT / 2) == onward.sources.index(Winner(slot.board))
        else:
            assert card["onward"] == (onward and onward.board)


@pytest.mark.parametrize("format_", FORMATS)
@pytest.mark.parametrize("players", [2, 3, 5, 13, 32])
def test_a_line_leads_from_each_match_to_its_winners_next_seat(format_, players):
    layout = Played(format_, players, reset=False).bracket.layout
    plan = plan_of(layout.slots)
    assert {link.board for link in plan.links} == {slot.board for slot in layout.slots[:-1]}
    for board, (start, *_, end) in plan.links:
        onward = layout.next_slot[Winner(board)]
        source, target = plan.boxes[board], plan.boxes[onward.board]
        assert start == (source.x + BOX_WIDTH, source.y + BOX_HEIGHT / 2)
        assert end.x in (target.x, target.x + BOX_WIDTH)
        assert (end.y - target.y) // (BOX_HEIGHT / 2) == onward.sources.index(Winner(board))


def test_byes_take_no_room():
    full, one_more = (plan_of(Played(SINGLE, n).bracket.layout.slots) for n in (32, 33))
    assert one_more.height <= full.height + BOX_HEIGHT


def test_rounds_have_their_names():
    single, double = Played(SINGLE, 13, third_place=True), Played(DOUBLE, 4)
    assert headings_of(single) == ["Round of 16", "Quarter-finals", "Semi-finals", "Final", "Third place"]
    rounds = dict.fromkeys(slot.round for slot in single.bracket.layout.slots)
    assert list(map(round_name, rounds))[1:3] == ["Quarter-final", "Semi-final"]
    assert [section_title(slot.round) for slot in double.bracket.layout.slots[1:]] == [
        *("Winners' round 1", "Winners' final", "Losers' round 1", "Losers' final"),
        *("Grand final", "Grand final reset"),
    ]


@pytest.mark.parametrize(
    ("outcome", "score", "results"),
    [
        (None, None, ["", ""]),
        (None, Score(0, 1, is_final=False), ["0", "1"]),
        (Outcome.SECOND_WON, None, ["0", "1"]),
        (Outcome.FIRST_WON, Score(2, 1, 1), ["2½", "1½"]),
        (Outcome.FIRST_WON, Score(12, 3, in_goals=True), ["12", "3"]),
        (Outcome.SECOND_WON, Score(1, 1, decider=Outcome.SECOND_WON), ["1", "1*"]),
        (Outcome.FIRST_BY_FORFEIT, None, ["w/o", "–"]),
        (Outcome.DOUBLE_FORFEIT, None, ["–", "–"]),
    ],
)
@pytest.mark.parametrize("first_is_lower", [False, True])
def test_each_side_has_its_own_result(outcome, score, results, first_is_lower):
    played = Played(SINGLE, 2)
    if first_is_lower:
        played.matches[1] = replace(played.matches[1], first=2, second=1)
    played.enter(1, outcome, score)
    (card,) = cards_of(played.bracket)
    assert [side.seed for side in card.sides] == [1, 2]
    assert [side.result for side in card.sides] == (results[::-1] if first_is_lower else results)
    assert card.is_open == (outcome is None)


def test_empty_seats_say_who_will_come_or_that_nobody_will():
    played = Played(SINGLE, 4, third_place=True)
    played.enter(1, Outcome.DOUBLE_FORFEIT)
    assert lines_of(played, 3) == [("Nobody", "", "vacant"), ("Winner of 2", "", "vacant")]
    assert lines_of(played, 4)[1] == ("Loser of 2", "", "vacant")
    assert draft_of(played.bracket, "")["champion"] is None
    played.wins(3)
    assert lines_of(played, 2) == [("P2", "0", "lost"), ("P3", "1", "won")]
    assert lines_of(played, 3)[1] == ("P3", "w/o", "champion")
    sheet = draft_of(played.bracket, "")
    assert sheet["champion"]["name"] == "P3"
    assert [mark for mark, _ in sheet["key"]] == ["w/o", "–"]


def test_the_reset_shows_while_it_may_be_needed_or_if_it_was():
    assert headings_of(Played(DOUBLE, 2))[-1] == "Grand final reset, if needed"
    assert headings_of(Played(DOUBLE, 2).play_out())[-1] == "Grand final"
    played = Played(DOUBLE, 2)
    for winner in (1, 2, 2):
        played.wins(winner)
    assert headings_of(played)[-1] == "Grand final reset"
    assert [lines_of(played, board)[1][2] for board in (2, 3)] == ["won", "champion"]


def test_names_stay_text_and_are_fitted():
    assert names_in(named(*MARKUP)) == MARKUP
    odd = named("Ян Непомнящий", "Maxime Vachier-Lagrave", "Ana 🔥", "👨‍👩‍👧", "♞ Club", "x" + "\u0316" * 15)
    assert names_in(odd) == [
        "Ян Непомнящий",
        "M. Vachier-Lagrave",
        "Ana",
        "Seed 4",
        "♞ Club",
        "x\u0316\u0316",
    ]


def test_any_name_can_be_drawn():
    played = named(*MARKUP, "王小明", "محمد علي", "🏆", "W" * 60).play_out()
    assert (
        bracket_picture(played.bracket, "#panic() \n" * 50).typeset()
        != bracket_picture(played.bracket, "").typeset()
    )


def test_every_word_is_translated(monkeypatch):
    class Shouting(gettext.NullTranslations):
        def gettext(self, message):
            return re.sub(r"\{\w+\}|([a-z])", lambda m: m[0].upper() if m[1] else m[0], message)

    monkeypatch.setattr(locales, "_catalogue", lambda language: Shouting())
    played = Played(DOUBLE, 8)
    played.enter(1, Outcome.DOUBLE_FORFEIT)
    played.enter(2, Outcome.FIRST_WON, Score(decider=Outcome.FIRST_WON))
    during, after = draft_of(played.bracket, ""), draft_of(played.play_out().bracket, "")
    words = [during["open"], after["champion"]["label"], *(word for entry in during["key"] for word in entry)]
    words += [during["arrows"], *(heading["text"] for heading in during["headings"])]
    words += [side["name"] + side["result"] for card in during["cards"] for side in card["sides"]]
    assert " ".join(words).isupper()


@pytest.mark.parametrize(("format_", "players", "sharpness"), [(SINGLE, 2, 2.9), (DOUBLE, MAX_PICTURED, 1)])
def test_the_png_is_sharp_and_within_telegrams_limits(format_, players, sharpness):
    bracket = Played(format_, players).bracket
    width, height = size_of(png := bracket_picture(bracket, "Cup").typeset())
    assert width >= sharpness * draft_of(bracket, "Cup")["width"]
    assert width + height <= 10_000
    assert 1 / 20 <= width / height <= 20
    assert len(png) < 10_000_000


def test_the_longest_picture_is_within_them_too():
    played = Played(DOUBLE, MAX_PICTURED)
    played.enter(1, Outcome.FIRST_BY_FORFEIT)
    played.enter(2, Outcome.FIRST_WON, Score(decider=Outcome.FIRST_WON))
    while played.open:  # The losers' side wins the grand final, so there is a reset.
        played.enter(played.open[0].board, Outcome.SECOND_WON)
        if len(played.matches) == 2 * MAX_PICTURED - 2 and played.open:
            played.wins(played.bracket.heats[-2].seats[1])
    assert headings_of(played)[-1] == "Grand final reset"
    width, height = size_of(bracket_picture(played.bracket, "A title of two lines " * 3).typeset())
    assert width + height <= 10_000
    assert height / width <= 20


def test_a_larger_field_is_refused():
    with pytest.raises(ValueError, match=str(MAX_PICTURED)):
        bracket_picture(Played(SINGLE, MAX_PICTURED + 1).bracket, "Cup")


def test_no_font_is_the_systems():
    assert "Roboto" in fonts().families()
    assert all(font.path is None or "font_roboto" in font.path for font in fonts().fonts())


def test_typst_is_not_loaded_at_start():
    check = "import sys, bot.documents.bracket_picture; sys.exit('typst' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
