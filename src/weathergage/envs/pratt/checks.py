"""What both of Pratt's environments refuse."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from weathergage.game import Malformed, OutOfTurn, Seat
from weathergage.messages import joined, quote, t


def read_action(action: ArrayLike, seat: Seat, shape: tuple[int, ...] | None) -> list[Any]:
    """As plain numbers, each brought within -1 to 1."""
    try:
        array = np.asarray(action, np.float64)
    except (TypeError, ValueError):
        array = None
    if array is None or array.shape != shape or np.isnan(array).any():
        raise Malformed(
            "wrong-action-shape",
            t(
                "The action of {agent} should be numbers in the shape {shape}, with no NaN.",
                agent=seat,
                shape=str(shape),
            ),
        )
    figures: list[Any] = array.clip(-1, 1).tolist()
    return figures


def check_seat(seat: Seat, seats: Sequence[Seat]) -> None:
    if seat not in seats:
        raise Malformed(
            "no-such-agent",
            t(
                "There is no agent {agent}. There are {agents}.",
                agent=quote(seat),
                agents=joined(seats),
            ),
        )


def no_battle() -> OutOfTurn:
    return OutOfTurn("no-battle", t("No battle is being fought. Call reset() first."))


def wrong_battle(seat: Seat) -> Malformed:
    return Malformed(
        "policy-for-another-battle",
        t(
            "The battle that {seat} is in does not fit the spaces of this policy's environment. "
            "Give both the same scenario.",
            seat=quote(seat),
        ),
    )
