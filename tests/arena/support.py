import json
import shlex
import sys
from pathlib import Path

import psutil
import pytest

from weathergage.arena.plan import Plan
from weathergage.arena.program import TimeLimits
from weathergage.arena.referee import play_heat

EXAMPLES = Path(__file__).parents[2] / "examples" / "bots"
WEATHERGAGE = [sys.executable, "-m", "weathergage"]
UNHURRIED = TimeLimits(move_time=60, start_time=60)
ON_LINUX = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux shows that a bot is busy")
SMALL = {"variant": {"size": 5, "lengths": [3, 2]}}


def python(script, *words):
    return shlex.join([sys.executable, str(script), *map(str, words)])


def scripted(before="", after=""):
    return python(Path(__file__).with_name("scripted.py"), before, after)


def plan_for(*bots, game="battleships", settings=SMALL, games=2, seed=1, limits=UNHURRIED):
    return Plan(game, settings, bots, games, seed, limits)


def play(plan):
    """Every game in order, in this process."""
    heats = (play_heat(plan, heat, ".", with_records=True) for heat in plan.heats())
    played = [each for heat in heats for each in heat]
    return sorted(played, key=lambda each: each.result.fixture)


class Troublemaker:
    """The commands that start troublemaker.py, and the traces that it leaves."""

    def __init__(self, folder):
        self._diary = folder / "diary.txt"
        self._diary.touch()

    def __call__(self, mischief):
        return python(Path(__file__).with_name("troublemaker.py"), mischief, self._diary)

    def games_begun(self):
        return [json.loads(line) for line in self._diary.read_text().split("\n")[:-1]]

    def processes(self):
        """The bots, their supervisors and their daemons."""
        every = psutil.process_iter(["cmdline"])
        return [each for each in every if str(self._diary) in (each.info["cmdline"] or ())]
