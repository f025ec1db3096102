"""An envelope, read into what a player wants to be shown."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from weathergage.battleships.fleet import Fleet
from weathergage.battleships.grid import Squares
from weathergage.battleships.state import ENEMY, SIDES, Shot, squares_of
from weathergage.battleships.variants import Variant
from weathergage.client import as_text
from weathergage.game import Side, TableEnvelope


@dataclass(frozen=True)
class Waters:
    """One grid: the shots that have fallen on it, and its fleet unless that is a secret."""

    variant: Variant
    shots: list[Shot]
    fleet: Fleet

    def squares(self, shots: list[Shot]) -> Squares:
        return squares_of(self.variant.grid, shots)

    @cached_property
    def shot_at(self) -> Squares:
        return self.squares(self.shots)

    @cached_property
    def hits(self) -> Squares:
        return self.squares([shot for shot in self.shots if shot["result"] != "miss"])

    @cached_property
    def sunk(self) -> list[str]:
        return [shot["ship"] for shot in self.shots if shot["result"] == "sunk"]

    @cached_property
    def wrecks(self) -> Squares:
        """The squares known to be a sunk ship's. Where ships touch, only the last shot is sure."""
        if self.fleet:
            return sum(self.fleet[ship] for ship in self.sunk)
        wrecks = self.squares([shot for shot in self.shots if shot["result"] == "sunk"])
        while not self.variant.touching and (more := self.variant.grid.beside(wrecks) & self.hits):
            wrecks |= more
        return wrecks

    @cached_property
    def ruled_out(self) -> Squares:
        """Where ships may not touch: all round a wreck, and at the corners of any hit."""
        if self.variant.touching or self.fleet:
            return 0
        grid = self.variant.grid
        return (grid.around(self.wrecks) | grid.corners(self.hits)) & ~self.shot_at

    @cached_property
    def last_turn(self) -> list[Shot]:
        """The shots since the other side last fired."""
        turn: list[Shot] = []
        for shot in reversed(self.shots):
            if turn and turn[0]["volley"] > shot["volley"] + 1:
                break
            turn.insert(0, shot)
        return turn

    def ship_at(self, square: str) -> str | None:
        bit = 1 << self.variant.grid.square(square)
        return next((ship for ship, squares in self.fleet.items() if squares & bit), None)


class Position:
    def __init__(self, envelope: TableEnvelope, *, hot_seat: bool = False) -> None:
        self.envelope: TableEnvelope = _make_printable(envelope)
        self.hot_seat = hot_seat
        view = self.envelope["view"]
        self.variant = Variant.from_listed(view)
        self.phase: str = view["phase"]
        self.allowance: int = view["allowance"]
        self.side: Side = self.envelope["side"] or SIDES[0]
        self.enemy = ENEMY[self.side]
        self.seats = {seat["side"]: seat for seat in self.envelope["seats"]}
        self.to_act = self.envelope["seat"] in self.envelope["to_act"]
        revealed = view.get("fleets", {}).get(self.enemy)
        self.ocean = self._waters(view["incoming"], view.get("fleet"))
        self.target = self._waters(view["shots"], revealed)

    @property
    def handing_over(self) -> bool:
        return self.hot_seat and not self.to_act and self.phase != "over"

    @property
    def next_side(self) -> Side:
        """Whom the keyboard is being handed to."""
        return self.envelope["to_act"][0]

    def name(self, side: Side) -> str:
        if side == self.side and not self.hot_seat:
            return "You"
        return str(self.seats[side]["name"] or side.title())

    def _waters(self, shots: list[Shot], ships: dict[str, str] | None) -> Waters:
        fleet = {ship: self.variant.grid.run(run) for ship, run in (ships or {}).items()}
        return Waters(self.variant, shots, fleet)


def _make_printable(data: Any) -> Any:
    """The server is whichever one the link names, so none of its strings is trusted."""
    if isinstance(data, dict):
        return {as_text(key): _make_printable(value) for key, value in data.items()}
    if isinstance(data, list):
        return [_make_printable(value) for value in data]
    return as_text(data) if isinstance(data, str) else data
