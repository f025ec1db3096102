"""A refereed battle as plain text, with the arithmetic of every hit."""

from collections.abc import Iterator, Mapping
from typing import cast

from weathergage.game import Json, Outcome
from weathergage.messages import ENGLISH
from weathergage.pratt.adjudication import Adjudication
from weathergage.pratt.card import Card, CardBattery
from weathergage.pratt.damage import Blow, TorpedoBlow, shell_working, torpedo_working
from weathergage.pratt.words import counted, inches

REASONS = {
    "disabled": "a fleet is wrecked",
    "broke-contact": "contact was broken",
    "nightfall": "night fell",
    "objective": "an objective was met",
}


def adjudication_text(adjudication: Adjudication) -> str:
    history = adjudication.history
    cards = {ship["name"]: history["classes"][ship["class"]] for ship in history["ships"]}
    before = {ship["name"]: ship for ship in history["ships"]}
    lines = []
    for turn in history["turns"]:
        lines += [f"Turn {turn['turn']}", *_describe_turn(turn, before, cards), ""]
        before = turn["ships"]
    return "\n".join([*lines, _describe_verdict(adjudication.outcome)])


def _describe_turn(turn: Json, before: Json, cards: Mapping[str, Card]) -> Iterator[str]:
    took_part = [
        name
        for name, ship in before.items()
        if ship["status"] in ("afloat", "expected") and turn["moved"][name]["status"] != "expected"
    ]
    for name in took_part:
        if before[name]["status"] == "expected":
            yield f"  {name} arrives at {_write_point(before[name])}"
        move = _describe_move(turn["moved"][name], turn["move"].get(name, {}))
        yield f"  {name} {move}" + (", and is aground" if name in turn.get("aground", ()) else "")
    for collision in turn.get("collisions", ()):
        (one, other), (to_one, to_other) = collision["ships"], collision["damage"]
        yield f"  {one} and {other} collide: {one} takes {to_one:,}, and {other} {to_other:,}"
    for hit in turn["torpedo_hits"]:
        card = cards[hit["hit"]]
        working = torpedo_working(cast(TorpedoBlow, hit), card["tons"], card["points"])
        yield f"  {hit['by']} torpedoes {hit['hit']}: {working}"
    for arrow in turn["arrows"]:
        yield from _describe_arrow(arrow, cards[arrow["by"]]["batteries"][arrow["battery"]])
    for name in took_part:
        if turn["ships"][name]["damage"] != before[name]["damage"]:
            yield f"  {name}: {_describe_account(before[name], turn['ships'][name], cards[name])}"


def _describe_move(ship: Json, order: Json) -> str:
    move = f"moves to {_write_point(ship)}, heading {ENGLISH.say(ship['heading'])}°"
    if order.get("smoke"):
        move += ", making smoke"
    if bearings := order.get("torpedoes"):
        move = (
            f"launches torpedoes on {', '.join(f'{ENGLISH.say(b)}°' for b in bearings)}, and {move}"
        )
    return f"{move}, and has sailed away" if ship["status"] == "sailed" else move


def _describe_arrow(arrow: Json, gun: CardBattery) -> Iterator[str]:
    shells = counted(len(arrow["shells"]), "shell")
    yield (
        f"  {arrow['by']} fires {shells} of {inches(gun['calibre'])} on "
        f"{ENGLISH.say(arrow['bearing'])}°, range {ENGLISH.say(arrow['range'])}, "
        f"interval {ENGLISH.say(arrow['interval'])}"
    )
    for shell in arrow["shells"]:
        if shell["hit"]:
            angle = ENGLISH.say(shell["angle"])
            yield f"    {_write_point(shell)} hits {shell['hit']} at {angle}° to her keel"
            working = shell_working(
                cast(Blow, shell), gun["calibre"], gun["damage"], shell["range"]
            )
            yield f"      {working}"
        else:
            yield f"    {_write_point(shell)} {shell['fall'] or 'misses'}"


def _describe_account(before: Json, after: Json, card: Card) -> str:
    taken = after["damage"] - before["damage"]
    total = f"{before['damage']:,} + {taken:,} = {after['damage']:,} of {card['points']:,}"
    if after["status"] == "wrecked":
        return f"{total}, wrecked"
    left = [counted(after["top_speed"], "knot")]
    for battery, guns in zip(card["batteries"], after["guns"], strict=True):
        left.append(f"{guns} × {inches(battery['calibre'])}")
    if card["tubes"]:
        left.append(f"{after['torpedoes']} of {counted(card['tubes'], 'tube')}")
    return f"{total}, leaving {', '.join(left)}"


def _write_point(point: Json) -> str:
    return f"({point['x']:.2f}, {point['y']:.2f})"


def _describe_verdict(outcome: Outcome | None) -> str:
    if outcome is None:
        return "The battle goes on."
    result = f"{outcome.winner.capitalize()} wins" if outcome.winner else "A draw"
    return f"{result}: {REASONS[outcome.reason]}."
