"""The people who should not notice: small games at a steady pace, and the quick routes."""

import asyncio
import json
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from itertools import count
from typing import Protocol, Self

import httpx

from benchmarks.fleets import orders_for
from benchmarks.load.games import GAMES, PLACE, SQUARES, Duel, Seat
from benchmarks.load.wire import Line

PATIENCE = 20  # Seconds, after which a move has failed.


class SmallGame(Protocol):
    seats: list[Seat]

    @classmethod
    async def start(cls, line: Line, port: int) -> Self: ...

    async def shoot(self, line: Line) -> float: ...


class Battle:
    """Pratt's duel between two people."""

    def __init__(self, game_id: str, seats: list[Seat]) -> None:
        self.id, self.seats = game_id, seats

    @classmethod
    async def start(cls, line: Line, port: int) -> Self:
        made = json.loads(
            await line.post(GAMES, {"game": "pratt", "settings": {"scenario": "duel"}})
        )
        joining = {"invite": made["invites"]["red"]}
        joined = json.loads(await line.post(f"{GAMES}/{made['id']}/join", joining))
        seats = [Seat(made["tokens"]["blue"]), Seat(joined["tokens"]["red"])]
        for seat in seats:
            await seat.watch(port, made["id"])
        return cls(made["id"], seats)

    async def shoot(self, line: Line) -> float:
        """Give the next captain's orders, and say when both had heard of them."""
        for seat in self.seats:
            if (envelope := json.loads(seat.latest))["seat"] in envelope["to_act"]:
                await line.post(f"{GAMES}/{self.id}/actions", orders_for(envelope), seat.token)
                break
        for seat in self.seats:
            await seat.hears(envelope["version"] + 1)
        return time.perf_counter()


class AgainstTheComputer:
    def __init__(self, game_id: str, seat: Seat) -> None:
        self.id, self.seats = game_id, [seat]

    @classmethod
    async def start(cls, line: Line, port: int) -> Self:
        new = {
            "game": "battleships",
            "opponent": "computer:admiral",
            "settings": {"starts": "blue"},
        }
        made = json.loads(await line.post(GAMES, new))
        game = cls(made["id"], seat := Seat(made["tokens"]["blue"]))
        await line.post(f"{GAMES}/{game.id}/actions", PLACE, seat.token)
        await seat.watch(port, game.id)
        await seat.hears(2)  # Both have placed.
        return game

    async def shoot(self, line: Line) -> float:
        """Fire, and say when the computer had fired back."""
        envelope = json.loads((seat := self.seats[0]).latest)
        fire = {"type": "fire", "squares": [SQUARES[len(envelope["view"]["shots"])]]}
        answer = json.loads(await line.post(f"{GAMES}/{self.id}/actions", fire, seat.token))
        await seat.hears(answer["version"] + (not answer["outcome"]))
        return time.perf_counter()


@dataclass
class Timetable:
    """One thing that is done again and again, and how that went."""

    a_second: float
    work: Callable[[], Awaitable[object]]
    delays: list[float] = field(default_factory=list)
    """Milliseconds from when each was due, so that a stall cannot hide by delaying the next."""
    failures: list[str] = field(default_factory=list)

    async def keep(self, ending: asyncio.Future[float]) -> None:
        began = time.perf_counter()
        for number in count():
            due = began + number / self.a_second
            if ending.done() and (due > ending.result() or self.failures):
                return
            await asyncio.sleep(due - time.perf_counter())
            try:
                await asyncio.wait_for(self.work(), PATIENCE)
            except Exception as error:  # Whatever it is, the player has lost a move.
                self.failures.append(repr(error))
            else:
                self.delays.append(1000 * (time.perf_counter() - due))


class Series:
    """Game after game. The next is made ahead, so that making it delays no move."""

    def __init__(self, kind: type[SmallGame], port: int) -> None:
        self._kind, self._port = kind, port
        self._line = Line(port)
        self._game: SmallGame | None = None
        self._next = asyncio.create_task(self._start())
        self._played: list[SmallGame] = []

    async def move(self) -> None:
        game, self._game = self._game, None  # One in which a move fails is given up.
        if not game:
            self._next, ready = asyncio.create_task(self._start()), self._next
            self._played.append(game := await ready)
        await game.shoot(self._line)
        if not json.loads(game.seats[0].latest)["outcome"]:
            self._game = game

    async def _start(self) -> SmallGame:
        with Line(self._port) as line:
            return await self._kind.start(line, self._port)


def plan_small_games(port: int) -> dict[str, Timetable]:
    return {
        "Battleships": Timetable(20, Series(Duel, port).move),
        "a duel": Timetable(10, Series(Battle, port).move),
    }


def plan_quick_routes(port: int, api: httpx.AsyncClient) -> dict[str, Timetable]:
    def ask(method: str, path: str, body: object = None) -> Timetable:
        async def work() -> None:
            (await api.request(method, f"/api/v1{path}", json=body)).raise_for_status()

        return Timetable(1, work)

    return {
        "/pratt/scenarios": ask("GET", "/pratt/scenarios"),
        "/pratt/ships": ask("GET", "/pratt/ships"),
        "the coach": ask("POST", "/battleships/odds", {"shots": "C7 miss, D4 hit"}),
        "the Admiral's shot": Timetable(1, Series(AgainstTheComputer, port).move),
    }
