"""An open database: one writer that commits in groups, and readers that see only what is committed."""

import asyncio
import logging
import sqlite3
from collections import Counter
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from contextvars import ContextVar
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

import aiosqlite
from filelock import FileLock, Timeout

from bot.store.files import DatabaseRefused, empty_log, migrate

log = logging.getLogger(__name__)

GATHER_SECONDS = 0.02  # under load, so that one sync to disk serves many moves
PROBE_BYTES = 64_000  # more than a move needs

reading_in_bulk = ContextVar("reading_in_bulk", default=False)  # then on a connection that no tap waits for


class Write(NamedTuple):
    sql: str
    values: Sequence[object] = ()


class CommitFailed(Exception):
    """Nothing of the commit was saved."""


class _Job(NamedTuple):
    writes: Sequence[Write]
    done: "asyncio.Future[None] | None"


class Database:
    def __init__(
        self,
        path: Path,
        writer: aiosqlite.Connection,
        reader: aiosqlite.Connection,
        bulk_reader: aiosqlite.Connection,
        last_ids: Counter[str],
    ) -> None:
        self.on_failure: Callable[[], None] = lambda: None
        self.gather_seconds = GATHER_SECONDS
        self._path, self._writer = path, writer
        # Kept for good: a cursor collected on the loop's thread resets a statement that the writer may be running.
        self._cursor: aiosqlite.Cursor | None = None
        self._reader, self._bulk_reader = reader, bulk_reader
        self._last_ids = last_ids
        self._waiting: list[_Job] = []
        self._failing = ""
        self._writing: asyncio.Task[None] | None = None

    def new_id(self, table: str) -> int:
        """An id for an AUTOINCREMENT table, known before the row is written. Such a table gets all its ids here."""
        self._last_ids[table] += 1
        return self._last_ids[table]

    async def fetch(self, sql: str, *values: object) -> list[Any]:
        reader = self._bulk_reader if reading_in_bulk.get() else self._reader
        return list(await reader.execute_fetchall(sql, values))

    async def commit(self, *writes: Write) -> None:
        """Save all of these durably, or none and raise `CommitFailed`."""
        if writes:
            done = asyncio.get_running_loop().create_future()
            self._queue(_Job(writes, done))
            await done

    def commit_soon(self, *writes: Write) -> None:
        """For what is not worth waiting for: a failure is only logged."""
        self._queue(_Job(writes, None))

    async def writable(self) -> bool:
        try:
            await self.commit(
                Write("INSERT INTO probe VALUES (zeroblob(?))", (PROBE_BYTES,)), Write("DELETE FROM probe")
            )
        except CommitFailed:
            return False
        return True

    async def empty_log(self) -> bool:
        return await asyncio.to_thread(empty_log, self._path)

    async def flush(self) -> None:
        if self._writing:
            await asyncio.wait([self._writing])

    async def close(self) -> None:
        await self.flush()
        if self._cursor:  # while it is open, SQLite does not fold its log back into the database file
            await self._cursor.close()

    def _queue(self, job: _Job) -> None:
        self._waiting.append(job)
        if not self._writing or self._writing.done():
            self._writing = asyncio.create_task(self._write_all())

    async def _write_all(self) -> None:
        while self._waiting:
            group, self._waiting = self._waiting, []
            await self._write(group)
            if sum(job.done is not None for job in group + self._waiting) > 1:
                await asyncio.sleep(self.gather_seconds)

    async def _write(self, group: list[_Job]) -> None:
        failure = None
        try:
            runs = groupby((write for job in group for write in job.writes), key=lambda write: write.sql)
            # Handed over together, and run in order: waiting for each would take a turn of a busy event loop.
            cursor = self._cursor = self._cursor or await self._writer.cursor()
            await asyncio.gather(*(cursor.executemany(sql, [each.values for each in run]) for sql, run in runs))
            await self._writer.commit()
        except Exception as error:
            with suppress(sqlite3.Error):
                await self._writer.rollback()
            if len(group) > 1:  # one bad job must not fail the others
                for job in group:
                    await self._write([job])
                return
            if str(error) != self._failing:  # a full disk is not worth a line for every try
                log.error("A commit failed: %s", error)
            failure = CommitFailed(str(error))
            self.on_failure()
        self._failing = str(failure or "")
        for job in group:
            if job.done and not job.done.done():
                job.done.set_exception(failure) if failure else job.done.set_result(None)


@asynccontextmanager
async def open_database(path: Path) -> AsyncIterator[Database]:
    """Create or upgrade the database and keep other processes from it. Raises `DatabaseRefused`."""
    async with AsyncExitStack() as stack:
        try:
            lock = FileLock(f"{await asyncio.to_thread(path.resolve)}.lock", timeout=0, mode=0o600)
            stack.enter_context(lock)
            await asyncio.to_thread(migrate, path)
        except Timeout:
            raise DatabaseRefused(f"{path} is in use by another skatbot. Stop that one first.") from None
        except (OSError, sqlite3.Error) as error:
            raise DatabaseRefused(f"{path} cannot be opened: {error}") from None
        writer = await stack.enter_async_context(aiosqlite.connect(path))
        await writer.executescript(
            "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON;"
        )
        reader, bulk_reader = [await stack.enter_async_context(aiosqlite.connect(path)) for _ in range(2)]
        for each in (reader, bulk_reader):
            each.row_factory = sqlite3.Row
            await each.executescript("PRAGMA query_only=ON")
        last_ids = await reader.execute_fetchall("SELECT name, seq FROM sqlite_sequence")
        database = Database(path, writer, reader, bulk_reader, Counter({row[0]: row[1] for row in last_ids}))
        stack.push_async_callback(database.close)
        yield database
