"""Asking the computer. Under a seed, the same position gets the same answer, and is thought about once."""

import asyncio
import json
from collections.abc import Callable
from concurrent.futures import Future
from hashlib import blake2b
from typing import Any

from bot.store import days
from bot.store.database import Database
from bot.tables.clock import Clock, Thinker
from bot.views.advice import Strength
from rules import Phase, SeatView

MOST_IN_MEMORY = 4096  # enough to bridge the time until an answer is on the disk


class Answers:
    def __init__(self, db: Database, clock: Clock, thinker: Thinker) -> None:
        self._db, self._clock, self._thinker = db, clock, thinker
        self._asked: dict[bytes, asyncio.Task[str]] = {}

    def must_wait(self, phase: Phase, seed: int | None) -> bool:
        """Without a seed the computer plays on, less well, while its solver loads."""
        return seed is not None and phase is not Phase.AUCTION and not self._thinker.ready

    async def move(self, view: SeatView, strength: Strength, seed: int | None) -> str:
        return await self._ask(view, "move", seed, lambda own: self._thinker.move(view, strength, own))

    async def aside(
        self, view: SeatView, strength: Strength, seed: int | None, *, partner_gives_up: bool = False
    ) -> str:
        """Empty if it does nothing."""
        about = "partner" if partner_gives_up else "aside"
        return await self._ask(
            view, about, seed, lambda own: self._thinker.aside(view, strength, partner_gives_up, own)
        )

    def stop(self) -> None:
        for task in self._asked.values():
            task.cancel()

    async def _ask(
        self, view: SeatView, about: str, seed: int | None, think: Callable[[int | None], Future[Any]]
    ) -> str:
        if seed is None:
            return str(await self._clock.wait(think(None)) or "")
        position = json.dumps([seed, about, view], default=sorted)
        question = blake2b(position.encode(), digest_size=16).digest()
        task = self._asked.get(question)
        if not task or (task.done() and (task.cancelled() or task.exception())):
            task = self._asked[question] = asyncio.create_task(self._look_up(seed, question, think))
            if len(self._asked) > MOST_IN_MEMORY:
                del self._asked[next(iter(self._asked))]
        return await asyncio.shield(task)  # other tables may be waiting for it too

    async def _look_up(self, seed: int, question: bytes, think: Callable[[int], Future[Any]]) -> str:
        if (word := await days.answer(self._db, seed, question)) is None:
            word = str(await self._clock.wait(think(int.from_bytes(question[:7]))) or "")
            self._db.commit_soon(days.save_answer(seed, question, word))
        return word
