"""The games on offer and their computer players, by name."""

from collections.abc import Mapping
from typing import Any

from weathergage.battleships import game as battleships
from weathergage.battleships import players
from weathergage.game import Game, Json, Player, Refusal, find_level
from weathergage.messages import joined, quote, t
from weathergage.pratt import captains
from weathergage.pratt import game as pratt
from weathergage.pratt.scenario import with_house_rules
from weathergage.pratt.tally import game as tally

GAMES: Mapping[str, Game[Any]] = {
    battleships.NAME: battleships,
    pratt.NAME: pratt,
    tally.NAME: tally,
}
PLAYERS: Mapping[str, Mapping[str, Player]] = {
    battleships.NAME: players.LEVELS,
    pratt.NAME: captains.LEVELS,
}
TAKE_A_RULE_BOOK = frozenset({pratt.NAME, tally.NAME})
TALLIES = frozenset({tally.NAME})
"""These keep count of a game on a real floor, where everyone is in one room."""


def find_game(name: str) -> Game[Any]:
    if name not in GAMES:
        raise Refusal(
            "unknown-game",
            t(
                "There is no game called {game}. Choose {games}.",
                game=quote(name),
                games=joined(GAMES),
            ),
        )
    return GAMES[name]


def add_house_rules(game: str, settings: Json, house_rules: Json | None) -> Json:
    return with_house_rules(settings, house_rules) if game in TAKE_A_RULE_BOOK else settings


def find_player(game: str, level: str) -> Player:
    if game not in PLAYERS:
        raise Refusal("no-computer-player", t("The computer does not play {game}.", game=game))
    return find_level(PLAYERS[game], level)
