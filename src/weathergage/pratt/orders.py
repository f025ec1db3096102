"""Reading a ship's orders, and refusing those that the rules forbid (P4, P5, P6, P8)."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Annotated, Any

from pydantic import Field, RootModel

from weathergage.game import Json, Refusal, Seat
from weathergage.messages import LARGEST_FIGURE, Quote, either, quote, t, tn
from weathergage.pratt.arithmetic import drop_noise, tidy
from weathergage.pratt.battle import Battle, Vessel
from weathergage.pratt.captains import LEVELS
from weathergage.pratt.card import Card, CardBattery
from weathergage.pratt.events import Division, Firing, Then
from weathergage.pratt.muster import MOST_SHIPS_ONLINE
from weathergage.pratt.number_types import Bearing, Whole
from weathergage.pratt.optional.smoke import check_smoke
from weathergage.pratt.rulebook import MovingRules, RuleBook
from weathergage.pratt.words import inches
from weathergage.shapes import Shape, parse

MOST_ARROWS = 2_000


class MoveOrder(Shape):
    speed: Whole | None = None
    turns: list[float] | None = None
    torpedoes: Annotated[list[Bearing], Field(max_length=1_000)] | None = None
    smoke: bool | None = None


class Arrow(Shape):
    battery: Whole | None = None
    bearing: Bearing
    range: float = Field(gt=0)
    shells: Annotated[Whole, Field(ge=1)] | None = None
    interval: Annotated[float, Field(ge=0)] | None = None


class Arrows(RootModel[list[Arrow]]):
    root: list[Arrow] = Field(max_length=MOST_ARROWS, strict=True, fail_fast=True)


class WrittenDivision(Shape):
    ships: list[str] = Field(min_length=1, max_length=MOST_SHIPS_ONLINE)
    firing: Firing = "pairs"
    deputy: str | None = None


Divisions = Annotated[list[WrittenDivision], Field(max_length=MOST_SHIPS_ONLINE)]


def check_command(battle: Battle, seat: Seat, names: Collection[str]) -> None:
    # Whose ships they are comes before all else, or a refusal could tell of another's damage.
    for name in names:
        if name not in battle.ships or battle.ships[name].captain != seat:
            raise Refusal(
                "not-your-ship", t("You do not command a ship called {ship}.", ship=quote(name))
            )
    for name in names:
        if turn := battle.ships[name].arrives:
            raise Refusal(
                "not-arrived",
                t(
                    "{ship} takes no orders until she arrives, in turn {turn}.",
                    ship=name,
                    turn=turn,
                ),
            )
        if not battle.ships[name].afloat:
            raise Refusal(
                "left-the-floor",
                t("{ship} has left the floor, and takes no more orders.", ship=name),
            )


def judge_move(ship: Vessel, written: Any, rules: RuleBook) -> Json:
    """The order as it will be stored, if she may obey it."""
    order = parse(MoveOrder, written, t("the move for {ship}", ship=ship.name))
    if order.speed is not None:
        _check_speed(ship, order.speed, rules.moving)
    _check_turns(ship, order.turns or [], rules.moving)
    if order.smoke:
        check_smoke(ship)
    launched, left = len(order.torpedoes or []), ship.condition.torpedoes
    if launched > left:
        raise Refusal(
            "too-many-torpedoes",
            tn(
                "{ship} has {count} torpedo that she can fire, not {found}.",
                "{ship} has {count} torpedoes that she can fire, not {found}.",
                left,
                ship=ship.name,
                found=launched,
            ),
        )
    return order.model_dump(exclude_none=True)


def judge_arrows(ship: Vessel, written: Any, rules: RuleBook) -> list[Json]:
    """The arrows as they will be stored, if she may fire them all."""
    arrows = parse(Arrows, written, t("the arrows for {ship}", ship=ship.name)).root
    laid: Counter[int] = Counter()
    for arrow in arrows:
        number = arrow.battery or 0
        battery = battery_in_reach(ship.name, ship.condition.card, number, arrow.range)
        guns = ship.condition.guns[number]
        laid[number] += arrow.shells or guns
        if laid[number] > guns:
            raise Refusal(
                "too-many-shells",
                tn(
                    "The {bore} guns of {ship} can fire {count} shell, "
                    "one from each gun in action, not {found}.",
                    "The {bore} guns of {ship} can fire {count} shells, "
                    "one from each gun in action, not {found}.",
                    guns,
                    bore=inches(battery["calibre"]),
                    ship=ship.name,
                    found=quote(laid[number]),
                ),
            )
    return [arrow.model_dump(exclude_none=True) for arrow in arrows]


def judge_divisions(
    battle: Battle, seat: Seat, divisions: Sequence[WrittenDivision]
) -> list[Division]:
    postings = Counter(name for division in divisions for name in division.ships)
    check_command(battle, seat, postings)
    for name, count in postings.items():
        if count > 1:
            raise Refusal(
                "posted-twice", t("{ship} can have only one place in a division.", ship=name)
            )
    for division in divisions:
        if division.deputy not in (None, *LEVELS):
            raise Refusal(
                "no-such-deputy",
                t(
                    "A deputy is {levels}, not {found}.",
                    levels=either(LEVELS),
                    found=quote(division.deputy),
                ),
            )
    return [
        Division(ships=each.ships, firing=each.firing, deputy=each.deputy) for each in divisions
    ]


def check_then(battle: Battle, then: Then | None) -> None:
    if then and battle.phase != "moving":
        raise Refusal("then-without-move", t('"then" can be given only with a move.'))
    if then == "fire-again" and battle.aiming == "by-eye":
        raise Refusal(
            "fire-again-by-eye", t("By eye, every arrow is laid by hand, so you cannot fire again.")
        )


JUDGES: Mapping[str, Callable[[Vessel, Any, RuleBook], Any]] = {
    "move": judge_move,
    "shoot": judge_arrows,
}


def _check_speed(ship: Vessel, speed: int, rules: MovingRules) -> None:
    best = ship.condition.top_speed
    least = min(rules.least_speed, best)
    if least <= speed <= best:
        return
    name, found = ship.name, quote(speed)
    if least == best:
        raise Refusal(
            "not-her-only-speed",
            t(
                "The speed of {ship} must be {best}, not {found}.",
                ship=name,
                best=best,
                found=found,
            ),
        )
    raise Refusal(
        "speed-out-of-range",
        tn(
            "The speed of {ship} must be from {least} to {count} knot, not {found}.",
            "The speed of {ship} must be from {least} to {count} knots, not {found}.",
            best,
            ship=name,
            least=least,
            found=found,
        ),
    )


def _check_turns(ship: Vessel, turns: list[float], rules: MovingRules) -> None:
    name, greatest = ship.name, rules.greatest_turn
    match turns:
        case [angle] if abs(angle) > greatest:
            raise Refusal(
                "turn-too-hard",
                t(
                    "{ship} can turn at most {greatest}°, not {found}°.",
                    ship=name,
                    greatest=greatest,
                    found=_quote_angle(angle),
                ),
            )
        case [first, second] if not (first < 0 < second or second < 0 < first):
            raise Refusal(
                "s-turn-one-way",
                t(
                    "The two turns of an S-turn by {ship} must be in opposite directions: "
                    "one positive and one negative.",
                    ship=name,
                ),
            )
        case [first, second] if drop_noise(abs(first) + abs(second)) >= greatest:
            raise Refusal(
                "s-turn-too-wide",
                t(
                    "The two turns of an S-turn by {ship} must add up to less than {greatest}°, "
                    "not {found}°.",
                    ship=name,
                    greatest=greatest,
                    found=_quote_angle(abs(first) + abs(second)),
                ),
            )
        case [_, _, _, *_]:
            raise Refusal(
                "too-many-turns",
                t(
                    "{ship} can make one turn or an S-turn of two, not {found}.",
                    ship=name,
                    found=len(turns),
                ),
            )


def _quote_angle(angle: float) -> Quote:
    """With enough figures to show why 90.0001 is too much."""
    size = float(f"{abs(angle):.12g}")
    return quote(tidy(size) if size < LARGEST_FIGURE else size)


def battery_in_reach(name: str, card: Card, number: int, flight: float) -> CardBattery:
    """Her battery of that number, if it can shoot so far."""
    batteries = card["batteries"]
    if not batteries:
        raise Refusal(
            "no-guns",
            t("{ship} has no battery {found}: she has no guns.", ship=name, found=quote(number)),
        )
    if not 0 <= number < len(batteries):
        raise Refusal(
            "no-such-battery",
            t(
                "{ship} has no battery {found}: hers count from 0 to {last}.",
                ship=name,
                found=quote(number),
                last=len(batteries) - 1,
            ),
        )
    battery = batteries[number]
    bore = inches(battery["calibre"])
    if not battery["range"]:
        raise Refusal(
            "guns-too-small",
            t(
                "The {bore} guns of {ship} cannot fire: they only count for points.",
                bore=bore,
                ship=name,
            ),
        )
    if flight > battery["range"]:
        raise Refusal(
            "out-of-range",
            tn(
                "The {bore} guns of {ship} have a range of {count} inch, not {found}.",
                "The {bore} guns of {ship} have a range of {count} inches, not {found}.",
                battery["range"],
                bore=bore,
                ship=name,
                found=quote(tidy(flight)),
            ),
        )
    return battery
