"""Parts of a list whose people may not be playing, such as those under "Waiting list"."""

import re
from dataclasses import replace

from core.formats.roster.entries import Choices, Doubt, Option, Problem, Rejected, Topic
from core.formats.roster.notes import is_section
from core.names import without_accents

PLAYING, LEFT_OUT = "add", "skip"

_ABSENT = re.compile(
    without_accents(
        r"wait(?:ing)? ?list|reserves?(?: list)?|withdra(?:wn|wals?)|cancell?(?:ed|ations)|maybes?|helpers"
        r"|(?:can.?t|cannot|not) (?:com(?:e|ing)|play(?:ing)?|make it)|apologies"
        r"|лист ожидания|резерв|запасные|снялись|выбыли|не (?:придут|играют|смогут)|под вопросом"
        r"|lista de espera|reservas|suplentes|bajas|retirados|no (?:vienen|juegan|pueden)"
    )
)
_NUMBERED = re.compile(r"\W*(\d{1,4})[.)]")
_AROUND = ' \t,;|:*_"-–—'
_LONGEST = 40


def with_sections_apart(text: str, choices: Choices) -> tuple[str, list[Rejected], Doubt | None]:
    """Lines keep their numbers. In a team event, "Reserves" is a team."""
    lines, answers = text.split("\n"), dict(choices.sections)
    filled = [(number, line) for number, line in enumerate(lines, 1) if line.strip(_AROUND)]
    rejected, doubt, are_left_out = [], None, False
    for at in range(1, 0 if choices.for_teams else len(filled)):
        number, line = filled[at]
        words, below = line.strip(_AROUND), filled[at + 1][1] if at + 1 < len(filled) else ""
        is_known = len(words) <= _LONGEST and (are_left_out or "1" in below) and is_section([words])
        is_heading = len(words) <= _LONGEST and bool(
            _ABSENT.fullmatch(without_accents(words))
            or (not is_known and _numbering_starts_again(filled[at - 1][1], line, below))
        )
        if is_heading and below and number not in answers and doubt is None:
            labels = {PLAYING: True, LEFT_OUT: False}
            options = (
                Option(label, replace(choices, sections=(*choices.sections, (number, plays))))
                for label, plays in labels.items()
            )
            doubt = Doubt(Topic.SECTION, tuple(options), number, words)
        if is_heading or is_known:
            are_left_out = not answers.get(number, True)
        if is_heading or are_left_out:
            # Only its first cell with letters, since another may hold a birth date.
            shown = next((cell for cell in re.split("[\t;|,]", words) if any(map(str.isalpha, cell))), "…")
            rejected.append(
                Rejected(number, shown.strip(_AROUND), Problem.NOTE if is_heading else Problem.LEFT_OUT)
            )
            lines[number - 1] = ""
    return "\n".join(lines), rejected, doubt


def _numbering_starts_again(above: str, line: str, below: str) -> bool:
    first = _NUMBERED.match(below)
    return bool(first and first[1] == "1" and _NUMBERED.match(above) and not _NUMBERED.match(line))
