"""Paper ships, each the very shape that the rules give her hull (P1)."""

import math
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from weathergage.paperwork.printing.holding import Holding
from weathergage.paperwork.printing.lettering import FAINT, INK, SMALL, TINT, WHITE, set_name
from weathergage.paperwork.printing.pen import CENTRE, FINE, FOLD, INCH, Pen, Point
from weathergage.paperwork.printing.press import GLUE, GLUE_TAB, MOST_PARTS, Piece, name_part
from weathergage.paperwork.printing.sides import draw_badge
from weathergage.pratt.card import Card, on_the_floor
from weathergage.pratt.rulebook import RuleBook

FLAG_HEIGHT = 17
BADGE_HEIGHT = 9
LEAST_FLAG_WIDTH = 40
NAME, LEAST_NAME = 10, 7
MOST_TURRETS_DRAWN = 8
MOST_BARRELS_DRAWN = 4


class HullPlan(NamedTuple):
    """Distances along her are from the stern."""

    length: float
    beam: float
    taper: float

    def half_beam(self, along: float) -> float:
        return self.beam / 2 * min(1, min(along, self.length - along) / self.taper)

    def outline(self, start: float, end: float) -> list[Point]:
        shoulders = (self.taper, self.length - self.taper)
        stations = [start, *(along for along in shoulders if start < along < end), end]
        side = [(along, self.half_beam(along)) for along in stations]
        return side + [(along, -out) for along, out in reversed(side)]


class Section(NamedTuple):
    """The stretch of a hull that goes on one strip of paper."""

    start: float
    end: float
    tab: float
    number: int
    total: int

    @property
    def length(self) -> float:
        return self.end - self.start


def paper_ship(ship: Holding, rules: RuleBook, room: Point) -> list[Piece]:
    """In parts if she is longer than the page. None, if she is too large for paper."""
    card, flag = ship.card, FLAG_HEIGHT + (BADGE_HEIGHT if ship.side else 0)
    length, beam = (on_the_floor(feet, rules) * INCH for feet in (card["length"], card["beam"]))
    hull = HullPlan(length, beam, length * (1 - rules.hull.full_beam) / 2)
    count = 1 if length <= room[0] else math.ceil(length / (room[0] - GLUE_TAB))
    if count > MOST_PARTS or beam + flag > room[1]:
        return []
    pieces = []
    for section in _split_hull(length, count):
        width = max(section.length + section.tab, _find_least_flag_width(card))
        pieces.append(Piece(width, beam + flag, partial(_draw, ship, hull, section, flag)))
    return pieces


def _split_hull(length: float, count: int) -> Iterator[Section]:
    for number in range(1, count + 1):
        start, end = length * (number - 1) / count, length * number / count
        yield Section(start, end, GLUE_TAB if number < count else 0, number, count)


def _find_least_flag_width(card: Card) -> float:
    """Wider than a small hull, if her name could not otherwise be read."""
    name, style = set_name(card["name"], LEAST_NAME)
    return max(LEAST_FLAG_WIDTH, style.width(name) + 6)


def _draw(ship: Holding, hull: HullPlan, section: Section, top: float, pen: Pen) -> None:
    start, end, tab, *_ = section
    indent = max(0, _find_least_flag_width(ship.card) - section.length) / 2
    with pen.at(indent - start, top + hull.beam / 2):
        flag = _draw_flag(ship, hull, section, pen)
        if tab:
            pen.shape(hull.outline(end, end + tab), FINE, WHITE)
            pen.text(end + tab / 2, 2, GLUE, SMALL, CENTRE, room=tab - 2)
        pen.shape(hull.outline(start, end), fill=TINT)
        pen.line(*flag, FOLD._replace(width=1.2, colour=WHITE))
        with pen.within(hull.outline(start, end)):
            _draw_fittings(ship.card, hull, section, pen)


def _draw_flag(ship: Holding, hull: HullPlan, section: Section, pen: Pen) -> tuple[Point, Point]:
    """A tab that stands up to show her name and her side. Returns the ends of its fold."""
    least = _find_least_flag_width(ship.card)
    left = max(section.start, min(hull.taper, section.end - least))
    right = min(section.end, max(hull.length - hull.taper, section.start + least))
    middle = (left + right) / 2 if section.length > least else (section.start + section.end) / 2
    part = name_part(ship.card["name"], section.number, section.total)
    name, style = set_name(pen.say(part), NAME)
    width = max(least, min(right - left, style.width(name) + 16))
    side = -hull.beam / 2
    pen.box((middle - width / 2, side - FLAG_HEIGHT), (width, FLAG_HEIGHT - side))
    pen.text(middle, side - 5, name, style, CENTRE, room=width - 6)
    if ship.side:
        corner = (middle - width / 2, side - FLAG_HEIGHT - BADGE_HEIGHT)
        draw_badge(ship.side, corner, (width, BADGE_HEIGHT), pen)
    return (middle - width / 2, side), (middle + width / 2, side)


def _draw_fittings(card: Card, hull: HullPlan, section: Section, pen: Pen) -> None:
    """Her funnel and her bow, from which all is measured, and her main turrets for the look."""
    length, size = hull.length, min(hull.beam, hull.length / 7, INCH)
    if section.end == length:
        pen.shape(hull.outline(max(section.start, length - hull.taper / 3), length), None, INK)
    if section.start <= length / 2 <= section.end:
        pen.circle((length / 2, 0), size * 0.2, None, INK)
        pen.circle((length / 2, 0), size * 0.04, None, WHITE)
    mounts = card["batteries"][0]["mounts"][:MOST_TURRETS_DRAWN] if card["batteries"] else []
    forward = math.ceil(len(mounts) / 2)
    pitch = length * min(0.1, 0.24 / max(1, forward))
    radius = min(size * 0.2, pitch * 0.27)
    for number, guns in enumerate(mounts):
        way, place = (1, number) if number < forward else (-1, len(mounts) - 1 - number)
        along = length / 2 + way * (length * 0.27 - place * pitch)
        if section.start - 3 * radius < along < section.end + 3 * radius:
            with pen.at(along, 0):
                _draw_turret(min(guns, MOST_BARRELS_DRAWN), radius, way, pen)


def _draw_turret(guns: int, radius: float, way: int, pen: Pen) -> None:
    for barrel in range(guns):
        across = (barrel - (guns - 1) / 2) * radius * 0.42
        pen.line((0, across), (way * radius * 2.4, across), FINE._replace(width=radius / 6))
    pen.circle((0, 0), radius, FINE, FAINT)
