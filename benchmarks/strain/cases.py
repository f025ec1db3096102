"""The ways to strain a server. Each says what became of it, beyond the answers that it had."""

import asyncio
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path

import msgspec

from benchmarks import tally
from benchmarks.fleets import orders_for, pile, two_lines
from benchmarks.load.games import PLACE
from benchmarks.strain.sender import SECONDS, Made, RefusedError, Sender
from benchmarks.strain.turns import play_turn
from weathergage.game import Json


async def repeat(sender: Sender, path: str, body: bytes, at_once: int = 1) -> None:
    for _ in sender.rounds():
        await asyncio.gather(*(sender.send(path, body) for _ in range(at_once)))


async def send_unstorable(sender: Sender) -> str:
    ship = b'{"name":"A","tons":1,"top_speed":1,"rows":1e999}'
    new = b'{"game":"pratt-tally","settings":{"ships":[{"side":"blue","ship":%b}]}}' % ship
    await repeat(sender, "/games", new, at_once=4)
    return ""


async def make_heavy_tallies(sender: Sender) -> str:
    """Of 500 ships with the longest cards, and then of as many as the server will take."""
    made = 0
    for ships in (500, 83):
        with suppress(RefusedError):
            while made < 40:
                game = await sender.make("pratt-tally", tally.make_bristling_settings(ships))
                await sender.read(game, "referee")
                made += 1
    return f"{made} made"


async def send_unknown_keys(sender: Sender) -> str:
    def fill(size: int) -> bytes:
        return msgspec.json.encode({f"{n:06x}": 0 for n in range(size // 11 - 1)})

    await asyncio.gather(
        repeat(sender, "/pratt/print", fill(5_000_000)), repeat(sender, "/games", fill(1_000_000))
    )
    return ""


async def abandon_print_jobs(sender: Sender) -> str:
    """Two of 5,000 ships and two of 500, each left after a while; and the largest of cards."""

    async def send_and_leave(path: str, ships: int) -> None:
        ship = {"tons": 30_000, "top_speed": 30, "batteries": [{"calibre": 14, "guns": 12}]}
        body = msgspec.json.encode({"ships": [ship | {"name": f"S{n}"} for n in range(ships)]})
        with suppress(TimeoutError):
            await asyncio.wait_for(sender.send(path, body), SECONDS / 2)

    for ships in (5000, 500):
        await asyncio.gather(*(send_and_leave("/pratt/print", ships) for _ in range(2)))
    await send_and_leave("/pratt/cards", 5000)
    began = time.perf_counter()
    await sender.insist("/pratt/print", {"ships": ["Hood"]})
    return f"one card was then printed in {time.perf_counter() - began:.1f} s"


async def fight(settings: Json, sender: Sender, one_shell_each: bool = False) -> str:
    game = await sender.make("pratt", settings)
    sockets = await sender.watch(game, game.tokens)
    captain = partial(orders_for, one_shell_each=one_shell_each)
    turns = [await play_turn(sender, game, sockets, captain) for _ in sender.rounds()]
    return f"{len(turns)} turns, {turns[-1].pushed / 1e6:,.0f} MB pushed in the last"


async def keep_a_crowded_tally(sender: Sender) -> str:
    game = await sender.make("pratt-tally", tally.make_settings(500, 480))
    sockets = await sender.watch(game, game.tokens)
    for entries in sender.rounds():
        action = tally.END_PHASE if entries % 5 == 4 else tally.make_adjustment(entries % 500)
        version = await sender.act(game, "referee", action)
        for socket in sockets:
            await socket.hears(version)
    fates = Counter(socket.closed or "open" for socket in sockets)
    return f"{entries + 1} entries; sockets: {', '.join(f'{n} {its}' for its, n in fates.items())}"


async def fetch_a_long_record(sender: Sender) -> str:
    """The ships creep abreast and cannot be sunk, so the first turn's orders do for all."""
    settings = two_lines(250, captains=2)
    hulk = {"name": "Hulk", "tons": 30_000, "top_speed": 2, "points": 10**9}
    for start in settings["scenario"]["ships"]:
        start |= {"ship": hulk | {"batteries": [{"calibre": 14, "guns": 10}]}}
    game, arrows, turn = await sender.make("pratt", settings), {}, 0
    try:
        while turn < 100:
            for seat in game.tokens:
                await sender.act(game, seat, {"type": "move"})
            for seat in game.tokens:
                if seat not in arrows:
                    arrows[seat] = orders_for(await sender.read(game, seat))
                await sender.act(game, seat, arrows[seat])
            turn += 1
    except RefusedError:
        assert turn, "It was refused from the start."
        await sender.act(game, "Captain 0", {"type": "resign"})
    began = time.perf_counter()
    size = len(await sender.insist(f"/games/{game.id}/record"))
    return f"{turn} turns; a record of {size / 1e6:,.0f} MB in {time.perf_counter() - began:.1f} s"


async def write_up(ships: int, script: tally.Script, actions: int, sender: Sender) -> str:
    game, taken = await sender.make("pratt-tally", tally.make_settings(ships, 2)), 0
    with suppress(RefusedError):
        for action in islice(script(ships), actions):
            await sender.act(game, "referee", action)
            taken += 1
    copy, began = sender.copy_on_disk(game), time.perf_counter()
    await sender.read(copy, "referee")
    seconds, stored = time.perf_counter() - began, Path(sender.server.database).stat().st_size
    return (
        f"{taken:,} actions; an envelope of {sender.largest / 1e6:.1f} MB, a database of"
        f" {stored / 1e6:,.0f} MB, and {seconds:.1f} s to reload"
    )


async def ask_for_what_is_free(sender: Sender) -> str:
    battle, floor = (
        await sender.make("pratt", {}, "friend"),
        await sender.make("pratt-tally", tally.make_settings(2)),
    )
    blue, referee = battle.tokens["blue"], floor.tokens["referee"]
    asks: dict[str, tuple[str, str, Callable[[int], Json]]] = {
        "renames": (f"{battle.id}/name", blue, lambda n: {"name": f"Ann {n}"}),
        "signals": (f"{battle.id}/signals", blue, lambda n: {"text": "x" * 200}),
        "invites": (f"{battle.id}/invites", blue, lambda n: {"seat": "red"}),
        "empty phases": (f"{floor.id}/actions", referee, lambda n: tally.END_PHASE),
    }
    told = []
    for name, (path, token, make_body) in asks.items():
        try:
            for number in range(1200):
                await sender.insist(f"/games/{path}", make_body(number), token)
            told.append(f"{number + 1:,} {name} (no more were tried)")
        except RefusedError:
            told.append(f"{number:,} {name}")
    return ", ".join(told)


async def abandon_battles(sender: Sender) -> str:
    make = partial(sender.make, "pratt", {}, time_limit=1)
    games = [await make(opponent) for opponent in ("hot-seat", "computer:cadet") * 25]
    for game in games:
        while (envelope := await sender.read(game, "blue"))["deadline"]:
            await asyncio.sleep(0.5)
        assert not envelope["outcome"], "It played on to the end."
    return f"{len(games)} battles stood still from turn {envelope['view']['turn']}"


async def keep_computers_busy(sender: Sender) -> str:
    """The Admiral has 125 ships in one battle, and a fleet in each of 50 games of Battleships."""

    async def play(game: Made, choose: Callable[[Json], Json]) -> int:
        (seat,), moves = game.tokens, 0
        (socket,) = await sender.watch(game, [seat])
        for _ in sender.rounds():
            if seat in (envelope := await sender.read(game, seat))["to_act"]:
                await sender.act(game, seat, choose(envelope))
                moves += 1
            elif not envelope["outcome"]:
                await socket.hears(envelope["version"] + 1)
        return moves

    def fire(envelope: Json) -> Json:
        shots = len(envelope["view"]["shots"])
        square = f"{'ABCDEFGHIJ'[shots % 10]}{shots // 10 + 1}"
        return PLACE if envelope["step"] == 0 else {"type": "fire", "squares": [square]}

    battle = await sender.make("pratt", two_lines(250, captains=2), "computer:admiral")
    games = [await sender.make("battleships", {}, "computer:admiral") for _ in range(50)]
    phases, *shots = await asyncio.gather(play(battle, orders_for), *(play(g, fire) for g in games))
    return f"{phases} phases of the battle, and {sum(shots)} moves of Battleships"


async def read_a_gapped_log(sender: Sender) -> str:
    game = await sender.make("pratt-tally", tally.make_settings(2))
    for action in (tally.make_adjustment(0), tally.END_PHASE) * 3:
        await sender.act(game, "referee", action)
    copy = sender.copy_on_disk(game, "DELETE FROM entries WHERE game_id = :copy AND version = 3")
    for _ in sender.rounds():
        assert (await sender.send(f"/games/{copy.id}")).is_error, "It was served."
    return "never served"


async def leave_a_torn_row(sender: Sender) -> str:
    game = await sender.make("pratt", {}, time_limit=1)
    tear = "UPDATE entries SET events = substr(events, 1, 100) WHERE game_id = :copy"
    copy = sender.copy_on_disk(game, tear)
    await asyncio.sleep(SECONDS)
    assert (await sender.send(f"/games/{copy.id}")).is_error, "It was served."
    return "never served"


CASES: dict[str, Callable[[Sender], Awaitable[str]]] = {
    "unstorable": send_unstorable,
    "heavy-tallies": make_heavy_tallies,
    "unknown-keys": send_unknown_keys,
    "print-jobs": abandon_print_jobs,
    "50-ships": partial(fight, two_lines(50)),
    "250-ships": partial(fight, two_lines(250)),
    "pile": partial(fight, pile(), one_shell_each=True),
    "480-captains": keep_a_crowded_tally,
    "record": fetch_a_long_record,
    "undos": partial(write_up, 2, tally.undo_each_undo, 2000),
    "reopenings": partial(write_up, 500, tally.end_and_reopen, 500 + 2 * 400),
    "free-growth": ask_for_what_is_free,
    "abandoned": abandon_battles,
    "computers": keep_computers_busy,
    "gapped-log": read_a_gapped_log,
    "torn-row": leave_a_torn_row,
}
WITH_QUICK_ROUTES = ("print-jobs", "computers")


async def play_case(name: str, sender: Sender) -> tuple[str, bool]:
    """What became of it, and whether that is sound."""
    try:
        outcome, is_sound = await CASES[name](sender), True
    except Exception as error:
        outcome, is_sound = repr(error), False
    is_sound = is_sound and "500 server-error" not in sender.answers
    return "; ".join(filter(None, [outcome, sender.describe_answers()])), is_sound
