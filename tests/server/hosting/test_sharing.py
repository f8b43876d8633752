import asyncio
import os
import signal
import sys
from pathlib import Path

import pytest

from cheppalle.cli.banner import qr_lines
from cheppalle.server.hosting import tunnel
from cheppalle.server.hosting.cloudflared import find, install_command
from tests.support.cloudflared import address, eventually
from tests.support.process import run, running, serve_arguments
from tests.support.server import KEY, Site


async def hosting(server, **fields):
    response = await server.http.post(f"{server.url}/api/hosting", json={"key": KEY, **fields})
    return await response.json() | {"status": response.status}


async def link_of(site, code):
    info = await site.get(f"/api/tables/{code}")
    return info["link"].removesuffix(f"/t/{code}"), info["reach"]


async def shared(server, cloudflared):
    cloudflared.install()
    await hosting(server, share=True)
    await eventually(lambda: server.context.hosting.tunnel.url)


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
async def test_the_tunnel_ends_with_the_server(cloudflared, tmp_path, ending):
    cloudflared.install()
    with running(*serve_arguments(tmp_path), "--share") as process:
        await eventually(lambda: cloudflared.runs)
        process.send_signal(ending)
        assert await asyncio.to_thread(process.wait, 20) == 0
    assert not cloudflared.is_running(1)


async def test_share_prints_the_link_and_its_code(server, cloudflared, tmp_path):
    cloudflared.install()
    environment = os.environ | {"TUNNEL_TOKEN": "the user's own"}
    with running(*serve_arguments(tmp_path), "--share", env=environment) as process:
        printed = ""
        while qr_lines(address(1))[-2].rstrip() not in printed:
            printed += await asyncio.to_thread(process.stdout.readline)
        assert f"{address(1)}\n" in printed
        site = Site(process.url, server.http)
        assert await link_of(site, await site.create()) == (address(1), "internet")
        started = cloudflared.run(1)
        assert started["arguments"][-4:] == ["--protocol", "auto", "--url", process.url]
        assert (started["variables"], started["config"]) == ([], "no-autoupdate: true\n")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux ends a child with its parent")
async def test_a_server_that_is_killed_outright_leaves_no_tunnel(cloudflared, tmp_path):
    cloudflared.install()
    with running(*serve_arguments(tmp_path), "--share"):
        await eventually(lambda: cloudflared.runs)
    await eventually(lambda: not cloudflared.is_running(1))


async def test_with_no_cloudflared_it_gives_the_install_command(server, cloudflared, tmp_path):
    result = run(*serve_arguments(tmp_path), "--share")
    assert (result.returncode, install_command() in result.stderr) == (1, True)
    state = await hosting(server, share=True)
    assert (state["sharing"], state["install"]) == (False, install_command())
    assert [install_command(each).split()[0] for each in ("darwin", "win32")] == ["brew", "winget"]


def test_on_windows_it_is_found_without_a_new_path(cloudflared, tmp_path, monkeypatch):
    cloudflared.install()
    monkeypatch.setenv("ProgramFiles(x86)", str(tmp_path))
    assert Path(find()).parent == cloudflared.folder
    installed = cloudflared.folder.rename(tmp_path / "cloudflared")
    assert Path(find()).parent == installed


async def test_the_link_is_given_out_only_a_while_after_the_tunnel_is_registered(
    server, cloudflared, monkeypatch
):
    loop, waits = asyncio.get_running_loop(), []
    call_later = loop.call_later
    monkeypatch.setattr(tunnel, "SETTLING_SECONDS", wait := 12345)

    def noting(seconds, *call, **options):
        if seconds == wait:
            waits.append(call)
        return call_later(seconds, *call, **options)

    monkeypatch.setattr(loop, "call_later", noting)
    cloudflared.install()
    await hosting(server, share=True)
    await eventually(lambda: waits)
    state = await hosting(server)
    assert (state["sharing"], state["url"], state["problem"]) == (True, None, None)
    loop.call_soon(*waits[0])
    assert (await hosting(server))["url"] == address(1)


@pytest.mark.parametrize("expires", [False, True])
async def test_a_tunnel_that_dies_is_started_again_and_the_link_follows(
    server, cloudflared, expires
):
    code = await server.create()
    await shared(server, cloudflared)
    await hosting(server, share=True)
    assert (cloudflared.runs, await link_of(server, code)) == (1, (address(1), "internet"))
    cloudflared.set("expired-1") if expires else cloudflared.kill(1)
    await eventually(lambda: server.context.hosting.tunnel.url == address(2))
    assert await link_of(server, code) == (address(2), "internet")
    assert (await hosting(server))["problem"] is None
    assert server.context.hosting.tunnel.has_moved
    assert (await hosting(server, share=False))["sharing"] is False
    assert (cloudflared.is_running(2), await link_of(server, code)) == (
        False,
        (server.url, "local"),
    )


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("offline", "failed to request"),
        ("blocked", "Failed to dial"),
        ("limited", "Cloudflare has had too many"),
    ],
)
async def test_a_failure_is_told_and_invitations_keep_the_link_that_works(
    server, cloudflared, fault, words
):
    cloudflared.install()
    cloudflared.set(fault)
    await hosting(server, share=True)
    await eventually(lambda: server.context.hosting.tunnel.problem)
    state = await hosting(server)
    assert (state["url"], state["problem"].startswith(words)) == (None, True)
    assert await link_of(server, await server.create()) == (server.url, "local")


@pytest.mark.parametrize("key", ["", "wrong", "è"])
async def test_only_the_operators_key_opens_a_tunnel(server, cloudflared, key):
    cloudflared.install()
    assert (await hosting(server, key=key, share=True))["status"] == 403
    assert (await hosting(server))["sharing"] is False


@pytest.mark.parametrize(
    "headers",
    [
        {"CF-Connecting-IP": "203.0.113.7", "X-Forwarded-For": "127.0.0.1, 203.0.113.7"},
        {"X-Forwarded-For": "203.0.113.7"},
        {"CF-Connecting-IP": "127.0.0.1"},
        {"Host": "some-words-1.trycloudflare.com"},
    ],
)
async def test_those_who_come_through_the_tunnel_have_limits(server, cloudflared, headers):
    await shared(server, cloudflared)

    async def create(headers):
        return (await server.http.post(f"{server.url}/api/tables", headers=headers)).status

    assert [await create({"Origin": address(1), **headers}) for _ in range(110)][99::10] == [
        201,
        429,
    ]
    assert (await create({"CF-Connecting-IP": "203.0.113.8"}), await create({})) == (201, 201)
