"""Opening a database for a server, which asks more of it than a command does."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from weathergage.game import CommandError
from weathergage.tables.errors import StoreDamaged, StoreUnavailable
from weathergage.tables.store import notify
from weathergage.tables.store.database import Database, read_url

SECONDS_FOR_THE_LAST_TO_LEAVE = 1


@contextmanager
def open_to_serve(url: str) -> Iterator[Database]:
    """Refuses any arrangement in which one server would not hear of another's moves."""
    address = read_url(url, create=True)
    with ExitStack() as stack:
        if address.get_backend_name() == "sqlite":
            file = Path(str(address.database))
            if file.exists():  # Before the lock, whose own file cannot safely be removed.
                Database.check_format(url)
            stack.callback(_lock(file).release)
        database = stack.enter_context(closing(Database.open(url)))
        if database.shared and not notify.can_be_heard(database):
            raise CommandError(
                f"Cannot use the database {database.name}: its notices do not arrive. Connect "
                "directly, or through a pooler in session mode, not in transaction mode."
            )
        try:
            yield database
        except StoreUnavailable as trouble:  # As it starts. Once it serves, it outlasts trouble.
            advice = ". Run: weathergage db check" if isinstance(trouble, StoreDamaged) else ""
            raise CommandError(
                f"Cannot use the database {database.name}: {trouble}{advice}"
            ) from None


def _lock(file: Path) -> FileLock:
    """The system releases it however the process ends. The file that it leaves means nothing."""
    lock = FileLock(f"{file.resolve()}-lock")
    try:
        lock.acquire(timeout=SECONDS_FOR_THE_LAST_TO_LEAVE)
    except Timeout:
        raise CommandError(
            f"Another Weathergage is already serving {file}, and a SQLite file takes one server. "
            "Use that one, stop it, or give this one another --database."
        ) from None
    except OSError as error:
        raise CommandError(
            f"Cannot use the database {file}: {lock.lock_file} cannot be made ({error.strerror})."
        ) from None
    return lock
