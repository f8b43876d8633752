import ifaddr
import pytest
from yarl import URL

from cheppalle.server.hosting.addresses import best_lan_address, invitation
from cheppalle.server.settings import Settings
from tests.support.server import KEY, serving

TWO_NETWORKS = [("eth0", "192.168.1.20"), ("wlan0", "10.0.0.7")]


def test_the_home_network_is_preferred_to_containers_and_vpns():
    adapters = [("lo", "127.0.0.1"), ("docker0", "192.168.9.1"), ("tun0", "10.8.0.2")]
    assert (
        best_lan_address([*adapters, ("eth0", "169.254.3.3"), ("wlan0", "10.0.0.7")]) == "10.0.0.7"
    )
    assert best_lan_address(adapters[:1]) is None


@pytest.mark.parametrize(
    ("settings", "visited", "expected"),
    [
        (Settings(host="192.168.1.9"), "http://localhost:7313", ("http://192.168.1.9:7313", "lan")),
        (Settings(), "http://10.0.0.7:81/t/X", ("http://10.0.0.7:81", "lan")),
        (Settings(host="127.0.0.1"), "http://localhost:81", ("http://127.0.0.1:81", "local")),
        (Settings(public_url="https://a.org"), "http://localhost", ("https://a.org", "internet")),
    ],
)
def test_an_invitation_uses_the_address_that_others_can_reach(settings, visited, expected):
    assert invitation(settings, URL(visited)) == expected


def test_localhost_is_replaced_by_this_machines_address_on_the_network(monkeypatch):
    wifi = ifaddr.Adapter("wlan0", "wlan0", [ifaddr.IP("192.168.1.20", 24, "wlan0")])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [wifi])
    assert invitation(Settings(), URL("http://localhost:81")).base_url == "http://192.168.1.20:81"


@pytest.mark.parametrize(
    "name",
    [
        "ZeroTier Virtual Port",
        "OpenVPN Data Channel Offload",
        "NordLynx Tunnel",
        "TAP-Windows Adapter V9",
        "vEthernet (WSL)",
        "VirtualBox Host-Only Ethernet Adapter",
        "utun3",
    ],
)
def test_a_virtual_adapter_is_not_taken_for_the_wi_fi(name):
    adapters = [(name, "192.168.0.2"), ("Intel(R) Wi-Fi 6 AX201 160MHz", "10.0.0.7")]
    assert best_lan_address(adapters) == "10.0.0.7"


async def test_the_operator_picks_another_of_the_machines_addresses(tmp_path, monkeypatch):
    adapters = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in TWO_NETWORKS]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    async with serving(tmp_path, host="0.0.0.0") as server:
        code = await server.create()

        async def host_after(**fields):
            answer = await server.http.post(
                f"{server.url}/api/hosting", json={"key": KEY, **fields}
            )
            return answer.status, URL((await server.get(f"/api/tables/{code}"))["link"]).host

        assert await host_after() == (200, "192.168.1.20")
        assert await host_after(address="10.0.0.7") == (200, "10.0.0.7")
        assert await host_after(address="evil.example") == (400, "10.0.0.7")
        adapters.pop()
        assert await host_after() == (200, "192.168.1.20")
