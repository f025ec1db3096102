"""A ship as one evening has her: whose she is, and how she stands."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from weathergage.game import Seat, Side
from weathergage.pratt.card import Card
from weathergage.pratt.condition import Condition
from weathergage.pratt.scenario import SIDES
from weathergage.pratt.tally.view_types import KnownShip
from weathergage.seat_names import word_seat


class Holding(NamedTuple):
    """`card` bears her own name, and not her class's."""

    card: Card
    side: Side | None = None
    captain: str | None = None
    damage: int = 0
    arrives: int | None = None
    turn: int | None = None
    tallied: KnownShip | None = None
    """As a tally has her in that turn. Without one, nobody has yet drawn lots for her mounts."""
    has_sailed: bool = False
    link: str | None = None
    """To her captain's seat."""

    @property
    def name(self) -> str:
        return self.card["name"]

    @property
    def speed(self) -> int:
        return self.tallied["top_speed"] if self.tallied else self._unfought.top_speed

    @property
    def torpedoes(self) -> int:
        return self.tallied["torpedoes"] if self.tallied else self._unfought.torpedoes

    def mounts_lost(self, battery: int) -> list[int]:
        """By their numbers, from 1."""
        standing = self.tallied["mounts"][battery] if self.tallied else []
        return [number for number, stands in enumerate(standing, 1) if not stands]

    @property
    def _unfought(self) -> Condition:
        return Condition(self.card, (), self.damage)


def name_captain(captain: Seat | None) -> str | None:
    """One who is called after the side was never named."""
    return word_seat(captain) if captain and captain not in SIDES else None


def names_in(ships: Sequence[Holding]) -> Iterator[str]:
    """Theirs and their captains'."""
    return (name for ship in ships for name in (ship.name, ship.captain) if name)


def by_side(ships: Sequence[Holding]) -> dict[Side | None, list[Holding]]:
    """Blue's, red's, then any others, with each captain's together and the unclaimed last."""
    captains = {name: place for place, name in enumerate(dict.fromkeys(s.captain for s in ships))}
    in_order = sorted(ships, key=lambda ship: (ship.captain is None, captains[ship.captain]))
    sides: tuple[Side | None, ...] = ("blue", "red", None)
    fleets = {side: [ship for ship in in_order if ship.side == side] for side in sides}
    return {side: fleet for side, fleet in fleets.items() if fleet}
