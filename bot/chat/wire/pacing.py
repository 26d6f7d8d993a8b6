"""Keeps requests on the bot token under Discord's limits, which discord.py only learns of by hitting them."""

from bisect import bisect_left, insort
from collections.abc import Sequence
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
    old_messages: Limit = Limit(2.1, burst=1)  # edits in one channel, of messages over an hour old: at most 3 in 6 s


NO_LIMITS = Limits(Limit(0, 1), Limit(0, 1), Limit(0, 1))  # for a simulated Discord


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
        self._channels: dict[tuple[int, Limit], _Gate] = {}
        self._numbers = count()

    async def turn(self, channel_id: int | None, *, urgent: bool, old: bool = False) -> None:
        """Wait until a request may go: urgent ones first, and otherwise in the order of asking."""
        ticket, now = _Ticket(not urgent, next(self._numbers)), self._clock.steady
        limits = (self._limits.old_messages, self._limits.channel) if old else (self._limits.channel,)
        gates = [self._gate(channel_id, limit) for limit in limits] if channel_id else []
        gates.append(self._everywhere)
        try:
            while wait := _wait(gates, ticket, now()):
                await self._clock.sleep(wait)
            for gate in gates:
                gate.stamp(now())
        finally:
            for gate in gates:
                gate.leave(ticket)

    def _gate(self, channel_id: int, limit: Limit) -> _Gate:
        return self._channels.get((channel_id, limit)) or self._channels.setdefault((channel_id, limit), _Gate(limit))

    def tidy(self) -> None:
        now = self._clock.steady()
        self._channels = {key: gate for key, gate in self._channels.items() if not gate.idle(now)}


def _wait(gates: Sequence[_Gate], ticket: _Ticket, now: float) -> float:
    """At the first gate that is shut. A request that waits there must not hold others up at the later ones."""
    for number, gate in enumerate(gates, 1):
        if (wait := gate.wait(ticket, now)) > TICK:
            for later in gates[number:]:
                later.leave(ticket)
            return wait
    return 0
