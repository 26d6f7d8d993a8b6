"""What tables are handed from outside: time, and something that thinks."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any, Protocol

from bot.views.advice import Hint, Review, Strength
from rules import Game, Seat, SeatView


@dataclass(frozen=True, slots=True)
class Clock:
    now: Callable[[], float] = time.time  # for dates and what is stored; it may be set back
    steady: Callable[[], float] = time.monotonic  # for durations
    sleep: Callable[[float], Awaitable[None]] = asyncio.sleep
    wait: Callable[[Future[Any]], Awaitable[Any]] = asyncio.wrap_future  # for a thought
    pace: float = 1


class Thinker(Protocol):
    def move(self, view: SeatView, strength: Strength) -> Future[str]: ...
    def aside(self, view: SeatView, strength: Strength, partner_gives_up: bool) -> Future[str | None]: ...
    def hint(self, view: SeatView) -> Future[Hint]: ...
    def review(self, game: Game, seat: Seat) -> Future[Review]: ...
    def warm(self) -> object: ...
