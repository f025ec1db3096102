"""Getting the compiled code ready, without keeping a player waiting for it.

Loading it from numba's cache takes about a second. Compiling it, once for each installation,
takes about ten.
"""

import os
import platform
import sys
import threading
from contextlib import suppress
from functools import cache
from pathlib import Path

from weathergage.battleships.evidence import gather
from weathergage.battleships.variants import Variant

SOLVER = Path(__file__).parent

_warm = threading.Event()


def warm_up() -> None:
    """Wait until the compiled code is ready, leaving it in the cache for other processes."""
    if _warm.is_set():
        return
    import numpy as np

    from weathergage.battleships.solver import exact

    evidence = gather(Variant("dinghy", {"Dinghy": 2}, size=5), [])
    exact.count(evidence, work=10**6)
    fleets = exact.every_fleet(evidence, most=100)
    assert fleets is not None
    exact.Endgame(evidence, fleets, np.ones(len(fleets)), False).misses(np.ones((1, 25)), [0])
    _warm.set()


def fill_cache() -> None:
    """Warm up, and leave a receipt for `is_cache_filled`."""
    warm_up()
    with suppress(OSError):  # The package may be read-only.
        _find_receipt().write_text(_describe_build(), encoding="utf-8")


def is_cache_filled() -> bool:
    """Asking numba itself would take two seconds and 150 MB, each time that a server starts."""
    try:
        return _find_receipt().read_text(encoding="utf-8") == _describe_build()
    except OSError:
        return False


def _find_receipt() -> Path:
    """It lies with the cache, so that it is deleted with it."""
    folder = Path(os.environ.get("NUMBA_CACHE_DIR") or SOLVER / "__pycache__")
    return folder / f"filled.{sys.implementation.cache_tag}"


def _describe_build() -> str:
    """What numba's cache depends on. The host's name stands for its processor."""
    from importlib.metadata import version

    sources = [(str(file), file.stat().st_mtime) for file in sorted(SOLVER.glob("*.py"))]
    return ascii([sys.version, version("numba"), platform.node(), sources])


def is_warm() -> bool:
    """Whether the compiled code is ready. Waits for the cache, but never for the compiler."""
    if not _warm.is_set():
        start_warming().wait()
    return _warm.is_set()


@cache
def start_warming() -> threading.Event:
    """The event is set when the code is ready, or when it turns out to need compiling."""
    settled = threading.Event()

    def work() -> None:
        try:
            _warm_up_and_report(settled)
        finally:
            settled.set()

    # Not a daemon: leaving in the middle of a compilation can crash, and would waste it.
    threading.Thread(target=work, name="warm-up", daemon=False).start()
    return settled


def _warm_up_and_report(compiling: threading.Event) -> None:
    from numba.core import event

    class Teller(event.Listener):
        def on_start(self, _: object) -> None:
            compiling.set()

        def on_end(self, _: object) -> None:
            pass

    with event.install_listener("numba:compile", Teller()):
        warm_up()
