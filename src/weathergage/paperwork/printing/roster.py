"""The organiser's roster: who has which ships, and what each side comes to."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from weathergage.messages import Text, Value, t, tn
from weathergage.paperwork.printing.blocks import Blocks, Column, Total
from weathergage.paperwork.printing.holding import Holding, by_side
from weathergage.paperwork.printing.pen import RIGHT
from weathergage.paperwork.printing.press import Piece, Press
from weathergage.paperwork.printing.sides import FOR_ORGANISER
from weathergage.seat_names import SIDE_NAMES

TITLE = t("Roster")
CAPTAIN, SHIP = Column(t("Captain"), 24), Column(t("Ship"), 32)
FIGURES = (Column(t("Points"), 11, RIGHT), Column(t("Damage"), 11, RIGHT))
COLUMNS = (
    CAPTAIN,
    SHIP,
    *FIGURES,
    Column(t("Arrives in turn"), 11, RIGHT),
    Column(t("Captain’s points"), 12, RIGHT),
)
RESERVE_COLUMNS = (CAPTAIN, SHIP, *FIGURES, Column(t("Side"), 11, RIGHT), Column("", 12))


def print_roster(
    press: Press, ships: Sequence[Holding], reserve: Sequence[Holding], title: Text
) -> None:
    press.to_read(TITLE, _lay_out(Blocks(press), ships, reserve, title), FOR_ORGANISER)


def _lay_out(
    blocks: Blocks, ships: Sequence[Holding], reserve: Sequence[Holding], title: Text
) -> Iterator[Piece]:
    yield blocks.title(title, TITLE, FOR_ORGANISER)
    for side, fleet in by_side(ships).items():
        yield blocks.heading(SIDE_NAMES[side] if side else "")
        yield from blocks.table(COLUMNS, [*_make_rows(fleet), _make_total(fleet)])
    if reserve:
        rows = (
            [*_make_cells(ship), SIDE_NAMES[ship.side] if ship.side else ""] for ship in reserve
        )
        yield blocks.heading(t("In reserve"))
        yield from blocks.table(RESERVE_COLUMNS, [*rows, _make_total(reserve)])


def _make_rows(fleet: Sequence[Holding]) -> Iterator[list[Value]]:
    """A captain's points stand beside the first of his ships."""
    for captain, ships in groupby(fleet, lambda ship: ship.captain):
        command = list(ships)
        for ship in command:
            points = _sum_points(command) if captain and ship is command[0] else ""
            yield [*_make_cells(ship), ship.arrives or "", points]


def _make_cells(ship: Holding) -> list[Value]:
    return [ship.captain or "", ship.name, ship.card["points"], ship.damage or ""]


def _make_total(ships: Sequence[Holding]) -> Total:
    captains = len({ship.captain for ship in ships if ship.captain})
    return Total(
        [
            tn("{count} captain", "{count} captains", captains) if captains else "",
            tn("{count} ship", "{count} ships", len(ships)),
            _sum_points(ships),
            sum(ship.damage for ship in ships) or "",
        ]
    )


def _sum_points(ships: Sequence[Holding]) -> int:
    return sum(ship.card["points"] for ship in ships)
