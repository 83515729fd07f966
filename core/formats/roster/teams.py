"""Teams as people type and paste them: `Rooks: Ana 1950, Ben`, or a name with the players under it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from core.formats.birth_dates import EARLIEST_PRESENT
from core.formats.roster.entries import Choices, Column, Entry, Listed, Rejected, Roster, Unread
from core.formats.roster.layout import as_plain_rows
from core.formats.roster.lines import list_lines, strip_marker
from core.formats.roster.not_lists import not_a_list
from core.formats.roster.people import problem_of
from core.formats.roster.reader import find_table, read_roster
from core.formats.roster.values import parse_rating
from core.limits import MAX_TEAMS
from core.names import clean_name

_HEADING = re.compile(r"(?P<name>[^:：,;]*)(?!(?<=\d):\d\d|://)[:：](?P<players>.*)")  # 9:15 is a time.
_NEXT_TEAM = re.compile(r";(?=[^:：,;]+[:：](?!\s*\d+\s*(?:[,;]|$)))")
_FIRST_OF_A_LIST = re.compile(r"\s*1[.)][^:：]+$")
_BARE_NAME = re.compile(r"[^\W\d][^:：,;]*")
_NO_TEAMS = ("teams", "players", "guests")


@dataclass(frozen=True, slots=True)
class TeamEntry:
    name: str | None
    """None for those who are listed under no team."""
    players: tuple[Entry, ...]

    @property
    def categories(self) -> list[str]:
        """Those that all its players are in, of whom any is stated."""
        stated = [player.categories for player in self.players if player.categories]
        return [name for name in stated[0] if all(name in own for own in stated)] if stated else []


@dataclass(frozen=True, slots=True)
class TeamList:
    teams: tuple[TeamEntry, ...]
    rejected: tuple[Rejected, ...]
    unread: tuple[Unread, ...] = ()


@dataclass(slots=True)
class _Block:
    name: str | None
    line: int
    lines: list[str]


def read_teams(text: str, this_year: int = EARLIEST_PRESENT) -> TeamList:
    choices = Choices(this_year=this_year)
    if not_a_list(text) or _is_a_table(text):
        roster = read_roster(text, choices)
        return TeamList(by_team(roster.entries), roster.rejected, roster.unread)
    teams: list[TeamEntry] = []
    rejected: list[Rejected] = []
    unread: list[Unread] = []
    for block in _blocks(text):
        if block.name is not None and (problem := problem_of(Listed(block.name, block.name))):
            rejected.append(Rejected(block.line, f"{block.name}:{' '.join(block.lines)}", problem))
            continue
        roster = read_roster("\n".join(block.lines), choices)
        rejected += (replace(each, line=each.line + block.line - 1) for each in roster.rejected)
        unread += (replace(each, line=each.line + block.line - 1) for each in roster.unread)
        if block.name or roster.entries:
            teams.append(TeamEntry(block.name, roster.entries))
    return TeamList(tuple(teams), tuple(rejected), tuple(unread))


def read_team_entries(text: str, choices: Choices) -> Roster | None:
    """None unless it lists teams by name and colon. A single one may be a title, unless teams are wanted."""
    named = sum(1 for block in _blocks(text) if block.name) if ":" in text else 0
    is_told = choices.header is not None or choices.columns
    if is_told or not (1 if choices.for_teams else 2) <= named <= MAX_TEAMS or _is_a_table(text):
        return None
    listed = read_teams(text, choices.this_year)
    entries = (replace(player, team=team.name) for team in listed.teams for player in team.players)
    return Roster(tuple(entries), listed.rejected, listed.unread)


def has_team_headings(text: str) -> bool:
    return any(block.name for block in _blocks(text)) and not _is_a_table(text)


def by_team(entries: Iterable[Entry]) -> tuple[TeamEntry, ...]:
    """In the order of first mention, which is also the board order."""
    teams: dict[str | None, list[Entry]] = {}
    for entry in entries:
        teams.setdefault(entry.team and entry.team.casefold(), []).append(entry)
    return tuple(TeamEntry(players[0].team, tuple(players)) for players in teams.values())


def _is_a_table(text: str) -> bool:
    """With a header or a column of teams. Under `Rooks:` a table is just that team's players."""
    found = find_table(list_lines(as_plain_rows(text)), Choices())
    if found is None:
        return False
    table, meanings = found
    has_headings = any(line.rstrip().endswith(":") for line in text.splitlines())
    is_typed = any(_HEADING.fullmatch(row.line.text) for row in table.rows[:1])
    return (Column.TEAM in meanings.columns and bool(table.headings)) or not (
        has_headings or (is_typed and not table.headings)
    )


def _blocks(text: str) -> list[_Block]:
    """A heading with players after it is a whole team. One that stands alone has the lines under it."""
    blocks: list[_Block] = []
    takes_more = False
    lines = text.lstrip("\ufeff").splitlines()
    for number, (line, below) in enumerate(zip(lines, [*lines[1:], ""], strict=False), 1):
        heads_a_list = _FIRST_OF_A_LIST.match(below) and _BARE_NAME.fullmatch(line.strip())
        for part in _NEXT_TEAM.split(f"{line}:" if heads_a_list else line):
            found = _HEADING.fullmatch(strip_marker(part.strip()))
            if found and parse_rating(re.split("[,;]", found["players"])[0]) is None:
                name = clean_name(found["name"]).strip('"“”*')
                blocks.append(
                    _Block(None if name.casefold() in _NO_TEAMS else name, number, [found["players"]])
                )
                takes_more = not found["players"].strip()
            elif takes_more:
                blocks[-1].lines.append(part)
            else:
                blocks.append(_Block(None, number, [part]))
                takes_more = True
    return blocks
