"""Printed documents as they are asked for, each with the others that may be wanted next."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from zoneinfo import ZoneInfo

from markupsafe import Markup

from bot.app.model.events import Event
from bot.app.model.field import Entries
from bot.app.model.refusals import BadNumber, NoSuchPrintout, NoSuchRound
from bot.app.model.screens import RelatedFile
from bot.documents.file_names import stem
from bot.documents.order import Order, PrintedFile
from bot.documents.printing import (
    BEFORE_THE_START,
    DOCUMENTS,
    blank_tables,
    bound_together,
    documents_for,
    most_useful,
    printed,
    printed_before_the_start,
    stage_meant,
)
from bot.documents.printing.layout import Paper
from bot.documents.printing.schedule import BERGER_FIELDS
from bot.documents.typesetting import Manuscript
from bot.wording.stages import stage_name
from bot.wording.text import _, joined, named, titled
from core.times.zones import country_of

_PAPERS = {paper.name.lower(): paper for paper in Paper}
_ON_LETTER_PAPER = frozenset({"US", "CA", "MX", "PR", "PH", "CL", "CO", "CR", "DO", "GT", "PA", "SV", "VE"})
_MOST_DIGITS = 9
_STAGE = re.compile(r"\bstage ([12])\b")


@dataclass(frozen=True, slots=True)
class PrintRequest:
    """The words after the command, in any order: `slips 3 letter`."""

    paper: Paper
    as_picture: bool = False
    subject: str = ""
    number: int | None = None
    first_stage: bool = False

    @classmethod
    def read(cls, words: str, zone: ZoneInfo) -> "PrintRequest":
        wanted = cls(Paper.LETTER if country_of(zone) in _ON_LETTER_PAPER else Paper.A4)
        wanted = replace(wanted, first_stage="1" in _STAGE.findall(words.lower()))
        for word in _STAGE.sub("", words.lower()).split():
            if word in _PAPERS:
                wanted = replace(wanted, paper=_PAPERS[word])
            elif word in ("pdf", "png"):
                wanted = replace(wanted, as_picture=word == "png")
            elif word.isascii() and word.isdigit() and len(word) <= _MOST_DIGITS:
                wanted = replace(wanted, number=int(word))
            elif word != "round":
                wanted = replace(wanted, subject=f"{wanted.subject} {word}".lstrip())
        return wanted

    @property
    def suffix(self) -> str:
        return "png" if self.as_picture else "pdf"

    @property
    def words(self) -> str:
        number = "" if self.number is None else str(self.number)
        stage = "stage 1" if self.first_stage else ""
        return " ".join(filter(None, (self.suffix, self.subject, number, stage, self.paper.name.lower())))

    def other_forms(self) -> dict[str, "PrintRequest"]:
        """By the label of the button."""
        forms = {
            f"PDF, {name.capitalize()}": replace(self, paper=p, as_picture=False)
            for name, p in _PAPERS.items()
        }
        forms["PNG"] = replace(self, as_picture=True)
        return {label: form for label, form in forms.items() if form != self}


def pdf(order: Order) -> PrintedFile:
    return _document(order, PrintRequest.read(order.variant, order.zone))


def png(order: Order) -> PrintedFile:
    return _document(order, PrintRequest.read(f"png {order.variant}", order.zone))


def of_all_sections(whole: Event, orders: Sequence[Order]) -> PrintedFile:
    """One PDF, with each section that has the document, and has played the round if one is named."""
    wanted = PrintRequest.read(orders[0].variant, orders[0].zone)
    useful = [most_useful(order.snapshot, as_picture=False) for order in orders]
    wanted = replace(wanted, subject=wanted.subject or ("pairings" if "pairings" in useful else useful[0]))
    made, refusals = {}, []
    for order in orders:
        try:
            made[order.snapshot.event.section] = _printed(order, wanted)
        except (NoSuchPrintout, NoSuchRound) as refusal:
            refusals.append(refusal)
    if not made:
        raise refusals[0]
    known = {code for order in orders for code in documents_for(order.snapshot)}
    others = _others(wanted, (code for code in DOCUMENTS if code in known))
    file = _attachment(whole, wanted, bound_together(whole.name, list(made.values())), others)
    return replace(
        file,
        caption_html=str(joined(Markup(file.caption_html), joined(*map(named, made), by=", "), by=" · ")),
    )


def before_the_start(entries: Entries, words: str, zone: ZoneInfo, address: str) -> PrintedFile:
    wanted = PrintRequest.read(words, zone)
    wanted = replace(wanted, subject=wanted.subject or "entries", number=None, first_stage=False)
    content = printed_before_the_start(
        entries, wanted.subject, wanted.paper, as_picture=wanted.as_picture, zone=zone, address=address
    )
    return _attachment(entries.event, wanted, content, _others(wanted, BEFORE_THE_START))


def berger(words: str, zone: ZoneInfo) -> PrintedFile:
    """Of one size of field or, if none is named, of all."""
    wanted, low, high = PrintRequest.read(words, zone), BERGER_FIELDS[0], BERGER_FIELDS[-1]
    if wanted.subject not in ("", "double") or wanted.number not in (None, *BERGER_FIELDS):
        raise BadNumber(wanted.subject.removeprefix("double").strip() or str(wanted.number), low, high)
    fields = [wanted.number] if wanted.number else BERGER_FIELDS
    content = blank_tables(fields, wanted.paper, double=bool(wanted.subject), as_picture=wanted.as_picture)

    sizes = [
        RelatedFile(str(n), replace(wanted, number=n).words, is_this_one=n == wanted.number)
        for n in BERGER_FIELDS
    ]
    switched = replace(wanted, subject="" if wanted.subject else "double")
    forms = wanted.other_forms().items()
    rows = [
        *_in_rows(sizes, 7),
        [RelatedFile(_("Double round robin"), switched.words, is_this_one=bool(wanted.subject))],
        [RelatedFile(label, form.words) for label, form in forms if wanted.number or not form.as_picture],
    ]
    name = "-".join(filter(None, ("berger", wanted.subject, str(wanted.number or f"{low}-{high}"))))
    caption = _("Blank Berger tables, for a round robin on paper. The buttons choose the number of players.")
    return PrintedFile(f"{name}.{wanted.suffix}", content, str(caption), rows)


def _document(order: Order, wanted: PrintRequest) -> PrintedFile:
    snapshot = order.snapshot
    meant = stage_meant(snapshot, wanted.number, first_stage=wanted.first_stage)
    wanted = replace(wanted, subject=wanted.subject or most_useful(meant, as_picture=wanted.as_picture))
    content = _printed(order, wanted)
    others = _others(wanted, documents_for(snapshot))
    if snapshot.earlier and DOCUMENTS[wanted.subject].is_of_a_round:
        other = snapshot.earlier if meant is snapshot else snapshot
        others.append(
            (stage_name(other.event.rules), replace(wanted, number=None, first_stage=meant is snapshot))
        )
    return _attachment(snapshot.event, wanted, content, others)


def _printed(order: Order, wanted: PrintRequest) -> Manuscript:
    return printed(
        order.snapshot,
        wanted.subject,
        wanted.paper,
        as_picture=wanted.as_picture,
        number=wanted.number,
        zone=order.zone,
        first_stage=wanted.first_stage,
        address=order.address,
    )


def _others(wanted: PrintRequest, codes: Iterable[str]) -> list[tuple[str, PrintRequest]]:
    return [
        (DOCUMENTS[code].label(), replace(wanted, subject=code)) for code in codes if code != wanted.subject
    ]


def _attachment(
    event: Event, wanted: PrintRequest, content: Manuscript, others: Iterable[tuple[str, PrintRequest]]
) -> PrintedFile:
    rows = [
        *_in_rows([RelatedFile(label, other.words, event.id) for label, other in others], 2),
        [RelatedFile(label, form.words, event.id) for label, form in wanted.other_forms().items()],
    ]
    stage = "stage-1" if wanted.first_stage else ""
    name = "-".join(filter(None, (stem(event), stage, wanted.subject, str(wanted.number or ""))))
    caption = joined(titled(event.name), DOCUMENTS[wanted.subject].label(), by=" · ")
    return PrintedFile(f"{name}.{wanted.suffix}", content, str(caption), rows)


def _in_rows(files: list[RelatedFile], width: int) -> list[list[RelatedFile]]:
    return [files[start : start + width] for start in range(0, len(files), width)]
