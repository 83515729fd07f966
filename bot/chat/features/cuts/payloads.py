"""What this feature's buttons carry."""

from bot.chat.ui.callbacks import Payload


class ShowCut(Payload, code="cut"): ...


class SetCut(Payload, code="cutset", word="{option}={value}"):
    option: str
    value: str


class MakeCut(Payload, code="cutmake", word="{stays:keep}"):
    """`stays`: it stands under an announcement, which is not closed."""

    stays: bool = False


class MakeCutAgain(Payload, code="cutagain", word="{voids_results:!}"):
    stage_id: int
    voids_results: bool = False


class AskWhoDeclines(Payload, code="decline"):
    page: int = 0
