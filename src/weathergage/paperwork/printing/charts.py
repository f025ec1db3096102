"""The rule book's figures and the floor's lengths, as every sheet prints them."""

from weathergage.messages import Message, Value, joined, t, tc, tn
from weathergage.pratt.card import INCHES_TO_THE_FOOT, gun_figures
from weathergage.pratt.damage import penetration_range
from weathergage.pratt.rulebook import MILLIMETRES_TO_THE_INCH, RuleBook, Unit
from weathergage.pratt.tape import TO_THE_INCH, reading, short_length

ALWAYS = tc("range to pierce", "all")
NEVER = "–"
EIGHTHS = ("", "⅛", "¼", "⅜", "½", "⅝", "¾", "⅞")


def on_a_tape(length: float, rules: RuleBook) -> Message:
    """A length in the rules. On a tape in inches, one that was given in millimetres stays so."""
    if rules.tape.unit == "cm":
        return short_length(length, "cm")
    millimetres = length * MILLIMETRES_TO_THE_INCH
    if round(length, 3) != round(length, 9) and round(millimetres, 1) == round(millimetres, 6):
        return t("{length} mm", length=millimetres)
    if 0 < length < 1:
        return t("{fraction} inch", fraction={0.25: "¼", 0.5: "½", 0.75: "¾"}.get(length, length))
    return tn("{count} inch", "{count} inches", length)


def knot_length(rules: RuleBook) -> Message:
    """Finer than a tape shows, since a move is forty of them."""
    if rules.tape.unit == "cm":
        return t("{length} cm", length=rules.scale.knot * TO_THE_INCH["cm"])
    return on_a_tape(rules.scale.knot, rules)


def across_the_room(length: float, unit: Unit) -> Message:
    """As a long tape shows it: in feet, inches and eighths, or in centimetres."""
    if unit == "cm":
        return short_length(length, unit)
    whole, eighths = divmod(round(length * len(EIGHTHS)), len(EIGHTHS))
    feet, inches = divmod(whole, INCHES_TO_THE_FOOT)
    rest = joined([inches, EIGHTHS[eighths]], "")
    if not feet:
        return t("{length} in", length=rest)
    if not inches and not eighths:
        return t("{feet} ft", feet=feet)
    return t("{feet} ft {inches} in", feet=feet, inches=rest)


def pierced_to(calibre: float, thickness: float, rules: RuleBook) -> Value:
    """The range out to which a gun pierces a plate, unless it does so as far as it shoots."""
    limit = penetration_range(calibre, thickness, rules)
    if limit is None or limit >= gun_figures(calibre, rules)[1]:
        return ALWAYS
    return reading(limit, rules.tape.unit) or NEVER
