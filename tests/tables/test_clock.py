"""Whose time is running, and until when. The log's own times stand in for a clock."""

from random import Random

import pytest

from tests.support.boards import fire, place
from weathergage.tables import invites, seating
from weathergage.tables.table import Entry, Table

RNG = Random(0)
LIMIT = 60


def create(game, opponent="hot-seat"):
    new = seating.create_table(game, {}, opponent, RNG, time_limit=LIMIT)
    table = Table.created_by(Entry(new.game_id, 0, 0, new.events))
    for invite in new.invites.values():
        table = add(table, 0, invites.join(table, invite, "a token", ""))
    return table


def add(table, at, events):
    return table.after([Entry(table.id, table.version + 1, at, events)])


def act(table, at, seat, action):
    return add(table, at, table.match.decide(seat, action, RNG))


def run_out(table):
    return add(table, table.deadline, table.time_out(RNG))


def clock(table):
    return list(table.on_the_clock), table.deadline


def test_friends_who_place_at_the_same_time_share_one_deadline():
    table = create("battleships", "friend")
    assert clock(table) == (["blue", "red"], LIMIT)
    assert clock(act(table, 50, "blue", place())) == (["red"], LIMIT)


def test_each_move_has_the_whole_limit_and_renaming_buys_no_time():
    table = act(act(create("battleships", "friend"), 1, "blue", place()), 2, "red", place())
    (seat,) = table.on_the_clock
    table = add(table, 30, seating.rename(table, seat, "Ann"))
    assert table.deadline == 2 + LIMIT
    assert act(table, 40, seat, fire("A1")).deadline == 40 + LIMIT


def test_in_hot_seat_each_placing_has_the_whole_limit():
    table = create("battleships")
    assert clock(table) == (["blue"], LIMIT)
    assert clock(act(table, 50, "blue", place())) == (["red"], 50 + LIMIT)


def test_in_hot_seat_a_captain_loses_only_his_own_time():
    table = run_out(create("pratt"))
    assert (table.match.step, *clock(table)) == (0, ["red"], 2 * LIMIT)
    table = act(table, 70, "red", {"type": "move"})
    assert (table.match.step, *clock(table)) == (1, ["red"], 70 + LIMIT)  # Red has the device.
    assert clock(act(table, 80, "red", {"type": "shoot"})) == (["blue"], 80 + LIMIT)


def test_a_stranger_who_has_left_a_battle_resigns_at_the_third_time_out_but_a_friend_does_not():
    def outcomes(table):
        for kind in ("move", "shoot", "move"):
            table = run_out(act(table, table.changed_at, "blue", {"type": kind}))
            yield table.envelope("blue")["outcome"]

    friendly = create("pratt", "friend")
    assert list(outcomes(friendly)) == [None] * 3
    met = add(friendly, 0, [seating.make_met_event(LIMIT, {})])
    assert list(outcomes(met)) == [None, None, {"winner": "blue", "reason": "resigned"}]


def test_a_rematch_in_hot_seat_is_timed_in_the_same_way():
    new = seating.create_rematch(act(create("pratt"), 1, "red", {"type": "resign"}), RNG)
    table = Table.created_by(Entry(new.game_id, 0, 0, new.events))
    for at, seat, kind in [(1, "blue", "move"), (2, "red", "move"), (30, "red", "shoot")]:
        table = act(table, at, seat, {"type": kind})
    assert clock(table) == (["blue"], 30 + LIMIT)


def leave(table):
    """The table once its clock has stopped or the game has ended."""
    while table.deadline:
        if table.computers_to_act:
            seat = table.computers_to_act[0]
            action = table.match.game.default_action(table.match.state, seat)
            table = act(table, table.changed_at, seat, action)
        else:
            table = run_out(table)
    return table


@pytest.mark.parametrize("opponent", ["friend", "hot-seat", "computer:cadet"])
def test_a_battle_that_all_have_left_waits_after_three_turns_until_one_comes_back(opponent):
    left = leave(create("pratt", opponent))
    assert (left.match.step, left.match.outcome, left.due) == (6, None, None)
    assert add(left, 9000, seating.rename(left, "blue", "Ann")).deadline is None
    assert act(left, 9000, "blue", {"type": "move"}).deadline == 9000 + LIMIT


def test_the_clock_never_stops_for_the_sake_of_an_opponent_who_has_left():
    table = create("pratt", "friend")
    for kind in ("move", "shoot") * 5:
        table = run_out(act(table, table.changed_at, "blue", {"type": kind}))
    assert (table.match.step, table.deadline) == (10, 11 * LIMIT)
