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


def sail(target="Anson", **more):
    return {"type": "sail", "target": target, **more}


def aground(target="Anson"):
    return {"type": "aground", "target": target}


def collision(by="Scout", target="Raider"):
    return {"type": "collision", "by": by, "target": target}


def enlist(**changes):
    joining = {"ship": "Exeter", "name": "York", "side": "blue", "captain": "Latecomer"}
    return {"type": "enlist", **joining, **changes}


def transfer(target, captain):
    return {"type": "transfer", "target": target, "captain": captain}


def battle(ships=SHIPS, **terms):
    placed = [{"x": 20 * n, "y": 50, "heading": 0, **ship} for n, ship in enumerate(ships, 1)]
    return {"ships": placed, **terms}


END_PHASE = {"type": "end-phase"}
REOPEN = {"type": "reopen-phase"}
END_BATTLE = {"type": "end-battle"}


def random_action(rng):
    """Anything that a referee might send, whether or not it will be allowed."""
    target = rng.choice(["Anson", "Scout", "Raider", "York"])
    if rng.random() < 0.02:
        return END_BATTLE
    return rng.choice(
        [
            hits(rng.randint(1, 5), target=target, range=rng.randint(20, 70)),
            torpedo(target, **rng.choice([{}, {"launch": rng.randint(1, 20)}])),
            launch(rng.randint(1, 3)),
            adjust(rng.randint(-20_000, 9_000), target, note="Rammed"),
            undo(rng.randint(1, 20)),
            rng.choice([REOPEN, REOPEN, {"type": "sail", "target": target}]),
            rng.choice([collision(target=target), enlist(), enlist(), aground("York")]),
            transfer(target, rng.choice(["Anson", "Latecomer"])),
            END_PHASE,
            END_PHASE,
        ]
    )


class Evening:
    """Every event goes through JSON on its way in, as it does through the store."""

    def __init__(self, *actions, seed=1, **settings):
        settings = settings if "scenario" in settings else {"ships": SHIPS, **settings}
        self.match = Match.start("evening", game, settings, Random(seed))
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
