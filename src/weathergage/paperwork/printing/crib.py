"""The rules on one page: the turn, the gun table, the penetration chart and torpedo damage."""

from collections.abc import Iterator, Sequence
from functools import partial

from weathergage.paperwork.printing.charts import (
    ALWAYS,
    NEVER,
    on_a_tape,
    pierced_to,
)
from weathergage.paperwork.printing.lettering import (
    BODY,
    HEADING,
    LABEL,
    SMALL,
    SOFT,
    STRONG,
    TINT,
    TITLE,
    Style,
)
from weathergage.paperwork.printing.pen import RIGHT, Pen, Point
from weathergage.paperwork.printing.press import LEADING, Piece
from weathergage.pratt.arithmetic import figure
from weathergage.pratt.card import gun_figures
from weathergage.pratt.damage import if_stopped
from weathergage.pratt.rulebook import ALL, HEAVIER, RuleBook
from weathergage.pratt.words import counted, inches

THICKNESSES = (1, 1.5, 2, 2.5, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16)
GUN_COLUMNS = {"Gun": 28, "Range": 62, "A hit": 98, "If stopped": 142}
STEPS_FROM = 74
LEAST_ROW, GREATEST_ROW = 8, 15
PROVENANCE = (
    "† Pratt’s published figures are few. The penetration chart, the torpedo table and most of "
    "the gun table are reconstructions, unless your club’s rule book has replaced them. "
    "The manual’s page on the rule book marks each figure."
)


def crib(rules: RuleBook, room: Point) -> list[Piece]:
    """Lines to go one under another. The rows close up to make room for a club's extra guns."""
    width = room[0]
    before = [
        Piece(width, 24, partial(_draw_title, rules, width)),
        _draw_heading("The turn", width),
        *(_step(name, words, width) for name, words in _turn(rules).items()),
        _draw_heading("Gun table and penetration chart †", width),
        _paragraph(
            "Under each thickness of armour is the range, in inches, out to which the gun pierces "
            f"it: “{ALWAYS}” is as far as it shoots, and “{NEVER}” is never. Each ship’s card has "
            "the figures for her own belt and deck.",
            BODY,
            width,
        ),
    ]
    after = [
        *_torpedo_table(rules, width),
        Piece(width, 8, _blank),
        _paragraph(PROVENANCE, SMALL, width),
    ]
    left = room[1] - sum(piece.height for piece in (*before, *after))
    pitch = max(LEAST_ROW, min(GREATEST_ROW, left / (len(rules.guns) + 1)))
    return [*before, *_gun_table(rules, width, pitch), *after]


def _turn(rules: RuleBook) -> dict[str, str]:
    moving, armour, turn = rules.moving, rules.armour, f"{figure(rules.moving.greatest_turn)}°"
    return {
        "1  Launch": "Before a ship moves, lay a marker at her funnel for each torpedo that she "
        "fires, pointing along its course. A tube fires once.",
        "2  Move": f"All ships move together, from {counted(moving.least_speed, 'knot')} up to "
        f"what the card allows. A knot is {on_a_tape(rules.scale.knot)}. The funnel follows one "
        f"arc for the whole move, turning at most {turn}; or an S of two arcs alike, turning less "
        f"than {turn} in all. There is no pivoting, and no straight run after a turn.",
        "3  Torpedoes": f"Each runs {on_a_tape(rules.torpedoes.run)}, for "
        f"{counted(rules.torpedoes.moves, 'move')}, starting with that of its launch. It hits the "
        "first hull that its run touches, friend or foe. The damage counts before the shooting.",
        "4  Shoot": "Lay an arrow at the funnel, pointing along the line of fire. Write on it the "
        "guns, the shells and the range, guessed by eye: nobody measures. The first shell flies "
        f"that range, and each later one {on_a_tape(rules.shooting.interval)} less, unless the "
        "arrow gives another interval. A battery may split its guns among arrows.",
        "5  Measure": "The referee measures each range from the bow, to the line of fire. A shell "
        f"hits if it falls on a hull or up to {on_a_tape(rules.shooting.beyond)} beyond it; short "
        "is a miss. A red tee marks a hit, and a white one a miss.",
        "6  Damage": f"A shell whose line meets the keel at {figure(armour.broadside)}° or more "
        "strikes the belt; any other, the deck. If the armour stops it, it does "
        f"{figure(100 * armour.unpenetrated)}% of its damage. Only her own captain is told what a "
        "ship has suffered. All fire is simultaneous, and a wreck leaves the floor afterwards.",
        "The end": "A side whose ships are all wrecked has lost. Otherwise, a side still on the "
        "floor wins if the share of its fleet’s points that it has lost is the lower by "
        f"{figure(100 * rules.ending.margin)} in a hundred.",
    }


def _blank(pen: Pen) -> None:
    """Space between lines."""


def _draw_title(rules: RuleBook, width: float, pen: Pen) -> None:
    pen.text(0, 16, "Fletcher Pratt’s naval wargame", TITLE)
    pen.text(width, 16, f"Crib for models at 1:{rules.scale.model}", BODY, RIGHT)


def _draw_heading(text: str, width: float) -> Piece:
    def draw(pen: Pen) -> None:
        pen.text(0, 16, text, HEADING)
        pen.line((0, 20), (width, 20))

    return Piece(width, 23, draw)


def _paragraph(text: str, style: Style, width: float) -> Piece:
    lines = style.wrap(text, width)

    def draw(pen: Pen) -> None:
        for number, line in enumerate(lines):
            pen.text(0, 9 + number * LEADING, line, style)

    return Piece(width, len(lines) * LEADING + 4, draw)


def _step(name: str, words: str, width: float) -> Piece:
    paragraph = _paragraph(words, BODY, width - STEPS_FROM)

    def draw(pen: Pen) -> None:
        pen.text(0, 9, name, STRONG)
        with pen.at(STEPS_FROM, 0):
            paragraph.draw(pen)

    return Piece(width, paragraph.height, draw)


def _gun_table(rules: RuleBook, width: float, pitch: float) -> Iterator[Piece]:
    start = max(GUN_COLUMNS.values()) + 6
    plates = [
        start + (width - 3 - start) * n / len(THICKNESSES) for n in range(1, len(THICKNESSES) + 1)
    ]
    rows = [[*GUN_COLUMNS, *map(inches, THICKNESSES)]]
    for calibre in map(float, rules.guns):
        damage, reach = gun_figures(calibre, rules)
        figures = (reach, damage, if_stopped(damage, rules))
        limits = (pierced_to(calibre, thickness, rules) for thickness in THICKNESSES)
        rows.append([inches(calibre), *map(figure, figures), *limits])
    return _table(rows, [*GUN_COLUMNS.values(), *plates], (width, pitch))


def _torpedo_table(rules: RuleBook, width: float) -> Iterator[Piece]:
    most = max(map(len, rules.torpedo_damage.values()))
    rows = [["Her tons", *(f"Hit {nth}" for nth in range(1, most)), f"Hit {most} on"]]
    for tons, shares in rules.torpedo_damage.items():
        rest = [] if ALL in shares else shares[-1:] * (most - len(shares))
        ships = HEAVIER if tons == HEAVIER else f"under {figure(float(tons))}"
        rows.append([ships, *shares, *rest])
    edges = [62 + min(60, (width - 65) / most) * nth for nth in range(most + 1)]
    yield _draw_heading("Torpedo damage, as a share of her full points †", width)
    yield from _table(rows, edges, (width, 13))


def _table(rows: Sequence[Sequence[str]], edges: Sequence[float], size: Point) -> Iterator[Piece]:
    """`edges` are where the columns end. The first row and the first column are headings."""
    for number, row in enumerate(rows):
        yield Piece(*size, partial(_draw_row, row, number, edges, size))


def _draw_row(
    row: Sequence[str], number: int, edges: Sequence[float], size: Point, pen: Pen
) -> None:
    if number % 2:
        pen.box((0, 0), (edges[-1] + 3, size[1]), None, TINT)
    for text, left, right in zip(row, (0, *edges), edges, strict=False):
        style = LABEL._replace(size=8) if not number else BODY if left else STRONG
        if number and text in (ALWAYS, NEVER):
            style = style._replace(colour=SOFT)
        style = style._replace(size=min(style.size, size[1] - 1)).fitted(text, right - left - 4.5)
        pen.text(right, (size[1] + style.size * 0.66) / 2, text, style, RIGHT)
