"""The referee's floor plan: all that is needed to lay a battle out and to judge it."""

import math
from collections.abc import Iterator, Sequence
from itertools import chain, compress

from weathergage.messages import Message, Text, Value, joined, t
from weathergage.paperwork.printing.blocks import Blocks, Column
from weathergage.paperwork.printing.charts import across_the_room
from weathergage.paperwork.printing.pen import RIGHT, Point
from weathergage.paperwork.printing.press import Piece, Press
from weathergage.paperwork.printing.sides import FOR_REFEREE
from weathergage.paperwork.printing.starts import (
    FROM_SOUTH,
    FROM_WEST,
    ground_of,
    start_maps,
    start_table,
)
from weathergage.paperwork.printing.terms import all_terms, objectives_of
from weathergage.pratt.muster import Muster
from weathergage.pratt.obstacles import Obstacles, coast_of
from weathergage.pratt.rulebook import Unit
from weathergage.pratt.scenario import SIDES
from weathergage.seat_names import SIDE_NAMES

TITLE = t("Floor plan")
MAP_HEIGHT = 440
CORNERS_A_LINE = 3
CORNER_COLUMNS = (
    Column(t("Corner"), 3, RIGHT),
    Column(FROM_WEST, 5, RIGHT),
    Column(FROM_SOUTH, 5, RIGHT),
)


def print_plan(press: Press, muster: Muster, title: Text) -> None:
    press.to_read(TITLE, _lay_out(press, muster, title), FOR_REFEREE)


def unseen_at_the_start(muster: Muster) -> list[str]:
    """The ships on the floor that night or land hides from the enemy (P20)."""
    scenario = muster.scenario
    present = [each for each in muster.entrants if not each.start.is_late]
    obstacles, unseen = Obstacles(coast_of(scenario.land or ()), (), 0), list[str]()
    for side in SIDES:
        lookouts = [(each.start.x, each.start.y) for each in present if each.start.side == side]
        enemies = [each for each in present if each.start.side != side]
        if lookouts and enemies:
            spots = [(each.start.x, each.start.y) for each in enemies]
            seen = obstacles.in_sight(spots, scenario.visibility or math.inf, lookouts)
            unseen += (each.name for each in compress(enemies, ~seen))
    return unseen


def _lay_out(press: Press, muster: Muster, title: Text) -> Iterator[Piece]:
    blocks, ground = Blocks(press), ground_of(muster.scenario, muster.rules)
    ships = sorted(muster.entrants, key=lambda ship: SIDES.index(ship.start.side))
    corners = [
        (f"{shore}.{number}", corner)
        for shore, corners in enumerate(ground.shores, 1)
        for number, corner in enumerate(corners, 1)
    ]
    yield blocks.title(title, TITLE, FOR_REFEREE)
    yield from start_maps(ground, ships, MAP_HEIGHT, press, corners)
    if ships:
        unseen = dict.fromkeys(unseen_at_the_start(muster), t("Unseen by the enemy"))
        yield blocks.heading(t("Starts"))
        yield from start_table(ships, ground.unit, unseen, blocks)
    if corners:
        yield blocks.heading(t("Land: chalk each coast from corner to corner"))
        yield from _make_corner_table(corners, ground.unit, blocks)
    if objectives := _list_objectives(muster):
        yield blocks.heading(t("Objectives"))
        yield from blocks.terms(objectives)
    yield blocks.heading(t("Rules in force"))
    yield from blocks.terms(all_terms(muster))


def _list_objectives(muster: Muster) -> dict[Message, Text]:
    goals = {SIDE_NAMES[side]: objectives_of(side, muster.scenario) for side in SIDES}
    return {side: joined(each, "\n") for side, each in goals.items() if each}


def _make_corner_table(
    corners: Sequence[tuple[str, Point]], unit: Unit, blocks: Blocks
) -> Iterator[Piece]:
    cells: list[list[Value]] = [
        [name, across_the_room(x, unit), across_the_room(y, unit)] for name, (x, y) in corners
    ]
    down = math.ceil(len(cells) / CORNERS_A_LINE)
    rows = (list(chain.from_iterable(cells[line::down])) for line in range(down))
    return blocks.table(CORNER_COLUMNS * CORNERS_A_LINE, rows)
