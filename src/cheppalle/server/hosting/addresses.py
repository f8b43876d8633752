"""The address at which friends can reach this server."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, ip_address, ip_network
from typing import NamedTuple

import ifaddr
from yarl import URL

from cheppalle.protocol.answers import Audience
from cheppalle.server.settings import Settings

# Containers, virtual machines and VPNs: a phone on the Wi-Fi cannot reach these.
_VIRTUAL = re.compile(
    r"^(br-|u?tun|tap|wg|zt|ppp|ipsec|lx[cd]|cni)|docker|podman|veth|virbr|vmnet|vbox|bridge"
    r"|hyper-v|virtual|vmware|parallels|vpn|tunnel|wintun|tailscale|zerotier|wireguard|nordlynx"
    r"|mullvad|hamachi|anyconnect|fortinet|pangp|warp",
    re.IGNORECASE,
)
_HOME_NETWORKS = [ip_network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_LAN_SUFFIXES = (".local", ".lan", ".home", ".internal", ".home.arpa", ".test")


class Invitation(NamedTuple):
    base_url: str
    audience: Audience


def invitation(settings: Settings, visited: URL) -> Invitation:
    """Where to send friends, for someone who is looking at `visited`."""
    if settings.public_url:
        base = URL(settings.public_url)
    elif _audience(visited.host or "") != "local":
        base = visited.origin()
    else:
        base = visited.origin().with_host(_listening_address(settings.host))
    return Invitation(str(base), _audience(base.host or ""))


def best_lan_address(adapters: Iterable[tuple[str, str]]) -> str | None:
    return next(iter(ranked_addresses(adapters)), None)


def ranked_addresses(adapters: Iterable[tuple[str, str]]) -> list[str]:
    """Of (adapter's name, IPv4 address) pairs, the most likely to be the home network first."""

    def unlikeliness(adapter: tuple[str, IPv4Address]) -> tuple[bool, int]:
        name, address = adapter
        homes = (rank for rank, network in enumerate(_HOME_NETWORKS) if address in network)
        return bool(_VIRTUAL.search(name)), next(homes, len(_HOME_NETWORKS))

    parsed = [(name, IPv4Address(address)) for name, address in adapters]
    usable = [each for each in parsed if not (each[1].is_loopback or each[1].is_link_local)]
    return [str(address) for _, address in sorted(usable, key=unlikeliness)]


def is_wildcard(host: str) -> bool:
    return host in ("", "0.0.0.0", "::")


def own_adapters() -> list[tuple[str, str]]:
    return [
        (adapter.nice_name, each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]


def _listening_address(host: str) -> str:
    return (best_lan_address(own_adapters()) or "127.0.0.1") if is_wildcard(host) else host


def _audience(host: str) -> Audience:
    try:
        address = ip_address(host)
    except ValueError:
        if host == "localhost" or host.endswith(".localhost"):
            return "local"
        return "lan" if "." not in host or host.endswith(_LAN_SUFFIXES) else "internet"
    if address.is_loopback or address.is_unspecified:
        return "local"
    return "internet" if address.is_global else "lan"
