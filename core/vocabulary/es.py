"""Spanish, as people type it."""

from core.vocabulary.words import Subject, Vocabulary, as_keys

_MONTHS = "ene|feb|mar|abr|may|jun|jul|ago|sep|oct|nov|dic"
_HOUR = r"([0-9]{1,2}(?:[:.][0-9]{2})?)"

_TIME = {
    r"([0-9]{1,2}) y media": r"\1:30",
    r"([0-9]{1,2}) y cuarto": r"\1:15",
    r"12 (?:de|por) la noche": "midnight",
    rf"{_HOUR} (?:de|por) la (?:tarde|noche)": r"\1pm",
    rf"{_HOUR} (?:de|por) la (?:mañana|madrugada)": r"\1am",
    r"([ap])\. m\.?": r"\1m",
    r"(a las? [0-9:.]+) ?(?:horas|hrs?|hs)": r"\1h",
    r"([0-9]{1,2}[:.][0-9]{2}) ?(?:horas|hrs?|hs)": r"\1",
    "esta (?:noche|tarde)": "tonight",
    "hoy": "today",
    "pasado mañana": "overmorrow",
    "mañana": "tomorrow",
    "mediodía": "noon",
    "medianoche": "midnight",
    # Beside a day of the month "mar" is March, as in English. Otherwise it is Tuesday.
    r"([0-9]{1,2}(?:st|nd|rd|th|\.)?(?: of| de)? ?)mar": r"\1marzo",
    rf"mar\.?(?=,? (?:a las?|[0-9]{{1,2}}(?:[:./h]| ?[ap]m| de| (?:{_MONTHS}))))": "martes",
    r"(?:todos los|los) (?=lunes|martes|miércoles|jueves|viernes|sábados|domingos)(\w+)": r"every \1",
    r"(\w+) (?:próximo|que viene)": r"next \1",
    "próximo": "next",
    "lun(?:es)?": "mon",
    "martes": "tue",
    "mié(?:rcoles)?": "wed",
    "jue(?:ves)?": "thu",
    "vie(?:rnes)?": "fri",
    "sáb(?:ados?)?": "sat",
    "dom(?:ingos?)?": "sun",
    "ene(?:ro)?": "jan",
    "febrero": "feb",
    "marzo": "mar",
    "abr(?:il)?": "apr",
    "mayo": "may",
    "junio": "jun",
    "julio": "jul",
    "ago(?:sto)?": "aug",
    "sep?tiembre": "sep",
    "octubre": "oct",
    "noviembre": "nov",
    "dic(?:iembre)?": "dec",
    "semanal(?:mente)?|todas las semanas": "weekly",
    "quincenal(?:mente)?": "fortnightly",
    "(?:a )?diario|diariamente|todos los días": "daily",
    "cada": "every",
    "dentro de|en": "in",
    "media hora": "30 min",
    "una?": "1",
    "dos": "2",
    "minutos?": "min",
    "horas?": "h",
    "días?": "d",
    "semanas?": "w",
    "ronda": "round",
    "quitar|borrar|ninguna|no": "off",
    "(?:a las?|al?(?= (?:noon|midnight))|el|la|este|del?) ?": "",
}

_RESULT = {
    "tablas|empate": "draw",
    "ronda": "round",
    "mesa|tablero": "board",
    "partida": "game",
    "fase": "stage",
}

_VERDICT = {
    "(?:le )?(?:he (?:ganado|vencido)|gané|vencí|derroté)|victoria": "won",
    "(?:le )?(?:ha (?:ganado|vencido)|ganó|gana|venció|vence|derrotó)": "wins",
    "he perdido|perdí|pierdo|derrota": "lost",
    "ha perdido|perdió|pierde": "loses",
    "(?:(?:he|ha|hemos|han) )?empatado|empaté|empató|empata|empatamos|empataron|empatan": "drew",
    "(?:hice |hizo |hicimos |hicieron )?tablas": "drew",
    "yo": "me",
    "a|al|contra|con|ante|por": "against",
    "y": "and",
}

_WISH = {
    "medio(?: punto)?": "half",
    "cero(?: puntos)?": "zero",
    "(?:punto )?(?:entero|completo)|servicio(?: al club)?": "full",
    "cancelar|anular|quitar": "cancel",
    r"(?:en )?(?:las? )?rondas?(?= ?[0-9])": "rounds",
    r"([0-9]+) a(?: la)? (?=[0-9])([0-9]+)": r"\1-\2",
    r"([0-9]+) y ([0-9]+)": r"\1, \2",
}

_NAMES = {r"^([^,;]+?) y (?=[^,;]+$)(\w+)": r"\1 and \2"}  # Beside a comma, "y" is part of a surname.

_QUESTION = {
    "yo|mis?|soy|estoy|voy|tengo|llevo|somos|estamos|vamos|tenemos": "me",
    "juego|jugué|jugamos": "play me",
    "necesito|necesitamos|puedo|podemos": "need me",
    r"necesita\w*|opciones|posibilidades|alcanzar": "need",
    "por ?qué": "why",
    "ronda": "round",
    r"descans\w+": "bye",
    r"emparej\w+|color(?:es)?|blancas|negras|flot\w+|juega|jugó|jugar|rival|oponente|mesa|toc(?:a|ó)": "pair",
    r"puesto|posición|lugar|desempates?|delante|detrás|encima|debajo|[0-9]+\.?[ºª°]": "place",
    "(?:primer|segund|tercer|cuart|quint|últim)[oa]s?": "place",
}

_PLAN = {
    "jugador[ae]s|personas|participantes": "players",
    "(?<!por )equipos": "teams",
    "al mejor de|mejor de": "best of",
    "minutos": "min",
    "por ronda": "per round",
    "rondas?": "rounds",
    "grupos?": "groups",
    "victorias": "wins",
    "derrotas": "losses",
    "corte a": "cut to",
    "y|con|luego|de|en": "and",
}

_FORMAT = {
    "(?:sistema)?suizo|suizofide": "swiss",
    "suizosimple": "simple",
    "suizouschess": "uschess",
    "suizodecartas": "cards",
    "suizodeesports": "esports",
    "todoscontratodos|liga": "roundrobin",
    "(?:ligaa)?doblevuelta|dobleliga": "doubleroundrobin",
    "eliminatoria|eliminación(?:directa)?": "knockout",
    "dobleeliminación": "doubleknockout",
    "equipos|suizoporequipos": "teams",
    "ligaporequipos": "teamroundrobin",
    "grupos": "groups",
}

_VALUE = {
    "semanal": "weekly",
    "quincenal": "fortnightly",
    "sí": "yes",
    "ningun[oa]|ningún|nada|sin (?:elo|límite)": "none",
    "tablas|empate": "draw",
    "victoria": "win",
    "sorteo": "lots",
    "elo": "rating",
    "inscripción": "entry",
    "igual": "same",
    "medio": "half",
    "blancas": "white",
    "negras": "black",
    "automátic[oa]": "auto",
    "activar": "on",
    "desactivar": "off",
}

_EXPORT = {
    "(?:emparejamientos )?por nombres?|nombres": "names",
    "emparejamientos?|pareos": "pairings",
    "tablas? (?:de )?berger": "berger",
    "tabla cruzada": "crosstable",
    "clasificación|tabla": "standings",
    "calendario": "schedule",
    "cuadro": "bracket",
    "actas?(?: de resultados?)?": "slips",
    "bases|reglas": "rules",
    "cartel": "poster",
    "(?:lista de )?premios": "prizes",
    "clubes(?: y colegios)?|colegios": "clubs",
    "diplomas|certificados": "certificates",
    "(?:lista de )?(?:inscritos|participantes|jugadores)": "entries",
    "imprimir": "pdf",
    "imagen para compartir": "png poster",
    "imagen": "png",
    "archivo trf": "trf",
    "libro": "xlsx",
    "partidas": "games",
    "carta": "letter",
    "(?:liga a )?doble(?: vuelta)?": "double",
    "ronda": "round",
    "primera fase": "stage 1",
    "fase": "stage",
}

_INFO_FIELD = {
    "lugar|ciudad|sede": "place",
    "federación|país": "federation",
    "(?:fechas de las )?rondas": "rounds",
    "fechas?": "dates",
    "(?:árbitr[oa]s? )?adjunt[oa]s?": "deputies",
    "árbitr[oa](?: principal)?": "arbiter",
    "ritmo(?: de juego)?|tiempo": "time",
}

WORDS = Vocabulary(
    {
        Subject.TIME: _TIME,
        Subject.RESULT: _RESULT,
        Subject.VERDICT: _VERDICT,
        Subject.WISH: _WISH,
        Subject.NAMES: _NAMES,
        Subject.QUESTION: _QUESTION,
        Subject.PLAN: _PLAN,
        Subject.FORMAT: _FORMAT,
        Subject.VALUE: _VALUE,
        Subject.EXPORT: _EXPORT,
        Subject.INFO: as_keys(_INFO_FIELD),
    }
)
