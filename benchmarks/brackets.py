"""How long a bracket's picture takes."""

from dataclasses import replace
from time import perf_counter

from benchmarks import tables
from bot.documents.bracket_picture import MAX_PICTURED, bracket_picture
from bot.wording.text import voice
from core.model import Round
from core.pairing import FORMATS
from tests.core.events import new_stage

FIELDS = (8, 64, MAX_PICTURED)
FORMAT = "double-knockout"


def report(most_players: int) -> None:
    tables.heading("A double knockout", "Entrants", "The picture")
    for players in (players for players in FIELDS if players <= most_players):
        tables.row(f"{players:,}", tables.duration(_picture_time(players)))


def _picture_time(players: int) -> float:
    system, stage = FORMATS[FORMAT], new_stage(FORMAT, players)
    opened = replace(stage, rounds=(Round(1, tuple(system.bracket_of(stage).due)),))
    start = perf_counter()
    with voice("en", "bot", in_group=False):
        bracket_picture(system.bracket_of(opened), "Cup").typeset()
    return perf_counter() - start
