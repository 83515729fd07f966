from functools import partial

from bot.app.model.dialogs import BROUGHT_NAMES, GUEST_NAMES
from bot.app.model.refusals import BadName, BadNumber, BadRating, NoSuchPlayer
from bot.chat.feature import EventCommand, Feature, On
from bot.chat.features.entries.handlers import added, attendance, entering, players
from bot.chat.features.entries.payloads import (
    AddGuests,
    AddLastGuests,
    AddRegular,
    BringBack,
    BringGuests,
    CheckIn,
    ClaimEntry,
    EditPlayer,
    GetClaimLink,
    Join,
    Leave,
    MarkPresent,
    MovePlayer,
    RemovePlayer,
    ShowPlayer,
    ShowPlayers,
    ShowRegulars,
    ShowRoll,
    Shuffle,
    SomebodyElse,
    StayIn,
    TypeBrought,
    TypeGuests,
    Withdraw,
)
from bot.chat.ui.help_entries import Entry, HelpTopic, Menu
from bot.wording.text import _

FEATURE = Feature(
    event_commands={
        "join": EventCommand(entering.join, keeps=True),
        "leave": EventCommand(entering.leave, keeps=True),
        "add": EventCommand(
            entering.add,
            takes_any_words=True,
            has_headings=lambda event: bool(event.rules.boards),
            sets_up=True,
            keeps=True,
        ),
        "bring": EventCommand(entering.bring, takes_any_words=True, keeps=True),
        "checkin": EventCommand(attendance.check_in, takes_words=False, keeps=True),
        "tonight": EventCommand(attendance.show_roll, takes_words=False),
    },
    buttons=[
        On(ClaimEntry).call_without_event(players.claim),
        On(Join).call(entering.join),
        On(Leave).call(entering.leave),
        On(AddGuests).call(entering.add),
        On(ShowPlayers).call(players.show_list),
        On(ShowPlayer).call(players.show_one),
        On(EditPlayer).call(players.ask),
        On(MovePlayer).call(players.move),
        On(RemovePlayer).call(players.remove),
        On(BringBack).call(players.bring_back),
        On(Shuffle).call(players.shuffle),
        On(TypeGuests).call(entering.type_guests),
        On(ShowRegulars).call(entering.regulars),
        On(AddRegular).call(entering.add_regular),
        On(AddLastGuests).call(entering.add_last_guests),
        On(BringGuests).call(entering.bring),
        On(TypeBrought).call(entering.type_brought),
        On(GetClaimLink).call(players.give_link),
        On(SomebodyElse).call(added.somebody_else),
        On(StayIn).call(attendance.stay_in),
        On(Withdraw).call(entering.withdraw),
        On(ShowRoll).call(attendance.show_roll),
        On(CheckIn).call(attendance.i_am_here),
        On(MarkPresent).call(attendance.mark),
    ],
    answers={
        GUEST_NAMES: lambda request, event, _subject, text: entering.add_list(request, event, text),
        BROUGHT_NAMES: lambda request, event, _subject, text: entering.bring_list(request, event, text),
        **{question: partial(players.take_answer, question) for question in players.QUESTIONS},
    },
    asks_again_after=(BadName, BadNumber, BadRating, NoSuchPlayer),
    help=[
        Entry("join", HelpTopic.PLAYING, lambda: _("Enter the event")),
        Entry("leave", HelpTopic.PLAYING, lambda: _("Leave the event")),
        Entry("bring", HelpTopic.PLAYING, lambda: _("Bring a guest")),
        Entry("add", HelpTopic.SETTING_UP, lambda: _("Add guests"), Menu.ADMINS),
        Entry("checkin", HelpTopic.SETTING_UP, lambda: _("Tick who has come")),
        Entry("tonight", HelpTopic.RUNNING, lambda: _("Pair those who are here, in a round robin")),
    ],
)
