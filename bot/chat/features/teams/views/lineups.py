"""A captain's line-up for a round."""

from markupsafe import Markup

from bot.app.model.events import Event, Participant
from bot.app.model.screens import Answer, Button, Screen
from bot.app.model.teams import Lineup
from bot.chat.features.rounds.views.paging import round_pager
from bot.chat.features.teams.payloads import BenchPlayer, PublishLineup, ShowLineup, ShowTeam
from bot.chat.ui.buttons import back, button, close, grid, link, screen
from bot.wording.text import _, bold, deep_link, fitted, joined, lines, listed, named, paragraphs

LINEUP_LINK = "lineup-"
"""A deep link's payload: this, and then the event's key."""
_NAME_WIDTH = 14


def page(event: Event, lineup: Lineup) -> Screen:
    team, number = lineup.team, lineup.number
    squad = [player for player in team.players if not player.withdrawn]
    playing = {player.id for player in lineup.playing if player}
    reserves = [named(p.name) for p in squad if p.id not in playing and p.id not in lineup.benched]

    def toggle(player: Participant, name: str) -> Button:
        is_out = player.id in lineup.benched
        return button(
            joined("✗" if is_out else "✓", named(name)), BenchPlayer(player.id, number, not is_out), event
        )

    publish = button(_("📣 Put them on the boards"), PublishLineup(team.id, number), event, style="primary")
    when = (
        _("match {number}", number=number)
        if event.rules.system.layout
        else _("round {number}", number=number)
    )
    return screen(
        paragraphs(
            joined(bold(_("Line-up")), named(team.name), when, by=" · "),
            lines(
                *(
                    joined(f"{board}.", named(player.name) if player else _("nobody, so it is forfeited"))
                    for board, player in enumerate(lineup.playing, 1)
                ),
                _("In reserve: {names}", names=listed(reserves, 10)) if reserves else None,
            ),
            _("⚠ The boards still have the old line-up.")
            if lineup.outdated
            else _("Tap whoever sits out. The others move up in board order."),
        ),
        [publish if lineup.outdated else None],
        *grid(map(toggle, squad, fitted([player.name for player in squad], _NAME_WIDTH)), 2),
        round_pager(number, lineup.ahead, lambda target: ShowLineup(team.id, target), event),
        [back(ShowTeam(team.id), event), close()],
    )


def lineup_button(event: Event) -> Button | None:
    return button(_("📝 Line-up"), ShowLineup(), event) if event.rules.boards else None


def published() -> Markup:
    return _("The boards have the new line-up, and the players are told.")


def sent_privately() -> Markup:
    return _("The line-up is in our private chat.")


def open_privately(event: Event) -> Answer:
    return Answer(url=_link(event))


def is_private(event: Event) -> Screen:
    return screen(_("A line-up is set in our private chat."), [link(_("Open it"), _link(event))])


def _link(event: Event) -> str:
    return deep_link(f"start={LINEUP_LINK}{event.link_key}")
