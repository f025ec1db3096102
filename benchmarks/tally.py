"""Does a tally's cost grow in proportion to its entries, and does it weigh what it says?

    python -m benchmarks.tally

Each evening is played to 500 and to 5,000 entries, as a server would play it but with no database.
Times are of the processor. Memory is counted by tracemalloc, with every seat's envelope encoded.
"""

import gc
import json
import sys
import time
import tracemalloc
from collections.abc import Callable, Iterable, Iterator
from itertools import count, islice
from random import Random
from typing import TypeAlias

from weathergage.game import Json, Seat
from weathergage.paperwork.tally_log import log_as_csv
from weathergage.pratt.tally import game
from weathergage.pratt.tally.survivors import survivors
from weathergage.tables.envelopes import Encoder
from weathergage.tables.loading import played_events
from weathergage.tables.seating import create_table
from weathergage.tables.store.rows import DECODER
from weathergage.tables.table import Entry, Table

Script: TypeAlias = Callable[[int], Iterator[Json]]
"""Endless actions for a tally of so many ships."""

SIZES = (500, 5_000)
MOST_GROWTH = 15
SAMPLES = 20
REFEREE = "referee"
END_PHASE = {"type": "end-phase"}
REOPEN = {"type": "reopen-phase"}
STOUT = {
    "name": "Stout",
    "tons": 35_000,
    "top_speed": 29,
    "batteries": [{"calibre": 14, "mounts": [4, 2, 4]}, {"calibre": 5.25, "mounts": [2] * 8}],
    "tubes": 8,
    "belt": 10,
    "deck": 4,
    "points": 1_000_000_000,  # So that no evening is long enough to sink her.
}


def make_settings(ships: int, captains: int | None = None) -> Json:
    """Sisters, on alternate sides. There must be an even number of captains."""
    return {
        "ships": [
            {
                "name": f"Ship {number}",
                "ship": STOUT,
                "side": ("blue", "red")[number % 2],
                "captain": f"Captain {number % (captains or ships)}",
            }
            for number in range(ships)
        ]
    }


def make_bristling_settings(ships: int) -> Json:
    """Each of a class of her own, with the longest card that a ship can have."""
    guns = [{"calibre": 5, "guns": 200}] * 2
    ship = {"tons": 1_000, "top_speed": 100, "tubes": 100, "batteries": guns}
    return {"ships": [{"ship": {**ship, "name": f"S{n}"}, "side": "blue"} for n in range(ships)]}


def make_hits(number: int, ships: int) -> Json:
    by, target = f"Ship {number % ships}", f"Ship {(number + 1) % ships}"
    shot = {"range": 20 + number % 50, "armour": "belt", "label": f"label {number}"}
    return {"type": "hits", "by": by, "target": target, **shot}


def make_adjustment(ship: int) -> Json:
    return {"type": "adjust", "target": f"Ship {ship}", "damage": 100}


def play_ordinarily(ships: int) -> Iterator[Json]:
    """Twenty entries a turn: one adjustment, 17 of hits, one undo, and one entry made late."""
    for turn in count():
        yield from (make_adjustment(turn % ships), END_PHASE)
        yield from (make_hits(20 * turn + shot, ships) for shot in range(17))
        yield from ({"type": "undo", "entry": 20 * turn + 2}, END_PHASE)
        yield {**make_hits(20 * turn + 17, ships), "period": 2 * turn + 1}


def play_one_phase(ships: int) -> Iterator[Json]:
    return (make_hits(number, ships) for number in count())


def undo_each_undo(ships: int) -> Iterator[Json]:
    yield from (make_adjustment(0), END_PHASE)
    yield from ({"type": "undo", "entry": number} for number in count(1))


def end_and_reopen(ships: int) -> Iterator[Json]:
    yield from map(make_adjustment, range(ships))
    while True:
        yield from (END_PHASE, REOPEN)


class Evening:
    """A table, and its log as it would be stored."""

    def __init__(self, settings: Json, *, is_full: bool = False) -> None:
        new = create_table(game.NAME, settings, "friend", Random(1))
        self.rows = [json.dumps(new.events, separators=(",", ":"))]
        self.table = Table.created_by(self._read(0))
        if is_full:
            self._append([self.table.match.seating(seat, "person") for seat in new.invites])

    @property
    def seats(self) -> list[Seat]:
        return [seat for seat, who in self.table.match.seats.items() if who.kind == "person"]

    def act(self, action: Json) -> None:
        self._append(self.table.decide(REFEREE, action, Random(1)))

    def play_to(self, entries: int, actions: Iterator[Json]) -> None:
        while len(self.table.match.state.log) < entries:
            self.act(next(actions))

    def reload(self) -> Table:
        return Table.created_by(self._read(0)).after(map(self._read, range(1, len(self.rows))))

    def write_record(self) -> str:
        events = played_events(map(self._read, range(len(self.rows))))
        return json.dumps(game.history(events))

    def _append(self, events: Iterable[object]) -> None:
        self.rows.append(json.dumps(events, separators=(",", ":")))
        self.table = self.table.after([self._read(len(self.rows) - 1)])

    def _read(self, version: int) -> Entry:
        row = self.rows[version]
        return Entry("evening", version, 0, DECODER.decode(row), size=len(row))


def clock(work: Callable[[], object]) -> float:
    """Milliseconds."""
    gc.collect()
    gc.disable()  # As on a server, which keeps a schedule of its own.
    started = time.process_time()
    work()
    return (time.process_time() - started) * 1000


def measure_memory(evening: Evening) -> int:
    gc.collect()
    tracemalloc.start()
    table, encoder = evening.reload(), Encoder()
    encoder.encode(table, {REFEREE, *evening.seats})
    gc.collect()
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return held


def time_last_entries(evening: Evening, actions: Iterator[Json], samples: int) -> float:
    """Milliseconds for one action and every seat's envelope, once the earlier ones are built."""
    encoder = Encoder()

    def push() -> None:
        encoder.encode(evening.table, {REFEREE, *evening.seats})[REFEREE].join()

    def play() -> None:
        for action in islice(actions, samples):
            evening.act(action)
            push()

    push()
    return clock(play) / samples


def measure(script: Script, entries: int) -> tuple[dict[str, float], float]:
    """The figures that should grow in proportion, and the time of one of the last entries."""
    evening, actions = Evening(make_settings(2), is_full=True), script(2)
    figures = {
        "Making the entries (ms)": clock(lambda: evening.play_to(entries - SAMPLES, actions))
    }
    last = time_last_entries(evening, actions, SAMPLES)
    table = evening.table
    return figures | {
        "Reloading (ms)": min(clock(evening.reload), clock(evening.reload)),
        "On disk (kB)": sum(map(len, evening.rows)) / 1000,
        "In memory (kB)": measure_memory(evening) / 1000,
        "The record (ms)": clock(evening.write_record),
        "The CSV (ms)": clock(lambda: log_as_csv(table.match)),
        "The survivors (ms)": clock(lambda: survivors(table.match.state)),
    }, last


def show_growth(title: str, script: Script) -> float:
    (small, small_last), (large, large_last) = (measure(script, size) for size in SIZES)
    print(f"\n{title:34}{SIZES[0]:>9,}{SIZES[1]:>9,}    Ratio")
    for name, figure in small.items():
        print(f"  {name:32}{figure:9,.1f}{large[name]:9,.1f}{large[name] / figure:9.1f}")
    print(f"  {'One entry, with envelopes (ms)':32}{small_last:9.1f}{large_last:9.1f}")
    return max(large[name] / figure for name, figure in small.items())


def show_weight(title: str, evening: Evening) -> None:
    weight, held = evening.table.weight, measure_memory(evening)
    print(f"  {title:46}{weight / 1000:9,.0f}{held / 1000:9,.0f}{weight / held:9.2f}")


def play_evening(ships: int, captains: int, script: Script, actions: int) -> Evening:
    evening = Evening(make_settings(ships, captains), is_full=True)
    for action in islice(script(ships), actions):
        evening.act(action)
    return evening


def main() -> None:
    measure(play_ordinarily, 2 * SAMPLES)  # The first use loads the language and the ships.
    growth = max(
        show_growth("Ordinary entries", play_ordinarily),
        show_growth("Undoing each undo", undo_each_undo),
    )
    print(f"\n{'Weight (kB)':48}  Weighed     Held    Ratio")
    show_weight("12 ships, 6 captains, no entries", play_evening(12, 6, play_ordinarily, 0))
    show_weight("The same, after 40 entries", play_evening(12, 6, play_ordinarily, 44))
    show_weight("The same, after 300", play_evening(12, 6, play_ordinarily, 330))
    show_weight("2 ships, 1,200 entries in one phase", play_evening(2, 2, play_one_phase, 1_200))
    show_weight("40 ships with the longest cards", Evening(make_bristling_settings(40)))
    show_weight("200 ships, a phase ended 5 times", play_evening(200, 2, end_and_reopen, 209))
    crowd = play_evening(500, 480, end_and_reopen, 501)
    show_weight("500 damaged ships, 480 captains", crowd)
    each = time_last_entries(crowd, play_one_phase(500), 5)
    print(f"\nAn entry takes {each:.0f} ms there, with all 481 envelopes.")
    if growth > MOST_GROWTH:
        sys.exit(f"Ten times the entries should cost at most {MOST_GROWTH} times as much.")


if __name__ == "__main__":
    main()
