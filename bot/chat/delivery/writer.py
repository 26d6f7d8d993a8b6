"""One edit of a message in flight at most, and the last one shows the newest state."""

import asyncio
import logging
from abc import ABC, abstractmethod

from bot.chat.wire import Wire, errors
from bot.chat.wire.pacing import TICK

log = logging.getLogger(__name__)

LONGEST_BACK_OFF = 30


class Writer(ABC):
    def __init__(self, wire: Wire) -> None:
        self._wire, self._errands, self._clock = wire, wire.errands, wire.clock
        self._busy = self._dirty = False
        self._failures = 0
        self._rests_until = self._later_at = 0.0
        self._later: asyncio.Task[None] | None = None

    @abstractmethod
    async def _write(self) -> None:
        """Send the state as it is now. Setting `_dirty` asks for another write."""

    def touch(self) -> None:
        self._dirty = True
        self._resume()

    def touch_later(self, seconds: float) -> None:
        """Of several, the earliest counts."""
        due = self._clock.steady() + seconds
        if self._later and self._later_at < due + TICK:
            return
        if self._later:
            self._later.cancel()
        self._later, self._later_at = self._errands.start(self._touch_after(seconds)), due

    async def _touch_after(self, seconds: float) -> None:
        await self._clock.sleep(seconds)
        self._later = None
        self.touch()

    def _rest(self, seconds: float) -> None:
        self._rests_until = seconds and self._clock.steady() + seconds

    def _resume(self) -> None:
        if not self._dirty or self._busy:
            return
        if self._rests_until and (left := self._rests_until - self._clock.steady()) > TICK:
            self.touch_later(left)
        else:
            self._busy = True
            self._errands.start(self._write_once())

    async def _write_once(self) -> None:
        self._dirty = False
        try:
            await self._write()
            self._failures = 0
        except errors.HeldBack as error:
            self._dirty = True
            self._rest(error.seconds)
        except errors.FAILURES as error:
            log.warning("%s was not delivered: %s", type(self).__name__, errors.summary(error))
            if errors.passing(error):
                self._wire.lookout.suspect()
                self._dirty, self._failures = True, self._failures + 1
                self._rest(min(2 ** min(self._failures, 10) / 8, LONGEST_BACK_OFF))
        finally:
            self._busy = False
        self._resume()
