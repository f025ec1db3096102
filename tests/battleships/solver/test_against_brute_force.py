from collections import Counter
from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.brute_force import answer, answers, every_fleet, written
from weathergage.battleships import odds
from weathergage.battleships.evidence import gather
from weathergage.battleships.notation import read_shots
from weathergage.battleships.solver import exact
from weathergage.battleships.solver.sampling import estimate
from weathergage.battleships.variants import CLASSIC, read_variant

# Between them: fewer ships than the kernel's three, just three, and more; one-square ships;
# sisters; and a grid whose squares fill more than one word.
FLEETS = [
    (5, (2,), True),
    (5, (3, 1), True),
    (5, (3, 2, 2), True),
    (5, (4, 2, 1), True),
    (5, (5, 4, 4, 3), True),
    (5, (5, 5, 5, 4, 4), True),
    (5, (2, 1, 1), False),
    (5, (3, 2, 2, 1), False),
    (6, (5, 4, 3, 3), False),
    (9, (7, 2), True),
]
fleets_of = cache(lambda *shape: every_fleet(read_variant(options_of(*shape))))


def options_of(size, lengths, touching):
    return {"size": size, "lengths": list(lengths), "touching": touching}


@st.composite
def games(draw, miscalled=False):
    """Shots at a real fleet, with hits as likely as misses, and perhaps one wrong answer."""
    shape = draw(st.sampled_from(FLEETS))
    options = {**options_of(*shape), "named_hits": draw(st.booleans())}
    variant, fleets = read_variant(options), fleets_of(*shape)
    fleet = fleets[draw(st.integers(0, len(fleets) - 1))]
    aims = st.sampled_from(variant.grid.names) | st.sampled_from(
        sorted(set().union(*fleet.values()))
    )
    squares = draw(st.lists(aims, min_size=miscalled, max_size=14, unique=True))
    calls = answers(variant, fleet, squares)
    if miscalled:
        ship = draw(st.sampled_from(list(fleet)))
        wrong = ["miss", f"hit {ship}" if variant.named_hits else "hit", f"sunk {ship}"]
        calls[draw(st.integers(0, len(calls) - 1))] = draw(st.sampled_from(wrong))
    return options, fleets, squares, calls


@settings(max_examples=200)
@given(games() | games(miscalled=True))
def test_the_counts_or_the_first_impossible_shot_agree(game):
    options, fleets, squares, calls = game
    variant, shots = read_variant(options), written(squares, calls)
    for at, (square, call) in enumerate(zip(squares, calls, strict=True)):
        fleets = [fleet for fleet in fleets if answer(variant, fleet, squares[:at], square) == call]
        if not fleets:
            with pytest.raises(ValueError, match=f"^Shot {at + 1}, {square} {call}, is impossible"):
                odds(shots, options)
            return
    covered = Counter(square for fleet in fleets for ship in fleet.values() for square in ship)
    found = odds(shots, options)
    assert (found.exact, found.fleets) == (True, len(fleets))
    assert found.counts == {square: covered[square] for square in variant.grid.names}


@settings(max_examples=50)
@given(games())
def test_sampling_with_room_for_every_fleet_is_the_exact_count(game):
    options, _, squares, calls = game
    variant = read_variant(options)
    evidence = gather(variant, read_shots(variant, written(squares, calls)))
    [by_place], is_exact = estimate(evidence, 10**6, np.random.default_rng(0))
    assert is_exact
    assert by_place.tolist() == exact.count(evidence, 10**9).tolist()


@pytest.mark.parametrize(
    "shots", ["", "E5 hit, E6 miss, B2 hit", "C3 hit, C4 hit, C5 sunk Submarine"]
)
def test_even_tiny_samples_average_to_the_exact_count(shots):
    evidence, rng = gather(CLASSIC, read_shots(CLASSIC, shots)), np.random.default_rng(0)
    covers = np.array([[run >> at & 1 for at in range(100)] for run in evidence.atlas.runs])
    draws = np.array([estimate(evidence, 8, rng)[0].sum(0) for _ in range(600)]) @ covers
    truth = exact.count(evidence, 10**9) @ covers
    standard_error = draws.std(axis=0) / len(draws) ** 0.5
    assert (abs(draws.mean(axis=0) - truth) <= 4.5 * standard_error).all()
    assert standard_error.max() < 0.05 * truth.max()
