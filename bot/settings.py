"""Settings, from the environment or `.env`."""

import io
import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

from dotenv import dotenv_values
from dotenv.parser import parse_stream
from pydantic import BeforeValidator, Field, SecretStr, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from core.formats.text_files import decode

ENV_FILE = Path(".env")

_TOKEN = re.compile(r"\d+:[\w-]+", re.ASCII)
_QUOTED_VALUE = re.compile(r'^([^#=\n]+= *)["“«‘](.*)["”»’]', re.MULTILINE)
_LONE_BACKSLASH = re.compile(r"(?<!\\)\\(?!\\)")
_API_URL = re.compile(r"https?://[^\s/:][^\s]*")
_WEB_URL = re.compile(r"https?://[\w.:\[\]-]+(/[\w.~-]+)*", re.ASCII)


@dataclass(eq=False)
class BadEnvFile(Exception):
    path: Path
    line: int | None = None
    """The first that is not NAME=value. None if the file is no text."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(extra="ignore", env_ignore_empty=True, hide_input_in_errors=True)

    bot_token: SecretStr | None = None
    database_path: Path = Path("roundkeeper.db")
    bot_api_url: str = "https://api.telegram.org"
    playground_port: Annotated[int, Field(ge=0, le=65535)] = 8765
    log_level: Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)] = "INFO"
    backup_folder: Literal["off"] | Path | None = Field(default=None, union_mode="left_to_right")
    backups_kept: Annotated[int, Field(ge=1)] = 7
    allowed_chats: Annotated[frozenset[int], NoDecode] = frozenset()
    owner_id: Annotated[int, Field(gt=0, lt=2**53)] | None = None
    web_port: Annotated[int, Field(ge=1, le=65535)] | None = None
    web_host: Annotated[str, Field(pattern=r"^[\w.:%-]+$")] = "127.0.0.1"
    web_url: Annotated[str | None, Field(validate_default=True)] = None

    @property
    def site_url(self) -> str:
        host = f"[{self.web_host}]" if ":" in self.web_host else self.web_host
        return self.web_url or f"http://{host}:{self.web_port}"

    @property
    def default_backup_folder(self) -> Path:
        return self.database_path.parent / f"{self.database_path.stem}-backups"

    @property
    def daily_backup_folder(self) -> Path | None:
        """None if daily backups are off."""
        return None if self.backup_folder == "off" else self.backup_folder or self.default_backup_folder

    @field_validator("backup_folder", mode="before")
    @classmethod
    def _off_in_any_case(cls, folder: object) -> object:
        return "off" if str(folder).strip().lower() == "off" else folder

    @field_validator("bot_token", mode="before")
    @classmethod
    def _looks_like_a_token(cls, text: str | None) -> str | None:
        token = (text or "").strip().strip("\"'“”<>").removeprefix("bot")
        if token and not _TOKEN.fullmatch(token):
            raise ValueError("not a token")
        return token or None

    @field_validator("bot_api_url")
    @classmethod
    def _is_a_web_address(cls, url: str) -> str:
        if not _API_URL.fullmatch(url := url.strip()):
            raise ValueError("not an http or https address")
        return url.rstrip("/")

    @field_validator("web_url")
    @classmethod
    def _can_be_opened(cls, url: str | None, info: ValidationInfo) -> str | None:
        if url is None and info.data.get("web_port") and info.data.get("web_host") in ("0.0.0.0", "::"):
            raise ValueError("no address that a browser could open")
        if url is not None and not _WEB_URL.fullmatch(url := url.strip().rstrip("/")):
            raise ValueError("not an http or https address")
        return url

    @field_validator("database_path", "backup_folder")
    @classmethod
    def _expand_home(cls, path: Path | str | None) -> Path | str | None:
        return path.expanduser() if isinstance(path, Path) else path

    @field_validator("allowed_chats", mode="before")
    @classmethod
    def _split(cls, ids: object) -> object:
        if not isinstance(ids, str):
            return ids
        if not (listed := re.findall(r"[^\s,;\[\]]+", ids)):
            raise ValueError("no ids")  # rather than take it for leave to serve everybody
        return listed


def load_settings() -> Settings:
    in_the_environment = {name.lower() for name, value in os.environ.items() if value}
    stated = {name.lower(): value for name, value in _env_file().items() if value}
    return Settings(**{name: value for name, value in stated.items() if name not in in_the_environment})


def unknown_settings() -> list[str]:
    """The names in `.env` that mean nothing to us, and so may be mistyped."""
    stated = (name for name, value in _env_file().items() if value)
    return [name for name in stated if name.lower() not in Settings.model_fields]


def _env_file() -> dict[str, Any]:
    """Notepad adds .txt to its name, and saves it as UTF-16 or in a Windows code page."""
    path = next((path for path in (ENV_FILE, Path(f"{ENV_FILE}.txt")) if path.is_file()), None)
    if path is None:
        return {}
    if (decoded := decode(path.read_bytes())) is None:
        raise BadEnvFile(path)
    text = _QUOTED_VALUE.sub(_without_escapes, "\n".join(decoded.text.splitlines()))
    for name, _value, (lines, first), is_bad in parse_stream(io.StringIO(text)):
        if is_bad or ":" in (name or ""):  # python-dotenv would pass over it, and a setting would be lost.
            raise BadEnvFile(path, first + lines.removesuffix(lines.lstrip()).count("\n"))
    return dict(dotenv_values(stream=io.StringIO(text)))


def _without_escapes(quoted: re.Match[str]) -> str:
    """A backslash is part of a Windows path."""
    value = _LONE_BACKSLASH.sub(r"\\\\", quoted[2])
    return f'{quoted[1]}"{value}"'
