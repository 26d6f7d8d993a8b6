"""Errors to inject. Each is handed the call that it strikes, and either raises or spoils something."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

from tests.loopback.limits import Refusal, too_many


class Reset(Exception):
    """The connection is cut with no response."""


@dataclass
class Trouble:
    route: str
    strike: Callable[..., Awaitable[None]]
    every: int  # calls on that route
    times: int = 1  # still to come
    calls: int = 0

    def due(self, call):
        self.calls += call.route == self.route
        if self.times and self.calls >= self.every:
            self.calls, self.times = 0, self.times - 1
            return True
        return False


async def rate_limit(call):
    raise too_many(0.2, "user")


async def global_rate_limit(call):
    raise too_many(0.2, "global")


async def server_error(call):
    raise Refusal(500, 0, "Internal Server Error")


async def unavailable(call):
    raise Refusal(503, 0, "Service Unavailable")  # on the bot token, discord.py does not retry this one


async def reset(call):
    raise Reset


async def server_error_once_done(call):
    with suppress(Refusal):
        call.apply()
    raise Refusal(502, 0, "Bad Gateway")


async def reset_once_done(call):
    with suppress(Refusal):
        call.apply()
    raise Reset


async def slow(call):
    await asyncio.sleep(0.5)


async def dead_token(call):
    """10062 for an answer, 50027 for an edit."""
    call.interaction.dead = True


async def dead_once_done(call):
    call.apply()
    await dead_token(call)
    raise Refusal(502, 0, "Bad Gateway")


async def old_message(call):
    """30046, for this message from now on."""
    if call.edits:
        call.edits.too_old = True
