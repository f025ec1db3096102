"""Does killing the server lose or double anything that it has acknowledged?

    python -m benchmarks.kills [--kills 300] [--postgres] [--seed 1]

Battleships, battles, tallies, games against the computer and rated games between strangers are all
played at once, while the server is sent SIGKILL in the middle of each kind of write in turn.
"""

import argparse
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from tests.support.kills import KillTest
from tests.support.postgres import Postgres
from tests.support.servers import Server


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=300)
    parser.add_argument("--postgres", action="store_true")
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        url = stack.enter_context(Postgres()).new_database() if asked.postgres else None
        server = stack.enter_context(Server(folder, database=url))
        test = KillTest(server, asked.seed).run(asked.kills)
    for what, count in sorted(test.played.items()):
        print(f"{count:>8,} {what}")
    if test.faults:
        sys.exit("\n".join(test.faults))
    print(
        "Nothing acknowledged was lost or doubled, each pair of seeks made one game, "
        "each rated game counted once, and db check is clean."
    )


if __name__ == "__main__":
    main()
