"""Why a TRF file can't become an event."""

from markupsafe import Markup

from bot.app.model.refusals import UnreadableTrf
from bot.chat.features.trf_import.views import finding
from bot.chat.ui.refusals import words
from bot.wording.text import _, discreet, lines, titled
from bot.wording.trf_faults import fault_text
from core.trf_import import CannotImport, Obstacle


@words.register
def _unreadable(error: UnreadableTrf) -> Markup:
    return lines(
        _("I can't take over {file}. Mend it, and send it again.", file=titled(error.file_name)),
        finding(error.fault.line, discreet(fault_text(error.fault))),
    )


@words.register
def _cannot_take_over(error: CannotImport) -> Markup:
    return {
        Obstacle.FIELD_SIZE: _(
            "I can take over such an event only with 2 to {limit} entrants.", limit=error.limit
        ),
        Obstacle.ROUNDS: _("I can't take over an event of more than {limit} rounds.", limit=error.limit),
        Obstacle.POINTS: _(
            "I can't take over this point system: points must be in tenths at the finest, and a win worth"
            " most."
        ),
        Obstacle.SYSTEM: _(
            "This event is unfinished, and its file doesn't hold enough to pair it on. I can go on with a"
            " Swiss or a round robin."
        ),
        Obstacle.SCHEDULE: _(
            "This round robin doesn't follow the Berger table, so I can't tell who is to meet next. Send a"
            " file that has the pairings of every round."
        ),
    }[error.obstacle]
