"""Writing into each event what the enemy did not see of it. `sight` goes by that and no more."""

from collections.abc import Sequence

from weathergage.game import Side
from weathergage.pratt.battle import Battle, enemy_of
from weathergage.pratt.events import Measured, Moved, TorpedoRun
from weathergage.pratt.geometry import Point
from weathergage.pratt.optional.registry import in_use
from weathergage.pratt.scenario import SIDES


def hidden_ships(before: Battle, after: Battle) -> list[str]:
    """All can see a wreck. Of a ship that sailed earlier, the enemy knows what he knew then."""
    hidden = {name for name, ship in before.ships.items() if ship.sailed and ship.hidden}
    judged = [
        ship
        for name, ship in after.ships.items()
        if not ship.condition.wrecked and not before.ships[name].sailed
    ]
    for rule in in_use(after.opening):
        hidden.update(rule.hides_ships(before, after, judged))
    return [name for name in after.ships if name in hidden]


def observe_move(
    before: Battle, after: Battle, moved: Moved, unhindered: Sequence[TorpedoRun]
) -> None:
    """`unhindered` has each torpedo's run as it would have been with no hull in its way."""
    moved["hidden"] = hidden_ships(before, after)
    with_phantoms = []
    for run, running_on in zip(moved["torpedoes"], unhindered, strict=True):
        with_phantoms.append(run)
        if run["hit"] and run["hit"] in moved["hidden"]:
            running_on["phantom"] = enemy_of(after.ships[run["hit"]].side)
            with_phantoms.append(running_on)
    moved["torpedoes"] = with_phantoms

    for side in SIDES:
        runs = [run for run in moved["torpedoes"] if after.ships[run["by"]].side != side]
        ends = [((run["start"][0], run["start"][1]), (run["x"], run["y"])) for run in runs]
        unseen = _find_hidden_spots(after, side, [spot for both in ends for spot in both])
        for run, (start, end) in zip(runs, ends, strict=True):
            run["start_hidden"], run["hidden"] = start in unseen, end in unseen


def observe_measuring(before: Battle, after: Battle, measured: Measured) -> None:
    """A tee is seen by the ships that were afloat when it fell, and a hit on them needs no eyes."""
    measured["hidden"] = hidden_ships(before, after)
    for side in SIDES:
        salvos = [salvo for salvo in measured["salvos"] if before.ships[salvo["by"]].side == side]
        shells = [
            shell
            for salvo in salvos
            for shell in salvo["shells"]
            if not shell["hit"] or before.ships[shell["hit"]].side == side
        ]
        unseen = _find_hidden_spots(
            before, enemy_of(side), [(each["x"], each["y"]) for each in shells]
        )
        for shell in shells:
            if (shell["x"], shell["y"]) in unseen:
                shell["hidden"] = True


def _find_hidden_spots(battle: Battle, side: Side, spots: Sequence[Point]) -> set[Point]:
    rules = in_use(battle.opening) if spots else ()
    spots = list(dict.fromkeys(spots))
    return {spot for rule in rules for spot in rule.hides_spots(battle, side, spots)}
