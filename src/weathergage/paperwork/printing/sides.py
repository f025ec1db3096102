"""How paper tells the sides apart without colour, and says who may read it."""

from weathergage.game import Side
from weathergage.messages import Message, t
from weathergage.paperwork.printing.lettering import BOLD, NAVY, PORT, WHITE, Style
from weathergage.paperwork.printing.pen import CENTRE, Pen, Point, Stroke
from weathergage.seat_names import SIDE_NAMES

FOR_SIDE: dict[Side, Message] = {"blue": t("For Blue only"), "red": t("For Red only")}
FOR_REFEREE = t("For the referee only")
FOR_ORGANISER = t("For the organiser only")
FOR_ALL = t("For both sides")

INKS: dict[Side, str] = {"blue": NAVY, "red": PORT}
FILLS: dict[Side, str] = {"blue": NAVY, "red": WHITE}
"""Blue is solid and red is hollow, wherever they are drawn."""


def draw_badge(side: Side, corner: Point, size: Point, pen: Pen) -> None:
    (x, y), (width, height) = corner, size
    ink = INKS[side]
    pen.box(corner, size, Stroke(1, ink), FILLS[side])
    style = Style(BOLD, height * 0.78, WHITE if FILLS[side] == ink else ink)
    name = pen.say(SIDE_NAMES[side]).upper()
    pen.text(x + width / 2, y + height * 0.76, name, style, CENTRE, room=width - 4)
