"""Fitting a battle to a club's room, and to the number who turn up."""

from typing import Any

from fastapi import APIRouter, Response

from weathergage.game import Json
from weathergage.messages import Message
from weathergage.pratt.checking import check_battle, read_at_house
from weathergage.pratt.resizing import Turnout, resize
from weathergage.pratt.room import Room, fit_room
from weathergage.pratt.scenario import Scenario
from weathergage.server.dependencies import COSTLY, ReadersLanguage, Service, as_worded_json

router = APIRouter(prefix="/pratt/battle", dependencies=[COSTLY])


class RoomRequest(Room):
    battle: dict[str, Any]


class PlayersRequest(Turnout):
    battle: dict[str, Any]


@router.post("/room")
async def fit_to_room(asked: RoomRequest, service: Service, language: ReadersLanguage) -> Response:
    """A battle file rescaled to a room, with its own rule book, checked and with any `notes`."""
    return as_worded_json(await service.workers.run(_fit, asked, service.house_rules), language)


@router.post("/players")
async def fit_to_players(
    asked: PlayersRequest, service: Service, language: ReadersLanguage
) -> Response:
    """A battle file for so many captains, checked, with `notes` on what has changed."""
    return as_worded_json(await service.workers.run(_resize, asked, service.house_rules), language)


def _fit(asked: RoomRequest, house_rules: Json | None) -> Json:
    return _check(*fit_room(*read_at_house(asked.battle, house_rules), asked), house_rules)


def _resize(asked: PlayersRequest, house_rules: Json | None) -> Json:
    return _check(*resize(*read_at_house(asked.battle, house_rules), asked), house_rules)


def _check(scenario: Scenario, notes: list[Message], house_rules: Json | None) -> Json:
    return check_battle(scenario.model_dump(exclude_none=True), house_rules) | {"notes": notes}
