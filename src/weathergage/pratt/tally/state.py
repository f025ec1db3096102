"""The whole truth of a tally, and how each event changes it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self, TypeAlias

from weathergage.game import Outcome, Refusal, Seat, Seated, Side, Unseated
from weathergage.messages import quote, t
from weathergage.pratt.battle import Fate
from weathergage.pratt.card import Card
from weathergage.pratt.condition import Condition
from weathergage.pratt.events import Objective
from weathergage.pratt.rulebook import RuleBook, stored_rule_book
from weathergage.pratt.tally.events import (
    CardReport,
    EntryType,
    ShipTotals,
    TallyEntry,
    TallyOpened,
    TallyShipAtStart,
    Terms,
    Told,
    TurnPhase,
    Written,
)
from weathergage.pratt.view_types import PoseJson

REFEREE = "referee"
PHASES: tuple[TurnPhase, ...] = ("moving", "shooting")

TallyEvent: TypeAlias = Written | Told | Seated | Unseated


@dataclass(frozen=True, slots=True)
class Model:
    """A ship on the real floor, of which the tally knows everything but where she now is."""

    name: str
    class_name: str
    side: Side
    captain: Seat
    first_captain: Seat
    starting_damage: int
    condition: Condition
    start: PoseJson | None
    since: int
    """The first period in which she is on the floor."""
    expected: bool
    sailed: bool = False

    @classmethod
    def enrolled(cls, ship: TallyShipAtStart, card: Card) -> Self:
        return cls(
            name=ship["name"],
            class_name=ship["class_name"],
            side=ship["side"],
            captain=ship["captain"],
            first_captain=ship["captain"],
            starting_damage=ship["damage"],
            condition=Condition(card, ship["mount_order"], ship["damage"]),
            start=ship.get("start"),
            since=(ship.get("arrives", 1) - 1) * len(PHASES),
            expected="arrives" in ship,
        )

    @property
    def status(self) -> Fate:
        return "wrecked" if self.condition.wrecked else "sailed" if self.sailed else "afloat"

    @property
    def in_play(self) -> bool:
        """While she is expected, she counts as on the floor (P18)."""
        return self.status == "afloat"

    def at(self, standing: ShipTotals) -> Self:
        condition = replace(
            self.condition, damage=standing["damage"], torpedoes_fired=standing["torpedoes_fired"]
        )
        return replace(self, condition=condition, sailed=standing["sailed"])

    def in_period(self, period: int) -> Self:
        return replace(self, expected=period < self.since) if self.since else self


@dataclass(frozen=True)
class Tally:
    opening: TallyOpened
    rules: RuleBook
    classes: Mapping[str, Card]
    ships: Mapping[str, Model]
    seats: Mapping[Seat, Seated]
    entries: tuple[TallyEntry, ...] = ()
    reports: tuple[CardReport, ...] = ()
    told: Mapping[str, int] = field(default_factory=dict)
    """How many of each ship's reports her captain has had."""
    period: int = 0
    step: int = 0
    outcome: Outcome | None = None

    @property
    def is_refereed(self) -> bool:
        return "host" not in self.opening

    @property
    def terms(self) -> Terms:
        return self.opening.get("terms", {})

    @property
    def objectives(self) -> Sequence[Objective]:
        return self.opening.get("objectives", ())

    @property
    def referees(self) -> list[Seat]:
        seats = self.seats.values()
        return [who["seat"] for who in seats if who["side"] is None and who["kind"] == "person"]

    @property
    def writers(self) -> list[Seat]:
        return self.referees if self.is_refereed else list(self.seats)

    @cached_property
    def torpedoes_taken(self) -> Counter[str]:
        hits = self.standing_entries("torpedo")
        return Counter(hit["target"] for hit in hits if hit["period"] < self.period)

    def side_of(self, seat: Seat | None) -> Side | None:
        return self.seats[seat]["side"] if seat and seat in self.seats else None

    def standing_entries(self, *types: EntryType) -> Iterator[TallyEntry]:
        """Those that are neither undone nor void, whether or not they have taken effect."""
        return (
            entry
            for entry in self.entries
            if entry["type"] in types and not entry["undone"] and not is_void(entry)
        )

    def with_entries(self, new_or_revised: Iterable[TallyEntry]) -> Self:
        entries = list(self.entries)
        for entry in new_or_revised:
            entries[entry["entry"] - 1 : entry["entry"]] = [entry]
        return replace(self, entries=tuple(entries))


def is_void(entry: TallyEntry) -> bool:
    return entry.get("missed", False) or entry.get("unfired", False)


def turn_of(period: int) -> int:
    return period // len(PHASES) + 1


def phase_of(period: int) -> TurnPhase:
    return PHASES[period % len(PHASES)]


def open_seat(seat: Seat, side: Side | None) -> Seated:
    return Seated(type="seated", seat=seat, side=side, name="", kind="open", level=None)


def no_such_ship(name: str) -> Refusal:
    return Refusal(
        "no-such-ship", t("There is no ship called {ship} in this battle.", ship=quote(name))
    )


def ship_called(tally: Tally, name: str) -> Model:
    if name not in tally.ships:
        raise no_such_ship(name)
    return tally.ships[name]


def set_up(opening: TallyOpened) -> Tally:
    classes = opening["classes"]
    ships = [Model.enrolled(ship, classes[ship["class_name"]]) for ship in opening["ships"]]
    captains = {ship.captain: open_seat(ship.captain, ship.side) for ship in ships}
    creator = opening.get("host", REFEREE)
    seats = {creator: open_seat(creator, None) | {"kind": "person"}} | captains
    rules = stored_rule_book(opening["rules"])
    return Tally(opening, rules, classes, {ship.name: ship for ship in ships}, seats)


def evolve(tally: Tally, event: TallyEvent) -> Tally:
    if event["type"] == "seated":
        return replace(tally, seats={**tally.seats, event["seat"]: event})
    if event["type"] == "unseated":
        seats = {seat: who for seat, who in tally.seats.items() if seat != event["seat"]}
        return replace(tally, seats=seats)
    if event["type"] == "told":
        return replace(tally, told={**tally.told, **event["ships"]})
    return _with_cards(_with_commands(tally.with_entries(event["entries"]), event), event)


def _with_commands(tally: Tally, event: Written) -> Tally:
    """Ships join, leave and change hands as soon as it is entered."""
    if recruit := event.get("recruit"):
        ship = Model.enrolled(recruit["ship"], recruit["card"])
        classes = {**tally.classes, ship.class_name: recruit["card"]}
        return replace(tally, classes=classes, ships={**tally.ships, ship.name: ship})
    for entry in event["entries"]:
        if entry["type"] == "enlist" and entry["undone"]:
            tally = _without_ship(tally, entry["target"])
        elif entry["type"] == "transfer":
            tally = _with_latest_captain(tally, tally.ships[entry["target"]])
    return tally


def _without_ship(tally: Tally, withdrawn: str) -> Tally:
    return replace(
        tally,
        ships={name: ship for name, ship in tally.ships.items() if name != withdrawn},
        reports=tuple(report for report in tally.reports if report["ship"] != withdrawn),
        told={**tally.told, withdrawn: 0},
    )


def _with_latest_captain(tally: Tally, ship: Model) -> Tally:
    captains = {each["target"]: each["captain"] for each in tally.standing_entries("transfer")}
    ship = replace(ship, captain=captains.get(ship.name, ship.first_captain))
    return replace(tally, ships={**tally.ships, ship.name: ship})


def _with_cards(tally: Tally, event: Written) -> Tally:
    changed = {name: tally.ships[name].at(standing) for name, standing in event["ships"].items()}
    ships = {**tally.ships, **changed}
    if event["type"] in ("phase-ended", "phase-reopened"):
        ships = {name: ship.in_period(event["period"]) for name, ship in ships.items()}
    return replace(
        tally,
        ships=ships,
        reports=(*tally.reports, *event["reports"]),
        period=event["period"],
        step=tally.step + (event["period"] != tally.period),
        outcome=Outcome(**event["outcome"]) if "outcome" in event else None,
    )
