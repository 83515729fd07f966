from bot.app.model.refusals import RepeatedAlready
from bot.chat.ui.refusals import sentences
from bot.wording.text import _

sentences({RepeatedAlready: lambda: _("The next one has opened already; change how that one repeats.")})
