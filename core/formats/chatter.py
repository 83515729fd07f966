"""Telling talk from a list of names, in a reply to a question that stays open."""

import re

from core.formats.roster.reader import read_roster
from core.formats.roster.teams import has_team_headings, read_teams

_MOST_LINES = 2
_MOST_WORDS, _A_SYLLABLE = 6, 4
_WORD = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*")
_PARTICLES = """van von de del della der den da das do dos du di la las le los el al bin bint ibn ter ten
    y e i оглы кызы"""
_TALK = """thanks thank thx cheers ok okay yes yep no nope none nobody everyone everybody all done that
    that's thats this it it's we i'm please sorry wait stop cancel great good nice cool perfect enough
    finished hello hi bye lol welcome congrats congratulations bienvenido bienvenida bienvenidos
    gracias vale sí si nadie ninguno todos todo listo listos hecho ya eso espera perdón genial perfecto hola
    спасибо спс ок окей да нет никого никто всё все готово хватит это стоп отмена отлично хорошо привет"""


def is_chatter(text: str) -> bool:
    """Wrongly saying yes costs a tap. Wrongly saying no enters players who don't exist."""
    teams = read_teams(text).teams if has_team_headings(text) else ()
    entries = [player for team in teams for player in team.players] if teams else read_roster(text).entries
    names = [entry.name for entry in entries if entry.rating is None and not entry.details]
    is_a_list = len(text.splitlines()) > _MOST_LINES
    return any(_is_talk(name) or not (is_a_list or _is_written_as_a_name(name)) for name in names)


def _is_talk(name: str) -> bool:
    words = _WORD.findall(name.casefold().replace("’", "'"))
    return any(word in _TALK.split() for at, word in enumerate(words) if not at or len(word) > _A_SYLLABLE)


def _is_written_as_a_name(name: str) -> bool:
    words = _WORD.findall(name)
    if not 0 < len(words) <= _MOST_WORDS or any(sign in name for sign in "?!¿¡"):
        return False
    return not any(word.islower() and word not in _PARTICLES.split() for word in words)
