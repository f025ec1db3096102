"""Keeping models clear of each other at the start, where the ranges are short for their size."""

from collections.abc import Iterable
from typing import NamedTuple

from weathergage.messages import Message, t
from weathergage.pratt.arithmetic import drop_noise, tidy
from weathergage.pratt.card import Card, on_the_floor
from weathergage.pratt.geometry import Pose, ahead
from weathergage.pratt.hulls import touching
from weathergage.pratt.muster import Muster
from weathergage.pratt.obstacles import coast_of
from weathergage.pratt.rulebook import RuleBook
from weathergage.pratt.scenario import Scenario, Station

STEP = 0.1  # Of her own length.
MOST_STEPS = 80
"""Enough for the last of a long line."""


class Model(NamedTuple):
    name: str
    pose: Pose
    length: float
    beam: float
    arrives: int


def open_out(muster: Muster) -> tuple[Scenario, list[Message]]:
    """Of two models that touch, the rear one drops astern, so that a line keeps its order."""
    before = {
        name: model_of(name, start, muster.classes[class_name], muster.rules)
        for name, class_name, _, start in muster.entrants
    }
    models, pairs = dict(before), colliding(before.values(), muster.rules)
    for _ in range(MOST_STEPS):
        # So many are a heap, which no dropping astern would sort out.
        if len(pairs) > 2 * len(models) or not (moved := _give_way(pairs, muster.scenario)):
            break
        models |= moved
        pairs = colliding(models.values(), muster.rules)
    ships = [
        start.model_copy(update={"x": model.pose.x, "y": model.pose.y})
        for start, model in zip(muster.scenario.ships, models.values(), strict=True)
    ]
    notes = [t("Some ships have dropped astern, so that their models do not touch.")]
    if pairs:
        notes = [
            t(
                "Some models touch at the start, such as {ship} and {other}. Move them apart.",
                ship=pairs[0][0].name,
                other=pairs[0][1].name,
            )
        ]
    opened = muster.scenario.model_copy(update={"ships": ships})
    return opened, notes if pairs or models != before else []


def model_of(name: str, station: Station, card: Card, rules: RuleBook) -> Model:
    length, beam = (on_the_floor(feet, rules) for feet in (card["length"], card["beam"]))
    pose = Pose(station.x, station.y, station.heading)
    return Model(name, pose, length, beam, station.arrives or 1)


def colliding(models: Iterable[Model], rules: RuleBook) -> list[tuple[Model, Model]]:
    """Those that touch, and are put on the floor in the same turn."""
    return [pair for pair in touching([*models], rules) if pair[0].arrives == pair[1].arrives]


def _give_way(pairs: list[tuple[Model, Model]], scenario: Scenario) -> dict[str, Model]:
    """The rear ship of each pair, a step further astern, if she has the water for it."""
    coast, moved = coast_of(scenario.land or ()), {}
    for pair in pairs:
        rear = min(reversed(pair), key=lambda model: _advance(model.pose, pair[0].pose.heading))
        x, y, heading = rear.pose
        spot = ahead((x, y), heading, -STEP * rear.length)
        stern = ahead(spot, heading, -rear.length / 2)
        is_on_floor = all(0 <= at <= side for at, side in zip(stern, scenario.floor, strict=True))
        if is_on_floor and coast.first_touch([(x, y), stern]) is None:
            x, y = (tidy(drop_noise(each)) for each in spot)
            moved[rear.name] = rear._replace(pose=Pose(x, y, heading))
    return moved


def _advance(pose: Pose, heading: float) -> float:
    east, north = ahead((0, 0), heading, 1)
    return pose.x * east + pose.y * north
