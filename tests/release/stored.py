"""What earlier releases stored, and how to tell that it still opens."""

import json
import shlex
import shutil
import sys
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from random import Random

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, NullPool, create_engine, make_url, select

from tests.support.remote import Remote
from tests.support.servers import Server
from weathergage.registry import find_player
from weathergage.tables.store.database import MIGRATIONS

FORMATS = Path(__file__).with_name("formats")
EXAMPLES = Path(__file__).parents[2] / "examples"


def formats_with(name):
    """Runs a test on the `folder` of each format that has such a file."""
    folders = sorted(file.parent for file in FORMATS.glob(f"*/{name}"))
    return pytest.mark.parametrize("folder", folders, ids=lambda path: path.name)


def read(file):
    return json.loads(file.read_text(encoding="utf-8"))


def example_bot(game):
    script = {"battleships": "hunter.py", "pratt": "gunner.py"}[game]
    return shlex.join([sys.executable, str(EXAMPLES / "bots" / script)])


@contextmanager
def serving(folder, scratch, database_url):
    """A server on a copy of a format's database, and the games there by name."""
    restore(folder / "games.db", database_url)
    with Server(scratch, database=database_url) as server, server.client() as api:
        blank = Remote.existing(api, None, {}, {})
        yield (
            server,
            {name: blank.but(**kept) for name, kept in read(folder / "games.json").items()},
        )


def restore(file, database_url):
    """Make an empty database what that release would have left there, in the format of its day."""
    url = make_url(database_url)
    if url.drivername == "sqlite":
        shutil.copy(file, url.database)
        return
    source = create_engine(f"sqlite:///file:{file}?immutable=1&uri=true", poolclass=NullPool)
    target = create_engine(url.set(drivername="postgresql+psycopg"), poolclass=NullPool)
    with source.connect() as old, target.begin() as new:
        (stored := MetaData()).reflect(old)
        tables = dict(stored.tables)
        config = Config(attributes={"connection": new})
        config.set_main_option("script_location", str(MIGRATIONS))
        command.upgrade(config, old.scalar(select(tables.pop("alembic_version"))))
        for table in tables.values():
            new.execute(table.delete())  # A migration may have put something there.
            if rows := old.execute(select(table)).mappings().all():
                new.execute(table.insert(), rows)


def play_on(game, actions=None):
    """Play every seat that is held as a cadet would, for so many actions or to the end."""
    rng, held = Random(1), set(game.tokens)
    if "referee" in held:
        game.act("referee", {"type": "end-phase"})
        game.act("referee", {"type": "end-battle"})
    for _ in count() if actions is None else range(actions):
        public = game.when(None, lambda seen: seen["outcome"] or held & set(seen["to_act"]))
        if public["outcome"]:
            break
        seat = min(held & set(public["to_act"]))
        game.act(seat, find_player(public["game"], "cadet")(game.envelope(seat), rng))
    return game


def lost(old, new, same=lambda old, new: old == new, where=""):
    """Where `new` lacks or has changed something of `old`. It may have more keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        pairs = [(key, value, new.get(key, KeyError)) for key, value in old.items()]
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        pairs = [(index, value, new[index]) for index, value in enumerate(old)]
    else:
        return [] if not isinstance(old, list) and same(old, new) else [where]
    return [place for key, was, now in pairs for place in lost(was, now, same, f"{where}/{key}")]
