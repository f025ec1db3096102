from random import Random

import pytest

from tests.terminal.support import TINY
from weathergage.game import Refusal
from weathergage.terminal.key_bindings import KeyBindings
from weathergage.terminal.local import LocalGame
from weathergage.terminal.position import Position


class Keyboard:
    """A hot-seat game in which the answers arrive only when the test says so."""

    def __init__(self, variant=TINY):
        self.source, self.requests = LocalGame("hot-seat", variant, Random(1)), []
        self.bindings = KeyBindings(self.source, self.position, self.requests.append, Random(1))

    @property
    def position(self):
        return Position(self.source.look(), hot_seat=True)

    def press(self, *keys):
        for key in keys:
            self.bindings.press(key)

    def enter(self, *lines):
        for line in lines:
            self.bindings.type(line)
            self.press("enter")

    def answer(self):
        while self.requests:
            self.requests.pop(0)()
        self.bindings.see(self.position)

    def take_over(self):
        self.answer()
        if self.bindings.mode == "handing over":
            self.press("space")
            self.answer()

    def to_battle(self):
        for _ in range(2):
            self.enter("A1-C1", "E4-E5", "ready")
            self.take_over()
        return self

    @property
    def ships(self):
        grid = self.position.variant.grid
        return [grid.run_name(run) for run in self.bindings.draft.fleet.values()]


def test_a_ship_stays_on_the_grid_however_she_is_moved_or_turned():
    game = Keyboard()
    game.enter("A1-C1", "A3-B3")
    game.press(*["right"] * 9, *["down"] * 9)
    assert game.ships == ["C5-E5", "A3-B3"]
    game.press("space", "tab", "up")
    assert game.ships == ["C3-C5", "A2-B2"]
    game.enter("cruiser e5")
    assert game.ships == ["E3-E5", "A2-B2"]


def test_enter_drops_a_moved_ship_and_starts_only_a_lawful_fleet():
    game = Keyboard()
    game.enter("A1-C1", "A2-B2")
    game.press("down")
    assert game.bindings.draft.fault == "The Cruiser and the Destroyer overlap at A2."
    game.press("enter")
    assert game.bindings.draft.ship == "Destroyer"
    game.press("enter")
    assert (game.requests, "overlap" in game.bindings.complaint) == ([], True)
    game.press("ctrl+r", "enter")
    game.answer()
    assert game.bindings.mode == "handing over"


def test_a_double_enter_fires_once_and_does_not_lift_the_curtain():
    game = Keyboard().to_battle()
    game.press("up", "left", "enter", "enter")
    assert len(game.requests) == 1
    game.answer()
    game.press("enter")
    game.answer()
    assert game.bindings.mode == "handing over"
    assert [shot["square"] for shot in game.position.target.shots] == ["B2"]


def test_a_shot_called_early_waits_for_its_turn_but_never_for_the_other_player():
    game = Keyboard(TINY | {"extra_shot": True}).to_battle()
    game.enter("a1", "a5", "b5")
    game.answer()
    game.answer()
    assert [shot["square"] for shot in game.position.target.shots] == ["A1", "A5"]
    game.take_over()
    assert (game.requests, game.bindings.calls.squares) == ([], [])


def test_space_takes_the_keyboard_whatever_the_last_player_left_typed():
    game = Keyboard().to_battle()
    firer = game.position.side
    game.enter("b2")
    game.bindings.type("c")
    game.take_over()
    assert (game.position.enemy, game.bindings.line) == (firer, "")


def test_a_square_of_a_salvo_can_be_taken_back():
    game = Keyboard(TINY | {"salvo": True}).to_battle()
    game.enter("a1")
    game.press("backspace")
    game.enter("b2", "c3")
    game.answer()
    assert [shot["square"] for shot in game.position.target.shots] == ["B2", "C3"]


@pytest.mark.parametrize(("text", "cause"), [("f1", "off the grid"), ("a", "row number")])
def test_a_wrong_square_costs_no_turn(text, cause):
    game = Keyboard().to_battle()
    game.enter(text)
    assert cause in game.bindings.complaint
    assert (game.requests, game.bindings.to_act) == ([], True)


def test_the_turn_is_kept_when_the_table_refuses():
    game = Keyboard().to_battle()
    game.enter("a1")
    assert not game.bindings.to_act
    game.bindings.show_refusal(Refusal("no", "No."))
    assert (game.bindings.to_act, game.bindings.calls.squares) == (True, [])


def test_a_rematch_begins_behind_the_curtain():
    game = Keyboard().to_battle()
    game.enter("resign")
    game.answer()
    game.press("space")
    game.answer()
    assert (game.bindings.mode, game.position.next_side) == ("handing over", "blue")
    game.take_over()
    assert game.bindings.mode == "placing"


@pytest.mark.parametrize("typed", ["b2", "B 2", "b,2"])
def test_a_square_is_called_however_it_is_typed(typed):
    game = Keyboard().to_battle()
    game.enter(typed)
    game.answer()
    assert [shot["square"] for shot in game.position.target.shots] == ["B2"]
