"""Settings, from the environment or `.env`."""

import codecs
import re
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, SecretStr, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

ENV_FILE = Path(".env")

_TOKEN = re.compile(r"\d+:[\w-]+", re.ASCII)
_NOT_IN_CP1252 = set(b"\x81\x8d\x8f\x90\x9d")
_API_URL = re.compile(r"https?://[^\s/:][^\s]*")


class Settings(BaseSettings):
    model_config = SettingsConfigDict(extra="ignore", env_ignore_empty=True, hide_input_in_errors=True)

    bot_token: SecretStr | None = None
    database_path: Path = Path("roundkeeper.db")
    bot_api_url: str = "https://api.telegram.org"
    playground_port: Annotated[int, Field(ge=0, le=65535)] = 8765
    log_level: Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)] = "INFO"

    @field_validator("bot_token", mode="before")
    @classmethod
    def _looks_like_a_token(cls, text: str | None) -> str | None:
        token = (text or "").strip().strip("\"'“”")
        if token and not _TOKEN.fullmatch(token):
            raise ValueError("not a token")
        return token or None

    @field_validator("bot_api_url")
    @classmethod
    def _is_a_web_address(cls, url: str) -> str:
        if not _API_URL.fullmatch(url := url.strip()):
            raise ValueError("not an http or https address")
        return url.rstrip("/")

    @field_validator("database_path")
    @classmethod
    def _expand_home(cls, path: Path) -> Path:
        return path.expanduser()


def load_settings() -> Settings:
    return Settings(_env_file=ENV_FILE, _env_file_encoding=_encoding_of(ENV_FILE))


def _encoding_of(path: Path) -> str:
    """Notepad and PowerShell save text with a byte order mark, as UTF-16, or in a Windows code page."""
    data = path.read_bytes() if path.is_file() else b""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if b"\0" in data[:2]:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        data.decode()
    except UnicodeDecodeError:
        return "cp1252" if not _NOT_IN_CP1252 & set(data) else "latin-1"
    return "utf-8-sig"
