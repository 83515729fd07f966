"""`make messages`: brings the template and every catalogue into line with the source."""

import re
from io import BytesIO
from pathlib import Path
from typing import Any

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po, write_po

from bot.locales import DOMAIN, FOLDER, TRANSLATED, at_tables, catalogue_path

TEMPLATE = FOLDER / f"{DOMAIN}.pot"
_ONLY_OF_CHESS_OR_TEAMS = re.compile(r"cli|team|trf|tiebreaks|uschess")
_SOURCES = [("**.py", "python"), ("**/templates/*.html", "jinja2.ext:babel_extract")]
KEYWORDS: dict[str, Any] = {**DEFAULT_KEYWORDS, "n_": (1, 2), "p_": ((1, "c"), 2)}


def extracted() -> Catalog:
    template = Catalog()
    for file, _line, message, notes, context in extract_from_dir(
        FOLDER.parent, _SOURCES, keywords=KEYWORDS, comment_tags=["Translators:"], strip_comment_tags=True
    ):
        template.add(message, auto_comments=notes, context=context)
        variant = at_tables(message) if isinstance(message, str) else tuple(map(at_tables, message))
        if variant != message and not (context or _ONLY_OF_CHESS_OR_TEAMS.search(file)):
            template.add(variant, auto_comments=["For a game that is played at tables, and not on boards."])
    return template


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def _entries(catalogue: Catalog) -> str:
    """Sorted, a message a line, and without line numbers, so that a change of wording is a small diff."""
    ordered = Catalog()
    ordered.mime_headers = catalogue.mime_headers
    for message in sorted(catalogue, key=lambda each: (_singular(each.id), each.context or "")):
        if message.id:
            message.flags.discard("python-format")  # Babel takes "50% of" for a placeholder
            ordered[message.id] = message
    written = BytesIO()
    write_po(written, ordered, width=0, omit_header=True, no_location=True)
    return written.getvalue().decode().rstrip() + "\n"


def _singular(message_id: str | tuple[str, ...] | list[str]) -> str:
    return message_id if isinstance(message_id, str) else message_id[0]


def _header(language: str, plural_forms: str) -> str:
    fields = [
        f"Project-Id-Version: {DOMAIN}",
        f"Language: {language}",
        "MIME-Version: 1.0",
        "Content-Type: text/plain; charset=utf-8",
        "Content-Transfer-Encoding: 8bit",
        f"Plural-Forms: {plural_forms}",
    ]
    return 'msgid ""\nmsgstr ""\n' + "".join(f'"{field}\\n"\n' for field in fields)


def save(language: str, catalogue: Catalog) -> None:
    path = catalogue_path(language)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"{_header(language, catalogue.plural_forms)}\n{_entries(catalogue)}", encoding="utf-8")


def update() -> None:
    template = extracted()
    TEMPLATE.write_text(_entries(template), encoding="utf-8")
    for language in TRANSLATED:
        path = catalogue_path(language)
        catalogue = read(path) if path.exists() else Catalog(locale=language)
        catalogue.update(template, no_fuzzy_matching=True)
        save(language, catalogue)


if __name__ == "__main__":
    update()
