"""Every kind of file that /export makes. The command, its menu and the sender all read this table."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from bot.app.model.screens import OutgoingFile
from bot.documents import exports, workbook
from bot.documents.order import Order, PrintedFile
from bot.documents.pages import whole
from bot.documents.printing import sending
from bot.documents.trf_report import trf_file
from bot.wording.text import _
from core.formats.trf_writer import Edition
from core.rules import Rules

Maker = Callable[[Order], OutgoingFile | PrintedFile]


@dataclass(frozen=True, slots=True)
class Kind:
    label: Callable[[], str]
    """On its button in the menu."""
    make: Maker
    """Runs in a thread, outside any transaction. If it raises a refusal, that is sent instead."""
    holds_one_stage: bool = False
    """An event of two stages then gets two files."""
    is_printed: bool = False
    """The words after it name a document, and some of those need no start."""
    holds_details: bool = False
    """It has the players' birth dates and sex, and so may be unfit for a group."""
    suits: Callable[[Rules], object] = lambda _rules: True


KINDS: Mapping[str, Kind] = {
    "pdf": Kind(lambda: _("🖨 Print (PDF)"), sending.pdf, is_printed=True),
    "png": Kind(lambda: _("🖼 Picture"), sending.png, is_printed=True),
    "trf": Kind(lambda: _("📄 TRF file"), trf_file, holds_one_stage=True, holds_details=True),
    "trf16": Kind(
        lambda: "📄 TRF16", partial(trf_file, edition=Edition.TRF16), holds_one_stage=True, holds_details=True
    ),
    "xlsx": Kind(lambda: _("📊 Workbook (xlsx)"), workbook.xlsx_file, holds_details=True),
    "csv": Kind(lambda: _("📊 Standings (CSV)"), workbook.csv_file),
    "html": Kind(lambda: _("🌐 Web page (HTML)"), whole.html_file),
    "games": Kind(lambda: _("📄 Games (CSV)"), exports.games),
    "prizes": Kind(lambda: _("💰 Prizes (CSV)"), exports.prize_list, suits=lambda rules: rules.prizes),
    "clubs": Kind(lambda: _("🏫 Clubs (CSV)"), exports.clubs, suits=lambda rules: rules.clubscore),
}
