"""All open tables. A player is at one running table of a server at most."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import NamedTuple
from weakref import WeakValueDictionary

from bot.store import players, tables
from bot.store.database import Database, Write
from bot.store.lists import ListHead
from bot.tables import saving, seating
from bot.tables.clock import Clock, Thinker
from bot.tables.state import Sitting, TableState
from bot.tables.table import Change, Table
from bot.views.advice import Strength
from bot.views.refusals import Refusal
from bot.views.table import Call, Occasion, Stage
from rules import HouseRules, Refused
from rules.scorelist import Player, PlayerId

log = logging.getLogger(__name__)

Watcher = Callable[[Table, TableState | None], None]  # told of each committed change, with the state before it


class Terms(NamedTuple):
    guild_id: int
    channel_id: int
    language: str
    size: int
    rounds: int
    rules: HouseRules
    strength: Strength = Strength.MIDDLING
    practice: bool = False
    time_limit: float | None = None  # seconds from the first deal


class Room:
    def __init__(self, db: Database, clock: Clock, thinker: Thinker) -> None:
        self.db, self.clock, self.thinker = db, clock, thinker
        self.tables: dict[int, Table] = {}
        self.watchers: list[Watcher] = []
        self._seated: defaultdict[PlayerId, set[int]] = defaultdict(set)
        self._arriving: WeakValueDictionary[PlayerId, asyncio.Lock] = WeakValueDictionary()

    async def resume(self) -> None:
        for list_id, sitting in (await tables.sittings(self.db)).items():
            try:
                table = self._table(await saving.load(self.db, list_id, sitting))
            except Exception:
                log.exception("Table %s cannot be resumed; it stays in the database", list_id)
                continue
            table.plan()
            self._changed(table, None)

    async def stop(self) -> None:
        for table in list(self.tables.values()):
            await table.stop()

    def table(self, guild_id: int | None, table_id: int) -> Table:
        table = self.tables.get(table_id)
        if not table or table.state.head.guild_id != guild_id:
            raise Refused(Refusal.TABLE_GONE)
        return table

    def tables_of(self, player: PlayerId) -> list[Table]:
        """The table that he is playing at first, then those that he could go back to, then those that he left."""
        seated = (self.tables[table_id] for table_id in self._seated.get(player, ()))
        return sorted(
            seated, key=lambda table: (not _holds(table, player), player in table.state.sitting.vacated, -table.id)
        )

    async def open(self, terms: Terms, opener: Player, computers: int = 0) -> Table:
        if computers >= terms.size:
            raise Refused(Refusal.TOO_MANY_COMPUTERS)
        seated = [opener, *(await self.computers(terms.guild_id) if computers else ())][: computers + 1]
        async with self._arrival(opener.id, None):
            table = self._table(self._new(terms, opener.id, seated))
            await table.open()
            return table

    async def open_club(
        self, terms: Terms, organiser: PlayerId, seated: Sequence[Player], also: Callable[[int], Iterable[Write]]
    ) -> Table:
        """A table that starts once all have tapped in. `also(list_id)` is saved in the same commit."""
        state = self._new(terms, organiser, seated)
        people = tuple(player for player in seated if not player.computer)
        state = state.having(club=True, away=frozenset(player.id for player in people))
        table = self._table(state.calling(Call(Occasion.MISSING, people, None, 0)))
        await table.open(*also(table.id))
        return table

    async def join(self, table: Table, player: Player) -> None:
        """Take a free chair, or one's own again."""
        if player.id not in table.state.people and not table.state.free_chairs:
            raise Refused(Refusal.TABLE_FULL)
        await self.attend(
            table,
            player.id,
            lambda s: seating.come_back(s, player.id) if player.id in s.people else seating.sit_down(s, player),
        )

    async def attend(self, table: Table, player: PlayerId, change: Change) -> None:
        """A change that makes this player present at the table."""
        async with self._arrival(player, table):
            await table.change(change)

    async def computers(self, guild_id: int) -> list[Player]:
        return await players.computers(self.db, guild_id, seating.COMPUTER_NAMES)

    async def fill(self, table: Table, by: PlayerId) -> None:
        computers = await self.computers(table.state.head.guild_id)
        await table.change(lambda state: seating.fill(state, by, computers))

    async def close(self, which: Callable[[ListHead], bool]) -> None:
        for table in [table for table in self.tables.values() if which(table.state.head)]:
            with suppress(Refused):
                await table.change(seating.close)

    async def forget(self, discord_id: int) -> None:
        for table in list(self.tables.values()):
            for player in [each for each in table.state.players.values() if each.discord_id == discord_id]:
                with suppress(Refused):
                    await table.change(partial(seating.forget, player=player.id))
        await self.db.commit(*players.forget(discord_id))

    @asynccontextmanager
    async def _arrival(self, player: PlayerId, at: Table | None) -> AsyncIterator[None]:
        async with self._arriving.setdefault(player, asyncio.Lock()):
            others = [table for table in self.tables_of(player) if table is not at and player in table.state.present]
            if any(_holds(table, player) for table in others):
                raise Refused(Refusal.SEATED_ELSEWHERE)
            for table in others:  # paused or finished: they must not start up again with him
                with suppress(Refused):
                    await table.change(partial(seating.step_away, player=player))
            for table in self.tables_of(player):  # all have left it, and he has now moved on
                if table is not at and table.state.deserted:
                    with suppress(Refused):
                        await table.change(seating.close)
            yield

    def _new(self, terms: Terms, opener: PlayerId, seated: Sequence[Player]) -> TableState:
        head = ListHead(
            id=self.db.new_id("lists"),
            guild_id=terms.guild_id,
            channel_id=terms.channel_id,
            online=True,
            rules=terms.rules,
            deals=terms.rounds * terms.size,
            practice=terms.practice,
            computers=any(player.computer for player in seated),
            opened_by=opener,
            opened_at=self.clock.now(),
        )
        everyone = {player.id: player for player in seated}
        sitting = Sitting(terms.size, terms.language, tuple(everyone), terms.strength, time_left=terms.time_limit)
        return TableState(head, sitting, everyone)

    def _table(self, state: TableState) -> Table:
        return Table(state, self.db, self.clock, self.thinker, self._changed)

    def _changed(self, table: Table, old: TableState | None) -> None:
        state = table.state
        if not old or old.sitting is not state.sitting:
            for player in old.people if old else ():
                self._seated[player].discard(table.id)
                if not self._seated[player]:
                    del self._seated[player]
            if state.sitting.stage is Stage.CLOSED:
                self.tables.pop(table.id, None)
            else:
                self.tables[table.id] = table
                for player in state.people:
                    self._seated[player].add(table.id)
                if state.head.computers:
                    self.thinker.warm()
        for watcher in self.watchers:
            watcher(table, old)


def _holds(table: Table, player: PlayerId) -> bool:
    sitting = table.state.sitting
    return sitting.stage in (Stage.LOBBY, Stage.PLAYING) and not sitting.closing and player not in sitting.away
