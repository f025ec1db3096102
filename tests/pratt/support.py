"""Ships with round figures, and a battle to try them in."""

import math
from random import Random

from weathergage.match import Match
from weathergage.pratt import game
from weathergage.pratt.card import card_for
from weathergage.pratt.rulebook import rule_book
from weathergage.pratt.ship import read_ship

YARDSTICK = {
    "name": "Yardstick",
    "tons": 30_000,
    "top_speed": 20,
    "length": 800,
    "beam": 100,
    "batteries": [{"calibre": 14, "mounts": [4, 2, 4]}, {"calibre": 5, "guns": 4}],
    "tubes": 8,
    "belt": 9.75,
    "deck": 4,
    "points": 120_000,
}
"""A model eight inches by one, which makes five inches a move."""


def card_of(rules=None, **particulars):
    return card_for(read_ship(YARDSTICK | particulars, 1), rule_book(rules))


def placed(name, side, x, y, heading=0, *, damage=0, captain=None, ship=None, **particulars):
    """A Yardstick, unless a built-in `ship` is named or her particulars are changed."""
    start = {"name": name, "side": side, "x": x, "y": y, "heading": heading, "damage": damage}
    return start | {"captain": captain, "ship": ship or YARDSTICK | particulars}


def arriving(name, side, x, y, heading=0, **more):
    """A Yardstick that will lie at (x, y) once she has made her first move, with no orders."""
    east, north = math.sin(math.radians(heading)), math.cos(math.radians(heading))
    return placed(name, side, x - 5 * east, y - 5 * north, heading, **more)


def arrow(bearing, distance, shells=1, **more):
    return {"bearing": bearing, "range": distance, "shells": shells, **more}


class Floor:
    """A battle in progress. Orders are given by ship, and reach the referee through her captain."""

    def __init__(self, *ships, sighting="plain", aiming=None, rules=None, seed=1, **battle):
        self.rng = Random(seed)
        scenario = {"ships": list(ships), **battle}
        settings = {"scenario": scenario, "sighting": sighting, "rules": rules}
        if aiming:
            settings["aiming"] = aiming
        self.match = Match.start("test", game, settings, self.rng)

    def __getitem__(self, name):
        return self.match.state.ships[name]

    @property
    def outcome(self):
        return self.match.outcome

    @property
    def shells(self):
        """Those of the last measuring, with their secrets."""
        salvos = self.match.state.measurings[-1].salvos
        return [shell for salvo in salvos for shell in salvo["shells"]]

    def seat(self, **kinds):
        self.match = self.match.after(self.match.seating(*each) for each in kinds.items())
        return self

    def act(self, seat, action):
        self.match = self.match.play(seat, action, self.rng)
        return self

    def move(self, **orders):
        return self._phase("move", orders)

    def shoot(self, **orders):
        return self._phase("shoot", orders)

    def wait(self, turns=1):
        for _ in range(turns):
            self.move().shoot()
        return self

    def view(self, seat):
        return self.match.envelope(seat)["view"]

    def told(self, seat, *kinds):
        """The seat's happenings, or those of some kinds, without their versions."""
        return [
            {key: value for key, value in happening.items() if key != "version"}
            for happening in self.view(seat)["happenings"]
            if not kinds or happening["what"] in kinds
        ]

    def time_out(self):
        self.match = self.match.after(self.match.time_out(self.match.to_act, self.rng))
        return self

    def seen(self, name, by):
        return next(ship for ship in self.view(by)["ships"] if ship["name"] == name)

    def _phase(self, kind, orders):
        assert not self.outcome, f"The battle is already over: {self.outcome}"
        for seat in self.match.to_act:
            own = {name: order for name, order in orders.items() if self[name].captain == seat}
            self.act(seat, {"type": kind, "ships": own})
        return self
