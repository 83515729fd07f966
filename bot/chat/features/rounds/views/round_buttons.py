"""The keyboard under a round's message, which everyone in the group shares."""

from bot.app.model.events import Event, RoundSummary
from bot.app.model.inquiries import Topic
from bot.app.model.live import Play
from bot.app.model.screens import Button
from bot.app.model.snapshots import Snapshot
from bot.chat.features.entries.payloads import CheckIn
from bot.chat.features.games.payloads import CannotCome
from bot.chat.features.info.payloads import ShowMe, ShowRound
from bot.chat.features.manage.payloads import Manage
from bot.chat.features.results.payloads import OpenPad, OwnOutcome, SayWrong
from bot.chat.features.rounds.payloads import Finish, NextRound
from bot.chat.features.rounds.views.paging import round_pager
from bot.chat.features.setup.views.rules import schedule_button
from bot.chat.features.teams.views.lineups import lineup_button
from bot.chat.features.why.payloads import ExplainMine
from bot.chat.ui.buttons import FixedRow, Row, button, pager
from bot.wording.text import _, p_
from core.model import Outcome
from core.rules import Reporters


def play_rows(event: Event, round_: RoundSummary, play: Play) -> list[Row]:
    """No result adds, removes or moves a button, since somebody else's finger may be on its way."""
    own = [
        button(_("My board"), ShowMe(), event),
        button(_("Why?"), ExplainMine(Topic.PAIRING), event),
        button(_("Wrong?"), SayWrong(round_.id), event),
    ]
    is_spread = play.times.spans_days and play.has_own_results
    extra = lineup_button(event) or (button(_("Can't come"), CannotCome(), event) if is_spread else None)
    if event.rules.checks_in_each_round:
        own[1] = button(_("I'm here"), CheckIn(), event)
    return [
        own_outcomes(event, round_.id) if play.has_own_results else [],
        FixedRow(own) if play.has_own_results or event.rules.results is Reporters.ORGANISERS else own[1:2],
        FixedRow(
            [
                extra,
                onward(event, round_, play, briefly=extra is not None)
                or button(p_("a third of a row", "Results"), OpenPad(round_.id), event),
                button(_("Manage"), Manage(), event),
            ]
        ),
    ]


def own_outcomes(event: Event, round_id: int) -> Row:
    rules = event.rules.match_rules()
    can_be_level = event.rules.draws and not (rules.needs_winner and rules.has_scores)
    labels = {
        Outcome.FIRST_WON: _("I won"),
        Outcome.DRAW: _("Draw") if can_be_level else None,
        Outcome.SECOND_WON: _("I lost"),
    }
    return FixedRow(
        button(label, OwnOutcome(round_id, outcome), event, style="primary")
        for outcome, label in labels.items()
        if label
    )


def onward(event: Event, round_: RoundSummary, play: Play, *, briefly: bool = False) -> Button | None:
    if not play.is_complete or (event.rules.system.layout and play.postponed):  # Others wait for that match.
        return None
    if play.field_is_gone or (round_.is_last and not event.rules.has_cut):
        return button(
            _("🏁 Finish") if briefly else _("🏁 Finish now"), Finish(in_round=round_.number), event
        )
    label = _("✂️ Make the cut") if round_.is_last else _("▶️ Next round")
    return button(_("▶️ Go on") if briefly else label, NextRound(round_.id), event)


def roaming_rows(snapshot: Snapshot, round_: RoundSummary, page: int, pages: int) -> list[Row]:
    event, number = snapshot.event, round_.number
    earlier, later = round_pager(number, range(1, len(snapshot.stage.rounds) + 1), ShowRound, event)
    return [
        pager(page, pages, lambda target: ShowRound(number, target), event),
        [earlier, schedule_button(event), later],
    ]
