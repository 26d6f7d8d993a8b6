"""Finds out whether Discord can be reached, so that nobody loses a game while it cannot."""

import asyncio

import discord

from bot.chat.wire import errors
from bot.chat.wire.errands import Errands
from bot.chat.wire.pacing import Pacer
from bot.tables.clock import Clock
from bot.tables.outages import Outages

STARTING = "the bot is starting"
UNREACHABLE = "Discord does not answer"
TRUSTED_SECONDS = 2  # an answer this recent is not asked for again


def shard_down(shard_id: int) -> str:
    return f"the gateway is down (shard {shard_id})"


class Lookout:
    def __init__(self, client: discord.Client, clock: Clock, errands: Errands, pacer: Pacer, outages: Outages) -> None:
        self._client, self._clock, self._errands, self._pacer, self._outages = client, clock, errands, pacer, outages
        self._looking: asyncio.Task[None] | None = None
        self._trusted_until = 0.0
        outages.look_for_one = self._wait_for_a_look

    def suspect(self) -> None:
        """A request has failed, which may or may not be its own fault."""
        if not self._looking and not self._outages.going_on and self._clock.steady() >= self._trusted_until:
            self._looking = self._errands.start(self._look())

    async def _wait_for_a_look(self) -> None:
        self.suspect()
        if self._looking:
            await asyncio.shield(self._looking)

    async def _look(self) -> None:
        try:
            if await self._answers():
                self._trusted_until = self._clock.steady() + TRUSTED_SECONDS
            else:
                self._outages.last_until(UNREACHABLE, self._answers)
        finally:
            self._looking = None

    async def _answers(self) -> bool:
        await self._pacer.turn(None, urgent=True)
        began = self._clock.steady()
        try:
            await self._client.application_info()
        except errors.FAILURES as error:
            return not errors.passing(error)
        return self._clock.steady() - began < errors.REQUEST_SECONDS  # else discord.py has sat an outage out
