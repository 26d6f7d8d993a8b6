"""The way to Discord, and what all who use it must share."""

import aiohttp
import discord

from bot.chat.wire.errands import Errands
from bot.chat.wire.faces import Faces
from bot.chat.wire.lookout import Lookout
from bot.chat.wire.pacing import Limits, Pacer
from bot.chat.wire.strain import Strain
from bot.chat.wire.tokens import Tokens
from bot.chat.wire.workshop import Workshop
from bot.tables.clock import Clock
from bot.tables.outages import Outages


class Wire:
    def __init__(
        self,
        client: discord.Client,
        clock: Clock,
        outages: Outages,
        limits: Limits,
        token_session: aiohttp.ClientSession | None,
    ) -> None:
        self.client, self.clock = client, clock
        self.tokens = Tokens(client, token_session)
        self.errands = Errands()
        self.workshop = Workshop()
        self.pacer = Pacer(clock, limits)
        self.strain = Strain(clock)
        self.faces = Faces(client, clock, self.errands, self.pacer)
        self.lookout = Lookout(client, clock, self.errands, self.pacer, outages)

    async def close(self) -> None:
        self.workshop.close()
        await self.errands.cancel()
