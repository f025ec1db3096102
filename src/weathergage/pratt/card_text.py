"""A ship's card as plain text."""

from collections.abc import Iterator
from itertools import groupby

from weathergage.messages import Message, either, joined, t, tc, tn
from weathergage.pratt.arithmetic import exact, rounded
from weathergage.pratt.card import Card, CardBattery, Row, formula_points, whole_knots
from weathergage.pratt.rulebook import RuleBook
from weathergage.pratt.ship import Ship
from weathergage.pratt.tape import short_length
from weathergage.pratt.words import counted, inches

COUNTED = ("name", "tons", "top_speed", "tubes", "belt", "deck", "turret", "planes", "mines")


def card_text(card: Card, rules: RuleBook) -> str:
    return "\n".join([*_particulars(card, rules), "", "   Damage  Effect", *_damage_table(card)])


def speed_in_words(card: Card) -> Message:
    """Her points come from her true speed (P2), but she moves in whole knots (P3)."""
    speed, whole = round(card["top_speed"], 2), whole_knots(card["top_speed"])
    if speed == whole:
        return tn("{count} knot", "{count} knots", whole)
    return tn(
        "{count} knot (starts at {whole})", "{count} knots (starts at {whole})", speed, whole=whole
    )


def points_caveat(card: Card, rules: RuleBook) -> Message | None:
    """For a ship with points of her own, which her figures will not give."""
    figures = {key: value for key, value in card.items() if key in COUNTED}
    batteries = [
        {"calibre": battery["calibre"], "guns": sum(battery["mounts"])}
        for battery in card["batteries"]
    ]
    by_formula = formula_points(Ship.model_validate({**figures, "batteries": batteries}), rules)
    if by_formula == card["points"]:
        return None
    return t("as given; the formula makes it {points}", points=by_formula)


def merchant_warning(rules: RuleBook) -> Message:
    if (multiple := rules.merchants.shell_damage) == 2:
        return t("Shells do her double damage.")
    return t("Shells do her {multiple} × their damage.", multiple=multiple)


def row_effect(row: Row, card: Card) -> Message:
    """What a row costs her, such as `28 knots` or `4 or 2 × 14" guns lost`."""
    if "speed" in row:
        return tn("{count} knot", "{count} knots", row["speed"])
    if "battery" in row:
        battery = card["batteries"][row["battery"]]
        sizes = sorted(set(battery["mounts"]), reverse=True)
        return tn(
            "{sizes} × {calibre} gun lost",
            "{sizes} × {calibre} guns lost",
            sizes[0],
            sizes=either(sizes),
            calibre=inches(battery["calibre"]),
        )
    return t("1 tube lost") if "tube" in row else tc("damage table", "wrecked")


def _particulars(card: Card, rules: RuleBook) -> Iterator[str]:
    caveat = points_caveat(card, rules)
    yield f"{card['name']}: {counted(card['points'], 'point')}" + (f" ({caveat})" if caveat else "")
    yield (
        f"  {counted(card['tons'], 'ton')}, {speed_in_words(card)}, "
        f"{rounded(exact(card['length'])):,} by {rounded(exact(card['beam']))} feet"
    )
    if card.get("merchant"):
        yield f"  A merchant. {merchant_warning(rules)}"
    plates = (f"{plate} {inches(card[plate])}" for plate in ("belt", "deck", "turret"))
    yield f"  Armour: {', '.join(plates)}"
    for battery in card["batteries"]:
        yield f"  {_battery(battery, rules)}"
    stores = (
        (card["tubes"], "torpedo tube"),
        (card["planes"], "plane"),
        (card["mines"], "mine"),
        (card["aa"], "anti-aircraft gun"),
    )
    if carried := [counted(number, thing) for number, thing in stores if number]:
        yield f"  {', '.join(carried)}"


def _battery(battery: CardBattery, rules: RuleBook) -> str:
    mounts = battery["mounts"]
    guns = f"{sum(mounts)} × {inches(battery['calibre'])}"
    layout = "single mounts" if max(mounts) == 1 else f"mounts of {', '.join(map(str, mounts))}"
    if not battery["range"]:
        return f"{guns} in {layout}: too light to fire"
    reach = short_length(battery["range"], rules.tape.unit)
    return f"{guns} in {layout}: {battery['damage']:,} a hit, out to {reach}"


def _damage_table(card: Card) -> Iterator[str]:
    for damage, rows in groupby(card["rows"], key=lambda row: row["damage"]):
        yield f"{damage:>9,}  {joined((row_effect(row, card) for row in rows), '; ')}"
