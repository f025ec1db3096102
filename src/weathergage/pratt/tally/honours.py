"""What each captain did to the enemy."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from weathergage.game import Seat
from weathergage.pratt.arithmetic import rounded
from weathergage.pratt.tally.accounts import ON_A_CARD, cards_changed_by, damage_to
from weathergage.pratt.tally.events import TallyEntry
from weathergage.pratt.tally.state import Model, Tally
from weathergage.pratt.tally.view_types import Honours


class Toll(NamedTuple):
    """What one period did to a ship."""

    dealt: int
    taken: int
    """It is less, when she could not take it all."""
    sank_her: bool


def honours(tally: Tally) -> list[Honours]:
    """The best first."""
    log, firers = tally.log, dict(_find_firers(tally))
    sides = {ship.first_captain: ship.side for ship in tally.ships.values()}
    sides |= {entry["captain"]: entry["side"] for entry in log.pick(log.standing("transfer"))}
    roll = {
        captain: Honours(
            captain=captain, side=side, damage=0, shell_hits=0, torpedo_hits=0, sunk=[]
        )
        for captain, side in sides.items()
    }
    for ship in tally.ships.values():
        for entry, toll in _list_blows(tally, ship):
            if entry["entry"] in firers and tally.ships[entry["by"]].side != ship.side:
                _credit(roll[firers[entry["entry"]]], entry, ship, toll)
    return sorted(roll.values(), key=lambda each: (-each["damage"], -each["shell_hits"]))


def _find_firers(tally: Tally) -> Iterator[tuple[int, Seat]]:
    """For each entry of hits, who had the ship when she fired. A torpedo is its launcher's."""
    captains = {name: ship.first_captain for name, ship in tally.ships.items()}
    launchers: dict[int | None, Seat] = {}
    entries = tally.log.pick(tally.log.standing("transfer", "launch", "hits", "torpedo"))
    for entry in sorted(entries, key=lambda entry: entry["period"]):
        if entry["type"] == "transfer":
            captains[entry["target"]] = entry["captain"]
        elif entry["type"] == "launch":
            launchers[entry["entry"]] = captains[entry["by"]]
        elif "by" in entry:
            yield entry["entry"], launchers.get(entry.get("launch"), captains[entry["by"]])


def _list_blows(tally: Tally, ship: Model) -> Iterator[tuple[TallyEntry, Toll]]:
    log, points = tally.log, ship.condition.card["points"]
    hers = log.standing(*ON_A_CARD) & log.naming(ship.name)
    for sums, before in ship.damage_by_period(log, tally.period):
        named = log.pick(hers & log.in_period(sums.period))
        entries = [entry for entry in named if ship.name in cards_changed_by(entry)]
        dealt = sum(max(0, damage_to(ship.name, entry)) for entry in entries)
        sank_her = ship.status == "wrecked" and before < sums.add_to(before, points) == points
        toll = Toll(dealt, min(dealt, points - before), sank_her)
        yield from ((entry, toll) for entry in entries)


def _credit(captain: Honours, entry: TallyEntry, ship: Model, toll: Toll) -> None:
    """When a phase does her more damage than she can take, each has his share of what she took."""
    captain["damage"] += rounded(Fraction(entry["damage"] * toll.taken, toll.dealt or 1))
    if entry["type"] == "hits":
        captain["shell_hits"] += entry["count"]
    else:
        captain["torpedo_hits"] += 1
    if toll.sank_her and ship.name not in captain["sunk"]:
        captain["sunk"].append(ship.name)
