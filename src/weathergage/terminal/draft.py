"""A fleet that is still being arranged."""

import re
from itertools import permutations
from random import Random

from weathergage.battleships.fleet import berth, place_action, random_fleet, read_fleet
from weathergage.battleships.grid import Square, Squares, each
from weathergage.battleships.variants import Variant
from weathergage.game import Json, Refusal

_TWO_ENDS = re.compile(r"\w\w+ ?[-–] ?\w\w+")


class Draft:
    """Starts at random. Ships always lie on the grid, but may clash until the fleet is sent."""

    def __init__(self, variant: Variant, rng: Random) -> None:
        self.variant, self._rng = variant, rng
        self.shuffle()

    def shuffle(self) -> None:
        self.fleet = dict(random_fleet(self.variant, self._rng))
        self.ship = next(iter(self.fleet))
        self.in_hand = False  # Whether the chosen ship has been moved and not yet dropped.

    def choose(self, onward: int = 1) -> None:
        ships = list(self.fleet)
        self.ship = ships[(ships.index(self.ship) + onward) % len(ships)]
        self.in_hand = False

    def slide(self, down: int, along: int) -> None:
        row, column = divmod(self._bow, self.variant.size)
        self._lay(row + down, column + along, across=self._lies_across)

    def turn(self) -> None:
        self._lay(*divmod(self._bow, self.variant.size), across=not self._lies_across)

    def put(self, text: str) -> str:
        """Move a ship, by `Carrier A1-E1`, `A1-E1` or her first square. Returns which it was."""
        ship, place = self._split_ship_name(text)
        run, length = self.variant.grid.run(place), self.variant.lengths[ship]
        if run.bit_count() not in (1, length):
            raise Refusal(
                "wrong-length", f"The {ship} is {length} squares long, not {run.bit_count()}."
            )
        self.ship = ship
        if run.bit_count() == length:
            self.fleet[ship] = run
        else:
            self._lay(*divmod(next(each(run)), self.variant.size), across=self._lies_across)
        self.choose()
        return ship

    def is_order(self, text: str) -> bool:
        """Whether a line names a ship or a run, and so cannot be a shot."""
        return self._split_ship_name(text)[1] != text or bool(_TWO_ENDS.fullmatch(text))

    @property
    def clashes(self) -> Squares:
        """The squares at which one ship is in another's way."""
        clashes = 0
        for one, other in permutations(self.fleet.values(), 2):
            clashes |= berth(self.variant, one) & other
        return clashes

    @property
    def fault(self) -> str | None:
        try:
            self.action()
        except Refusal as refusal:
            return str(refusal)
        return None

    def action(self) -> Json:
        """The placing to send, or a refusal that names a clash."""
        action = place_action(self.variant, self.fleet)
        read_fleet(self.variant, action["ships"])
        return action

    @property
    def _bow(self) -> Square:
        return next(each(self.fleet[self.ship]))

    @property
    def _lies_across(self) -> bool:
        return bool(self.fleet[self.ship] >> self._bow & 0b10)

    def _lay(self, row: int, column: int, *, across: bool) -> None:
        """A ship that would hang over the edge slides back onto the grid."""
        size, length = self.variant.size, self.variant.lengths[self.ship]
        row = max(0, min(row, size - (1 if across else length)))
        column = max(0, min(column, size - (length if across else 1)))
        self.fleet[self.ship] = self.variant.grid.line(row * size + column, length, across=across)
        self.in_hand = True

    def _split_ship_name(self, text: str) -> tuple[str, str]:
        for ship in sorted(self.fleet, key=len, reverse=True):
            if text.lower().startswith(f"{ship.lower()} "):
                return ship, text[len(ship) :].strip()
        return self.ship, text
