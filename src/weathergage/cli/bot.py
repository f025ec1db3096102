"""`weathergage bot`."""

import sys
from typing import Annotated

import typer

from weathergage.game import CommandError
from weathergage.messages import quote


def bot(
    name: Annotated[
        str,
        typer.Argument(
            metavar="NAME",
            help="cadet, commander or admiral; with --join, a command or NAME=COMMAND too.",
        ),
    ],
    seed: Annotated[int | None, typer.Option(metavar="N", help="Play repeatably.")] = None,
    join: Annotated[
        str | None,
        typer.Option(metavar="LINK", help="Play one game on a server, by an invite."),
    ] = None,
) -> None:
    """Run a computer player that speaks the bot protocol, or seat a bot on a server."""
    from weathergage.arena.bots import LEVELS, BuiltIn

    if join is not None:
        from weathergage.arena.remote_bot import play_remotely

        play_remotely(name, join, seed, lambda words: print(words, file=sys.stderr))
    elif name in LEVELS:
        for action in BuiltIn(name, seed, hurried=seed is None).speak(sys.stdin.buffer):
            print(action, flush=True)
    else:
        raise CommandError(f"There is no bot called {quote(name)}. Choose {', '.join(LEVELS)}.")
