"""How long do the exact odds take on one core, alone or beside a baseline in C++?

    python -m benchmarks.odds [BASELINE]

It counts the 60 positions of the tests, from the written shots to the finished `Odds`, keeps no
result, and checks every answer. BASELINE is `exact_odds.cpp`, which is then built with g++, or the
program built from it. It is not part of the project. If it is given, the two take turns.
"""

import argparse
import json
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from weathergage.battleships import odds

POSITIONS = Path(__file__).parents[1] / "tests" / "battleships" / "solver" / "odds.jsonl"
ROUNDS = 7
GREATEST_RATIO = 0.5
MOST_MEGABYTES = 500


def built(baseline: Path, folder: Path) -> Path:
    if baseline.suffix != ".cpp":
        return baseline.resolve()
    program = folder / "exact_odds"
    subprocess.run(["g++", "-O3", "-march=native", "-o", program, baseline], check=True)
    return program


def time_baseline(program: Path, cases: list[dict]) -> float:
    def spent() -> float:
        children = resource.getrusage(resource.RUSAGE_CHILDREN)
        return children.ru_utime + children.ru_stime

    asked, started = "".join(f"{case['baseline']}\n" for case in cases), spent()
    ran = subprocess.run([program, "odds"], input=asked, capture_output=True, text=True, check=True)
    taken = spent() - started
    check([list(map(int, line.split())) for line in ran.stdout.splitlines()], cases, "The baseline")
    return taken


def time_weathergage(cases: list[dict]) -> float:
    started = time.process_time()
    answers = [odds(case["shots"]) for case in cases]
    taken = time.process_time() - started
    check([[found.fleets, *found.counts.values()] for found in answers], cases, "Weathergage")
    return taken


def check(answers: list[list[int]], cases: list[dict], who: str) -> None:
    if answers != [[case["fleets"], *case["counts"]] for case in cases]:
        sys.exit(f"{who} counted wrongly.")


def peak_megabytes() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (1e6 if sys.platform == "darwin" else 1e3)


def compare(baseline: Path, cases: list[dict]) -> float:
    with tempfile.TemporaryDirectory() as folder:
        program = built(baseline, Path(folder))
        rounds = [(time_weathergage(cases), time_baseline(program, cases)) for _ in range(ROUNDS)]
    ratios = [ours / theirs for ours, theirs in rounds]
    ratio, error = statistics.mean(ratios), statistics.stdev(ratios) / ROUNDS**0.5
    theirs = statistics.median(theirs for _, theirs in rounds)
    print(f"The baseline takes {1000 * theirs:.0f} ms. Ratio {ratio:.3f} ± {error:.3f}.")
    return ratio


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("baseline", type=Path, nargs="?")
    baseline = parser.parse_args().baseline
    if baseline and not baseline.is_file():
        parser.error(f"there is no file {baseline}")

    cases = [json.loads(line) for line in POSITIONS.read_text(encoding="utf-8").splitlines()]
    odds()  # Loading or compiling the kernel is not timed.
    taken = statistics.median(time_weathergage(cases) for _ in range(ROUNDS))
    print(f"{len(cases)} positions take {1000 * taken:.0f} ms of CPU, by the median of {ROUNDS}.")
    print(f"Peak memory {peak_megabytes():.0f} MB.")
    if baseline and compare(baseline, cases) > GREATEST_RATIO:
        sys.exit(f"The aim is a ratio of at most {GREATEST_RATIO}.")
    if peak_megabytes() >= MOST_MEGABYTES:
        sys.exit(f"The aim is under {MOST_MEGABYTES} MB.")


if __name__ == "__main__":
    main()
