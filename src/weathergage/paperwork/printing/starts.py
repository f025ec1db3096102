"""Where ships begin: a map, and a table to measure them out by. It shows only those it is given."""

from collections.abc import Iterator, Mapping, Sequence

import shapely

from weathergage.messages import Text, Value, joined, t
from weathergage.paperwork.printing.blocks import Blocks, Column
from weathergage.paperwork.printing.charts import across_the_room
from weathergage.paperwork.printing.floor_map import FloorMap, Ground, Mark
from weathergage.paperwork.printing.holding import name_captain
from weathergage.paperwork.printing.lettering import SMALL
from weathergage.paperwork.printing.pen import RIGHT, Point
from weathergage.paperwork.printing.press import Piece, Press
from weathergage.pratt.geometry import Pose
from weathergage.pratt.muster import Entrant
from weathergage.pratt.rulebook import RuleBook, Unit
from weathergage.pratt.scenario import SIDES, Scenario
from weathergage.seat_names import SIDE_NAMES

FROM_WEST, FROM_SOUTH = t("From the west wall"), t("From the south wall")
COLUMNS = (
    Column("", 4, RIGHT),
    Column(t("Side"), 8),
    Column(t("Ship"), 20),
    Column(t("Captain"), 14),
    Column(FROM_WEST, 14, RIGHT),
    Column(FROM_SOUTH, 14, RIGHT),
    Column(t("Heading"), 7, RIGHT),
    Column("", 2),
    Column("", 18),
)
KEY = t(
    "Blue is solid and Red is hollow. A ship in a ring arrives later. Measure to her funnel; "
    "headings are degrees clockwise from north."
)
CROWDED = t("Some ships lie too close together to be numbered here. The table has them all.")
MOST_CORNERS = 400
"""Nobody would chalk more, so a finer coast is smoothed."""
SMOOTHING = 1 / 400
"""As a share of the floor's longer side."""
CLOSE_UP = 330
MOST_HALVINGS = 3


def ground_of(scenario: Scenario, rules: RuleBook) -> Ground:
    (width, height), walls = scenario.floor, scenario.room or scenario.floor
    room = (max(width, walls[0]), max(height, walls[1]))
    return Ground((width, height), room, list(_find_shores(scenario)), rules.tape.unit)


def start_maps(
    ground: Ground,
    ships: Sequence[Entrant],
    height: float,
    press: Press,
    corners: Sequence[tuple[str, Point]] = (),
) -> Iterator[Piece]:
    """The room, and a close-up of each side that is too crowded on it."""
    blocks = Blocks(press)
    marks = [
        Mark(number, name, start.side, Pose(start.x, start.y, start.heading), start.is_late)
        for number, (name, _, _, start) in enumerate(ships, 1)
    ]
    space = (blocks.width, height)
    crowded = {mark.side for mark in FloorMap(ground, marks, space, press.language).unlabelled}
    plain = [mark._replace(is_labelled=mark.side not in crowded) for mark in marks]
    yield FloorMap(ground, plain, space, press.language, corners=corners).piece
    yield from blocks.paragraph(joined([_word_dimensions(ground), KEY], "\n"), SMALL)
    for side in (side for side in SIDES if side in crowded):
        heading = blocks.heading(t("Close-up: {side}", side=SIDE_NAMES[side]))
        for close in _make_close_ups(
            ground, [m for m in marks if m.side == side], press, MOST_HALVINGS
        ):
            yield heading._replace(room_below=close.piece.height)
            yield close.piece
            if close.unlabelled:
                yield from blocks.paragraph(CROWDED, SMALL)


def start_table(
    ships: Sequence[Entrant], unit: Unit, remarks: Mapping[str, Text], blocks: Blocks
) -> Iterator[Piece]:
    """`remarks` are by name, for ships that are there from the first turn."""

    def row(number: int, ship: Entrant) -> list[Value]:
        start = ship.start
        late = t("Arrives in turn {turn}", turn=start.arrives or 1)
        return [
            number,
            SIDE_NAMES[start.side],
            ship.name,
            name_captain(ship.captain) or "",
            across_the_room(start.x, unit),
            across_the_room(start.y, unit),
            t("{degrees}°", degrees=round(start.heading) % 360),
            "",
            late if start.is_late else remarks.get(ship.name, ""),
        ]

    return blocks.table(COLUMNS, (row(*numbered) for numbered in enumerate(ships, 1)))


def _word_dimensions(ground: Ground) -> Text:
    def measure(size: Point) -> dict[str, Text]:
        width, height = (across_the_room(side, ground.unit) for side in size)
        return {"width": width, "height": height}

    floor = t("The floor is {width} from west to east, by {height}.").given(**measure(ground.floor))
    room = t("It lies in the south-west corner of a room of {width} by {height}.")
    if measure(ground.room) == measure(ground.floor):
        return floor
    return joined([floor, room.given(**measure(ground.room))], " ")


def _make_close_ups(
    ground: Ground, marks: Sequence[Mark], press: Press, halvings: int
) -> Iterator[FloorMap]:
    """Ships that are still too crowded are divided across their longer extent, and shown apart."""
    window = (west, south), (east, north) = _find_window(marks, ground.floor)
    close = FloorMap(ground, marks, (press.room[0], CLOSE_UP), press.language, window)
    axis, middle = (
        (0, (west + east) / 2) if east - west > north - south else (1, (south + north) / 2)
    )
    halves = [[m for m in marks if (m.pose[axis] < middle) == low] for low in (True, False)]
    if close.unlabelled and halvings and all(halves):
        for half in halves:
            yield from _make_close_ups(ground, half, press, halvings - 1)
    else:
        yield close


def _find_window(marks: Sequence[Mark], floor: Point) -> tuple[Point, Point]:
    across, up = zip(*(mark.pose.centre for mark in marks), strict=True)
    margin = max(max(across) - min(across), max(up) - min(up), max(floor) / 20) / 12
    return (
        (max(0, min(across) - margin), max(0, min(up) - margin)),
        (min(floor[0], max(across) + margin), min(floor[1], max(up) + margin)),
    )


def _find_shores(scenario: Scenario) -> Iterator[list[Point]]:
    """The land that is on the floor, since only that can be chalked."""
    width, height = scenario.floor
    land, floor = scenario.land or [], shapely.box(0, 0, width, height)
    is_too_fine = sum(map(len, land)) > MOST_CORNERS
    for corners in land:
        polygon = shapely.Polygon(corners)
        if is_too_fine:
            polygon = shapely.simplify(polygon, SMOOTHING * max(width, height))
        on_floor = polygon if floor.covers(polygon) else polygon.intersection(floor)
        for part in shapely.get_parts(on_floor):
            if isinstance(part, shapely.Polygon) and not part.is_empty:
                yield [(x, y) for x, y in part.exterior.coords[:-1]]
