"""`roundkeeper check`."""

from collections.abc import Iterator, Sequence

import click

from bot.cli import progress
from bot.cli.dead_ends import dead_end_lines
from bot.cli.files import DUTCH, note, open_trf, replay_of, show_warnings
from bot.locales import gettext as _
from core.formats.trf import TrfFile
from core.model import Match, Round, Stage
from core.pairing.registry import DEAD_ENDS
from core.pairing.replay import Difference, Replay


def check_files(
    paths: Sequence[str], *, system: str | None, rounds: int | None, encoding: str | None
) -> bool:
    """Whether every round of every file agrees."""
    verdicts = [
        agrees
        for index in range(len(paths))
        for agrees in _check_file(paths, index, system, rounds, encoding)
    ]
    click.echo(f"{sum(verdicts)} of {len(verdicts)} rounds agree")  # scripts read it, so it stays English
    return all(verdicts)


def _check_file(
    paths: Sequence[str], index: int, system: str | None, rounds: int | None, encoding: str | None
) -> Iterator[bool]:
    path = paths[index]
    trf = open_trf(path, system, encoding)
    replay = replay_of(path, trf, rounds, system)
    show_warnings(path, trf)
    for caveat in _caveats(trf, replay.stage):
        note(path, caveat)
    for round_ in replay.stage.rounds:
        if round_.matches:
            done = (index + (round_.number - 1) / len(replay.stage.rounds)) / len(paths)
            progress.now(_("Round {round} of {file}").format(round=round_.number, file=path), done)
            findings = _findings(replay, round_.number)
            if findings:
                text = _("{file}, round {round}: {findings}")
                click.echo(text.format(file=path, round=round_.number, findings="\n".join(findings)))
            yield not findings


def _caveats(trf: TrfFile, stage: Stage) -> Iterator[str]:
    if not stage.rounds:
        yield _("no round has been paired yet, so there is nothing to check.")
    elif stage.format == DUTCH and trf.follows_older_rules:
        yield _("it was paired by older rules than those of February 2026, so expect differences.")


def _findings(replay: Replay, number: int) -> list[str]:
    try:
        difference = replay.compare(number)
    except DEAD_ENDS as refusal:
        return dead_end_lines(refusal, replay.stage)
    if not difference:
        return []
    return [_("the pairing differs."), *(f"  {line}" for line in _difference_lines(difference, replay.stage))]


def _difference_lines(difference: Difference, stage: Stage) -> Iterator[str]:
    """Each board as the rules have it, with what the file has for the same players."""
    recorded = _places(difference.recorded)
    for match in difference.expected.matches:
        found = dict.fromkeys(recorded[side] for side in (match.first, match.second) if side in recorded)
        if stage.teams:
            text = _("match {board} should be {pair}; the file has {found}")
        else:
            text = _("board {board} should be {pair}; the file has {found}")
        yield text.format(board=match.board, pair=_pair(match), found=", ".join(found) or _("nothing"))
    for bye in difference.expected.byes:
        text = _("the bye should go to {number}; the file has {found}")
        yield text.format(number=bye.entrant, found=recorded[bye.entrant])
    if not difference.expected.matches:
        for bye in difference.recorded.byes:
            yield _("{number} should not have the bye").format(number=bye.entrant)


def _places(round_: Round) -> dict[int, str]:
    places: dict[int, str] = {
        b.entrant: _("a bye for {number}").format(number=b.entrant) for b in round_.byes
    }
    return places | {side: _pair(match) for match in round_.matches for side in (match.first, match.second)}


def _pair(match: Match) -> str:
    return f"{match.first}-{match.second}"
