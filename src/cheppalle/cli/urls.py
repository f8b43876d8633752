"""A server's address, as typed after a flag."""

from yarl import URL

from cheppalle.cli.output import fail


def parsed(typed: str) -> URL:
    """Empty if it is no URL at all."""
    try:
        return URL(typed)
    except ValueError:
        return URL()


def checked_origin(typed: str, flag: str) -> str:
    url = parsed(typed)
    if url.scheme not in ("http", "https") or not url.host or url.path_qs != "/":
        fail(f"{flag} must look like https://cards.example.org, with no path: not {typed}", 2)
    return str(url.origin())
