"""The Discord client: what it is made of, and what it does on Discord's events."""

import importlib
import logging

import aiohttp
import discord
from discord import app_commands

from bot.chat import slash
from bot.chat.club.asking import Typed
from bot.chat.club.commands import club
from bot.chat.club.posts import Posts
from bot.chat.club.recent import Recent
from bot.chat.delivery.announcer import Announcer
from bot.chat.delivery.pacing import Limits, Pacer
from bot.chat.delivery.strain import Strain
from bot.chat.delivery.writer import Errands
from bot.chat.faces import Faces
from bot.chat.routing import route
from bot.chat.seats import skat
from bot.club.club import Club
from bot.club.sheets.reading import Sheet
from bot.store import guilds
from bot.store.database import CommitFailed
from bot.tables.room import Room
from bot.tables.series import HOUR

log = logging.getLogger(__name__)

FEATURES = ("hand_taps", "scores", "settings")  # importing one declares its commands and taps
PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, create_public_threads=True, attach_files=True
)
KEPT_AFTER_REMOVAL = 30 * 24 * HOUR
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
        self.room, self.db, self.clock, self.privacy_url = room, room.db, room.clock, privacy_url
        self.errands, self.requests = Errands(), Errands()
        self.token_session, self.strain = token_session, Strain(self.clock)
        self.pacer = Pacer(self.clock, limits or Limits())
        self.faces = Faces(self)
        self.announcer = Announcer(self)
        self.club = Club(room)
        self.posts = Posts(self)
        self.drafts: Recent[tuple[int, str], Typed] = Recent(500)  # refused forms, by user and form
        self.previews: Recent[int, tuple[int, Sheet]] = Recent(8)  # imports that await a yes, by server
        self.tree = app_commands.CommandTree(self)
        for feature in FEATURES:
            importlib.import_module(f"bot.chat.{feature}")
        self.tree.add_command(skat)
        self.tree.add_command(club)

    @property
    def invite_link(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)

    async def setup_hook(self) -> None:
        await slash.sync(self)
        await self.faces.load()
        await self.announcer.resume()
        await self.posts.resume()
        self.errands.start(self._tidy())
        self.errands.start(self._purge())

    async def close(self) -> None:
        await self.room.stop()
        await self.requests.cancel()
        for hand in self.announcer.hands():
            hand.save()
        await self.errands.cancel()
        await super().close()

    async def on_interaction(self, interaction: "discord.Interaction[SkatBot]") -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await route(interaction)

    async def on_ready(self) -> None:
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
            self.pacer.tidy()
            self.strain.tidy()

    async def _purge(self) -> None:
        while True:
            await self.clock.sleep(HOUR)
            for guild_id in await guilds.removed_before(self.db, self.clock.now() - KEPT_AFTER_REMOVAL):
                open_tables = any(table.state.head.guild_id == guild_id for table in self.room.tables.values())
                if not open_tables and not self.get_guild(guild_id):
                    try:
                        await guilds.purge(self.db, guild_id)
                    except CommitFailed:
                        break
