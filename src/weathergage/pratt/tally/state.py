"""The whole truth of a tally, and how each event changes it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from operator import itemgetter
from typing import NamedTuple, Self, TypeAlias

from weathergage.game import Outcome, Refusal, Seat, Seated, Side, Unseated
from weathergage.messages import quote, t
from weathergage.pratt.battle import Fate
from weathergage.pratt.card import Card
from weathergage.pratt.condition import Condition
from weathergage.pratt.events import Objective
from weathergage.pratt.geometry import Edge
from weathergage.pratt.rulebook import RuleBook, stored_rule_book
from weathergage.pratt.tally.accounts import Sums
from weathergage.pratt.tally.bulletin import Bulletin
from weathergage.pratt.tally.events import (
    Passed,
    ShipTotals,
    TallyEntry,
    TallyOpened,
    TallyShipAtStart,
    Terms,
    Told,
    Written,
)
from weathergage.pratt.tally.load import Load
from weathergage.pratt.tally.log import Log
from weathergage.pratt.tally.marks import Marks, last_place
from weathergage.pratt.tally.periods import first_period_of, turn_of
from weathergage.pratt.view_types import PoseJson
from weathergage.reuse import reusable

REFEREE = "referee"
MOUNTS_A_REVISION = 20  # A report that lists so many is as long as two.

TallyEvent: TypeAlias = Written | Told | Passed | Seated | Unseated


class Departure(NamedTuple):
    """How a ship left the floor: the first period without her, and the edge that she sailed by."""

    until: int = 0
    edges: Sequence[Edge] = ()


@dataclass(frozen=True, slots=True)
class Model:
    """A ship on the real floor, of which the tally knows everything but where she now is."""

    name: str
    class_name: str
    side: Side
    first_captain: Seat
    starting_damage: int
    condition: Condition
    start: PoseJson | None
    since: int
    """The first period in which she is on the floor."""
    expected: bool
    sailed: bool = False
    torpedoes_taken: int = 0
    departure: Departure = Departure()  # noqa: RUF009 (it is immutable)
    """It means nothing while she is in play."""

    @classmethod
    def enrolled(cls, ship: TallyShipAtStart, card: Card) -> Self:
        return cls(
            name=ship["name"],
            class_name=ship["class_name"],
            side=ship["side"],
            first_captain=ship["captain"],
            starting_damage=ship["damage"],
            condition=Condition(card, ship["mount_order"], ship["damage"]),
            start=ship.get("start"),
            since=first_period_of(ship.get("arrives", 1)),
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
        card, order = self.condition.card, self.condition.mount_order
        condition = Condition(card, order, standing["damage"], standing["torpedoes_fired"])
        return replace(self, condition=condition, sailed=standing["sailed"])

    def in_period(self, period: int) -> Self:
        expected = period < self.since
        return self if expected == self.expected else replace(self, expected=expected)

    def damage_by_period(self, log: Log, period: int) -> Iterator[tuple[Sums, int]]:
        """What each earlier period did to her, with her damage at its start."""
        damage = self.starting_damage
        for sums in log.account(self.name).sums_before(period):
            yield sums, damage
            damage = sums.add_to(damage, self.condition.card["points"])


@dataclass(frozen=True, slots=True)
class Tally:
    opening: TallyOpened
    rules: RuleBook
    classes: Mapping[str, Card]
    ships: Mapping[str, Model]
    captains: Mapping[str, Seat]
    """Each ship's. It is kept apart so that it outlasts the changes to their cards."""
    seats: Mapping[Seat, Seated]
    period: int = 0
    outcome: Outcome | None = None
    step: int = 0
    log: Log = field(default_factory=Log)
    bulletin: Bulletin = field(default_factory=Bulletin)
    heirs: Mapping[Seat, Side] = field(default_factory=dict)
    """Every captain to whom a ship has been handed, even if that was undone."""
    load: Load = field(default_factory=Load)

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
        return _find_referees(self.seats)

    @property
    def writers(self) -> list[Seat]:
        return self.referees if self.is_refereed else list(self.seats)

    def count_captains(self) -> int:
        """Those who have taken their seats."""
        return sum(who["kind"] == "person" and bool(who["side"]) for who in self.seats.values())

    def side_of(self, seat: Seat | None) -> Side | None:
        return self.seats[seat]["side"] if seat and seat in self.seats else None

    def with_entries(self, new_or_revised: Iterable[TallyEntry]) -> Self:
        log = self.log.with_entries(new_or_revised)
        return self if log is self.log else replace(self, log=log)


@reusable
def _find_referees(seats: Mapping[Seat, Seated]) -> list[Seat]:
    return [seat for seat, who in seats.items() if who["side"] is None and who["kind"] == "person"]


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
    captains = {ship.name: ship.first_captain for ship in ships}
    waiting = {ship.first_captain: open_seat(ship.first_captain, ship.side) for ship in ships}
    creator = opening.get("host", REFEREE)
    seats = {creator: open_seat(creator, None) | {"kind": "person"}} | waiting
    rules = stored_rule_book(opening["rules"])
    fleet = {ship.name: ship for ship in ships}
    return Tally(opening, rules, classes, fleet, captains, seats, load=Load.of(opening))


def evolve(tally: Tally, event: TallyEvent) -> Tally:
    if event["type"] == "seated":
        return replace(tally, seats={**tally.seats, event["seat"]: event})
    if event["type"] == "unseated":
        seats = {seat: who for seat, who in tally.seats.items() if seat != event["seat"]}
        return replace(tally, seats=seats)
    if event["type"] == "told":
        return replace(tally, bulletin=tally.bulletin.with_told(event["ships"]))
    if event["type"] == "passed":
        return replace(tally, load=tally.load._replace(passes=tally.load.passes + 1))
    return _with_cards(_with_commands(tally.with_entries(event["entries"]), event), event)


def is_correction(event: Written) -> bool:
    """Whether it goes back over anything. An entry that only waits for its phase does not."""
    revises = len(event["entries"]) > 1 or bool(event["ships"])
    return event["type"] == "phase-reopened" or (event["type"] == "entered" and revises)


def _with_commands(tally: Tally, event: Written) -> Tally:
    """Ships join, leave and change hands as soon as it is entered."""
    if recruit := event.get("recruit"):
        ship = Model.enrolled(recruit["ship"], recruit["card"])
        return replace(
            tally,
            classes={**tally.classes, ship.class_name: recruit["card"]},
            ships={**tally.ships, ship.name: ship},
            captains={**tally.captains, ship.name: ship.first_captain},
            load=tally.load.with_recruit(recruit["card"]),
        )
    for entry in event["entries"]:
        if entry["type"] == "enlist" and entry["undone"]:
            tally = _without_ship(tally, entry["target"])
        elif entry["type"] == "transfer":
            tally = _with_latest_captain(tally, entry)
    return tally


def _without_ship(tally: Tally, withdrawn: str) -> Tally:
    ships = {name: ship for name, ship in tally.ships.items() if name != withdrawn}
    captains = {name: tally.captains[name] for name in ships}
    return replace(
        tally, ships=ships, captains=captains, bulletin=tally.bulletin.without(withdrawn)
    )


def _with_latest_captain(tally: Tally, transfer: TallyEntry) -> Tally:
    log, ship, heirs = tally.log, tally.ships[transfer["target"]], tally.heirs
    hers = log.standing("transfer") & log.naming(ship.name)
    captain = log.at(last_place(hers))["captain"] if hers else ship.first_captain
    if transfer["captain"] not in heirs:
        heirs = {**heirs, transfer["captain"]: transfer["side"]}
    return replace(tally, captains={**tally.captains, ship.name: captain}, heirs=heirs)


def _with_cards(tally: Tally, event: Written) -> Tally:
    changed = _find_changed_ships(tally, event)
    return replace(
        tally,
        ships={**tally.ships, **changed} if changed else tally.ships,
        bulletin=tally.bulletin.with_reports(event["reports"]),
        period=event["period"],
        step=tally.step + (event["period"] != tally.period),
        outcome=Outcome(**event["outcome"]) if "outcome" in event else None,
        load=_count_load(tally, event, len(changed)),
    )


def _find_changed_ships(tally: Tally, event: Written) -> dict[str, Model]:
    log, period, changed = tally.log, event["period"], {}
    in_effect = ~log.from_period(period)
    for name, standing in event["ships"].items():
        ship = tally.ships[name].at(standing)
        hers = log.account(name).target & in_effect
        changed[name] = replace(
            ship,
            torpedoes_taken=(log.standing("torpedo") & hers).bit_count(),
            departure=Departure() if ship.in_play else _find_departure(ship, log, period, hers),
        )
    if event["type"] in ("phase-ended", "phase-reopened"):
        for name, ship in tally.ships.items():
            if ship.expected != (period < ship.since):
                changed[name] = changed.get(name, ship).in_period(period)
    return changed


def _find_departure(ship: Model, log: Log, period: int, hers: Marks) -> Departure:
    if ship.status == "sailed":
        sail = min(log.pick(log.standing("sail") & hers), key=itemgetter("period"))
        return Departure(sail["period"] + 1, (sail["edge"],) if "edge" in sail else ())
    afloat_in = (
        sums.period
        for sums, damage in ship.damage_by_period(log, period)
        if damage < ship.condition.card["points"]
    )
    return Departure(max(afloat_in, default=-1) + 1)


def _count_load(tally: Tally, event: Written, cards: int) -> Load:
    load, batteries = tally.load, (report.get("batteries", ()) for report in event["reports"])
    mounts = sum(len(battery["mounts"]) for changes in batteries for battery in changes)
    revisions = 0
    if is_correction(event):
        revisions = _count_entries_revised(tally, event) + cards + mounts // MOUNTS_A_REVISION
    return load.with_change(turn_of(tally.period), cards)._replace(
        mounts_reported=load.mounts_reported + mounts, revisions=load.revisions + revisions
    )


def _count_entries_revised(tally: Tally, correction: Written) -> int:
    if correction["type"] == "entered":
        return len(correction["entries"]) - 1
    return len(correction["entries"]) + tally.log.in_period(correction["period"]).bit_count()
