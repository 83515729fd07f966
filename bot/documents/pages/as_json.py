"""An event for other programs. docs/web.md describes it, so fields may be added but never changed."""

import json
from fractions import Fraction

from bot.app.model.site import PublicEvent
from bot.app.model.snapshots import Snapshot
from bot.wording.stages import stages_of
from core.model import Entrant, Game, Match, Round

Json = dict[str, object]


def as_json(public: PublicEvent) -> bytes:
    event, snapshot = public.event, public.snapshot and public.snapshot.live
    stages = stages_of(snapshot) if snapshot else []
    field = stages[0].stage.entrants if stages else public.entries.placed if public.entries else ()
    whole = {
        "name": event.name,
        "state": event.state.value,
        "entrants": list(map(_entrant, field)),
        "ranking": [
            {"entrant": r.entrant.id, "rank": r.place} for r in (snapshot.ranking if snapshot else ())
        ],
        "stages": list(map(_stage, stages)),
    }
    return json.dumps(whole, ensure_ascii=False, separators=(",", ":"), default=_number).encode()


def _number(value: Fraction) -> float:
    return int(value) if value.denominator == 1 else float(value)


def _entrant(who: Entrant) -> Json:
    own = {
        "id": who.id,
        "name": who.name,
        "title": who.title,
        "rating": who.rating,
        "withdrawn": who.withdrawn,
    }
    return {**own, **({"players": list(map(_entrant, who.players))} if who.players else {})}


def _stage(snapshot: Snapshot) -> Json:
    stage, order = snapshot.stage, snapshot.event.rules.tiebreak_order
    return {
        "format": stage.format,
        "planned_rounds": None if stage.keizer or snapshot.bracket else stage.planned_rounds,
        "rounds": list(map(_round, stage.rounds)),
        "standings": [
            {
                "entrant": row.entrant.id,
                "group": table.group,
                "rank": row.place,
                "points": row.points,
                "tiebreaks": dict(zip(order, row.tiebreaks, strict=True)),
            }
            for table in snapshot.tables
            for row in table.rows
        ],
    }


def _round(round_: Round) -> Json:
    return {
        "number": round_.number,
        "matches": list(map(_match, round_.at_its_tables.matches)),
        "byes": [{"entrant": bye.entrant, "kind": bye.kind.value} for bye in round_.byes],
    }


def _match(match: Match) -> Json:
    return {
        "board": match.board,
        "first": match.first,
        "second": match.second,
        "result": match.final_outcome and match.final_outcome.value,
        "score": match.score and [match.score.first, match.score.second],
        **({"games": list(map(_game, match.games))} if match.is_of_teams else {}),
    }


def _game(game: Game) -> Json:
    return {
        "first": game.players[0],
        "second": game.players[1],
        "result": game.outcome and game.outcome.value,
    }
