"""The English on buttons, where it is not the word that a reader knows."""

from core.vocabulary.words import Subject, Vocabulary, as_keys

_EXPORT = {
    "(?:pairings )?by name": "names",
    "(?:result )?slips?": "slips",
    "entry list|entrants|players": "entries",
    "wall chart": "crosstable",
    "table": "standings",
    "prize list": "prizes",
    "clubs and schools|schools": "clubs",
    "print": "pdf",
    "picture to share": "png poster",
    "picture|image": "png",
    "trf file": "trf",
    "excel|workbook|xls": "xlsx",
    "berger tables": "berger",
    "double round robin": "double",
    "first stage": "stage 1",
}

_INFO_FIELD = {
    "round dates": "rounds",
    "chief arbiter": "arbiter",
    "deputy arbiters?": "deputies",
    "time control": "time",
}

WORDS = Vocabulary({Subject.EXPORT: _EXPORT, Subject.INFO: as_keys(_INFO_FIELD)})
