"""The `weathergage` command. Heavy imports wait until a command needs them."""

import io
import sys
from typing import Annotated

import typer

from weathergage.cli import arena, battleships, bot, database, play, players, pratt, rerun, serve
from weathergage.game import Refusal

MISTAKE = 2

app = typer.Typer(
    help="Battleships and Fletcher Pratt's naval wargame. With no command, serves both.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(serve.serve)
app.command()(play.play)
app.command()(bot.bot)
app.command()(arena.arena)
app.command()(rerun.rerun)
app.add_typer(battleships.app, name="battleships")
app.add_typer(pratt.app, name="pratt")
app.add_typer(database.app, name="db")
app.add_typer(players.app, name="players")


def _print_version(is_asked: bool) -> None:
    if is_asked:
        from importlib.metadata import version

        print(f"weathergage {version('weathergage')}")
        raise typer.Exit


@app.callback()
def take_common_flags(
    _: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version and exit.")
    ] = False,
) -> None:
    pass


def main() -> None:
    _prepare_streams()
    try:
        sys.exit(app(sys.argv[1:] or ["serve"], prog_name="weathergage", standalone_mode=False))
    except typer.TyperException as error:
        _fail(_in_plain_words(error))
    except typer.Abort:
        _fail("The input ended too soon.")
    except Refusal as refusal:
        _fail(str(refusal))
    except OSError as error:
        _fail(f"{error.filename}: {error.strerror}." if error.filename else f"{error}.")


def _prepare_streams() -> None:
    """Files and pipes carry UTF-8, even on Windows, whose code pages cannot hold every name."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


def _in_plain_words(error: typer.TyperException) -> str:
    """A wrong flag is worded as a wrong value in a file would be."""
    from pydantic import ValidationError

    from weathergage.validation import explain

    cause = error.__cause__
    if isinstance(error, typer.BadParameter) and error.param and isinstance(cause, ValidationError):
        return str(explain([{**cause.errors()[0], "loc": error.param.opts[:1]}], "the command"))
    return error.format_message()


def _fail(message: str) -> None:
    print(f"weathergage: {message}", file=sys.stderr)
    sys.exit(MISTAKE)
