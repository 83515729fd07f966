"""`.env` as people write and save it."""

from pathlib import Path

import pytest

from bot.cli.failure import Failure
from bot.cli.installation import read_settings
from bot.settings import Settings, load_settings


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)


@pytest.mark.parametrize(
    "line",
    [
        *("bot_token = 12:AB-c", "export BOT_TOKEN='12:AB-c'", 'BOT_TOKEN="12:AB-c"  # ours'),
        *("BOT_TOKEN=<12:AB-c>", "BOT_TOKEN=bot12:AB-c  # ours"),
    ],
)
def test_a_token_in_many_shapes(line):
    Path(".env").write_text(f"# Settings\r{line}\r")
    assert load_settings().bot_token.get_secret_value() == "12:AB-c"


@pytest.mark.parametrize("quotes", ["{}", '"{}"', "'{}'", "“{}”"])
@pytest.mark.parametrize(
    ("folder", "encoding"), [("Шахматы", "cp1251"), ("Peña", "cp1252"), ("Клуб", "utf-16")]
)
def test_a_windows_path_in_a_file_from_notepad(folder, encoding, quotes):
    path = rf"C:\{folder}\new\roundkeeper.db"
    Path(".env.txt").write_bytes(f"DATABASE_PATH={quotes.format(path)}\r\n".encode(encoding))
    assert str(load_settings().database_path) == path


def test_the_environment_outranks_the_file_unless_it_is_empty(monkeypatch):
    Path(".env").write_text("PLAYGROUND_PORT=1\nLOG_LEVEL=debug")
    monkeypatch.setenv("PLAYGROUND_PORT", "2")
    monkeypatch.setenv("LOG_LEVEL", "")
    assert (load_settings().playground_port, load_settings().log_level) == (2, "DEBUG")


@pytest.mark.parametrize(
    "line",
    [
        *("set BOT_TOKEN=12:AB-c", '$env:BOT_TOKEN = "12:AB-c"', "BOT_TOKEN: 12:AB-c", "BOT_TOKEN:12:AB-c"),
        *("12:AB-c", "BOT_TOKEN 12:AB-c", 'BOT_TOKEN="12:AB-c'),
    ],
)
def test_a_line_that_is_no_setting_is_named_and_its_token_is_not(line):
    Path(".env").write_text(f"# Settings\nLOG_LEVEL=INFO\n\n{line}\n")
    with pytest.raises(Failure) as failure:
        read_settings()
    assert str(failure.value) == ".env, line 4: write a setting as NAME=value, with nothing before the name."
