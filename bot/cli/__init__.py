"""The `roundkeeper` command. Each subcommand imports what it needs, so that the file commands start fast."""

import gc
import io
import sys

import click

from bot.cli import progress
from bot.cli.failure import Failure
from bot.cli.language import of_the_terminal
from bot.cli.language import translated_now as _
from bot.locales import speaking
from core.limits import MAX_RATING, MAX_ROUNDS


@click.group(
    help=_("A tournament director for a club's Telegram group."),
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="roundkeeper")
@click.pass_context
def cli(context: click.Context) -> None:
    collect_garbage_seldom()
    if context.invoked_subcommand in ("check", "pair", "standings", "roster", "convert", "club"):
        context.with_resource(progress.shown())


@cli.command(help=_("Start the bot or, without a BOT_TOKEN, the playground."))
def run() -> None:
    from bot.cli.installation import read_settings

    settings = read_settings()  # A mistake in them is told before the bot takes its time to load.
    from bot.cli import serving

    serving.run(settings)


@cli.command(help=_("Try the bot in a browser, against a local stand-in for Telegram."))
@click.option("--port", type=click.IntRange(0, 65535), help=_("The page's port; 0 takes any that is free."))
def playground(port: int | None) -> None:
    from bot.cli import serving

    serving.playground(port)


@cli.command(
    help=_("Print the Berger table of a round robin."), context_settings={"ignore_unknown_options": True}
)
@click.argument("players")
@click.option("--double", is_flag=True, help=_("Everyone meets twice."))
@click.option("--format", "style", type=click.Choice(["table", "json"]), default="table")
def schedule(players: str, double: bool, style: str) -> None:
    from bot.cli.schedule import schedule_text

    click.echo(schedule_text(players, double=double, as_json=style == "json"))


def _known_encoding(_context: click.Context, _option: click.Parameter, name: str | None) -> str | None:
    try:
        b"text".decode(name or "ascii", "replace")
    except (LookupError, ValueError):
        raise Failure(_("--encoding takes a name such as utf-8 or cp1250.")) from None
    return name


_encoding_option = click.option(
    "--encoding", callback=_known_encoding, help=_("Such as cp1250, instead of the one that is detected.")
)
_system_option = click.option(
    "--system",
    help=_(
        "dutch, simple, uschess, teams, roundrobin, double-roundrobin or team-roundrobin, instead of the"
        " file's own type."
    ),
)
_tiebreaks_option = click.option(
    "--tiebreaks", help=_("Such as BH/C1,BH,SB, or none, instead of the file's own.")
)
_rounds_option = click.option(
    "--rounds",
    type=click.IntRange(1, MAX_ROUNDS),
    help=_("How many rounds the event has, instead of the file's own number."),
)


@cli.command(help=_("Pair the next round of a TRF file."))
@click.argument("file")
@click.option("--round", "number", type=click.IntRange(min=1), help=_("Pair this round again instead."))
@_system_option
@_rounds_option
@_encoding_option
def pair(file: str, number: int | None, system: str | None, rounds: int | None, encoding: str | None) -> None:
    from bot.cli.pairing import pair_file

    sys.exit(0 if pair_file(file, number=number, system=system, rounds=rounds, encoding=encoding) else 1)


@cli.command(help=_("Pair every round of TRF files again, and show the differences."))
@click.argument("files", nargs=-1, required=True)
@_system_option
@_rounds_option
@_encoding_option
def check(files: tuple[str, ...], system: str | None, rounds: int | None, encoding: str | None) -> None:
    from bot.cli.checking import check_files

    sys.exit(0 if check_files(files, system=system, rounds=rounds, encoding=encoding) else 1)


@cli.command(help=_("Print the standings of a TRF file."))
@click.argument("file")
@_tiebreaks_option
@click.option("--format", "style", type=click.Choice(["table", "csv", "json"]), default="table")
@click.option("--round", "number", type=click.IntRange(min=1), help=_("As they stood after this round."))
@click.option(
    "--unrated", type=click.IntRange(1, MAX_RATING), help=_("The rating that unrated players count with.")
)
@_system_option
@_encoding_option
def standings(
    file: str,
    tiebreaks: str | None,
    style: str,
    number: int | None,
    unrated: int | None,
    system: str | None,
    encoding: str | None,
) -> None:
    from bot.cli.standings import standings_text

    click.echo(
        standings_text(
            file,
            tiebreaks=tiebreaks,
            style=style,
            number=number,
            unrated=unrated,
            system=system,
            encoding=encoding,
        )
    )


_paper_option = click.option(
    "--paper", type=click.Choice(["a4", "letter"], case_sensitive=False), default="a4"
)


@cli.command(help=_("Write blank Berger tables to OUT, a .pdf or a .png."))
@click.argument("out")
@click.option("--players", type=click.IntRange(3, 16), help=_("Without it, a sheet for each size of field."))
@click.option("--double", is_flag=True, help=_("Double round robin"))
@_paper_option
def berger(out: str, players: int | None, double: bool, paper: str) -> None:
    from bot.cli.printing import write_berger

    write_berger(out, players, paper, double=double)


@cli.command(help=_("Write a TRF file in another form, which the ending of OUT chooses."))
@click.argument("file")
@click.argument("out")
@click.option(
    "--edition", type=click.Choice(["2026", "2016"]), default="2026", help=_("Of the TRF that is written.")
)
@click.option(
    "--document",
    metavar="NAME",
    help=_("What a PDF or PNG shows: {documents}.").format(
        documents="pairings, names, standings, crosstable, schedule, bracket, slips, rules, poster, entries"
    ),
)
@click.option("--round", "number", type=click.IntRange(min=1), help=_("The round that a PDF or PNG shows."))
@_paper_option
@_tiebreaks_option
@_system_option
@_encoding_option
def convert(
    file: str,
    out: str,
    edition: str,
    document: str | None,
    number: int | None,
    paper: str,
    tiebreaks: str | None,
    system: str | None,
    encoding: str | None,
) -> None:
    from bot.cli.converting import Options, convert_file
    from core.formats.trf_writer import Edition

    options = Options(edition=Edition(int(edition)), document=document, paper=paper, round=number)
    convert_file(file, out, options, tiebreaks=tiebreaks, system=system, encoding=encoding)


@cli.command(help=_("Print as CSV the entrants in a text, CSV, xlsx, xls or ods file."))
@click.argument("file")
@click.option("--sheet", help=_("The name of the sheet to read."))
@click.option(
    "--header", type=click.IntRange(min=0), help=_("The line that has the headings, or 0 for none.")
)
@click.option("--lines", type=click.Choice(["one", "several"]), help=_("How many lines an entrant takes."))
@click.option("--column", "columns", multiple=True, help=_("What a column holds, such as 3=rating."))
@click.option(
    "--section", "sections", multiple=True, help=_("Whether those under a line play, such as 9=skip.")
)
@click.option("--dates", type=click.Choice(["dmy", "mdy"]), help=_("The order in a date such as 03/04/2011."))
@click.option("--m-means", type=click.Choice(["male", "female"]), help=_("What M stands for under Sexo."))
@click.option(
    "--born",
    type=click.Choice(["first", "second"]),
    help=_("Which number in Ana 2011 1950 is the birth year."),
)
@_encoding_option
@click.option("--skip-bad", is_flag=True, help=_("Leave out the rows that can't be read."))
def roster(
    file: str,
    sheet: str | None,
    header: int | None,
    lines: str | None,
    columns: tuple[str, ...],
    sections: tuple[str, ...],
    dates: str | None,
    m_means: str | None,
    born: str | None,
    encoding: str | None,
    skip_bad: bool,
) -> None:
    from bot.cli.roster import choices_from, roster_csv

    choices = choices_from(
        sheet=sheet,
        encoding=encoding,
        header=header,
        lines=lines,
        columns=columns,
        sections=sections,
        dates=dates,
        m_means=m_means,
        born=born,
    )
    progress.finish_with(roster_csv(file, choices, skip_bad=skip_bad).encode())


@cli.command(help=_("Copy the database to FILE, even while the bot is running."))
@click.argument("file")
def backup(file: str) -> None:
    from bot.cli.backups import back_up

    back_up(file)


@cli.command(help=_("Put a backup in the database's place, while the bot is stopped."))
@click.argument("file")
def restore(file: str) -> None:
    from bot.cli.backups import restore

    restore(file)


@cli.command(help=_("Check the token, the database and the disk."))
def doctor() -> None:
    from bot.cli.doctor import examine

    sys.exit(0 if examine() else 1)


@cli.group(help=_("Move a whole club between installations."))
def club() -> None:
    pass


_chat_option = click.option(
    "--chat", type=click.IntRange(-(2**53), 2**53), metavar="ID", help=_("The group's id in Telegram.")
)


@club.command("list", help=_("Print each club's id, number of events and name."))
def list_clubs() -> None:
    from bot.cli.club import list_clubs

    list_clubs()


@club.command("export", help=_("Write all that a club has to a file."))
@click.argument("file")
@_chat_option
def export_club(file: str, chat: int | None) -> None:
    from bot.cli.club import export_club

    export_club(file, chat)


@club.command("load", help=_("Add the events of a club's file, while the bot is stopped."))
@click.argument("file")
@_chat_option
def load_club(file: str, chat: int | None) -> None:
    from bot.cli.club import load_club

    load_club(file, chat)


def collect_garbage_seldom() -> None:
    """Pairing and ranking make many small values and few cycles, and looking for those is slow."""
    gc.set_threshold(50_000)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # For a name that the terminal can't encode.
    try:
        with speaking(of_the_terminal()):
            cli(standalone_mode=False)
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.format_message())
    except (Failure, click.ClickException) as error:
        # One sentence, without click's usage block.
        click.echo(error.format_message() if isinstance(error, click.ClickException) else error, err=True)
        sys.exit(2)
    except click.Abort:
        sys.exit(130)
