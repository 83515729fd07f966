"""`roundkeeper standings`."""

import json
from collections.abc import Iterator, Sequence

from bot.cli import progress
from bot.cli.failure import Failure
from bot.cli.files import note, open_trf, show_warnings
from bot.locales import gettext as _
from bot.locales import ngettext
from bot.locales.cldr import decimal
from core.formats.standings_csv import as_number, team_scores, write_standings
from core.formats.trf import TrfFile
from core.model import Stage
from core.pairing import FORMATS
from core.standings import DeciderNotLast, Row, UnknownTieBreak, after_round, read_code, read_order, standings
from core.standings.advice import Flaw, flaws
from core.standings.codes import split_codes
from core.standings.ties import DECIDERS


def standings_text(
    path: str,
    *,
    tiebreaks: str | None,
    style: str,
    number: int | None,
    unrated: int | None,
    system: str | None,
    encoding: str | None,
) -> str:
    trf = open_trf(path, system, encoding)
    if number and number > len(trf.stage.rounds):
        text = _("{file} has no round {round}; it has {count}.")
        raise Failure(text.format(file=path, round=number, count=len(trf.stage.rounds)))
    whole = trf.bracket or trf.stage
    stage, unrated = after_round(whole, number) if number else whole, unrated or trf.unrated
    order = tiebreak_order(path, trf, tiebreaks)
    show_warnings(path, trf)
    if "KNOCKOUT" in (trf.type_code or "") and not trf.bracket:
        note(path, _("a knockout's places go by the round of exit, but this table goes by points."))
    for remark in _remarks(stage, order, unrated):
        note(path, remark)
    progress.now(_("Ranking"))
    # The file's numbers, which those who entered later must not shift.
    rows = [
        row._replace(number=row.entrant.id) for row in standings(stage, trf.scoring, order, unrated=unrated)
    ]
    if style == "json":
        return _as_json(rows)
    return write_standings(rows, order).rstrip("\n") if style == "csv" else _as_table(rows, order)


def tiebreak_order(path: str, trf: TrfFile, typed: str | None) -> tuple[str, ...]:
    """`typed` is the option that overrules the file's own."""
    order = _own_order(path, trf) if typed is None else _typed_order(typed)
    _require_suitable(path, order, teams=trf.teams)
    return order


def _typed_order(text: str) -> tuple[str, ...]:
    try:
        return () if text.strip().lower() == "none" else read_order(split_codes(text))
    except UnknownTieBreak as error:
        message = _("{code!r} is not a tie-break; the nearest: {nearest}.")
        raise Failure(message.format(code=error.code[:30], nearest=", ".join(error.nearest))) from None
    except DeciderNotLast as error:
        message = _("{code} must come after the other tie-breaks, and LOTS last of all.")
        raise Failure(message.format(code=error.code)) from None


def _own_order(path: str, trf: TrfFile) -> tuple[str, ...]:
    """An unknown code is refused, since skipping it would give other places than the event's rules do."""
    try:
        stated = read_order(trf.tiebreaks)
    except (UnknownTieBreak, DeciderNotLast) as error:
        text = _(
            "{file} asks for the tie-break {code!r}, which Roundkeeper can't apply;"
            " give a list with --tiebreaks."
        )
        raise Failure(text.format(file=path, code=error.code[:30])) from None
    used = (bool(trf.stage.playoff), trf.stage.lots is not None)
    deciders = (code for code, is_used in zip(DECIDERS, used, strict=True) if is_used and code not in stated)
    return (*(stated if trf.states_tiebreaks else FORMATS[trf.stage.format].tiebreaks), *deciders)


def _require_suitable(path: str, order: Sequence[str], *, teams: bool) -> None:
    if unsuited := [code for code in order if not read_code(code).suits(teams=teams)]:
        text = (
            _("{code} is not a tie-break for teams, and {file} is a team event.")
            if teams
            else _("{code} is a tie-break for teams, and {file} is not a team event.")
        )
        raise Failure(text.format(code=unsuited[0], file=path))


def _remarks(stage: Stage, order: Sequence[str], unrated: int | None) -> Iterator[str]:
    games = (game for round_ in stage.rounds for match in round_.matches for game in match.games)
    if open_games := sum(game.outcome is None for game in games):
        yield ngettext(
            "{count} game has no result and counts for nobody, so the table is provisional.",
            "{count} games have no result and count for nobody, so the table is provisional.",
            open_games,
        ).format(count=open_games)
    by_rating = ", ".join(code for code in order if read_code(code).needs_ratings)
    count = sum(not entrant.rating for entrant in stage.entrants)
    if by_rating and count and stage.teams and not unrated:
        text = _("not every team has a rating, which drops {codes} (FIDE C.07, 10); --unrated gives one.")
        yield text.format(codes=by_rating)
    elif by_rating and count and unrated:
        yield _("unrated players count as {rating} in {codes}.").format(rating=unrated, codes=by_rating)
    elif by_rating and count:
        yield ngettext(
            "{count} player is unrated, which drops {codes} (FIDE C.07, 10); --unrated gives a rating.",
            "{count} players are unrated, which drops {codes} (FIDE C.07, 10); --unrated gives a rating.",
            count,
        ).format(count=count, codes=by_rating)
    words = {
        Flaw.SAME_OPPONENTS: _("{code} separates nobody in a round robin, where all meet the same field."),
        Flaw.NO_COLOURS: _("{code} means nothing in a format without colours."),
    }
    yield from (words[flaw].format(code=code) for code, flaw in flaws(order, FORMATS[stage.format]))


def _as_json(rows: Sequence[Row]) -> str:
    """By pairing number, a player a line."""
    players = (
        {
            "number": row.number,
            "name": row.entrant.name,
            "rank": row.rank,
            "points": as_number(row.points),
            **{key: as_number(points) for key, points in team_scores(row).items()},
            "tiebreaks": list(map(as_number, row.tiebreaks)),
        }
        for row in sorted(rows, key=lambda row: row.number)
    )
    return "[\n" + ",\n".join(map(json.dumps, players)) + "\n]"


def _as_table(rows: Sequence[Row], order: Sequence[str]) -> str:
    """The name comes last, where no script can push a column out of line."""
    scores = [_("MP"), _("GP")] if any(map(team_scores, rows)) else [_("Points")]
    cells = [[_("Rank"), _("No"), _("Rating"), *scores, *order]]
    for row in rows:
        values = (
            "-" if value is None else decimal(f"{float(value):.2f}".rstrip("0").rstrip("."))
            for value in (*(team_scores(row).values() or [row.points]), *row.tiebreaks)
        )
        cells.append([str(row.rank), str(row.number), str(row.entrant.rating or "-"), *values])
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    names = [_("Name"), *(row.entrant.name for row in rows)]
    return "\n".join(
        "  ".join([*map(str.rjust, line, widths), name]) for line, name in zip(cells, names, strict=True)
    )
