"""What to call a seat that nobody has named, as in common/names.js."""

import re

from weathergage.game import Seat
from weathergage.messages import Quote, Term, in_quotation_marks, quote, t

SIDE_NAMES = {"blue": t("Blue"), "red": t("Red")}
NAMES = SIDE_NAMES | {"referee": t("Referee")}
NUMBERED = {
    "blue ": t("Blue {number}"),
    "red ": t("Red {number}"),
    "referee-": t("Referee {number}"),
}
NUMBERED_SEAT = re.compile(r"(blue |red |referee-)(\d+)")


def word_seat(seat: Seat) -> str:
    """A name that somebody typed stays just as it was."""
    if numbered := NUMBERED_SEAT.fullmatch(seat):
        return Term(seat, NUMBERED[numbered[1]].given(number=numbered[2]))
    return Term(seat, NAMES[seat]) if seat in NAMES else seat


def quote_seat(seat: Seat) -> Quote:
    """In English it is the name that the API knows."""
    quoted, worded = quote(seat), word_seat(seat)
    if isinstance(worded, Term):
        quoted.wording = in_quotation_marks(worded)
    return quoted
