"""What all club work shares: the database, the tables, and word of what has changed."""

import asyncio
from collections.abc import Callable, Hashable
from datetime import date
from enum import Enum, auto
from random import Random, SystemRandom
from typing import NamedTuple
from weakref import WeakValueDictionary

from bot.store import evenings, guilds
from bot.tables.room import Room
from bot.views.club import Problem
from rules import Refused
from rules.scorelist import PlayerId


class Subject(Enum):
    EVENING = auto()
    LIST = auto()


class Actor(NamedTuple):
    guild_id: int
    player: PlayerId
    organiser: bool

    def require_organiser(self) -> None:
        if not self.organiser:
            raise Refused(Problem.NOT_ORGANISER)


class Club:
    """It holds no results: each request reads what is committed, so a restart has nothing to restore."""

    def __init__(self, room: Room) -> None:
        self.room, self.db, self.now = room, room.db, room.clock.now
        self.random: Random = SystemRandom()
        self.watchers: list[Callable[[Subject, int], None]] = []
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    def lock(self, key: Hashable) -> asyncio.Lock:
        """A server's id guards all its club data, from reading it to committing the change."""
        return self._locks.setdefault(key, asyncio.Lock())

    def changed(self, subject: Subject, which: int) -> None:
        for watcher in self.watchers:
            watcher(subject, which)

    async def open_evenings_changed(self, guild_id: int) -> None:
        for head in await evenings.still_open(self.db, guild_id):
            self.changed(Subject.EVENING, head.id)

    async def today(self, guild_id: int) -> date:
        return await guilds.day_at(self.db, guild_id, self.now())
