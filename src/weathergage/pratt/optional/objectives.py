"""What a side has come to do: to sink some ships, or to get some away (P23)."""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Mapping
from functools import partial

from weathergage.game import Outcome, Refusal, Side
from weathergage.messages import quote, t, tn
from weathergage.pratt.battle import Battle, Status
from weathergage.pratt.events import BattleOpened, Objective
from weathergage.pratt.geometry import Edge
from weathergage.pratt.movement import edges_passed
from weathergage.pratt.optional.hooks import OptionalRule
from weathergage.pratt.scenario import Scenario, Start, WrittenObjective

ON_POINTS = ("broke-contact", "nightfall")


class Objectives(OptionalRule):
    def is_used(self, opening: BattleOpened) -> bool:
        return "objectives" in opening or "otherwise" in opening.get("options", {})

    def check(self, scenario: Scenario, starts: Mapping[str, Start]) -> None:
        for number, objective in enumerate(scenario.objectives or (), 1):
            _check_ships(number, objective, starts)
            _check_terms(number, objective)

    def forbids_lull(self, battle: Battle) -> bool:
        return bool(battle.objectives)

    def verdict(self, battle: Battle, outcome: Outcome | None) -> Outcome | None:
        achieved = judge_objectives(battle.objectives, partial(counts_in, battle))
        return achieved or with_otherwise(outcome, battle.options.get("otherwise"))


def judge_objectives(
    objectives: Iterable[Objective], counts: Callable[[Objective, str], bool]
) -> Outcome | None:
    """A side that has met one of its objectives wins. If both have, it is a draw."""
    achieved = {
        objective["side"]
        for objective in objectives
        if sum(counts(objective, name) for name in objective["ships"]) >= objective["count"]
    }
    if not achieved:
        return None
    return Outcome(achieved.pop() if len(achieved) == 1 else None, "objective")


def with_otherwise(outcome: Outcome | None, otherwise: Side | None) -> Outcome | None:
    """A battle may say who wins, in place of the points."""
    if outcome and otherwise and outcome.reason in ON_POINTS:
        return Outcome(otherwise, outcome.reason)
    return outcome


def counts_for(objective: Objective, status: Status, edges: Container[Edge]) -> bool:
    """Whether one of an objective's ships has been sunk, or has escaped, as it asks."""
    if objective["goal"] == "sink":
        return status == "wrecked"
    return status == "sailed" and (objective["edge"] is None or objective["edge"] in edges)


def counts_in(battle: Battle, objective: Objective, name: str) -> bool:
    ship = battle.ships[name]
    edges = edges_passed(ship.pose.centre, battle.opening["floor"])
    return counts_for(objective, ship.status, edges)


def _check_ships(number: int, objective: WrittenObjective, starts: Mapping[str, Start]) -> None:
    for name, times in Counter(objective.ships).items():
        if name not in starts:
            raise Refusal(
                "objective-of-no-ship",
                t(
                    "Objective {number} names {ship}, which is not in this battle.",
                    number=number,
                    ship=quote(name),
                ),
            )
        if times > 1:
            raise Refusal(
                "objective-names-twice",
                t("Objective {number} names {ship} twice.", number=number, ship=name),
            )
        is_own = starts[name].side == objective.side
        if objective.goal == "sink" and is_own:
            raise Refusal(
                "objective-sinks-friend",
                t(
                    "Objective {number} is to sink {ship}, but she is on that same side.",
                    number=number,
                    ship=name,
                ),
            )
        if objective.goal == "escape" and not is_own:
            raise Refusal(
                "objective-saves-enemy",
                t(
                    "Objective {number} is for {ship} to escape, but she is on the other side.",
                    number=number,
                    ship=name,
                ),
            )


def _check_terms(number: int, objective: WrittenObjective) -> None:
    if objective.count and objective.count > len(objective.ships):
        raise Refusal(
            "objective-counts-too-many",
            tn(
                "Objective {number} has a count of {found}, but names only {count} ship.",
                "Objective {number} has a count of {found}, but names only {count} ships.",
                len(objective.ships),
                number=number,
                found=objective.count,
            ),
        )
    if objective.goal == "sink" and objective.edge not in (None, "any"):
        raise Refusal(
            "objective-sinks-by-edge",
            t("Objective {number} is to sink ships, so it cannot have an edge.", number=number),
        )
