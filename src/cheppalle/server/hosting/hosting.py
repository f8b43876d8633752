"""What the operator can change, while the server runs, about how friends reach it."""

from yarl import URL

from cheppalle.server.hosting.addresses import (
    Invitation,
    invitation,
    is_wildcard,
    own_adapters,
    ranked_addresses,
)
from cheppalle.server.hosting.tunnel import Tunnel
from cheppalle.server.settings import Settings


class Hosting:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.tunnel = Tunnel()
        self.chosen_address: str | None = None
        self.warnings: set[tuple[str, ...]] = set()
        """About how the server is set up. Each is logged once."""

    @property
    def addresses(self) -> list[str]:
        """Those at which it listens, the likeliest first."""
        return ranked_addresses(own_adapters()) if is_wildcard(self.settings.host) else []

    def invitation(self, visited: URL) -> Invitation:
        if self.tunnel.url:
            return Invitation(self.tunnel.url, "internet")
        usual, chosen = invitation(self.settings, visited), self.chosen_address
        # A laptop that has changed its network may no longer have the one that was chosen.
        if chosen and usual.audience != "internet" and chosen in self.addresses:
            return invitation(self.settings, visited.with_host(chosen))
        return usual

    def own_url(self, port: int) -> URL:
        host = "127.0.0.1" if is_wildcard(self.settings.host) else self.settings.host
        return URL.build(scheme="http", host=host, port=port)
