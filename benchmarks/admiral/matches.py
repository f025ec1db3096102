"""How often does the admiral win whole games, played through the real engine?

    python -m benchmarks.admiral.matches --games 10000
    python -m benchmarks.admiral.matches --variant salvo --against likeliest --random-fleets

They fire first by turns. `released`, the admiral of the first release, needs a full clone.
"""

import argparse
from random import Random

from benchmarks.admiral.games import describe_mean
from benchmarks.admiral.rivals import SHOOTERS, find_shooter
from benchmarks.admiral.tricks import draw_fleet
from weathergage.battleships import game
from weathergage.battleships.fleet import place_action
from weathergage.battleships.players import Aim
from weathergage.battleships.variants import VARIANTS, Variant
from weathergage.game import Json
from weathergage.match import Match

REPORT_EVERY = 1_000


def choose_action(view: Json, way: str, aim: Aim, rng: Random) -> Json:
    variant = Variant.from_listed(view)
    if view["phase"] == "placing":
        return place_action(variant, draw_fleet(variant, way, rng))
    squares = aim(variant, view["shots"], view["allowance"], rng)
    return {"type": "fire", "squares": [variant.grid.names[square] for square in squares]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--against", choices=SHOOTERS, default="released")
    parser.add_argument("--variant", choices=VARIANTS, default="classic")
    parser.add_argument("--random-fleets", action="store_true", help="The admiral's too.")
    parser.add_argument("--seed", default="trial", help="Use any other for tuning.")
    options = parser.parse_args()
    if options.games < 2:
        parser.error("a standard error needs at least two games")

    players = {
        "blue": ("random" if options.random_fleets else "admiral", find_shooter("admiral")),
        "red": ("random", find_shooter(options.against)),
    }
    wins = []
    for number in range(1, options.games + 1):
        rng = Random(f"{options.seed} {number}")
        settings = {"variant": options.variant, "starts": ("blue", "red")[number % 2]}
        match = Match.start("game", game, settings, rng)
        while not match.outcome:
            seat = match.to_act[0]
            action = choose_action(match.envelope(seat)["view"], *players[seat], rng)
            match = match.play(seat, action, rng)
        wins.append(100 * (match.outcome.winner == "blue"))
        if number % REPORT_EVERY == 0 or number == options.games:
            print(f"{number:,} games: the admiral won {describe_mean(wins, '.1f')}%.", flush=True)


if __name__ == "__main__":
    main()
