"""Judging what a referee enters, other than shells, and working out what it does."""

from dataclasses import replace
from itertools import chain
from typing import Annotated

from pydantic import AfterValidator, Field, StringConstraints

from weathergage.game import Refusal
from weathergage.messages import quote, t, tn
from weathergage.pratt.geometry import Edge
from weathergage.pratt.number_types import Whole
from weathergage.pratt.optional.collisions import damage_from
from weathergage.pratt.tally.claims import (
    Count,
    EntryRequest,
    Label,
    check_apart,
    check_arrived,
    find_on_the_floor,
)
from weathergage.pratt.tally.events import Finding, TallyEntry
from weathergage.pratt.tally.reckoning import running
from weathergage.pratt.tally.state import Tally, ship_called
from weathergage.shapes import one_plain_line
from weathergage.validation import refused_as

GREATEST_ADJUSTMENT = 1_000_000_000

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
EntryName = Annotated[
    Whole | Label,
    refused_as("bad-entry", t("An entry is named by its number or its label, not {found}.")),
]


class TorpedoHitClaim(EntryRequest):
    """Its damage depends on the other hits on her, so the reckoning works it out."""

    target: str
    launch: EntryName | None = None

    def finding(self, tally: Tally, period: int) -> Finding:
        find_on_the_floor(tally, self.target, period)
        if self.launch is None:
            return Finding(target=self.target)
        # One that ran its last in this turn's move can still be entered during the shooting.
        log, rules = tally.log, tally.rules
        candidates = chain(running(log, rules, period), running(log, rules, period - period % 2))
        launch = log.find(self.launch)
        if not launch or all(each.launch != launch["entry"] for each in candidates):
            raise Refusal(
                "torpedo-spent",
                t("No torpedo of entry {entry} is still running.", entry=quote(self.launch)),
            )
        return Finding(by=launch["by"], target=self.target, launch=launch["entry"])


class Launch(EntryRequest):
    by: str
    count: Count = 1

    def finding(self, tally: Tally, period: int) -> Finding:
        condition = find_on_the_floor(tally, self.by, period).condition
        fired = sum(sums.launched for sums in tally.log.account(self.by).periods)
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


class Adjustment(EntryRequest):
    """It may be made to a wreck, which less damage refloats."""

    target: str
    damage: Points
    note: Note = ""

    def finding(self, tally: Tally, period: int) -> Finding:
        check_arrived(ship_called(tally, self.target))
        if not self.damage:
            raise Refusal("empty-adjustment", t("An adjustment of 0 would change nothing."))
        return Finding(target=self.target, damage=self.damage, note=self.note)


class Collision(EntryRequest):
    by: str
    target: str

    def finding(self, tally: Tally, period: int) -> Finding:
        if not tally.terms.get("collisions"):
            raise Refusal(
                "no-collisions", t("This battle has no collisions: hulls may cross without harm.")
            )
        by, target = (
            find_on_the_floor(tally, name, period).condition.card for name in (self.by, self.target)
        )
        check_apart(self.by, self.target)
        log = tally.log
        between = log.standing("collision") & log.naming(self.by) & log.naming(self.target)
        if entry := next(log.pick(between & log.in_period(period)), None):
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


class Grounding(EntryRequest):
    """She is wrecked (P19)."""

    target: str

    def finding(self, tally: Tally, period: int) -> Finding:
        card = find_on_the_floor(tally, self.target, period).condition.card
        return Finding(target=self.target, damage=card["points"])


class Sailing(EntryRequest):
    target: str
    edge: Edge | None = None

    def finding(self, tally: Tally, period: int) -> Finding:
        find_on_the_floor(tally, self.target, period)
        if self.edge:
            return Finding(target=self.target, edge=self.edge)
        if any(each["edge"] and self.target in each["ships"] for each in tally.objectives):
            raise Refusal(
                "edge-needed", t("Say by which edge {ship} left the floor.", ship=self.target)
            )
        return Finding(target=self.target)


class Undo(EntryRequest):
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
        if entry := tally.log.find(self.entry):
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
                len(tally.log),
                entry=quote(self.entry),
            ),
        )
