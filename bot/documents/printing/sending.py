"""Printed documents in the chat: what was asked for, and the buttons to the others."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from zoneinfo import ZoneInfo

from bot.documents.file_names import stem
from bot.documents.order import Order, PrintedFile
from bot.documents.printing import (
    BEFORE_THE_START,
    DOCUMENTS,
    blank_tables,
    documents_for,
    most_useful,
    printed,
    printed_before_the_start,
    stage_meant,
)
from bot.documents.printing.layout import Paper
from bot.documents.printing.schedule import BERGER_FIELDS
from bot.documents.typesetting import Manuscript
from bot.model.events import Event
from bot.model.field import Entries
from bot.model.presses import Action
from bot.model.refusals import BadNumber
from bot.model.screens import Button
from bot.model.snapshots import Snapshot
from bot.views.keys import grid, key, keyboard, ticked
from bot.views.stages import stage_name
from bot.views.text import _, joined, titled
from core.times.zones import country_of

_PAPERS = {paper.name.lower(): paper for paper in Paper}
_ON_LETTER_PAPER = frozenset({"US", "CA", "MX", "PR", "PH", "CL", "CO", "CR", "DO", "GT", "PA", "SV", "VE"})
_MOST_DIGITS = 9
_STAGE = re.compile(r"\bstage ([12])\b")


@dataclass(frozen=True, slots=True)
class Wish:
    """The words after the command, in any order: `slips 3 letter`."""

    paper: Paper
    as_picture: bool = False
    subject: str = ""
    number: int | None = None
    first_stage: bool = False

    @classmethod
    def read(cls, words: str, zone: ZoneInfo) -> "Wish":
        wish = cls(Paper.LETTER if country_of(zone) in _ON_LETTER_PAPER else Paper.A4)
        wish = replace(wish, first_stage="1" in _STAGE.findall(words.lower()))
        for word in _STAGE.sub("", words.lower()).split():
            if word in _PAPERS:
                wish = replace(wish, paper=_PAPERS[word])
            elif word in ("pdf", "png"):
                wish = replace(wish, as_picture=word == "png")
            elif word.isascii() and word.isdigit() and len(word) <= _MOST_DIGITS:
                wish = replace(wish, number=int(word))
            elif word != "round":
                wish = replace(wish, subject=f"{wish.subject} {word}".lstrip())
        return wish

    @property
    def suffix(self) -> str:
        return "png" if self.as_picture else "pdf"

    @property
    def words(self) -> str:
        number = "" if self.number is None else str(self.number)
        stage = "stage 1" if self.first_stage else ""
        return " ".join(filter(None, (self.suffix, self.subject, number, stage, self.paper.name.lower())))

    def other_forms(self) -> dict[str, "Wish"]:
        """By the label of the button."""
        forms = {
            f"PDF, {name.capitalize()}": replace(self, paper=p, as_picture=False)
            for name, p in _PAPERS.items()
        }
        forms["PNG"] = replace(self, as_picture=True)
        return {label: form for label, form in forms.items() if form != self}


def pdf(order: Order) -> PrintedFile:
    return _document(order.snapshot, Wish.read(order.variant, order.zone), order.zone)


def png(order: Order) -> PrintedFile:
    return _document(order.snapshot, Wish.read(f"png {order.variant}", order.zone), order.zone)


def before_the_start(entries: Entries, words: str, zone: ZoneInfo) -> PrintedFile:
    wish = Wish.read(words, zone)
    wish = replace(wish, subject=wish.subject or "entries", number=None, first_stage=False)
    content = printed_before_the_start(
        entries, wish.subject, wish.paper, as_picture=wish.as_picture, zone=zone
    )
    return _attachment(entries.event, wish, content, _others(wish, BEFORE_THE_START))


def berger(words: str, zone: ZoneInfo) -> PrintedFile:
    """Of one size of field or, if none is named, of all."""
    wish, low, high = Wish.read(words, zone), BERGER_FIELDS[0], BERGER_FIELDS[-1]
    if wish.subject not in ("", "double") or wish.number not in (None, *BERGER_FIELDS):
        raise BadNumber(wish.subject.removeprefix("double").strip() or str(wish.number), low, high)
    fields = [wish.number] if wish.number else BERGER_FIELDS
    content = blank_tables(fields, wish.paper, double=bool(wish.subject), as_picture=wish.as_picture)

    def to(label: str, other: Wish) -> Button:
        return key(label, Action.BERGER, word=other.words)

    rows = [
        *grid((to(ticked(str(n), n == wish.number), replace(wish, number=n)) for n in BERGER_FIELDS), 7),
        [
            to(
                ticked(_("Double round robin"), bool(wish.subject)),
                replace(wish, subject="" if wish.subject else "double"),
            )
        ],
        [to(label, form) for label, form in wish.other_forms().items() if wish.number or not form.as_picture],
    ]
    name = "-".join(filter(None, ("berger", wish.subject, str(wish.number or f"{low}-{high}"))))
    caption = _("Blank Berger tables, for a round robin on paper. The buttons choose the number of players.")
    return PrintedFile(f"{name}.{wish.suffix}", content, str(caption), keyboard(rows))


def _document(snapshot: Snapshot, wish: Wish, zone: ZoneInfo) -> PrintedFile:
    meant = stage_meant(snapshot, wish.number, first_stage=wish.first_stage)
    wish = replace(wish, subject=wish.subject or most_useful(meant, as_picture=wish.as_picture))
    content = printed(
        snapshot,
        wish.subject,
        wish.paper,
        as_picture=wish.as_picture,
        number=wish.number,
        zone=zone,
        first_stage=wish.first_stage,
    )
    others = _others(wish, documents_for(snapshot))
    if snapshot.earlier and DOCUMENTS[wish.subject].is_of_a_round:
        other = snapshot.earlier if meant is snapshot else snapshot
        others.append(
            (stage_name(other.event.rules), replace(wish, number=None, first_stage=meant is snapshot))
        )
    return _attachment(snapshot.event, wish, content, others)


def _others(wish: Wish, codes: Iterable[str]) -> list[tuple[str, Wish]]:
    return [(DOCUMENTS[code].label(), replace(wish, subject=code)) for code in codes if code != wish.subject]


def _attachment(
    event: Event, wish: Wish, content: Manuscript, others: Iterable[tuple[str, Wish]]
) -> PrintedFile:
    def to(label: str, other: Wish) -> Button:
        return key(label, Action.EXPORT, event, word=other.words)

    rows = [
        *grid((to(label, other) for label, other in others), 2),
        [to(label, form) for label, form in wish.other_forms().items()],
    ]
    stage = "stage-1" if wish.first_stage else ""
    name = "-".join(filter(None, (stem(event), stage, wish.subject, str(wish.number or ""))))
    caption = joined(titled(event.name), DOCUMENTS[wish.subject].label(), by=" · ")
    return PrintedFile(f"{name}.{wish.suffix}", content, str(caption), keyboard(rows))
