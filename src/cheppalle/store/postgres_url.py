"""Reads a database URL as hosts hand it out, and says what to do when it does not connect."""

import ssl
from typing import Any
from urllib.parse import parse_qsl, urlencode

import asyncpg

from cheppalle.store.contract import StoreError

_MALFORMED = "a database URL looks like postgresql://user:password@host:5432/name"
_OWNER = "the role must own the database (ALTER DATABASE name OWNER TO role)"
_CONNECT_SECONDS = 3

# asyncpg would send these to the server as settings. They only tune libpq's own socket.
_NEEDLESS = {
    "fallback_application_name",
    "keepalives",
    "keepalives_count",
    "keepalives_idle",
    "keepalives_interval",
    "sslcompression",
    "sslsni",
    "tcp_user_timeout",
}
_SSL_MODES = {"true": "require", "1": "require", "false": "disable", "0": "disable"}


def connect_arguments(url: str) -> dict[str, Any]:
    """asyncpg reads the URL, once the options that only libpq knows are taken out of it."""
    base, _, query = url.strip().partition("?")
    given = {k: v for k, v in parse_qsl(query) if k not in _NEEDLESS}
    if (wants_tls := given.pop("ssl", None)) is not None:
        given.setdefault("sslmode", _SSL_MODES.get(wants_tls, wants_tls))
    arguments: dict[str, Any] = {"timeout": _timeout(given.pop("connect_timeout", "0"))}
    if given.pop("gssencmode", "") == "require":
        raise StoreError("gssencmode=require is not supported: use sslmode=verify-full instead")
    # Channel binding guards against a server in the middle. asyncpg lacks it, and checking the
    # server's certificate and name guards against the same.
    wants_binding = given.pop("channel_binding", "") == "require"
    if given.get("sslrootcert") == "system" or (wants_binding and "sslrootcert" not in given):
        arguments["ssl"] = _trusting_the_system(given)
    elif wants_binding:
        given["sslmode"] = "verify-full"
    return arguments | {"dsn": f"{base}?{urlencode(given)}" if given else base}


def _timeout(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 6):
        raise StoreError("connect_timeout in the database URL must be a whole number of seconds")
    return int(text) or _CONNECT_SECONDS


def _trusting_the_system(given: dict[str, str]) -> ssl.SSLContext:
    given.pop("sslrootcert", None)
    context = ssl.create_default_context()
    if "sslcert" in given:
        context.load_cert_chain(given["sslcert"], given.get("sslkey"), given.get("sslpassword"))
    return context


_MENDS: dict[type[Exception], str] = {
    ssl.SSLCertVerificationError: "add sslrootcert=FILE to the URL, to trust its authority",
    FileNotFoundError: "check the files that the URL names, such as sslrootcert",
    asyncpg.InvalidSchemaNameError: _OWNER + ", and the schema that search_path names must exist",
    asyncpg.InsufficientPrivilegeError: _OWNER,
    asyncpg.UndefinedObjectError: "remove that option from the URL",
    # A pooler refuses the settings on which every commit counts.
    asyncpg.ProtocolViolationError: "this is a pooler, such as PgBouncer: use the direct URL",
    asyncpg.ClientConfigurationError: _MALFORMED,
}


def explained(error: Exception) -> str:
    """Why the first connection, or the schema's set-up, failed."""
    if type(error) is ValueError:
        # Its message may quote the password.
        return _MALFORMED
    cause = str(error).partition("\n")[0] or "no answer in time"
    mend = _MENDS.get(type(error))
    return f"cannot use the database: {cause}" + (f"; {mend}" if mend else "")
