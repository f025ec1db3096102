"""What each language calls the ships that we have named. `web/battleships/names.js` has a copy."""

import re

from weathergage.messages import Term, tc

_NUMBERED = re.compile(r"(.*) ([0-9]+)")
_USUAL = (
    # Translators: a Battleships ship of five squares. Keep these names short and all different.
    tc("fleet", "Carrier"),
    # Translators: four squares.
    tc("fleet", "Battleship"),
    # Translators: three squares.
    tc("fleet", "Cruiser"),
    # Translators: three squares in the classic fleet, and two in the others.
    tc("fleet", "Destroyer"),
    # Translators: three squares.
    tc("fleet", "Submarine"),
    # Translators: two squares.
    tc("fleet", "Patrol Boat"),
    # Translators: one square.
    tc("fleet", "Boat"),
)
_BY_VARIANT = {
    "morskoi-boi": (
        # Translators: four squares, in the Russian game. Use what its players say.
        tc("morskoi-boi", "Battleship"),
        # Translators: three squares.
        tc("morskoi-boi", "Cruiser"),
        # Translators: two squares.
        tc("morskoi-boi", "Destroyer"),
        # Translators: one square.
        tc("morskoi-boi", "Boat"),
    ),
    "french": (
        # Translators: five squares, in the French game. English keeps these names; translate them.
        tc("french", "Porte-avions"),
        # Translators: four squares.
        tc("french", "Croiseur"),
        # Translators: three squares.
        tc("french", "Contre-torpilleur"),
        # Translators: three squares.
        tc("french", "Sous-marin"),
        # Translators: two squares.
        tc("french", "Torpilleur"),
    ),
}


def drop_number(ship: str) -> str:
    """The name that she shares with her sisters."""
    numbered = _NUMBERED.fullmatch(ship)
    return numbered[1] if numbered else ship


def mark_ship(variant: str, ship: str) -> str:
    """Her name, to be said in the reader's language if the catalogue has it."""
    kind = drop_number(ship)
    for name in _BY_VARIANT.get(variant, _USUAL):
        if name.english == ship:
            return Term(ship, name)
        if name.english == kind:
            # Translators: one of several sisters, as in Cruiser 2.
            sister = tc("fleet", "{ship} {number}", ship=name, number=ship[len(kind) + 1 :])
            return Term(ship, sister)
    return ship
