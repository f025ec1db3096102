"""The rules on one page: the turn, the gun table, the penetration chart and torpedo damage."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from weathergage.messages import Message, Text, Value, t, tc, tn
from weathergage.paperwork.printing.blocks import Blocks
from weathergage.paperwork.printing.charts import ALWAYS, NEVER, knot_length, on_a_tape, pierced_to
from weathergage.paperwork.printing.lettering import (
    BODY,
    LABEL,
    SMALL,
    SOFT,
    STRONG,
    TINT,
    TITLE,
    Style,
)
from weathergage.paperwork.printing.pen import RIGHT, Pen, Point
from weathergage.paperwork.printing.press import GAME, Piece, Press
from weathergage.pratt.card import gun_figures
from weathergage.pratt.damage import if_stopped
from weathergage.pratt.rulebook import ALL, HEAVIER, RuleBook
from weathergage.pratt.tape import reading
from weathergage.pratt.words import inches

THICKNESSES = (1, 1.5, 2, 2.5, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16)
GUN_COLUMNS = {t("Gun"): 34, tc("of a gun", "Range"): 72, t("A hit"): 104, t("If stopped"): 146}
LEAST_ROW, GREATEST_ROW = 8, 15
PROSE_SIZES = (9, 8.5, 8, 7.5, 7)
CHART_KEYS = {
    "in": t(
        "Under each thickness of armour is the range, in inches, out to which the "
        "gun pierces it: “{always}” is as far as it shoots, and “{never}” is never. "
        "Each ship’s card has the figures for her own belt and deck."
    ),
    "cm": t(
        "Ranges are in centimetres. Under each thickness of armour is the range out to which "
        "the gun pierces it: “{always}” is as far as it shoots, and “{never}” is never. "
        "Each ship’s card has the figures for her own belt and deck."
    ),
}
PROVENANCE = t(
    "† Pratt’s published figures are few. The penetration chart, the torpedo "
    "table and most of the gun table are reconstructions, unless your club’s "
    "rule book has replaced them. The manual’s page on the rule book marks each "
    "figure."
)


def crib(rules: RuleBook, terms: Mapping[Message, Text], press: Press) -> list[Piece]:
    """`terms` follow the turn. To fit one page the gun table closes up, then the prose shrinks."""
    (width, height), blocks = press.room, Blocks(press)
    after = [
        blocks.heading(t("Torpedo damage, as a share of her full points †")),
        *_make_torpedo_table(rules, width),
        blocks.space(4),
        *blocks.paragraph(PROVENANCE, SMALL),
    ]
    for size in PROSE_SIZES:
        before = [*_explain(rules, terms, BODY._replace(size=size), blocks)]
        pitch = (height - sum(piece.height for piece in (*before, *after))) / (len(rules.guns) + 1)
        if pitch >= LEAST_ROW:
            break
    return [
        *before,
        *_make_gun_table(rules, width, max(LEAST_ROW, min(GREATEST_ROW, pitch))),
        *after,
    ]


def _explain(
    rules: RuleBook, terms: Mapping[Message, Text], style: Style, blocks: Blocks
) -> Iterator[Piece]:
    key = CHART_KEYS[rules.tape.unit].given(always=ALWAYS, never=NEVER)
    yield Piece(blocks.width, 24, partial(_draw_title, rules, blocks.width))
    yield blocks.heading(t("The turn"))
    yield from blocks.terms({**_explain_turn(rules), **terms}, style)
    yield blocks.heading(t("Gun table and penetration chart †"))
    yield from blocks.paragraph(key, style)


def _explain_turn(rules: RuleBook) -> dict[Message, Text]:
    moving, armour = rules.moving, rules.armour
    return {
        t("1  Launch"): t(
            "Before a ship moves, lay a marker at her funnel for each torpedo that she "
            "fires, pointing along its course. A tube fires once."
        ),
        t("2  Move"): tn(
            "All ships move together, from {count} knot up to what the card allows. A "
            "knot is {knot}. The funnel follows one arc for the whole move, turning at "
            "most {turn}°; or an S of two arcs alike, turning less than {turn}° in all. "
            "There is no pivoting, and no straight run after a turn.",
            "All ships move together, from {count} knots up to what the card allows. A "
            "knot is {knot}. The funnel follows one arc for the whole move, turning at "
            "most {turn}°; or an S of two arcs alike, turning less than {turn}° in all. "
            "There is no pivoting, and no straight run after a turn.",
            moving.least_speed,
            knot=knot_length(rules),
            turn=moving.greatest_turn,
        ),
        t("3  Torpedoes"): tn(
            "Each runs {run}, for {count} move, starting with that of its launch. It "
            "hits the first hull that its run touches, friend or foe. The damage counts "
            "before the shooting.",
            "Each runs {run}, for {count} moves, starting with that of its launch. It "
            "hits the first hull that its run touches, friend or foe. The damage counts "
            "before the shooting.",
            rules.torpedoes.moves,
            run=on_a_tape(rules.torpedoes.run, rules),
        ),
        t("4  Shoot"): t(
            "Lay an arrow at the funnel, pointing along the line of fire. Write on it "
            "the guns, the shells and the range, guessed by eye: nobody measures. The "
            "first shell flies that range, and each later one {interval} less, unless "
            "the arrow gives another interval. A battery may split its guns among "
            "arrows.",
            interval=on_a_tape(rules.shooting.interval, rules),
        ),
        t("5  Measure"): t(
            "The referee measures each range from the bow, to the line of fire. A shell "
            "hits if it falls on a hull or up to {beyond} beyond it; short is a miss. "
            "A red tee marks a hit, and a white one a miss.",
            beyond=on_a_tape(rules.shooting.beyond, rules),
        ),
        t("6  Damage"): t(
            "A shell whose line meets the keel at {angle}° or more strikes the belt; "
            "any other, the deck. If the armour stops it, it does {percent}% of its "
            "damage. Only her own captain is told what a ship has suffered. All fire is "
            "simultaneous, and a wreck leaves the floor afterwards.",
            angle=armour.broadside,
            percent=100 * armour.unpenetrated,
        ),
    }


def _draw_title(rules: RuleBook, width: float, pen: Pen) -> None:
    scale = pen.say(t("Crib for models at 1:{scale}", scale=str(rules.scale.model)))
    pen.text(0, 16, GAME, TITLE, room=width - BODY.width(scale) - 12)
    pen.text(width, 16, scale, BODY, RIGHT)


def _make_gun_table(rules: RuleBook, width: float, pitch: float) -> Iterator[Piece]:
    start = max(GUN_COLUMNS.values()) + 6
    plates = [
        start + (width - 3 - start) * n / len(THICKNESSES) for n in range(1, len(THICKNESSES) + 1)
    ]
    rows: list[list[Value]] = [[*GUN_COLUMNS, *map(inches, THICKNESSES)]]
    for calibre in map(float, rules.guns):
        damage, reach = gun_figures(calibre, rules)
        figures = (reading(reach, rules.tape.unit), damage, if_stopped(damage, rules))
        limits = (pierced_to(calibre, thickness, rules) for thickness in THICKNESSES)
        rows.append([inches(calibre), *figures, *limits])
    return _make_table(rows, [*GUN_COLUMNS.values(), *plates], (width, pitch))


def _make_torpedo_table(rules: RuleBook, width: float) -> Iterator[Piece]:
    most = max(map(len, rules.torpedo_damage.values()))
    hits = [*(t("Hit {nth}", nth=nth) for nth in range(1, most)), t("Hit {nth} on", nth=most)]
    rows: list[list[Value]] = [[t("Her tons"), *hits]]
    for tons, shares in rules.torpedo_damage.items():
        rest = [] if ALL in shares else shares[-1:] * (most - len(shares))
        ships = t("heavier") if tons == HEAVIER else t("under {tons}", tons=float(tons))
        cells = (tc("share of points", "all") if share == ALL else share for share in shares)
        rows.append([ships, *cells, *rest])
    edges = [76 + min(60, (width - 79) / most) * nth for nth in range(most + 1)]
    return _make_table(rows, edges, (width, 12))


def _make_table(
    rows: Sequence[Sequence[Value]], edges: Sequence[float], size: Point
) -> Iterator[Piece]:
    """`edges` are where the columns end. The first row and the first column are headings."""
    for number, row in enumerate(rows):
        yield Piece(*size, partial(_draw_row, row, number, edges, size))


def _draw_row(
    row: Sequence[Value], number: int, edges: Sequence[float], size: Point, pen: Pen
) -> None:
    if number % 2:
        pen.box((0, 0), (edges[-1] + 3, size[1]), None, TINT)
    for text, left, right in zip(row, (0, *edges), edges, strict=False):
        style = LABEL._replace(size=8) if not number else BODY if left else STRONG
        if number and text in (ALWAYS, NEVER):
            style = style._replace(colour=SOFT)
        style = style._replace(size=min(style.size, size[1] - 1))
        style = style.fitted(pen.say(text), right - left - 4.5)
        pen.text(right, (size[1] + style.size * 0.66) / 2, text, style, RIGHT)
