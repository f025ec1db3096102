"""`classes.jsonl` holds the register as it was released. Lines are added, and none is changed."""

import json
from pathlib import Path

from weathergage.pratt.register import ship_classes

FILE = Path(__file__).with_name("classes.jsonl")


def read_released():
    return [json.loads(line) for line in FILE.read_text(encoding="utf-8").splitlines()]


def hold_new_names():
    """A class that has gained sisters gets another line, with only those."""
    held = {name for each in read_released() for name in (each["ship"]["name"], *each["sisters"])}
    with FILE.open("a", encoding="utf-8") as file:
        for each in ship_classes():
            if not held.issuperset(each.names):
                line = {
                    "ship": each.ship.model_dump(exclude_defaults=True),
                    "sisters": [name for name in each.sisters if name not in held],
                    "notes": {"navy": each.navy, "type": each.type, "year": each.year},
                }
                print(json.dumps(line, ensure_ascii=False), file=file)
