"""Orders for the ships that a captain has handed to the computer. The page sends them on."""

from random import Random
from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import Field

from weathergage.game import OutOfTurn, Refusal
from weathergage.messages import t
from weathergage.pratt import game as pratt
from weathergage.pratt.captains.deputy import deputy_orders
from weathergage.pratt.muster import MOST_SHIPS_ONLINE
from weathergage.pratt.orders import check_command
from weathergage.registry import find_player
from weathergage.server.dependencies import COSTLY, Bearer, Service, as_json
from weathergage.shapes import Shape

router = APIRouter(dependencies=[COSTLY])


class HandedOver(Shape):
    ships: Annotated[
        dict[str, str],
        Field(max_length=MOST_SHIPS_ONLINE, description="A computer's level, by ship."),
    ]


@router.post("/games/{game_id}/deputies")
async def deputies(game_id: str, handed: HandedOver, token: Bearer, service: Service) -> Response:
    """What the computer would order for some of the seat's ships. It changes nothing."""
    table = await service.commands.table(game_id)
    seat, match = table.holder_of(token), table.match
    if match.game.NAME != pratt.NAME:
        raise Refusal(
            "deputies-wrong-game", t("Only in Pratt's game can ships be handed to the computer.")
        )
    if seat not in match.to_act:
        raise OutOfTurn("no-orders-awaited", t("No orders are awaited from you."))
    check_command(match.state, seat, handed.ships)
    for level in handed.ships.values():
        find_player(pratt.NAME, level)
    # Like any computer, a deputy sees through lookouts (P14), whatever the seat itself sees.
    envelope = match.after([match.seating(seat, "computer")]).envelope(seat)
    orders = await service.workers.run(
        deputy_orders, envelope["view"], envelope["side"], handed.ships, Random()
    )
    return as_json({"ships": orders})
