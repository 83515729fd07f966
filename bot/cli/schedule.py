"""`roundkeeper schedule`."""

import json

from bot.cli.failure import Failure
from bot.locales import gettext as _
from core.limits import MAX_ROUND_ROBIN_ENTRANTS, MIN_ENTRANTS
from core.pairing.berger import berger_table


def schedule_text(players: str, *, double: bool, as_json: bool) -> str:
    is_number = players.isascii() and players.isdigit() and len(players) < 10
    if not is_number or not MIN_ENTRANTS <= int(players) <= MAX_ROUND_ROBIN_ENTRANTS:
        raise Failure(
            _("{text!r} is not a number of players; give one from {low} to {high}.").format(
                text=players[:30], low=MIN_ENTRANTS, high=MAX_ROUND_ROBIN_ENTRANTS
            )
        )
    table = berger_table(int(players), double=double)
    if as_json:
        return json.dumps(table)
    width = len(players.lstrip("0"))
    rows = [_("White is first.")]
    for number, round_ in enumerate(table, 1):
        games = [f"{white:>{width}}-{black:<{width}}" for white, black in round_ if white and black]
        rests = [_("({number} rests)").format(number=a or b) for a, b in round_ if not (a and b)]
        label = _("Round {number}:").format(number=str(number).rjust(len(str(len(table)))))
        rows.append("  ".join([label, *games, *rests]).rstrip())
    return "\n".join(rows)
