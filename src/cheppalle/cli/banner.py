"""What a server prints when it is ready: where to play, and a QR code for phones."""

import segno
from rich.text import Text

from cheppalle.cli.output import console, printable
from cheppalle.server.hosting.addresses import Invitation
from cheppalle.server.hosting.tunnel import Tunnel

_WHO_CAN_JOIN = {"internet": "From anywhere:    ", "lan": "On the same Wi-Fi:"}
_HALF_BLOCKS = " ▄▀█"


def print_banner(here: str, friends: Invitation, addresses: list[str], *, shares: bool) -> None:
    console.print("\nCheppalle is ready.\n", style="bold")
    console.print(f"  On this computer:  {here}", soft_wrap=True)
    if friends.audience == "local":
        console.print("  No device nearby can join: there is no network, or --host keeps them out.")
    else:
        _print_link(friends)
    if friends.audience == "lan" and len(addresses) > 1:
        others = ", ".join(addresses[1:])
        console.print(f"\nNot your Wi-Fi? This computer is also {others}: choose in the lobby.")
    console.print("\nLocked out of a table? `cheppalle key` prints the key that lets you back in.")
    if shares:
        console.print("The link for friends far away comes in about 15 s, once it works.")
    elif friends.audience != "internet":
        console.print("Friends far away? Start it with --share.")
    console.print("Ctrl-C stops it.")


def print_tunnel(tunnel: Tunnel) -> None:
    if tunnel.problem:
        console.print(f"\nNo tunnel: {printable(tunnel.problem)}", soft_wrap=True)
        console.print("Trying again. This computer must be online, with port 7844 open outwards.")
    elif tunnel.url:
        if tunnel.has_moved:
            console.print("\nThe link has changed. Send the new one: the old one no longer works.")
        console.print("\nThe game is open to the internet, through Cloudflare.\n", style="bold")
        _print_link(Invitation(tunnel.url, "internet"))


def _print_link(friends: Invitation) -> None:
    console.print(f"  {_WHO_CAN_JOIN[friends.audience]} {friends.base_url}\n", soft_wrap=True)
    for line in _drawn(friends.base_url):
        console.print(Text.assemble("  ", line), soft_wrap=True)


def _drawn(link: str) -> list[Text]:
    """In its own colours, so that it scans on a light theme as on a dark one."""
    try:
        _HALF_BLOCKS.encode(console.encoding)
    except (UnicodeError, LookupError):
        # As in a Western code page on Windows. With no colours either, the marks still show.
        squares = {False: ("##", "bright_white on bright_white"), True: ("  ", "on black")}
        rows = segno.make_qr(link).matrix_iter(border=2)
        return [Text.assemble(*(squares[bool(dark)] for dark in row)) for row in rows]
    return [Text(line, "bright_white on black") for line in qr_lines(link)]


def qr_lines(link: str) -> list[str]:
    """Two rows of the code to a line. The light squares are the ones drawn."""
    rows = [[not dark for dark in row] for row in segno.make_qr(link).matrix_iter(border=2)]
    rows.append([False] * len(rows[0]))
    return [
        "".join(_HALF_BLOCKS[2 * top + bottom] for top, bottom in zip(upper, lower, strict=True))
        for upper, lower in zip(rows[::2], rows[1::2], strict=False)
    ]
