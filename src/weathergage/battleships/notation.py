"""Shots and their answers as people write them: `C7 miss, D4 hit, D5 sunk Patrol Boat`."""

import re
from collections.abc import Container, Iterable

from weathergage.battleships.state import Shot
from weathergage.battleships.variants import Variant
from weathergage.game import Malformed, Refusal
from weathergage.messages import either, joined, quote, t

_SHOT = re.compile(r"(.*?)[ :=–-]{0,3}(miss|hit|sunk)\b[ :]*(.*)", re.IGNORECASE)
_PARTED_SQUARE = re.compile(
    r"(^|[,;\r\n]) *(?:([A-Z]) *, *([0-9]+)|([0-9]+) *, *([A-Z]))\b", re.IGNORECASE
)
"""A square such as `E,6` at the start of an entry, where the comma separates nothing."""
_NUMBER = re.compile(r" [0-9]+$")
_STRAY_MARKS = ' .!"\N{BYTE ORDER MARK}'


def read_shots(variant: Variant, text: str) -> list[Shot]:
    """Commas, semicolons or new lines separate the shots, and letter case does not matter."""
    entries = split_entries(text)
    # "sunk Boat" may stand for any sister but one that is called by her number, even later on.
    named = {ship for ship in variant.lengths for entry in entries if _names(entry, ship)}
    shots: dict[str, Shot] = {}
    for number, entry in enumerate(entries, start=1):
        try:
            shot = _read_shot(variant, entry, number, named)
            if earlier := shots.get(shot["square"]):
                raise Refusal(
                    "written-twice",
                    t(
                        "that square was already fired at, by shot {earlier}.",
                        earlier=earlier["volley"],
                    ),
                )
        except Refusal as refusal:
            where = t(
                "Shot {number}, {entry}: {reason}",
                number=number,
                entry=quote(entry),
                reason=refusal.message,
            )
            raise refusal.within(where) from None
        shots[shot["square"]] = shot
        if "ship" in shot:
            named.add(shot["ship"])
    return list(shots.values())


def split_entries(text: str) -> list[str]:
    """What lies between the commas, semicolons and new lines, tidied."""
    pieces = re.split(r"[,;\r\n]", _PARTED_SQUARE.sub(r"\1\2\3\4\5", text))
    return [entry for piece in pieces if (entry := " ".join(piece.split()).strip(_STRAY_MARKS))]


def write_shots(shots: Iterable[Shot]) -> str:
    return ", ".join(
        f"{shot['square']} {shot['result']} {shot.get('ship', '')}".rstrip() for shot in shots
    )


def _read_shot(variant: Variant, entry: str, volley: int, named: Container[str]) -> Shot:
    parts = _SHOT.fullmatch(entry)
    if not parts or not parts[1]:
        raise Malformed(
            "not-a-shot", t("write a square and then miss, hit or sunk, as in C7 miss.")
        )
    square = variant.grid.names[variant.grid.square(parts[1])]
    match parts[2].casefold(), parts[3]:
        case "miss", "":
            return {"square": square, "result": "miss", "volley": volley}
        case "hit", "":
            return {"square": square, "result": "hit", "volley": volley}
        case "hit", name if variant.named_hits:
            ship = _read_ship(variant, name, named)
            return {"square": square, "result": "hit", "ship": ship, "volley": volley}
        case "sunk", name:
            ship = _read_ship(variant, name, named)
            return {"square": square, "result": "sunk", "ship": ship, "volley": volley}
        case answer, _:
            raise Malformed(
                "words-after-answer",
                t(
                    "nothing follows {answer} in this game. Put a comma between shots.",
                    answer=answer,
                ),
            )


def _read_ship(variant: Variant, name: str, named: Container[str]) -> str:
    fleet = variant.lengths
    if not name:
        raise Refusal("sunk-ship-missing", t("say which ship sank: {fleet}.", fleet=joined(fleet)))
    for ship in fleet:
        if _plainly(ship) == _plainly(name):
            return ship
    sisters = [ship for ship in fleet if _plainly(_NUMBER.sub("", ship)) == _plainly(name)]
    if not sisters:
        raise Refusal(
            "unknown-ship-written",
            t("there is no {ship} in this fleet: {fleet}.", ship=quote(name), fleet=joined(fleet)),
        )
    # Their numbers matter only if they differ in length, or every hit says which of them it was on.
    if variant.named_hits or len({fleet[ship] for ship in sisters}) > 1:
        raise Refusal("which-sister", t("say which one: {ships}.", ships=either(sisters)))
    return next((ship for ship in sisters if ship not in named), sisters[0])


def _names(entry: str, ship: str) -> bool:
    words = _plainly(ship)
    return _plainly(entry)[-len(words) :] == words


def _plainly(name: str) -> list[str]:
    return name.strip(_STRAY_MARKS).casefold().split()
