"""Telling the organiser what growing or shrinking a battle has changed."""

from collections.abc import Iterator, Mapping, Sequence

from weathergage.game import Seat
from weathergage.messages import Message, listed, t
from weathergage.pratt.resizing.fleets import MOST_WORK, Fleets, odds_of
from weathergage.pratt.resizing.roll import Priority, commands_in, work_of
from weathergage.pratt.scenario import SIDES, Colour
from weathergage.seat_names import word_seat

NOTICEABLE = 1.1
"""A change in the ratio of the sides' points that is worth a word."""


def notes_on_ships(before: Fleets, after: Fleets, objectives_changed: bool) -> Iterator[Message]:
    was, now = ([ship for side in SIDES for ship in each[side]] for each in (before, after))
    stood_down = [ship for ship in was if ship not in now]
    if names := [ship.name for ship in now if ship.priority == Priority.RESERVE]:
        yield t("Brought in from the reserve: {ships}.", ships=listed(names))
    if names := [ship.name for ship in now if ship.priority > Priority.RESERVE]:
        yield t("Added as sisters of ships in the battle: {ships}.", ships=listed(names))
    if stood_down:
        yield t("Stood down to the reserve: {ships}.", ships=listed(s.name for s in stood_down))
    if {*was} == {*now}:
        yield t("The fleets are as they were.")
    if objectives_changed:
        yield t("The objectives have changed in proportion. Check any figures in the briefings.")
    if names := [ship.name for ship in stood_down if ship.priority == Priority.BRIEFED]:
        yield t("A briefing still speaks of {ships}.", ships=listed(names))
    shift = odds_of(after) / odds_of(before)
    if shift > NOTICEABLE:
        yield t("These ships cannot keep the odds as they were: blue is now better off.")
    elif shift < 1 / NOTICEABLE:
        yield t("These ships cannot keep the odds as they were: red is now better off.")


def notes_on_captains(
    before: Mapping[Seat, Colour], seats: Mapping[Colour, Sequence[Seat]], fleets: Fleets
) -> Iterator[Message]:
    yield t("Captains: {blue} for blue, and {red} for red.", **{s: len(seats[s]) for s in SIDES})
    now = {seat: side for side in SIDES for seat in seats[side]}
    if names := [name for name, side in before.items() if now.get(name, side) != side]:
        yield t("Moved to the other side: {captains}.", captains=listed(map(word_seat, names)))
    if names := [name for name in before if name not in now]:
        yield t("No longer in the battle: {captains}.", captains=listed(map(word_seat, names)))
    if any(commands_in(fleets[side]) < len(seats[side]) for side in SIDES):
        yield t("One side has too few warships to give each of its captains one.")
    if any(work_of(fleets[side]) > MOST_WORK * len(seats[side]) for side in SIDES):
        yield t("The objectives name more ships than so few captains can easily handle.")
