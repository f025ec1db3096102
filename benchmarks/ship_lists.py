"""How do the time and memory for reading a ship list grow, and how quick is a refusal?

    python -m benchmarks.ship_lists

Each list has a column of notes, which brings 5,000 ships as CSV close to the limit of 5 MB.
"""

import csv
import io
import sys
import time
import tracemalloc
import zipfile
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random

import openpyxl

from weathergage.game import Refusal
from weathergage.paperwork.lists import read_ship_list
from weathergage.paperwork.printing.ships import print_ships
from weathergage.pratt.rulebook import rule_book

FEW, MANY = 500, 5_000
MOST_GROWTH = 15
ROUNDS = 3
PRINTED = 100
HEADINGS = ["Name", "Tons", "Speed", "Main guns", "Secondary", "Tubes", "Belt", "Deck", "Notes"]


def rows(count: int) -> list[list[str]]:
    rng = Random(1)
    ships = [
        [
            f"Möwe {number}",
            f"{rng.randrange(2_000, 40_000):,} t",
            f"{rng.randrange(20, 36)}½ kn",
            f'9 × {rng.choice([6, 8, 11, 14])}" (3x3)',
            f"{rng.randrange(2, 12)}x{rng.randrange(88, 150)}mm",
            rng.choice(["-", "6", "2x4"]),
            f"{rng.randrange(40, 320)} mm",
            f"{rng.randrange(1, 6)},5",
            rng.randbytes(450).hex(),
        ]
        for number in range(count)
    ]
    return [HEADINGS, *ships]


def as_csv(count: int) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows(count))
    return text.getvalue().encode()


def as_workbook(count: int) -> bytes:
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in rows(count):
        book.active.append(row)
    book.save(saved)
    return saved.getvalue()


def swollen_workbook() -> bytes:
    saved = io.BytesIO(as_workbook(1))
    with zipfile.ZipFile(saved, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet2.xml", b" " * 200_000_000)
    return saved.getvalue()


def read(raw: bytes) -> list:
    return read_ship_list(raw, "the list", rule_book()).ships


def refuse(raw: bytes) -> None:
    with suppress(Refusal):
        read(raw)
        sys.exit("A list that should have been refused was read.")


def seconds(work: Callable[[], object]) -> float:
    """The least CPU time of a few rounds."""
    taken = []
    for _ in range(ROUNDS):
        started = time.process_time()
        work()
        taken.append(time.process_time() - started)
    return min(taken)


def megabytes(work: Callable[[], object]) -> float:
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def main() -> None:
    growths = []
    for kind, make in (("CSV", as_csv), ("XLSX", as_workbook)):
        costs = []
        for count in (FEW, MANY):
            raw = make(count)
            costs.append((seconds(partial(read, raw)), megabytes(partial(read, raw))))
            taken, peak = costs[-1]
            print(f"{kind}, {count:,} ships, {len(raw) / 1e6:.1f} MB: {taken:.2f} s, {peak:.0f} MB")
        growths += [many / few for few, many in zip(*costs, strict=True)]
        print(
            f"  Ten times the ships: {growths[-2]:.1f} × the time, {growths[-1]:.1f} × the memory"
        )
    refused = {
        "6 MB": as_csv(6_000),
        "100,000 ships": b"Name,Tons,Speed\n" + b"Alder,6000,31\n" * 100_000,
        "a workbook that unpacks to 200 MB": swollen_workbook(),
    }
    for what, raw in refused.items():
        print(f"Refusing {what}: {1000 * seconds(partial(refuse, raw)):.0f} ms")
    job = partial(print_ships, read(as_csv(PRINTED)), rule_book(), "a4", kit=True)
    print(f"Printing {PRINTED} cards and the kit: {seconds(job):.2f} s")
    if max(growths) > MOST_GROWTH:
        sys.exit(f"The aim is at most {MOST_GROWTH} times.")


if __name__ == "__main__":
    main()
