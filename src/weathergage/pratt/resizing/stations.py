"""Finding a ship that joins a battle her place in its formation."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from weathergage.game import Refusal
from weathergage.messages import t
from weathergage.pratt.arithmetic import tidy
from weathergage.pratt.card import on_the_floor
from weathergage.pratt.geometry import Point, ahead
from weathergage.pratt.obstacles import coast_of
from weathergage.pratt.resizing.roll import Candidate
from weathergage.pratt.rulebook import RuleBook
from weathergage.pratt.scenario import Scenario, Start
from weathergage.pratt.spacing import colliding, model_of

STATIONS = (1.8, 1.1)
"""Between centres, in ship's lengths: as fleets sail, and failing that as close as is clear."""
FURTHEST = 12  # stations from her leader
ABEAM, AHEAD = 2.5, 4  # How much worse a station is than one as far astern.
CLEAR_MOVES = 2


class Stations:
    """The ships on the floor, to which more can be added."""

    def __init__(self, scenario: Scenario, rules: RuleBook, present: Sequence[Candidate]) -> None:
        self._floor, self._coast, self._rules = scenario.floor, coast_of(scenario.land or ()), rules
        self._starts = {ship: ship.written for ship in present if isinstance(ship.written, Start)}

    @property
    def starts(self) -> Mapping[Candidate, Start]:
        return self._starts

    def add(self, ship: Candidate, fleet: Sequence[Candidate]) -> None:
        """In her old station, or astern of her own kind in `fleet`, or else as near as may be."""
        kin = max(fleet, key=lambda other: _rate_likeness(ship, other))
        leader = kin.written
        assert isinstance(leader, Start)
        start = Start(
            name=ship.name,
            ship=ship.written.ship,
            side=leader.side,
            damage=ship.written.damage,
            x=leader.x,
            y=leader.y,
            heading=leader.heading,
            division=leader.division if ship.card == kin.card else None,
        )
        if ship.station:
            start = start.model_copy(update=ship.station.model_dump())
            if self._is_vacant(ship, start):
                self._starts[ship] = start
                return
        for station in STATIONS:
            for x, y in self._spots_by(start, station * max(map(self._length_of, (ship, kin)))):
                if self._is_free(ship, (x, y), start, station):
                    self._starts[ship] = start.model_copy(update={"x": x, "y": y})
                    return
        raise Refusal(
            "no-room-for-ship",
            t(
                "There is no room on the floor for {ship}, near {other}. Make the floor larger.",
                ship=ship.name,
                other=kin.name,
            ),
        )

    def _length_of(self, ship: Candidate) -> float:
        return on_the_floor(ship.card["length"], self._rules)

    def _spots_by(self, leader: Start, interval: float) -> Iterator[Point]:
        """The best first. Of two columns, it is the one further from the enemy."""
        enemies = [(each.x, each.y) for each in self._starts.values() if each.side != leader.side]
        spots = []
        for astern, abeam in product(range(-FURTHEST, FURTHEST + 1), repeat=2):
            in_line = ahead((leader.x, leader.y), leader.heading, -astern * interval)
            x, y = ahead(in_line, leader.heading + 90, abeam * interval)
            straggle = max(astern, -AHEAD * astern) + ABEAM * abs(abeam)
            shelter = math.dist((x, y), enemies[0]) if enemies else 0
            spots.append((straggle, -shelter, (tidy(round(x, 2)), tidy(round(y, 2)))))
        return (spot for *_, spot in sorted(spots))

    def _is_vacant(self, ship: Candidate, start: Start) -> bool:
        """It was chosen for her, and so needs no more room than her hull."""
        spot = start.x, start.y
        hulls = [
            model_of(each.name, place, each.card, self._rules)
            for each, place in ((ship, start), *self._starts.items())
        ]
        return (
            all(0 <= along <= side for along, side in zip(spot, self._floor, strict=True))
            and not self._coast.covers(spot)
            and not any(hulls[0] in pair for pair in colliding(hulls, self._rules))
        )

    def _is_free(self, ship: Candidate, spot: Point, leader: Start, station: float) -> bool:
        length = self._length_of(ship)
        moves = CLEAR_MOVES if station == STATIONS[0] else 0
        run = moves * ship.card["top_speed"] * self._rules.scale.knot
        track = [spot, ahead(spot, leader.heading, length / 2 + run)]
        margin = length / 2
        return (
            all(
                margin <= along <= side - margin
                for along, side in zip(spot, self._floor, strict=True)
            )
            and all(
                math.dist(spot, (start.x, start.y))
                > 0.95 * station * (length + self._length_of(other)) / 2
                for other, start in self._starts.items()
            )
            and not self._coast.are_within([spot], [length]).any()
            and self._coast.first_touch([(leader.x, leader.y), *track]) is None
        )


def _rate_likeness(ship: Candidate, other: Candidate) -> tuple[bool, bool, bool, float]:
    sizes = abs(math.log(ship.card["tons"] / other.card["tons"]))
    return other.points > 0, not other.is_late, ship.is_merchant == other.is_merchant, -sizes
