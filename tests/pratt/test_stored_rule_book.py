"""A game is read with the book that it began with, whatever has become of the standard one."""

import json
from random import Random

import pytest

from tests.pratt.support import Floor, arriving
from tests.release.stored import FORMATS
from weathergage.match import Match
from weathergage.pratt import game, rulebook
from weathergage.pratt.captains.plot import Plot
from weathergage.pratt.rulebook import rule_book, sections_used, stored_rule_book

CLUB = {"torpedoes": {"moves": 5}}


@pytest.fixture
def begun(monkeypatch):
    """A battle, read back from its first event after the standard book has changed."""
    floor = Floor(arriving("A", "blue", 50, 50), arriving("B", "red", 56, 45), rules=CLUB)
    book = rulebook.data_file("rules.toml")
    monkeypatch.setitem(book["torpedo_damage"], "40000", ["1/2"])
    monkeypatch.setitem(book["torpedoes"], "run", 1)
    monkeypatch.setitem(book["guns"], "20", {"damage": 20_000, "range": 90})
    floor.match = Match.opened_by("test", game, json.loads(json.dumps(floor.match.events[0])))
    return floor


def test_a_torpedo_does_what_it_would_have_done(begun):
    begun.move(A={"torpedoes": [90]})
    assert begun["B"].condition.damage == 120_000 / 8


def test_a_computer_captain_reads_the_book_in_its_view(begun):
    plot = Plot.from_envelope(begun.match.envelope("red"))
    assert sections_used(plot.rules.model_dump()) == sections_used(begun.match.events[0]["rules"])


def test_a_rematch_is_a_new_game_with_the_new_book_and_the_clubs_changes(begun):
    again = Match.start("again", game, game.rematch(begun.match.state), Random(1))
    assert again.state.rules == rule_book(CLUB) != begun.match.state.rules


@pytest.mark.parametrize("folder", sorted(FORMATS.iterdir()), ids=lambda path: path.name)
def test_a_book_that_a_release_stored_has_all_that_is_needed(folder):
    record = json.loads((folder / "record-pratt-finished.json").read_text(encoding="utf-8"))
    book = record["history"]["rules"]
    assert stored_rule_book(book).model_dump(exclude_unset=True) == book
