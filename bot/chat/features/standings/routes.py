from bot.app.model.dialogs import Question
from bot.chat.feature import EventCommand, Feature, always, bare_look, look
from bot.chat.features.standings.handlers import table_setup, tables
from bot.chat.ui.callbacks import Action

FEATURE = Feature(
    event_commands={
        "standings": look(tables.standings),
        "crosstable": bare_look(tables.show_crosstable),
        "stats": bare_look(tables.show_statistics),
        "player": look(tables.show_card),
        "category": EventCommand(table_setup.typed_category, takes_any_words=True, has_headings=always),
    },
    event_buttons={
        Action.SET_COLUMN: table_setup.set_column,
        Action.ADD_CATEGORY: table_setup.add_suggested,
        Action.ASK_CATEGORY: table_setup.ask_for_category,
        Action.CATEGORY: table_setup.show_category,
        Action.DROP_CATEGORY: table_setup.drop_category,
        Action.PUT_IN: table_setup.move,
        Action.TAKE_OUT: table_setup.move,
        Action.TABLE: tables.standings,
        Action.POST_TABLE: tables.post_standings,
        Action.CATEGORY_TABLE: tables.category_standings,
        Action.CROSSTABLE: tables.show_crosstable,
        Action.STATISTICS: tables.show_statistics,
        Action.CARD: tables.show_card,
        Action.WHO: tables.choose_player,
    },
    answers={
        Question.CATEGORY: lambda request, event, _subject, text: table_setup.add_typed(request, event, text),
    },
)
