"""An engine that others wrote, playing the same random games."""

from random import Random

import pytest

pytest.importorskip("pyspiel", reason="OpenSpiel has no wheel for this Python")

from tests.support.openspiel import PLACINGS, THEIR_GAME, random_playthrough
from weathergage.battleships import game
from weathergage.match import Match

SEATS = ("blue", "red")
RESULTS = {"W": "miss", "H": "hit", "S": "sunk"}


@pytest.mark.parametrize("seed", range(4))
def test_every_answer_and_winner_agrees_with_openspiel(seed):
    rng = Random(seed)
    for played in (random_playthrough(rng) for _ in range(15)):
        theirs = THEIR_GAME.new_initial_state()
        ours = Match.start("test", game, {"starts": "blue"}, rng)
        for action in played.theirs[:PLACINGS]:
            theirs.apply_action(action)
        for seat, action in zip(SEATS, played.ours, strict=False):
            ours = ours.play(seat, action, rng)
        for square, action in zip(played.theirs[PLACINGS:], played.ours[2:], strict=True):
            player = theirs.current_player()
            assert list(ours.to_act) == [SEATS[player]]
            theirs.apply_action(square)
            ours = ours.play(SEATS[player], action, rng)
            answer = ours.envelope(SEATS[player])["view"]["shots"][-1]["result"]
            assert answer == RESULTS[theirs.information_state_string(player)[-1]]
        returns = theirs.returns()
        assert ours.outcome == (SEATS[returns.index(max(returns))], "sunk")
