"""A loopback Discord, a bot process and a crowd of players, set up and taken down together."""

import asyncio
from contextlib import asynccontextmanager

from bot.chat.wire.faces import all_faces
from tests.loopback.limits import TOKEN
from tests.loopback.oracle import Oracle
from tests.loopback.players import Crowd, nothing
from tests.loopback.process import PATIENCE_SECONDS, SKATBOT, Bot, until
from tests.loopback.server import Loopback

LATENCY = 0.06
NEVER = 86_400  # seconds: no reminder or stand-in hides a stall


class Evening:
    def __init__(self, loopback, crowd, bot):
        self.loopback, self.crowd, self.bot = loopback, crowd, bot
        self.parties = list(crowd.parties.values())
        self.oracle = Oracle(crowd, bot.database)

    async def until(self, condition, what, seconds=PATIENCE_SECONDS):
        await until(lambda: condition() or not self.bot.running, what, seconds)
        assert self.bot.running, f"the bot ended with {self.bot.process.returncode}:\n{self.bot.log[-3000:]}"

    async def start(self):
        gateway = self.loopback.gateway
        sessions = gateway.identified
        self.bot.start()
        await self.until(lambda: gateway.identified > sessions, "the bot to connect")

    async def seat(self, tables_a_second=20, **options):
        async with asyncio.TaskGroup() as group:
            for party in self.parties:
                group.create_task(party.sit_down(**options))
                await asyncio.sleep(1 / tables_a_second)

    async def moves(self, number):
        """Wait until every table has gone this much further."""
        goals = [(party, party.moves + number) for party in self.parties]
        await self.until(lambda: all(party.moves >= goal for party, goal in goals), "a table that stalls")

    async def rest(self):
        """Stop tapping, and wait until every hand shows the newest state."""
        self.crowd.play(nothing)
        await self.until(lambda: not self.loopback.in_flight and self.oracle.up_to_date(), "a hand that is out of date")


@asynccontextmanager
async def evening(folder, tables, *, people=3, brisk=True, seed=1, faces=True, entry=SKATBOT, **settings):
    """The bot is not started yet. `faces` are uploaded already, as on any start but the first.

    A `brisk` Discord keeps up with players who tap at once: a tenth of the latency, and of a token's window.
    """
    scale = 0.1 if brisk else 1
    async with Loopback(LATENCY * scale, seed) as loopback:
        loopback.world.token_limit = TOKEN._replace(seconds=TOKEN.seconds * scale)
        for name in all_faces() if faces else ():
            loopback.world.add_emoji(name)
        crowd = Crowd(loopback, tables, people, seed)
        settings = {"pace": 0, "reminder_seconds": NEVER, "turn_seconds": NEVER} | settings
        bot = Bot(loopback.port, folder, entry, **settings)
        try:
            yield Evening(loopback, crowd, bot)
        finally:
            crowd.play(nothing)
            await bot.kill()
