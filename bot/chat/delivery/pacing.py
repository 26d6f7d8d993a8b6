"""Keeps requests on the bot token under Discord's limits, which discord.py only learns of by hitting them."""

from collections import deque
from typing import NamedTuple

from bot.tables.clock import Clock


class Limit(NamedTuple):
    requests: int
    seconds: float
    reserve: int  # of those requests, kept for urgent ones
    routine_gap: float
    urgent_gap: float


class Limits(NamedTuple):
    channel: Limit = Limit(5, 5.3, reserve=2, routine_gap=2.0, urgent_gap=0)
    everywhere: Limit = Limit(46, 1.05, reserve=8, routine_gap=1 / 34, urgent_gap=1 / 41)


_NO_LIMIT = Limit(1, 0, 0, 0, 0)
NO_LIMITS = Limits(_NO_LIMIT, _NO_LIMIT)  # for a simulated Discord


class _Gate:
    def __init__(self, limit: Limit) -> None:
        self._limit = limit
        self._sent: deque[float] = deque(maxlen=limit.requests)
        self._next = [0.0, 0.0]  # the next free slot of routine and of urgent requests

    def opens_at(self, urgent: bool) -> float:
        allowed = self._limit.requests - (0 if urgent else self._limit.reserve)
        return self._sent[-allowed] + self._limit.seconds if len(self._sent) >= allowed else 0

    def book(self, urgent: bool, now: float) -> float:
        """First come, first served within a lane."""
        slot = max(now, self._next[urgent], self.opens_at(urgent))
        self._next[urgent] = slot + (self._limit.urgent_gap if urgent else self._limit.routine_gap)
        return slot

    def stamp(self, now: float) -> None:
        self._sent.append(now)

    def idle(self, now: float) -> bool:
        return max(*self._next, *self._sent) + self._limit.seconds < now


class Pacer:
    def __init__(self, clock: Clock, limits: Limits) -> None:
        self._clock, self._limits = clock, limits
        self._everywhere = _Gate(limits.everywhere)
        self._channels: dict[int, _Gate] = {}

    async def turn(self, channel_id: int | None, *, urgent: bool) -> None:
        """Wait until a request may go. Routine ones give way to urgent ones."""
        now = self._clock.now
        while True:
            for book_in_channel in (True, False) if channel_id else (False,):
                gate = self._channel(channel_id) if book_in_channel and channel_id else self._everywhere
                if (wait := gate.book(urgent, now()) - now()) > 0:
                    await self._clock.sleep(wait)
            gates = (self._everywhere, self._channel(channel_id)) if channel_id else (self._everywhere,)
            if all(gate.opens_at(urgent) <= now() + 0.002 for gate in gates):  # a timer may fire a tick early
                for gate in gates:
                    gate.stamp(now())
                return

    def _channel(self, channel_id: int) -> _Gate:
        return self._channels.get(channel_id) or self._channels.setdefault(channel_id, _Gate(self._limits.channel))

    def tidy(self) -> None:
        now = self._clock.now()
        self._channels = {key: gate for key, gate in self._channels.items() if not gate.idle(now)}
