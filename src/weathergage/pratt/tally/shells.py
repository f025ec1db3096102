"""Judging an entry of shell hits, and working out what they do."""

from typing import Annotated

from pydantic import Field

from weathergage.game import Malformed, Refusal
from weathergage.messages import quote, t, tn
from weathergage.pratt.arithmetic import tidy
from weathergage.pratt.card import CardBattery
from weathergage.pratt.damage import Face, penetration_range, shell_blow
from weathergage.pratt.number_types import Whole
from weathergage.pratt.orders import battery_in_reach
from weathergage.pratt.tally.claims import Count, EntryRequest, check_apart, find_on_the_floor
from weathergage.pratt.tally.events import Finding, ShellFigures
from weathergage.pratt.tally.state import Model, Tally
from weathergage.validation import refused_as

Range = Annotated[
    float,
    Field(gt=0),
    refused_as("bad-range", t("A range is a number of inches, more than 0, not {found}.")),
]


class Hits(EntryRequest):
    by: str
    battery: Whole = 0
    target: str
    range: Range | None = None
    within: bool | None = None
    armour: Face
    count: Count = 1

    def finding(self, tally: Tally, period: int) -> Finding:
        shooter = find_on_the_floor(tally, self.by, period)
        target = find_on_the_floor(tally, self.target, period)
        check_apart(self.by, self.target)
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
        scored = tally.log.account(self.by).sums_in(period).scored
        return scored[self.battery] if self.battery < len(scored) else 0


def shell_figures(
    tally: Tally, gun: CardBattery, flight: float, target: str, armour: Face
) -> ShellFigures:
    blow = shell_blow(gun, flight, tally.ships[target].condition.card, armour, tally.rules)
    return {**blow, "calibre": gun["calibre"], "full_damage": gun["damage"]}
