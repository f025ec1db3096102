"""Collecting garbage little and often, because every game waits while it is done.

Python collects when allocations outrun deallocations. A move frees about as much as it makes, so
a busy server's young objects pile up unnoticed, and then take a tenth of a second to walk.
"""

import gc
import sys
import time
from collections.abc import Collection

FEWEST_CLOSED = 500
MOST_GROWTH = 3
SECONDS_OF_A_LONG_WALK = 0.002
FEWEST_WORTH_A_LONG_WALK = 200  # Objects freed.
WALKS_SKIPPED = 19


class Collector:
    """Takes the place of Python's own schedule. Objects are walked only when it will pay."""

    def __init__(self) -> None:
        gc.freeze()
        gc.disable()
        self._open: set[int] = set()
        self._closed = 0
        self._blocks_in_use = sys.getallocatedblocks()
        self._walks_to_skip = 0

    def collect_young(self) -> None:
        """Moves make no cycles. While little else is going on, their objects grow old unwalked."""
        if self._walks_to_skip:
            self._walks_to_skip -= 1
            gc.freeze()
            return
        began = time.perf_counter()
        freed = gc.collect(1)
        was_long = time.perf_counter() - began > SECONDS_OF_A_LONG_WALK
        if was_long and freed < FEWEST_WORTH_A_LONG_WALK:
            self._walks_to_skip = WALKS_SKIPPED

    def collect_old_if_due(self, connections: Collection[object]) -> None:
        """Closed connections are nearly all the old garbage. Growth catches whatever else is."""
        still_open = set(map(id, connections))
        self._closed += len(self._open - still_open)
        self._open = still_open
        many_closed = self._closed >= max(FEWEST_CLOSED, len(still_open) / 2)
        if many_closed or sys.getallocatedblocks() > MOST_GROWTH * self._blocks_in_use:
            gc.unfreeze()
            gc.collect()
            self._closed, self._blocks_in_use = 0, sys.getallocatedblocks()
