import gc
import sys
import weakref

import pytest

from weathergage.server import garbage as schedule
from weathergage.server.garbage import (
    FEWEST_CLOSED,
    FEWEST_WORTH_A_LONG_WALK,
    MOST_GROWTH,
    WALKS_SKIPPED,
    Collector,
)


class Knot:
    """Only a collection can free it."""

    def __init__(self):
        self.itself = self


@pytest.fixture
def collector():
    yield Collector()
    gc.unfreeze()
    gc.enable()


def old_garbage(collector):
    knot = Knot()
    collector.collect_young()
    return weakref.ref(knot)


def test_young_garbage_goes_at_once(collector):
    garbage = weakref.ref(Knot())
    assert garbage()
    collector.collect_young()
    assert garbage() is None


def test_old_garbage_waits_until_many_connections_have_closed(collector):
    garbage = old_garbage(collector)
    connections = [object() for _ in range(4 * FEWEST_CLOSED)]
    collector.collect_old_if_due(connections)
    collector.collect_old_if_due(connections[FEWEST_CLOSED:])
    assert garbage()
    collector.collect_old_if_due(connections[2 * FEWEST_CLOSED :])
    assert garbage() is None


def test_old_garbage_goes_when_memory_has_grown(collector, monkeypatch):
    garbage = old_garbage(collector)
    collector.collect_old_if_due([])
    assert garbage()
    grown = (MOST_GROWTH + 1) * sys.getallocatedblocks()
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: grown)
    collector.collect_old_if_due([])
    assert garbage() is None


def test_long_walks_that_find_little_are_skipped_but_what_they_miss_goes_in_the_end(
    collector, monkeypatch
):
    monkeypatch.setattr(schedule, "SECONDS_OF_A_LONG_WALK", -1)
    gc.collect()
    collector.collect_young()
    missed = weakref.ref(Knot())
    for _ in range(WALKS_SKIPPED):
        collector.collect_young()
    for _ in range(3):
        knots = [weakref.ref(Knot()) for _ in range(FEWEST_WORTH_A_LONG_WALK)]
        collector.collect_young()
        assert not any(knot() for knot in knots)
    assert missed()
    collector.collect_old_if_due([object() for _ in range(FEWEST_CLOSED)])
    collector.collect_old_if_due([])
    assert missed() is None
