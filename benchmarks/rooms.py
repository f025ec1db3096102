"""Is it still a game at the extremes of room and scale: do shells hit, and do battles end?

    python -m benchmarks.rooms [--battles 10] [--seed N]

Commanders play both sides of each scenario, under the rule book derived for each room.
"""

import argparse
import statistics
from collections.abc import Iterator

from benchmarks.battles import fight, main_shells
from weathergage.game import Json, Refusal
from weathergage.pratt.captains import LEVELS
from weathergage.pratt.muster import read_battle
from weathergage.pratt.room import Room, fit_room
from weathergage.pratt.scenario import SIDES

SCENARIOS = ("duel", "river-plate", "living-room")
ROOMS = {
    "20 by 15 ft, 1:1200": Room(walls=[240, 180], model=1200),
    "10 by 8 ft, 1:1200": Room(walls=[120, 96], model=1200),
    "6 by 4 ft, 1:3000": Room(walls=[72, 48], model=3000),
    "13 by 11 ft, 1:600": Room(walls=[156, 132], model=600),
    "80 by 50 ft, 1:600": Room(walls=[960, 600], model=600),
    "80 by 50 ft, 1:1200": Room(walls=[960, 600], model=1200),
    "2 by 2 ft, 1:6000": Room(walls=[24, 24], model=6000),
    "10 by 8 m, 1:6000": Room(walls=[394, 315], model=6000, unit="cm"),
}


def fitted_to(room: Room) -> Iterator[Json]:
    for name in SCENARIOS:
        try:
            yield fit_room(*read_battle(name), room).scenario.model_dump(exclude_none=True)
        except Refusal as refusal:
            print(f"  {name}: {refusal}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--battles", type=int, default=10)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    players = dict.fromkeys(SIDES, LEVELS["commander"])
    for title, room in ROOMS.items():
        matches = [
            fight({"scenario": battle}, players, seed)
            for battle in fitted_to(room)
            for seed in range(options.seed, options.seed + options.battles)
        ]
        shells = [hit for match in matches for side in SIDES for hit in main_shells(match, side)]
        early = sum(match.outcome.reason != "nightfall" for match in matches)
        turns = statistics.median(match.state.turn for match in matches)
        print(
            f"{title}: {statistics.mean(shells):.1%} of main shells hit; {early} of {len(matches)} "
            f"over before nightfall; median {turns:g} turns",
            flush=True,
        )


if __name__ == "__main__":
    main()
