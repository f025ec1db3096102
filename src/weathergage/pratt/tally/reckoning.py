"""What the log comes to. A card is always reckoned afresh, so an undo leaves no trace on it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from weathergage.pratt.damage import torpedo_blow
from weathergage.pratt.geometry import Edge
from weathergage.pratt.tally.events import EntryType, Finding, ShipTotals, TallyEntry
from weathergage.pratt.tally.state import Model, Tally, turn_of

ON_A_CARD: tuple[EntryType, ...] = (
    "hits",
    "torpedo",
    "launch",
    "collision",
    "aground",
    "sail",
    "adjust",
)


class Spread(NamedTuple):
    """The torpedoes of one launch that are still in the water."""

    launch: int
    by: str
    left: int
    moves_left: int


class Stage(NamedTuple):
    """What one period did to a ship: its entries, and her damage on either side of it."""

    period: int
    entries: list[TallyEntry]
    before: int
    after: int


class Departure(NamedTuple):
    """How a ship left the floor: the first period without her, and the edge that she sailed by."""

    until: int
    edges: list[Edge]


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
    for entry in tally.standing_entries(*ON_A_CARD):
        if entry["period"] < period:
            for name in cards_changed_by(entry):
                by_ship[name].append(entry)
    return by_ship


def cards_changed_by(entry: TallyEntry) -> list[str]:
    if entry["type"] == "collision":
        return [entry["target"], entry["by"]]
    return [entry["by"] if entry["type"] == "launch" else entry["target"]]


def damage_to(ship: Model, entry: TallyEntry) -> int:
    if entry["type"] == "collision" and entry["by"] == ship.name:
        return entry["damage_to_other"]
    return entry.get("damage", 0)


def damage_by_period(ship: Model, account: Iterable[TallyEntry]) -> Iterator[Stage]:
    """A phase's damage falls together, so the order in which referees entered it cannot matter."""
    condition = replace(ship.condition, damage=ship.starting_damage)
    period_of = itemgetter("period")
    for period, group in groupby(sorted(account, key=period_of), period_of):
        entries, before = list(group), condition.damage
        condition = condition.damaged_by(sum(damage_to(ship, entry) for entry in entries))
        yield Stage(period, entries, before, condition.damage)


def standing_of(ship: Model, account: Sequence[TallyEntry]) -> ShipTotals:
    stages = list(damage_by_period(ship, account))
    launched = sum(entry["count"] for entry in account if entry["type"] == "launch")
    return ShipTotals(
        damage=stages[-1].after if stages else ship.starting_damage,
        torpedoes_fired=min(launched, ship.condition.card["tubes"]),
        sailed=any(entry["type"] == "sail" for entry in account),
    )


def as_she_stood(tally: Tally, ship: Model, period: int) -> Model:
    """For a period yet to come, what is pending is left out: it may be a secret, or undone."""
    if period < tally.period:
        ship = ship.at(standing_of(ship, accounts(tally, period)[ship.name]))
    return ship.in_period(period)


def departures(tally: Tally) -> dict[str, Departure]:
    """Of each ship that is now wrecked or has sailed away."""
    by_ship = accounts(tally, tally.period)
    gone = (ship for ship in tally.ships.values() if not ship.in_play)
    return {ship.name: _departure(ship, by_ship[ship.name]) for ship in gone}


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


def _departure(ship: Model, account: Sequence[TallyEntry]) -> Departure:
    if ship.status == "sailed":
        sail = min(
            (entry for entry in account if entry["type"] == "sail"), key=itemgetter("period")
        )
        return Departure(sail["period"] + 1, [sail["edge"]] if "edge" in sail else [])
    afloat_in = (
        stage.period
        for stage in damage_by_period(ship, account)
        if stage.before < ship.condition.card["points"]
    )
    return Departure(max(afloat_in, default=-1) + 1, [])
