"""How large a tally may grow. Whichever limit it has reached, the battle can still be ended."""

from weathergage.game import Malformed, Refusal
from weathergage.messages import t, tn
from weathergage.pratt.tally.state import Tally

MOST_SHIPS = 500
MOST_ROWS = 50_000
MOST_SEATS = 600
MOST_ENTRIES = 5_000
MOST_ENTRIES_SHOWN = 100_000
"""With no referee, each captain has a log of his own. This is the most in all of them."""
MOST_STEPS = 5_000
MOST_REVISIONS = 15_000
MOST_PASSES = 5_000


def check_ships(ships: int) -> None:
    if not 1 <= ships <= MOST_SHIPS:
        raise Malformed(
            "tally-size",
            tn(
                "A tally has from 1 to {count} ship, not {found}.",
                "A tally has from 1 to {count} ships, not {found}.",
                MOST_SHIPS,
                found=ships,
            ),
        )


def check_rows(rows: int) -> None:
    if rows > MOST_ROWS:
        raise Refusal(
            "cards-too-long",
            tn(
                "A tally’s ships have at most {count} knot, mount or tube in all, not {found}.",
                "A tally’s ships have at most {count} knots, mounts and tubes in all, not {found}.",
                MOST_ROWS,
                found=rows,
            ),
        )


def check_room_for_seat(tally: Tally) -> None:
    if len(tally.seats) >= MOST_SEATS:
        raise Refusal(
            "too-many-seats",
            tn(
                "A tally has at most {count} seat.",
                "A tally has at most {count} seats.",
                MOST_SEATS,
            ),
        )


def check_room_for_entry(tally: Tally) -> None:
    logs = 1 if tally.is_refereed else max(1, tally.count_captains())
    if len(tally.log) >= (most := min(MOST_ENTRIES, MOST_ENTRIES_SHOWN // logs)):
        raise Refusal(
            "too-many-entries",
            tn(
                "The log is full, at {count} entry. End the battle.",
                "The log is full, at {count} entries. End the battle.",
                most,
            ),
        )


def check_room_for_phase(tally: Tally) -> None:
    if tally.step >= MOST_STEPS:
        raise Refusal(
            "too-many-phases",
            tn(
                "The log is full, at {count} phase. End the battle.",
                "The log is full, at {count} phases. End the battle.",
                MOST_STEPS,
            ),
        )


def check_room_for_correction(tally: Tally) -> None:
    if tally.load.revisions >= MOST_REVISIONS:
        raise Refusal(
            "too-many-corrections",
            t("This tally can take no more corrections. Play on, or end the battle."),
        )


def check_room_for_pass(tally: Tally) -> None:
    if tally.load.passes >= MOST_PASSES:
        raise Refusal("already-done", t("That has already been done."))
