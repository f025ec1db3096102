"""Who has won, by the same rules as online (P15, P23)."""

from collections.abc import Mapping
from functools import partial

from weathergage.game import Outcome
from weathergage.pratt import ending
from weathergage.pratt.events import Objective
from weathergage.pratt.optional.objectives import counts_for, judge_objectives, with_otherwise
from weathergage.pratt.tally.reckoning import Departure, departures
from weathergage.pratt.tally.state import Tally, turn_of
from weathergage.pratt.view_types import ObjectiveJson


def verdict_so_far(tally: Tally) -> Outcome | None:
    """The room may play on, as it will when a sunk player is to take another ship."""
    last_turn = tally.terms.get("last_turn")
    return _judge(tally, is_nightfall=last_turn is not None and turn_of(tally.period) > last_turn)


def final_verdict(tally: Tally) -> Outcome:
    """It takes the referee's word for nightfall."""
    return _judge(tally, is_nightfall=True) or Outcome(None, "nightfall")


def progress(tally: Tally, gone: Mapping[str, Departure], objective: Objective) -> ObjectiveJson:
    named = [name for name in objective["ships"] if name in gone]
    done = [name for name in named if _counts(tally, gone, tally.period, objective, name)]
    return {**objective, "done": done, "lost": [name for name in named if name not in done]}


def _judge(tally: Tally, *, is_nightfall: bool) -> Outcome | None:
    ships, rules = tally.ships.values(), tally.rules
    if len({ship.side for ship in ships}) < 2:
        return None
    outcome = ending.after_moving(ships, rules)
    if is_nightfall and not outcome:
        outcome = ending.on_points(ships, rules, "nightfall")
    return _first_objective_met(tally) or with_otherwise(outcome, tally.terms.get("otherwise"))


def _first_objective_met(tally: Tally) -> Outcome | None:
    """Online, the battle would have ended there."""
    gone = departures(tally) if tally.objectives else {}
    for period in sorted({departure.until for departure in gone.values()}):
        if outcome := judge_objectives(tally.objectives, partial(_counts, tally, gone, period)):
            return outcome
    return None


def _counts(
    tally: Tally, gone: Mapping[str, Departure], period: int, objective: Objective, name: str
) -> bool:
    if name not in gone or gone[name].until > period:
        return False
    return counts_for(objective, tally.ships[name].status, gone[name].edges)
