"""The head of a ship's card: her name, the figures that give her points, and whose she is."""

from collections.abc import Iterator
from itertools import groupby

import segno

from weathergage.messages import Text, joined, t, tn
from weathergage.paperwork.printing.holding import Holding
from weathergage.paperwork.printing.lettering import (
    BODY,
    BOLD,
    LABEL,
    SMALL,
    STRONG,
    TITLE,
    WHITE,
    Style,
    set_name,
)
from weathergage.paperwork.printing.pen import FOLD, RIGHT, Pen
from weathergage.paperwork.printing.sides import draw_badge
from weathergage.pratt.card import Card
from weathergage.pratt.card_text import points_caveat, speed_in_words
from weathergage.pratt.rulebook import RuleBook
from weathergage.pratt.words import inches

PLAIN_HEAD, FULL_HEAD = 46, 64
CAPTAIN = Style(BOLD, 11)
CAVEAT = SMALL._replace(size=6)
BADGE = (38, 14)
CAPTAIN_ROOM = 130
QR_SIZE, QR_BORDER = 60, 3
BLACK = "#000000"


def head_height(ship: Holding) -> float:
    return FULL_HEAD if ship.side or ship.captain or ship.damage else PLAIN_HEAD


def draw_head(ship: Holding, sheet: Text | None, rules: RuleBook, width: float, pen: Pen) -> None:
    """`sheet` says which this is, of a card that takes several."""
    card = ship.card
    if ship.link:
        with pen.at(width - QR_SIZE + 9, 1):
            _draw_qr_code(ship.link, pen)
        width -= QR_SIZE - 3
    name, style = set_name(card["name"], TITLE.size)
    points = pen.say(card["points"])
    pen.text(0, 23, name, style, room=width - TITLE.width(points) - 16)
    pen.text(width, 23, points, TITLE, RIGHT)
    if caveat := points_caveat(card, rules):
        pen.text(width, 7.5, caveat, CAVEAT, RIGHT)
    # Translators: written under the number of a ship's points.
    unit = tn("point", "points", card["points"])
    under = pen.say(joined([sheet, unit], " · ") if sheet else unit)
    pen.text(width, 37, under, SMALL, RIGHT)
    pen.text(0, 37, joined(_summarise(card), " · "), BODY, room=width - SMALL.width(under) - 10)
    if head_height(ship) == FULL_HEAD:
        with pen.at(0, 43):
            _draw_command(ship, width, pen)


def _draw_command(ship: Holding, width: float, pen: Pen) -> None:
    x: float = 0
    if ship.side:
        draw_badge(ship.side, (0, 0), BADGE, pen)
        x = BADGE[0] + 7
    label = pen.say(t("Captain"))
    pen.text(x, 11, label, LABEL)
    x += LABEL.width(label) + 6
    standing = pen.say(joined(_describe_standing(ship), " · "))
    room = max(CAPTAIN_ROOM, width - x - STRONG.width(standing) - 8)
    if ship.captain:
        pen.text(x, 11, ship.captain, CAPTAIN, room=room)
    else:
        pen.line((x, 13), (x + CAPTAIN_ROOM, 13), FOLD)
    pen.text(width, 11, standing, STRONG, RIGHT, room=width - x - room - 7)


def _describe_standing(ship: Holding) -> Iterator[Text]:
    if ship.turn:
        yield t("Turn {turn}", turn=ship.turn)
    if ship.arrives:
        yield t("Arrives in turn {turn}", turn=ship.arrives)
    if not ship.damage and not ship.tallied:
        return
    yield (t("Damage {damage}") if ship.tallied else t("Starting damage {damage}")).given(
        damage=ship.damage
    )
    if ship.damage >= ship.card["points"]:
        yield t("Wrecked")
    elif ship.has_sailed:
        yield t("Sailed away")
    else:
        yield tn("{count} knot", "{count} knots", ship.speed)
        if ship.card["tubes"]:
            yield tn("{count} torpedo left", "{count} torpedoes left", ship.torpedoes)


def _summarise(card: Card) -> Iterator[Text]:
    if card.get("merchant"):
        yield t("Merchant")
    yield speed_in_words(card)
    yield tn("{count} ton", "{count} tons", round(card["tons"], 2))
    yield t("{length} × {beam} ft", length=round(card["length"]), beam=round(card["beam"]))
    plates = [
        plate.given(thickness=inches(thickness))
        for plate, thickness in (
            (t("belt {thickness}"), card["belt"]),
            (t("deck {thickness}"), card["deck"]),
            (t("turret {thickness}"), card["turret"]),
        )
        if thickness
    ]
    yield joined(plates) if plates else t("no armour")
    if card["planes"]:
        yield tn("{count} plane", "{count} planes", card["planes"])
    if card["mines"]:
        yield tn("{count} mine", "{count} mines", card["mines"])
    if card["aa"]:
        yield tn("{count} AA gun", "{count} AA guns", card["aa"])


def _draw_qr_code(link: str, pen: Pen) -> None:
    """Dark modules are drawn in runs, which leave no seams between them."""
    rows = segno.make_qr(link).matrix
    module = QR_SIZE / (len(rows) + 2 * QR_BORDER)
    pen.box((0, 0), (QR_SIZE, QR_SIZE), None, WHITE)
    for down, row in enumerate(rows, QR_BORDER):
        across = QR_BORDER
        for is_dark, run in groupby(row):
            length = len(list(run))
            if is_dark:
                pen.box((across * module, down * module), (length * module, module), None, BLACK)
            across += length
