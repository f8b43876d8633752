"""`cheppalle serve`."""

import threading
import webbrowser
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from ipaddress import IPv4Network, IPv6Network, ip_network
from typing import Annotated

import typer

from cheppalle.cli.banner import print_banner, print_tunnel
from cheppalle.cli.data import DatabaseOption, DataOption, data_folder
from cheppalle.cli.output import console, fail
from cheppalle.cli.urls import checked_origin
from cheppalle.server.app import create_app
from cheppalle.server.hosting import cloudflared
from cheppalle.server.hosting.hosting import Hosting
from cheppalle.server.http.assets import PageMissing
from cheppalle.server.http.context import CONTEXT
from cheppalle.server.process.event_loop import run
from cheppalle.server.process.logs import LogLevel, log_as_json
from cheppalle.server.process.metrics import serve_metrics
from cheppalle.server.process.running import (
    DEFAULT_PORT,
    CannotListen,
    listen,
    serve_until_stopped,
)
from cheppalle.server.settings import Settings
from cheppalle.store.contract import Store, StoreError
from cheppalle.store.opening import open_store


def serve(
    *,
    host: Annotated[str, typer.Option(metavar="H", help="The address to listen on.")] = "0.0.0.0",
    port: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, max=65535, show_default=f"{DEFAULT_PORT}, or a free one"),
    ] = None,
    data: DataOption = None,
    database: DatabaseOption = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address to put in invitations.")
    ] = None,
    trusted_proxy: Annotated[
        list[str] | None,
        typer.Option(metavar="NET", help="A proxy whose X-Forwarded-For is believed. Repeatable."),
    ] = None,
    keep_days: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, help="Drop tables idle this long.", show_default="never"),
    ] = None,
    metrics_port: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=65535, help="Serve Prometheus metrics.")
    ] = None,
    metrics_host: Annotated[str, typer.Option(metavar="H")] = "127.0.0.1",
    log_level: Annotated[LogLevel, typer.Option(help="JSON lines, to stderr.")] = LogLevel.WARNING,
    share: Annotated[
        bool, typer.Option("--share", help="Open a tunnel from the internet, with cloudflared.")
    ] = False,
    open_browser: Annotated[bool, typer.Option("--open", help="Open the browser too.")] = False,
) -> None:
    """Serve tables until stopped."""
    settings = Settings(
        host=host,
        public_url=checked_origin(public_url, "--public-url") if public_url else None,
        trusted_proxies=tuple(map(_checked_network, trusted_proxy or ())),
        keep_days=keep_days,
    )
    tunnel_program = cloudflared.find() if share else None
    if share and tunnel_program is None:
        fail(f"--share needs Cloudflare's cloudflared. Install it: {cloudflared.install_command()}")
    log_as_json(log_level)
    try:
        if metrics_port:
            serve_metrics(metrics_host, metrics_port)
        run(
            _serve(
                settings,
                port,
                partial(open_store, database, data_folder(data)),
                tunnel_program=tunnel_program,
                open_browser=open_browser,
            )
        )
    except (CannotListen, PageMissing, StoreError) as error:
        fail(error)
    console.print("Stopped. Every table is saved.")


async def _serve(
    settings: Settings,
    port: int | None,
    connect: Callable[[], Awaitable[Store]],
    *,
    tunnel_program: str | None,
    open_browser: bool,
) -> None:
    with listen(settings.host, port) as listener:

        def announce(hosting: Hosting) -> None:
            here = hosting.own_url(listener.getsockname()[1])
            print_banner(
                str(here), hosting.invitation(here), hosting.addresses, shares=bool(tunnel_program)
            )
            hosting.tunnel.on_change = partial(print_tunnel, hosting.tunnel)
            if tunnel_program:
                hosting.tunnel.start(tunnel_program, str(here))
            if open_browser:
                # Some browsers do not return until they are closed.
                url = f"{here}/#key={hosting.settings.operator_key}"
                threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

        store = await connect()
        try:
            key = await store.operator_key()
            app = create_app(replace(settings, operator_key=key), store)
            await serve_until_stopped(
                app,
                listener,
                partial(announce, app[CONTEXT].hosting),
                app[CONTEXT].tables.count_connections,
            )
        finally:
            await store.close()


def _checked_network(typed: str) -> IPv4Network | IPv6Network:
    try:
        return ip_network(typed, strict=False)
    except ValueError:
        fail(f"--trusted-proxy takes an address or a network, like 10.0.0.0/8: not {typed}", 2)
