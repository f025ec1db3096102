"""The games that this server has found damaged, so that each is named once and refused cheaply."""

import logging
import threading
import time
from typing import NamedTuple

from weathergage.tables.errors import DamagedGame

SECONDS_BETWEEN_REPLAYS = 60

logger = logging.getLogger(__name__)


class Case(NamedTuple):
    version: int
    cause: str
    evidence: int
    """A hash of what the log held at that version. Another means that it may have been mended."""
    until: float
    """When to replay it anyway, since the fault may lie in an earlier entry."""

    @property
    def is_held(self) -> bool:
        return time.monotonic() < self.until


class Quarantine:
    def __init__(self) -> None:
        self._cases: dict[str, Case] = {}
        self._lock = threading.Lock()

    def __contains__(self, game_id: str) -> bool:
        return game_id in self._cases

    def find(self, game_id: str) -> Case | None:
        return self._cases.get(game_id)

    def list_held(self) -> set[str]:
        """Those that are not yet worth another replay."""
        with self._lock:
            return {game_id for game_id, case in self._cases.items() if case.is_held}

    def admit(self, damage: DamagedGame, evidence: int) -> None:
        until = time.monotonic() + SECONDS_BETWEEN_REPLAYS
        with self._lock:
            if damage.game_id not in self._cases:
                logger.error("%s It is refused. Run: weathergage db check", damage.report)
            self._cases[damage.game_id] = Case(damage.version, damage.cause, evidence, until)

    def release(self, game_id: str) -> None:
        with self._lock:
            self._cases.pop(game_id, None)
