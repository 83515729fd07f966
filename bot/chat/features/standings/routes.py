from bot.chat.feature import EventCommand, Feature, On, always, bare_look, look
from bot.chat.features.members.handlers import careers
from bot.chat.features.standings.handlers import table_setup, tables
from bot.chat.features.standings.payloads import (
    CATEGORY_NAME,
    AddCategory,
    AskCategory,
    DropCategory,
    PickPlayer,
    PostTable,
    PutInCategory,
    SetAge,
    SetColumn,
    ShowCard,
    ShowCategory,
    ShowCategoryTable,
    ShowCrosstable,
    ShowStatistics,
    ShowTable,
    TakeOutOfCategory,
)
from bot.chat.ui.help_entries import Entry, HelpTopic, Menu
from bot.wording.text import _

FEATURE = Feature(
    event_commands={
        "standings": look(tables.standings),
        "crosstable": bare_look(tables.show_crosstable),
        "stats": bare_look(tables.show_statistics),
        "player": look(tables.show_card, for_the_club=[careers.career_if_not_playing]),
        "category": EventCommand(
            table_setup.typed_category, takes_any_words=True, has_headings=always, may_be_for_all=True
        ),
    },
    buttons=[
        On(SetColumn).call(table_setup.set_column),
        On(AddCategory).call(table_setup.add_suggested),
        On(AskCategory).call(table_setup.ask_for_category),
        On(ShowCategory).call(table_setup.show_category),
        On(SetAge).call(table_setup.set_age),
        On(DropCategory).call(table_setup.drop_category),
        On(PutInCategory).call(table_setup.put_in),
        On(TakeOutOfCategory).call(table_setup.take_out),
        On(ShowTable).call(tables.standings),
        On(PostTable).call(tables.post_standings),
        On(ShowCategoryTable).call(tables.category_standings),
        On(ShowCrosstable).call(tables.show_crosstable),
        On(ShowStatistics).call(tables.show_statistics),
        On(ShowCard).call(tables.show_card),
        On(PickPlayer).call(tables.choose_player),
    ],
    answers={
        CATEGORY_NAME: lambda request, event, _subject, text: table_setup.add_typed(request, event, text),
    },
    help=[
        Entry("standings", HelpTopic.STANDINGS, lambda: _("The table"), Menu.EVERYBODY),
        Entry("crosstable", HelpTopic.STANDINGS, lambda: _("Every result at a glance")),
        Entry("player", HelpTopic.STANDINGS, lambda: _("Anybody's games and performance")),
        Entry("stats", HelpTopic.STANDINGS, lambda: _("The event in figures")),
        Entry("category", HelpTopic.SETTING_UP, lambda: _("Podiums for juniors and others")),
    ],
)
