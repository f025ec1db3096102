import json
import os
import subprocess
import sys

from weathergage.battleships.solver import warming

FIRST_MOVE = """
import json, os, threading
from numba.core import event
from weathergage.battleships import choose_shot
from weathergage.battleships.coach.advice import advise_on_paper

class Stall(event.Listener):
    def on_start(self, _): pass
    def on_end(self, _): threading.Event().wait()

event.register("numba:compile", Stall())
try:
    answers = [choose_shot("E5 hit"), advise_on_paper("classic", "E5 hit")]
    print(json.dumps(answers, default=str), flush=True)
finally:
    os._exit(0)  # Otherwise it would wait for the compiler for ever.
"""


def test_the_admiral_and_the_coach_answer_though_the_compiler_never_finishes(tmp_path):
    ran = subprocess.run(
        [sys.executable, "-c", FIRST_MOVE],
        env=os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)},
        capture_output=True,
        text=True,
        check=True,
    )
    square, advice = json.loads(ran.stdout)
    assert {square, advice["hint"]["square"]} <= {"E4", "E6", "D5", "F5"}
    assert advice["exact"] is False


def test_the_rules_and_the_cadet_do_not_bring_the_solver():
    code = "import sys, weathergage.battleships.players; print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"


def test_a_filled_cache_is_known_until_the_solver_changes(tmp_path, monkeypatch):
    warming.warm_up()  # Numba must not hear of the folder below.
    (source := tmp_path / "kernel.py").touch()
    monkeypatch.setattr(warming, "SOLVER", tmp_path)
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    assert not warming.is_cache_filled()
    warming.fill_cache()
    assert warming.is_cache_filled()
    os.utime(source, (0, 0))
    assert not warming.is_cache_filled()


def test_a_cache_that_cannot_be_written_is_never_taken_for_filled(tmp_path, monkeypatch):
    warming.warm_up()
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "nowhere"))
    warming.fill_cache()
    assert not warming.is_cache_filled()
