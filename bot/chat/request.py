"""One command or tap, and the ways to answer it. A handler needn't know which of the two it was."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace
from enum import IntEnum

from bot.app.model.chats import Account, Chat, Place
from bot.app.model.dialogs import Dialog, Question
from bot.app.model.events import Event
from bot.app.model.live import LiveMessage
from bot.app.model.outbox import Ask, Delete, Edit, OutboxMessage, Priority, Receipt, Say
from bot.app.model.pending import Pending
from bot.app.model.refusals import NotYourQuestion, StaleButton
from bot.app.model.screens import Answer, Keyboard, Screen
from bot.app.unit_of_work import Names, UnitOfWork
from bot.chat import chats
from bot.chat.ui import prompts
from bot.chat.ui.callbacks import CallbackData
from bot.wording.text import popup, speak_of

_STALE_AFTER = 10 * 60
_MOST_BUTTONS = 100  # Telegram's limit


class Fit(IntEnum):
    """How well a command suits an event in which it has been tried."""

    NONE = 0
    IDLY = 1
    """There was nothing to do."""
    PARTLY = 2
    WHOLLY = 3


@dataclass(slots=True)
class Request:
    work: UnitOfWork
    chat: Chat
    place: Place
    is_tap: bool
    words: str = ""
    """What followed the command."""
    callback: CallbackData | None = None
    """Of the button that was tapped. Its handler gets the payload's fields as arguments."""
    reply_to_id: int | None = None
    """The typed message, which a reply quotes."""
    replied_author: Account | None = None
    menu_id: int | None = None
    """A message of ours that this request may redraw: the one tapped, unless that is live."""
    live: LiveMessage | None = None
    """The live message that was tapped."""
    answer: Answer = field(default_factory=Answer)
    sent_at: float | None = None
    """Telegram doesn't say when a button was tapped."""
    has_waited: bool = False
    """For its sender to answer a question about it."""
    names_the_event: bool = False
    follows_a_missed_step: bool = False
    """It waited out an outage behind a command of its sender's that was refused as stale."""
    overwrites: bool = False
    best_fit: Fit = Fit.WHOLLY
    """A handler lowers this where the event is unlikely to be the one meant."""
    extra_buttons: Keyboard = ()
    """To go under the next answer."""

    @property
    def fit(self) -> Fit:
        return min(self.best_fit, Fit.PARTLY if self.work.names.were_partial else Fit.WHOLLY)

    @property
    def is_stale(self) -> bool:
        """It has waited out an outage, and its sender knows nothing of what has happened since."""
        is_old = self.sent_at is not None and self.work.began_at - self.sent_at > _STALE_AFTER
        return is_old or self.follows_a_missed_step

    async def aside(self, event: Event) -> Chat | None:
        """From a group: the sender's private chat, if Telegram lets us write there."""
        return None if self.chat.is_private else await chats.private_chat(self.work, event)

    def turn_to(self, event: Event | None) -> None:
        """All that is said from here on is about this event."""
        self.work.tx.outbox.event_id = event.id if event else None
        speak_of(event)

    def take_up(self, pending: Pending) -> None:
        self.words, self.sent_at, self.names_the_event = (
            pending.words,
            pending.sent_at,
            pending.names_the_event,
        )
        self.work = replace(self.work, names=Names(pending.picks))

    async def send(self, outgoing: OutboxMessage) -> None:
        if self.extra_buttons and isinstance(outgoing, Say | Receipt):
            outgoing = outgoing if isinstance(outgoing, Say) else Say(Screen(outgoing.html))
            if sum(map(len, keyboard := outgoing.screen.keyboard + self.extra_buttons)) <= _MOST_BUTTONS:
                outgoing, self.extra_buttons = (
                    replace(outgoing, screen=Screen(outgoing.screen.html, keyboard)),
                    (),
                )
        await self.work.tx.outbox.add(self.place, outgoing, at=self.work.now)

    async def say(self, screen: Screen) -> None:
        await self.send(Say(screen, None if self.chat.is_private else self.reply_to_id))

    async def show(self, screen: Screen) -> None:
        """In the menu that was tapped, or else in a new message."""
        if self.menu_id is None:
            await self.say(screen)
        else:
            await self.send(Edit(self.menu_id, screen))

    async def confirm(self, html: str, *, alert: bool = False) -> None:
        """A pop-up for a tap, a short message for a command."""
        if self.is_tap:
            self.answer = Answer(popup(html), alert)
        else:
            await self.send(Receipt(str(html)))

    async def conclude(self, html: str) -> None:
        """Confirm, and leave the confirmation in place of a menu that has done its job."""
        if self.menu_id is not None:
            await self.work.tx.dialogs.forget_offer(self.chat.id, self.menu_id)
            await self.send(Edit(self.menu_id, Screen(str(html))))
        await self.confirm(html)

    async def close_menu(self) -> None:
        if self.menu_id is not None:
            await self.work.tx.outbox.drop_edit(self.chat.id, self.menu_id)
            await self.work.tx.dialogs.forget_announcement(self.chat.id, self.menu_id)
            await self.send(Delete(self.menu_id))

    async def refuse(self, screen: Screen) -> None:
        if self.is_tap:
            self.answer = Answer(popup(screen.html), alert=True)
        else:
            await self.say(screen)

    async def ask(
        self, event: Event | None, question: Question, subject: str, prompt: prompts.Prompt
    ) -> None:
        work = self.work
        dialog_id = await work.tx.dialogs.open(
            self.chat.id,
            work.actor.id,
            question,
            subject,
            at=work.now,
            event_id=event.id if event else None,
            menu_message_id=self.menu_id,
        )
        await self.send(
            Ask(str(prompts.addressed(prompt, work.actor.account)), prompt.placeholder, dialog_id)
        )

    async def close_question(self, dialog: Dialog) -> None:
        """It has its answer, so its message goes."""
        work = self.work
        await work.tx.dialogs.close(dialog.id)
        if dialog.message_id is not None:
            await work.tx.outbox.add(
                self.place, Delete(dialog.message_id), at=work.now, priority=Priority.TABLE
            )

    async def dialog(self, dialog_id: int, question: Question) -> Dialog:
        """The one that a button names."""
        dialog = await self.work.tx.dialogs.find(self.chat.id, dialog_id)
        if dialog is None or dialog.question != question:
            raise StaleButton
        return dialog

    async def own_dialog(self, dialog_id: int, question: Question) -> Dialog:
        """As `dialog`, if it is the sender's to answer."""
        dialog = await self.dialog(dialog_id, question)
        if dialog.account_id not in (None, self.work.actor.id):
            raise NotYourQuestion
        return dialog

    async def open_dialog(self, question: Question, subject: str, event: Event | None = None) -> int:
        """With an event, the sender's next private message counts as its answer."""
        work, event_id = self.work, event.id if event else None
        return await work.tx.dialogs.open(
            self.chat.id, work.actor.id, question, subject, at=work.now, event_id=event_id
        )


Handler = Callable[[Request], Awaitable[None]]
EventHandler = Callable[[Request, Event], Awaitable[None]]
