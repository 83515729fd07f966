"""`roundkeeper pair`."""

from collections.abc import Iterator

import click

from bot.cli import progress
from bot.cli.dead_ends import dead_end_lines
from bot.cli.failure import Failure
from bot.cli.files import FIDE_SWISSES, note, open_trf, replay_of, show_warnings
from bot.locales import gettext as _
from core.model import Round, Stage
from core.pairing.registry import DEAD_ENDS, FORMATS


def pair_file(
    path: str, *, number: int | None, system: str | None, rounds: int | None, encoding: str | None
) -> bool:
    """Whether the round could be paired."""
    trf = open_trf(path, system, encoding)
    replay = replay_of(path, trf, rounds, system)
    stage = replay.stage
    number = number or len(stage.rounds) + 1
    _check_round(path, stage, number, length_known=trf.states_rounds or rounds is not None)
    show_warnings(path, trf)
    for assumption in _assumptions(stage, number):
        note(path, assumption)
    progress.now(_("Pairing round {round}").format(round=number))
    try:
        lines = _lines(replay.pair(number))
    except DEAD_ENDS as refusal:
        why = "\n".join(dead_end_lines(refusal, stage))
        note(path, _("round {round} can't be paired: {why}").format(round=number, why=why))
        return False
    click.echo("\n".join([str(len(lines)), *lines]))
    return True


def _check_round(path: str, stage: Stage, number: int, *, length_known: bool) -> None:
    if stage.format in FIDE_SWISSES and not length_known:
        text = _("{file} doesn't say how many rounds the event has (record 142); give that with --rounds.")
        raise Failure(text.format(file=path))
    if number > stage.planned_rounds <= len(stage.rounds) and length_known:
        text = _(
            "{file} ends with round {last}, which is paired; --round pairs one again, --rounds adds more."
        )
        raise Failure(text.format(file=path, last=stage.planned_rounds))
    if number > len(stage.rounds) + 1:
        text = _("{file} is not ready for round {round}; the next to be paired is round {next}.")
        raise Failure(text.format(file=path, round=number, next=len(stage.rounds) + 1))


def _assumptions(stage: Stage, number: int) -> Iterator[str]:
    if FORMATS[stage.format].all_play_all:
        return
    for earlier in stage.rounds[: number - 1]:
        if not earlier.matches:
            yield _("round {round} has only byes, and counts as played.").format(round=earlier.number)
        if earlier.open_boards:
            text = _("round {round} has games without a result, which count as draws for this pairing.")
            yield text.format(round=earlier.number)
    options = FORMATS[stage.format].options
    if "colour" in options and stage.initial_colour is None:
        yield _("it has no initial colour (record 152), so one was chosen.")
    if "accelerated" not in options and (stage.virtual_points or stage.accelerated):
        yield _("this system does not heed its acceleration.")


def _lines(round_: Round) -> list[str]:
    alone = (bye.entrant for bye in round_.byes if bye.kind.is_left_over)
    return [*(f"{match.first} {match.second}" for match in round_.matches), *(f"{n} 0" for n in alone)]
