"""What a page needs before a battle: the ships, the scenarios, and a check of the player's own."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cached_property
from typing import Any, Literal

from fastapi import APIRouter, FastAPI, Request, Response

from weathergage.game import Json
from weathergage.messages import Message
from weathergage.pratt.card import card_for
from weathergage.pratt.checking import check_battle
from weathergage.pratt.dealing import Deal, deal
from weathergage.pratt.register import ship_classes
from weathergage.pratt.rulebook import HALL, rule_book
from weathergage.pratt.scenario import scenario_names
from weathergage.server.dependencies import COSTLY, Service, as_json
from weathergage.server.jobs import pratt as jobs
from weathergage.server.unchanging import Unchanging
from weathergage.server.working import Work, describe_body

A_TEXT_FILE = {"requestBody": {"content": {"text/plain": {"schema": {"type": "string"}}}}}


class BuiltIn(Unchanging):
    """The ships and scenarios that come with the game, under the house's rules."""

    def __init__(self, house_rules: Json | None) -> None:
        super().__init__()
        self._house_rules = house_rules

    def list_ships(self) -> list[Json]:
        book = rule_book(self._house_rules)
        return [{**card_for(each.ship, book), **each.notes()} for each in ship_classes()]

    def list_scenarios(self) -> list[Json]:
        return self._scenarios

    def list_scenarios_briefly(self) -> list[Json]:
        return list(map(_abridge, self._scenarios))

    @cached_property
    def _scenarios(self) -> list[Json]:
        return [_offer(name, self._house_rules) for name in scenario_names()]


@asynccontextmanager
async def _keeping_built_in(app: FastAPI) -> AsyncIterator[None]:
    app.state.built_in = BuiltIn(app.state.service.house_rules)
    yield


router = APIRouter(prefix="/pratt", lifespan=_keeping_built_in)


@router.get("/ships")
async def ships(request: Request) -> Response:
    """The card of every built-in class, with its navy, type, year, sisters and source."""
    built_in: BuiltIn = request.app.state.built_in
    return await built_in.answer(request, built_in.list_ships)


@router.get("/scenarios")
async def scenarios(request: Request, brief: bool = False) -> Response:
    """The built-in scenarios, each with its battle written out, or only who has the ships."""
    built_in: BuiltIn = request.app.state.built_in
    listing = built_in.list_scenarios_briefly if brief else built_in.list_scenarios
    return await built_in.answer(request, listing)


@router.get("/rules")
async def rules(service: Service, book: Literal["house", "standard", "hall"] = "house") -> Response:
    """A whole rule book. The house's is what a game plays by, unless it brings its own."""
    overrides = {"house": service.house_rules, "standard": None, "hall": HALL}[book]
    return as_json(rule_book(overrides).model_dump())


@router.post("/rules/upload", dependencies=[COSTLY], openapi_extra=A_TEXT_FILE)
async def club_rules(work: Work) -> Response:
    """Check a club's TOML file, and return the whole book, fit for a game's `rules`."""
    return await work.answer(jobs.read_club_book, work.body, lane=work.lane_for_body)


@router.post("/cards", dependencies=[COSTLY], openapi_extra=describe_body(jobs.CardRequest))
async def cards(work: Work) -> Response:
    return await work.answer(jobs.make_cards, work.body, work.house_rules, lane=work.lane_for_body)


@router.post("/battle", dependencies=[COSTLY])
async def battle(written: dict[str, Any], work: Work) -> Response:
    """Check a battle file, and return it with its blanks filled in and its points totalled.

    If it has `rules`, `book` is the whole rule book that they mean.
    """
    return await work.answer(check_battle, written, work.house_rules, lane=work.lane_for_body)


@router.post("/battle/upload", dependencies=[COSTLY], openapi_extra=A_TEXT_FILE)
async def battle_file(work: Work) -> Response:
    """The same, from a file as it was saved, with any `notes` on reading it."""
    return await work.answer(jobs.check_file, work.body, work.house_rules, lane=work.lane_for_body)


@router.post("/deal", dependencies=[COSTLY])
async def fresh_battle(asked: Deal, work: Work) -> Response:
    """Deal a battle, and return it as a checked one is."""
    return as_json(await work.run_on_thread(_deal, asked, work.house_rules))


def _deal(asked: Deal, overrides: Json | None) -> Json:
    return check_battle(deal(asked, rule_book(overrides)), overrides)


def _offer(name: str, house_rules: Json | None) -> Json:
    """The battle itself stays in English, since a page sends it back to be stored."""
    checked = check_battle(name, house_rules)
    about: Json = {key: Message(checked["battle"][key]) for key in ("title", "briefing")}
    briefings = checked["battle"].get("briefings", {})
    about["briefings"] = {side: Message(text) for side, text in briefings.items()}
    return {"name": name, **about, "favoured": checked["battle"].get("favoured"), **checked}


def _abridge(offer: Json) -> Json:
    ships = [{key: ship[key] for key in ("side", "captain")} for ship in offer["battle"]["ships"]]
    about = {key: offer[key] for key in ("name", "title", "briefing", "briefings")}
    return {**about, "battle": {"ships": ships}}
