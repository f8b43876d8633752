"""`cheppalle site`."""

import json
import re
import shutil
from contextlib import suppress
from hashlib import sha256
from html import escape
from pathlib import Path
from typing import Annotated

import typer

from cheppalle.cli.output import fail
from cheppalle.cli.site_network import Network, network_of, origin_of
from cheppalle.server.http.assets import PAGE_POLICY, SERVICE_WORKER, Assets, PageMissing

# Lists the assets that a site wrote, so that the next one removes those and no others.
MARK = "cheppalle-site.json"
# What a fresh clone of a repository has. Its assets are looked at apart.
_HARMLESS = re.compile(r"\..*|CNAME|(README|LICEN[CS]E)(\.\w+)?|assets")


def site(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="New, empty or an earlier site.")],
    *,
    relay: Annotated[
        list[str] | None,
        typer.Option(metavar="URL", help="A Nostr relay, through which browsers find each other."),
    ] = None,
    ice: Annotated[
        list[str] | None,
        typer.Option(metavar="URL", help="stun:HOST:PORT, turn:USER:PASSWORD@HOST:PORT or none."),
    ] = None,
    server: Annotated[
        str | None,
        typer.Option(metavar="URL", help="A server to send friends to, in place of a phone."),
    ] = None,
) -> None:
    """Write the game as static files, for any web host. Any phone can then host a table."""
    network = network_of(server, relay, ice)
    try:
        write_site(folder, Assets(), network)
    except PageMissing as error:
        fail(error)
    except OSError as error:
        fail(f"cannot write the site to {error.filename or folder}: {error.strerror}")
    typer.echo(f"Wrote the site to {folder}. To try it: python -m http.server -d {folder}")


def write_site(folder: Path, assets: Assets, network: Network) -> None:
    """In such an order that the site is whole at every step, and a second run mends a cut one."""
    earlier = _earlier_assets(folder)
    (folder / "assets").mkdir(parents=True, exist_ok=True)
    _mark(folder, earlier | set(assets.paths))
    for name, path in assets.paths.items():
        shutil.copyfile(path, folder / "assets" / name)
    shell = _shell(assets, network).encode()
    (folder / "index.html").write_bytes(shell)
    # A browser updates a site only when its worker's bytes change.
    version = f"// {sha256(shell).hexdigest()}\n"
    (folder / SERVICE_WORKER).write_bytes((assets.service_worker + version).encode())
    (folder / ".nojekyll").touch()
    for name in earlier - set(assets.paths):
        (folder / "assets" / name).unlink(missing_ok=True)
    _mark(folder, set(assets.paths))


def _earlier_assets(folder: Path) -> set[str]:
    with suppress(OSError, ValueError, LookupError, TypeError):
        listed = json.loads((folder / MARK).read_bytes())["assets"]
        return {name for name in listed if re.fullmatch(r"\w[\w.-]*", name)}
    others = [each.name for each in folder.iterdir()] if folder.exists() else []
    if others := sorted(name for name in others if not _HARMLESS.fullmatch(name)):
        fail(f"{folder} is not an earlier site, and has {others[0]}: choose an empty folder")
    if (folder / "assets").exists() and any((folder / "assets").iterdir()):
        fail(f"{folder} is not an earlier site, and has assets: choose an empty folder")
    return set()


def _mark(folder: Path, names: set[str]) -> None:
    (folder / MARK).write_text(json.dumps({"assets": sorted(names)}, indent=1) + "\n")


def _shell(assets: Assets, network: Network) -> str:
    # One file serves every address, so it must not cost a guest the download of home.
    html = assets.shell_in(next(iter(assets.languages)), "", is_table=True)
    html = html.replace('"/assets/', '"assets/')
    allowed = " ".join(["connect-src 'self'", *map(origin_of, network.relays)])
    policy = PAGE_POLICY.replace("connect-src 'self'", allowed)
    meta = f'<meta http-equiv="Content-Security-Policy" content="{policy}">\n'
    facts = {"site": network.server}
    if network.relays:
        facts |= {"relays": " ".join(network.relays), "ice": json.dumps(network.ice)}
    attributes = "".join(f' data-{name}="{escape(value)}"' for name, value in facts.items())
    html = html.replace("<title>", f"{meta}<title>")
    return html.replace(" data-build=", f"{attributes} data-build=")
