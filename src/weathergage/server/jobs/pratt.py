"""Cards, rule books and battle files."""

from typing import Annotated, Any

import pydantic_core
from pydantic import Field, RootModel

from weathergage.game import Json
from weathergage.messages import Message, t, tn
from weathergage.pratt.card import Card, card_for
from weathergage.pratt.checking import check_battle, read_at_house
from weathergage.pratt.register import ships_called_for
from weathergage.pratt.resizing import Turnout, resize
from weathergage.pratt.room import Room, fit_room
from weathergage.pratt.rulebook import overrides_in, rule_book
from weathergage.pratt.scenario import Scenario
from weathergage.pratt.ship import MOST_SHIPS_LISTED
from weathergage.server.jobs.json_text import check_answer_size, read_request
from weathergage.shapes import Shape, parse, parse_json
from weathergage.text_files import decode
from weathergage.validation import refused_as

Ships = Annotated[
    list[Any],
    Field(
        max_length=MOST_SHIPS_LISTED,
        description='Each is a ship, a built-in name, or {"name", "ship"}.',
    ),
    refused_as(
        "too-many-listed",
        tn(
            "Give a list of at most {count} ship.",
            "Give a list of at most {count} ships.",
            MOST_SHIPS_LISTED,
        ),
    ),
]


class CardRequest(Shape):
    ships: Ships
    rules: Any = Field(default=None, description='"hall", or overrides of the rule book.')


class RoomRequest(Room):
    battle: dict[str, Any]


class PlayersRequest(Turnout):
    battle: dict[str, Any]


def make_cards(body: bytes, house_rules: Json | None) -> list[Card]:
    asked = read_request(CardRequest, body)
    book = rule_book(house_rules if asked.rules is None else asked.rules)
    cards, size = [], 0
    for ship in ships_called_for(asked.ships):
        cards.append(card_for(ship, book))
        size += len(pydantic_core.to_json(cards[-1]))
        check_answer_size(size)  # As they are made, or they would first fill the memory.
    return cards


def read_club_book(raw: bytes) -> Json:
    return rule_book(overrides_in(raw, t("the rule book"))).model_dump()


def check_file(raw: bytes, house_rules: Json | None) -> Json:
    what = t("the battle")
    text, notes = decode(raw, what)
    written = parse(RootModel[dict[str, Any]], parse_json(text, what), what).root
    return check_battle(written, house_rules) | {"notes": notes}


def fit_to_room(asked: RoomRequest, house_rules: Json | None) -> Json:
    return _check(*fit_room(*read_at_house(asked.battle, house_rules), asked), house_rules)


def fit_to_players(asked: PlayersRequest, house_rules: Json | None) -> Json:
    return _check(*resize(*read_at_house(asked.battle, house_rules), asked), house_rules)


def _check(scenario: Scenario, notes: list[Message], house_rules: Json | None) -> Json:
    return check_battle(scenario.model_dump(exclude_none=True), house_rules) | {"notes": notes}
