"""What a phase gained a captain, reckoned from his views alone."""

from collections.abc import Iterator
from statistics import fmean

from weathergage.envs.pratt.targets import own_ships
from weathergage.game import Seat
from weathergage.pratt.card import Card
from weathergage.pratt.damage import face_struck, shell_blow, torpedo_blow
from weathergage.pratt.geometry import acute_angle
from weathergage.pratt.rulebook import stored_rule_book
from weathergage.pratt.view_types import View


def reckon_gain(before: View, after: View, seat: Seat) -> float:
    """The damage that his ships seem to have done, less what they took, in shares of their points.

    The enemy's fleet would be the natural measure, but some of it may be a secret.
    """
    own, own_before = own_ships(after, seat), own_ships(before, seat)
    taken = sum(ship["damage"] for ship in own) - sum(ship["damage"] for ship in own_before)
    cards = {each["name"]: after["classes"][each["class"]] for each in after["ships"]}
    cards |= {each["name"]: after["classes"][each["class"]] for each in after["contacts"]}
    if before["phase"] == "moving":
        blows = _reckon_torpedoes(after, {ship["name"] for ship in own}, cards)
    else:
        blows = _reckon_shells(after, before["turn"], cards)
    done: dict[str, int] = {}
    for name, damage in blows:
        done[name] = min(done.get(name, 0) + damage, cards[name]["points"])
    friends = {ship["name"]: ship for ship in after["ships"] if ship["side"] == own[0]["side"]}
    to_enemies = sum(damage for name, damage in done.items() if name not in friends)
    allies = (name for name in done if name in friends and friends[name]["captain"] != seat)
    gain = to_enemies - sum(done[name] for name in allies) - taken
    return gain / sum(cards[ship["name"]]["points"] for ship in own)


def _reckon_torpedoes(
    view: View, own: set[str], cards: dict[str, Card]
) -> Iterator[tuple[str, int]]:
    """Each counts as her first, since the view does not keep count of them."""
    for hit in view["torpedo_hits"]:
        if hit["by"] in own:
            blow = torpedo_blow(cards[hit["hit"]], 1, stored_rule_book(view["rules"]))
            yield hit["hit"], blow["damage"]


def _reckon_shells(view: View, turn: int, cards: dict[str, Card]) -> Iterator[tuple[str, int]]:
    """Nobody is told whether a shell pierced, but her card and her apparent heading suggest it."""
    headings = {ship["name"]: ship["heading"] for ship in view["ships"]}
    for salvo in view["log"]:
        for name, shells in salvo["hits"].items() if salvo["turn"] == turn else ():
            rules = stored_rule_book(view["rules"])
            heading = salvo["found"][name]["heading"] if name in salvo["found"] else headings[name]
            face = face_struck(acute_angle(salvo["bearing"], heading), rules)
            gun = cards[salvo["by"]]["batteries"][salvo["battery"]]
            blow = shell_blow(gun, fmean(salvo["hit_at"]), cards[name], face, rules)
            yield name, shells * blow["damage"]
