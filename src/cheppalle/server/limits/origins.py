"""Where a request comes from: which site, and which address behind any proxies."""

import logging
from ipaddress import IPv4Address, IPv6Address, ip_address

from aiohttp import web
from yarl import URL

from cheppalle.server.errors import HttpError
from cheppalle.server.hosting.hosting import Hosting

log = logging.getLogger(__name__)

_MOST_WARNINGS = 20
# The longest name that DNS allows, and a port.
LONGEST_HOST = 253 + 6
# Stands for all who come through the tunnel with no address that can be believed.
_UNKNOWN = IPv4Address("192.0.2.1")


def visited_url(request: web.Request) -> URL:
    """As the browser shows it. A forged scheme misleads only the one who forged it."""
    if len(request.host) > LONGEST_HOST:
        raise HttpError(400, f"the Host header has more than {LONGEST_HOST} characters")
    scheme = "https" if request.headers.get("X-Forwarded-Proto") == "https" else "http"
    try:
        url = URL(f"{scheme}://{request.host}")
        if url.host and len(str(url.origin())) <= len("https://") + LONGEST_HOST:
            return url.origin()
    except ValueError:
        pass
    raise HttpError(400, "the Host header is not a host")


def check_origin(request: web.Request, hosting: Hosting) -> None:
    """Another site's page must not act for its visitor. No `Origin` means a program."""
    origin = request.headers.get("Origin")
    if origin is None or origin in (hosting.settings.public_url, hosting.tunnel.url):
        return
    scheme, _, host = origin.lower().partition("://")
    if scheme not in ("http", "https") or host != request.host.lower():
        _warn_once(
            hosting,
            "a page was refused, because its Origin is not the Host that reached this server",
            origin=origin[:200],
            host=request.host[:200],
            mend="if that origin is yours, have the proxy pass Host with its port "
            "(nginx: proxy_set_header Host $http_host), or name it with --public-url",
        )
        raise HttpError(403, "this request comes from another site's page (see --public-url)")


def client_address(request: web.Request, hosting: Hosting) -> IPv4Address | IPv6Address | None:
    """The nearest address that no trusted proxy vouches for. None if that cannot be read."""
    forwarded = ",".join(request.headers.getall("X-Forwarded-For", ()))
    hops = [each for each in forwarded.split(",") if each.strip()]
    address, proxies = _parsed(request.remote or ""), hosting.settings.trusted_proxies
    is_own = address and (address.is_loopback or str(address) == hosting.settings.host)
    if is_own and hosting.tunnel.is_wanted:
        # Cloudflare writes the first of these itself, and adds the last hop to the second.
        visitor = request.headers.get("CF-Connecting-IP") or next(reversed(hops), None)
        if visitor or request.host.endswith(".trycloudflare.com"):
            address = _parsed(visitor or "")
            return address if address and not address.is_loopback else _UNKNOWN
    if hops and address and address.is_loopback and not any(address in each for each in proxies):
        event = "a proxy on this machine is not trusted, so its visitors have no limits"
        _warn_once(hosting, event, mend=f"add --trusted-proxy {address}")
    while hops and address and any(address in proxy for proxy in proxies):
        address = _parsed(hops.pop())
    return address


def _warn_once(hosting: Hosting, event: str, **fields: str) -> None:
    """Strangers can cause these too, so the number of each kind is bounded."""
    key, alike = (event, *fields.values()), sum(each[0] == event for each in hosting.warnings)
    if key not in hosting.warnings and alike < _MOST_WARNINGS:
        hosting.warnings.add(key)
        log.warning(event, extra=fields)


def _parsed(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.strip())
    except ValueError:
        return None
    return (isinstance(address, IPv6Address) and address.ipv4_mapped) or address
