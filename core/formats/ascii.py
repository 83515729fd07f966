"""Names in plain ASCII, for files whose columns must hold in every encoding."""

import unicodedata

_LATIN = "ß:ss æ:ae œ:oe ø:o đ:d ð:d þ:th ł:l ı:i ħ:h ə:e ’:' ‘:' –:- —:-"
_CYRILLIC = (
    "а:a б:b в:v г:g д:d е:e ж:zh з:z и:i й:y к:k л:l м:m н:n о:o п:p р:r с:s т:t у:u ф:f х:kh ц:ts "
    "ч:ch ш:sh щ:shch ъ: ы:y ь: э:e ю:yu я:ya є:ye і:i ї:yi ґ:g ђ:dj ј:j љ:lj њ:nj ћ:c џ:dz ѕ:dz "
    "ә:a ғ:g қ:q ң:n ө:o ұ:u ү:u һ:h ҳ:h"
)
_GREEK = (
    "α:a β:v γ:g δ:d ε:e ζ:z η:i θ:th ι:i κ:k λ:l μ:m ν:n ξ:x ο:o π:p ρ:r σ:s ς:s τ:t υ:y φ:f χ:ch ψ:ps ω:o"
)
_SPELLINGS = dict(entry.split(":") for entry in f"{_LATIN} {_CYRILLIC} {_GREEK}".split())


def to_ascii(text: str) -> str:
    """Latin without accents, and Cyrillic and Greek transliterated. Everything else is dropped."""
    return " ".join("".join(map(_spell, text)).split())


def _spell(char: str) -> str:
    if char.isascii():
        return char if char.isprintable() else " "
    if (spelling := _SPELLINGS.get(char.lower())) is not None:
        return spelling.capitalize() if char.isupper() else spelling
    parts = unicodedata.normalize("NFKD", char)
    return "" if parts == char else "".join(map(_spell, parts))
