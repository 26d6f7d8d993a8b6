"""What tables are handed from outside: time, and something that thinks."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any, Protocol

from bot.views.advice import Hint, Review, Strength
from rules import Card, Game, Seat, SeatView


@dataclass(frozen=True, slots=True)
class Clock:
    now: Callable[[], float] = time.time  # for dates and what is stored; it may be set back
    steady: Callable[[], float] = time.monotonic  # for durations
    sleep: Callable[[float], Awaitable[None]] = asyncio.sleep
    wait: Callable[[Future[Any]], Awaitable[Any]] = asyncio.wrap_future  # for a thought
    pace: float = 1


class Thinker(Protocol):
    ready: bool  # it has its full strength

    def move(self, view: SeatView, strength: Strength, seed: int | None) -> Future[str]: ...
    def aside(
        self, view: SeatView, strength: Strength, partner_gives_up: bool, seed: int | None
    ) -> Future[str | None]: ...
    def hint(self, view: SeatView) -> Future[Hint]: ...
    def review(self, game: Game, seat: Seat) -> Future[Review]: ...
    def declarers(self, deals: Sequence[Sequence[Card]]) -> Future[list[Seat | None]]: ...
    def warm(self) -> object: ...
