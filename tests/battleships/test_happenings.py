from random import Random

from tests.support.boards import fire, place
from weathergage.battleships import game
from weathergage.match import Match


def start(*moves, variant="classic"):
    match = Match.start("test", game, {"starts": "blue", "variant": variant}, Random(0))
    match = match.after([match.seating("blue", "person")])
    match = match.after([match.seating("red", "person")])
    for seat, action in moves:
        match = match.play(seat, action, Random(0))
    return match


def told(match, seat=None):
    return [[*each.values()][1:] for each in match.envelope(seat)["view"]["happenings"]]


def squares_told(match):
    return [each[2][0]["square"] for each in told(match) if each[0] == "fired"]


PLACED = [("blue", place()), ("red", place())]


def test_everybody_hears_who_joined_placed_fired_and_resigned():
    match = start(*PLACED, ("blue", fire("A1")), ("red", {"type": "resign"}))
    assert told(match) == told(match, "blue") == told(match, "red")
    assert told(match) == [
        ["joined", "red"],
        ["placed", "blue"],
        ["placed", "red"],
        ["fired", "blue", [{"square": "A1", "result": "hit", "volley": 1}]],
        ["resigned", "red"],
        ["ended", "blue", "resigned"],
    ]


def test_a_run_of_extra_shots_is_told_whole_and_older_turns_are_dropped():
    hits, misses = ["A1", "B1", "C1", "D1", "E1"], ["J1", "J2", "J3"]
    moves = [("blue", fire(square)) for square in hits]
    moves += [(seat, fire(square)) for square in misses for seat in ("blue", "red")]
    variant = {"extra_shot": True}
    assert squares_told(start(*PLACED, *moves[:8], variant=variant)) == [*hits, "J1", "J1", "J2"]
    assert squares_told(start(*PLACED, *moves, variant=variant)) == ["J3", "J3"]


def test_running_out_of_time_loses_to_a_fleet_that_is_placed():
    match = start(("red", place()))
    assert told(match.after(match.time_out(["blue"], Random(0))))[-2:] == [
        ["timed-out", "blue"],
        ["ended", "red", "timeout"],
    ]


def test_with_neither_fleet_placed_in_time_it_is_a_draw():
    match = start()
    assert told(match.after(match.time_out(match.to_act, Random(0))))[1:] == [
        ["timed-out", "blue"],
        ["timed-out", "red"],
        ["ended", None, "timeout"],
    ]
