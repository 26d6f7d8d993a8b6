"""The one place for heavy work: a job of each kind at a time, servers taking turns, and like jobs done once."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable, Hashable
from enum import Enum, auto
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from bot.store.database import reading_in_bulk
from bot.views.mishaps import Mishap
from rules import Refused

Result = TypeVar("Result")

MOST_OF_A_MEMBER = 3
MOST_OF_A_SERVER = 120  # of one kind: everybody at a large evening may ask for the ranking at once


class Work(Enum):
    """Each kind has a queue of its own, so that nothing quick waits for something slow."""

    SCREEN = auto()  # pictures, rankings, statistics
    SHEET = auto()  # imports and exports
    REVIEW = auto()


class Workshop:
    def __init__(self) -> None:
        self._benches = {kind: asyncio.Lock() for kind in Work}
        self._doors: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()
        self._not_begun: dict[Hashable, asyncio.Task[Any]] = {}
        self._jobs: set[asyncio.Task[Any]] = set()
        self._asked: Counter[Hashable] = Counter()  # by member, and by kind and server

    async def do(
        self, kind: Work, guild_id: int, job: Callable[[], Awaitable[Result]], same: Hashable = None
    ) -> Result:
        """Jobs of a server with an equal `same` share one result, if the first has not begun: it is never stale."""
        key = (kind, guild_id, object() if same is None else same)
        if key not in self._not_begun:
            task = self._not_begun[key] = asyncio.create_task(self._in_turn(key, job))
            self._jobs.add(task)
            task.add_done_callback(self._jobs.discard)
        result: Result = await asyncio.shield(self._not_begun[key])
        return result

    async def do_for(
        self, user_id: int, kind: Work, guild_id: int, job: Callable[[], Awaitable[Result]], same: Hashable = None
    ) -> Result:
        """As `do`, but a member is refused if he or his server has asked for too much."""
        if self._asked[user_id] >= MOST_OF_A_MEMBER:
            raise Refused(Mishap.OWN_WORK_WAITS)
        if self._asked[kind, guild_id] >= MOST_OF_A_SERVER:
            raise Refused(Mishap.SERVER_WORK_WAITS)
        share = Counter([user_id, (kind, guild_id)])
        self._asked += share
        try:
            return await self.do(kind, guild_id, job, same)
        finally:
            self._asked -= share

    async def _in_turn(self, key: tuple[Work, int, Hashable], job: Callable[[], Awaitable[Result]]) -> Result:
        """Locks serve in the order of asking, and each server's door lets one job through to the bench."""
        kind, guild_id, _ = key
        async with self._doors.setdefault((kind, guild_id), asyncio.Lock()), self._benches[kind]:
            del self._not_begun[key]
            reading_in_bulk.set(True)
            return await job()

    def close(self) -> None:
        for job in self._jobs:
            job.cancel()
