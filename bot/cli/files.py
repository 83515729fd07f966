"""Opening a TRF file, and settling how its event is paired."""

from dataclasses import replace
from pathlib import Path

import click

from bot.cli import progress
from bot.cli.failure import Failure, unreadable
from bot.locales import gettext as _
from bot.locales import ngettext
from bot.wording.trf_faults import fault_text, placed, warning_texts
from core.formats.trf import MAX_BYTES, BadTrf, TrfFile, read_trf
from core.pairing import FORMATS
from core.pairing.replay import Replay

DUTCH, TEAMS = "swiss", "teams"
FIDE_SWISSES = (DUTCH, TEAMS)
_SYSTEMS = {"dutch" if code == DUTCH else code: code for code in FORMATS if FORMATS[code].is_replayable}
_CHOICES = ", ".join(sorted(_SYSTEMS))


def open_trf(path: str, system: str | None, encoding: str | None) -> TrfFile:
    """`system` is the option that overrules the file's own type."""
    format_ = _format(system)
    progress.now(_("Reading {file}").format(file=path))
    try:
        with Path(path).open("rb") as file:
            trf = read_trf(file.read(MAX_BYTES + 1), as_format=format_, encoding=encoding)
    except OSError as error:
        raise unreadable(path, error) from None
    except BadTrf as refusal:
        raise Failure(placed(path, refusal.line, fault_text(refusal))) from None
    if trf.teams and format_ and not FORMATS[format_].for_teams:
        raise Failure(
            _("{file} is a team event, so --system takes teams or team-roundrobin.").format(file=path)
        )
    return trf


def replay_of(path: str, trf: TrfFile, rounds: int | None, system: str | None) -> Replay:
    """`rounds` and `system` are the options that overrule the file's own number and type."""
    _require_pairable(path, trf)
    played = len(trf.stage.rounds)
    if rounds is not None and rounds < played:
        text = ngettext(
            "{file} already has {count} round, so --rounds can't be lower.",
            "{file} already has {count} rounds, so --rounds can't be lower.",
            played,
        )
        raise Failure(text.format(file=path, count=played))
    stage = replace(trf.stage, planned_rounds=rounds or trf.stage.planned_rounds)
    replay = Replay(stage, trf.scoring, trf.colourless)
    return _with_team_options(path, replay, is_overruled=bool(system)) if stage.format == TEAMS else replay


def _with_team_options(path: str, stated: Replay, *, is_overruled: bool) -> Replay:
    """A program that is told the system, as gacrux is by `-m fideteam`, ignores the options in the file."""
    followed = stated.with_the_team_options_followed(prefer_defaults=is_overruled)
    if followed is stated:
        return stated
    if is_overruled:
        text = _("--system teams sets aside the file's own options (record 192) for the defaults: {options}.")
    else:
        text = _(
            "its rounds were not paired by its own options (record 192), so the defaults are used: {options}."
        )
    note(path, text.format(options=_("match points, then game points, and type A colours")))
    return followed


def show_warnings(path: str, trf: TrfFile) -> None:
    for line, text in warning_texts(trf.warnings):
        click.echo(placed(path, line, text), err=True)


def note(path: str, text: str) -> None:
    click.echo(f"{path}: {text}", err=True)


def _format(system: str | None) -> str | None:
    if system is not None and system.lower() not in _SYSTEMS:
        text = _("Roundkeeper can't pair by {system!r}; --system takes {choices}.")
        raise Failure(text.format(system=system[:30], choices=_CHOICES))
    return system and _SYSTEMS[system.lower()]


def _require_pairable(path: str, trf: TrfFile) -> None:
    if not trf.pairable:
        text = _("{file} is of the type {type}, which Roundkeeper can't pair; --system takes {choices}.")
        raise Failure(text.format(file=path, type=trf.type_code, choices=_CHOICES))
