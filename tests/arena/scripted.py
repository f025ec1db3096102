"""The example for either game, which also runs the code in its arguments.

The first is run before each answer and the second after it, with the envelope as `e`.
"""

import json
import os
import runpy
import sys
import time
from itertools import chain
from pathlib import Path

before, after = sys.argv[1:]


def log(*words):
    print(*words, file=sys.stderr)


def say(text):
    print(text, flush=True)


def envelopes(lines):
    for line in lines:
        names = {"e": json.loads(line), "line": line, "log": log, "say": say}
        exec(before, names | {"os": os, "time": time})
        yield line
        exec(after, names | {"os": os, "time": time})


log("starting")
first = sys.stdin.readline()
sys.stdin = envelopes(chain([first], sys.stdin))
example = "gunner.py" if json.loads(first)["game"] == "pratt" else "hunter.py"
runpy.run_path(str(Path(__file__).parents[2] / "examples/bots" / example))
