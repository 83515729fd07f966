"""What is wrong with a TRF file, as the commands print it."""

from collections.abc import Iterator, Sequence

from bot.wording.trf_faults import fault_text, placed, warning_texts
from core.formats.trf.problems import BadTrf, TrfWarning


def refusal_text(path: str, refusal: BadTrf) -> str:
    return placed(path, refusal.line, fault_text(refusal))


def warning_lines(path: str, warnings: Sequence[TrfWarning]) -> Iterator[str]:
    return (placed(path, line, text) for line, text in warning_texts(warnings))
