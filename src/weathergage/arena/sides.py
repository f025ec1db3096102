"""Which bot takes which side of a recorded game. No command ever comes from the record."""

from collections.abc import Sequence

from weathergage.arena.bots import Entrant, short_name
from weathergage.arena.record import SIDES, Record
from weathergage.game import CommandError, Side
from weathergage.messages import quote


def find_side(record: Record, entrant: Entrant | None) -> Side | None:
    """The only side that a program played, or else the one that had this bot's name."""
    programs = [side for side in SIDES if side not in record.setup.levels]
    return programs[0] if len(programs) == 1 else _find_namesake(record, entrant)


def ask_for_side(record: Record) -> CommandError:
    choices = (f"--side {side} for {quote(record.names[side])}" for side in SIDES)
    return CommandError(f"Say which side you mean: {', or '.join(choices)}.")


def assign_sides(
    record: Record, entrants: Sequence[Entrant], side: Side | None
) -> dict[Side, Entrant]:
    """The first of `entrants` takes `side`, if there is one, and the second the other."""
    if not entrants:
        return {}
    if not side and len(entrants) == len(SIDES):
        first, second = (_find_namesake(record, entrant) for entrant in entrants)
        side = first or (second and _opponent_of(second))
    side = side or find_side(record, entrants[0])
    if not side:
        raise ask_for_side(record)
    return dict(zip((side, _opponent_of(side)), entrants, strict=False))


def choose_entrant(record: Record, side: Side, entrant: Entrant | None) -> Entrant:
    """The bot for a side, with a name that gives away no more than the record did."""
    recorded = record.names[side]
    if entrant:
        name, bot = entrant
        return Entrant(name or (recorded if bot == recorded else short_name(bot)), bot)
    if side not in record.setup.levels:
        raise CommandError(
            f"A program played {side}: {quote(recorded)}. "
            "Nothing is run from a record, so give its command with --bot."
        )
    return Entrant(recorded, record.setup.levels[side])


def _find_namesake(record: Record, entrant: Entrant | None) -> Side | None:
    sides = [side for side, name in record.names.items() if entrant and name in entrant]
    return sides[0] if len(sides) == 1 else None


def _opponent_of(side: Side) -> Side:
    return SIDES[1 - SIDES.index(side)]
