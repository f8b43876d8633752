"""Where a request comes from: which site, and which address behind any proxies."""

from ipaddress import IPv4Address, IPv6Address, ip_address

from aiohttp import web
from yarl import URL

from cheppalle.server.errors import HttpError
from cheppalle.server.settings import Settings


def visited_url(request: web.Request) -> URL:
    """As the browser shows it. A forged scheme misleads only the one who forged it."""
    scheme = "https" if request.headers.get("X-Forwarded-Proto") == "https" else "http"
    try:
        url = URL(f"{scheme}://{request.host}")
        if url.host:
            return url.origin()
    except ValueError:
        pass
    raise HttpError(400, "the Host header is not a host")


def check_origin(request: web.Request, settings: Settings) -> None:
    """Another site's page must not act for its visitor. No `Origin` means a program."""
    origin = request.headers.get("Origin")
    if origin is None or origin == settings.public_url:
        return
    scheme, _, host = origin.lower().partition("://")
    if scheme not in ("http", "https") or host != request.host.lower():
        raise HttpError(403, "this request comes from another site's page (see --public-url)")


def client_address(request: web.Request, settings: Settings) -> IPv4Address | IPv6Address | None:
    """The nearest address that no trusted proxy vouches for. None if that cannot be read."""
    forwarded = ",".join(request.headers.getall("X-Forwarded-For", ()))
    hops = [each for each in forwarded.split(",") if each.strip()]
    address = _parsed(request.remote or "")
    while hops and address and any(address in proxy for proxy in settings.trusted_proxies):
        address = _parsed(hops.pop())
    return address


def _parsed(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.strip())
    except ValueError:
        return None
    return (isinstance(address, IPv6Address) and address.ipv4_mapped) or address
