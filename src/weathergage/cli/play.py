"""`weathergage play`."""

import sys
from contextlib import ExitStack, closing
from random import Random
from typing import Annotated

import typer

from weathergage.cli.variant import variant_setting
from weathergage.game import CommandError


def play(
    opponent: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="cadet (the default), commander, admiral or hot-seat."),
    ] = None,
    variant: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="classic (the default), named-hits, salvo, morskoi-boi, french, travel, "
            'or a custom game as JSON or in a .json file: {"size": 7, "lengths": [3, 2]}.',
        ),
    ] = None,
    join: Annotated[
        str | None,
        typer.Option(metavar="LINK", help="Play on a server, by an invite or a private link."),
    ] = None,
    plain: Annotated[
        bool, typer.Option("--plain", help="Play line by line, for screen readers and pipes.")
    ] = False,
) -> None:
    """Play Battleships in the terminal."""
    from weathergage.terminal import local
    from weathergage.terminal.joining import seat_at

    chosen = opponent is not None or variant is not None
    if join is not None and chosen:
        raise CommandError("A game that you --join already has its opponent and its variant.")
    if plain and opponent == local.HOT_SEAT:
        raise CommandError(
            "--plain cannot play hot-seat: each fleet would stay in the scrollback, "
            "for the other player to read. Leave out --plain, or --join a game on a server."
        )
    rng = Random()
    with ExitStack() as stack:
        source: local.GameSource | None = None
        if join is None and (chosen or plain):
            opponent = local.USUAL_OPPONENT if opponent is None else opponent
            setting = local.USUAL_VARIANT if variant is None else variant_setting(variant)
            source = stack.enter_context(closing(local.LocalGame(opponent, setting, rng)))
        if not plain and not (sys.stdin.isatty() and sys.stdout.isatty()):
            raise CommandError("The full-screen game needs a terminal. Use --plain for pipes.")
        if join is not None:
            source = stack.enter_context(seat_at(join))
        if plain and source:
            from weathergage.terminal.plain import play as play_by_lines

            play_by_lines(source, rng)
        else:
            from weathergage.terminal.app import play as play_on_screen

            play_on_screen(source, rng)
