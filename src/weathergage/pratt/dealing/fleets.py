"""Two fleets that might have met, of about so many points each."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from random import Random
from typing import NamedTuple

from weathergage.game import Refusal
from weathergage.messages import tn
from weathergage.pratt.card import formula_points, gun_figures
from weathergage.pratt.register import ShipClass, ship_classes
from weathergage.pratt.rulebook import RuleBook, rule_book

TIERS = (
    {"battleship", "battlecruiser", "coast-defence ship"},
    {"armoured cruiser", "protected cruiser", "heavy cruiser", "light cruiser"},
    {"destroyer"},
    {"escort"},
)
LIGHT = 2
"""From this tier on, each may spend all that is left."""
RIVALS = {
    range(1895, 1906): [("Japan", "Russia"), ("Britain", "France"), ("Britain", "Russia")],
    range(1906, 1922): [
        ("Britain", "Germany"),
        ("Germany", "Russia"),
        ("Italy", "Austria-Hungary"),
    ],
    range(1922, 1943): [
        ("Britain", "Germany"),
        ("United States", "Japan"),
        ("Britain", "Japan"),
        ("Britain", "Italy"),
        ("France", "Italy"),
    ],
    range(1943, 1951): [("Britain", "Germany"), ("United States", "Japan"), ("Britain", "Japan")],
}
YEARS = (1900, 1904, 1905, 1910, 1914, 1915, 1916, 1917, 1939, 1940, 1941, 1942, 1943, 1944)

TREATY_SHIPS = 1916
"""Ships from this year on were kept through a second war, since few could be built after them."""
SERVICE, TREATY_SERVICE = 14, 30  # years

EVEN = 0.04
"""The most by which the fleets differ, as a share of the smaller."""
ABOUT = (0.05, 0.15)
"""How near to the points asked for they must come: at first, and at worst."""
TRIES = 40
MOST_SHIPS = 100
CONSORTS = 4
"""The most of each lighter tier, in a small fleet: points are not made up with swarms."""


class Choice(NamedTuple):
    ship_class: ShipClass
    points: int


class Member(NamedTuple):
    name: str
    choice: Choice
    tier: int


class Fleet(NamedTuple):
    """The flagship is first. A fleet of several navies has none of its own."""

    navy: str | None
    members: Sequence[Member]

    @property
    def points(self) -> int:
        return sum(member.choice.points for member in self.members)

    @property
    def gun_range(self) -> float:
        """The flagship's, by the standard book."""
        batteries = self.members[0].choice.ship_class.ship.batteries
        return max(gun_figures(battery.calibre, rule_book())[1] for battery in batteries)


def deal_fleets(
    points: int, year: int | None, rules: RuleBook, rng: Random
) -> tuple[int, tuple[Fleet, Fleet]]:
    """The year, and fleets of navies that were then rivals, or failing that of any."""
    years = [year] if year else rng.sample(YEARS, len(YEARS))
    for about, each in product(ABOUT, years):
        in_service = _list_in_service(each, rules)
        for navies in _pair_navies(each, in_service, rng):
            if fleets := _draw_even_fleets(navies, in_service, points, about, rng):
                return each, fleets
    raise Refusal(
        "cannot-deal",
        tn(
            "The built-in ships of that time do not make two even fleets of {count} point. "
            "Try other points, or another year.",
            "The built-in ships of that time do not make two even fleets of {count} points. "
            "Try other points, or another year.",
            points,
        ),
    )


def _list_in_service(year: int, rules: RuleBook) -> list[Choice]:
    def serves(each: ShipClass) -> bool:
        life = TREATY_SERVICE if each.year >= TREATY_SHIPS else SERVICE
        can_fire = any(gun_figures(gun.calibre, rules)[1] for gun in each.ship.batteries)
        return 0 <= year - each.year <= life and can_fire and not each.ship.merchant

    classes = filter(serves, ship_classes())
    return [Choice(each, each.ship.points or formula_points(each.ship, rules)) for each in classes]


def _pair_navies(
    year: int, in_service: Sequence[Choice], rng: Random
) -> Iterator[Sequence[str | None]]:
    rivals = next(pairs for years, pairs in RIVALS.items() if year in years)
    navies = sorted({choice.ship_class.navy for choice in in_service})
    for pairs in (rivals, list(combinations(navies, 2)), [(navy, navy) for navy in navies]):
        yield from rng.sample(pairs, len(pairs))
    yield None, None


def _draw_even_fleets(
    navies: Sequence[str | None],
    in_service: Sequence[Choice],
    points: int,
    about: float,
    rng: Random,
) -> tuple[Fleet, Fleet] | None:
    """Both are led by one kind of ship: equal points of cruisers are no match for a battleship."""
    for _ in range(TRIES):
        taken: set[str] = set()
        heavy_share = rng.uniform(0.6, 1)
        one = _draw_fleet(navies[0], in_service, points * (1 + about / 2), heavy_share, taken, rng)
        if abs(one.points - points) > about * points:
            continue
        budget = one.points * (1 + EVEN)
        other = _draw_fleet(navies[1], in_service, budget, heavy_share, taken, rng)
        if (
            abs(other.points - one.points) <= EVEN * min(one.points, other.points)
            and abs(other.points - points) <= about * points
            and other.members[0].tier == one.members[0].tier
        ):
            return one, other
    return None


def _draw_fleet(
    navy: str | None,
    in_service: Sequence[Choice],
    budget: float,
    heavy_share: float,
    taken: set[str],
    rng: Random,
) -> Fleet:
    """Each tier spends its share of what the heavier ones have left, in runs of sisters."""
    own = [choice for choice in in_service if navy in (None, choice.ship_class.navy)]
    members: list[Member] = []
    for tier, types in enumerate(TIERS):
        left = budget if tier >= LIGHT else budget * heavy_share
        choices = [choice for choice in own if choice.ship_class.type in types]
        room = min(
            MOST_SHIPS - len(members), max(CONSORTS, len(members)) if members else MOST_SHIPS
        )
        for choice in rng.sample(choices, len(choices)):
            names = choice.ship_class.names
            for name in rng.sample(names, len(names)):
                if room and choice.points <= left and _name_hull(name) not in taken:
                    members.append(Member(name, choice, tier))
                    taken.add(_name_hull(name))
                    left, budget, room = left - choice.points, budget - choice.points, room - 1
    return Fleet(navy, sorted(members, key=lambda each: (each.tier, -each.choice.points)))


def _name_hull(name: str) -> str:
    """A ship and her refit are one ship."""
    return name.partition(" (")[0]
