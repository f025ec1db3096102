"""Every ship that a side could field, and how strong her claim to a place is."""

import itertools
import re
from collections import Counter
from collections.abc import Container, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum

from weathergage.pratt.card import Card
from weathergage.pratt.muster import ClassList, Muster, unused_name
from weathergage.pratt.register import built_in
from weathergage.pratt.scenario import (
    SIDES,
    Colour,
    Reserved,
    Scenario,
    Start,
    Station,
    WrittenObjective,
)

MERCHANTS_WORK = 0.25
"""A merchant only has to be moved, where a warship also aims, fires and launches."""
FEWEST_IN = {"convoy": 4, "fleet": 1}
LONGEST_STEM = 55  # Of a name that must have room for a number.


class Priority(IntEnum):
    """Ships take their places in this order, and so are stood down in the reverse."""

    ESSENTIAL = 0
    BRIEFED = 1
    ORDINARY = 2
    DUPLICATE = 3
    """She is written as another ship of her side is, as those that were added for numbers are."""
    RESERVE = 4
    SISTER = 5
    NUMBERED = 6


@dataclass(frozen=True, eq=False)
class Candidate:
    """`written` is a `Start` if she is in the battle now."""

    name: str
    written: Start | Reserved
    card: Card
    priority: Priority

    @property
    def names(self) -> set[str]:
        """The battle may call her Scharnhorst, where the register has Scharnhorst (1907)."""
        ship = self.written.ship
        return {self.name, built_in(ship).name} if isinstance(ship, str) else {self.name}

    @property
    def points(self) -> int:
        return self.card["points"] - self.written.damage

    @property
    def is_present(self) -> bool:
        return isinstance(self.written, Start)

    @property
    def is_merchant(self) -> bool:
        return self.card.get("merchant", False)

    @property
    def can_fight(self) -> bool:
        is_armed = self.card["tubes"] or any(gun["range"] for gun in self.card["batteries"])
        return bool(is_armed) and not self.is_merchant and self.points > 0

    @property
    def station(self) -> Station | None:
        """The one that she has, or had until she was stood down."""
        return self.written if isinstance(self.written, Start) else self.written.station

    @property
    def is_late(self) -> bool:
        return bool(self.station and self.station.is_late)

    @property
    def is_a_command(self) -> bool:
        """Whether she alone would give a captain something to do from the first turn."""
        return self.can_fight and not self.is_late

    @property
    def division(self) -> str | None:
        return self.station.division if self.station else None

    @property
    def work(self) -> float:
        return 1 if self.can_fight else MERCHANTS_WORK * (self.points > 0)


def points_of(fleet: Iterable[Candidate]) -> int:
    return sum(ship.points for ship in fleet)


def work_of(fleet: Iterable[Candidate]) -> float:
    return sum(ship.work for ship in fleet)


def commands_in(fleet: Iterable[Candidate]) -> int:
    return sum(ship.is_a_command for ship in fleet)


def fleets_present(muster: Muster) -> dict[Colour, list[Candidate]]:
    """In the battle's order."""
    fleets: dict[Colour, list[Candidate]] = {side: [] for side in SIDES}
    for name, class_name, _, start in muster.entrants:
        fleet = fleets[start.side]
        is_duplicate = any(other.written.ship == start.ship for other in fleet)
        priority = Priority.DUPLICATE if is_duplicate else Priority.ORDINARY
        fleet.append(Candidate(name, start, muster.classes[class_name], priority))
    needed = _find_needed_by_objectives(muster.scenario, fleets)
    briefings = _join_briefings(muster.scenario)

    def with_priority(ship: Candidate) -> Candidate:
        if ship.name in needed or not ship.points:
            return replace(ship, priority=Priority.ESSENTIAL)
        return replace(ship, priority=Priority.BRIEFED) if _is_named(ship.name, briefings) else ship

    return {side: [*map(with_priority, fleet)] for side, fleet in fleets.items()}


def group_named(objective: WrittenObjective, fleet: Sequence[Candidate]) -> str | None:
    """An objective that names a whole fleet or convoy is about that, whichever ships are in it."""
    named = {*objective.ships}
    if len(named) < 2:
        return None
    if named == {ship.name for ship in fleet if ship.is_merchant}:
        return "convoy"
    return "fleet" if named == {ship.name for ship in fleet} else None


def by_priority(fleet: Sequence[Candidate]) -> list[Candidate]:
    """Divisions take turns by their size, so that any first few are the fleet in miniature."""

    def group_of(ship: Candidate) -> Hashable:
        return "merchants" if ship.is_merchant else (ship.division, ship.is_late)

    sizes = Counter(group_of(ship) for ship in fleet if ship.priority < Priority.DUPLICATE)
    counted: Counter[Hashable] = Counter()

    def rank(ship: Candidate) -> tuple[Priority, float]:
        if ship.priority >= Priority.DUPLICATE:
            return ship.priority, 0
        group = group_of(ship)
        counted[group] += 1
        return ship.priority, (counted[group] - 1) / sizes[group]

    return sorted(fleet, key=rank)


def reserves_of(muster: Muster) -> list[Candidate]:
    """Each under a name that no other ship has."""
    classes, taken = ClassList(muster.rules), {entrant.name for entrant in muster.entrants}
    reserves = []
    for spare in muster.scenario.reserve or ():
        name, class_name = classes.enter(spare.ship)
        name = spare.name or name
        name = unused_name(name[:LONGEST_STEM], taken) if name in taken else name
        taken.add(name)
        reserves.append(Candidate(name, spare, classes.cards[class_name], Priority.RESERVE))
    return reserves


def sisters_of(fleet: Sequence[Candidate], taken: set[str], wanted: int) -> list[Candidate]:
    """So many more of the fleet's fighting ships, a class at a time. Their names are then taken."""
    models = [
        ship
        for ship in by_priority(fleet)
        if ship.can_fight and ship.priority != Priority.DUPLICATE
    ]
    sisters: list[Candidate] = []
    for priority, names_for in (
        (Priority.SISTER, _list_real_names),
        (Priority.NUMBERED, _list_numbered_names),
    ):
        for model in itertools.islice(itertools.cycle(models), wanted * len(models)):
            if len(sisters) < wanted and (name := next(names_for(model, taken), None)):
                taken.add(name)
                written = Reserved(name=name, ship=model.written.ship, side=model.written.side)
                sisters.append(Candidate(name, written, model.card, priority))
    return sisters


def _list_real_names(model: Candidate, taken: Container[str]) -> Iterator[str]:
    ship = model.written.ship
    names = built_in(ship).ship_class.names if isinstance(ship, str) else ()
    return (name for name in names if name not in taken)


def _list_numbered_names(model: Candidate, taken: Container[str]) -> Iterator[str]:
    names = (f"{model.name[:LONGEST_STEM]} {number}" for number in itertools.count(2))
    return (name for name in names if name not in taken)


def _find_needed_by_objectives(
    scenario: Scenario, fleets: dict[Colour, list[Candidate]]
) -> set[str]:
    needed: set[str] = set()
    for objective in scenario.objectives or ():
        groups = filter(None, (group_named(objective, fleet) for fleet in fleets.values()))
        needed.update(objective.ships[: next(map(FEWEST_IN.get, groups), None)])
    return needed


def _join_briefings(scenario: Scenario) -> str:
    sides = scenario.briefings.model_dump(exclude_none=True) if scenario.briefings else {}
    return "\n".join([scenario.briefing, *sides.values()])


def _is_named(name: str, text: str) -> bool:
    """A briefing says Renown of Renown (1939)."""
    plain = re.sub(r" \(\d{4}\)$", "", name)
    return bool(re.search(rf"(?<!\w){re.escape(plain)}(?!\w)", text))
