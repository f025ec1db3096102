"""Whole numbers and bearings, as ships, battles and orders give them."""

from typing import Annotated

from pydantic import AfterValidator, BeforeValidator

from weathergage.pratt.geometry import on_compass


def _as_int_if_whole(value: object) -> object:
    """JSON has one kind of number, so 24.0 knots is 24 knots."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


Whole = Annotated[int, BeforeValidator(_as_int_if_whole)]
Bearing = Annotated[float, AfterValidator(on_compass)]
