import logging

import pytest

from bot.logs import set_up_logging
from bot.settings import Settings, load_settings

TOKEN = "123456:AAbbCCddEEffGGhhIIjjKK_-"


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line", ["BOT_TOKEN={}", 'export BOT_TOKEN = "{}"  # mine', "bot_token=“{}” "])
def test_a_dot_env_file_reads_the_same_however_it_was_saved(tmp_path, encoding, line):
    (tmp_path / ".env").write_bytes(f"{line.format(TOKEN)}\r\n# Café\r\nOTHER=1\r\n".encode(encoding))
    assert load_settings().bot_token.get_secret_value() == TOKEN


def test_the_example_file_starts_the_playground_and_names_every_setting(tmp_path, request):
    example = (request.config.rootpath / ".env.example").read_text()
    (tmp_path / ".env").write_text(example)
    assert load_settings().bot_token is None
    assert all(f"{name.upper()}=" in example for name in Settings.model_fields)


def test_the_token_is_redacted_from_tracebacks_too(capsys, monkeypatch):
    monkeypatch.setattr(logging.root, "handlers", [])
    monkeypatch.setattr(logging.getLogger("bot"), "level", logging.NOTSET)
    monkeypatch.setattr(logging, "captureWarnings", lambda capture: None)
    set_up_logging("INFO", TOKEN)
    logging.getLogger("httpx").error("Failed", exc_info=ValueError(f"http://x/bot{TOKEN}/getMe"))
    assert "ValueError: http://x/bot<token>/getMe" in capsys.readouterr().err
