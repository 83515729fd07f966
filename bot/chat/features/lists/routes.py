from bot.chat.feature import Feature
from bot.chat.features.lists.handlers import lists
from bot.chat.ui.callbacks import Action

FEATURE = Feature(
    event_buttons={
        Action.LIST: lists.look,
        Action.ADD_LIST: lists.add,
        Action.LIST_MENU: lists.open_menu,
        Action.SET_LIST: lists.change,
    },
)
