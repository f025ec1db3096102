"""The arithmetic of a referee with a pencil: decimals are exact, and halves round up."""

from fractions import Fraction

PLACES = 9
HAIR = 10.0**-PLACES
"""Less than this is floating-point noise, which must never decide a hit."""


def exact(number: float) -> Fraction:
    """The number as it was written: 4.2 is 42/10, not the nearest binary fraction."""
    return Fraction(str(number))


def rounded(number: Fraction) -> int:
    return rounded_ratio(number.numerator, number.denominator)


def rounded_ratio(numerator: int, denominator: int) -> int:
    return (2 * numerator + denominator) // (2 * denominator)


def drop_noise(number: float) -> float:
    """A result without its noise, so that 56.3 - 3 × 0.1 is 56 and -0.0 is 0."""
    return round(number, PLACES) + 0.0


def tidy(number: float) -> float:
    """A whole number as an int, so that JSON says 29 knots and not 29.0."""
    return int(number) if number == int(number) else number
