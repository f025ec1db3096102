"""`weathergage arena`."""

import json
import logging
import secrets
import signal
import sys
from contextlib import ExitStack, closing
from importlib.util import find_spec
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Annotated

import typer

from weathergage.cli.files import read_json
from weathergage.cli.pratt import AsJson, Rules
from weathergage.cli.variant import variant_setting
from weathergage.game import CommandError, Json, Refusal
from weathergage.messages import quote

if TYPE_CHECKING:
    from weathergage.arena.journal import Journal

MOST_GAMES = 1_000_000
A_DAY = 24 * 60 * 60
INTERRUPTED = 130
RESUMING = "Run the same command again to resume."


def arena(
    game: Annotated[str, typer.Argument(metavar="GAME", help="battleships or pratt.")],
    bots: Annotated[
        list[str] | None,
        typer.Option(
            "--bot",
            metavar="[NAME=]BOT",
            help='cadet, commander, admiral, or such as "python bot.py". Give two or more. '
            'To name one: "mine=python bot.py".',
        ),
    ] = None,
    games: Annotated[int, typer.Option(metavar="N", help="Games for each pair of bots.")] = 100,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Repeat a tournament.")] = None,
    move_time: Annotated[float, typer.Option(metavar="S", help="Seconds for an answer.")] = 5,
    start_time: Annotated[
        float, typer.Option(metavar="S", help="More seconds for a program's first answer.")
    ] = 10,
    variant: Annotated[
        str | None, typer.Option(metavar="NAME|JSON|FILE", help="A variant of Battleships.")
    ] = None,
    scenario: Annotated[
        str | None, typer.Option(metavar="NAME|FILE", help="A battle of Pratt's game.")
    ] = None,
    rules: Rules = None,
    records: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Save each game, with the bots' logs.")
    ] = None,
    fresh: Annotated[
        bool, typer.Option("--fresh", help="Start again instead of resuming.")
    ] = False,
    workers: Annotated[
        int | None, typer.Option(metavar="N", help="Games at once; by default, one a core.")
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Play a round robin between bots. They run unsandboxed, with all your rights."""
    if not find_spec("distributed"):
        raise CommandError(
            'The arena needs an extra. In the project\'s folder: pip install ".[arena]" '
            "(or, if you use scripts/run: scripts/setup arena)"
        )
    from rich.console import Console
    from rich.text import Text

    from weathergage.arena import report
    from weathergage.arena.bots import SEED_BITS, read_entrant
    from weathergage.arena.journal import open_journal
    from weathergage.arena.plan import Plan
    from weathergage.arena.program import TimeLimits
    from weathergage.arena.referee import check_bots

    settings = _settings(game, variant, scenario, rules)
    if not bots or len(bots) < 2:
        raise CommandError("A tournament needs two bots or more, as in --bot cadet --bot admiral.")
    _check_range("--games", games, 1, MOST_GAMES)
    check_move_time(move_time)
    _check_range("--start-time", start_time, 0, A_DAY)
    if workers is not None:
        _check_range("--workers", workers, 1, 1_000)
        if scheduler is not None:
            raise CommandError("A --scheduler has its own workers. Leave out --workers.")
    drawn = secrets.randbits(SEED_BITS) if seed is None else seed
    names, commands = zip(*map(read_entrant, bots), strict=True)
    plan = Plan(game, settings, commands, games, drawn, TimeLimits(move_time, start_time), names)
    if scheduler is None:
        check_bots(plan, str(Path.cwd()))
    if games % 2:
        _note("--games is odd, so the last game of each pair of bots has no mirror.")
    with open_journal(plan, records, any_seed=seed is None, fresh=fresh) as journal:
        _finish(journal, scheduler, workers, with_records=records is not None)
    if as_json:
        print(json.dumps(report.as_json(journal.plan, journal.results.values())))
    else:
        for part in report.as_text(journal.plan, journal.results.values(), records):
            # A command that is folded cannot be pasted.
            Console().print(part, soft_wrap=isinstance(part, Text))


def check_move_time(seconds: float) -> None:
    _check_range("--move-time", seconds, 0.001, A_DAY)


def _check_range(flag: str, value: float, least: float, most: float) -> None:
    if not least <= value <= most:
        raise CommandError(f"{flag} should be from {least:,} to {most:,}, not {value}.")


def _settings(game: str, variant: str | None, scenario: str | None, rules: str | None) -> Json:
    from weathergage.pratt.rulebook import read_overrides
    from weathergage.registry import GAMES, PLAYERS

    if game not in PLAYERS:
        raise CommandError(f"Bots play {' or '.join(PLAYERS)}, not {quote(game)}.")
    settings: Json = {}
    if game == "pratt" and variant is not None:
        raise CommandError("--variant is for Battleships. Pratt's game takes a --scenario.")
    if game != "pratt" and (scenario, rules) != (None, None):
        raise CommandError(
            "--scenario and --rules are for Pratt's game. Battleships takes a --variant."
        )
    if variant is not None:
        settings["variant"] = variant_setting(variant)
    if scenario is not None:
        file = scenario == "-" or Path(scenario).suffix or Path(scenario).is_file()
        settings["scenario"] = read_json(scenario, "the battle") if file else scenario
    if rules is not None:
        settings["rules"] = read_overrides(rules)
    if game == "pratt":
        settings["sighting"] = "lookouts"
    GAMES[game].start(settings, Random())  # Refuses wrong settings now, and not on every worker.
    return settings


def _finish(
    journal: "Journal", scheduler: str | None, workers: int | None, *, with_records: bool
) -> None:
    """Play the games that the journal lacks."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from weathergage.arena.cluster import local_cluster, play_on

    plan, heats = journal.plan, journal.heats_left()
    if journal.results:
        _note(f"Resuming after {len(journal.results)} of {plan.total} games. --fresh starts again.")
    if not heats:
        return
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    console = Console(stderr=True)
    progress = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    bar = progress.add_task("Playing", total=plan.total, completed=len(journal.results))
    try:
        with ExitStack() as stack:
            usual = signal.signal(signal.SIGTERM, signal.default_int_handler)
            stack.callback(signal.signal, signal.SIGTERM, usual)
            logging.disable()  # Dask logs a traceback for each trouble that we put in a sentence.
            stack.callback(logging.disable, logging.NOTSET)
            stack.enter_context(progress)
            if scheduler is None:
                scheduler = stack.enter_context(local_cluster(workers, most=len(heats)))
            games = play_on(scheduler, plan, heats, with_records=with_records, note=_note)
            for played in stack.enter_context(closing(games)):
                journal.add(played)
                progress.advance(bar)
    except KeyboardInterrupt:
        _note(f"Stopped after {len(journal.results)} of {plan.total} games. {RESUMING}")
        raise typer.Exit(INTERRUPTED) from None
    except Refusal as refusal:
        raise CommandError(f"{refusal} {RESUMING}" if journal.results else str(refusal)) from None


def _note(words: str) -> None:
    print(words, file=sys.stderr)
