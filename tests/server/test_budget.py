import asyncio
from contextlib import ExitStack

import pytest

from weathergage.tables import budget
from weathergage.tables.budget import MEGABYTE, SENDER, Budget
from weathergage.tables.errors import Busy


@pytest.fixture
def now():
    """The clock of a sender whom the limits apply to."""
    now = [0.0]
    before = SENDER.set(Budget("192.0.2.1", clock=lambda: now[0]))
    yield now
    SENDER.reset(before)


@pytest.mark.parametrize(
    ("overdraw", "ask", "seconds"),
    [
        (lambda: budget.charge_time(310), budget.check_time, 20),
        (lambda: budget.spend_bytes(103 * MEGABYTE), lambda: budget.spend_bytes(1), 30),
    ],
    ids=["time", "storage"],
)
def test_an_overdrawn_address_is_told_just_how_long_to_wait(now, overdraw, ask, seconds):
    overdraw()
    with pytest.raises(Busy, match=f"Try again in {seconds} seconds") as refused:
        ask()
    assert refused.value.figures["retry_after"] == seconds
    now[0] += seconds - 1
    with pytest.raises(Busy, match=r"in 1 second\."):
        ask()
    now[0] += 1
    ask()


def test_a_long_rest_saves_up_no_more_than_the_limit(now):
    now[0] += 86_400
    budget.charge_time(301)
    with pytest.raises(Busy):
        budget.check_time()


def test_a_game_counts_once_and_each_socket_by_itself(now):
    with ExitStack() as sockets:
        for game_id in "aabb":
            sockets.enter_context(budget.holding(game_id, 40 * MEGABYTE, 5 * MEGABYTE))
        with pytest.raises(Busy, match="too many pages"), budget.holding("a", 40 * MEGABYTE, 1):
            pass
    with budget.holding("a", 99 * MEGABYTE), budget.holding("c", MEGABYTE):
        pass


def test_a_club_can_open_one_game_of_any_weight(now):
    with budget.holding("a", 500 * MEGABYTE, 500 * MEGABYTE):
        pass
    with ExitStack() as sockets:
        for _ in range(400):
            sockets.enter_context(budget.holding("a", 500 * MEGABYTE, MEGABYTE // 4))
        for game_id, socket_weight in [("a", 1), ("b", 0)]:
            with pytest.raises(Busy), budget.holding(game_id, 1, socket_weight):
                pass


def test_a_burst_of_work_lets_another_address_in_and_stops_once_it_is_overdrawn(now):
    flood, begun = SENDER.get(), []

    async def work(sender):
        SENDER.set(sender)
        async with budget.taking_turns():
            begun.append(sender.address)
            await asyncio.sleep(0)
            budget.charge_time(200)

    async def scenario():
        senders = [flood, flood, flood, Budget("club")]
        return await asyncio.gather(*map(work, senders), return_exceptions=True)

    assert [each and each.code for each in asyncio.run(scenario())] == [
        *(None, None, "too-much-work", None)
    ]
    assert begun == [flood.address, "club", flood.address]


@pytest.mark.parametrize("sender", [None, Budget("192.0.2.1", limited=False)])
def test_nothing_is_refused_a_chore_or_when_the_limits_are_lifted(now, sender):
    SENDER.set(sender)
    budget.charge_time(10**6)
    budget.check_time()
    for _ in range(2):
        budget.spend_bytes(10**12)
    with budget.holding("a", 10**12), budget.holding("b", 10**12):
        assert budget.find_sender() == (sender and sender.address)
