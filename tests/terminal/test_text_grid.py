from random import Random
from textwrap import dedent

from tests.terminal.support import FLEET, TINY, fire, place
from weathergage.battleships import game
from weathergage.match import Match
from weathergage.terminal import lines
from weathergage.terminal.position import Position
from weathergage.terminal.text_grid import TextGrid


def blue_envelope(variant, *actions):
    rng = Random(1)
    match = Match.start("1", game, {"variant": variant, "starts": "blue"}, rng)
    for action in (place(FLEET), place(FLEET), *actions):
        match = match.play(match.to_act[0], action, rng)
    return match.envelope("blue")


def assert_drawn(chart, picture):
    rows = [row.rstrip() for row in chart.drawn().plain.splitlines()]
    assert dedent("\n".join(rows)) == dedent(picture).strip("\n")


def test_everything_is_told_apart_without_colour():
    shots = map(fire, ["A1", "B1", "E4", "A3", "E5", "D2"])
    position = Position(blue_envelope(TINY, *shots))
    assert_drawn(
        TextGrid(position.ocean),
        """
           A  B  C  D  E
        1 ◄▇▇ X ▇▇► ·  ·
        2  ·  ·  · (o) ·
        3  o  ·  ·  ·  ·
        4  ·  ·  ·  · ▗█▖
        5  ·  ·  ·  · ▝█▘
        """,
    )
    assert_drawn(
        TextGrid(position.target).aim(6),
        """
           A  B  C  D  E
        1  X  ·  ·  ·  ·
        2  · [·] ·  ·  ·
        3  ·  ·  ·  ·  ·
        4  ·  ·  ·  ·  X
        5  ·  ·  ·  · (#)
        """,
    )


def test_squares_that_must_be_empty_are_marked_and_a_run_of_shots_is_one_turn():
    russian = TINY | {"touching": False, "extra_shot": True}
    position = Position(blue_envelope(russian, *map(fire, ["B1", "E4", "E5"])))
    assert_drawn(
        TextGrid(position.target),
        """
           A  B  C  D  E
        1  · (X) ·  ·  ·
        2  ░  ·  ░  ·  ·
        3  ·  ·  ·  ░  ░
        4  ·  ·  ·  ░ (#)
        5  ·  ·  ·  ░ (#)
        """,
    )
    assert lines.news(position).plain == "You: B1 hit, E4 hit, E5 sunk (Destroyer)"


def test_a_server_cannot_steer_the_terminal_through_a_name():
    envelope = blue_envelope(TINY)
    envelope["seats"][1]["name"] = "A\x1b[2J\x9b\u202enn\n"
    envelope["view"]["lengths"]["Bell\a"] = 1
    position = Position(envelope)
    assert (position.name("red"), [*position.variant.lengths][-1]) == ("A[2Jnn", "Bell")
