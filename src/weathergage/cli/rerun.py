"""`weathergage rerun`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from weathergage.cli.arena import check_move_time
from weathergage.cli.files import read_json, title_of
from weathergage.game import CommandError
from weathergage.messages import quote

if TYPE_CHECKING:
    from weathergage.arena.bots import Entrant
    from weathergage.arena.record import Record


def rerun(
    file: Annotated[
        str, typer.Argument(metavar="RECORD", help="A game that `arena --records` saved.")
    ],
    bots: Annotated[
        list[str] | None,
        typer.Option(
            "--bot",
            metavar="[NAME=]BOT",
            help='Your bot, such as "python bot.py"; and its opponent, if that was a program too.',
        ),
    ] = None,
    side: Annotated[
        str | None,
        typer.Option(metavar="blue|red", help="Your bot's side, if the record leaves a doubt."),
    ] = None,
    turn: Annotated[
        int | None, typer.Option(metavar="N", help="Feed it only this turn of the replay page's.")
    ] = None,
    envelope: Annotated[
        bool, typer.Option("--envelope", help="Run nothing: print what it was sent, a line each.")
    ] = False,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save the new game's record.")
    ] = None,
    move_time: Annotated[
        float | None, typer.Option(metavar="S", help="Seconds for an answer, if not as before.")
    ] = None,
) -> None:
    """Play a tournament's game again with a bot as it is now, or feed the bot one turn."""
    from weathergage.arena.bots import read_entrant
    from weathergage.arena.record import LARGEST_RECORD, SIDES, read_record

    entrants = [read_entrant(bot) for bot in bots or ()]
    whole_game = turn is None and not envelope
    if side not in (None, *SIDES):
        raise CommandError(f"--side should be blue or red, not {quote(side)}.")
    if len(entrants) > (2 if whole_game else 1):
        raise CommandError("Too many of --bot: a game takes two at most, and a turn takes one.")
    if save and not whole_game:
        raise CommandError("--save is for a whole game. Leave out --turn and --envelope.")
    if Path(file).is_dir() or Path(file).name == "tournament.jsonl":
        raise CommandError(f"{file} is not one game. Give a record, such as game-0001.json.")
    record = read_record(read_json(file, title_of(file), LARGEST_RECORD), title_of(file))
    if save and save.exists() and file != "-" and save.samefile(file):
        raise CommandError("--save would replace the record that is being played. Name another.")
    if move_time is not None:
        check_move_time(move_time)
        record.setup.move_time = move_time
    if whole_game:
        _play_game(record, entrants, side, save)
    else:
        _play_turn(record, next(iter(entrants), None), side, turn, only_print=envelope)


def _play_game(
    record: "Record", entrants: list["Entrant"], side: str | None, save: Path | None
) -> None:
    from weathergage.arena.record import SIDES, save_record
    from weathergage.arena.rerun import play_again
    from weathergage.arena.sides import assign_sides, choose_entrant

    named = assign_sides(record, entrants, side)
    players = {side: choose_entrant(record, side, named.get(side)) for side in SIDES}
    _tell(f"{record.id}: {players['blue'].name} as blue, {players['red'].name} as red.")
    played = play_again(record, players, _tell)
    if save:
        save_record(played, save)


def _play_turn(
    record: "Record",
    entrant: "Entrant | None",
    side: str | None,
    turn: int | None,
    *,
    only_print: bool,
) -> None:
    from weathergage.arena.rerun import feed, find_turn
    from weathergage.arena.sides import choose_entrant, find_side

    places = find_turn(record, turn, side or find_side(record, entrant))
    if only_print:
        for place in places:
            print(json.dumps(record.exchanges[place].envelope, separators=(",", ":")))
    else:
        player = choose_entrant(record, record.exchanges[places[0]].side, entrant)
        feed(record, places, player, _tell)


def _tell(line: str) -> None:
    from weathergage.client import as_text

    print(as_text(line), flush=True)
