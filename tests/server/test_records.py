"""A record that is written from the log is the one that the game itself would write."""

import gzip
import json
import zlib
from contextlib import closing
from itertools import pairwise

import pytest

from tests.pratt.support import Floor, arriving, arrow, placed
from tests.support.random_play import SETTINGS, play, stored
from tests.support.remote import Remote
from weathergage.tables.errors import DamagedGame
from weathergage.tables.records import Wanted, fetch_record, write_record
from weathergage.tables.store.database import Database
from weathergage.tables.store.log import Append, Log
from weathergage.tables.table import Entry

LAID = {"type": "table/laid"}


@pytest.fixture
def database(tmp_path):
    with closing(Database.open(f"sqlite:///{tmp_path / 'games.db'}")) as database:
        yield database


def logged(database, matches):
    log, ends = Log(database, "test"), [0, *(len(match.events) for match in matches)]
    events = matches[-1].events
    entries = [
        Entry("test", version, 1.0, [LAID, *events[start:end]])
        for version, (start, end) in enumerate(pairwise(ends))
    ]
    assert all(log.append([Append(entry) for entry in entries]))
    return log


def at_night():
    floor = Floor(arriving("A", "blue", 50, 50, 90), arriving("B", "red", 74, 50), visibility=25)
    matches = [floor.match]
    for _ in range(3):
        matches += floor.move().match, floor.shoot(A=[arrow(90, 20)]).match
    return [match._replace(version=version) for version, match in enumerate(matches)]


@pytest.mark.parametrize(("name", "settings"), dict(SETTINGS[::-1]).items())
def test_every_games_record_is_as_the_match_has_it(database, name, settings):
    *_, (match, _, _) = play(name, settings, seed=1)
    written = write_record(logged(database, [match]), Wanted.of(match._replace(version=0)))
    assert json.loads(gzip.decompress(written)) == stored(match.record())


def test_a_worker_writes_the_version_that_may_be_disclosed_and_no_later(database_url):
    matches = at_night()
    with closing(Database.open(database_url)) as database:
        logged(database, matches)
        written = fetch_record(database.engine.url, Wanted.of(matches[3]))
    first_member = zlib.decompressobj(wbits=31).decompress(written)  # All that a browser reads.
    assert json.loads(first_member) == stored(matches[3].record())
    assert len(json.loads(first_member)["history"]["pictures"]["red"]) == 2


def test_a_log_that_has_lost_its_end_gives_no_record(database):
    matches = at_night()
    with pytest.raises(DamagedGame):
        write_record(logged(database, matches[:-1]), Wanted.of(matches[-1]))


@pytest.mark.parametrize("ships", [2, 60], ids=["on a thread", "in a worker"])
def test_a_record_is_served_compressed_or_not(api, ships):
    fast = {"top_speed": 100, "batteries": [{"calibre": 5, "guns": 120}]}
    starts = [
        placed(f"S{n}", ["blue", "red"][n % 2], 50, 50, tons=n + 1, **fast) for n in range(ships)
    ]
    game = Remote(api, "pratt", settings={"scenario": {"ships": starts}}).join()
    game.act("blue", {"type": "resign"})
    packed, plain = (
        api.get(f"{game.path}/record", headers={"Accept-Encoding": encoding})
        for encoding in ("gzip", "identity")
    )
    assert packed.headers["content-encoding"] == "gzip"
    assert "content-encoding" not in plain.headers
    assert packed.content == plain.content
    assert plain.json()["outcome"] == {"winner": "red", "reason": "resigned"}
    assert len(plain.json()["history"]["ships"]) == ships
