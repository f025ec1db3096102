"""Which hulls a line crosses (P1), and which ship is nearest, for whole fleets at once.

A spatial index picks the few hulls near each line, so the work grows with the number of ships
and not with its square.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Generic, NamedTuple, Protocol, TypeAlias, TypeVar

import numpy as np
import shapely
from numpy.typing import NDArray

from weathergage.pratt.arithmetic import HAIR
from weathergage.pratt.geometry import Point, Pose
from weathergage.pratt.rulebook import RuleBook

Floats: TypeAlias = NDArray[np.float64]
Flags: TypeAlias = NDArray[np.bool_]

DEAD_HEAT = 100 * HAIR
BATCH = 64
"""Lines measured at once. Memory stays small even if every ship lies on every line."""


class Hull(Protocol):
    @property
    def pose(self) -> Pose: ...
    @property
    def length(self) -> float: ...
    @property
    def beam(self) -> float: ...


HullT = TypeVar("HullT", bound=Hull)


class Line(NamedTuple):
    x: float
    y: float
    bearing: float
    length: float


class Crossing(NamedTuple, Generic[HullT]):
    """How far along a line it enters a hull, and leaves it. An edge counts as hull."""

    ship: HullT
    enters: float
    leaves: float


@dataclass(slots=True)
class InLine(Generic[HullT]):
    """The hulls that one line touches, as arrays: in a heap, every line touches every hull."""

    ships: Sequence[HullT]
    numbers: NDArray[np.intp]
    """Their places in `ships`, in order."""
    enters: Floats
    leaves: Floats

    def __len__(self) -> int:
        return len(self.numbers)

    def __getitem__(self, place: int) -> Crossing[HullT]:
        ship = self.ships[self.numbers.item(place)]
        return Crossing(ship, self.enters.item(place), self.leaves.item(place))

    def where(self, wanted: Flags | slice) -> "InLine[HullT]":
        return InLine(self.ships, self.numbers[wanted], self.enters[wanted], self.leaves[wanted])

    def among(self, wanted: Flags) -> "InLine[HullT]":
        """Given a flag for each of `ships`."""
        return self.where(wanted[self.numbers])

    def first_by(self, distances: Floats) -> list[Crossing[HullT] | None]:
        """For each row, the hull at the least distance, if that is finite.

        Of any that only noise tells apart, it is the first listed.
        """
        least = distances.min(axis=1, initial=np.inf, keepdims=True)
        places = (distances <= least + DEAD_HEAT).argmax(axis=1) if self else least
        return [
            self[place] if distance < math.inf else None
            for place, (distance,) in zip(places.tolist(), least.tolist(), strict=True)
        ]


def hulls_in_line(
    lines: Sequence[Line], ships: Sequence[HullT], rules: RuleBook
) -> Iterator[InLine[HullT]]:
    if not lines:
        return
    hulls = _as_array(ships)
    index, shapes = _index_hulls(hulls), _stack_shapes(hulls, rules.hull.full_beam)
    for first in range(0, len(lines), BATCH):
        tracks = np.array(lines[first : first + BATCH], dtype=float)
        line, ship = index.query(_bound_tracks(tracks))
        line, ship = np.divmod(np.sort(line * len(ships) + ship), len(ships) or 1)
        enters, leaves = _clip(tracks.T[:, line], shapes[:, ship])
        touched = InLine(ships, ship, enters, leaves).where(touches := enters <= leaves)
        for start, end in pairwise(np.searchsorted(line[touches], range(len(tracks) + 1))):
            yield touched.where(slice(start, end))


def crossings(
    lines: Sequence[Line], ships: Sequence[HullT], rules: RuleBook
) -> Iterator[list[Crossing[HullT]]]:
    """For each line, the hulls that it touches, in the order of `ships`."""
    for hulls in hulls_in_line(lines, ships, rules):
        yield [hulls[place] for place in range(len(hulls))]


def touching(ships: Sequence[HullT], rules: RuleBook) -> list[tuple[HullT, HullT]]:
    """Each pair whose hulls touch, in the order of `ships`."""
    outlines = outlines_of(ships, rules)
    pairs = shapely.STRtree(outlines).query(outlines, predicate="dwithin", distance=HAIR)
    return [(ships[one], ships[other]) for one, other in sorted(pairs.T.tolist()) if one < other]


def outlines_of(ships: Sequence[Hull], rules: RuleBook) -> NDArray[np.object_]:
    east, north, heading, length, beam = _as_array(ships).T[:, :, None]
    full = rules.hull.full_beam
    forward = length / 2 * np.array([1, full, -full, -1, -full, full])
    abeam = beam / 2 * np.array([0, 1, 1, 0, -1, -1])
    sine, cosine = np.sin(np.radians(heading)), np.cos(np.radians(heading))
    corners = east + forward * sine + abeam * cosine, north + forward * cosine - abeam * sine
    return np.asarray(shapely.polygons(np.stack(corners, axis=-1)))


def nearest(points: Sequence[Point], among: Sequence[Point]) -> list[Point]:
    """For each point, the nearest of `among`, which must not be empty."""
    if not points:
        return []
    index = shapely.STRtree(shapely.points(among))
    return [among[number] for number in index.nearest(shapely.points(points))]


def _as_array(ships: Sequence[Hull]) -> Floats:
    return np.array([(*ship.pose, ship.length, ship.beam) for ship in ships]).reshape(-1, 5)


def _index_hulls(hulls: Floats) -> shapely.STRtree:
    east, north, _, length, beam = hulls.T
    radius = (length + beam) / 2
    return shapely.STRtree(
        shapely.box(east - radius, north - radius, east + radius, north + radius)
    )


def _bound_tracks(tracks: Floats) -> NDArray[np.object_]:
    x, y, bearing, length = tracks.T
    angle = np.radians(bearing)
    return np.asarray(shapely.box(x, y, x + length * np.sin(angle), y + length * np.cos(angle)))


def _stack_shapes(hulls: Floats, full_beam: float) -> Floats:
    """All that `_clip` needs of each hull, in a column."""
    east, north, heading, length, beam = hulls.T
    taper = np.arctan2(beam / 2, length * (1 - full_beam) / 2)
    facing = np.sin(np.radians(heading)), np.cos(np.radians(heading))
    fore, side = np.sin(taper), np.cos(taper)
    to_side, to_taper = beam / 2 + HAIR, fore * length / 2 + HAIR
    return np.array([east, north, heading, *facing, fore, side, to_side, to_taper])


def _clip(tracks: Floats, shapes: Floats) -> tuple[Floats, Floats]:
    """The stretch of each line that is inside all six edges of its hull; reversed if none is."""
    x, y, bearing, length = tracks
    east, north, heading, sine, cosine, fore, side, to_side, to_taper = shapes
    forward = (x - east) * sine + (y - north) * cosine
    abeam = (x - east) * cosine - (y - north) * sine
    slant = np.radians(bearing - heading)
    along, across = np.cos(slant), np.sin(slant)

    # The edges are three parallel pairs, each with its normal and its distance from the centre.
    enters, leaves = np.zeros_like(length), length
    for ahead, aside, distance in (
        (0, 1, to_side),
        (fore, side, to_taper),
        (fore, -side, to_taper),
    ):
        by_forward, by_abeam = ahead * forward, aside * abeam
        room, room_opposite = distance - by_forward - by_abeam, distance + by_forward + by_abeam
        outward = ahead * along + aside * across
        with np.errstate(divide="ignore", invalid="ignore", over="ignore"):
            meets, meets_opposite = room / outward, room_opposite / -outward
        runs_along = outward == 0
        runs_outside = runs_along & (np.minimum(room, room_opposite) < 0)
        meets[runs_along], meets_opposite[runs_along] = np.inf, -np.inf
        enters = np.maximum(enters, np.minimum(meets, meets_opposite))
        leaves = np.minimum(leaves, np.maximum(meets, meets_opposite))
        leaves[runs_outside] = -1
    return enters, leaves
