"""Many games of sinking one hidden fleet, as arrays that numba plays in place.

The rules are those of `weathergage.battleships.game`, to which a test holds them shot for shot.
"""

from typing import NamedTuple, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from weathergage.battleships.solver.compiler import compiled, inlined
from weathergage.battleships.variants import Variant
from weathergage.envs.battleships.fleets import Berths, draw_fleet

Flags: TypeAlias = NDArray[np.bool_]
Results: TypeAlias = tuple[NDArray[np.float64], Flags, Flags]
"""For each game, its reward, and whether it is terminated or truncated."""

# The planes of an observation. Only salvo has the last.
MISS, HIT, SUNK, SHIP, CALLED = range(5)
# A game's counts. The hits that each ship can still take follow.
STEPS, SHOTS, ANSWERED, AFLOAT, UNHIT = range(5)


class Batch(NamedTuple):
    """Each array has a row for each game."""

    allowance: int
    named_hits: bool
    streams: NDArray[np.uint64]
    fleets: NDArray[np.int64]
    ships: NDArray[np.int8]
    """The ship on each square, counting from 1."""
    shots: NDArray[np.uint8]
    """The squares called, in order."""
    counts: NDArray[np.uint8]
    over: Flags
    planes: NDArray[np.int8]
    masks: NDArray[np.int8]

    @classmethod
    def of(cls, variant: Variant, games: int) -> Self:
        ships, squares = len(variant.lengths), variant.size**2
        return cls(
            allowance=ships if variant.salvo else 1,
            named_hits=variant.named_hits,
            streams=np.zeros((games, 1), np.uint64),
            fleets=np.zeros((games, ships), np.int64),
            ships=np.zeros((games, squares), np.int8),
            shots=np.zeros((games, squares), np.uint8),
            counts=np.zeros((games, UNHIT + ships), np.uint8),
            over=np.zeros(games, np.bool_),
            planes=np.zeros((games, squares, CALLED + variant.salvo), np.int8),
            masks=np.zeros((games, squares), np.int8),
        )


@compiled
def deal(batch: Batch, berths: Berths, chosen: Flags) -> None:
    """Begin the chosen games again, each with a new fleet."""
    _deal(batch, berths, chosen, np.empty_like(berths.lengths))


@compiled
def step(batch: Batch, berths: Berths, actions: NDArray[np.int64], results: Results) -> int:
    """Fire in each game, or deal it again if it is over, and return −1.

    If an action is off the grid, nothing is done, and its game is returned.
    """
    for game, square in enumerate(actions):
        if not 0 <= square < batch.masks.shape[1] and not batch.over[game]:
            return game
    ended = batch.over.copy()
    _fire(batch, actions, results)
    deal(batch, berths, ended)
    return -1


@inlined
def _deal(batch: Batch, berths: Berths, chosen: Flags, spare: NDArray[np.int64]) -> None:
    for game in range(len(chosen)):
        if not chosen[game]:
            continue
        draw_fleet(berths, batch.streams[game], batch.fleets[game], spare)
        _fill(batch.planes[game].reshape(-1), 0)
        _fill(batch.masks[game], 1)
        _fill(batch.ships[game], 0)
        _fill(batch.counts[game], 0)
        batch.over[game] = False
        batch.counts[game, AFLOAT] = len(berths.lengths)
        for ship, length in enumerate(berths.lengths):
            batch.counts[game, UNHIT + ship] = length
            for along in range(length):
                batch.ships[game, berths.squares[batch.fleets[game, ship], along]] = ship + 1


@inlined
def _fire(batch: Batch, actions: NDArray[np.int64], results: Results) -> None:
    rewards, terminated, truncated = results
    for game in range(len(actions)):
        if batch.over[game]:
            continue
        square = np.uint8(actions[game])  # Unsigned, it needs no test for counting from the end.
        rewards[game] = _call(batch, game, square) if batch.masks[game, square] else -1
        batch.counts[game, STEPS] += 1
        if not batch.counts[game, AFLOAT]:
            batch.over[game] = terminated[game] = True
        elif batch.counts[game, STEPS] == batch.masks.shape[1]:
            batch.over[game] = truncated[game] = True


@inlined
def _call(batch: Batch, game: int, square: np.uint8) -> int:
    """A salvo is answered once it is whole. The reward is −1 for each miss."""
    answered, shots = int(batch.counts[game, ANSWERED]), int(batch.counts[game, SHOTS]) + 1
    batch.masks[game, square] = 0
    batch.shots[game, shots - 1] = square
    batch.counts[game, SHOTS] = shots
    if batch.allowance == 1:
        batch.counts[game, ANSWERED] = shots
        return _answer_shot(batch, game, square)
    batch.planes[game, square, CALLED] = 1
    reward = 0
    if shots in (answered + batch.allowance, batch.masks.shape[1]):
        batch.counts[game, ANSWERED] = shots
        for shot in range(answered, shots):
            batch.planes[game, batch.shots[game, shot], CALLED] = 0
            reward += _answer_shot(batch, game, batch.shots[game, shot])
    return reward


@inlined
def _answer_shot(batch: Batch, game: int, square: np.uint8) -> int:
    ship = batch.ships[game, square]
    if not ship:
        batch.planes[game, square, MISS] = 1
        return -1
    batch.counts[game, UNHIT + ship - 1] -= 1
    sunk = batch.counts[game, UNHIT + ship - 1] == 0
    batch.counts[game, AFLOAT] -= sunk
    batch.planes[game, square, SUNK if sunk else HIT] = 1
    batch.planes[game, square, SHIP] = ship if sunk or batch.named_hits else 0
    return 0


@inlined
def _fill(row: NDArray[np.int8 | np.uint8], value: int) -> None:
    """Several times as fast as numba's assignment to a slice."""
    for at in range(len(row)):
        row[at] = value
