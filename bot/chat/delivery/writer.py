"""One edit of a message in flight at most, and the last one shows the newest state."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Coroutine
from typing import Any

from bot.chat.delivery import errors
from bot.tables.clock import Clock

log = logging.getLogger(__name__)

LONGEST_BACK_OFF = 60


class Errands:
    """Background tasks: kept from the garbage collector, logged if they fail, ended together."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self, errand: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(errand)
        self._tasks.add(task)
        task.add_done_callback(self._done)
        return task

    def _done(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("A background task failed", exc_info=error)

    async def cancel(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)


class Writer(ABC):
    def __init__(self, errands: Errands, clock: Clock) -> None:
        self._errands, self._clock = errands, clock
        self._busy = self._dirty = False
        self._failures = 0
        self._later: asyncio.Task[None] | None = None

    @abstractmethod
    async def _write(self) -> None:
        """Send the state as it is now, clearing `_dirty` when it is read."""

    def touch(self) -> None:
        self._dirty = True
        self._resume()

    def touch_later(self, seconds: float) -> None:
        if not self._later:
            self._later = self._errands.start(self._touch_after(seconds))

    async def _touch_after(self, seconds: float) -> None:
        await self._clock.sleep(seconds)
        self._later = None
        self.touch()

    def _resume(self) -> None:
        if self._dirty and not self._busy:
            self._busy = True
            self._errands.start(self._drain())

    async def _drain(self) -> None:
        try:
            while self._dirty:
                await self._write()
                self._failures = 0
        except errors.FAILURES as error:
            log.warning("%s was not delivered: %s", type(self).__name__, errors.summary(error))
            if errors.passing(error):
                self._failures += 1
                self.touch_later(min(2 ** min(self._failures, 8) / 4, LONGEST_BACK_OFF))
        finally:
            self._busy = False
