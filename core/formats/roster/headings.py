"""The header of a table, which says what each column holds, in English, Russian or Spanish."""

import re
from collections.abc import Sequence

from core.formats.roster.entries import NAME_PARTS, Column
from core.names import without_accents

SEPARATORS = "\t;|,"
RATING_LIST = re.compile(
    "fide|фиде|uscf|ecf|feda|фшр|dwz|na[tc]ional|standard|std|classical|rapid|blitz|рапид|блиц"
)

_LONGEST_HEADING = 60
_ASKING = re.compile(r"^(?:(?:what|which|is|s|your|укажите|ваш[аеи]?|cual|es|[st]u) )+")
_ENTRANT = (
    "(?:player|participant|entrant|guest|competitor|student|pupil|member|kid)s?|child"
    "|игроки?|участники?|участница|спортсмены?|шахматисты?|ученики?|ребенок"
    "|jugador(?:a|es|as| a)?|participantes?|alumn[oa]s?|inscritos?|deportistas?"
)
_OWN = f"(?:(?:{_ENTRANT})(?: s)? ?)?"
_WHOSE = (
    "(?: (?:участника|игрока|спортсмена|ученика|ребенка"
    "|del? (?:jugador|participante|alumn[oa]|nin[oa]|hij[oa])))?"
)
_RATING = (
    r"ratings?|[insrb]?rtn?g[in]?|(?:fide|nat|std)?elo(?:[nif]|fide|nat)?|рейтинг|рейт|эло|рт?нг|puntuacion"
)
_FIDE, _ID = "(?:fide|фиде)", "(?:id|ид|no|nr|number|code|код|номер|codigo|cod|numero|n)"
_NUMBER = "#|№|s?n[or]?|num|numero|номер|№ п п|id|rank|seed"
# Matched against a heading's words, without case, accents, punctuation or what stands in brackets.
_HEADINGS = {
    Column.IGNORED: rf"""{_NUMBER}|timestamp|отметка времени|marca temporal|city|town|город|ciudad
        |(?:\w+ )*(?:parent|guardian|coach|teacher|emergency|e ?mail|phone|address|notes?|comments?|remarks?
        |родител\w+|тренер\w*|телефон\w*|почт[аы]|примечани[ея]|комментари[ий]
        |tutora?|entrenadora?|telefono|correo|notas|comentarios|observaciones)(?: \w+)*(?<!rating)""",
    Column.NAME: rf"""{_OWN}(?:full ?)?names?|name of (?:the |your )?(?:{_ENTRANT})
        |name (?:and )?surname|surname (?:and )?(?:first )?name
        |(?:last|first) (?:name )?(?:and )?(?:first|last)(?: name)?
        |(?:ф ?и ?о|ф ?и|имя|полное имя|фамилия (?:и )?имя(?: отчество)?|имя (?:и )?фамилия){_WHOSE}
        |(?:nombres?(?: completo)?|nombres? (?:y )?apellidos?|apellidos? (?:y )?nombres?){_WHOSE}""",
    Column.FIRST_NAME: f"{_OWN}(?:first|given|fore|christian|f) ?names?|first|initials|nombre de pila",
    Column.MIDDLE_NAME: "middle ?names?|patronymic|отчество|segundo nombre",
    Column.LAST_NAME: rf"""{_OWN}(?:last|family|sur|second|l) ?names?|last|фамилия{_WHOSE}
        |(?:primer |segundo |1 ?er |2 ?o )?apellidos?(?: ?[12]| paterno| materno)?""",
    Column.FIDE_ID: f"{_FIDE} ?{_ID}(?: number)?|{_ID} ?(?:de )?{_FIDE}|fin",
    Column.RATING: rf"""(?!.*(?:change|diff|perf|date|type|group)|(?:no|not|sin|без|нет) )
        (?:\w+ ){{0,2}}(?:{_RATING})(?: \w+){{0,2}}""",
    Column.TITLE: f"(?:{_FIDE} |chess |player )?(?:title|titl?|титул|звание|titulo)(?: {_FIDE})?",
    Column.FEDERATION: f"""(?:{_FIDE} )?(?:fed|federation|country|nation|nationality|nat|flag
        |фед|федерация|страна|federacion|pais|nacionalidad)""",
    Column.BORN: """born|birth(?: ?(?:date|day|year))?|(?:date|year) of birth|d ?o ?b|yob|b ?(?:day|year)|year
        |(?:дата|год|день) рожд(?:ения)?|[дг] ?р|год
        |(?:(?:fecha|ano|f) (?:de )?)?(?:nacimiento|nac|nacim)|fnac|ano""",
    Column.SEX: "sex|gender|m f|boy (?:or )?girl|girl (?:or )?boy|пол|sexo|genero",
    Column.CLUB: """(?:chess )?club(?: name| city| ciudad)?|school|клуб(?: город)?|школа|организация
        |colegio|escuela""",
    Column.TEAM: "teams?(?: ?name)?|squad|команд[аы]|название команды|equipos?|nombre del equipo",
    Column.MEMBER: r"(?:player|board|reserve|игрок|доска|jugador|tablero) ?\d\d?|\d\d? доска|reserve",
    Column.BOARD: """(?:(?:no?|номер|numero) (?:de )?)?(?:board|brd|bd|bo|доск[аи]|tablero|mesa)
        (?: no?| number| order)?""",
    Column.CATEGORY: """categor(?:y|ies|ias?)|cat|(?:age )?group|age category|section|division|class|typ
        |(?:возрастная )?(?:категория|группа)|grupo(?: de edad)?|sections|секция|турнир|seccion""",
    Column.BYES: r"""(?:(?:requested|half point|half) )?byes?(?: (?:requests?|requested|rounds?|in rounds?))?
        |пропуск\w*(?: тур\w*)?|descansos?""",
    Column.K: "(?:fide )?k(?: ?factor)?|коэффициент к|coeficiente k",
}
_PATTERNS = {
    column: re.compile(without_accents(re.sub(r"\n *", "", words))) for column, words in _HEADINGS.items()
}
_NAMES_AN_ENTRANT = re.compile(
    without_accents(rf"(?:\w+ )?(?:name|имя|фио|nombre) (?:\w+ ){{0,2}}(?:{_ENTRANT}|ребенка)\b")
)
_SURNAME_FIRST = re.compile(
    r"(?:ф ?и(?: ?о)?\b|фамилия (?:и )?имя|(?:surname|last|apellidos?) .*(?:name|first|nombre))"
)
_LABEL = re.compile(
    rf"(?:(?:{without_accents(_NUMBER)}) )?"
    rf"(?:{_PATTERNS[Column.NAME].pattern}|{_ENTRANT}|{_PATTERNS[Column.TEAM].pattern})"
    rf"(?: (?:\w+ )?(?:{without_accents(_RATING)}))?"
)


def column_headed(heading: str) -> Column | None:
    """None if the heading is unknown."""
    words = _words(heading)
    column = next((column for column, pattern in _PATTERNS.items() if pattern.fullmatch(words)), None)
    # As in "Name of the child you are the parent of".
    return None if column is Column.IGNORED and _NAMES_AN_ENTRANT.match(words) else column


def may_head_sections(heading: str) -> bool:
    """Of the headings that are taken for categories."""
    return bool(re.search("section|division|group|секция|турнир|группа|seccion|grupo", _words(heading)))


def puts_surname_first(heading: str) -> bool:
    """As "ФИО" and "Surname, name" do."""
    words = _words(heading)
    return bool(_SURNAME_FIRST.match(words)) and column_headed(heading) is Column.NAME


def is_label(text: str) -> bool:
    """Whether it only announces a list, as "Players" and "Name Rating" do."""
    return "," not in text.strip(",") and bool(_LABEL.fullmatch(_words(text)))


def columns_headed(cells: Sequence[str], *, is_typed: bool = False) -> list[Column | None]:
    """For a whole header, in which one heading may change what another means."""
    kinds = list(map(column_headed, cells))
    if {"ID Number", "Tit"} <= {*cells}:  # FIDE's own list. Anywhere else it may be anybody's id.
        kinds[cells.index("ID Number")] = Column.FIDE_ID
    if Column.TEAM not in kinds:  # "Player 1, Player 2" are two people.
        kinds = [None if kind is Column.MEMBER else kind for kind in kinds]
    if Column.MEMBER in kinds:
        return [Column.IGNORED if kind in NAME_PARTS else kind for kind in kinds]
    if any(kind in NAME_PARTS for kind in kinds):
        return kinds
    entrants = [index for index, cell in enumerate(cells) if re.fullmatch(_ENTRANT, _words(cell))]
    if entrants and (any(kinds) or not (is_typed or any(cells[: entrants[0]]))):  # "Ana, Guest" is none.
        kinds[entrants[0]] = Column.NAME
    return kinds


def _words(heading: str) -> str:
    if len(heading) > _LONGEST_HEADING:
        return ""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=\S)\s*[(\[].*?[)\]]", " ", heading)
    return _ASKING.sub("", " ".join(re.findall(r"[^\W_]+|#", without_accents(spaced))))
