"""The settings and the database, and what to say when they won't do."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pydantic import ValidationError

from bot.cli.failure import Failure, unreadable
from bot.locales import gettext as _
from bot.settings import ENV_FILE, BadEnvFile, Settings, load_settings
from bot.storage.backups import BackupFailed, Damaged, newest_backup
from bot.storage.files import CannotOpen, InUse, is_emptied, is_missing
from bot.storage.migrate import ForeignDatabase, MigrationFailed, NewerSchema


def read_settings() -> Settings:
    try:
        return load_settings()
    except OSError as error:
        raise unreadable(str(ENV_FILE), error) from None
    except BadEnvFile as error:
        text = (
            _("{file}, line {line}: write a setting as NAME=value, with nothing before the name.")
            if error.line
            else _("{file} is not text; save it as UTF-8.")
        )
        raise Failure(text.format(file=error.path, line=error.line)) from None
    except ValidationError as error:
        name = str(error.errors()[0]["loc"][0]).upper()
        wanted = {
            "BOT_TOKEN": _("the whole token from @BotFather, which looks like 123456:ABC-def"),
            "BOT_API_URL": _("an address such as http://127.0.0.1:8081"),
            "PLAYGROUND_PORT": _("a port number"),
            "WEB_PORT": _("a port number"),
            "WEB_URL": _("the address that people will open, such as http://192.168.1.20:8080"),
            "LOG_LEVEL": _("DEBUG, INFO, WARNING or ERROR"),
            "BACKUPS_KEPT": _("a number from 1 up"),
            "ALLOWED_CHATS": _("the chats' ids, such as -1001234567890, with commas between them"),
            "OWNER_ID": _("the id of your Telegram account, which is a number"),
        }.get(name, _("what .env.example describes"))
        raise Failure(
            _("The setting {name} is not valid; set it to {wanted}.").format(name=name, wanted=wanted)
        ) from None


def existing_database() -> Path:
    path = usable_database(read_settings())
    if not path.is_file():
        raise Failure(_("There is no database at {path}; check DATABASE_PATH.").format(path=path))
    return path


def usable_database(settings: Settings) -> Path:
    """One that is there, or may be made. A new one must never stand in unnoticed for one that was lost."""
    path = settings.database_path
    require_its_folder(path)
    is_empty = is_emptied(path)
    if not is_empty and not is_missing(path):
        return path
    backup = _newest_backup(settings)
    if backup and is_empty:
        text = _(
            "The database {path} is empty; put its newest backup back with `roundkeeper restore {backup}`,"
            " or to start afresh, delete it and move its backups elsewhere."
        )
    elif backup:
        text = _(
            "The database {path} is missing; put its newest backup back with `roundkeeper restore {backup}`,"
            " or to start afresh, move its backups elsewhere."
        )
    elif is_empty:
        text = _(
            "The database {path} is empty, and no backup of it was found; put a copy back with"
            " `roundkeeper restore`, or to start afresh, delete it."
        )
    else:
        return path
    raise Failure(text.format(path=path, backup=backup))


def require_its_folder(database: Path) -> None:
    """A missing one is more likely mistyped, or on a disk that isn't mounted, than meant to be made."""
    if is_missing(folder := database.resolve().parent):
        text = _(
            "The folder {folder} doesn't exist; check DATABASE_PATH, or to start afresh, make the folder."
        )
        raise Failure(text.format(folder=folder))


def _newest_backup(settings: Settings) -> Path | None:
    """Those in the default folder count even if the setting has changed since."""
    folders = filter(None, (settings.daily_backup_folder, settings.default_backup_folder))
    try:
        return newest_backup(settings.database_path, folders)
    except OSError as error:
        raise unreadable(str(error.filename), error) from None


def token_refused(server: str) -> str:
    text = _("{server} refused the token; check BOT_TOKEN against the one from @BotFather.")
    return text.format(server=server)


def damaged(path: Path, cause: str) -> str:
    if backup := _newest_backup(read_settings()):
        text = _(
            "The database {path} is damaged ({cause}); put its newest backup back with"
            " `roundkeeper restore {backup}`."
        )
        return text.format(path=path, cause=cause, backup=backup)
    text = _(
        "The database {path} is damaged ({cause}); put a backup in its place with `roundkeeper restore`."
    )
    return text.format(path=path, cause=cause)


@contextmanager
def database_failures(path: Path, *, read_from: Path | None = None) -> Iterator[None]:
    try:
        yield
    except InUse:
        raise Failure(
            _("Another Roundkeeper is using the database {path}; stop it first.").format(path=path)
        ) from None
    except Damaged as error:
        raise Failure(damaged(path, error.cause)) from None
    except BackupFailed as error:
        text = _("The database {path} can't be backed up before its migration ({cause}), and is unchanged.")
        raise Failure(text.format(path=path, cause=error.cause)) from None
    except MigrationFailed as error:
        text = _(
            "The database {path} can't be migrated ({cause}); it is unchanged, and the last release opens it."
        )
        raise Failure(text.format(path=path, cause=error.cause)) from None
    except CannotOpen as error:
        if error.is_damage:
            raise Failure(damaged(path, error.cause)) from None
        text = _("The database {path} can't be written ({cause}); check DATABASE_PATH and its permissions.")
        raise Failure(text.format(path=path, cause=error.cause)) from None
    except ForeignDatabase:
        text = _("{path} is another program's database; set DATABASE_PATH to a file of Roundkeeper's own.")
        raise Failure(text.format(path=path)) from None
    except NewerSchema as error:
        text = _(
            "The database {path} has a newer schema ({found}, not {known}); upgrade Roundkeeper to open it."
        )
        raise Failure(text.format(path=read_from or path, found=error.found, known=error.known)) from None


def cannot_listen(settings: Settings, error: OSError) -> str:
    text = _("The pages can't be served on {host}, port {port} ({cause}); check WEB_HOST and WEB_PORT.")
    return text.format(host=settings.web_host, port=settings.web_port, cause=error.strerror)
