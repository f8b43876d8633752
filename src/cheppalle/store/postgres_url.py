"""Reads a database URL as hosts hand it out, and says what to do when it does not connect."""

import re
import ssl
from typing import Any
from urllib.parse import parse_qsl, urlencode

import asyncpg

from cheppalle.store.contract import StoreError

MALFORMED = "a database URL looks like postgresql://user@host:5432/name"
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


def _bare(pasted: str) -> str:
    """Hosts show it inside a command or a setting, or with another driver's scheme."""
    found = re.search(r"""(['"]?)(?:jdbc:)?postgres(?:ql)?(?:\+\w+)?://(.*)""", pasted.strip())
    if not found:
        raise StoreError(MALFORMED + ("; key=value pairs are not read" if "=" in pasted else ""))
    if re.match(r"[^/@]*:[\[<][^/@]*[\]>]@", found[2]):
        raise StoreError("the database URL has a placeholder in brackets: put the password there")
    return "postgresql://" + found[2].removesuffix(found[1])


def connect_arguments(url: str) -> dict[str, Any]:
    base, _, query = _bare(url).partition("?")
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


def explained(error: Exception, url: str) -> str:
    """Why the first connection, or the schema's set-up, failed."""
    mend = ""
    if isinstance(error, ssl.SSLCertVerificationError):
        cause = f"its certificate is not trusted ({error.verify_message.rstrip('.')})"
        mend = "add sslrootcert=FILE to the URL, with its authority's certificate"
        if "channel_binding=require" in url:
            mend += "; or remove channel_binding=require, which has the certificate checked"
    elif isinstance(error, ValueError):
        # Its message may quote the password, unless it is about one of these.
        if not any(name in str(error) for name in ("sslmode", "root certificate")):
            return MALFORMED
        cause, mend = (
            str(error).partition("\n")[0],
            "check sslmode, or add sslrootcert=system or sslrootcert=FILE",
        )
    else:
        cause = str(error).partition("\n")[0] or "no answer in time"
    if "no schema has been" in cause and "search_path" in url:
        mend = "create the schema that search_path names, with this role as its owner"
    elif isinstance(error, asyncpg.InsufficientPrivilegeError) or "no schema has been" in cause:
        mend = "the role must own it: ALTER DATABASE name OWNER TO role"
    elif isinstance(error, asyncpg.UndefinedObjectError):
        mend = "remove that option from the URL"
    elif isinstance(error, FileNotFoundError) and "ssl" in url:
        mend = "check the files that sslrootcert, sslcert and sslkey name"
    elif "rejected SSL upgrade" in cause:
        mend = "turn TLS on there, or remove sslmode, sslrootcert and channel_binding from the URL"
    return f"cannot use the database: {cause}" + (f"; {mend}" if mend else "")
