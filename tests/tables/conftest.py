from contextlib import closing

import pytest

from weathergage.tables.store.database import Database
from weathergage.tables.store.log import Log


@pytest.fixture
def database(database_url):
    with closing(Database.open(database_url)) as opened:
        yield opened


@pytest.fixture
def log(database):
    return Log(database, "here")
