"""Torpedoes: their launch, their run (P6) and their hits (P7)."""

import math
from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from weathergage.pratt.arithmetic import drop_noise
from weathergage.pratt.battle import Vessel
from weathergage.pratt.damage import torpedo_blow
from weathergage.pratt.events import TorpedoHit, TorpedoRun
from weathergage.pratt.geometry import Point, ahead
from weathergage.pratt.hulls import InLine, Line, hulls_in_line
from weathergage.pratt.rulebook import RuleBook


def launch(ship: Vessel, bearing: float, shift: Point, rules: RuleBook) -> TorpedoRun:
    """A torpedo in the water at her centre, before she moves, with all its moves to run."""
    return TorpedoRun(
        by=ship.name,
        bearing=bearing,
        start=list(ship.pose.centre),
        x=ship.pose.x,
        y=ship.pose.y,
        moves_left=rules.torpedoes.moves,
        shift=list(shift),
        hit=None,
    )


def next_runs(torpedoes: Iterable[TorpedoRun], rules: RuleBook) -> list[Line]:
    return [Line(each["x"], each["y"], each["bearing"], rules.torpedoes.run) for each in torpedoes]


def run_all(
    torpedoes: Sequence[TorpedoRun],
    stops: Mapping[int, float],
    ships: Sequence[Vessel],
    rules: RuleBook,
) -> list[TorpedoRun]:
    """One move of every torpedo, against the hulls where they now lie.

    `stops` says, by its number, how far one can get before something else spends it.
    """
    places = {ship.name: place for place, ship in enumerate(ships)}
    in_the_way = hulls_in_line(next_runs(torpedoes, rules), ships, rules)
    runs = []
    for number, (torpedo, hulls) in enumerate(zip(torpedoes, in_the_way, strict=True)):
        if hulls and torpedo["moves_left"] == rules.torpedoes.moves:  # It clears its own ship.
            hulls = hulls.where(hulls.numbers != places.get(torpedo["by"], -1))
        runs.append(_run(torpedo, hulls, stops.get(number, math.inf), rules))
    return runs


def hits_of(
    runs: Iterable[TorpedoRun], ships: Mapping[str, Vessel], rules: RuleBook
) -> list[TorpedoHit]:
    """In the order launched. A wreck leaves only when the phase ends, so she takes them all."""
    taken: dict[str, int] = {}
    hits = []
    for run in runs:
        if name := run["hit"]:
            target = ships[name].condition
            taken[name] = taken.get(name, target.torpedoes_taken) + 1
            blow = torpedo_blow(target.card, taken[name], rules)
            hits.append(TorpedoHit(by=run["by"], hit=name, **blow))
    return hits


def _run(torpedo: TorpedoRun, hulls: InLine[Vessel], stop: float, rules: RuleBook) -> TorpedoRun:
    struck = None
    if hulls and not torpedo.get("phantom"):
        [struck] = hulls.first_by(np.where(hulls.enters <= stop, hulls.enters, np.inf)[None])
    start = torpedo["x"], torpedo["y"]
    spent_at = struck.enters if struck else stop
    x, y = ahead(start, torpedo["bearing"], min(spent_at, rules.torpedoes.run))
    return {
        **torpedo,
        "start": list(start),
        "x": drop_noise(x),
        "y": drop_noise(y),
        "moves_left": 0 if spent_at < math.inf else torpedo["moves_left"] - 1,
        "hit": struck.ship.name if struck else None,
    }
