"""Growing or shrinking a battle to suit the number who turn up."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pydantic import Field

from weathergage.game import Refusal, Seat
from weathergage.messages import Message, t
from weathergage.pratt.arithmetic import rounded_ratio
from weathergage.pratt.muster import MOST_CAPTAINS, CaptainList, Muster, muster_draft
from weathergage.pratt.number_types import Whole
from weathergage.pratt.resizing.captains import UNNAMED, named_captains, seat_players, share_out
from weathergage.pratt.resizing.fleets import (
    MOST_WORK,
    Fleets,
    choose_fleets,
    line_up,
    odds_of,
    split_captains,
)
from weathergage.pratt.resizing.notes import notes_on_captains, notes_on_ships
from weathergage.pratt.resizing.roll import (
    Candidate,
    commands_in,
    fleets_present,
    group_named,
    points_of,
    reserves_of,
    sisters_of,
)
from weathergage.pratt.resizing.stations import Stations
from weathergage.pratt.rulebook import RuleBook
from weathergage.pratt.scenario import (
    SIDES,
    Colour,
    Reserved,
    Scenario,
    Start,
    Station,
    WrittenObjective,
)
from weathergage.shapes import Name, Shape


class Turnout(Shape):
    players: Whole = Field(ge=2, le=MOST_CAPTAINS)
    names: list[Name] = Field(default=[], max_length=10 * MOST_CAPTAINS)


class Resized(NamedTuple):
    scenario: Scenario
    notes: list[Message]


def resize(scenario: Scenario, rules: RuleBook, turnout: Turnout) -> Resized:
    """The battle with a captain for each player, at as nearly the same odds as may be."""
    muster = muster_draft(scenario, rules)
    before, reserves = fleets_present(muster), reserves_of(muster)
    if not all(map(points_of, before.values())):
        raise Refusal("resizing-one-side", t("Give each side a ship first."))
    growth = turnout.players / len({entrant.captain for entrant in muster.entrants})
    places = split_captains(before, turnout.players, is_fewer=growth < 1)
    waiting = _list_waiting(before, reserves, places)
    after = choose_fleets(
        {side: line_up(before[side], waiting[side], places[side], growth) for side in SIDES},
        odds_of(before),
    )
    _check_commands(after, places)
    named = named_captains(muster)
    seats = seat_players(turnout.names, named, places)
    starts = _take_stations(muster, before, after, seats)
    stood_down = [ship for side in SIDES for ship in before[side] if ship not in starts]
    reserve = [*map(_stand_down, stood_down), *(s.written for s in reserves if s not in starts)]
    objectives = [_adapt_objective(each, before, after) for each in scenario.objectives or ()]
    resized = scenario.model_copy(
        update={
            "ships": [*starts.values()],
            "reserve": reserve or None,
            "objectives": objectives or None,
        }
    )
    has_followed = resized.objectives != (scenario.objectives or None)
    notes = [*notes_on_captains(named, seats, after), *notes_on_ships(before, after, has_followed)]
    return Resized(resized, notes)


def _list_waiting(
    fleets: Fleets, reserves: Sequence[Candidate], places: Mapping[Colour, int]
) -> Fleets:
    """Each side's reserves, and then sisters. One of no side goes to the side that is shorter."""
    fit = [ship for ship in reserves if ship.points > 0]
    waiting = {side: [ship for ship in fit if ship.written.side == side] for side in SIDES}
    short = {side: places[side] - commands_in([*fleets[side], *waiting[side]]) for side in SIDES}
    for ship in fit:
        if ship.can_fight and not ship.written.side:
            side = max(SIDES, key=short.__getitem__)
            waiting[side].append(ship)
            short[side] -= 1
    taken = {name for ship in (*reserves, *fleets["blue"], *fleets["red"]) for name in ship.names}
    for side, own in waiting.items():
        most = MOST_WORK * places[side]
        own[:] = _order_reserves(own, most)
        own += sisters_of(fleets[side], taken, most)
    return waiting


def _order_reserves(reserves: Sequence[Candidate], most: int) -> list[Candidate]:
    """The warships among the first that could be used, with the merchants spread between them."""
    warships = [ship for ship in reserves if ship.can_fight][:most]
    merchants = [ship for ship in reserves if not ship.can_fight][:most]
    turns = {ship: at / len(kind) for kind in (warships, merchants) for at, ship in enumerate(kind)}
    return sorted(turns, key=turns.__getitem__)


def _check_commands(fleets: Fleets, places: Mapping[Colour, int]) -> None:
    if any(len(fleets[side]) < places[side] for side in SIDES):
        raise Refusal(
            "no-warship-to-add",
            t("There are too few ships for so many players, and no warship to add sisters of."),
        )


def _take_stations(
    muster: Muster, before: Fleets, after: Fleets, seats: Mapping[Colour, Sequence[Seat]]
) -> dict[Candidate, Start]:
    """Those that stay keep their order and their places, and newcomers follow them."""
    order = {entrant.name: at for at, entrant in enumerate(muster.entrants)}
    staying = [ship for side in SIDES for ship in after[side] if ship.is_present]
    stations = Stations(muster.scenario, muster.rules, sorted(staying, key=lambda s: order[s.name]))
    for side in SIDES:
        for ship in after[side]:
            if not ship.is_present:
                stations.add(ship, before[side])
    known = CaptainList(seat for side in SIDES for seat in seats[side])
    had = {
        ship.name: known.enter(captain)
        for ship in stations.starts
        if (captain := ship.written.captain) and not UNNAMED.fullmatch(captain)
    }
    captains: dict[Candidate, Seat] = {}
    for side in SIDES:
        fleet = {ship: start for ship, start in stations.starts.items() if start.side == side}
        captains |= share_out(fleet, seats[side], had)
    return {
        ship: start.model_copy(update={"captain": captains[ship]})
        for ship, start in stations.starts.items()
    }


def _stand_down(ship: Candidate) -> Reserved:
    written = ship.written
    station = Station(**written.model_dump(include={*Station.model_fields}))
    return Reserved(
        name=ship.name, ship=written.ship, side=written.side, damage=written.damage, station=station
    )


def _adapt_objective(
    objective: WrittenObjective, before: Fleets, after: Fleets
) -> WrittenObjective:
    """One that is about a whole fleet or convoy asks for the same share of it as before."""
    for side in SIDES:
        group = group_named(objective, before[side])
        ships = [ship.name for ship in after[side] if group == "fleet" or ship.is_merchant]
        if group and {*ships} != {*objective.ships}:
            count = objective.count and max(
                1, rounded_ratio(objective.count * len(ships), len(objective.ships))
            )
            return objective.model_copy(update={"ships": ships, "count": count})
    return objective
