"""Who sits where: invites, joining, names, computer seats, and signals between allies."""

from typing import Annotated, Any

from fastapi import APIRouter, Response
from pydantic import AfterValidator, StringConstraints

from weathergage.game import Event, Seat
from weathergage.messages import t
from weathergage.server.dependencies import Bearer, Service, answer_envelope
from weathergage.server.identity import MaybePlayer
from weathergage.shapes import OptionalName, Shape, one_plain_line
from weathergage.tables import invites, seating
from weathergage.tables.keys import digest, new_secret
from weathergage.tables.table import Table
from weathergage.validation import BadValue, refused_as

router = APIRouter(prefix="/games/{game_id}")


def _fit_for_a_header(token: str) -> str:
    if not 16 <= len(token) <= 200 or not all("!" <= character <= "~" for character in token):
        raise BadValue(
            "unfit-token", t("{field} should be 16 to 200 random ASCII characters, with no spaces")
        )
    return token


OwnSecret = Annotated[str, AfterValidator(_fit_for_a_header)]
"""One that the client has made, so that it can repeat a request whose answer was lost."""


class Joining(Shape):
    invite: str
    token: OwnSecret | None = None
    name: OptionalName = ""


class Inviting(Shape):
    seat: Seat | None = None
    invite: OwnSecret | None = None
    if_open: bool = False


class Looking(Shape):
    invite: str


class Checking(Shape):
    invites: dict[Seat, str]


class Unseating(Shape):
    seat: Seat


class Naming(Shape):
    name: OptionalName


class Computer(Shape):
    seat: Seat
    level: str


class Signal(Shape):
    text: Annotated[
        str,
        StringConstraints(strip_whitespace=True, min_length=1, max_length=200),
        AfterValidator(one_plain_line),
        refused_as("bad-signal", t("A signal is one line of plain text, of 1 to 200 characters.")),
    ]


@router.post("/join")
async def join(
    game_id: str, joining: Joining, player: MaybePlayer, service: Service
) -> dict[str, dict[Seat, str]]:
    """Take the seat that an invite offers."""
    token = joining.token or new_secret()
    claim = player.make_claim() if player else None
    public_name = player.name if player else ""  # The one that an operator can remove.

    def make_events(table: Table) -> list[Event]:
        name = public_name if table.is_public else joining.name
        return invites.join(table, joining.invite, token, name, claim)

    table = await service.commands.change(game_id, make_events)
    return {"tokens": {table.access.holder_of(token): token}}


@router.post("/invites", status_code=201)
async def invite(
    game_id: str, inviting: Inviting, token: Bearer, service: Service
) -> dict[str, dict[Seat, Any]]:
    """A fresh invite, which replaces the seat's last and cuts off whoever has the seat.

    With no seat, one for another referee.
    """
    code = inviting.invite or new_secret()

    def make_events(table: Table) -> list[Event]:
        by = table.access.holder_of(token)
        if inviting.seat is None:
            return invites.invite_referee(table, by, code)
        return invites.invite(table, by, inviting.seat, code, if_open=inviting.if_open)

    table = await service.commands.change(game_id, make_events)
    seat, version = table.access.issued[digest(code)]
    return {"invites": {seat: code}, "invited": {seat: version}}


@router.post("/invites/check")
async def check_invites(
    game_id: str, checking: Checking, token: Bearer, service: Service
) -> dict[str, dict[Seat, int]]:
    """Which of these invites still work, and the version at which each was issued."""
    table = await service.commands.table(game_id)
    table.access.holder_of(token)
    held = {seat: digest(code) for seat, code in checking.invites.items()}
    live = [invite for seat, invite in held.items() if table.access.invites.get(seat) == invite]
    return {"invited": dict(table.access.issued[invite] for invite in live)}


@router.post("/invites/look")
async def look_at_invite(game_id: str, looking: Looking, service: Service) -> dict[str, Seat]:
    """Which seat an invite offers. It is not spent."""
    return {"seat": invites.find_seat(await service.commands.table(game_id), looking.invite)}


@router.post("/unseat")
async def unseat(game_id: str, unseating: Unseating, token: Bearer, service: Service) -> Response:
    """Remove an open seat: a referee's, or a captain's that has no ships."""
    table = await service.commands.change(
        game_id,
        lambda table: invites.remove_seat(table, table.access.holder_of(token), unseating.seat),
    )
    return await answer_envelope(service, table, token)


@router.post("/name")
async def rename(game_id: str, naming: Naming, token: Bearer, service: Service) -> Response:
    table = await service.commands.change(
        game_id, lambda table: seating.rename(table, table.access.holder_of(token), naming.name)
    )
    return await answer_envelope(service, table, token)


@router.post("/computer")
async def seat_computer(
    game_id: str, wanted: Computer, token: Bearer, service: Service
) -> Response:
    """Give the computer a seat that nobody has taken."""
    table = await service.commands.change(
        game_id,
        lambda table: seating.seat_computer(
            table, table.access.holder_of(token), wanted.seat, wanted.level
        ),
    )
    return await answer_envelope(service, table, token)


@router.post("/signals", status_code=204)
async def signal(game_id: str, signal: Signal, token: Bearer, service: Service) -> None:
    """Send a short message to the seat's own side."""
    table = await service.commands.table(game_id)
    await service.presence.signal(table, table.access.holder_of(token), signal.text)
