"""`roundkeeper backup` and `roundkeeper restore`."""

import errno
import os
from datetime import UTC, datetime
from pathlib import Path

import click

from bot.cli.failure import Failure, unreadable
from bot.cli.installation import (
    damaged,
    database_failures,
    existing_database,
    read_settings,
    require_its_folder,
)
from bot.locales import gettext as _
from bot.storage import backups
from bot.storage.migrate import ForeignDatabase


def back_up(file: str) -> None:
    database = existing_database()
    if backups.holds_something_else(Path(file)):
        text = _("{file} is there already, and is not an older backup; give another name to write to.")
        raise Failure(text.format(file=file))
    with database_failures(database):
        try:
            backups.back_up(database, Path(file))
        except backups.WouldDestroy:
            text = _("{file} is a database in use, or not a plain file; give another name to write to.")
            raise Failure(text.format(file=file)) from None
        except backups.Damaged as error:
            raise Failure(damaged(database, error.cause)) from None
        except backups.BackupFailed as error:
            text = _("{source} can't be copied to {target}: {cause}.")
            raise Failure(text.format(source=database, target=file, cause=error.cause)) from None
    click.echo(_("The backup is in {file}.").format(file=file))


def restore(file: str) -> None:
    settings, now = read_settings(), datetime.now(UTC)
    database, folder = settings.database_path, settings.daily_backup_folder
    require_its_folder(database)
    if not Path(file).exists():
        raise unreadable(file, FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT)))
    with database_failures(database, read_from=Path(file)):
        try:
            kept = backups.restore(Path(file), database, now)
            spared = folder and backups.spare_todays(database, folder, Path(file), now)
        except ForeignDatabase:
            raise Failure(_("{file} is not a backup of Roundkeeper's.").format(file=file)) from None
        except backups.BackupFailed as error:
            text = _("{source} can't be copied to {target}: {cause}.")
            raise Failure(text.format(source=file, target=database, cause=error.cause)) from None
    click.echo(_("{path} is restored; start the bot.").format(path=database))
    if kept:
        click.echo(_("The database that it replaced is kept as {file}.").format(file=kept))
    else:
        click.echo(_("No database was there before; if you expected one, check DATABASE_PATH."))
    if spared:
        click.echo(_("Today's backup is kept as {file}.").format(file=spared))
