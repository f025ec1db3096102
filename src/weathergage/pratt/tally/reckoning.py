"""What the log comes to. A card is always reckoned afresh, so an undo leaves no trace on it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from weathergage.pratt.damage import torpedo_blow
from weathergage.pratt.tally.events import Finding, ShipTotals, TallyEntry
from weathergage.pratt.tally.state import Model, Tally, turn_of


class Spread(NamedTuple):
    """The torpedoes of one launch that are still in the water."""

    launch: int
    by: str
    left: int
    moves_left: int


def with_undos_applied(tally: Tally) -> Tally:
    """An entry is undone while an undo of it stands. Undos only point back, so read backwards."""
    undone: set[int] = set()
    revised: list[TallyEntry] = []
    for entry in reversed(tally.entries):
        is_undone = entry["entry"] in undone
        if is_undone != entry["undone"]:
            revised.append({**entry, "undone": is_undone})
        if entry["type"] == "undo" and not is_undone:
            undone.add(entry["undoes"])
    return tally.with_entries(revised)


def with_torpedoes_ranked(tally: Tally) -> Tally:
    """A torpedo does more for each that hit her before it (P7), so one undo can alter the rest."""
    taken: Counter[str] = Counter()
    revised: list[TallyEntry] = []
    for hit in sorted(tally.standing_entries("torpedo"), key=lambda hit: hit["period"]):
        taken[hit["target"]] += 1
        if hit.get("nth") != taken[hit["target"]]:
            revised.append({**hit, **torpedo_figures(tally, hit["target"], taken[hit["target"]])})
    return tally.with_entries(revised)


def torpedo_figures(tally: Tally, target: str, nth: int) -> Finding:
    card = tally.ships[target].condition.card
    blow = torpedo_blow(card, nth, tally.rules)
    return Finding(
        nth=nth,
        damage=blow["damage"],
        torpedo={"share": blow["share"], "tons": card["tons"], "points": card["points"]},
    )


def accounts(tally: Tally, period: int) -> defaultdict[str, list[TallyEntry]]:
    """The entries in effect during a period, by the ship whose card they change."""
    by_ship = defaultdict(list)
    for entry in tally.standing_entries("hits", "torpedo", "launch", "adjust", "sail"):
        if entry["period"] < period:
            by_ship[entry["by"] if entry["type"] == "launch" else entry["target"]].append(entry)
    return by_ship


def standing_of(ship: Model, account: Iterable[TallyEntry]) -> ShipTotals:
    """A phase's damage falls together, so the order in which referees entered it cannot matter."""
    damage_in: Counter[int] = Counter()
    launched, sailed = 0, False
    for entry in account:
        damage_in[entry["period"]] += entry.get("damage", 0)
        launched += entry["count"] if entry["type"] == "launch" else 0
        sailed = sailed or entry["type"] == "sail"
    condition = replace(ship.condition, damage=ship.starting_damage)
    for period in sorted(damage_in):
        condition = condition.damaged_by(damage_in[period])
    fired = min(launched, condition.card["tubes"])
    return ShipTotals(damage=condition.damage, torpedoes_fired=fired, sailed=sailed)


def as_she_stood(tally: Tally, ship: Model, period: int) -> Model:
    if period == tally.period:
        return ship
    return ship.at(standing_of(ship, accounts(tally, period)[ship.name]))


def running(tally: Tally, period: int) -> Iterator[Spread]:
    """A torpedo runs in each move, starting with that of the turn of its launch (P6)."""
    spent = Counter(hit.get("launch") for hit in tally.standing_entries("torpedo"))
    moves_ended = (period + 1) // 2
    for launch in tally.standing_entries("launch"):
        moves_run = moves_ended - (turn_of(launch["period"]) - 1)
        count = launch["count"] - spent[launch["entry"]]
        moves_left = tally.rules.torpedoes.moves - moves_run
        if launch["period"] <= period and count > 0 and moves_left > 0:
            yield Spread(launch=launch["entry"], by=launch["by"], left=count, moves_left=moves_left)
