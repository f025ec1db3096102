"""Which file is a tournament's journal. No two running tournaments ever have the same one."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_state_path

from weathergage.game import CommandError


@contextmanager
def claim_journal(records: Path | None, fingerprint: str) -> Iterator[Path]:
    """The system drops the claim of a tournament that is killed, so that it can be resumed."""
    for file in [records / "tournament.jsonl"] if records else _list_hidden_journals(fingerprint):
        file.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(file.with_suffix(".lock"))
        try:
            lock.acquire(blocking=False)
        except Timeout:
            continue
        try:
            yield file
        finally:
            lock.release()
            with suppress(OSError):
                Path(lock.lock_file).unlink()
        return
    raise CommandError(
        f"Another tournament is saving its games in {records}. Let it end, or name another folder."
    )


def _list_hidden_journals(fingerprint: str) -> list[Path]:
    """Those that the same command has begun, then a new one in case all of them are in use."""
    folder = user_state_path("weathergage", appauthor=False) / "tournaments"
    new = folder / f"{fingerprint}-{secrets.token_hex(4)}.jsonl"
    return [*sorted(folder.glob(f"{fingerprint}-*.jsonl")), new]
