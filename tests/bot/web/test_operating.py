"""The real command with the web on: its settings, the doctor, and the manual's recipe through nginx."""

import asyncio
import re
import shutil
import socket
import ssl
from asyncio.subprocess import PIPE
from pathlib import Path

import aiohttp
import pytest
import trustme

from bot.playground.standin import StandIn
from tests.support.processes import ROUNDKEEPER, environment, running
from tests.support.web import Stream, text_of

MANUAL = Path(__file__).parents[3] / "docs" / "web.md"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


async def output(command, folder, env):
    async with running(ROUNDKEEPER, command, cwd=folder, env=env, stdout=PIPE, stderr=PIPE) as process:
        return b"".join(await process.communicate()).decode(), process.returncode


def nginx_settings(folder, port, bots_port, authority):
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(folder / "site.pem")
    recipe = re.search(r"```nginx\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1]
    temporary = (
        f"{kind}_temp_path {folder};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (folder / "nginx.conf").write_text(
        f"""daemon off; master_process off; pid {folder}/pid; error_log {folder}/errors; events {{}}
        http {{ {" ".join(temporary)} access_log {folder}/access; server {{ listen 127.0.0.1:{port} ssl;
            ssl_certificate site.pem; ssl_certificate_key site.pem;
            {recipe.replace("8080", str(bots_port))} }} }}"""
    )
    return folder / "nginx.conf"


@pytest.mark.long
@pytest.mark.skipif(not shutil.which("nginx"), reason="There is no nginx on the PATH.")
async def test_behind_nginx_the_page_its_stream_and_the_desk_all_work(tmp_path):
    authority, port, bots_port, trusting = (
        trustme.CA(),
        free_port(),
        free_port(),
        ssl.create_default_context(),
    )
    authority.configure_trust(trusting)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    url = f"https://127.0.0.1:{port}/live"
    async with (
        StandIn() as telegram,
        aiohttp.ClientSession(connector=aiohttp.TCPConnector(ssl=trusting)) as web,
    ):
        env = environment(telegram, WEB_PORT=bots_port, WEB_URL=f"{url}/", SSL_CERT_FILE=tmp_path / "ca.pem")
        olga = telegram.user("Olga")
        async with (
            running(
                "nginx", "-e", "stderr", "-c", nginx_settings(tmp_path, port, bots_port, authority)
            ) as proxy,
            running(ROUNDKEEPER, "run", cwd=tmp_path, env=env, stdout=PIPE, stderr=PIPE) as bot,
        ):
            for command in ("/new swiss", "/share", "/add Ana, Ben", "/begin"):
                olga.say(olga.private, command)
            card = await telegram.until(lambda: olga.private.find(url), within=60)
            page = re.search(rf"{url}/e/\S+/", card.text)[0]
            assert "Ana" in text_of(await (await web.get(page)).text())
            async with web.get(f"{page}stream") as response:
                await Stream(response).until("version")
                action = {"do": "enter", "game": 1, "result": "1-0", "seen": ""}
                signed = {"Authorization": f"tma {telegram.init_data(olga)}"}
                await web.post(f"{url}/desk/1/call", json={"action": action, "key": "k"}, headers=signed)
                assert "1 – 0" in (await Stream(response).until("version"))["main"]
            assert f"The pages answer at {url}." in (await output("doctor", tmp_path, env))[0]
            proxy.kill()
            said, status = await output("doctor", tmp_path, env)
            assert (status, "The pages don't answer" in said) == (1, True)
            bot.terminate()
            logs = b"".join(await bot.communicate()).decode() + (tmp_path / "access").read_text()
        assert (bot.returncode, page.split("/")[-2] in logs) == (0, False)


@pytest.mark.parametrize(
    ("settings", "wanted"),
    [
        ({}, "can't be served on 127.0.0.1"),
        ({"WEB_HOST": "0.0.0.0"}, "WEB_URL is not valid; set it to the address that people will open"),
        ({"WEB_URL": "chess.example"}, "WEB_URL is not valid"),
    ],
)
async def test_a_port_that_is_taken_or_no_usable_address_stops_the_start(
    roundkeeper, monkeypatch, settings, wanted
):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        async with StandIn() as telegram:
            for name, value in environment(telegram, WEB_PORT=taken.getsockname()[1], **settings).items():
                monkeypatch.setenv(name, value)
            monkeypatch.setattr("bot.cli.serving.set_up_logging", lambda *_: None)
            monkeypatch.setattr("bot.cli.serving.collect_only_when_trimming", lambda: None)
            status, _out, (sentence,) = await asyncio.to_thread(roundkeeper, "run")
    assert (status, wanted in sentence) == (2, True)
