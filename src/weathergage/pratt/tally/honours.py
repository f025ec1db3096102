"""What each captain did to the enemy."""

from collections.abc import Iterator
from fractions import Fraction

from weathergage.game import Seat
from weathergage.pratt.arithmetic import rounded
from weathergage.pratt.tally.events import TallyEntry
from weathergage.pratt.tally.reckoning import Stage, accounts, damage_by_period, damage_to
from weathergage.pratt.tally.state import Model, Tally
from weathergage.pratt.tally.view_types import Honours


def honours(tally: Tally) -> list[Honours]:
    """The best first."""
    firers, by_ship = dict(_firers(tally)), accounts(tally, tally.period)
    sides = {ship.first_captain: ship.side for ship in tally.ships.values()}
    sides |= {entry["captain"]: entry["side"] for entry in tally.standing_entries("transfer")}
    roll = {
        captain: Honours(
            captain=captain, side=side, damage=0, shell_hits=0, torpedo_hits=0, sunk=[]
        )
        for captain, side in sides.items()
    }
    for ship in tally.ships.values():
        for stage in damage_by_period(ship, by_ship[ship.name]):
            for entry in stage.entries:
                if entry["entry"] in firers and tally.ships[entry["by"]].side != ship.side:
                    _credit(roll[firers[entry["entry"]]], entry, ship, stage)
    return sorted(roll.values(), key=lambda each: (-each["damage"], -each["shell_hits"]))


def _firers(tally: Tally) -> Iterator[tuple[int, Seat]]:
    """For each entry of hits, who had the ship when she fired. A torpedo is its launcher's."""
    captains = {name: ship.first_captain for name, ship in tally.ships.items()}
    launchers: dict[int | None, Seat] = {}
    entries = tally.standing_entries("transfer", "launch", "hits", "torpedo")
    for entry in sorted(entries, key=lambda entry: entry["period"]):
        if entry["type"] == "transfer":
            captains[entry["target"]] = entry["captain"]
        elif entry["type"] == "launch":
            launchers[entry["entry"]] = captains[entry["by"]]
        elif "by" in entry:
            yield entry["entry"], launchers.get(entry.get("launch"), captains[entry["by"]])


def _credit(captain: Honours, entry: TallyEntry, ship: Model, stage: Stage) -> None:
    """When a phase does her more damage than she can take, each has his share of what she took."""
    points = ship.condition.card["points"]
    dealt = sum(max(0, damage_to(ship, each)) for each in stage.entries)
    taken = min(dealt, points - stage.before)
    captain["damage"] += rounded(Fraction(entry["damage"] * taken, dealt or 1))
    if entry["type"] == "hits":
        captain["shell_hits"] += entry["count"]
    else:
        captain["torpedo_hits"] += 1
    is_sunk = ship.status == "wrecked" and stage.before < stage.after == points
    if is_sunk and ship.name not in captain["sunk"]:
        captain["sunk"].append(ship.name)
