from bot.chat.feature import Feature, On
from bot.chat.features.lists.handlers import lists
from bot.chat.features.lists.payloads import AddList, ChangeList, OpenListMenu, ShowList

FEATURE = Feature(
    buttons=[
        On(ShowList).call(lists.look),
        On(AddList).call(lists.add),
        On(OpenListMenu).call(lists.open_menu),
        On(ChangeList).call(lists.change),
    ],
)
