"""Receiving a file, whatever is in it."""

import shutil

from bot.playground.standin.files import Files
from core.limits import MAX_FILE_BYTES


async def test_a_file_past_the_limit_is_refused_without_being_downloaded(club):
    olga = club["Olga"]
    olga.upload(olga.private, "big.csv", bytes(MAX_FILE_BYTES + 1))
    await club.settle()
    assert olga.private.last.text == "That file is too large: I read up to 5 MB."
    assert not club.telegram.calls_to("getFile")


async def test_a_download_that_fails_asks_for_the_file_again(club):
    olga = club["Olga"]
    club.telegram.fail("getFile", "500")
    olga.upload(olga.private, "list.csv", b"Ana,1950")
    await club.settle()
    assert olga.private.last.text == "Telegram didn't let me have that file. Please send it again."


async def send_a_list(club):
    olga = club["Olga"]
    await club.tell("Olga", "/new simple")
    olga.upload(olga.private, "list.csv", b"Ana,1950\nBen,1800")
    await club.settle()
    return olga.private.last.text


async def test_a_server_run_with_local_hands_files_over_on_disk(club, tmp_path):
    club.telegram.self_host(local=tmp_path / "server")
    assert "Ben" in await send_a_list(club)


async def test_a_server_run_without_local_is_named_as_the_cause(club, caplog):
    club.telegram.self_host()
    assert "can't get files from my Telegram server" in await send_a_list(club)
    assert "--local" in caplog.text
    club.expected_log_errors = 1


async def test_a_local_servers_folder_out_of_reach_is_named_as_the_cause(club, caplog, tmp_path, monkeypatch):
    def on_another_disk(files, document, now, path_of=Files.path_of):
        path = path_of(files, document, now)
        shutil.rmtree(tmp_path / "server")
        return path

    monkeypatch.setattr(Files, "path_of", on_another_disk)
    club.telegram.self_host(local=tmp_path / "server")
    assert "can't get files from my Telegram server" in await send_a_list(club)
    assert "No such file" in caplog.text
    assert club.telegram.token not in caplog.text
    club.expected_log_errors = 1
