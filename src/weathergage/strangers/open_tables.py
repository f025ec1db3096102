"""Listing a game, and sitting down at one that is listed. Each function judges a request."""

from weathergage.game import Event, Json, Refusal, Seat
from weathergage.messages import t
from weathergage.players.identity import Identity
from weathergage.strangers.terms import choose_clock, is_rated, name_built_in, read_terms
from weathergage.tables import seating
from weathergage.tables.errors import NotAllowed, Taken
from weathergage.tables.keys import digest
from weathergage.tables.table import Table


def name_listing(game: str, settings: Json, opponent: str, house_rules: Json | None) -> str:
    """What a new game will be listed as. No words of its maker's go before strangers."""
    read_terms(game, settings, house_rules)
    if opponent == "hot-seat":
        raise Refusal("hot-seat-listed", t("A hot-seat game cannot be listed."))
    if name := name_built_in(game, settings):
        return name
    raise Refusal(
        "own-game-listed",
        t("Only the built-in variants, scenarios and rule books can be listed."),
    )


def sit(table: Table, player: Identity, token: str) -> list[Event]:
    """Repeating it with the token that took the seat changes nothing."""
    match, maker = table.match, table.access.claims.get(table.creator)
    if maker and maker.player == player.id:
        raise NotAllowed("own-table", t("That is your own table. Somebody else must sit down."))
    if digest(token) in table.access.tokens.values():
        return []
    seat = next((seat for seat, who in match.seats.items() if who.kind == "open"), None)
    if not (table.listed_as and maker and seat) or match.outcome:
        raise Taken("table-not-open", t("That table is no longer open."))
    game, players = match.game.NAME, {table.creator: maker.player, seat: player.id}
    return [
        *seating.make_person_events(match, seat, player.name, token),
        seating.make_claimed_event(seat, player.make_claim()),
        seating.make_met_event(
            choose_clock(game, table.time_limit), players if is_rated(game, table.listed_as) else {}
        ),
    ]


def unlist(table: Table, by: Seat) -> list[Event]:
    if by != table.creator:
        raise NotAllowed("only-creator-unlists", t("Only whoever made the game can unlist it."))
    return [{"type": "table/unlisted"}] if table.listed_as else []
