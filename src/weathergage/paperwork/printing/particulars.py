"""The upper part of a ship's card, as bands across it: her guns and tubes, and what hits do."""

from collections.abc import Container, Iterator, Sequence
from functools import partial
from typing import TypeVar

from weathergage.messages import Message, Value, joined, t, tc, tn
from weathergage.paperwork.printing.charts import pierced_to
from weathergage.paperwork.printing.holding import Holding
from weathergage.paperwork.printing.lettering import (
    BODY,
    BOLD,
    LABEL,
    PORT,
    SMALL,
    STRONG,
    TINT,
    Style,
)
from weathergage.paperwork.printing.pen import CENTRE, FINE, HAIRLINE, PENCIL, RIGHT, Pen, Point
from weathergage.paperwork.printing.press import Piece
from weathergage.pratt.card import Card, CardBattery, gun_figures
from weathergage.pratt.card_text import merchant_warning
from weathergage.pratt.damage import if_stopped, torpedo_blow
from weathergage.pratt.optional import merchants
from weathergage.pratt.rulebook import RuleBook
from weathergage.pratt.tape import short_length
from weathergage.pratt.words import inches

Item = TypeVar("Item")
ByCalibre = dict[Message, Sequence[Value]]
"""Lines of a table, each with a figure for every gun in the rule book."""

CALIBRE = Style(BOLD, 11)
FIGURES = Style(BODY.font, 8)
MOUNT_NUMBER = Style(BODY.font, 5.5, SMALL.colour)
GUN_COLUMNS = {tc("of a gun", "Range"): 112, t("A hit"): 158, t("If stopped"): 208}
PIERCING = {"in": t("Range to pierce"), "cm": t("Range to pierce, cm")}
MOUNTS_FROM = 224
MOUNT_PITCH = 25
TUBE_PITCH = 14
TABLES_FROM = 66
TABLE_LINE = 10
CALIBRES_A_BAND = 22
TORPEDOES_A_BAND = 5


def particulars(ship: Holding, rules: RuleBook, width: float) -> Iterator[Piece]:
    card = ship.card
    if card["batteries"]:
        yield Piece(width, 12, partial(_draw_gun_headings, ship, width))
    for number, battery in enumerate(card["batteries"]):
        mounts, lost = list(enumerate(battery["mounts"], 1)), ship.mounts_lost(number)
        for some in _split_into_lots(mounts, int((width - MOUNTS_FROM) / MOUNT_PITCH)):
            yield Piece(width, 18, partial(_draw_battery, battery, some, lost, rules))
    for tubes in _split_into_lots(range(card["tubes"]), int((width - MOUNTS_FROM) / TUBE_PITCH)):
        yield Piece(width, 16, partial(_draw_tubes, card["tubes"], tubes, ship.torpedoes))
    if card.get("merchant"):
        yield Piece(width, 16, partial(_draw_warning, merchant_warning(rules), width))
        yield from _lay_out_by_calibre(t("Shell"), _tabulate_shell_hits(card, rules), rules, width)
    if card["belt"] or card["deck"]:
        yield from _lay_out_by_calibre(
            PIERCING[rules.tape.unit], _tabulate_piercing(card, rules), rules, width
        )
    for hits in _split_into_lots(
        list(enumerate(_list_torpedo_hits(card, rules), 1)), TORPEDOES_A_BAND
    ):
        taken = ship.tallied["torpedoes_taken"] if ship.tallied else 0
        yield Piece(width, 16, partial(_draw_torpedo_hits, hits, taken, width))


def _tabulate_shell_hits(card: Card, rules: RuleBook) -> ByCalibre:
    """The crib's figures do not hold for a merchant, so she has her own."""
    hits = [gun_figures(float(calibre), rules)[0] for calibre in rules.guns]
    table: ByCalibre = {t("A hit on her"): [merchants.shell_damage(hit, rules) for hit in hits]}
    if card["belt"] or card["deck"]:
        stopped = (if_stopped(hit, rules) for hit in hits)
        table[t("If stopped")] = [merchants.shell_damage(hit, rules) for hit in stopped]
    return table


def _tabulate_piercing(card: Card, rules: RuleBook) -> ByCalibre:
    """The penetration chart, worked out for her own plates."""
    table: ByCalibre = {}
    for thickness, armoured, bare in (
        (card["belt"], t("Belt {thickness}"), t("Belt: none")),
        (card["deck"], t("Deck {thickness}"), t("Deck: none")),
    ):
        plate = armoured.given(thickness=inches(thickness)) if thickness else bare
        table[plate] = [pierced_to(float(calibre), thickness, rules) for calibre in rules.guns]
    return table


def _lay_out_by_calibre(
    title: Message, table: ByCalibre, rules: RuleBook, width: float
) -> Iterator[Piece]:
    calibres = [inches(float(calibre)) for calibre in rules.guns]
    pitch = (width - TABLES_FROM) / min(len(calibres), CALIBRES_A_BAND)

    def draw(columns: Sequence[int], pen: Pen) -> None:
        pen.line((0, 3), (width, 3), HAIRLINE)
        pen.label(0, 12, title, LABEL, room=TABLES_FROM + 4)
        for place, column in enumerate(columns, 1):
            pen.text(TABLES_FROM + place * pitch, 12, calibres[column], LABEL, RIGHT)
        for line, (label, figures) in enumerate(table.items()):
            y = 23 + line * TABLE_LINE
            pen.text(0, y, label, STRONG, room=TABLES_FROM)
            for place, column in enumerate(columns, 1):
                x = TABLES_FROM + place * pitch
                pen.text(x, y, figures[column], FIGURES, RIGHT, room=pitch - 6.5)

    for columns in _split_into_lots(range(len(calibres)), CALIBRES_A_BAND):
        yield Piece(width, 18 + len(table) * TABLE_LINE, partial(draw, columns))


def _list_torpedo_hits(card: Card, rules: RuleBook) -> list[Message]:
    """What each does to her, up to the one that wrecks her or stands for all the rest."""
    hits: list[Message] = []
    longest = max(map(len, rules.torpedo_damage.values()))
    for nth in range(1, longest + 1):
        damage = torpedo_blow(card, nth, rules)["damage"]
        if damage >= card["points"]:
            return [*hits, t("No. {nth}: wrecked", nth=nth)]
        hit = t("No. {nth} on: {damage}") if nth == longest else t("No. {nth}: {damage}")
        hits.append(hit.given(nth=nth, damage=damage))
    return hits


def _split_into_lots(items: Sequence[Item], size: int) -> Iterator[Sequence[Item]]:
    return (items[first : first + size] for first in range(0, len(items), size))


def _draw_gun_headings(ship: Holding, width: float, pen: Pen) -> None:
    pen.text(0, 9, t("Guns"), LABEL)
    for heading, right in GUN_COLUMNS.items():
        pen.label(right, 9, heading, LABEL, RIGHT, room=42)
    mounts = (
        t("Mounts, with the guns in each: the tally says which is lost")
        if ship.tallied
        else t("Mounts, with the guns in each: draw lots for which is lost")
    )
    pen.text(MOUNTS_FROM, 9, mounts, LABEL, room=width - MOUNTS_FROM)


def _draw_battery(
    battery: CardBattery,
    mounts: Sequence[tuple[int, int]],
    lost: Container[int],
    rules: RuleBook,
    pen: Pen,
) -> None:
    """Mounts are numbered as the tally calls them."""
    if mounts[0][0] == 1:
        _draw_gun(battery, rules, pen)
    for place, (number, guns) in enumerate(mounts):
        x = MOUNTS_FROM + place * MOUNT_PITCH
        pen.circle((x + 7, 8.5), 7, FINE, TINT)
        pen.text(x + 7, 11.5, guns, STRONG, CENTRE, room=11)
        pen.text(x + 14.5, 16, number, MOUNT_NUMBER)
        if number in lost:
            _cross_off((x + 7, 8.5), 7, pen)


def _draw_gun(battery: CardBattery, rules: RuleBook, pen: Pen) -> None:
    guns = joined([sum(battery["mounts"]), inches(battery["calibre"])], " × ")
    pen.text(0, 12, guns, CALIBRE, room=70)
    if not battery["range"]:
        remark = t("too light to fire")
        return pen.text(max(GUN_COLUMNS.values()), 12, remark, SMALL, RIGHT, room=134)
    figures: tuple[Value, ...] = (
        short_length(battery["range"], rules.tape.unit),
        battery["damage"],
        if_stopped(battery["damage"], rules),
    )
    for text, right in zip(figures, GUN_COLUMNS.values(), strict=True):
        pen.text(right, 12, text, BODY, RIGHT, room=40)
    return None


def _draw_tubes(total: int, tubes: Sequence[int], loaded: int, pen: Pen) -> None:
    if not tubes[0]:
        pen.text(0, 11, tn("{count} tube", "{count} tubes", total), CALIBRE, room=60)
        advice = t("Cross off as fired. Empty ones are lost first.")
        pen.label(max(GUN_COLUMNS.values()), 11, advice, SMALL, RIGHT, room=144)
    for place, tube in enumerate(tubes):
        centre = (MOUNTS_FROM + place * TUBE_PITCH + 5, 8)
        pen.circle(centre, 5)
        if tube < total - loaded:
            _cross_off(centre, 5, pen)


def _cross_off(centre: Point, reach: float, pen: Pen) -> None:
    x, y = centre
    for rise in (reach, -reach):
        pen.line((x - reach, y - rise), (x + reach, y + rise), PENCIL)


def _draw_warning(warning: Message, width: float, pen: Pen) -> None:
    said = joined([warning, t("The figures below allow for it.")], " ")
    pen.text(0, 11, said, STRONG._replace(colour=PORT), room=width)


def _draw_torpedo_hits(
    hits: Sequence[tuple[int, Message]], taken: int, width: float, pen: Pen
) -> None:
    pen.line((0, 1), (width, 1), HAIRLINE)
    pen.label(0, 11.5, t("Torpedo hits on her"), LABEL, room=TABLES_FROM + 4)
    pitch = (width - TABLES_FROM - 8) / TORPEDOES_A_BAND
    for place, (nth, hit) in enumerate(hits):
        x = TABLES_FROM + 8 + place * pitch
        pen.tick_box((x, 5), nth <= taken)
        pen.text(x + 11, 11.5, hit, BODY, room=pitch - 14)
