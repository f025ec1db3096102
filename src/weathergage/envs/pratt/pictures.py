"""A battle as text and as a chart, from the views of one captain or several."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from font_source_sans_pro import SourceSansPro
from PIL import Image, ImageDraw, ImageFont

from weathergage.envs.pratt.targets import Target, centre_of
from weathergage.game import Outcome
from weathergage.pratt.geometry import ahead
from weathergage.pratt.view_types import ShipJson, TorpedoJson, View

WIDTH, HEIGHT, CAPTION = 960, 752, 32
FINENESS = 2  # Pillow's shapes have jagged edges, so the chart is drawn large and then reduced.
MOST_NAMED = 12
PAPER, INK, FAINT = "#f6f1e4", "#1f2933", "#5f6f78"
SEA, LAND, SMOKE = "#a9cbd9", "#b8a878", "#7d8489"
SIDE_COLOURS = {"blue": "#1a5a9c", "red": "#ad2e20"}
HIT, MISS = "#ffd21f", "#ffffff"


def describe_battle(views: Sequence[View], outcome: Outcome | None) -> str:
    ships = _gather_ships(views)
    lines = [_write_caption(views[0], outcome)]
    for ship in ships.values():
        line = f"{ship['side']:<5}{ship['name']}: {ship['status']} at {_describe_pose(ship)}"
        if "damage" in ship and ship["status"] == "afloat":
            cards = (view["classes"] for view in views if ship in view["ships"])
            points = next(cards)[ship["class"]]["points"]
            line += f", {ship['speed']} knots, damage {ship['damage']:,} of {points:,}"
        lines.append(line)
    lines += (
        f"     {lost['name']}: last seen in turn {lost['turn']} at {_describe_pose(lost)}"
        for view in views
        for lost in view["contacts"]
        if lost["name"] not in ships
    )
    lines += (
        f"{salvo['by']} fired {salvo['shells']} at {salvo['range']:.1f} inches: "
        f"{sum(salvo['hits'].values())} hit, {salvo['over']} over, {salvo['short']} short"
        for view in views
        for salvo in view["log"]
        if salvo["turn"] == view["tees_turn"]
    )
    if torpedoes := _gather_torpedoes(views):
        lines.append(f"Torpedoes in the water: {len(torpedoes)}")
    return "\n".join(lines)


def draw_battle(views: Sequence[View], outcome: Outcome | None) -> Image.Image:
    first, ships = views[0], _gather_ships(views)
    chart = _Chart(first["floor"])
    for coast in first.get("land", ()):
        chart.fill(coast, LAND)
    for cloud in first["clouds"]:
        chart.stroke(cloud["track"], SMOKE, 2 * first["rules"]["smoke"]["spread"])
    for torpedo in _gather_torpedoes(views):
        head, run = centre_of(torpedo), first["rules"]["torpedoes"]["run"]
        chart.stroke([ahead(head, torpedo["bearing"], -run / 3), head], INK)
    lost = [each for view in views for each in view["contacts"] if each["name"] not in ships]
    shown = [ship for ship in ships.values() if ship["status"] != "sailed"]
    for contact in lost:
        chart.stroke(_trace_outline(contact), FAINT)
    for ship in shown:
        colour = INK if ship["status"] == "wrecked" else SIDE_COLOURS[ship["side"]]
        (chart.stroke if ship["status"] == "expected" else chart.fill)(_trace_outline(ship), colour)
    for view in views:
        for tee in view["tees"]:
            chart.dot(centre_of(tee), HIT if tee["hit"] else MISS)
    named: list[Target] = [*shown, *lost]
    for each in named if len(named) <= MOST_NAMED else ():
        chart.label(ahead(centre_of(each), 180, each["length"] / 2), each["name"])
    return chart.frame(_write_caption(first, outcome))


def _write_caption(view: View, outcome: Outcome | None) -> str:
    if outcome is None:
        return f"{view['title']}: turn {view['turn']} of {view['last_turn']}, {view['phase']}"
    result = f"{outcome.winner} wins" if outcome.winner else "a draw"
    return f"{view['title']}: {result} ({outcome.reason})"


def _describe_pose(ship: Target) -> str:
    return f"({ship['x']:.1f}, {ship['y']:.1f}), heading {ship['heading']:.0f}"


def _gather_ships(views: Sequence[View]) -> dict[str, ShipJson]:
    """Each as her own captain sees her, if his view is among them."""
    listed = [ship for view in views for ship in view["ships"]]
    commanded = [ship for ship in listed if "damage" in ship]
    return {ship["name"]: ship for ship in (*listed, *commanded)}


def _gather_torpedoes(views: Sequence[View]) -> list[TorpedoJson]:
    """Each as the captain who launched it sees it, if his view is among them."""
    seers = {ship["name"]: view for view in views for ship in view["ships"] if "damage" in ship}
    return [
        torpedo
        for view in views
        for torpedo in view["torpedoes"]
        if len(views) == 1 or seers.get(torpedo["by"] or "") is view
    ]


def _trace_outline(ship: Target) -> Iterator[Sequence[float]]:
    """From her bow and back to it. Her stern is drawn square, to show which way she points."""
    for along, across in (2, 0), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, 0):
        on_keel = ahead(centre_of(ship), ship["heading"], along * ship["length"] / 4)
        yield ahead(on_keel, ship["heading"] + 90, across * ship["beam"] / 4)


@cache
def _load_font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(SourceSansPro, size)


class _Chart:
    """The floor, north up and as large as will fit. It is given inches."""

    def __init__(self, floor: Sequence[float]) -> None:
        width, self._height = floor
        self._scale = FINENESS * min(WIDTH / width, (HEIGHT - CAPTION) / self._height)
        across, down = (max(1, round(inches * self._scale)) for inches in floor)
        self._image = Image.new("RGB", (across, down), SEA)
        self._pen = ImageDraw.Draw(self._image)

    def fill(self, corners: Iterable[Sequence[float]], colour: str) -> None:
        self._pen.polygon([*map(self._to_pixels, corners)], colour, colour, FINENESS)

    def stroke(self, points: Iterable[Sequence[float]], colour: str, inches: float = 0) -> None:
        width = max(FINENESS, round(inches * self._scale))
        self._pen.line([*map(self._to_pixels, points)], colour, width, joint="curve")

    def dot(self, point: Sequence[float], colour: str) -> None:
        (x, y), radius = self._to_pixels(point), 1.5 * FINENESS
        self._pen.ellipse((x - radius, y - radius, x + radius, y + radius), colour)

    def label(self, point: Sequence[float], text: str) -> None:
        self._pen.text(self._to_pixels(point), text, INK, _load_font(13 * FINENESS), anchor="ma")

    def frame(self, caption: str) -> Image.Image:
        page, floor = Image.new("RGB", (WIDTH, HEIGHT), PAPER), self._image.reduce(FINENESS)
        page.paste(floor, ((WIDTH - floor.width) // 2, (HEIGHT + CAPTION - floor.height) // 2))
        ImageDraw.Draw(page).text((10, CAPTION / 2), caption, INK, _load_font(18), anchor="lm")
        return page

    def _to_pixels(self, point: Sequence[float]) -> tuple[float, float]:
        return point[0] * self._scale, (self._height - point[1]) * self._scale
