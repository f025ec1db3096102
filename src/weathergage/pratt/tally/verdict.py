"""Who has won, by the same rules as online (P15, P23)."""

from bisect import bisect_left
from functools import partial

from weathergage.game import Outcome
from weathergage.pratt import ending
from weathergage.pratt.events import Objective
from weathergage.pratt.optional.objectives import counts_for, judge_objectives, with_otherwise
from weathergage.pratt.tally.periods import turn_of
from weathergage.pratt.tally.state import Tally
from weathergage.pratt.view_types import ObjectiveJson


def verdict_so_far(tally: Tally) -> Outcome | None:
    """The room may play on, as it will when a sunk player is to take another ship."""
    last_turn = tally.terms.get("last_turn")
    return _judge(tally, is_nightfall=last_turn is not None and turn_of(tally.period) > last_turn)


def final_verdict(tally: Tally) -> Outcome:
    """It takes the referee's word for nightfall."""
    return _judge(tally, is_nightfall=True) or Outcome(None, "nightfall")


def progress(tally: Tally, objective: Objective) -> ObjectiveJson:
    named = [name for name in objective["ships"] if not tally.ships[name].in_play]
    done = [name for name in named if _counts(tally, tally.period, objective, name)]
    return {**objective, "done": done, "lost": [name for name in named if name not in done]}


def _judge(tally: Tally, *, is_nightfall: bool) -> Outcome | None:
    ships, rules = tally.ships.values(), tally.rules
    if len({ship.side for ship in ships}) < 2:
        return None
    outcome = ending.after_moving(ships, rules)
    if is_nightfall and not outcome:
        outcome = ending.on_points(ships, rules, "nightfall")
    return _find_first_objective_met(tally) or with_otherwise(outcome, tally.terms.get("otherwise"))


def _find_first_objective_met(tally: Tally) -> Outcome | None:
    """Online, the battle would have ended there."""

    def judge(period: int) -> Outcome | None:
        return judge_objectives(tally.objectives, partial(_counts, tally, period))

    # Once one is met it stays so, which lets the first be found by halving.
    periods = sorted({ship.departure.until for ship in tally.ships.values() if not ship.in_play})
    first = bisect_left(periods, True, key=lambda period: judge(period) is not None)
    return judge(periods[first]) if first < len(periods) else None


def _counts(tally: Tally, period: int, objective: Objective, name: str) -> bool:
    ship = tally.ships[name]
    if ship.in_play or ship.departure.until > period:
        return False
    return counts_for(objective, ship.status, ship.departure.edges)
