"""Whom a static site's page may contact, as its owner's flags say."""

from dataclasses import dataclass

from yarl import URL

from cheppalle.cli.output import fail
from cheppalle.cli.urls import checked_origin, parsed

# From Trystero's lists. Volunteers run the relays, so they are few.
DEFAULT_RELAYS = ("wss://nos.lol", "wss://nostr.robosats.org", "wss://relay.routstr.com")
DEFAULT_ICE = ("stun:stun.l.google.com:19302", "stun:stun.cloudflare.com:3478")

IceServer = dict[str, str]


@dataclass(frozen=True)
class Network:
    server: str
    relays: list[str]
    """With none, no phone can host."""
    ice: list[IceServer]


def network_of(server: str | None, relays: list[str] | None, ice: list[str] | None) -> Network:
    """A site that links to a server sends friends there, unless it is given a relay too."""
    if ice and "none" in ice and len(ice) > 1:
        fail("--ice none cannot go with another --ice", 2)
    usual_relays = () if server else DEFAULT_RELAYS
    return Network(
        checked_origin(server, "--server") if server else "",
        list(dict.fromkeys(map(_relay, relays or usual_relays))),
        [_ice_server(each) for each in ice or DEFAULT_ICE if each != "none"],
    )


def origin_of(relay: str) -> str:
    return str(URL(relay).origin())


def _relay(typed: str) -> str:
    url = parsed(typed)
    if url.scheme not in ("ws", "wss") or not _is_host(url) or url.user or url.fragment:
        fail(f"--relay must look like wss://relay.example.org: not {typed}", 2)
    return str(url)


def _ice_server(typed: str) -> IceServer:
    scheme, _, rest = typed.partition(":")
    account, _, address = rest.rpartition("@")
    user, _, password = account.partition(":")
    url = parsed(f"//{address}")
    has_account = scheme in ("turn", "turns") and user and password
    endings = ("", "transport=udp", "transport=tcp") if has_account else ("",)
    if (
        not (has_account or (scheme == "stun" and not account))
        or not _is_host(url)
        or not url.explicit_port
        or "/" in address
        or url.fragment
        or url.query_string not in endings
    ):
        forms = "stun:HOST:PORT, turn:USER:PASSWORD@HOST:PORT or none"
        shown = f"{scheme}:…@{address}" if account else typed
        fail(f"--ice must be {forms}: not {shown}", 2)
    login = {"username": user, "credential": password} if has_account else {}
    return {"urls": f"{scheme}:{address}"} | login


def _is_host(url: URL) -> bool:
    """It goes into the page's policy, where a space or a semicolon would change the meaning."""
    return bool(url.raw_host) and all(c.isalnum() or c in ".-:" for c in url.raw_host or "")
