"""PDF and PNG for `roundkeeper convert`, and `roundkeeper berger`."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.cli.failure import Failure
from bot.cli.saving import save, suffix_among
from bot.cli.source import Source
from bot.documents.printing import blank_tables, most_useful, printed
from bot.documents.printing.layout import Paper
from bot.documents.printing.schedule import BERGER_FIELDS
from bot.wording.text import plain
from core.refusals import Refusal


def document_of(
    source: Source, code: str | None, paper: str, number: int | None, *, as_picture: bool
) -> bytes:
    snapshot = source.snapshot
    code = code.lower() if code else most_useful(snapshot, as_picture=as_picture)
    with _about(source.path):
        return printed(snapshot, code, Paper[paper.upper()], as_picture=as_picture, number=number).typeset()


def write_berger(out: str, players: int | None, paper: str, *, double: bool) -> None:
    suffix = suffix_among(out, (".pdf", ".png"))
    fields = [players] if players else BERGER_FIELDS
    with _about(out):
        save(
            out,
            blank_tables(fields, Paper[paper.upper()], double=double, as_picture=suffix == ".png").typeset(),
        )


@contextmanager
def _about(path: str) -> Iterator[None]:
    try:
        yield
    except Refusal as error:
        from bot.chat.features.refusals import refusal  # Slow to load: it brings nearly every view.

        raise Failure(f"{path}: {plain(refusal(error).html)}") from None
