"""`cheppalle bot`."""

import asyncio
import re
from typing import Annotated

import typer

from cheppalle.bots.failure import BotFailed, blaming_the_bot
from cheppalle.cli.output import fail, printable
from cheppalle.cli.user_bots import checked_character
from cheppalle.client.remote_bot import RemoteBot, TurnedAway
from cheppalle.protocol.messages import View
from cheppalle.table.people.names import LONGEST_NAME


def bot(
    name: Annotated[str, typer.Argument(metavar="BOT", help="As for the arena.")],
    link: Annotated[str, typer.Argument(help="The table's invitation link.")],
) -> None:
    """Seat a bot at a live table, for one match."""
    character = checked_character(name)
    found = re.fullmatch(r"(https?://[^/]+)/t/([\w-]+)/?", link.strip())
    if not found:
        fail(f"a link looks like http://192.168.1.20:7313/t/KQ7M3P: not {link}", 2)
    shown_as = name.partition("@")[0].rpartition(":")[2][:LONGEST_NAME]
    player = RemoteBot(character, shown_as, _print_totals)
    typer.echo(f"Joining as {printable(shown_as)}. It plays once the table is ready.", err=True)
    try:
        with blaming_the_bot(TurnedAway):
            asyncio.run(player.play_match(f"{found[1]}/api/tables/{found[2]}/socket"))
    except (TurnedAway, BotFailed) as error:
        fail(error)


def _print_totals(view: View) -> None:
    pairs = zip(view.seats, view.totals, strict=True)
    totals = ", ".join(f"{printable(seat.name)} {total}" for seat, total in pairs)
    typer.echo(f"Hand {len(view.scores)}: {totals}")
