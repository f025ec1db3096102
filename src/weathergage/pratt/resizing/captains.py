"""Who captains for which side, and which ships each is given."""

import math
import re
from collections.abc import Mapping, Sequence
from itertools import count, islice

from weathergage.game import Refusal, Seat
from weathergage.messages import t, tn
from weathergage.pratt.muster import CaptainList, Muster
from weathergage.pratt.resizing.roll import Candidate, points_of, work_of
from weathergage.pratt.scenario import SIDES, Colour, Start

UNNAMED = re.compile(r"(?:blue|red)(?: \d+)?", re.IGNORECASE)
"""What a seat is called until somebody's name is put to it."""


def named_captains(muster: Muster) -> dict[Seat, Colour]:
    entrants = (each for each in muster.entrants if not UNNAMED.fullmatch(each.captain))
    return {each.captain: each.start.side for each in entrants}


def seat_players(
    came: Sequence[str], before: Mapping[Seat, Colour], places: Mapping[Colour, int]
) -> dict[Colour, list[Seat]]:
    """Those who came, then the battle's own captains. Each keeps his side if there is room."""
    players, known = sum(places.values()), CaptainList(before)
    names = [known.enter(name) for name in came if not UNNAMED.fullmatch(name)]
    _check_names(names, players)
    for name, side in before.items():
        has_room = sum(before.get(each) == side for each in names) < places[side]
        if name not in names and has_room and len(names) < players:
            names.append(name)
    names += [name for name in before if name not in names][: players - len(names)]
    seats = {
        side: [name for name in names if before.get(name) == side][: places[side]] for side in SIDES
    }
    for name in names:
        if not any(name in own for own in seats.values()):
            emptiest = min(SIDES, key=lambda side: len(seats[side]) / places[side])
            seats[emptiest].append(name)
    for side, own in seats.items():
        # Even the first has a number. On a real floor, each ship of plain "blue" is her own seat.
        unnamed = (f"{side} {number}" for number in count(1))
        own.extend(islice(unnamed, places[side] - len(own)))
    return seats


def share_out(
    fleet: Mapping[Candidate, Start], seats: Sequence[Seat], had: Mapping[str, Seat]
) -> dict[Candidate, Seat]:
    """A flagship each, and then even shares of ships that lie together.

    `had` is the captain that each ship had, by her name. He keeps her, if he has not too many.
    """
    flagships = _choose_flagships([*fleet], seats, had)
    commands = {seat: [ship] for seat, ship in flagships.items()}
    share, worth = work_of(fleet) / len(commands), points_of(fleet) / len(commands)

    def unsuitability(ship: Candidate, seat: Seat) -> tuple[float, ...]:
        own, start, flag = commands[seat], fleet[ship], fleet[flagships[seat]]
        load = work_of(own) + ship.work
        return (
            load > math.ceil(share),
            had.get(ship.name) != seat,
            points_of(own) > worth and ship.points > worth / 2,  # Nobody gets all the great ships.
            load > math.floor(share),
            not any(start.division and fleet[mate].division == start.division for mate in own),
            math.dist((start.x, start.y), (flag.x, flag.y)),
        )

    for ship in sorted(fleet, key=lambda ship: -ship.work):
        if ship not in flagships.values():
            commands[min(commands, key=lambda seat: unsuitability(ship, seat))].append(ship)
    return {ship: seat for seat, own in commands.items() for ship in own}


def _choose_flagships(
    fleet: Sequence[Candidate], seats: Sequence[Seat], had: Mapping[str, Seat]
) -> dict[Seat, Candidate]:
    """Taken at even steps down the list, which gives each division its share of captains."""
    free = [ship for ship in fleet if ship.is_a_command]
    others = sorted((s for s in fleet if not s.is_a_command), key=lambda s: (not s.work, s.is_late))
    free += others[: max(0, len(seats) - len(free))]
    flagships = {}
    for seat in seats:
        if own := next((ship for ship in free if had.get(ship.name) == seat), None):
            flagships[seat] = own
            free.remove(own)
    vacant = [seat for seat in seats if seat not in flagships]
    return flagships | {seat: free[at * len(free) // len(vacant)] for at, seat in enumerate(vacant)}


def _check_names(names: Sequence[Seat], players: int) -> None:
    for at, name in enumerate(names):
        if name in names[:at]:
            raise Refusal(
                "player-named-twice",
                t("Two players are called {name}. Add an initial to one.", name=name),
            )
    if len(names) > players:
        raise Refusal(
            "more-names-than-players",
            tn(
                "There are {found} names for {count} player.",
                "There are {found} names for {count} players.",
                players,
                found=len(names),
            ),
        )
