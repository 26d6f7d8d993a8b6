"""Times when players cannot move through no fault of their own. No clock runs against them then."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from bot.tables.clock import Clock

log = logging.getLogger(__name__)

PROBE_SECONDS = 5


async def _nothing() -> None:
    pass


class Outages:
    """An outage is known by its cause, which is worded for the log. `changed` hears when all is well, and when not."""

    def __init__(self, clock: Clock, changed: Callable[[], None]) -> None:
        self.look_for_one: Callable[[], Awaitable[None]] = _nothing  # a dead line does not announce itself
        self._clock, self._changed = clock, changed
        self._causes: set[str] = set()
        self._probes: dict[str, asyncio.Task[None]] = {}
        self._began = self._lost = 0.0

    @property
    def going_on(self) -> bool:
        return bool(self._causes)

    def uptime(self) -> float:
        """Seconds on a clock that stands still in an outage."""
        return (self._began if self._causes else self._clock.steady()) - self._lost

    def begin(self, cause: str) -> None:
        first = not self._causes
        self._causes.add(cause)
        if first:
            self._began = self._clock.steady()
            self._changed()

    def end(self, cause: str) -> None:
        last = self._causes == {cause}
        self._causes.discard(cause)
        if last:
            seconds = self._clock.steady() - self._began
            self._lost += seconds
            if seconds >= PROBE_SECONDS:
                log.info("Clocks start afresh after %d s in which %s", seconds, cause)
            self._changed()

    def last_until(self, cause: str, works: Callable[[], Awaitable[bool]]) -> None:
        """Begin one whose end shows only by trying."""
        if cause not in self._causes:
            log.warning("Clocks stop while %s", cause)
            self.begin(cause)
            self._probes[cause] = asyncio.create_task(self._probe(cause, works))

    async def _probe(self, cause: str, works: Callable[[], Awaitable[bool]]) -> None:
        while cause in self._causes:
            await self._clock.sleep(PROBE_SECONDS)
            if await works():
                self.end(cause)

    def stop(self) -> None:
        for probe in self._probes.values():
            probe.cancel()
