"""From the bytes of a list, a TRF file or `.env` to its text."""

from typing import NamedTuple

# Given any more to choose from, it misreads Spanish. With "ascii" it stops early at a sound UTF-8.
_DETECTED = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252", "cp1251"]


class Decoded(NamedTuple):
    text: str
    encoding: str


def decode(data: bytes) -> Decoded | None:
    """None if the bytes are in none of these encodings. For any other, a person has to name it."""
    from charset_normalizer import from_bytes

    # A table is mostly digits and marks, and names are a weak sign of a language.
    matches = from_bytes(
        data, cp_isolation=_DETECTED, threshold=1.0, language_threshold=0.5, preemptive_behaviour=False
    )
    # They come best first, but it ranks a short UTF-8 below its own mojibake now and then.
    best = min(matches, key=lambda match: "utf_8" not in match.could_be_from_charset, default=None)
    return None if best is None else Decoded(str(best), best.encoding)
