"""Fitting a battle and its rule book to a real room, a club's models and its tape.

The rule book's tables are in inches of the standard game, here called table inches. Its range
factor says how long one is in the room. A fit is worked out wholly in table inches, which no fit
changes, so it comes out the same whatever rooms the battle has been in before, unless one was so
small that its lines had to be opened out.
"""

import math
from collections.abc import Sequence
from typing import Annotated, NamedTuple, TypeVar

from pydantic import Field

from weathergage.game import Json, Refusal
from weathergage.messages import Message, joined, t
from weathergage.pratt.arithmetic import drop_noise, tidy
from weathergage.pratt.card import INCHES_TO_THE_FOOT
from weathergage.pratt.geometry import Point
from weathergage.pratt.muster import muster_draft
from weathergage.pratt.number_types import Whole
from weathergage.pratt.rulebook import HALL, RuleBook, Unit, rule_book
from weathergage.pratt.scenario import SIDES, STANDARD_FLOOR, Scenario, Station
from weathergage.pratt.spacing import open_out
from weathergage.pratt.tape import TO_THE_INCH
from weathergage.shapes import Shape

USUAL_SCALES = (600, 700, 1200, 1250, 1800, 2400, 3000, 4800, 6000)
LONGEST_WALL = 4_000

# As shares of the range factor that suits the models.
TIGHTEST = 0.45  # The biggest guns then reach some four lengths of a battleship.
CROWDED = 0.75
WIDEST = 1.5

# In table inches, from the outermost starts to the floor's edge.
LEAST_SEA_ROOM = 50
MOST_SEA_ROOM = 180

Placed = TypeVar("Placed", bound=Station)

SLACK = 1e-5
"""What a battle's lengths may lose by being written down."""


class Marks(NamedTuple):
    """What is easy to find on a tape, in its own unit."""

    table_inch: float
    interval: float
    beyond: float


MARKS: dict[Unit, Marks] = {"in": Marks(0.05, 0.25, 0.125), "cm": Marks(0.1, 0.5, 0.1)}


class Room(Shape):
    walls: list[Annotated[float, Field(ge=1, le=LONGEST_WALL)]] = Field(
        min_length=2, max_length=2, description="In inches, in either order."
    )
    model: Whole = Field(ge=USUAL_SCALES[0], le=USUAL_SCALES[-1], description="1200 for 1:1200.")
    unit: Unit = "in"


class Fit(NamedTuple):
    scenario: Scenario
    notes: list[Message]


class Sea(NamedTuple):
    """The water that a battle needs, in table inches.

    In open sea nothing hangs on where the edges are, so they are set round the fleets' `centre`.
    """

    size: Point
    centre: Point | None = None


def fit_room(scenario: Scenario, rules: RuleBook, room: Room) -> Fit:
    """The same fight in this room, with a rule book of its own made from the one in use."""
    sea = _measure_sea_needed(scenario, rules.scale.range_factor)
    long, short = sorted(room.walls, reverse=True)
    # It is the room that turns, since briefings and objectives speak of north and south.
    walls = max((long, short), (short, long), key=lambda each: _find_factor(sea, each, room))
    factor = _find_factor(sea, walls, room)
    if factor < TIGHTEST * _find_suiting_factor(room.model) - SLACK:
        raise _refuse_as_too_small(sea, factor, room)
    overrides = _make_overrides(rules, factor, room)
    fitted = _lay_out(scenario, rules.scale.range_factor, factor, sea, walls)
    fitted = fitted.model_copy(update={"room": [*map(tidy, walls)], "rules": overrides})
    fitted, notes = open_out(muster_draft(fitted, rule_book(overrides)))
    return Fit(fitted, [*_make_notes(factor, room.model), *notes])


def _find_suiting_factor(model: int) -> float:
    """The range factor at which these models look as the standard game's do."""
    return rule_book().scale.model / model


def _measure_sea_needed(scenario: Scenario, factor: float) -> Sea:
    width, height = (side / factor for side in scenario.floor)
    escapes = any(objective.goal == "escape" for objective in scenario.objectives or ())
    if scenario.land or escapes:
        return Sea((width, height))
    xs = [start.x / factor for start in scenario.ships] or [width / 2]
    ys = [start.y / factor for start in scenario.ships] or [height / 2]
    size = max(xs) - min(xs) + 2 * LEAST_SEA_ROOM, max(ys) - min(ys) + 2 * LEAST_SEA_ROOM
    if {start.side for start in scenario.ships} != {*SIDES}:  # A fleet is yet to come.
        size = max(size[0], STANDARD_FLOOR[0]), max(size[1], STANDARD_FLOOR[1])
    if size[0] > width + SLACK or size[1] > height + SLACK:  # Its maker drew the edges close.
        return Sea((width, height))
    return Sea(size, ((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2))


def _find_factor(sea: Sea, walls: Point, room: Room) -> float:
    """The largest that fits and is easy on the tape.

    Ranges outgrow the models only in a room that would take the standard floor at that length, so
    that a club's small battles share one set of cards and sticks.
    """
    suits = _find_suiting_factor(room.model)
    most = min(
        _count_times_within(sea.size, walls),
        max(suits, _count_times_within(STANDARD_FLOOR, sorted(walls, reverse=True))),
        WIDEST * suits,
        rule_book(HALL).scale.range_factor,
    )
    step = _find_step(room.unit)
    return tidy(drop_noise(math.floor(most / step + SLACK) * step))


def _count_times_within(size: Sequence[float], walls: Sequence[float]) -> float:
    return min(wall / side for wall, side in zip(walls, size, strict=True))


def _find_step(unit: Unit) -> float:
    return MARKS[unit].table_inch / TO_THE_INCH[unit]


def _refuse_as_too_small(sea: Sea, factor: float, room: Room) -> Refusal:
    step = _find_step(room.unit)
    least = math.ceil(TIGHTEST * _find_suiting_factor(room.model) / step - SLACK) * step
    long, short = (_word_wall(side * least, room.unit) for side in sorted(sea.size, reverse=True))
    needs = t(
        "This room is too small. With 1:{model} models, this battle needs {long} by {short}.",
        model=str(room.model),
        long=long,
        short=short,
    )
    would_do = [
        each for each in USUAL_SCALES if TIGHTEST * _find_suiting_factor(each) <= factor + SLACK
    ]
    if would_do:
        instead = t("It would fit with 1:{model} models.", model=str(would_do[0]))
        return Refusal("room-too-small-for-scale", joined([needs, instead], " "))
    return Refusal("room-too-small", needs)


def _word_wall(inches: float, unit: Unit) -> Message:
    """Rounded up, so that a room of this size does."""
    if unit == "cm":
        centimetres = math.ceil(inches * TO_THE_INCH[unit] - SLACK)
        return t("{metres} m", metres=tidy(centimetres / 100))
    feet, over = divmod(math.ceil(inches - SLACK), INCHES_TO_THE_FOOT)
    if over:
        return t("{feet} ft {inches} in", feet=feet, inches=over)
    return t("{feet} ft", feet=feet)


def _make_overrides(rules: RuleBook, factor: float, room: Room) -> Json:
    """A length that the club chose stays in proportion. The others are made afresh."""
    book, hall, before = rules.model_dump(), rule_book(HALL), rules.scale.range_factor
    stock, fresh = _scale_lengths(before, rules.tape.unit), _scale_lengths(factor, room.unit)
    if rules.scale == hall.scale:
        stock = {(table, key): getattr(getattr(hall, table), key) for table, key in stock}
    for (table, key), length in stock.items():
        own = book[table][key]
        is_stock = math.isclose(own, length, abs_tol=SLACK)
        book[table][key] = fresh[table, key] if is_stock else drop_noise(own * factor / before)
    book["scale"] |= {"model": room.model, "range_factor": factor}
    book["tape"]["unit"] = room.unit
    standard = rule_book().model_dump()
    changes = {
        name: {key: value for key, value in table.items() if standard[name].get(key) != value}
        for name, table in book.items()
    }
    return {name: table for name, table in changes.items() if table}


def _scale_lengths(factor: float, unit: Unit) -> dict[tuple[str, str], float]:
    """The lengths that the range factor does not itself multiply, by their place in the book."""
    standard, marks = rule_book(), MARKS[unit]

    def to_mark(inches: float, mark: float) -> float:
        step = mark / TO_THE_INCH[unit]
        return max(1, math.floor(inches / step + 0.5 + SLACK)) * step

    lengths = {
        ("scale", "knot"): standard.scale.knot * factor,
        ("torpedoes", "run"): standard.torpedoes.run * factor,
        ("shooting", "interval"): to_mark(standard.shooting.interval * factor, marks.interval),
        ("shooting", "beyond"): to_mark(standard.shooting.beyond * factor, marks.beyond),
        ("smoke", "spread"): standard.smoke.spread * factor,
        ("smoke", "clear_astern"): standard.smoke.clear_astern * factor,
    }
    return {place: tidy(drop_noise(length)) for place, length in lengths.items()}


def _lay_out(scenario: Scenario, before: float, factor: float, sea: Sea, walls: Point) -> Scenario:
    def scale(length: float) -> float:
        return tidy(drop_noise(length / before * factor))

    spare = 2 * (MOST_SEA_ROOM - LEAST_SEA_ROOM) if sea.centre else 0
    floor = [
        tidy(min(wall, drop_noise((side + spare) * factor)))
        for wall, side in zip(walls, sea.size, strict=True)
    ]

    def place(length: float, axis: int) -> float:
        shift = floor[axis] / 2 - sea.centre[axis] * factor if sea.centre else 0
        return max(0, min(floor[axis], tidy(drop_noise(scale(length) + shift))))

    def move(station: Placed) -> Placed:
        return station.model_copy(update={"x": place(station.x, 0), "y": place(station.y, 1)})

    reserve = [
        ship.model_copy(update={"station": ship.station and move(ship.station)})
        for ship in scenario.reserve or ()
    ]
    return scenario.model_copy(
        update={
            "floor": floor,
            "scatter": scale(scenario.scatter),
            "fleet_scatter": scale(scenario.fleet_scatter),
            "visibility": scenario.visibility and scale(scenario.visibility),
            "land": scenario.land
            and [[[scale(x), scale(y)] for x, y in coast] for coast in scenario.land],
            "ships": [*map(move, scenario.ships)],
            "reserve": reserve or None,
        }
    )


def _make_notes(factor: float, model: int) -> list[Message]:
    crowded = t(
        "It will be crowded. The models are large for these ranges, so they are easier "
        "to hit, and to run into. Smaller models or a larger room would ease it."
    )
    return [crowded] if factor < CROWDED * _find_suiting_factor(model) - SLACK else []
