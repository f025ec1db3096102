"""What a captain may enter when there is no referee. No refusal may tell of another's card."""

from weathergage.game import Refusal, Seat
from weathergage.messages import t
from weathergage.pratt.tally.captains import Enlistment, Transfer
from weathergage.pratt.tally.claims import Request, check_arrived
from weathergage.pratt.tally.entries import Adjustment, Launch, Sailing, Undo
from weathergage.pratt.tally.knowledge import sees_ship
from weathergage.pratt.tally.shells import Hits
from weathergage.pratt.tally.state import Tally, no_such_ship, ship_called


def check_captain_may(tally: Tally, seat: Seat, request: Request) -> None:
    for name in request.model_dump(include={"by", "target"}).values():
        if not sees_ship(tally, seat, ship_called(tally, name)):
            raise no_such_ship(name)
        check_arrived(tally.ships[name])  # The log would name her to the enemy.
    match request:
        case Hits(by=name) if tally.captains[name] == seat:
            raise Refusal(
                "measures-own-shots",
                t("Another captain measures the shots of {ship}, and enters them.", ship=name),
            )
        case (
            Launch(by=name) | Sailing(target=name) | Adjustment(target=name) | Transfer(target=name)
        ) if tally.captains[name] != seat:
            raise Refusal(
                "not-her-captain", t("Only the captain of {ship} can enter that.", ship=name)
            )
        case Enlistment(side=side) if side != tally.side_of(seat):
            raise Refusal("enlists-for-enemy", t("You can enlist a ship only on your own side."))
        case Undo() if (entry := request.find(tally))["referee"] != seat:
            raise Refusal(
                "undoes-anothers",
                t("Only whoever made entry {entry} can undo it.", entry=str(entry["entry"])),
            )
