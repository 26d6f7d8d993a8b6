"""Who sits where. A player is at one running, binding table of a server at most."""

import asyncio
import math
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from weakref import WeakValueDictionary

from bot.tables import seating, series
from bot.tables.state import TableState
from bot.tables.table import Change, Table
from bot.views.refusals import Refusal
from bot.views.table import Stage
from bot.views.terms import Counts
from rules import Refused
from rules.scorelist import PlayerId

MOST_PAUSED_ALONE = 1  # of one player's tables with computers; older ones close


class Whereabouts:
    def __init__(self) -> None:
        self._seated: defaultdict[PlayerId, set[Table]] = defaultdict(set)
        self._arriving: WeakValueDictionary[PlayerId, asyncio.Lock] = WeakValueDictionary()

    def note(self, table: Table, old: TableState | None) -> None:
        for player in old.people if old else ():
            self._seated[player].discard(table)
            if not self._seated[player]:
                del self._seated[player]
        if table.state.sitting.stage is not Stage.CLOSED:
            for player in table.state.people:
                self._seated[player].add(table)

    def tables_of(self, player: PlayerId) -> list[Table]:
        """Where others wait for him, then where he played last, where he could go back to, and what he has left."""
        moved_on = self.held_at(player) is not None
        return sorted(self._seated.get(player, ()), key=partial(_distance, player, moved_on))

    def held_at(self, player: PlayerId) -> Table | None:
        """The one table that may keep him from another."""
        binding = (table for table in self._seated.get(player, ()) if table.state.terms.binding)
        return next((table for table in binding if _holds(table, player)), None)

    def is_playing(self, player: PlayerId) -> bool:
        """Or waiting to, with other people."""
        table = self.held_at(player)
        return table is not None and not table.state.alone

    def is_held(self, player: PlayerId, wanted: Table) -> bool:
        others = self._binding(player, but=wanted)
        return any(_holds(table, player) and not _gives_way(table, wanted, player) for table in others)

    def require_free(self, player: PlayerId, wanted: Table) -> None:
        if self.is_held(player, wanted):
            raise Refused(Refusal.SEATED_ELSEWHERE)

    @asynccontextmanager
    async def arrival(self, player: PlayerId, at: Table) -> AsyncIterator[None]:
        """Around the change that makes him present at this table."""
        async with self._arriving.setdefault(player, asyncio.Lock()):
            if at.state.terms.binding:
                await self._leave_others(player, at)
            yield
            if at.state.terms.counts is Counts.NOTHING:  # one at a time, or they would pile up
                for table in self.tables_of(player):
                    if table is not at and table.state.terms.counts is Counts.NOTHING:
                        await _if_open(table, series.drop)

    def _binding(self, player: PlayerId, but: Table) -> list[Table]:
        return [table for table in self.tables_of(player) if table is not but and table.state.terms.binding]

    async def _leave_others(self, player: PlayerId, at: Table) -> None:
        self.require_free(player, at)
        others = self._binding(player, but=at)
        for table in others:
            if player in table.state.present:  # paused, finished or his alone: it must not go on without him
                await _if_open(table, partial(seating.step_away, player=player))
            if table.state.deserted:  # all have left it, and he has now moved on
                await _if_open(table, seating.close)
        paused = [table for table in others if table.state.people == [player]]
        for table in paused[MOST_PAUSED_ALONE:]:
            await _if_open(table, seating.close)


async def _if_open(table: Table, change: Change) -> None:
    with suppress(Refused):
        await table.change(change)


def _holds(table: Table, player: PlayerId) -> bool:
    sitting = table.state.sitting
    return sitting.stage in (Stage.LOBBY, Stage.PLAYING) and not sitting.closing and player not in sitting.away


def _gives_way(table: Table, wanted: Table, player: PlayerId) -> bool:
    """Computers wait for someone who joins people or goes back to a table, or who has let theirs lie."""
    clock = table.state.terms.clock
    opens_one = wanted.state.sitting.stage is Stage.LOBBY and wanted.state.people == [player]
    return table.state.alone and (not opens_one or not clock or table.idle_seconds > clock.turn_seconds)


def _awaits(table: Table, player: PlayerId, moved_on: bool) -> bool:
    """Other people wait for him, even if a stand-in has taken over."""
    state = table.state
    if _holds(table, player):
        return not state.alone
    has_left = moved_on or player in state.sitting.vacated or player in state.sitting.successors
    goes_on = bool(state.present) and state.sitting.stage is not Stage.FINISHED and not state.sitting.closing
    return goes_on and not has_left


def _in_use(table: Table, player: PlayerId) -> bool:
    state = table.state
    if state.terms.binding:
        return player in state.present and not state.sitting.closing
    played_out = len(state.lines) == state.head.deals
    return _holds(table, player) and not played_out


def _distance(player: PlayerId, moved_on: bool, table: Table) -> tuple[bool, float, bool, bool, int]:
    state, idle = table.state, table.idle_seconds if _in_use(table, player) else math.inf
    left = player in state.sitting.vacated
    return not _awaits(table, player, moved_on), idle, not state.terms.binding, left, -table.id
