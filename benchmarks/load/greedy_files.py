"""The largest and the slowest things that one person can send."""

from random import Random

from benchmarks.load.rig import guest_names
from tests.core.trf_files import file_of, row


def swiss_trf(players: int, rounds: int, *, planned: int, white_wins: bool = False) -> bytes:
    """Nobody meets twice. With `white_wins`, whole score groups are due the same colour."""
    half, dice = players // 2, Random(1)
    cells: list[list[str]] = [[] for _ in range(players)]
    for number in range(rounds):
        for first in range(half):
            second = half + (first + number) % half
            white, black = (first, second) if (first + number * (first % 3 > 0)) % 2 else (second, first)
            score = "10" if white_wins else dice.choice(["10", "01", "=="])
            cells[white].append(f"{black + 1} w {score[0]}")
            cells[black].append(f"{white + 1} b {score[1]}")
        for odd_one in cells[2 * half :]:
            odd_one.append("0000 - H")
    names = guest_names(players)
    rows = (row(n + 1, *cells[n], name=names[n], rating=str(2500 - n // 8)) for n in range(players))
    return file_of("012 Open", f"XXR {planned}", *rows)


def roster(players: int, ending: str, *, in_teams_of: int = 0) -> bytes:
    lines = (
        f"{name} {ending},{1000 + n % 1500},Club {n % 90}"
        + (f",Team {n // in_teams_of},{n % in_teams_of + 1}" if in_teams_of else "")
        for n, name in enumerate(guest_names(players))
    )
    return "\n".join(["Name,Rating,Club" + (",Team,Board" if in_teams_of else ""), *lines]).encode()
