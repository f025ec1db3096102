"""Ships that join a running tally, and ships that change hands."""

from collections.abc import Iterator
from random import Random

from weathergage.game import Refusal, Seat, Seated, Side
from weathergage.messages import t
from weathergage.pratt.muster import CaptainList, ClassList, check_loyalties, check_names
from weathergage.pratt.scenario import Enrolment
from weathergage.pratt.tally import limits
from weathergage.pratt.tally.accounts import ships_named_by
from weathergage.pratt.tally.claims import EntryRequest, Request
from weathergage.pratt.tally.events import Finding, Recruit, TallyEntry, Written
from weathergage.pratt.tally.opening import count_ship_rows, referee_as_captain, ship_at_start
from weathergage.pratt.tally.state import REFEREE, Tally, evolve, open_seat, ship_called
from weathergage.seat_names import word_seat
from weathergage.shapes import Name


class Enlistment(Request, Enrolment):
    def recruit(self, tally: Tally, rng: Random) -> Recruit:
        limits.check_ships(len(tally.ships) + 1)
        limits.check_rows(tally.load.ship_rows + count_ship_rows(self, tally.rules))
        classes = ClassList(tally.rules, tally.classes)
        ship = ship_at_start(self, classes, _list_captains(tally), rng)
        check_names([*tally.ships, ship["name"]])
        _check_captain(tally, ship["captain"], ship["name"], ship["side"])
        return Recruit(ship=ship, card=classes.cards[ship["class_name"]])


class Transfer(EntryRequest):
    target: str
    captain: Name

    def finding(self, tally: Tally, period: int) -> Finding:
        ship, captain = ship_called(tally, self.target), _list_captains(tally).enter(self.captain)
        if captain == tally.captains[ship.name]:
            raise Refusal(
                "already-her-captain",
                t("{captain} already has {ship}.", captain=word_seat(captain), ship=ship.name),
            )
        _check_captain(tally, captain, ship.name, ship.side)
        return Finding(target=ship.name, side=ship.side, captain=captain)


def seats_for(tally: Tally, event: Written) -> Iterator[Seated]:
    """An open seat for any captain who now needs one. An unused seat may change sides."""
    if not any("captain" in entry for entry in event["entries"]):
        return
    after = evolve(tally, event)
    sides = {captain: after.ships[name].side for name, captain in after.captains.items()}
    for captain, side in sides.items():
        if tally.side_of(captain) != side:
            yield {**tally.seats.get(captain, open_seat(captain, side)), "side": side}


def check_withdrawal(tally: Tally, turned: TallyEntry) -> None:
    """No undo may leave an entry standing for a ship that is not in the battle."""
    if not turned["undone"]:
        for name in ships_named_by(turned):
            if turned["type"] == "enlist" or name not in tally.ships:
                raise _refuse_withdrawal(name)
    elif turned["type"] == "enlist":
        log, name = tally.log, turned["target"]
        others = log.naming(name) & ~log.undos.undone & ~log.of_kind("enlist")
        if entry := next(log.pick(others), None):
            raise Refusal(
                "ship-has-entries",
                t(
                    "Entry {entry} names {ship}. Undo that first.",
                    entry=str(entry["entry"]),
                    ship=name,
                ),
            )


def _refuse_withdrawal(ship: str) -> Refusal:
    return Refusal(
        "ship-withdrawn", t("{ship} has been taken out of the battle. Enlist her again.", ship=ship)
    )


def _list_captains(tally: Tally) -> CaptainList:
    return CaptainList([REFEREE, *tally.seats])


def _check_captain(tally: Tally, captain: Seat, ship: str, side: Side) -> None:
    """He keeps to one side, since an undo may give him back any ship that he has had."""
    if captain == REFEREE or (captain in tally.seats and not tally.side_of(captain)):
        raise referee_as_captain(ship, captain)
    if captain not in tally.seats:
        limits.check_room_for_seat(tally)
    commands = [(each.first_captain, each.side) for each in tally.ships.values()]
    check_loyalties([*commands, *tally.heirs.items(), (captain, side)])
