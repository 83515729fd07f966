"""Who is in which team: the sign-up card, the list of teams, and what people are told on entering."""

from collections.abc import Sequence
from dataclasses import replace

from markupsafe import Markup

from bot.app.model.events import OPEN, Event, Participant, Person, State
from bot.app.model.field import waiting_list
from bot.app.model.screens import Button, Screen
from bot.app.model.teams import Team, with_named_sides
from bot.chat.features.entries.payloads import ShowPlayer, TypeGuests
from bot.chat.features.manage.payloads import Manage
from bot.chat.features.teams.payloads import (
    Admit,
    AskTeamName,
    MakeFairTeams,
    PickTeam,
    PutInTeam,
    ShowTeam,
    ShowTeams,
    WhomToSplit,
)
from bot.chat.ui.buttons import Page, Row, button, close, grid, screen
from bot.chat.ui.prompts import Prompt
from bot.wording.team_names import fit_entrant
from bot.wording.text import (
    _,
    and_more,
    bold,
    fitted,
    joined,
    lines,
    listed,
    n_,
    named,
    paragraphs,
    plain,
    titled,
)
from core.names import shorten

_MOST_NAMES = 60
"""In one message, since each may be an entity."""
_TEAMS_ON_THE_CARD = 12
_NAME_WIDTH, _NAME_ON_A_KEY = 20, 16


def field(event: Event, teams: Sequence[Team], unattached: Sequence[Participant]) -> Markup:
    """The body of the sign-up card."""
    rules = event.rules
    if not (teams or unattached):
        return _("Sign-up is open. Start a team, or tap Join and wait for one.")
    waiting = waiting_list([team.side for team in teams], rules)
    shown = with_named_sides(teams)[:_TEAMS_ON_THE_CARD]
    return lines(
        joined(
            bold(n_("{n} team", "{n} teams", len(teams) - len(waiting))),
            n_("{n} board", "{n} boards", rules.boards or 0),
            n_("{n} place", "{n} places", rules.cap) if rules.cap else None,
            by=" · ",
        ),
        *(
            joined(
                f"{n}.",
                roster(event, team, _MOST_NAMES // len(shown) - 1),
                _("(waiting list)") if team.side in waiting else None,
            )
            for n, team in enumerate(shown, 1)
        ),
        and_more(len(teams) - len(shown)),
        without_a_team(event, unattached),
    )


def card_rows(event: Event, teams: Sequence[Team]) -> list[Row]:
    others = button(_("Other teams…"), PickTeam(), event) if len(teams) > _TEAMS_ON_THE_CARD else None
    return [
        *grid((*_join_buttons(event, with_named_sides(teams)[:_TEAMS_ON_THE_CARD], None), others), 2),
        [
            button(_("➕ New team"), AskTeamName(), event),
            button(_("⚖️ Make fair teams"), MakeFairTeams(), event),
        ],
    ]


def roster(event: Event, team: Team, most: int) -> Markup:
    short = (event.rules.boards or 0) - sum(not player.withdrawn for player in team.players)
    names = [
        joined(_name(event, player), "©" if player == team.captain and player.representative_id else None)
        for player in team.players
    ]
    return joined(
        joined(titled(fit_entrant(team.name, _NAME_WIDTH + 10)), listed(names, most), by=": "),
        n_("(needs {n} more)", "(needs {n} more)", short) if short > 0 else None,
        _("(withdrawn)") if team.side.withdrawn else None,
    )


def without_a_team(event: Event, players: Sequence[Participant]) -> Markup | None:
    names = listed([_name(event, player) for player in players], 16)
    return _("Without a team: {names}", names=names) if players else None


def listing(event: Event, teams: Sequence[Team], unattached: Sequence[Participant], index: int) -> Screen:
    part = Page.of(with_named_sides(teams), index, _TEAMS_ON_THE_CARD // 2)
    labels = fitted([team.name for team in part.items], _NAME_ON_A_KEY)
    waiting = unattached[:_TEAMS_ON_THE_CARD]
    is_open = event.state in OPEN
    return screen(
        paragraphs(
            joined(bold(_("Teams")), named(event.name), by=" · "),
            lines(
                *(
                    joined(f"{n}.", roster(event, team, 10))
                    for n, team in enumerate(part.items, part.start + 1)
                ),
                without_a_team(event, unattached),
            )
            or _("Nobody has entered yet."),
        ),
        *grid(
            (
                button(named(label), ShowTeam(t.id), event)
                for t, label in zip(part.items, labels, strict=True)
            ),
            2,
        ),
        part.buttons(ShowTeams, event),
        *grid(
            (
                button(joined("👤", named(name)), ShowPlayer(p.id), event)
                for p, name in zip(waiting, fitted([p.name for p in waiting], _NAME_ON_A_KEY), strict=True)
            ),
            3,
        ),
        [
            button(_("➕ Add teams"), TypeGuests(), event) if is_open else None,
            button(_("⚖️ Make fair teams"), MakeFairTeams(), event) if event.state is State.SIGNUP else None,
        ],
        [button(_("⚙️ Manage"), Manage(), event), close()],
    )


def which_team(event: Event, teams: Sequence[Team], player: Participant | None, index: int) -> Screen:
    """For `player`, or else for whoever taps."""
    may_found = player is None and (event.rules.takes_late_entries or not event.has_started)
    part = Page.of(
        [team for team in with_named_sides(teams) if not team.side.withdrawn], index, _TEAMS_ON_THE_CARD
    )
    return screen(
        _("Which team does {name} play for?", name=named(player.name))
        if player
        else _("Which team do you join?"),
        *grid(_join_buttons(event, part.items, player), 2),
        part.buttons(lambda target: PickTeam(player.id if player else 0, target), event),
        [button(_("➕ New team"), AskTeamName(), event) if may_found else None, close()],
    )


def whom_to_split(event: Event, unattached: int) -> Screen:
    fills_a_team = unattached >= (event.rules.boards or 0)
    return screen(
        _("There are teams already. Splitting everybody anew replaces them; /undo would bring them back."),
        [
            button(_("Only those without a team"), MakeFairTeams(WhomToSplit.THE_REST), event)
            if fills_a_team
            else None
        ],
        [
            button(_("Split everybody anew"), MakeFairTeams(WhomToSplit.EVERYBODY), event, style="danger"),
            close(),
        ],
    )


def named_after(player: str) -> str:
    return _("Team {name}", name=shorten(player, 40)).unescape()


def split(count: int) -> Markup:
    return n_(
        "⚖️ {n} team is made, in the order of ratings.",
        "⚖️ {n} teams are made, as even as the ratings allow.",
        count,
    )


def joined_team(event: Event, player: Participant, team: Team) -> Markup:
    told = _("{name} plays for {team}.", name=named(player.name), team=named(team.name))
    return joined(told, _("/lineup puts them on a board of this round.") if event.has_started else None)


def wants_to_join(event: Event, person: Person, team: Team, rating: int | None) -> Screen:
    admit = Admit(team.id, person.id, rating or 0)
    return screen(
        _(
            "{name} asks to play for {team} in {event}. That takes a tap by its captain or an organiser.",
            name=named(person.name),
            team=titled(team.name),
            event=titled(event.name),
        ),
        [
            button(_("Let them in"), admit, event, style="success"),
            button(_("No"), replace(admit, refuses=True), event),
        ],
    )


def asked_to_join(team: Team) -> Markup:
    return _(
        "Play has started, so the captain of {team} or an organiser is asked first.", team=named(team.name)
    )


def not_admitted(person: Person, team: Team) -> Markup:
    return _("{name} doesn't join {team}.", name=named(person.name), team=named(team.name))


def waits_for_a_team(player: Participant) -> Markup:
    return _(
        "{name} is in, so far without a team. Tap one to join it, or wait to be given one.",
        name=named(player.name),
    )


def added(teams: Sequence[tuple[Team | None, Sequence[Participant]]]) -> Markup:
    def line(team: Team | None, players: Sequence[Participant]) -> Markup:
        names = listed([named(shorten(p.name, _NAME_WIDTH)) for p in players], _MOST_NAMES // len(shown) - 1)
        if team is None:
            return _("Added, without a team: {names}.", names=names)
        facts = {"team": named(team.name), "names": names or _("nobody yet")}
        return (
            _("Added to {team}: {names}.", **facts)
            if team.players
            else _("New team {team}: {names}.", **facts)
        )

    shown = teams[:_TEAMS_ON_THE_CARD]
    return lines(*(line(*each) for each in shown), and_more(len(teams) - len(shown)))


def _join_buttons(event: Event, teams: Sequence[Team], player: Participant | None) -> list[Button]:
    labels = map(named, fitted([team.name for team in teams], _NAME_ON_A_KEY))
    return [
        button(
            label if player else _("Join {team}", team=label),
            PutInTeam(team.id, player.id if player else 0),
            event,
        )
        for team, label in zip(teams, labels, strict=True)
    ]


def _name(event: Event, player: Participant) -> Markup:
    is_ticked = player.present and event.rules.checkin and not event.has_started
    return joined(
        "✗" if player.withdrawn else None,
        named(shorten(player.name, _NAME_WIDTH)),
        "✓" if is_ticked else None,
    )


def ask_for_teams() -> Prompt:
    return Prompt(
        _("Reply with a team on each line: its name, a colon, and its players in board order."),
        plain(_("Rooks: Ana 1950, Ben, Cleo, Dev")),
    )


def ask_for_team_name() -> Prompt:
    return Prompt(_("Reply with the name of your new team. You will be its captain."), plain(_("Rooks")))
