"""Judging what a referee enters, and working out what it does."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated

from pydantic import AfterValidator, Field, StringConstraints

from weathergage.game import Refusal
from weathergage.messages import quote, t, tn
from weathergage.pratt.arithmetic import tidy
from weathergage.pratt.card import CardBattery
from weathergage.pratt.damage import Face, shell_blow
from weathergage.pratt.orders import battery_in_reach
from weathergage.pratt.reading import Whole
from weathergage.pratt.tally.events import EntryType, Finding, ShellFigures
from weathergage.pratt.tally.reckoning import as_she_stood, running
from weathergage.pratt.tally.state import Model, Tally
from weathergage.shapes import Shape, one_plain_line
from weathergage.validation import refused_as

GREATEST_ADJUSTMENT = 1_000_000_000

Count = Annotated[Whole, Field(ge=1)]
Range = Annotated[
    float,
    Field(gt=0),
    refused_as("bad-range", t("A range is a number of inches, more than 0, not {found}.")),
]
Points = Annotated[
    Whole,
    Field(ge=-GREATEST_ADJUSTMENT, le=GREATEST_ADJUSTMENT),
    refused_as(
        "bad-adjustment",
        t(
            "An adjustment is a whole number of points, up to {most} either way.",
            most=GREATEST_ADJUSTMENT,
        ),
    ),
]
Note = Annotated[
    str,
    StringConstraints(strip_whitespace=True, max_length=60),
    AfterValidator(one_plain_line),
    refused_as(
        "bad-note", t("A note is one line of up to 60 characters, with no control characters.")
    ),
]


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
    range: Range
    armour: Face
    count: Count = 1

    def finding(self, tally: Tally, period: int) -> Finding:
        shooter = _on_the_floor(tally, self.by, period)
        _on_the_floor(tally, self.target, period)
        if self.by == self.target:
            raise Refusal("hit-herself", t("{ship} cannot hit herself.", ship=self.by))
        shell = shell_figures(tally, self._gun(shooter), self.range, self.target, self.armour)
        finding = Finding(
            by=self.by,
            battery=self.battery,
            target=self.target,
            range=tidy(self.range),
            armour=self.armour,
            count=self.count,
            penetrated=shell["penetrated"],
            damage=shell["damage"] * self.count,
            shell=shell,
        )
        # Only a doubt: the wrong entry may be an earlier one, and this one must not be lost.
        hits = self._hits_already(tally, period) + self.count
        if hits > (guns := shooter.condition.guns[self.battery]):
            finding["doubt"] = {"hits": hits, "guns": guns}
        return finding

    def _gun(self, shooter: Model) -> CardBattery:
        gun = battery_in_reach(self.by, shooter.condition.card, self.battery, self.range)
        in_action = shooter.condition.guns[self.battery]
        if self.count > in_action:
            raise Refusal(
                "more-hits-than-guns",
                tn(
                    'The {calibre}" guns of {ship} can score {count} hit, '
                    "one for each gun in action, not {found}.",
                    'The {calibre}" guns of {ship} can score {count} hits, '
                    "one for each gun in action, not {found}.",
                    in_action,
                    calibre=round(gun["calibre"], 2),
                    ship=self.by,
                    found=quote(self.count),
                ),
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
            return Finding(target=self.target)
        # One that ran its last in this turn's move can still be entered during the shooting.
        candidates = [*running(tally, period), *running(tally, period - period % 2)]
        by = next((each.by for each in candidates if each.launch == self.launch), None)
        if by is None:
            raise Refusal(
                "torpedo-spent",
                t("No torpedo of entry {entry} is still running.", entry=quote(self.launch)),
            )
        return Finding(by=by, target=self.target, launch=self.launch)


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
                "too-few-torpedoes-left",
                tn(
                    "{ship} has {count} torpedo left to fire, not {found}.",
                    "{ship} has {count} torpedoes left to fire, not {found}.",
                    left,
                    ship=self.by,
                    found=quote(self.count),
                ),
            )
        return Finding(by=self.by, count=self.count)


class Adjustment(Claim):
    """It may be made to a wreck, which less damage refloats."""

    target: str
    damage: Points
    note: Note = ""

    def finding(self, tally: Tally, period: int) -> Finding:
        _ship(tally, self.target)
        if not self.damage:
            raise Refusal("empty-adjustment", t("An adjustment of 0 would change nothing."))
        return Finding(target=self.target, damage=self.damage, note=self.note)


class Sailing(Claim):
    target: str

    def finding(self, tally: Tally, period: int) -> Finding:
        _on_the_floor(tally, self.target, period)
        return Finding(target=self.target)


class Undo(Claim):
    entry: Whole

    def finding(self, tally: Tally, period: int) -> Finding:
        if not 1 <= self.entry <= len(tally.entries):
            raise Refusal(
                "no-such-entry",
                tn(
                    "There is no entry {entry}: the log has {count} entry.",
                    "There is no entry {entry}: the log has {count} entries.",
                    len(tally.entries),
                    entry=quote(self.entry),
                ),
            )
        if tally.entries[self.entry - 1]["undone"]:
            raise Refusal(
                "already-undone",
                t("Entry {entry} has already been undone.", entry=quote(self.entry)),
            )
        return Finding(undoes=self.entry)


CLAIMS: Mapping[EntryType, type[Claim]] = {
    "hits": Hits,
    "torpedo": TorpedoHitClaim,
    "launch": Launch,
    "adjust": Adjustment,
    "sail": Sailing,
    "undo": Undo,
}


def shell_figures(
    tally: Tally, gun: CardBattery, flight: float, target: str, armour: Face
) -> ShellFigures:
    blow = shell_blow(gun, flight, tally.ships[target].condition.card, armour, tally.rules)
    return {**blow, "calibre": gun["calibre"], "full_damage": gun["damage"]}


def _ship(tally: Tally, name: str) -> Model:
    if name not in tally.ships:
        raise Refusal(
            "no-such-ship", t("There is no ship called {ship} in this battle.", ship=quote(name))
        )
    return tally.ships[name]


def _on_the_floor(tally: Tally, name: str, period: int) -> Model:
    ship = as_she_stood(tally, _ship(tally, name), period)
    if ship.status == "wrecked":
        raise Refusal("wreck-off-floor", t("{ship} is wrecked, and has left the floor.", ship=name))
    if ship.status == "sailed":
        raise Refusal("sailed-off-floor", t("{ship} has sailed off the floor.", ship=name))
    return ship
