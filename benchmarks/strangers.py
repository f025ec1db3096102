"""Do listing and pairing slow down as games are stored?

    python -m benchmarks.strangers [--postgres] [--rounds 200]

Two real servers have 10,000 and 100,000 stored games, and are asked turn and turn about. Every
stored game was listed and had two rated players. A third are over, and the rest were abandoned,
open or in play. The same forty are live on both.
"""

import argparse
import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from itertools import cycle
from pathlib import Path
from random import Random

import httpx

from tests.support.postgres import Postgres
from tests.support.servers import Server
from tests.support.strangers import Seeker
from weathergage.tables import keys, seating
from weathergage.tables.store import schema
from weathergage.tables.store.database import Database
from weathergage.tables.store.log import Append, Log
from weathergage.tables.table import Entry, Table

SIZES = (10_000, 100_000)
GAMES_A_PLAYER = 10
GAMES_AT_A_TIME = 1000
LIVE = 20  # Of each kind.


def make_old_game(players: list[str], state: str, rng: Random) -> list[Append]:
    """As the server would have written it, a year ago."""
    maker, other = (keys.make_claim(player, "key") for player in rng.sample(players, 2))
    new = seating.create_table(
        "battleships", {}, "friend", rng, make_claim=lambda: maker, marks={"listed_as": "classic"}
    )
    first = Entry(new.game_id, 0, time.time() - 365 * 24 * 3600, new.events)
    table = Table.created_by(first)
    appends = [Append.between(None, first, table)]
    if state != "open":
        events = [
            *seating.make_person_events(table.match, "red", "", "token"),
            seating.make_claimed_event("red", other),
            *(table.match.decide("red", {"type": "resign"}, rng) if state == "over" else ()),
        ]
        second = first._replace(version=1, events=events)
        appends.append(Append.between(table, second, table.after([second])))
    return appends


def fill(url: str, size: int) -> None:
    rng, states = Random(1), cycle(("open", "playing", "over"))
    players = [keys.new_id() for _ in range(size // GAMES_A_PLAYER)]
    with closing(Database.open(url)) as database:
        with database.writing() as connection:
            blank = {"name": "Somebody", "name_removed": False, "created_at": 0}
            connection.execute(
                schema.players.insert(), [{"id": id, "key": id, **blank} for id in players]
            )
            rated = {"game": "battleships", "sigma": 100, "games": GAMES_A_PLAYER}
            connection.execute(
                schema.ratings.insert(),
                [{"player_id": id, "mu": rng.gauss(1500, 100), **rated} for id in players],
            )
        log = Log(database, "benchmark")
        for _ in range(size // GAMES_AT_A_TIME):
            games = [make_old_game(players, next(states), rng) for _ in range(GAMES_AT_A_TIME)]
            log.append([game[0] for game in games])
            log.append([game[1] for game in games if len(game) > 1])


def make_jobs(api: httpx.Client, stack: ExitStack) -> dict[str, Callable[[], None]]:
    ann, bob = Seeker(api, "Ann"), Seeker(api, "Bob")
    for opponent in ("friend", "computer:cadet") * LIVE:
        host = Seeker(api)  # One player may have only a few open tables.
        stack.enter_context(host.list_game(opponent=opponent).watching("blue"))

    def list_games() -> None:
        lobby = bob.get("/lobby")
        assert len(lobby["open"]) == len(lobby["playing"]) == LIVE

    def pair() -> None:
        assert ann.seek().seek_id != bob.seek().seek_id
        assert ann.found()

    return {"Listing": list_games, "Pairing": pair, "The ladder": lambda: bob.get("/ladder")}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--postgres", action="store_true")
    parser.add_argument("--rounds", type=int, default=200)
    options = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        postgres = stack.enter_context(Postgres()) if options.postgres else None
        urls = [
            postgres.new_database() if postgres else f"sqlite:///{folder}/{size}.db"
            for size in SIZES
        ]
        for url, size in zip(urls, SIZES, strict=True):
            fill(url, size)
        servers = [stack.enter_context(Server(folder, database=url)) for url in urls]
        small, large = (make_jobs(stack.enter_context(each.client()), stack) for each in servers)
        for name in small:
            rounds = [(time_of(small[name]), time_of(large[name])) for _ in range(options.rounds)]
            few, many = (1000 * statistics.median(times) for times in zip(*rounds, strict=True))
            print(f"{name}: {few:.1f} ms, then {many:.1f} ms: {many / few:.2f} times as long")


def time_of(job: Callable[[], None]) -> float:
    began = time.perf_counter()
    job()
    return time.perf_counter() - began


if __name__ == "__main__":
    main()
