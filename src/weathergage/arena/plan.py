"""Who plays whom in a round robin, and with which seeds."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, zip_longest
from random import Random
from typing import NamedTuple

from pydantic import BaseModel, NonNegativeFloat, PositiveFloat

from weathergage.arena.bots import LEVELS, seed_for
from weathergage.arena.program import TimeLimits
from weathergage.game import Json, Seat, Side
from weathergage.shapes import is_printable


class Fixture(NamedTuple):
    """One game. `blue` and `red` count the bots from 0. A mirrored pair shares its `deal`."""

    number: int
    deal: int
    blue: int
    red: int

    @property
    def id(self) -> str:
        return f"game-{self.number:04}"

    @property
    def bots(self) -> dict[Side, int]:
        return {"blue": self.blue, "red": self.red}


class Setup(BaseModel):
    """All that it takes to play one game again, but for commands: those may hold secrets."""

    settings: Json
    deal: tuple[int, ...]
    levels: dict[Side, str]
    """For the sides that built-in bots play."""
    move_time: PositiveFloat
    start_time: NonNegativeFloat

    def dice(self) -> Random:
        """The game's own luck."""
        return Random(repr(("game", self.deal)))

    def seed_of(self, seat: Seat) -> int:
        return seed_for("seat", self.deal, seat)


@dataclass(frozen=True, slots=True)
class Plan:
    """All that decides a tournament's result, apart from what its bots do."""

    game: str
    settings: Json
    bots: tuple[str, ...]
    games: int
    seed: int
    limits: TimeLimits
    given_names: tuple[str, ...] = ()

    @property
    def total(self) -> int:
        return self.games * math.comb(len(self.bots), 2)

    @property
    def names(self) -> list[str]:
        """The bots as they are shown: numbered, if one is entered twice."""
        called = (name or bot for name, bot in zip_longest(self.given_names, self.bots))
        plain = ["".join(c if is_printable(c) else " " for c in name) for name in called]
        return [
            f"{name} ({plain[: place + 1].count(name)})" if plain.count(name) > 1 else name
            for place, name in enumerate(plain)
        ]

    def heats(self) -> Iterator[list[Fixture]]:
        """Runs of games for which two bots are kept alive, each on one side throughout.

        So no process sees both games of a mirrored pair. Heats do not depend on the workers, so
        even a bot that remembers earlier games plays alike on any cluster. Their length balances
        the cost of starting bots against having enough heats to share out.
        """
        deals = math.ceil(self.games / 2)
        length = math.ceil(math.sqrt(deals))
        for first in range(0, deals, length):
            for pairing, (one, other) in enumerate(combinations(range(len(self.bots)), 2)):
                for leg, sides in enumerate([(one, other), (other, one)]):
                    games = range(2 * first + leg, min(2 * (first + length), self.games), 2)
                    before = pairing * self.games
                    if games:
                        yield [Fixture(before + game + 1, game // 2, *sides) for game in games]

    def set_up(self, fixture: Fixture) -> Setup:
        bots = {side: self.bots[entrant] for side, entrant in fixture.bots.items()}
        return Setup(
            settings=self.settings,
            deal=(self.seed, *sorted(fixture.bots.values()), fixture.deal),
            levels={side: bot for side, bot in bots.items() if bot in LEVELS},
            **self.limits._asdict(),
        )
