"""What every game that is played must pass, whatever its rules."""

from copy import deepcopy
from random import Random

import pytest

from tests.support.random_play import SETTINGS, play, refold, stored
from weathergage.game import Refusal
from weathergage.match import Match
from weathergage.registry import GAMES, PLAYERS

NONSENSE = [
    None,
    True,
    -1,
    0,
    0.5,
    1e308,
    -1e-308,
    10**400,
    "",
    "A1",
    "\x00",
    [],
    [[]],
    {},
    {"": 0},
]
every_game = pytest.mark.parametrize(("name", "settings"), SETTINGS)


def spoilt(value):
    """Every copy of some JSON in which one part is nonsense or missing."""
    yield from NONSENSE
    if isinstance(value, dict):
        for key, part in value.items():
            yield {other: kept for other, kept in value.items() if other != key}
            yield from (value | {key: wrong} for wrong in spoilt(part))
    elif isinstance(value, list) and value:
        yield from ([wrong, *value[1:]] for wrong in spoilt(value[0]))


@every_game
@pytest.mark.parametrize("seed", range(4))
def test_play_reaches_an_end_and_the_stored_events_replay_to_the_live_state(name, settings, seed):
    matches = [match for match, _, _ in play(name, settings, seed)]
    steps, live = [match.step for match in matches], matches[-1]
    assert steps == sorted(steps)
    assert not live.to_act

    *_, replayed = refold(matches)
    assert stored(replayed.record()) == stored(live.record())
    for seat in (*live.seats, None):
        assert stored(replayed.envelope(seat)["view"]) == stored(live.envelope(seat)["view"])


@every_game
def test_one_seed_gives_one_game(name, settings):
    first, second = (list(play(name, settings, seed=1))[-1][0] for _ in range(2))
    assert first.events == second.events


@every_game
def test_a_rematch_has_the_seats_that_the_game_began_with(name, settings):
    begun, *_, ended = (match for match, _, _ in play(name, settings, seed=1))
    again = Match.start("next", ended.game, stored(ended.game.rematch(ended.state)), Random(2))
    assert again.game.sides(again.state) == begun.game.sides(begun.state)


@pytest.mark.parametrize(("name", "settings"), [each for each in SETTINGS if each[0] in PLAYERS])
def test_everyone_is_told_of_a_resignation_and_of_a_time_out(name, settings):
    match, seat, _ = next(play(name, settings, seed=1))
    resigned = match.play(seat, {"type": "resign"}, Random(0))
    late = match.after(match.time_out([seat], Random(0)))
    for what, after in (("resigned", resigned), ("timed-out", late)):
        for reader in (*match.seats, None):
            told = after.envelope(reader)["view"]["happenings"]
            assert [each["seat"] for each in told if each["what"] == what] == [seat]


@every_game
def test_nonsense_in_an_action_is_refused_or_played_and_never_alters_the_state(name, settings):
    refused = 0
    for match, seat, action in list(play(name, settings, seed=1))[:5]:
        before = deepcopy(match.envelope(seat))
        for wrong in spoilt(action):
            try:
                stored(match.play(seat, wrong, Random(0)).envelope(seat))
            except Refusal:
                refused += 1
        assert match.envelope(seat) == before
    assert refused > 100


@every_game
def test_nonsense_in_the_settings_is_refused_or_played(name, settings):
    refused = 0
    for wrong in spoilt(settings):
        try:
            stored(Match.start("test", GAMES[name], wrong, Random(0)).envelope(None))
        except Refusal:
            refused += 1
    assert refused > len(NONSENSE)
