"""`roundkeeper convert`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from bot.app.model.refusals import TooLongForAPage
from bot.app.model.site import PublicEvent
from bot.cli import progress
from bot.cli.failure import Failure
from bot.cli.files import open_trf, show_warnings
from bot.cli.printing import document_of
from bot.cli.saving import require_another_file, save, suffix_among
from bot.cli.source import Source
from bot.cli.standings import tiebreak_order
from bot.documents import workbook
from bot.documents.pages import whole
from bot.locales import gettext as _
from core.formats.trf_writer import Edition, TooBigForTrf, write_trf
from core.times.zones import UTC


@dataclass(frozen=True, slots=True)
class Options:
    """Each writer reads those that concern it."""

    edition: Edition
    document: str | None
    paper: str
    round: int | None


def _trf(source: Source, options: Options) -> bytes:
    trf = source.trf
    try:
        text = write_trf(
            trf.bracket or trf.stage_with_withdrawals,
            trf.scoring,
            source.tiebreaks,
            name=source.name,
            started=trf.started,
            ended=trf.ended,
            time_control=None,
            unrated=trf.unrated,
            edition=options.edition,
            info=trf.info,
            later_byes=trf.later_byes,
        )
    except TooBigForTrf:
        raise Failure(_("{file} has more than a TRF file can hold.").format(file=source.path)) from None
    return text.encode()


def _printed(source: Source, options: Options, *, as_picture: bool) -> bytes:
    return document_of(source, options.document, options.paper, options.round, as_picture=as_picture)


def _html(source: Source, _options: Options) -> bytes:
    try:
        return whole.as_html(PublicEvent(source.snapshot.event, UTC, source.snapshot))
    except TooLongForAPage as error:
        text = _("{file} has more than the {limit} entrants times rounds that one web page can hold.")
        raise Failure(text.format(file=source.path, limit=error.limit)) from None


WRITERS: Mapping[str, Callable[[Source, Options], bytes]] = {
    ".trf": _trf,
    ".pdf": partial(_printed, as_picture=False),
    ".png": partial(_printed, as_picture=True),
    ".html": _html,
    ".csv": lambda source, _options: workbook.as_csv(source.snapshot),
    ".xlsx": lambda source, _options: workbook.as_xlsx(source.snapshot),
}


def convert_file(
    path: str, out: str, options: Options, *, tiebreaks: str | None, system: str | None, encoding: str | None
) -> None:
    write = WRITERS[suffix_among(out, WRITERS)]
    trf = open_trf(path, system, encoding)
    require_another_file(out, path)
    source = Source(path, trf, tiebreak_order(path, trf, tiebreaks))
    show_warnings(path, trf)
    progress.now(_("Writing {file}").format(file=out))
    save(out, write(source, options))
