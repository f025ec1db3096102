import pytest

from weathergage.battleships import choose_shot
from weathergage.battleships.players import LEVELS
from weathergage.battleships.variants import CLASSIC

SEEDS = range(20)


def choices(shots, level, seeds=SEEDS, **options):
    return {choose_shot(shots, level, seed, **options) for seed in seeds}


def colour(square):
    return sum(divmod(CLASSIC.grid.square(square), 10)) % 2


@pytest.mark.parametrize("level", LEVELS)
def test_a_seed_repeats_the_shot_and_the_opening_varies(level):
    openings = [choose_shot("", level=level, seed=seed) for seed in SEEDS]
    assert openings == [choose_shot("", level=level, seed=seed) for seed in SEEDS]
    assert len(set(openings)) >= 10


@pytest.mark.parametrize("seed", range(5))
def test_one_seed_does_not_make_the_same_draw_at_every_shot(seed):
    """If it did, the cadet would creep along the grid square by square."""
    missed = []
    for _ in range(12):
        missed.append(choose_shot(", ".join(f"{each} miss" for each in missed), "cadet", seed))
    assert len({square[1:] for square in missed}) > 4


@pytest.mark.parametrize("level", LEVELS)
def test_after_a_hit_each_tries_its_neighbours(level):
    assert choices("A1 miss, J1 miss, E5 hit", level) <= {"E4", "E6", "D5", "F5"}


@pytest.mark.parametrize("level", ["commander", "admiral"])
def test_a_line_is_followed_until_the_ship_sinks(level):
    assert choices("E5 hit, F5 hit", level) <= {"D5", "G5"}
    assert choices("E5 hit, F5 hit, G5 miss", level) == {"D5"}


@pytest.mark.parametrize("level", ["commander", "admiral"])
def test_a_hit_beside_a_wreck_is_not_forgotten(level):
    shots = "E5 hit, F5 hit, G5 sunk Patrol Boat, D5 miss"
    assert choices(shots, level) <= {"E4", "E6"}


@pytest.mark.parametrize("level", ["commander", "admiral"])
def test_no_shot_falls_beside_a_wreck_where_ships_may_not_touch(level):
    shots = "B2 hit, C2 sunk Torpilleur"
    beside = {f"{column}{row}" for column in "ABCD" for row in (1, 2, 3)}
    assert not choices(shots, level, range(60), variant="french") & beside


def test_the_commander_hunts_on_one_colour():
    hunted = choices("E5 miss, B2 miss", "commander", range(100))
    assert {colour(square) for square in hunted} == {colour("E5")}
    assert len(hunted) > 30


def test_the_commander_skips_gaps_too_small():
    shots = "J9 hit, J10 sunk Patrol Boat, C1 miss, B2 miss, A3 miss"
    assert not choices(shots, "commander", range(200)) & {"A1", "B1", "A2"}


def test_the_admiral_takes_a_certain_hit():
    assert choices("A1 hit, A2 miss, E5 hit", "admiral") == {"B1"}


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"level": "captain"}, "no level 'captain'. Choose cadet, commander, admiral"),
        ({"shots": "A1 sunk Carrier", "level": "cadet"}, "Shot 1, A1 sunk Carrier, is impossible"),
        ({"shots": "A1 sunk Boat", "variant": {"lengths": [1]}}, "The whole fleet is sunk"),
    ],
)
def test_what_cannot_be_answered_is_refused(arguments, words):
    with pytest.raises(ValueError, match=words):
        choose_shot(**arguments)
