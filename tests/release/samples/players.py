"""A player with a record, a rating, two puzzles and a campaign."""

from tests.players.support import RESIGN, Player
from tests.support.campaigns import fight_unseen
from tests.support.strangers import exchange_shots, pair


def play_everything(server, api):
    player = Player(api, "Жанна")
    player.win(misses=2)
    player.fight(45)
    rival = Player(api, "Blake")
    exchange_shots(pair(player, rival), shots=4).act(rival.seat, RESIGN)
    player.reckon()

    day = player.get("/puzzles")["day"]
    for number in range(1, 6):
        for game, move in (("battleships", {"square": f"C{number}"}), ("pratt", {"range": 10})):
            path = f"/puzzles/{game}/{day}/moves"
            player.call("POST", path, {"number": number, **move}).raise_for_status()

    campaign = player.call("POST", "/campaigns", {"name": "north-sea"}).json()["id"]
    fight_unseen(server, campaign)
    version = player.get(f"/campaigns/{campaign}")["version"]
    player.call("POST", f"/campaigns/{campaign}/sail", {"version": version}).raise_for_status()
    return player


def describe(player):
    """The key, and what the server tells of all that it has stored."""
    exported = player.get(f"/players/{player.id}/export")
    del exported["seeks"]  # They are forgotten in an hour.
    assert all(exported.values()), "The sample lacks something that a player can store"
    return {
        "id": player.id,
        "key": player.key,
        "public": player.get(f"/players/{player.id}"),
        "exported": exported,
        "boards": {
            game: player.get(f"/puzzles/{game}")["board"] for game in ("battleships", "pratt")
        },
    }
