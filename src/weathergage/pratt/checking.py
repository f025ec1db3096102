"""Checking a battle file for the page that edits it."""

from weathergage.game import Json
from weathergage.pratt.muster import muster_draft, read_battle
from weathergage.pratt.rulebook import RuleBook
from weathergage.pratt.scenario import SIDES, Scenario, with_house_rules


def read_at_house(scenario: str | Json, house_rules: Json | None) -> tuple[Scenario, RuleBook]:
    """A battle under its own rule book, or else the server's."""
    return read_battle(scenario, with_house_rules({"scenario": scenario}, house_rules).get("rules"))


def check_battle(scenario: str | Json, house_rules: Json | None) -> Json:
    """The battle with its blanks filled in, its points and its cards. It may still lack a side.

    If it has `rules`, `book` is the whole rule book that they mean.
    """
    muster = muster_draft(*read_at_house(scenario, house_rules))
    own_book = {} if muster.scenario.rules is None else {"book": muster.rules.model_dump()}
    return {
        "battle": muster.written_out(),
        "points": {side: muster.points(side) for side in SIDES},
        "class_of": {each.name: each.class_name for each in muster.entrants},
        "classes": muster.classes,
        **own_book,
    }
