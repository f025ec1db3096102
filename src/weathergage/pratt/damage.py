"""What a hit does (P7, P10, P11). Nothing here knows where a ship is."""

import math
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NotRequired, TypeAlias, TypedDict

from weathergage.messages import Message, t, tn
from weathergage.pratt.arithmetic import drop_noise, exact, rounded
from weathergage.pratt.card import Card, CardBattery, at_scale
from weathergage.pratt.optional import merchants
from weathergage.pratt.rulebook import ALL, RuleBook, Unit, upper_limit
from weathergage.pratt.tape import short_length

Face: TypeAlias = Literal["belt", "deck"]


class Blow(TypedDict):
    """A shell's effect, with its working. `pierces_to` is None where there is no armour."""

    armour: Face
    thickness: float
    pierces_to: float | None
    penetrated: bool
    damage: int
    on_warship: NotRequired[int]
    """What it would have done, had she not been a merchant."""


class TorpedoBlow(TypedDict):
    nth: int
    share: str
    damage: int


def face_struck(angle_to_keel: float, rules: RuleBook) -> Face:
    """A ship broadside to the shot takes it on the belt; end on, on the thinner deck."""
    return "belt" if angle_to_keel >= rules.armour.broadside else "deck"


def penetration_range(calibre: float, thickness: float, rules: RuleBook) -> float | None:
    """Out to how many inches a gun pierces a plate: 0 for never, None for no armour."""
    if not thickness:
        return None
    overmatch = math.log(rules.armour.ratio * calibre) - math.log(thickness)
    return at_scale(max(0, math.floor(drop_noise(rules.armour.reach * calibre * overmatch))), rules)


def shell_blow(gun: CardBattery, flight: float, target: Card, face: Face, rules: RuleBook) -> Blow:
    """`flight` is the shell's own range, which in a ladder is not the written one."""
    thickness = target[face]
    pierces_to = penetration_range(gun["calibre"], thickness, rules)
    penetrated = pierces_to is None or flight <= pierces_to
    damage = gun["damage"] if penetrated else if_stopped(gun["damage"], rules)
    blow = Blow(
        armour=face,
        thickness=thickness,
        pierces_to=pierces_to,
        penetrated=penetrated,
        damage=damage,
    )
    if target.get("merchant"):
        blow["on_warship"], blow["damage"] = damage, merchants.shell_damage(damage, rules)
    return blow


def if_stopped(damage: int, rules: RuleBook) -> int:
    """What a shell does if it does not penetrate."""
    return _take_share(damage, rules.armour.unpenetrated)


def torpedo_blow(target: Card, nth: int, rules: RuleBook) -> TorpedoBlow:
    """The `nth` torpedo to hit her in the battle, counting from 1."""
    shares = next(
        shares
        for tonnage, shares in rules.torpedo_damage.items()
        if target["tons"] < upper_limit(tonnage)
    )[:nth]
    if ALL in shares:
        return TorpedoBlow(nth=nth, share=ALL, damage=target["points"])
    damage = rounded(target["points"] * Fraction(shares[-1]))
    return TorpedoBlow(nth=nth, share=shares[-1], damage=damage)


def shell_working(
    blow: Blow, calibre: float, full_damage: int, flight: float | None, unit: Unit = "in"
) -> Message:
    """The arithmetic of a hit, as a referee would say it. He need not have read the range."""
    hit = _word_shell_on_plate(blow).given(
        calibre=round(calibre, 2),
        range=_word_side_of_limit(blow, unit) if flight is None else short_length(flight, unit),
        thickness=round(blow["thickness"], 2),
        limit=short_length(blow["pierces_to"] or 0, unit),
    )
    damage = blow.get("on_warship", blow["damage"])
    working = (
        t("{hit}: penetrates, {damage}", hit=hit, damage=damage)
        if blow["penetrated"]
        else t(
            "{hit}: does not penetrate, {damage} of {full}",
            hit=hit,
            damage=damage,
            full=full_damage,
        )
    )
    if "on_warship" in blow:
        return t("{hit}; on a merchant, {damage}", hit=working, damage=blow["damage"])
    return working


def torpedo_working(blow: TorpedoBlow, tons: float, points: int) -> Message:
    if blow["share"] == ALL:
        working = tn(
            "torpedo hit {nth} on {count} ton: all of {points} = {damage}",
            "torpedo hit {nth} on {count} tons: all of {points} = {damage}",
            tons,
        )
    else:
        working = tn(
            "torpedo hit {nth} on {count} ton: {share} of {points} = {damage}",
            "torpedo hit {nth} on {count} tons: {share} of {points} = {damage}",
            tons,
        )
    return working.given(points=points, **blow)


def _word_side_of_limit(blow: Blow, unit: Unit) -> Message:
    if not blow["pierces_to"]:
        return t("any range")
    limit = short_length(blow["pierces_to"], unit)
    if blow["penetrated"]:
        return t("{length} or less", length=limit)
    return t("over {length}", length=limit)


def _word_shell_on_plate(blow: Blow) -> Message:
    match blow["armour"], blow["pierces_to"]:
        case "belt", None:
            return t('{calibre}" shell at {range} on an unarmoured belt')
        case "deck", None:
            return t('{calibre}" shell at {range} on an unarmoured deck')
        case "belt", 0:
            return t('{calibre}" shell at {range} on a {thickness}" belt (never pierced)')
        case "deck", 0:
            return t('{calibre}" shell at {range} on a {thickness}" deck (never pierced)')
        case "belt", _:
            return t('{calibre}" shell at {range} on a {thickness}" belt (pierced out to {limit})')
    return t('{calibre}" shell at {range} on a {thickness}" deck (pierced out to {limit})')


@lru_cache(maxsize=256)
def _take_share(damage: int, share: float) -> int:
    return rounded(damage * exact(share))
