from ipaddress import ip_network

import pytest

from tests.support.nginx import DOCUMENTED, nginx, plain
from tests.support.server import Site, serving


def warnings(caplog):
    return [each for each in caplog.records if each.name.endswith("origins")]


@pytest.mark.parametrize("site", [plain(), plain("proxy_set_header Host $host;")])
async def test_a_proxy_that_loses_the_host_is_named_in_the_log_once_with_the_mend(
    server, tmp_path, caplog, site
):
    async with nginx(tmp_path, server.port, site) as port:
        url = f"http://127.0.0.1:{port}"
        for _ in range(3):
            answer = await server.http.post(f"{url}/api/tables", headers={"Origin": url})
            assert answer.status == 403
    (warning,) = warnings(caplog)
    assert (warning.origin, "Host $http_host" in warning.mend) == (url, True)


async def test_strangers_cannot_fill_the_log(server, caplog):
    for n in range(50):
        await server.http.post(
            f"{server.url}/api/tables", headers={"Origin": f"http://{n}.example"}
        )
    assert len(warnings(caplog)) == 20
    await server.http.post(f"{server.url}/api/tables", headers={"X-Forwarded-For": "192.0.2.7"})
    assert warnings(caplog)[-1].mend == "add --trusted-proxy 127.0.0.1"


async def test_a_proxy_that_is_not_trusted_is_named_in_the_log(server, tmp_path, caplog):
    async with nginx(tmp_path, server.port, DOCUMENTED) as port:
        await Site(f"http://127.0.0.1:{port}", server.http).create()
    assert [each.mend for each in warnings(caplog)] == ["add --trusted-proxy 127.0.0.1"]


@pytest.mark.parametrize("polls", [False, True])
async def test_the_documented_nginx_passes_both_ways_of_playing(tmp_path, caplog, polls):
    async with (
        serving(tmp_path / "data", trusted_proxies=(ip_network("127.0.0.1"),)) as server,
        nginx(tmp_path, server.port, DOCUMENTED) as port,
    ):
        site = Site(f"http://127.0.0.1:{port}", server.http, polls)
        code = await site.create()
        client = await site.connect(code, headers={"Origin": site.url})
        await client.send("join", name="Ada")
        await client.next("view")
        assert (await site.get(f"/api/tables/{code}"))["link"] == f"{site.url}/t/{code}"
    assert warnings(caplog) == []
