"""All open tables: opening, joining and closing them."""

import logging
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from random import SystemRandom
from typing import NamedTuple

from bot.store import players, tables
from bot.store.database import Database, Write
from bot.store.lists import ListHead
from bot.tables import knocking, saving, seating
from bot.tables.answers import Answers
from bot.tables.clock import Clock, Thinker
from bot.tables.outages import Outages
from bot.tables.series import Dealer
from bot.tables.state import Sitting, TableState
from bot.tables.table import Change, Table
from bot.tables.whereabouts import Whereabouts
from bot.views.advice import Strength
from bot.views.refusals import Refusal
from bot.views.table import Occasion, Ping, Stage
from bot.views.terms import Counts, Help, Terms, TurnClock
from rules import OFFICIAL, Card, HouseRules, Refused, shuffled
from rules.scorelist import Player, PlayerId

log = logging.getLogger(__name__)

Watcher = Callable[[Table, TableState | None], None]  # told of each committed change, with the state before it
Also = Callable[[int], Iterable[Write]]  # from a new table's id, what is saved in the same commit


class Opening(NamedTuple):
    """What a new table is to be."""

    guild_id: int
    channel_id: int
    language: str
    terms: Terms
    size: int = 3
    rounds: int = 1  # unless the terms bring their own deals
    rules: HouseRules = OFFICIAL
    strength: Strength = Strength.MIDDLING
    time_limit: float | None = None  # seconds from the first deal


def _nothing(_: int) -> Iterable[Write]:
    return ()


def _shuffle() -> tuple[Card, ...]:
    return shuffled(SystemRandom())


class Room:
    def __init__(
        self,
        db: Database,
        clock: Clock,
        thinker: Thinker,
        turn_clock: TurnClock | None = None,
        shuffle: Callable[[], tuple[Card, ...]] = _shuffle,
    ) -> None:
        self.db, self.clock, self.thinker = db, clock, thinker
        self.turn_clock = turn_clock or TurnClock()  # the host's, for the terms of new tables
        self.answers = Answers(db, clock, thinker)
        self.dealer = Dealer(partial(db.new_id, "games"), shuffle)
        self.tables: dict[int, Table] = {}
        self.watchers: list[Watcher] = []
        self.after_forgetting: list[Callable[[], None]] = []  # to redraw what may still show his name
        self.whereabouts = Whereabouts()
        self.outages = Outages(clock, self._mind_outages)
        db.on_failure = partial(self.outages.last_until, "commits fail", db.writable)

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
        self.outages.stop()
        for table in list(self.tables.values()):
            await table.stop()
        self.answers.stop()

    def table(self, guild_id: int | None, table_id: int) -> Table:
        table = self.tables.get(table_id)
        if not table or table.state.head.guild_id != guild_id:
            raise Refused(Refusal.TABLE_GONE)
        return table

    async def open(
        self, opening: Opening, opener: Player, computers: int = 0, *, chair: int = 0, also: Also = _nothing
    ) -> Table:
        """The opener takes this chair. In the first deal, chair 0 deals."""
        if computers >= opening.size:
            raise Refused(Refusal.TOO_MANY_COMPUTERS)
        seated = (await self.computers(opening.guild_id))[:computers] if computers else []
        seated.insert(chair, opener)
        table = self._table(self._new(opening, opener.id, seated))
        async with self.whereabouts.arrival(opener.id, table):
            await table.open(*also(table.id))
        return table

    async def open_drawn(self, opening: Opening, organiser: PlayerId, seated: Sequence[Player], also: Also) -> Table:
        """A table that starts once all have tapped in."""
        people = tuple(player for player in seated if not player.computer)
        state = self._new(opening, organiser, seated).having(away=frozenset(player.id for player in people))
        table = self._table(state.pinging(Ping(Occasion.MISSING, people, None, 0)))
        await table.open(*also(table.id))
        return table

    async def join(self, table: Table, player: Player) -> None:
        """Take a free chair, or one's own again, or else ask for a computer's."""
        if player.id not in table.state.people:
            if table.state.computer_chairs and not table.state.free_chairs:
                self.whereabouts.require_free(player.id, table)
                unwatched = table.idle_seconds > self.turn_clock.reminder_seconds
                await table.change(partial(knocking.knock, player=player, unwatched=unwatched))
                return
            seating.require_free_chair(table.state)
        await self.attend(
            table,
            player.id,
            lambda s: seating.come_back(s, player.id) if player.id in s.people else seating.sit_down(s, player),
        )

    async def admit(self, table: Table, by: PlayerId, player: PlayerId) -> None:
        """Give a computer's chair to someone who asked for it, unless he has sat down elsewhere since."""
        if self.whereabouts.is_held(player, table):
            await table.change(partial(knocking.withdraw, player=player))
        if player not in table.state.knocking:
            raise Refused(Refusal.KNOCK_OVER)
        await self.attend(table, player, partial(knocking.admit, by=by, player=player))

    async def attend(self, table: Table, player: PlayerId, change: Change) -> None:
        """A change that makes this player present at the table."""
        async with self.whereabouts.arrival(player, table):
            await table.change(change)

    async def computers(self, guild_id: int) -> list[Player]:
        return await players.computers(self.db, guild_id, seating.COMPUTER_NAMES)

    async def fill(self, table: Table, by: PlayerId) -> None:
        computers = await self.computers(table.state.head.guild_id)
        await table.change(lambda state: seating.fill(state, by, computers))

    async def close(self, which: Callable[[ListHead], bool]) -> None:
        for table in [table for table in self.tables.values() if which(table.state.head)]:
            if table.state.terms.counts is not Counts.DAY:  # it ends at midnight, and no stand-in may play it
                with suppress(Refused):
                    await table.change(seating.close)

    async def forget(self, discord_id: int) -> None:
        for table in list(self.tables.values()):
            for player in [each for each in table.state.players.values() if each.discord_id == discord_id]:
                with suppress(Refused):
                    await table.change(partial(seating.forget, player=player.id))
        await self.db.commit(*players.forget(discord_id))
        for redraw in self.after_forgetting:
            redraw()

    def _new(self, opening: Opening, opener: PlayerId, seated: Sequence[Player]) -> TableState:
        terms = opening.terms
        head = ListHead(
            id=self.db.new_id("lists"),
            guild_id=opening.guild_id,
            channel_id=opening.channel_id,
            online=True,
            rules=opening.rules,
            deals=len(terms.positions) or opening.rounds * opening.size,
            practice=terms.help is Help.PRACTICE,
            computers=any(player.computer for player in seated),
            opened_by=opener,
            opened_at=self.clock.now(),
            hidden=terms.counts in (Counts.DAY, Counts.NOTHING),
        )
        everyone = {player.id: player for player in seated}
        sitting = Sitting(
            opening.size, opening.language, tuple(everyone), terms, opening.strength, time_left=opening.time_limit
        )
        return TableState(head, sitting, everyone)

    def _table(self, state: TableState) -> Table:
        return Table(state, self.db, self.clock, self.outages, self.answers, self.dealer, self._changed)

    def _mind_outages(self) -> None:
        for table in self.tables.values():
            table.mind_outages()

    def _changed(self, table: Table, old: TableState | None) -> None:
        state = table.state
        if not old or old.sitting is not state.sitting:
            self.whereabouts.note(table, old)
            if state.sitting.stage is Stage.CLOSED:
                self.tables.pop(table.id, None)
            else:
                self.tables[table.id] = table
                if state.head.computers:
                    self.thinker.warm()
        for watcher in self.watchers:
            watcher(table, old)
