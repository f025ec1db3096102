"""Judging what a referee enters, and working out what it does."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from weathergage.game import Refusal
from weathergage.pratt.arithmetic import tidy
from weathergage.pratt.card import CardBattery
from weathergage.pratt.damage import Face, shell_blow, shell_working
from weathergage.pratt.orders import battery_in_reach, guns_of
from weathergage.pratt.reading import Whole
from weathergage.pratt.tally.events import EntryType, Finding
from weathergage.pratt.tally.reckoning import as_she_stood, running
from weathergage.pratt.tally.state import Model, Tally
from weathergage.pratt.words import counted
from weathergage.shapes import OptionalName, Shape, quote

GREATEST_ADJUSTMENT = 1_000_000_000

Count = Annotated[Whole, Field(ge=1)]


class Request(Shape):
    """`period` is the one that the referee had in mind, which another may have ended since."""

    type: str
    period: Annotated[Whole, Field(ge=0)] | None = None


class Claim(Request):
    @abstractmethod
    def finding(self, tally: Tally, period: int) -> Finding:
        """What comes of it, judged by the ships as they stood in that period."""


class Hits(Claim):
    by: str
    battery: Whole = 0
    target: str
    range: float = Field(gt=0)
    armour: Face
    count: Count = 1

    def finding(self, tally: Tally, period: int) -> Finding:
        shooter = _on_the_floor(tally, self.by, period)
        target = _on_the_floor(tally, self.target, period)
        if self.by == self.target:
            raise Refusal(f"{self.by} cannot hit herself.")
        gun = self._gun(shooter)
        blow = shell_blow(gun, self.range, target.condition.card, self.armour, tally.rules)
        damage, working = blow["damage"] * self.count, shell_working(blow, gun, self.range)
        finding = Finding(
            what=f"{self.by} on {self.target}: {counted(self.count, 'hit')}",
            by=self.by,
            battery=self.battery,
            target=self.target,
            range=tidy(self.range),
            armour=self.armour,
            count=self.count,
            penetrated=blow["penetrated"],
            damage=damage,
            working=f"{working}; × {self.count} = {damage:,}" if self.count > 1 else working,
        )
        # Only a doubt: the wrong entry may be an earlier one, and this one must not be lost.
        hits = self._hits_already(tally, period) + self.count
        if hits > (guns := shooter.condition.guns[self.battery]):
            finding["caution"] = (
                f"That makes {hits} hits this phase from {counted(guns, 'gun')}. "
                "Has one been entered twice?"
            )
        return finding

    def _gun(self, shooter: Model) -> CardBattery:
        gun = battery_in_reach(self.by, shooter.condition.card, self.battery, self.range)
        in_action = shooter.condition.guns[self.battery]
        if self.count > in_action:
            raise Refusal(
                f"{guns_of(self.by, gun)} can score {counted(in_action, 'hit')}, "
                f"one for each gun in action, not {quote(self.count)}."
            )
        return gun

    def _hits_already(self, tally: Tally, period: int) -> int:
        return sum(
            entry["count"]
            for entry in tally.standing_entries("hits")
            if (entry["period"], entry["by"], entry["battery"]) == (period, self.by, self.battery)
        )


class TorpedoHitClaim(Claim):
    """Its damage depends on the other hits on her, so the reckoning works it out."""

    target: str
    launch: Whole | None = None

    def finding(self, tally: Tally, period: int) -> Finding:
        _on_the_floor(tally, self.target, period)
        if self.launch is None:
            return Finding(what=f"Torpedo on {self.target}", target=self.target)
        # One that ran its last in this turn's move can still be entered during the shooting.
        candidates = [*running(tally, period), *running(tally, period - period % 2)]
        by = next((each["by"] for each in candidates if each["launch"] == self.launch), None)
        if by is None:
            raise Refusal(f"No torpedo of entry {quote(self.launch)} is still running.")
        return Finding(
            what=f"{by} on {self.target}: torpedo", by=by, target=self.target, launch=self.launch
        )


class Launch(Claim):
    by: str
    count: Count = 1

    def finding(self, tally: Tally, period: int) -> Finding:
        condition = _on_the_floor(tally, self.by, period).condition
        launches = tally.standing_entries("launch")
        fired = sum(launch["count"] for launch in launches if launch["by"] == self.by)
        left = max(0, replace(condition, torpedoes_fired=fired).torpedoes)
        if self.count > left:
            raise Refusal(
                f"{self.by} has {counted(left, 'torpedo', 'torpedoes')} left to fire, "
                f"not {quote(self.count)}."
            )
        what = f"{self.by} launches {counted(self.count, 'torpedo', 'torpedoes')}"
        return Finding(what=what, by=self.by, count=self.count)


class Adjustment(Claim):
    """It may be made to a wreck, which less damage refloats."""

    target: str
    damage: Whole = Field(ge=-GREATEST_ADJUSTMENT, le=GREATEST_ADJUSTMENT)
    note: OptionalName = ""

    def finding(self, tally: Tally, period: int) -> Finding:
        _ship(tally, self.target)
        if not self.damage:
            raise Refusal("An adjustment of 0 would change nothing.")
        what = f"{self.target}: damage {'added' if self.damage > 0 else 'taken off'}"
        return Finding(what=what, target=self.target, damage=self.damage, note=self.note)


class Sailing(Claim):
    target: str

    def finding(self, tally: Tally, period: int) -> Finding:
        _on_the_floor(tally, self.target, period)
        return Finding(what=f"{self.target} sails off the floor", target=self.target)


class Undo(Claim):
    entry: Whole

    def finding(self, tally: Tally, period: int) -> Finding:
        if not 1 <= self.entry <= len(tally.entries):
            has = counted(len(tally.entries), "entry", "entries")
            raise Refusal(f"There is no entry {quote(self.entry)}: the log has {has}.")
        if tally.entries[self.entry - 1]["undone"]:
            raise Refusal(f"Entry {self.entry} has already been undone.")
        return Finding(what=f"Undo entry {self.entry}", undoes=self.entry)


CLAIMS: Mapping[EntryType, type[Claim]] = {
    "hits": Hits,
    "torpedo": TorpedoHitClaim,
    "launch": Launch,
    "adjust": Adjustment,
    "sail": Sailing,
    "undo": Undo,
}


def _ship(tally: Tally, name: str) -> Model:
    if name not in tally.ships:
        raise Refusal(f"There is no ship called {quote(name)} in this battle.")
    return tally.ships[name]


def _on_the_floor(tally: Tally, name: str, period: int) -> Model:
    ship = as_she_stood(tally, _ship(tally, name), period)
    if not ship.afloat:
        fate = "is wrecked, and has left" if ship.status == "wrecked" else "has sailed off"
        raise Refusal(f"{name} {fate} the floor.")
    return ship
