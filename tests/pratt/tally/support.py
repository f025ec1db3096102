"""A tally to referee, with ships whose figures are easy to follow."""

import json
from random import Random

from weathergage.match import Match
from weathergage.pratt.tally import game

RAIDER = {
    "name": "Raider",
    "tons": 40_000,
    "top_speed": 30,
    "batteries": [{"calibre": 15, "mounts": [2, 2, 2, 2]}, {"calibre": 2, "guns": 4}],
    "belt": 12,
    "deck": 4,
    "points": 150_000,
}
SCOUT = {
    "name": "Scout",
    "tons": 2_000,
    "top_speed": 36,
    "batteries": [{"calibre": 5, "guns": 4}],
    "tubes": 8,
    "points": 8_000,
}
SHIPS = [
    {"name": "Anson", "ship": "King George V", "side": "blue"},
    {"ship": SCOUT, "side": "blue"},
    {"ship": RAIDER, "side": "red"},
]


def hits(count=1, **changes):
    """Fifteen-inch hits that pierce Anson's belt, for 8,550 each."""
    entry = {"by": "Raider", "battery": 0, "target": "Anson", "range": 40, "armour": "belt"}
    return {"type": "hits", **entry, "count": count, **changes}


def torpedo(target="Anson", **more):
    return {"type": "torpedo", "target": target, **more}


def launch(count=1, **more):
    return {"type": "launch", "by": "Scout", "count": count, **more}


def adjust(damage, target="Anson", **more):
    return {"type": "adjust", "target": target, "damage": damage, **more}


def undo(entry):
    return {"type": "undo", "entry": entry}


END_PHASE = {"type": "end-phase"}
REOPEN = {"type": "reopen-phase"}
END_BATTLE = {"type": "end-battle"}


class Evening:
    """Every event goes through JSON on its way in, as it does through the store."""

    def __init__(self, *actions, seed=1, **settings):
        self.match = Match.start("evening", game, {"ships": SHIPS, **settings}, Random(seed))
        self.do(*actions)

    def do(self, *actions, seat="referee"):
        for action in actions:
            events = self.match.decide(seat, action, Random(0))
            self.match = self.match.after(json.loads(json.dumps(events)))
        return self

    def seat(self, seat, kind="person"):
        self.match = self.match.after([self.match.seating(seat, kind)])

    def view(self, seat="referee"):
        return self.match.envelope(seat)["view"]

    def ship(self, name="Anson", seat="referee"):
        return next(ship for ship in self.view(seat)["ships"] if ship["name"] == name)

    def entries(self, key):
        return [entry.get(key) for entry in self.view()["entries"]]

    def last_line(self, seat="Anson"):
        return self.view(seat)["reports"][-1]["line"]
