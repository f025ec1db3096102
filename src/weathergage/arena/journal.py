"""The finished games of a tournament, on disk, so that the same command can resume it."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import asdict, replace
from importlib.metadata import version
from pathlib import Path

from pydantic import BaseModel, ValidationError

from weathergage.arena.bots import programs_of
from weathergage.arena.journal_lock import claim_journal
from weathergage.arena.plan import Fixture, Plan
from weathergage.arena.record import save_record
from weathergage.arena.referee import Played, Result
from weathergage.game import CommandError


class JournalHeader(BaseModel):
    """The first line. Each of the others is a `Result`."""

    fingerprint: str
    seed: int


class Journal:
    """`plan` is the one to play: if the tournament is resumed, it has the seed of its games."""

    def __init__(
        self, file: Path, fingerprint: str, plan: Plan, records: Path | None, *, fresh: bool
    ) -> None:
        self._file, self._records = file, records
        first, *lines = self._lines()
        heading = _read_header(first)
        resumable = heading and heading.fingerprint == fingerprint
        if records and lines and not resumable and not fresh:
            raise CommandError(
                f"{records} holds the games of another tournament, or of bots that have changed "
                "since. Name another folder, or replace them with --fresh."
            )
        if fresh or not resumable or not heading:
            self._forget(_read_results(lines))
            heading, lines = JournalHeader(fingerprint=fingerprint, seed=plan.seed), []
            self._file.write_text(heading.model_dump_json(), encoding="utf-8")
        self.plan = replace(plan, seed=heading.seed)
        planned = {fixture for heat in self.plan.heats() for fixture in heat}
        self.results = {key: found for key, found in _read_results(lines).items() if key in planned}

    def heats_left(self) -> list[list[Fixture]]:
        heats = ([game for game in heat if game not in self.results] for heat in self.plan.heats())
        return [heat for heat in heats if heat]

    def add(self, played: Played) -> None:
        result, record = played
        if self._records and record:
            save_record(record, self._record_of(result.fixture))
        with self._file.open("a", encoding="utf-8") as file:
            file.write("\n" + result.model_dump_json())  # So a line cut short spoils no other.
        self.results[result.fixture] = result

    def close(self) -> None:
        """Leave the journal only if there is something to resume, or records that it explains."""
        if not self.results or (not self._records and len(self.results) == self.plan.total):
            self._file.unlink(missing_ok=True)

    def _lines(self) -> list[bytes]:
        with suppress(FileNotFoundError):
            return self._file.read_bytes().splitlines() or [b""]
        return [b""]

    def _forget(self, results: dict[Fixture, Result]) -> None:
        for fixture in results:
            self._record_of(fixture).unlink(missing_ok=True)

    def _record_of(self, fixture: Fixture) -> Path:
        return self._file.with_name(f"{fixture.id}.json")


@contextmanager
def open_journal(
    plan: Plan, records: Path | None, *, any_seed: bool, fresh: bool
) -> Iterator[Journal]:
    """Kept with the records if there are any; otherwise out of sight, until the tournament ends."""
    fingerprint = _make_fingerprint(plan, any_seed)
    with (
        claim_journal(records, fingerprint) as file,
        closing(Journal(file, fingerprint, plan, records, fresh=fresh)) as journal,
    ):
        yield journal


def _read_header(line: bytes) -> JournalHeader | None:
    with suppress(ValidationError):
        return JournalHeader.model_validate_json(line)
    return None


def _read_results(lines: list[bytes]) -> dict[Fixture, Result]:
    """A line that cannot be read is a game to play again."""
    results: dict[Fixture, Result] = {}
    for line in lines:
        with suppress(ValidationError):
            result = Result.model_validate_json(line)
            results.setdefault(result.fixture, result)
    return results


def _make_fingerprint(plan: Plan, any_seed: bool) -> str:
    """Changes with the command, with where it is run, and when a program that it names changes."""
    asked = asdict(plan) | ({"seed": None} if any_seed else {})
    if not any(plan.given_names):
        del asked["given_names"]  # As in the journals of releases that had no names.
    digest = hashlib.sha256(json.dumps([version("weathergage"), str(Path.cwd()), asked]).encode())
    for bot in plan.bots:
        for program in programs_of(bot):
            digest.update(program.read_bytes())
    return digest.hexdigest()[:32]
