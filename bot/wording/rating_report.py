"""What a rating officer will miss in a report."""

from collections import Counter
from collections.abc import Iterable, Sequence

from markupsafe import Markup

from bot.app.model.rating_report import WANTED_DETAILS, missing_details, missing_info
from bot.wording.text import _, joined, lines
from core.formats.typed_info import InfoField
from core.model import Entrant
from core.tournament_info import TournamentInfo


def gaps(known: TournamentInfo, people: Sequence[Entrant]) -> Markup:
    labels = info_labels()
    of_the_event = [labels[which] for which in missing_info(known)]
    found = lines(
        _("Still missing for a rating officer: {what}.", what=joined(*of_the_event, by=" · "))
        if of_the_event
        else None,
        players_gaps(people),
    )
    return found or _("Nothing that a rating officer needs is missing.")


def players_gaps(people: Iterable[Entrant]) -> Markup | None:
    count, labels = Counter(name for player in people for name in missing_details(player)), detail_labels()
    counted = (joined(labels[name], f"({count[name]})") for name in WANTED_DETAILS if count[name])
    return _("Players' details still missing: {what}.", what=joined(*counted, by=" · ")) if count else None


def detail_labels() -> dict[str, Markup]:
    return {"fide_id": _("FIDE id"), "federation": _("Federation"), "born": _("Birth date"), "sex": _("Sex")}


def info_labels() -> dict[InfoField, Markup]:
    return {
        InfoField.PLACE: _("Venue"),
        InfoField.FEDERATION: _("Federation"),
        InfoField.DATES: _("Dates"),
        InfoField.ROUND_DAYS: _("Round dates"),
        InfoField.ARBITER: _("Chief arbiter"),
        InfoField.DEPUTIES: _("Deputy arbiters"),
        InfoField.TIME: _("Time control"),
    }


def without_details() -> Markup:
    return _("Birth dates and sex are only in an organiser's copy.")


def report_label() -> Markup:
    return _("📝 Rating report")
