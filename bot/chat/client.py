"""The Discord client: what it is made of, and what it does on Discord's events."""

import logging

import aiohttp
import discord

from bot.chat.calls import Calls
from bot.chat.club.features import register_club
from bot.chat.club.posts import Posts
from bot.chat.daily import DailyDeals
from bot.chat.delivery.announcer import Announcer
from bot.chat.erasing import Eraser
from bot.chat.hand_taps import HandTaps
from bot.chat.lessons import Lessons
from bot.chat.reviews import Reviews
from bot.chat.routing import Router
from bot.chat.scores import Scores
from bot.chat.seats import Seats
from bot.chat.settings import Settings
from bot.chat.slash import Commands
from bot.chat.wire import Wire
from bot.chat.wire.lookout import STARTING, shard_down
from bot.chat.wire.pacing import Limits
from bot.club.club import Club
from bot.daily.daily import Daily
from bot.store import guilds
from bot.tables.room import Room

log = logging.getLogger(__name__)

UPKEEP_SECONDS = 20


class SkatBot(discord.AutoShardedClient):
    def __init__(
        self,
        room: Room,
        *,
        limits: Limits | None = None,
        privacy_url: str | None = None,
        shard_count: int | None = None,
        token_session: aiohttp.ClientSession | None = None,
    ) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=shard_count,
        )
        self.room, self.db, self.clock = room, room.db, room.clock
        self.wire = wire = Wire(self, room.clock, room.outages, limits or Limits(), token_session)
        self.daily = Daily(room)
        self.announcer = announcer = Announcer(wire, room, self.daily)
        scores = Scores(room)
        self.daily_deals = DailyDeals(wire, self.daily, announcer, scores)
        self.club = Club(room)
        self.posts = Posts(wire, self.club)
        self._eraser = Eraser(wire, room)
        self.router = router = Router(wire, room.db)
        self.commands = commands = Commands(self, router)
        self.tree = commands.tree
        Seats(room, announcer).register(router, commands)
        self.daily_deals.register(router, commands)
        hand_taps = HandTaps(room, announcer)
        hand_taps.register(router)
        Calls(wire, room, hand_taps).register(router)
        Lessons(room, announcer).register(router, commands, hand_taps)
        scores.register(router, commands)
        Reviews(room, announcer).register(router)
        Settings(room, announcer, privacy_url).register(router, commands)
        register_club(router, commands, wire, self.club, self.daily_deals.week)

    async def setup_hook(self) -> None:
        self.room.outages.begin(STARTING)
        await self.commands.sync(self.db)
        await self.wire.faces.load()
        await self.daily.resume()
        await self.announcer.resume()
        self.daily_deals.redraw()
        self.wire.errands.start(self.daily.upkeep())
        await self.posts.resume()
        self.wire.errands.start(self._tidy())
        self.wire.errands.start(self._eraser.purge_servers())

    async def close(self) -> None:
        self.daily.stop()
        await self.room.stop()
        await self.router.requests.cancel()
        for hand in self.announcer.hands():
            hand.save()
        await self.wire.close()
        await super().close()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await self.router.route(interaction)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.room.outages.begin(shard_down(shard_id))

    async def on_shard_connect(self, shard_id: int) -> None:
        self.room.outages.end(shard_down(shard_id))

    on_shard_resumed = on_shard_connect

    async def on_ready(self) -> None:
        self.room.outages.end(STARTING)
        log.info("Connected to %s servers, with %s open tables", len(self.guilds), len(self.room.tables))
        # The bot may have been removed from a server while it was down.
        self.db.commit_soon(guilds.only_present((guild.id for guild in self.guilds), self.clock.now()))

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self.db.commit_soon(guilds.present(guild.id))

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self.db.commit_soon(guilds.removed(guild.id, self.clock.now()))
        await self.room.close(lambda head: head.guild_id == guild.id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.room.close(lambda head: head.channel_id == channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.room.close(lambda head: head.channel_id == event.thread_id)

    async def _tidy(self) -> None:
        while True:
            await self.clock.sleep(UPKEEP_SECONDS)
            for hand in self.announcer.hands():
                hand.age()
            self.wire.pacer.tidy()
            self.wire.strain.tidy()
