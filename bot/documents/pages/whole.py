"""All of an event's pages as one file, for a club's own site."""

from collections.abc import Iterator

from bot.app.model.refusals import TooLongForAPage
from bot.app.model.screens import OutgoingFile
from bot.app.model.site import PublicEvent
from bot.documents.file_names import stem
from bot.documents.lettering import in_a_browser
from bot.documents.order import Order
from bot.documents.pages import frame
from bot.documents.pages.addresses import InTheFile
from bot.documents.pages.event import EventPages, rounds_of
from bot.wording.stages import stages_of
from bot.wording.text import _, joined, titled

MAX_SIZE = 10_000  # entrants times rounds


def html_file(order: Order) -> OutgoingFile:
    event = order.snapshot.event
    caption = joined(titled(event.name), _("One web page, which needs no other file."), by=" · ")
    content = as_html(PublicEvent(event, order.zone, order.snapshot))
    return OutgoingFile(f"{stem(event)}.html", content, str(caption))


def as_html(public: PublicEvent) -> bytes:
    with in_a_browser():
        pages, start = EventPages(public), InTheFile()
        sections = [(each.href[1:], pages.main(each)) for each in _every(pages)]
        parts = {"head": pages.head(start, ""), "names": pages.names(start)}
        page = frame.framed(
            "whole.html", public.event.name, parts, start, sections=sections, own_policy=frame.own_policy()
        )
    return page.encode()


def _every(pages: EventPages) -> Iterator[InTheFile]:
    snapshot = pages.snapshot
    assert snapshot is not None
    field = snapshot.first_stage.stage.entrants
    if sum(len(s.rows) * max(len(s.stage.rounds), 5) for s in stages_of(snapshot)) > MAX_SIZE:
        raise TooLongForAPage(MAX_SIZE)
    yield from map(InTheFile, pages.tabs)
    for _stage, number, rounds in rounds_of(snapshot):
        yield from (InTheFile("pairings", round=n, stage=number) for n in rounds)
        yield from (InTheFile("standings", round=n) for n in rounds[:-1] if not snapshot.earlier)
    yield from (InTheFile("player", id=each.id) for each in field)
