"""The invite that a server's owner makes for a seat whose holder has lost it.

The owner may be the opponent. So the invite takes nothing from the holder until it is used, and
each use is then in every envelope, for the rest of the series.
"""

from functools import partial

from weathergage.game import Event, Refusal, Seat
from weathergage.messages import t
from weathergage.seat_names import quote_seat
from weathergage.tables.commands import Commands
from weathergage.tables.keys import digest, new_secret
from weathergage.tables.seating import make_invited_event
from weathergage.tables.table import Table


async def issue_invite(commands: Commands, game_id: str, seat: Seat) -> tuple[Table, str]:
    """The latest table of the series, and an invite to it that replaces the seat's last."""
    code = new_secret()
    while True:
        table = await commands.change(game_id, partial(_invite, seat=seat, code=code))
        if not table.next_game:
            return table, code
        game_id = table.next_game


def _invite(table: Table, seat: Seat, code: str) -> list[Event]:
    if table.next_game:
        return []
    if table.occupant(seat).kind == "computer":
        raise Refusal(
            "seat-is-computers",
            t(
                "The computer plays the seat {seat}, and cannot have lost it.",
                seat=quote_seat(seat),
            ),
        )
    return [make_invited_event(seat, digest(code))]
