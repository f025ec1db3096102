"""A ship's card as plain text."""

from collections.abc import Iterator
from itertools import groupby

from weathergage.messages import Message, either, joined, t, tc, tn
from weathergage.pratt.arithmetic import exact, rounded
from weathergage.pratt.card import Card, CardBattery, Row, formula_points, whole_knots
from weathergage.pratt.rulebook import RuleBook
from weathergage.pratt.ship import Battery, Ship
from weathergage.pratt.tape import short_length
from weathergage.pratt.words import counted, inches

SHOWN_PLACES, ALL_PLACES = 2, 15


def card_text(card: Card, rules: RuleBook) -> str:
    return "\n".join(
        [*_describe_particulars(card, rules), "", "   Damage  Effect", *_write_damage_table(card)]
    )


def speed_in_words(card: Card) -> Message:
    """Her points come from her true speed (P2), but she moves in whole knots (P3)."""
    speed, whole = round(card["top_speed"], SHOWN_PLACES), whole_knots(card["top_speed"])
    if speed == whole:
        return tn("{count} knot", "{count} knots", whole)
    return tn(
        "{count} knot (starts at {whole})", "{count} knots (starts at {whole})", speed, whole=whole
    )


def points_caveat(card: Card, rules: RuleBook) -> Message | None:
    """Why the figures on her card do not give her points, if they do not."""
    if _count_points(card, rules, SHOWN_PLACES) == card["points"]:
        return None
    if (by_formula := _count_points(card, rules, ALL_PLACES)) == card["points"]:
        return t("Points from her figures before rounding")
    return t("Points as given; the formula makes {points}", points=by_formula)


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


def _count_points(card: Card, rules: RuleBook, places: int) -> int:
    """By the formula, with her figures rounded to so many places."""
    batteries = [
        Battery.model_construct(calibre=round(each["calibre"], places), mounts=each["mounts"])
        for each in card["batteries"]
    ]
    ship = Ship.model_construct(
        name=card["name"],
        batteries=batteries,
        tubes=card["tubes"],
        planes=card["planes"],
        mines=card["mines"],
        tons=round(card["tons"], places),
        top_speed=round(card["top_speed"], places),
        belt=round(card["belt"], places),
        deck=round(card["deck"], places),
        turret=round(card["turret"], places),
    )
    return formula_points(ship, rules)


def _describe_particulars(card: Card, rules: RuleBook) -> Iterator[str]:
    yield f"{card['name']}: {counted(card['points'], 'point')}"
    if caveat := points_caveat(card, rules):
        yield f"  {caveat}"
    yield (
        f"  {counted(card['tons'], 'ton')}, {speed_in_words(card)}, "
        f"{rounded(exact(card['length'])):,} by {rounded(exact(card['beam']))} feet"
    )
    if card.get("merchant"):
        yield f"  A merchant. {merchant_warning(rules)}"
    plates = (f"{plate} {inches(card[plate])}" for plate in ("belt", "deck", "turret"))
    yield f"  Armour: {', '.join(plates)}"
    for battery in card["batteries"]:
        yield f"  {_describe_battery(battery, rules)}"
    stores = (
        (card["tubes"], "torpedo tube"),
        (card["planes"], "plane"),
        (card["mines"], "mine"),
        (card["aa"], "anti-aircraft gun"),
    )
    if carried := [counted(number, thing) for number, thing in stores if number]:
        yield f"  {', '.join(carried)}"


def _describe_battery(battery: CardBattery, rules: RuleBook) -> str:
    mounts = battery["mounts"]
    guns = f"{sum(mounts)} × {inches(battery['calibre'])}"
    layout = "single mounts" if max(mounts) == 1 else f"mounts of {', '.join(map(str, mounts))}"
    if not battery["range"]:
        return f"{guns} in {layout}: too light to fire"
    reach = short_length(battery["range"], rules.tape.unit)
    return f"{guns} in {layout}: {battery['damage']:,} a hit, out to {reach}"


def _write_damage_table(card: Card) -> Iterator[str]:
    for damage, rows in groupby(card["rows"], key=lambda row: row["damage"]):
        yield f"{damage:>9,}  {joined((row_effect(row, card) for row in rows), '; ')}"
