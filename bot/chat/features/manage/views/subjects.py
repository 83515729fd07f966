"""All that an organiser can do, by subject."""

from markupsafe import Markup

from bot.app.model.events import CHANGEABLE, OPEN, Event, RoundSummary, State
from bot.app.model.screens import Button
from bot.chat.features.cuts.payloads import ShowCut
from bot.chat.features.entries.payloads import ShowRoll
from bot.chat.features.games.payloads import SettleBoards
from bot.chat.features.manage.payloads import PostAgainHere, ShowLog, ShowOrganisers, Tools
from bot.chat.features.pairing.payloads import ShowWhoseByes
from bot.chat.features.prizes.payloads import EditFund
from bot.chat.features.rating_report.views.card import report_button
from bot.chat.features.repeating.views import series_button
from bot.chat.features.results.payloads import ShowRoundToFix
from bot.chat.features.rounds.payloads import AskToFinish, CancelEvent, SetRounds
from bot.chat.features.sections.payloads import ShowSections
from bot.chat.features.setup.payloads import ShowOption, ShowOptions
from bot.chat.features.sharing.payloads import Share
from bot.chat.features.standings.views.screens import files_button, run_again_button
from bot.chat.features.times.payloads import ShowTimes
from bot.chat.presenters import presenter_of
from bot.chat.sides import sides_of
from bot.chat.ui.buttons import button
from bot.wording import club_scores
from bot.wording.text import _, joined


def titles() -> dict[Tools, Markup]:
    return {
        Tools.PLAYERS: _("👥 Players"),
        Tools.ROUNDS: _("🔢 Rounds"),
        Tools.RULES: _("📋 Rules and times"),
        Tools.PLACES: _("🏅 Places"),
        Tools.FILES: _("📄 Files and links"),
        Tools.EVENT: _("🧑‍⚖️ The event"),
    }


def buttons(subject: Tools, event: Event, round_: RoundSummary | None) -> list[Button]:
    return list(filter(None, _SUBJECTS[subject](event, round_)))


def _players(event: Event, _round: RoundSummary | None) -> list[Button | None]:
    sides = sides_of(event)
    if event.state not in OPEN:
        return [sides.list_button(event)]
    return [
        sides.list_button(event),
        sides.add_button(event),
        button(_("🙋 Check-in"), ShowRoll(), event)
        if event.state is State.SIGNUP or event.rules.checks_in_each_round
        else None,
        button(_("☕ Byes"), ShowWhoseByes(), event) if "byes" in event.rules.system.options else None,
        *presenter_of(event).field_tools(event),
        sections_button(event)
        if event.section or (event.state is State.SIGNUP and not event.rules.boards)
        else None,
    ]


def _rounds(event: Event, round_: RoundSummary | None) -> list[Button | None]:
    if round_ is None or event.state is not State.RUNNING:
        return [fix_button(event) if event.state is State.FINISHED else None]
    planned = round_.planned_rounds
    can_change = "rounds" in event.rules.system.options and not event.rules.has_baku
    return [
        *presenter_of(event).play_tools(event),
        button(_("⏳ Open boards"), SettleBoards(round_.id), event),
        *sides_of(event).play_tools(event),
        fix_button(event),
        button(_("Add a round"), SetRounds(planned + 1), event) if can_change else None,
        button(_("Drop a round"), SetRounds(planned - 1), event)
        if can_change and not round_.is_last
        else None,
        button(_("🏁 Finish"), AskToFinish(round_.number), event),
    ]


def _rules(event: Event, _round: RoundSummary | None) -> list[Button | None]:
    return [
        rules_button(event) if event.state in CHANGEABLE else None,
        times_button(event) if event.state in OPEN else None,
        series_button(event),
    ]


def _places(event: Event, round_: RoundSummary | None) -> list[Button | None]:
    if event.state not in CHANGEABLE:
        return []
    is_late = event.state is State.FINISHED or (event.state is State.RUNNING and round_ and round_.is_last)
    return [
        button(_("⚖️ Tie-breaks"), ShowOption("tiebreaks"), event)
        if "tiebreaks" in event.rules.system.options
        else None,
        button(_("🏅 Categories"), ShowOption("categories"), event),
        None if event.rules.boards else button(_("💰 Prizes"), EditFund(), event),
        None
        if event.rules.boards
        else button(joined("🏫", club_scores.title()), ShowOption("clubscore"), event),
        *(presenter_of(event).late_tools(event) if is_late else []),
        cut_button(event),
    ]


def _files(event: Event, _round: RoundSummary | None) -> list[Button | None]:
    is_changeable = event.state in CHANGEABLE
    return [
        files_button(event) if event.has_started or event.state is State.SIGNUP else None,
        report_button(event) if is_changeable and event.rules.has_colours else None,
        button(_("🔗 Read-only link"), Share(), event) if is_changeable else None,
    ]


def _event(event: Event, _round: RoundSummary | None) -> list[Button | None]:
    is_open = event.state in OPEN
    return [
        button(_("🧑‍⚖️ Organisers"), ShowOrganisers(), event),
        button(_("📜 Log"), ShowLog(), event),
        button(_("⬇️ Post again here"), PostAgainHere(), event) if is_open else run_again_button(event),
        button(_("Cancel event"), CancelEvent(), event, style="danger") if is_open else None,
    ]


_SUBJECTS = {
    Tools.PLAYERS: _players,
    Tools.ROUNDS: _rounds,
    Tools.RULES: _rules,
    Tools.PLACES: _places,
    Tools.FILES: _files,
    Tools.EVENT: _event,
}


def fix_button(event: Event) -> Button:
    return button(_("✏️ Fix a result"), ShowRoundToFix(), event)


def sections_button(event: Event) -> Button:
    has_any = event.rules.sections or event.section
    return button(_("🗂 Sections"), ShowSections() if has_any else ShowOption("sections"), event)


def rules_button(event: Event) -> Button:
    return button(_("📋 Change rules"), ShowOptions(), event)


def times_button(event: Event) -> Button:
    return button(_("🕖 Times"), ShowTimes(), event)


def cut_button(event: Event) -> Button | None:
    return button(_("✂️ Top cut"), ShowCut(), event) if event.rules.can_be_cut else None
