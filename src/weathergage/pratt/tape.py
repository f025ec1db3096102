"""Lengths as a club's tape shows them. Every length is kept in inches, and only told in these."""

from weathergage.messages import Message, t
from weathergage.pratt.arithmetic import tidy
from weathergage.pratt.rulebook import MILLIMETRES_TO_THE_INCH, Unit

TO_THE_INCH: dict[Unit, float] = {"in": 1, "cm": MILLIMETRES_TO_THE_INCH / 10}


def reading(inches: float, unit: Unit) -> float:
    """The figure on the tape, which has no mark finer than a millimetre."""
    return inches if unit == "in" else tidy(round(inches * TO_THE_INCH[unit], 1))


def short_length(inches: float, unit: Unit) -> Message:
    length = reading(inches, unit)
    return t("{length} in", length=length) if unit == "in" else t("{length} cm", length=length)
