"""What `--bot` names: a built-in player, or the command that starts a program."""

import json
import os
import re
import secrets
import shlex
import shutil
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random
from typing import Any, NamedTuple, Protocol, cast

from weathergage.arena.program import Program, TimeLimits
from weathergage.arena.transcript import Excerpt
from weathergage.battleships.solver.warming import is_warm, warm_up
from weathergage.game import CommandError, Envelope, Json, Refusal, Side
from weathergage.messages import quote
from weathergage.registry import PLAYERS, find_player
from weathergage.shapes import parse_json

LEVELS = tuple(dict.fromkeys(level for levels in PLAYERS.values() for level in levels))
SCRIPTS = {".py", ".js", ".mjs", ".cjs", ".ts", ".jar", ".java", ".rb", ".lua", ".jl", ".sh", ".go"}
SEED_BITS = 31  # A whole number that every language can hold.
NAMED = re.compile(r"(\w[\w.+-]*)=(.*)", re.DOTALL)


class Bot(Protocol):
    def answer(self, envelope: Json, log: Excerpt | None = None) -> Any:
        """The bot's action, not yet judged, or a `Fault`. What it logs meanwhile goes to `log`."""

    def stop(self, *, gently: bool) -> str:
        """Returns the end of the bot's log."""


class BuiltIn(NamedTuple):
    """Draws afresh for each envelope, so it plays alike in the arena and behind a pipe.

    Until his code is compiled, once for each installation, the admiral of Battleships goes by
    estimates. To be repeatable he waits for it, unless `hurried` by somebody else's clock.
    """

    level: str
    seed: int | None = None
    hurried: bool = False

    def answer(self, envelope: Json, log: Excerpt | None = None) -> Json:
        if (envelope["game"], self.level) == ("battleships", "admiral"):
            (is_warm if self.hurried else warm_up)()
        game_seed = envelope.get("seed")
        if game_seed is None:
            game_seed = secrets.randbits(64) if self.seed is None else envelope.get("id")
        rng = Random(f"{self.seed}/{game_seed}/{envelope.get('seat')}/{envelope.get('step')}")
        return find_player(envelope["game"], self.level)(cast(Envelope, envelope), rng)

    def stop(self, *, gently: bool) -> str:
        return ""

    def speak(self, lines: Iterable[bytes]) -> Iterator[str]:
        """The bot's end of the protocol: a line of action for each line of envelope."""
        for number, line in enumerate(lines, 1):
            if line := line.removeprefix(BOM_UTF8).strip():
                yield json.dumps(self._answer_line(line, f"line {number}"))

    def _answer_line(self, line: bytes, what: str) -> Json:
        envelope = parse_json(line, what)
        try:
            if envelope["view"]["phase"] == "over":
                raise CommandError("The game is over.")
            return self.answer(envelope)
        except Refusal as refusal:
            raise CommandError(f"Cannot answer {what}. {refusal}") from None
        except KeyError as key:
            raise CommandError(f"Cannot read {what} as an envelope: it has no {key}.") from None
        except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
            raise CommandError(f"Cannot read {what} as an envelope of a seat to act.") from None


class Entrant(NamedTuple):
    """`name` is empty if it was given none."""

    name: str
    bot: str


def read_entrant(value: str) -> Entrant:
    """NAME=BOT, or a bot alone. A program whose own path looks like the first is the second."""
    named = NAMED.fullmatch(value)
    if not named or shutil.which(_split_command(value)[0]):
        return Entrant("", value)
    return Entrant(named[1], named[2])


def seed_for(*purpose: object) -> int:
    """A seed for a bot. It is a hash, so it tells nothing of any other."""
    return Random(repr(purpose)).getrandbits(SEED_BITS)


def make_bot(bot: str, limits: TimeLimits, folder: str | None = None) -> Bot:
    return BuiltIn(bot) if bot in LEVELS else Program(_split_command(bot), limits, folder)


@contextmanager
def run_bots(
    bots: Mapping[Side, str], limits: TimeLimits, folder: str | None = None
) -> Iterator[dict[Side, Bot]]:
    """Each is stopped afterwards."""
    made = {side: make_bot(bot, limits, folder) for side, bot in bots.items()}
    with ExitStack() as stack:
        for bot in made.values():
            stack.callback(bot.stop, gently=True)
        yield made


def check_bot(bot: str, game: str, folder: str | None = None) -> None:
    """Refuse a misspelt bot before it can forfeit a whole tournament."""
    if bot in LEVELS:
        find_player(game, bot)
        return
    program = _split_command(bot)[0]
    path = Path(folder or "", program).absolute()
    if shutil.which(program if Path(program).name == program else path):
        return
    if path.is_file():
        raise CommandError(
            f"Cannot run the file {quote(program)} by that name. Give a whole command, "
            'such as "python bot.py", or the path of an executable, such as ./bot.'
        )
    raise CommandError(
        f"There is no program called {quote(program)}. "
        f"A bot is a command, or one of {', '.join(LEVELS)}. NAME= before it gives it a name, "
        "of letters, digits and `_.+-` only. To set a variable, start with `env`."
    )


def programs_of(bot: str) -> list[Path]:
    """The programs that a bot's command names, as opposed to files that the bot may write."""
    words = [] if bot in LEVELS else _split_command(bot)
    files = [Path(word) for word in words if os.path.isfile(word)]  # noqa: PTH113 (never raises)
    return [file for file in files if file.suffix in SCRIPTS or shutil.which(file.absolute())]


def short_name(bot: str) -> str:
    """A name to show to strangers, without the command's paths and arguments."""
    files = programs_of(bot)
    return (files[-1] if files else Path(_split_command(bot)[0])).name


def _split_command(bot: str) -> list[str]:
    """Split as a shell would, though no shell is run."""
    try:
        words = shlex.split(bot.replace("\\", "\\\\") if os.name == "nt" else bot)
    except ValueError as error:
        raise CommandError(f"Cannot read the command {quote(bot)}: {str(error).lower()}.") from None
    if not words:
        raise CommandError(f"A bot is a command, or one of {', '.join(LEVELS)}. This one is empty.")
    return [os.path.expanduser(word) for word in words]  # noqa: PTH111 (keeps ./ as it is)
