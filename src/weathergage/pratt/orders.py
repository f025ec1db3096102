"""Reading a ship's orders, and refusing those that the rules forbid (P4, P5, P6, P8)."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from typing import Annotated, Any

from pydantic import Field, RootModel

from weathergage.game import Json, Refusal, Seat
from weathergage.pratt.arithmetic import figure, settled, tidy
from weathergage.pratt.battle import Battle, Vessel
from weathergage.pratt.card import Card, CardBattery
from weathergage.pratt.reading import Bearing, Whole
from weathergage.pratt.rulebook import MovingRules, RuleBook
from weathergage.pratt.words import inches
from weathergage.shapes import Shape, parse, quote

MOST_ARROWS = 2_000


class MoveOrder(Shape):
    speed: Whole | None = None
    turns: list[float] | None = None
    torpedoes: Annotated[list[Bearing], Field(max_length=1_000)] | None = None


class Arrow(Shape):
    battery: Whole | None = None
    bearing: Bearing
    range: float = Field(gt=0)
    shells: Annotated[Whole, Field(ge=1)] | None = None
    interval: Annotated[float, Field(ge=0)] | None = None


class Arrows(RootModel[list[Arrow]]):
    root: list[Arrow] = Field(max_length=MOST_ARROWS, strict=True)


def check_command(battle: Battle, seat: Seat, names: Collection[str]) -> None:
    # Whose ships they are comes before all else, or a refusal could tell of another's damage.
    for name in names:
        if name not in battle.ships or battle.ships[name].captain != seat:
            raise Refusal(f"You do not command a ship called {quote(name)}.")
    for name in names:
        if not battle.ships[name].afloat:
            raise Refusal(f"{name} has left the floor, and takes no more orders.")


def judge_move(ship: Vessel, written: Any, rules: RuleBook) -> Json:
    """The order as it will be stored, if she may obey it."""
    order = parse(MoveOrder, written, f"the move for {ship.name}")
    if order.speed is not None:
        _check_speed(ship, order.speed, rules.moving)
    _check_turns(ship, order.turns or [], rules.moving)
    launched, left = len(order.torpedoes or []), ship.condition.torpedoes
    if launched > left:
        raise Refusal(f"{ship.name} has {left} torpedoes that she can fire, not {launched}.")
    return order.model_dump(exclude_none=True)


def judge_arrows(ship: Vessel, written: Any, rules: RuleBook) -> list[Json]:
    """The arrows as they will be stored, if she may fire them all."""
    arrows = parse(Arrows, written, f"the arrows for {ship.name}").root
    laid: Counter[int] = Counter()
    for arrow in arrows:
        number = arrow.battery or 0
        battery = battery_in_reach(ship.name, ship.condition.card, number, arrow.range)
        guns = ship.condition.guns[number]
        laid[number] += arrow.shells or guns
        if laid[number] > guns:
            raise Refusal(
                f"{guns_of(ship.name, battery)} can fire {guns} shells, "
                f"one from each gun in action, not {quote(laid[number])}."
            )
    return [arrow.model_dump(exclude_none=True) for arrow in arrows]


JUDGES: Mapping[str, Callable[[Vessel, Any, RuleBook], Any]] = {
    "move": judge_move,
    "shoot": judge_arrows,
}


def _check_speed(ship: Vessel, speed: int, rules: MovingRules) -> None:
    best = ship.condition.top_speed
    least = min(rules.least_speed, best)
    if not least <= speed <= best:
        allowed = f"from {least} to {best} knots" if least < best else f"{best}"
        raise Refusal(f"The speed of {ship.name} must be {allowed}, not {quote(speed)}.")


def _check_turns(ship: Vessel, turns: list[float], rules: MovingRules) -> None:
    greatest = figure(rules.greatest_turn)
    match turns:
        case [angle] if abs(angle) > rules.greatest_turn:
            raise Refusal(f"{ship.name} can turn at most {greatest}°, not {abs(angle):.12g}°.")
        case [first, second] if not (first < 0 < second or second < 0 < first):
            raise Refusal(
                f"The two turns of an S-turn by {ship.name} must be in opposite directions: "
                "one positive and one negative."
            )
        case [first, second] if settled(abs(first) + abs(second)) >= rules.greatest_turn:
            raise Refusal(
                f"The two turns of an S-turn by {ship.name} must add up to less than {greatest}°, "
                f"not {abs(first) + abs(second):.12g}°."
            )
        case [_, _, _, *_]:
            raise Refusal(f"{ship.name} can make one turn or an S-turn of two, not {len(turns)}.")


def battery_in_reach(name: str, card: Card, number: int, flight: float) -> CardBattery:
    """Her battery of that number, if it can shoot so far."""
    batteries = card["batteries"]
    if not 0 <= number < len(batteries):
        has = f"hers count from 0 to {len(batteries) - 1}" if batteries else "she has no guns"
        raise Refusal(f"{name} has no battery {quote(number)}: {has}.")
    battery = batteries[number]
    if not battery["range"]:
        raise Refusal(f"{guns_of(name, battery)} cannot fire: they only count for points.")
    if flight > battery["range"]:
        raise Refusal(
            f"{guns_of(name, battery)} have a range of {figure(battery['range'])} inches, "
            f"not {quote(tidy(flight))}."
        )
    return battery


def guns_of(name: str, battery: CardBattery) -> str:
    return f"The {inches(battery['calibre'])} guns of {name}"
