"""What a server prints when it is ready: where to play, and a QR code for phones."""

import segno
from rich.text import Text

from cheppalle.cli.output import console
from cheppalle.server.invitations import Invitation

_WHO_CAN_JOIN = {"internet": "From anywhere:    ", "lan": "On the same Wi-Fi:"}
_HALF_BLOCKS = " ▄▀█"


def print_banner(here: str, friends: Invitation) -> None:
    console.print("\nCheppalle is ready.\n", style="bold")
    console.print(f"  On this computer:  {here}", soft_wrap=True)
    if friends.reach == "local":
        console.print("  No other device can join: this server is not on a network.")
    else:
        console.print(f"  {_WHO_CAN_JOIN[friends.reach]} {friends.base_url}\n", soft_wrap=True)
        for line in qr_lines(friends.base_url):
            # Its own colours, so that it scans on a light theme as on a dark one.
            console.print(Text.assemble("  ", (line, "bright_white on black")), soft_wrap=True)
    console.print(
        "\nLocked out of a table? `cheppalle key` prints the key that lets you back in.",
        soft_wrap=True,
    )
    console.print("Ctrl-C stops it.")


def qr_lines(link: str) -> list[str]:
    """Two rows of the code to a line. The light squares are the ones drawn."""
    rows = [[not dark for dark in row] for row in segno.make_qr(link).matrix_iter(border=2)]
    rows.append([False] * len(rows[0]))
    return [
        "".join(_HALF_BLOCKS[2 * top + bottom] for top, bottom in zip(upper, lower, strict=True))
        for upper, lower in zip(rows[::2], rows[1::2], strict=False)
    ]
