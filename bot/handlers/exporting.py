"""/export with its menu, /print and /berger."""

from bot.documents.kinds import KINDS
from bot.documents.printing import BEFORE_THE_START, DOCUMENTS
from bot.handlers.request import Request
from bot.model.errands import Export, PrintBerger
from bot.model.events import Event, State
from bot.model.refusals import UnknownExport, WrongState
from bot.services.access import organises
from bot.views import events
from core.vocabulary import Subject, in_english

_BERGER = "berger"


async def export(request: Request, event: Event) -> None:
    await _export(request, event, request.word or request.words)


async def print_(request: Request, event: Event) -> None:
    await _export(request, event, f"pdf {request.words}")


async def berger(request: Request) -> None:
    await request.send(PrintBerger(" ".join(_words(request.word or request.words))))
    if request.is_tap:
        await request.confirm(events.file_on_its_way())


def needs_a_start(typed: str) -> bool:
    """Whether the file asked for is one that a sign-up doesn't have."""
    return any(
        (word in KINDS and not KINDS[word].is_printed) or (word in DOCUMENTS and word not in BEFORE_THE_START)
        for word in _words(typed)
    )


async def _export(request: Request, event: Event, typed: str) -> None:
    words = _words(typed)
    kind = _kind(words)
    variant = " ".join(word for word in words if word != kind)
    if kind == _BERGER:
        await request.send(PrintBerger(variant))
        return
    if not (event.has_started or (event.state is State.SIGNUP and (not kind or KINDS[kind].is_printed))):
        raise WrongState(event)
    if not kind:
        await request.show(events.which_file(event, _menu(event)))
        return
    last, is_organiser = event.rules.stage, await organises(request.work, event, before_refusing=False)
    for stage in range(1 if KINDS[kind].holds_one_stage else last, last + 1):
        await request.send(Export(event.id, kind, variant, stage, is_organiser))
    if request.is_tap:
        await request.confirm(events.file_on_its_way())


def _words(typed: str) -> list[str]:
    """In English, and without the signs that a button's label has."""
    bare = (word.strip("(),") for word in typed.lower().split() if any(map(str.isalnum, word)))
    return in_english(Subject.EXPORT, " ".join(bare)).split()


def _kind(words: list[str]) -> str:
    """A document that is named without one is a PDF."""
    kinds = [word for word in words if word == _BERGER] or [word for word in words if word in KINDS]
    if kinds or not words:
        return next(iter(kinds), "")
    if DOCUMENTS.keys().isdisjoint(words):
        raise UnknownExport(words[0], tuple(KINDS))
    return "pdf"


def _menu(event: Event) -> dict[str, str]:
    if event.has_started:
        return {code: kind.label() for code, kind in KINDS.items()}
    return {f"pdf {code}": DOCUMENTS[code].label() for code in BEFORE_THE_START}
