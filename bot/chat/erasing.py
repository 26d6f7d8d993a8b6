"""Deleting the data of servers that have removed the bot, and clearing what was deleted from the disk."""

import asyncio
from contextlib import suppress

from bot.chat.wire import Wire
from bot.store import forgotten, guilds
from bot.store.database import CommitFailed
from bot.tables.room import Room
from bot.views.terms import HOUR

KEPT_AFTER_REMOVAL = 30 * 24 * HOUR
REST_SECONDS = 5  # between erasures, each of which holds other commits up


class Eraser:
    def __init__(self, wire: Wire, room: Room) -> None:
        self._wire, self._room, self._db, self._clock = wire, room, room.db, room.clock
        self._due = False
        self._erasing: asyncio.Task[None] | None = None
        room.after_forgetting.append(self._erase)

    async def purge_servers(self) -> None:
        while True:
            await self._clock.sleep(HOUR)
            with suppress(CommitFailed):
                for guild_id in await guilds.removed_before(self._db, self._clock.now() - KEPT_AFTER_REMOVAL):
                    open_tables = any(table.state.head.guild_id == guild_id for table in self._room.tables.values())
                    if not open_tables and not self._wire.client.get_guild(guild_id):
                        await guilds.purge(self._db, guild_id)
                        self._erase()

    def _erase(self) -> None:
        self._due = True
        if not self._erasing or self._erasing.done():
            self._erasing = self._wire.errands.start(self._keep_erasing())

    async def _keep_erasing(self) -> None:
        while self._due:
            self._due = False
            if not await forgotten.erase(self._db):
                self._due = True
            await self._clock.sleep(REST_SECONDS)
