"""/export with its menu, /print and /berger."""

from collections.abc import Sequence

from bot.app.access import organises, require_organiser
from bot.app.model.chats import Place
from bot.app.model.events import Event, State
from bot.app.model.outbox import Export, PrintBerger
from bot.app.model.refusals import UnknownExport, WrongState
from bot.app.model.screens import Answer
from bot.app.queries import sections
from bot.chat import chats
from bot.chat.features.exports import views
from bot.chat.request import Request
from bot.chat.ui import birth_dates
from bot.documents.kinds import KINDS
from bot.documents.printing import BEFORE_THE_START, DOCUMENTS
from bot.wording import club_scores
from bot.wording.text import _, joined
from core.vocabulary import Subject, in_english

_BERGER = "berger"


async def export(request: Request, event: Event, words: str = "") -> None:
    await _export(request, event, words or request.words)


async def print_(request: Request, event: Event) -> None:
    await _export(request, event, f"pdf {request.words}")


async def open_link(request: Request, event: Event, kind: str) -> None:
    """To the complete file, which a group can't have. Anybody there can follow the link."""
    await require_organiser(request.work, event)
    await _export(request, event, kind)


async def berger(request: Request, words: str = "") -> None:
    await _send(request, PrintBerger(" ".join(_words(words or request.words))))


def _needs_a_start(words: list[str]) -> bool:
    """Whether the file asked for is one that a sign-up doesn't have."""
    return any(
        (word in KINDS and not KINDS[word].is_printed) or (word in DOCUMENTS and word not in BEFORE_THE_START)
        for word in words
    )


async def _export(request: Request, event: Event, typed: str) -> None:
    words = _words(typed)
    kind = _kind(words)
    variant = " ".join(word for word in words if word != kind)
    if kind == _BERGER:
        await request.send(PrintBerger(variant))
        return
    if event.state is State.DIVIDED:
        await _of_all_sections(request, event, kind, variant)
        return
    if not (event.has_started or (event.state is State.SIGNUP and not _needs_a_start(words))):
        raise WrongState(event)
    if not kind:
        await request.show(views.which_file(event, _menu([event])))
        return
    last, is_organiser = event.rules.stage, await organises(request.work, event, before_refusing=False)
    stages = range(1 if KINDS[kind].holds_one_stage else last, last + 1)
    files = [Export(event.id, kind, variant, stage, is_organiser, request.work.actor.id) for stage in stages]
    may_show_birthdays = is_organiser and KINDS[kind].holds_details and not request.chat.is_private
    if may_show_birthdays and request.work.snapshot(event).has_birthdays:
        await _send_privately(request, event, kind, files)
    else:
        await _send(request, *files)


async def _of_all_sections(request: Request, whole: Event, kind: str, variant: str) -> None:
    """One PDF has them all. Of any other kind, each has a file of its own."""
    work = request.work
    started = await sections.of(work, whole, State.RUNNING, State.FINISHED)
    if not started:
        raise WrongState(next(iter(await sections.of(work, whole, State.SIGNUP)), whole))
    if not kind:
        await request.show(views.which_file(whole, _menu(started)))
    elif kind == "pdf" and "png" not in variant.split():
        await _send(request, Export(whole.id, kind, variant, asked_by=work.actor.id))
    else:
        for section in [each for each in started if KINDS[kind].suits(each.rules)] or started[:1]:
            await _export(request, section, f"{kind} {variant}")


async def _send(request: Request, *files: Export | PrintBerger) -> None:
    for file in files:
        await request.send(file)
    if request.is_tap:
        await request.confirm(views.file_on_its_way())


async def _send_privately(request: Request, event: Event, kind: str, files: list[Export]) -> None:
    work = request.work
    chat = await chats.private_chat(work, event)
    if chat is None:
        await request.say(birth_dates.only_privately(event, kind))
        request.answer = Answer(url=birth_dates.file_link(event, kind))
        return
    for file in files:
        await work.tx.outbox.add(Place(chat.id), file, at=work.now)
    await request.say(birth_dates.sent_privately(event, kind))


def _words(typed: str) -> list[str]:
    """In English, and without the signs that a button's label has."""
    bare = (word.strip("(),") for word in typed.lower().split() if any(map(str.isalnum, word)))
    return in_english(Subject.EXPORT, " ".join(bare)).split()


def _kind(words: list[str]) -> str:
    """A document that is named without one is a PDF."""
    kinds = [word for word in words if word == _BERGER] or [word for word in words if word in KINDS]
    if kinds or not words:  # "prizes pdf" is the sheet, and "csv prizes" is the list.
        return min(kinds, key=lambda kind: (kind not in ("pdf", "png"), kind == "csv"), default="")
    if DOCUMENTS.keys().isdisjoint(words):
        raise UnknownExport(words[0], tuple(KINDS))
    return "pdf"


def _menu(events: Sequence[Event]) -> dict[str, str]:
    """Of one event, or of its sections. The files for a rating officer are on the rating report's card."""
    if not events[0].has_started:
        return {f"pdf {code}": DOCUMENTS[code].label() for code in BEFORE_THE_START}
    over = [event for event in events if event.state is State.FINISHED]
    for_the_prize_giving = {
        "png poster": over and _("🏆 Picture to share"),
        "pdf prizes": any(event.rules.prizes for event in over) and _("💰 Prize list"),
        "pdf clubs": any(event.rules.clubscore for event in over) and joined("🏫", club_scores.title()),
        "pdf certificates": any(not event.rules.boards for event in over) and _("📜 Certificates"),
    }
    return {words: label for words, label in for_the_prize_giving.items() if isinstance(label, str)} | {
        code: kind.label()
        for code, kind in KINDS.items()
        if not kind.holds_one_stage and any(kind.suits(event.rules) for event in events)
    }
