"""`cheppalle serve`."""

import threading
import webbrowser
from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_data_path
from yarl import URL

from cheppalle.cli.banner import print_banner
from cheppalle.cli.output import console, fail
from cheppalle.server.addresses import invitation, is_wildcard
from cheppalle.server.app import create_app
from cheppalle.server.assets import PageMissing
from cheppalle.server.running import DEFAULT_PORT, CannotListen, listen, run, serve_until_stopped
from cheppalle.server.settings import Settings
from cheppalle.store.contract import StoreError
from cheppalle.store.sqlite import SqliteStore

DataOption = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR",
        envvar="CHEPPALLE_DATA",
        help="The folder of the embedded database.",
        show_default="your user data folder",
    ),
]


def data_folder(chosen: Path | None) -> Path:
    return chosen.expanduser() if chosen else user_data_path("cheppalle", appauthor=False)


def serve(
    *,
    host: Annotated[str, typer.Option(metavar="H", help="The address to listen on.")] = "0.0.0.0",
    port: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, max=65535, show_default=f"{DEFAULT_PORT}, or a free one"),
    ] = None,
    data: DataOption = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address to put in invitations.")
    ] = None,
    open_browser: Annotated[bool, typer.Option("--open", help="Open the browser too.")] = False,
) -> None:
    """Serve tables until stopped."""
    settings = Settings(host=host, public_url=_checked_url(public_url) if public_url else None)
    try:
        run(_serve(settings, port, data_folder(data), open_browser=open_browser))
    except (CannotListen, PageMissing, StoreError) as error:
        fail(error)
    console.print("Stopped. Every table is saved.")


async def _serve(settings: Settings, port: int | None, data: Path, *, open_browser: bool) -> None:
    with listen(settings.host, port) as listener:
        own_host = "127.0.0.1" if is_wildcard(settings.host) else settings.host
        here = URL.build(scheme="http", host=own_host, port=listener.getsockname()[1])

        def announce() -> None:
            print_banner(str(here), invitation(settings, here))
            if open_browser:
                # Some browsers do not return until they are closed.
                threading.Thread(target=webbrowser.open, args=(str(here),), daemon=True).start()

        store = SqliteStore(data)
        try:
            await serve_until_stopped(create_app(settings, store), listener, announce)
        finally:
            await store.close()


def _checked_url(typed: str) -> str:
    try:
        url = URL(typed)
    except ValueError:
        url = URL()
    if url.scheme not in ("http", "https") or not url.host or url.path_qs != "/":
        fail(f"--public-url must look like https://cards.example.org, with no path: not {typed}", 2)
    return str(url.origin())
