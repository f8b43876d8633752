"""How a server is set up."""

from dataclasses import dataclass, field
from ipaddress import IPv4Network, IPv6Network


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    host: str = "0.0.0.0"
    public_url: str | None = None
    """With no path and no closing slash."""
    trusted_proxies: tuple[IPv4Network | IPv6Network, ...] = ()
    keep_days: int | None = None
    operator_key: str | None = field(default=None, repr=False)
