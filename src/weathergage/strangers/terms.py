"""The terms on which strangers play: which games, on what clock, and whether it is rated."""

import json
from random import Random
from typing import NamedTuple

from weathergage.battleships.variants import CLASSIC
from weathergage.game import Json, Refusal
from weathergage.match import Match
from weathergage.messages import t
from weathergage.pratt.scenario import FIRST_BATTLE
from weathergage.registry import TALLIES, add_house_rules, find_game
from weathergage.tables.keys import digest

CLOCKS = {"battleships": 60, "pratt": 180}  # Seconds for each step.
NAMED_BY = {"battleships": ("variant", CLASSIC.name), "pratt": ("scenario", FIRST_BATTLE)}
"""The setting by which a game is listed, and its usual value."""
SHORTEST_CLOCK = 30  # Any less would be a trap for whoever sits down.
LEFT_TO_CHANCE = ("starts", "seat")  # Strangers are dealt their sides.


class Terms(NamedTuple):
    game: str
    settings: Json
    """As they were given, without the server's house rules."""
    digest: str
    """The same for settings that make the same game, however they are written."""


def read_terms(game: str, settings: Json, house_rules: Json | None) -> Terms:
    if game in TALLIES:
        raise Refusal(
            "tally-among-strangers", t("A tally is not for strangers. Invite its captains.")
        )
    match = Match.start(
        "", find_game(game), add_house_rules(game, settings, house_rules), Random(0)
    )
    if len(match.seats) != 2:
        raise Refusal("not-one-against-one", t("Strangers play one against one."))
    agreed = leave_to_chance(match.game.rematch(match.state))  # Which spells the settings out.
    return Terms(game, settings, digest(json.dumps([game, agreed], sort_keys=True)))


def leave_to_chance(settings: Json) -> Json:
    return {key: value for key, value in settings.items() if key not in LEFT_TO_CHANCE}


def name_built_in(game: str, settings: Json) -> str | None:
    """The variant or scenario of sound settings, unless they hold words of somebody's own."""
    if any(isinstance(value, dict) and value for value in settings.values()):
        return None
    key, usual = NAMED_BY[game]
    name = settings.get(key, usual)
    return name if isinstance(name, str) else None


def is_rated(game: str, built_in: str | None) -> bool:
    """Pratt's game never is, since its sighting rests on honour."""
    return (game, built_in) == ("battleships", CLASSIC.name)


def choose_clock(game: str, chosen: float | None = None) -> float:
    return chosen if chosen and chosen >= SHORTEST_CLOCK else CLOCKS[game]
