"""Ships that join a running tally, and ships that change hands."""

from collections.abc import Iterator
from random import Random

from weathergage.game import Refusal, Seat, Seated, Side
from weathergage.messages import t, tn
from weathergage.pratt.muster import CaptainList, ClassList, check_loyalties, check_names
from weathergage.pratt.scenario import Enrolment
from weathergage.pratt.tally.claims import Claim, Request
from weathergage.pratt.tally.events import Finding, Recruit, Written
from weathergage.pratt.tally.opening import check_size, referee_as_captain, ship_at_start
from weathergage.pratt.tally.state import REFEREE, Tally, evolve, open_seat, ship_called
from weathergage.shapes import Name

MOST_SEATS = 600


class Enlistment(Request, Enrolment):
    def recruit(self, tally: Tally, rng: Random) -> Recruit:
        check_size(len(tally.ships) + 1)
        classes = ClassList(tally.rules, tally.classes)
        ship = ship_at_start(self, classes, _captains(tally), rng)
        check_names([*tally.ships, ship["name"]])
        _check_captain(tally, ship["captain"], ship["name"], ship["side"])
        return Recruit(ship=ship, card=classes.cards[ship["class_name"]])


class Transfer(Claim):
    target: str
    captain: Name

    def finding(self, tally: Tally, period: int) -> Finding:
        ship, captain = ship_called(tally, self.target), _captains(tally).enter(self.captain)
        if captain == ship.captain:
            raise Refusal(
                "already-her-captain",
                t("{captain} already has {ship}.", captain=captain, ship=ship.name),
            )
        _check_captain(tally, captain, ship.name, ship.side)
        return Finding(target=ship.name, side=ship.side, captain=captain)


def seats_for(tally: Tally, event: Written) -> Iterator[Seated]:
    """An open seat for any captain who now needs one. An unused seat may change sides."""
    sides = {ship.captain: ship.side for ship in evolve(tally, event).ships.values()}
    for captain, side in sides.items():
        if tally.side_of(captain) != side:
            yield {**tally.seats.get(captain, open_seat(captain, side)), "side": side}


def check_withdrawals(before: Tally, after: Tally) -> None:
    """No undo may leave an entry standing for a ship that is not in the battle."""
    for was, now in zip(before.entries, after.entries, strict=False):
        if now["type"] == "enlist" and was["undone"] and not now["undone"]:
            raise _withdrawn(now["target"])
    enlisted = {entry["target"] for entry in after.standing_entries("enlist")}
    present = enlisted | {ship["name"] for ship in after.opening["ships"]}
    for entry in (entry for entry in after.entries if not entry["undone"]):
        for name in {entry.get("by"), entry.get("target")} - present - {None}:
            if name not in before.ships:
                raise _withdrawn(str(name))
            raise Refusal(
                "ship-has-entries",
                t(
                    "Entry {entry} names {ship}. Undo that first.",
                    entry=str(entry["entry"]),
                    ship=str(name),
                ),
            )


def _withdrawn(ship: str) -> Refusal:
    return Refusal(
        "ship-withdrawn", t("{ship} has been taken out of the battle. Enlist her again.", ship=ship)
    )


def _captains(tally: Tally) -> CaptainList:
    return CaptainList([REFEREE, *tally.seats])


def _check_captain(tally: Tally, captain: Seat, ship: str, side: Side) -> None:
    """He keeps to one side, since an undo may give him back any ship that he has had."""
    if captain == REFEREE or (captain in tally.seats and not tally.side_of(captain)):
        raise referee_as_captain(ship, captain)
    if captain not in tally.seats and len(tally.seats) >= MOST_SEATS:
        raise Refusal(
            "too-many-seats",
            tn(
                "A tally has at most {count} seat.",
                "A tally has at most {count} seats.",
                MOST_SEATS,
            ),
        )
    commands = [(each.first_captain, each.side) for each in tally.ships.values()]
    commands += [
        (each["captain"], each["side"]) for each in tally.entries if each["type"] == "transfer"
    ]
    check_loyalties([*commands, (captain, side)])
