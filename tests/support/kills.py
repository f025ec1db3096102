"""Kills a server again and again in the middle of play, and then looks for what that cost.

Each table of players sends every request until it is answered, and remembers what it was told.
The kills are aimed at each kind of write in turn, and fall at a random moment within it.
"""

import itertools
import secrets
import subprocess
import threading
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from random import Random

from tests.pratt.tally.support import SHIPS, random_action
from tests.support.remote import Remote, retry
from tests.support.servers import PATIENCE, wait_for
from tests.support.strangers import Seeker, sit_down
from weathergage.registry import PLAYERS
from weathergage.tables.keys import digest
from weathergage.tables.loading import replay_whole
from weathergage.tables.store.database import Database
from weathergage.tables.store.log import Log
from weathergage.tables.store.upkeep import list_games

TARGETS = ("Battleships", "battle", "tally", "pairing", "rated ending", "against the computer")
MOST_WRITES_BETWEEN = 40
QUICKEST_START = 0.1  # Seconds. An answer heard any sooner after a kill is the old server's.
RESIGN = {"type": "resign"}


class Sight:
    """Which writes are on their way, and how long each kind last took."""

    def __init__(self):
        self.answered = 0
        self.in_flight = set()
        self.lasted = defaultdict(float)
        self.sent = {kind: threading.Event() for kind in TARGETS}

    @contextmanager
    def watching(self, kind):
        began, mark = time.monotonic(), object()
        self.in_flight.add(mark)
        if kind in self.sent:
            self.sent[kind].set()
        try:
            yield
        finally:
            self.in_flight.remove(mark)
        self.lasted[kind] = time.monotonic() - began
        self.answered += 1


class Ledger:
    """What the players of one game were told."""

    def __init__(self, game, kind):
        self.game, self.kind = game, kind
        self.accepted = {}  # By stored key: the version in the answer, and when it came.
        self.last = None  # The latest envelope.

    @property
    def moves_by_itself(self):
        seats = self.last["seats"]
        return self.last["time_limit"] or any(seat["kind"] == "computer" for seat in seats)

    def hear(self, envelope, steps):
        """Nothing is ever taken back, and only a clock or a computer adds anything unasked."""
        before, self.last = self.last, envelope
        if before:
            expected, found = before["version"] + steps, envelope["version"]
            assert found == expected or (found > expected and self.moves_by_itself), (
                f"Game {self.game.id} ({self.kind}) is at version {found}, not {expected}"
            )
        return envelope


class KillTest:
    def __init__(self, server, seed):
        self.server, self.seed = server, seed
        self.sight, self.stopping, self.is_up = Sight(), threading.Event(), threading.Event()
        self.is_up.set()
        self.ledgers, self.killed_at = [], []
        self.seeks = {}  # By the digest of its token, the game that each was told of.
        self.rated = defaultdict(list)  # By player, each rated game and the seat in it.
        self.played, self.faults = Counter(), []

    def run(self, kills):
        """Fills in `played` and `faults`."""
        tables = (self._battleships, self._computer, self._battles, self._tallies, self._strangers)
        with self.server.client() as self.api, ThreadPoolExecutor(len(tables)) as pool:
            playing = [pool.submit(self._keep_playing, table) for table in tables]
            try:
                self._kill_repeatedly(kills, lambda: any(each.done() for each in playing))
            except BaseException:
                self.api.close()  # Or the players would wait for a server that is not coming.
                self.is_up.set()
                raise
            finally:
                self.stopping.set()
            self.faults += [repr(error) for each in playing if (error := each.exception())]
            self.server.kill()  # So that what is read now comes from the disk.
            self.server.start()
            self.faults += [*self._check_envelopes(), *self._check_logs(), *self._check_ratings()]
            self.faults += self._check_database()
        if "Traceback" in self.server.log:
            self.faults.append(f"The server logged an error:\n{self.server.log}")
        return self

    def _kill_repeatedly(self, kills, has_failed):
        rng, sight = Random(self.seed), self.sight
        for target in itertools.islice(itertools.cycle(TARGETS), kills):
            enough = sight.answered + rng.randint(1, MOST_WRITES_BETWEEN)
            wait_for(lambda: sight.answered >= enough or has_failed())  # noqa: B023
            while not has_failed():
                sight.sent[target].clear()
                if sight.sent[target].wait(1):
                    time.sleep(rng.uniform(0, sight.lasted[target]))
                    if sight.in_flight:
                        break
            else:
                return
            self.server.kill()
            self.is_up.clear()
            self.killed_at.append(time.time())
            self.played["kills, each with a write in flight"] += 1
            self.server.start()
            self.is_up.set()

    def _keep_playing(self, table):
        rng = Random(f"{self.seed} {table.__name__}")
        while not self.stopping.is_set():
            table(rng)

    def _battleships(self, rng):
        settings = {"variant": rng.choice(["classic", "salvo"])}
        self._play(self._open("Battleships", "battleships", "hot-seat", settings), rng)

    def _computer(self, rng):
        self._play(self._open("against the computer", "battleships", "computer:cadet"), rng)

    def _battles(self, rng):
        settings = {"scenario": rng.choice(["duel", "destroyer-attack"])}
        self._play(self._open("battle", "pratt", "hot-seat", settings), rng)

    def _tallies(self, rng):
        ledger = self._open("tally", "pratt-tally", "friend", {"ships": SHIPS})
        while not (self._look(ledger, "referee")["outcome"] or self.stopping.is_set()):
            self._act(ledger, "referee", random_action(rng), may_be_refused=True)

    def _strangers(self, rng):
        """The same two play several games, so that each rating builds on the last."""
        pair = [self._ask(Seeker, self.api) for _ in range(2)]
        for _ in range(5):
            for seeker, kind in zip(pair, ("seek", "pairing"), strict=True):
                self._write(kind, seeker.seek, token=secrets.token_hex(16))
            self.seeks |= wait_for(lambda: self._find_games(pair), "two seeks to be paired")
            self.ledgers.append(ledger := Ledger(self._ask(sit_down, *pair), "rated"))
            for _ in range(rng.randint(4, 8)):  # Both must place and fire, for it to count.
                self._take_turn(ledger, rng)
            self._act(ledger, rng.choice(pair).seat, RESIGN, kind="rated ending")
            for seeker in pair:
                self.rated[seeker].append((ledger.game, seeker.seat))
            if self.stopping.is_set():
                return

    def _find_games(self, pair):
        """Both keep asking, or the seek of one could lapse while the server is down."""
        found = {
            digest(each.token): self._ask(each.get, f"/seeks/{each.seek_id}")["game_id"]
            for each in pair
        }
        return all(found.values()) and found

    def _open(self, kind, *arguments):
        self.ledgers.append(
            ledger := Ledger(self._write("new", Remote, self.api, *arguments), kind)
        )
        return ledger

    def _play(self, ledger, rng):
        while not self.stopping.is_set() and self._take_turn(ledger, rng):
            pass

    def _take_turn(self, ledger, rng):
        """Returns whether the game goes on."""
        seen = ledger.last or self._look(ledger, None)
        if ours := [seat for seat in seen["to_act"] if seat in ledger.game.tokens]:
            envelope = self._look(ledger, ours[0])
            self._act(ledger, ours[0], PLAYERS[seen["game"]]["cadet"](envelope, rng))
        elif not seen["outcome"]:
            time.sleep(0.05)
            self._look(ledger, None)
        return not seen["outcome"]

    def _look(self, ledger, seat):
        return ledger.hear(self._ask(ledger.game.envelope, seat), 0)

    def _act(self, ledger, seat, action, *, kind=None, may_be_refused=False):
        key = secrets.token_hex(8)
        answer = self._write(kind or ledger.kind, ledger.game.attempt, seat, action, key)
        if may_be_refused and answer.status_code in (409, 422):
            return
        assert answer.status_code == 200, f"Game {ledger.game.id} ({ledger.kind}): {answer.text}"
        envelope = ledger.hear(answer.json(), 1)
        ledger.accepted[digest(f"{seat}\n{key}")] = envelope["version"], time.time()

    def _write(self, kind, request, *arguments, **options):
        def send():
            with self.sight.watching(kind):
                return request(*arguments, **options)

        return self._ask(send)

    def _ask(self, request, *arguments):
        """Nobody knocks while the server starts, which would only slow it."""
        return retry(lambda: self.is_up.wait(PATIENCE) and request(*arguments))

    def _check_envelopes(self):
        for ledger in self.ledgers:
            self.played[f"games: {ledger.kind}"] += 1
            self.played[f"actions: {ledger.kind}"] += len(ledger.accepted)
            if told := ledger.last:
                found = ledger.game.get(told["seat"]).json()
                has_moved = ledger.moves_by_itself and found.get("version", -1) > told["version"]
                if found != told and not has_moved:
                    yield f"Game {ledger.game.id} ({ledger.kind}) is not as it was last seen"

    def _check_logs(self):
        with closing(Database.open_to_read(self.server.database)) as database:
            log, seated = Log(database, "test"), []
            with database.reading() as connection:
                game_ids = list_games(database, connection)
            for table in (replay_whole(log, game_id) for game_id in game_ids):
                if table.strangers:
                    seated += [(token, table.id) for token in table.access.tokens.values()]
            for ledger in self.ledgers:
                yield from self._check_log(ledger, log.read(ledger.game.id))
        self.played["seeks"] = len(self.seeks)
        if sorted(seated) != sorted(self.seeks.items()):
            yield f"{len(self.seeks)} seeks led to {len(seated)} seats, or to the wrong ones"

    def _check_log(self, ledger, entries):
        asked = [entry for entry in entries if entry.key]
        if [entry.key for entry in asked] != list(ledger.accepted):
            told = len(ledger.accepted)
            yield f"Game {ledger.game.id} has {len(asked)} actions, and {told} were acknowledged"
            return
        for entry in asked:
            version, answered_at = ledger.accepted[entry.key]
            if entry.version > version:
                yield f"Game {ledger.game.id} has an action later than it was acknowledged"
            if any(entry.at < kill < answered_at - QUICKEST_START for kill in self.killed_at):
                self.played["actions stored, killed before the answer, and sent again"] += 1

    def _check_ratings(self):
        for seeker, games in self.rated.items():
            changes = [game.get(None, "/ratings").json().get(seat, {}) for game, seat in games]
            expected = len(games), 1500 + sum(each.get("change") or 0 for each in changes)
            rating = seeker.rating() or {}
            if (rating.get("games"), rating.get("rating")) != expected:
                yield f"Player {seeker.id} has {rating}, and should have {expected}"

    def _check_database(self):
        command = [self.server.python, "-m", "weathergage", "db", "check"]
        checked = subprocess.run(
            [*command, "--database", self.server.database], capture_output=True, text=True
        )
        return [f"db check: {checked.stdout}{checked.stderr}"] if checked.returncode else []
