"""The words for what is wrong with a TRF file, as plain text: the terminal and the chat share them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from bot.locales import gettext as _
from bot.locales import ngettext
from bot.locales.cldr import format_points
from core.formats.trf import problems
from core.formats.trf.problems import BadTrf, Claim, Field, TrfWarning
from core.limits import MAX_BOARDS

_SHOWN_OF_A_KIND = 3


def warning_texts(warnings: Sequence[TrfWarning]) -> Iterator[tuple[int | None, str]]:
    """Each with its line.

    One wrong setting can put every row's total out, so only the first few of a kind are spelled out.
    """
    kinds: dict[type, list[TrfWarning]] = defaultdict(list)
    for warning in warnings:
        kinds[type(warning)].append(warning)
    for alike in kinds.values():
        for warning in alike[:_SHOWN_OF_A_KIND]:
            yield warning.line, _("warning: {doubt}").format(doubt=_doubt(warning))
        if more := len(alike[_SHOWN_OF_A_KIND:]):
            text = ngettext("{count} more warning like that.", "{count} more warnings like that.", more)
            yield None, text.format(count=more)


def placed(path: str, line: int | None, text: str) -> str:
    if line is None:
        return f"{path}: {text}"
    return _("{file}, line {line}: {text}").format(file=path, line=line, text=text)


def fault_text(refusal: BadTrf) -> str:
    match refusal:
        case problems.BadField():
            return _bad_field(refusal)
        case problems.RowsDisagree():
            return _disagreement(refusal)
        case problems.FileTooLarge(max_bytes=limit):
            return _("it is larger than {size} MB, the limit for a TRF file.").format(size=limit // 10**6)
    # Each of these sentences names its blanks after the refusal's own facts.
    sentences: dict[type[BadTrf], str] = {
        problems.NoPlayers: _("no line starts with 001, so it has no players; is it a TRF file?"),
        problems.UnknownEncoding: _(
            "it is not text in UTF-8, UTF-16, Windows-1252 or -1251; save it as UTF-8."
        ),
        problems.TooManyRounds: _("this row has more rounds than the limit of {limit}."),
        problems.RepeatedNumber: _("the pairing number {number} is already taken on line {first_line}."),
        problems.UnknownPlayer: _("there is no player {number} in the file."),
        problems.GameWithoutColours: _(
            "the game of round {round_number} has no colours, which only a forfeit (+ or -) may leave out."
        ),
        problems.PointsByColour: _("points that depend on the colour are not supported."),
        problems.VirtualPointsTwice: _(
            "player {number} gets virtual points for round {round_number} twice; state their sum once."
        ),
        problems.NoTeams: _("no line starts with 310 or 013, so this team event has no teams."),
        problems.TooManyTeams: _("a file can hold {limit} teams at most, numbered from 1."),
        problems.UnknownTeam: _("there is no team {number} in the file."),
        problems.PlayerListedTwice: _(
            "player {number} already has a place in the team on line {first_line}."
        ),
        problems.PlayerWithoutTeam: _(
            "player {number} has a game in round {round_number}, but is in no team;"
            ' if this is not a team event, add the line "092 Individual".'
        ),
        problems.TeamMeetsItself: _("team {number} plays against itself in round {round_number}."),
        problems.TeamPairedTwice: _(
            "team {number} has one opponent in round {round_number} here, and another on line {other_line}."
        ),
        problems.LineUpContradicted: _(
            "this line-up does not fit the game that player {number} has in round {round_number}."
        ),
        problems.TooManyGames: _("this match of round {round_number} takes {count} boards, of only {limit}."),
        problems.ForfeitContradicted: _(
            "this forfeit does not fit the game of players {white} and {black} in round {round_number}."
        ),
    }
    return sentences[type(refusal)].format_map(vars(refusal))


def _bad_field(refusal: problems.BadField) -> str:
    wanted = {
        Field.PAIRING_NUMBER: _("a pairing number from 1 to 9999"),
        Field.RATING: _("a rating in columns 49 to 52"),
        Field.GAME: _('another player, a colour and a result, like "12 w 1", every ten columns from 92'),
        Field.ROUND: _("a round's number"),
        Field.POINTS: _("points, like 1.0"),
        Field.POINT_SYSTEM: _('a point system, like "162  W 3.0    D 1.0" or "XXS W=3.0 D=1.0"'),
        Field.COLOUR: _("the initial colour, W or B"),
        Field.BYE: _("F, H or Z, then a round and the players"),
        Field.MATCH_POINTS: _('match points, like "362 TW 2.0   TD 1.0   TL 0.0"'),
        Field.BOARD_COLOURS: _("W or B for each of up to {limit} boards").format(limit=MAX_BOARDS),
        Field.LINE_UP: _("a round, a team, its opponent, and its players by board"),
        Field.FORFEIT: _("+-, -+ or --, then a round and the two teams"),
    }[refusal.field]
    return _("expected {wanted}, but found {found}.").format(wanted=wanted, found=_quoted(refusal.text))


def _disagreement(refusal: problems.RowsDisagree) -> str:
    def told(claim: Claim) -> str:
        text = _("player {number} has {found} on line {line}")
        return text.format(number=claim.number, found=_quoted(claim.text), line=claim.line)

    return _("two rows disagree about round {round}: {claim}, but {counterclaim}.").format(
        round=refusal.round_number, claim=told(refusal.claim), counterclaim=told(refusal.counterclaim)
    )


def _quoted(text: str) -> str:
    return f'"{text}"' if text else _("nothing")


def _doubt(warning: TrfWarning) -> str:
    match warning:
        case problems.PointsDiffer(number=number, stated=stated, counted=counted):
            text = _("the total of player {number} is {stated}, but the games make {counted}, which is used.")
            return text.format(number=number, stated=format_points(stated), counted=format_points(counted))
        case problems.PlayerCountDiffers(stated=stated_players, counted=players):
            text = _("the number of players is given as {stated}, but the file has {counted}.")
            return text.format(stated=stated_players, counted=players)
        case problems.RoundCountTooLow(stated=stated_rounds, counted=rounds):
            text = _("the number of rounds is given as {stated}, but the file has {counted}, which is used.")
            return text.format(stated=stated_rounds, counted=rounds)
        case problems.ByeWorthMoreThanWin(bye=bye, win=win):
            text = _("the pairing bye is worth {bye}, and a win only {win}.")
            return text.format(bye=format_points(bye), win=format_points(win))
        case problems.ByeContradicted(number=number, round_number=round_number):
            text = _("player {number} has something else in round {round}, so this bye is ignored.")
            return text.format(number=number, round=round_number)
        case problems.DoubtfulDate(text=spelling, taken=None):
            return _("{found} is not a date like 2026/09/30.").format(found=_quoted(spelling))
        case problems.DoubtfulDate(text=spelling, taken=taken):
            text = _("{found} could be several dates, and is taken as {date:%Y/%m/%d}.")
            return text.format(found=_quoted(spelling), date=taken)
    return _team_doubt(warning) or _("unusual points and penalties (record 299) are not applied.")


def _team_doubt(warning: TrfWarning) -> str | None:
    match warning:
        case problems.TeamPointsDiffer(number=number, match_points=matches, game_points=games):
            text = _(
                "the totals of team {number} differ from its results, which are used:"
                " match points {matches}, game points {games}."
            )
            return text.format(number=number, matches=format_points(matches), games=format_points(games))
        case problems.TeamByeContradicted(number=number, round_number=round_number):
            text = _("team {number} has a match in round {round}, so this bye is ignored.")
            return text.format(number=number, round=round_number)
        case problems.BoardColoursDiffer(round_number=round_number, one=one, other=other):
            text = _(
                "the colours of teams {one} and {other} in round {round} do not fit the order of the boards;"
                " record 352 may be wrong, or a line-up (300) missing."
            )
            return text.format(one=one, other=other, round=round_number)
    return None
