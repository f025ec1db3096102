"""Where a move takes a ship (P4, P5)."""

import math
from collections.abc import Sequence

from weathergage.pratt.arithmetic import drop_noise
from weathergage.pratt.geometry import Edge, Point, Pose, ahead, on_compass


def steam(pose: Pose, distance: float, turns: Sequence[float]) -> Pose:
    centre, heading = pose.centre, pose.heading
    for turn, length in _split_into_arcs(distance, turns):
        centre = ahead(centre, heading + turn / 2, _measure_chord(length, turn))
        heading += turn
    return Pose(drop_noise(centre[0]), drop_noise(centre[1]), on_compass(heading))


def steam_part(pose: Pose, distance: float, turns: Sequence[float], run: float) -> Pose:
    """Where she is when she has made only `run` of a move of `distance`."""
    return steam(pose, run, _cut_turns_short(run, distance, turns))


def track_of(
    pose: Pose, distance: float, turns: Sequence[float], run: float, chords: int
) -> list[Point]:
    """The first `run` of a move, as a line of about so many chords. A straight one needs one."""
    turns = _cut_turns_short(run, distance, turns)
    track, heading = [pose.centre], pose.heading
    for turn, length in _split_into_arcs(run, turns):
        steps = math.ceil(chords * length / run) if turn and run else 1
        bend, chord = turn / steps, _measure_chord(length / steps, turn / steps)
        for step in range(steps):
            track.append(ahead(track[-1], heading + bend * (step + 0.5), chord))
        heading += turn
    return [*track[:-1], steam(pose, run, turns).centre]


def chords_for(distance: float, turns: Sequence[float], tolerance: float) -> int:
    """How many keep a move's track within so many inches of its arcs."""
    bend = math.radians(sum(map(abs, turns)))
    return math.ceil(math.sqrt(distance * bend / (8 * tolerance))) or 1


def is_on_floor(point: Point, floor: Sequence[float]) -> bool:
    return 0 <= point[0] <= floor[0] and 0 <= point[1] <= floor[1]


def edges_passed(point: Point, floor: Sequence[float]) -> list[Edge]:
    """Those of the floor's edges that a point lies beyond: two, off a corner."""
    (x, y), (width, height) = point, floor
    beyond: dict[Edge, bool] = {
        "north": y > height,
        "east": x > width,
        "south": y < 0,
        "west": x < 0,
    }
    return [edge for edge, passed in beyond.items() if passed]


def _cut_turns_short(run: float, distance: float, turns: Sequence[float]) -> list[float]:
    """The turns of a move that is cut short after `run` of its `distance`."""
    degrees, made = sum(map(abs, turns)) * (run / distance if distance else 0), []
    for turn in turns:
        made.append(math.copysign(min(abs(turn), degrees), turn))
        degrees -= abs(made[-1])
    return made


def _split_into_arcs(distance: float, turns: Sequence[float]) -> list[tuple[float, float]]:
    """Arcs of equal radius, so each takes a share of the move in proportion to its angle."""
    total = sum(map(abs, turns))
    return [(turn, distance * (abs(turn) / total)) for turn in turns] if total else [(0, distance)]


def _measure_chord(arc: float, turn: float) -> float:
    half_angle = math.radians(turn) / 2
    return arc * (math.sin(half_angle) / half_angle) if half_angle else arc
