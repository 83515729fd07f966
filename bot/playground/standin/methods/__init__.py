"""The Bot API methods that the stand-in implements."""

from . import lookups, messages, session
from .method import Method

_PACED = (
    messages.send_message,
    messages.send_document,
    messages.edit_message_text,
    messages.edit_message_reply_markup,
    messages.pin_chat_message,
    messages.unpin_chat_message,
)
_FREE = (
    messages.delete_message,
    messages.send_chat_action,
    lookups.get_chat_administrators,
    lookups.get_file,
    session.get_me,
    session.get_updates,
    session.delete_webhook,
    session.get_webhook_info,
    session.set_my_commands,
    session.answer_callback_query,
)

_ALL = [*(Method(f, paced=True) for f in _PACED), *(Method(f, paced=False) for f in _FREE)]
# Telegram takes a method's name in any letter case.
METHODS = {method.name.lower(): method for method in _ALL}
