from bot.app.model.refusals import BadName, BadRating, NameTaken
from bot.chat.feature import Feature, On
from bot.chat.features.members import payloads
from bot.chat.features.members.handlers import careers, editing
from bot.chat.ui.help_entries import Entry, HelpTopic
from bot.wording.text import _
from core.formats.typed_details import UnreadableDetail

FEATURE = Feature(
    commands={
        "members": careers.members,
        "h2h": careers.typed_meetings,
    },
    buttons=[
        On(payloads.ShowMembers).call_without_event(careers.show_members),
        On(payloads.ShowCareer).call_without_event(careers.show_career),
        On(payloads.ShowOwnCareer).call_without_event(careers.show_own_career),
        On(payloads.ShowMeetings).call_without_event(careers.show_meetings),
        On(payloads.EditMember).call_without_event(editing.show),
        On(payloads.AskFact).call_without_event(editing.ask),
        On(payloads.AskOwnDetails).call_without_event(editing.ask_for_own_details),
        On(payloads.Retire).call_without_event(editing.retire),
        On(payloads.ShowMergeWith).call_without_event(editing.show_merge_with),
        On(payloads.AskForList).call_without_event(editing.ask_for_list),
        On(payloads.LoadList).call_without_event(editing.load_list),
    ],
    club_answers={
        payloads.MEMBER_FACT: editing.take_fact,
        payloads.MEMBER_LIST: editing.take_pasted_list,
    },
    asks_again_after=(BadName, BadRating, NameTaken, UnreadableDetail),
    help=[
        Entry("members", HelpTopic.CLUB, lambda: _("Who plays here")),
        Entry("h2h", HelpTopic.CLUB, lambda: _("The games between two people")),
    ],
)
