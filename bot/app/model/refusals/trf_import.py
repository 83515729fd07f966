"""Why a TRF file that was sent can't be offered for taking over."""

from dataclasses import dataclass

from core.formats.trf import BadTrf
from core.refusals import Refusal


@dataclass(eq=False)
class UnreadableTrf(Refusal):
    file_name: str
    fault: BadTrf
