"""Any game, played at random from start to end."""

import json
from itertools import pairwise
from random import Random

from tests.pratt.tally.support import RAIDER, SHIPS, battle, random_action
from weathergage.game import Refusal
from weathergage.match import Match
from weathergage.registry import GAMES, PLAYERS

CUSTOM = {"size": 6, "lengths": {"Ark": 3, "Raft": 1}, "salvo": True, "touching": False}
CLUB_NIGHT = battle(
    [*SHIPS, {"name": "Rover", "ship": RAIDER, "side": "red", "arrives": 2}],
    collisions=True,
    objectives=[{"side": "blue", "goal": "sink", "ships": ["Raider"]}],
)
SETTINGS = [
    ("battleships", {"variant": "classic", "starts": "random"}),
    ("battleships", {"variant": CUSTOM}),
    ("pratt", {"scenario": "duel", "sighting": "plain"}),
    ("pratt", {"scenario": "destroyer-attack", "sighting": "lookouts"}),
    ("pratt", {"scenario": "living-room", "sighting": "plain"}),
    ("pratt-tally", {"ships": SHIPS}),
    ("pratt-tally", {"scenario": CLUB_NIGHT, "referee": False}),
]
LONGEST_GAME = 1000


def play(name, settings, seed):
    """Each match on the way to the end, with the seat that acts next and its action."""
    rng = Random(seed)
    match = Match.start("test", GAMES[name], settings, rng)
    match = match.after(match.seating(seat, "person") for seat in match.seats)
    while not match.outcome:
        assert match.to_act, "Nobody is to act, yet the game is not over"
        assert match.version < LONGEST_GAME
        seat = rng.choice(match.to_act)
        action = _choose_action(match, seat, rng)
        yield match, seat, action
        has_a_clock = name in PLAYERS
        if has_a_clock and rng.random() < 0.005:
            match = match.after(match.time_out([seat], rng))
        else:
            match = match.play(seat, action, rng)
    yield match, None, None


def refold(matches):
    """The same matches again, from nothing but what a store would have kept of them."""
    last = matches[-1]
    opening, *events = stored(last.events)
    match = Match.opened_by(last.id, last.game, opening)
    for start, end in pairwise([0, *(len(each.events) - 1 for each in matches)]):
        yield (match := match.after(events[start:end]))


def stored(value):
    return json.loads(json.dumps(value, allow_nan=False))


def _choose_action(match, seat, rng):
    if match.game.NAME not in PLAYERS:
        return _choose_as_referee(match, seat, rng)
    if rng.random() < 0.003:
        return {"type": "resign"}
    return PLAYERS[match.game.NAME]["cadet"](stored(match.envelope(seat)), rng)


def _choose_as_referee(match, seat, rng):
    while True:
        action = random_action(rng)
        try:
            match.decide(seat, action, rng)
        except Refusal:
            continue
        return action
