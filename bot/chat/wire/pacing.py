"""Keeps requests on the bot token under Discord's limits, which discord.py only learns of by hitting them."""

from bisect import bisect_left, insort
from itertools import count
from typing import NamedTuple

from bot.tables.clock import Clock

TICK = 0.002  # a timer may fire this early


class Limit(NamedTuple):
    gap: float  # seconds between requests, in the long run
    burst: int  # how many may go at once after a lull
    reserve: int = 0  # of those, kept for urgent ones


class Limits(NamedTuple):
    channel: Limit = Limit(1.35, burst=2, reserve=1)  # at most 5 in 5.4 s
    everywhere: Limit = Limit(1 / 44, burst=4)  # at most 48 in 1 s


NO_LIMITS = Limits(Limit(0, 1), Limit(0, 1))  # for a simulated Discord


class _Ticket(NamedTuple):
    """In the order of service."""

    routine: bool
    number: int


class _Gate:
    """A leaky bucket with a queue. Each waiter works out its own time, so nobody needs to be woken."""

    def __init__(self, limit: Limit) -> None:
        self._limit = limit
        self._queue: list[_Ticket] = []
        self._empty_at = 0.0

    def wait(self, ticket: _Ticket, now: float) -> float:
        """Join the queue, if need be. The seconds left, unless urgent requests come in between."""
        ahead, (gap, burst, reserve) = bisect_left(self._queue, ticket), self._limit
        if self._queue[ahead : ahead + 1] != [ticket]:
            insort(self._queue, ticket)
        return self._empty_at + (ahead + 1 - burst + reserve * ticket.routine) * gap - now

    def leave(self, ticket: _Ticket) -> None:
        place = bisect_left(self._queue, ticket)
        if self._queue[place : place + 1] == [ticket]:
            del self._queue[place]

    def stamp(self, now: float) -> None:
        self._empty_at = max(self._empty_at, now) + self._limit.gap

    def idle(self, now: float) -> bool:
        return not self._queue and self._empty_at < now


class Pacer:
    def __init__(self, clock: Clock, limits: Limits) -> None:
        self._clock, self._limits = clock, limits
        self._everywhere = _Gate(limits.everywhere)
        self._channels: dict[int, _Gate] = {}
        self._numbers = count()

    async def turn(self, channel_id: int | None, *, urgent: bool) -> None:
        """Wait until a request may go: urgent ones first, and otherwise in the order of asking."""
        ticket, now = _Ticket(not urgent, next(self._numbers)), self._clock.steady
        channel, everywhere = self._channel(channel_id), self._everywhere
        try:
            while True:
                if (wait := channel.wait(ticket, now())) > TICK:
                    everywhere.leave(ticket)  # a busy channel must not hold up the others
                elif (wait := everywhere.wait(ticket, now())) <= TICK:
                    break
                await self._clock.sleep(wait)
            channel.stamp(now())
            everywhere.stamp(now())
        finally:
            channel.leave(ticket)
            everywhere.leave(ticket)

    def _channel(self, channel_id: int | None) -> _Gate:
        if channel_id is None:
            return _Gate(NO_LIMITS.channel)
        return self._channels.get(channel_id) or self._channels.setdefault(channel_id, _Gate(self._limits.channel))

    def tidy(self) -> None:
        now = self._clock.steady()
        self._channels = {key: gate for key, gate in self._channels.items() if not gate.idle(now)}
