"""The rule book's figures, as the cards and the crib both print them."""

from weathergage.messages import Message, Value, t, tc, tn
from weathergage.pratt.card import gun_figures
from weathergage.pratt.damage import penetration_range
from weathergage.pratt.rulebook import MILLIMETRES_TO_THE_INCH, RuleBook

ALWAYS = tc("range to pierce", "all")
NEVER = "–"


def on_a_tape(length: float) -> Message:
    """A length of floor, in the unit in which the rule book gave it."""
    millimetres = length * MILLIMETRES_TO_THE_INCH
    if round(length, 3) != round(length, 9) and round(millimetres, 1) == round(millimetres, 6):
        return t("{length} mm", length=millimetres)
    if 0 < length < 1:
        return t("{fraction} inch", fraction={0.25: "¼", 0.5: "½", 0.75: "¾"}.get(length, length))
    return tn("{count} inch", "{count} inches", length)


def pierced_to(calibre: float, thickness: float, rules: RuleBook) -> Value:
    """The range out to which a gun pierces a plate, unless it does so as far as it shoots."""
    limit = penetration_range(calibre, thickness, rules)
    if limit is None or limit >= gun_figures(calibre, rules)[1]:
        return ALWAYS
    return limit or NEVER
