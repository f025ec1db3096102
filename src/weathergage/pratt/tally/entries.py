"""Judging what a referee enters, and working out what it does."""

from abc import abstractmethod
from dataclasses import replace
from typing import Annotated

from pydantic import AfterValidator, Field, StringConstraints

from weathergage.game import Malformed, Refusal
from weathergage.messages import quote, t, tn
from weathergage.pratt.arithmetic import tidy
from weathergage.pratt.card import CardBattery
from weathergage.pratt.damage import Face, penetration_range, shell_blow
from weathergage.pratt.geometry import Edge
from weathergage.pratt.optional.collisions import damage_from
from weathergage.pratt.orders import battery_in_reach
from weathergage.pratt.reading import Whole
from weathergage.pratt.tally.events import Finding, ShellFigures, TallyEntry
from weathergage.pratt.tally.reckoning import as_she_stood, running
from weathergage.pratt.tally.state import Model, Tally, ship_called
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
Label = Annotated[str, StringConstraints(min_length=1, max_length=64)]
EntryName = Annotated[
    Whole | Label,
    refused_as("bad-entry", t("An entry is named by its number or its label, not {found}.")),
]


class Request(Shape):
    """`period` is the one that the referee had in mind, which another may have ended since."""

    type: str
    period: Annotated[Whole, Field(ge=0)] | None = None


class Telling(Request):
    """How many of each ship's reports have been read out, or shown to her captain."""

    ships: dict[str, Whole]


class Claim(Request):
    label: Label | None = None
    """Of the writer's making, so that another can name it before its number is known."""

    @abstractmethod
    def finding(self, tally: Tally, period: int) -> Finding:
        """What comes of it, judged by the ships as they stood in that period."""


class Hits(Claim):
    by: str
    battery: Whole = 0
    target: str
    range: Range | None = None
    within: bool | None = None
    armour: Face
    count: Count = 1

    def finding(self, tally: Tally, period: int) -> Finding:
        shooter = _on_the_floor(tally, self.by, period)
        target = _on_the_floor(tally, self.target, period)
        _check_apart(self.by, self.target)
        gun = self._gun(tally, shooter)
        flight = self._flight(tally, gun, target)
        shell = shell_figures(tally, gun, flight, self.target, self.armour)
        finding = Finding(
            by=self.by,
            battery=self.battery,
            target=self.target,
            armour=self.armour,
            count=self.count,
            penetrated=shell["penetrated"],
            damage=shell["damage"] * self.count,
            shell=shell,
        )
        if self.range is None:
            finding["within"] = shell["penetrated"]
        else:
            finding["range"] = tidy(self.range)
        # Only a doubt: the wrong entry may be an earlier one, and this one must not be lost.
        hits = self._hits_already(tally, period) + self.count
        if hits > (guns := shooter.condition.guns[self.battery]):
            finding["doubt"] = {"hits": hits, "guns": guns}
        return finding

    def _flight(self, tally: Tally, gun: CardBattery, target: Model) -> float:
        """The range, or one that is on the same side of the penetration limit."""
        if (self.range is None) == (self.within is None):
            raise Malformed(
                "range-or-within",
                t("Give either the range, or whether it was within the penetration limit."),
            )
        limit = penetration_range(gun["calibre"], target.condition.card[self.armour], tally.rules)
        return self.range or (limit if limit and self.within else gun["range"])

    def _gun(self, tally: Tally, shooter: Model) -> CardBattery:
        gun = battery_in_reach(self.by, shooter.condition.card, self.battery, self.range or 0)
        # A captain who measures must not learn from a refusal how many guns she has lost.
        in_action = (
            shooter.condition.guns[self.battery] if tally.is_refereed else sum(gun["mounts"])
        )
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
    launch: EntryName | None = None

    def finding(self, tally: Tally, period: int) -> Finding:
        _on_the_floor(tally, self.target, period)
        if self.launch is None:
            return Finding(target=self.target)
        # One that ran its last in this turn's move can still be entered during the shooting.
        candidates = [*running(tally, period), *running(tally, period - period % 2)]
        launch = _entry_named(tally, self.launch)
        if not launch or all(each.launch != launch["entry"] for each in candidates):
            raise Refusal(
                "torpedo-spent",
                t("No torpedo of entry {entry} is still running.", entry=quote(self.launch)),
            )
        return Finding(by=launch["by"], target=self.target, launch=launch["entry"])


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
        check_arrived(ship_called(tally, self.target))
        if not self.damage:
            raise Refusal("empty-adjustment", t("An adjustment of 0 would change nothing."))
        return Finding(target=self.target, damage=self.damage, note=self.note)


class Collision(Claim):
    by: str
    target: str

    def finding(self, tally: Tally, period: int) -> Finding:
        if not tally.terms.get("collisions"):
            raise Refusal(
                "no-collisions", t("This battle has no collisions: hulls may cross without harm.")
            )
        by, target = (
            _on_the_floor(tally, name, period).condition.card for name in (self.by, self.target)
        )
        _check_apart(self.by, self.target)
        for entry in tally.standing_entries("collision"):
            if entry["period"] == period and {entry["by"], entry["target"]} == {
                self.by,
                self.target,
            }:
                raise Refusal(
                    "collision-entered",
                    t(
                        "That collision is already entry {entry}, which counts for both ships.",
                        entry=str(entry["entry"]),
                    ),
                )
        return Finding(
            by=self.by,
            target=self.target,
            damage=damage_from(by, tally.rules),
            damage_to_other=damage_from(target, tally.rules),
        )


class Grounding(Claim):
    """She is wrecked (P19)."""

    target: str

    def finding(self, tally: Tally, period: int) -> Finding:
        card = _on_the_floor(tally, self.target, period).condition.card
        return Finding(target=self.target, damage=card["points"])


class Sailing(Claim):
    target: str
    edge: Edge | None = None

    def finding(self, tally: Tally, period: int) -> Finding:
        _on_the_floor(tally, self.target, period)
        if self.edge:
            return Finding(target=self.target, edge=self.edge)
        if any(each["edge"] and self.target in each["ships"] for each in tally.objectives):
            raise Refusal(
                "edge-needed", t("Say by which edge {ship} left the floor.", ship=self.target)
            )
        return Finding(target=self.target)


class Undo(Claim):
    entry: EntryName

    def finding(self, tally: Tally, period: int) -> Finding:
        entry = self.find(tally)
        if entry["undone"]:
            raise Refusal(
                "already-undone",
                t("Entry {entry} has already been undone.", entry=quote(entry["entry"])),
            )
        return Finding(undoes=entry["entry"])

    def find(self, tally: Tally) -> TallyEntry:
        if entry := _entry_named(tally, self.entry):
            return entry
        if isinstance(self.entry, str):
            raise Refusal(
                "entry-never-made", t("That entry was never made, so there is nothing to undo.")
            )
        raise Refusal(
            "no-such-entry",
            tn(
                "There is no entry {entry}: the log has {count} entry.",
                "There is no entry {entry}: the log has {count} entries.",
                len(tally.entries),
                entry=quote(self.entry),
            ),
        )


def shell_figures(
    tally: Tally, gun: CardBattery, flight: float, target: str, armour: Face
) -> ShellFigures:
    blow = shell_blow(gun, flight, tally.ships[target].condition.card, armour, tally.rules)
    return {**blow, "calibre": gun["calibre"], "full_damage": gun["damage"]}


def _entry_named(tally: Tally, name: int | str) -> TallyEntry | None:
    named = (each for each in tally.entries if name in (each["entry"], each.get("label")))
    return next(named, None)


def _check_apart(by: str, target: str) -> None:
    if by == target:
        raise Refusal("hit-herself", t("{ship} cannot hit herself.", ship=by))


def check_arrived(ship: Model) -> None:
    if ship.expected:
        raise Refusal("not-yet-arrived", t("{ship} has not yet arrived.", ship=ship.name))


def _on_the_floor(tally: Tally, name: str, period: int) -> Model:
    ship = as_she_stood(tally, ship_called(tally, name), period)
    check_arrived(ship)
    if ship.status == "wrecked":
        raise Refusal("wreck-off-floor", t("{ship} is wrecked, and has left the floor.", ship=name))
    if ship.status == "sailed":
        raise Refusal("sailed-off-floor", t("{ship} has sailed off the floor.", ship=name))
    return ship
