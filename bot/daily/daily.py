"""The days that are running: attempts, par and midnight."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from functools import partial
from weakref import WeakValueDictionary

from bot.daily import calendar
from bot.daily.day import CHAIR, Attempt, Day, outcome
from bot.store import days, guilds, lists
from bot.store.days import DayHead, Place
from bot.tables import play, seating, series
from bot.tables.room import Opening, Room
from bot.tables.state import TableState
from bot.tables.table import Table
from bot.views.advice import Strength
from bot.views.daily import AttemptView, Outcome, total
from bot.views.terms import Counts, Help, Position, prepared_terms
from rules import Phase, Refused, apply, new_game, view_for
from rules.scorelist import Player

log = logging.getLogger(__name__)

UPKEEP_SECONDS = 60


class Daily:
    def __init__(self, room: Room) -> None:
        self.room, self.db = room, room.db
        self.watchers: list[Callable[[Day], None]] = []  # told when its standings or its par have changed
        self.days: dict[int, Day] = {}  # those that are not over, by seed
        self._today: dict[int, Day] = {}  # by server
        self._locks: WeakValueDictionary[object, asyncio.Lock] = WeakValueDictionary()
        self._working: dict[int, asyncio.Task[None]] = {}  # on par, by seed
        room.watchers.append(self._table_changed)

    async def resume(self) -> None:
        for head in await days.not_over(self.db):
            day = self._keep(Day(head, [Outcome(*each) for each in head.par]))
            for player, list_id, place in await days.attempts(self.db, head.id):
                day.attempts[player] = Attempt(list_id, list(map(outcome, await lists.lines(self.db, list_id))), place)
            for attempt in day.attempts.values():
                if attempt.finished:  # a crash may have come between his last card and the day's message
                    self._finished(day, attempt)

    def stop(self) -> None:
        for task in self._working.values():
            task.cancel()

    def running(self, guild_id: int) -> Day | None:
        day = self._today.get(guild_id)
        return day if day and self.room.clock.now() < day.head.ends_at else None

    async def today(self, guild_id: int) -> Day:
        async with self._locks.setdefault(guild_id, asyncio.Lock()):
            if day := self.running(guild_id):
                return day
            deals, zone = await calendar.pick_deals(self.room), await guilds.time_zone(self.db, guild_id)
            dated, ends_at = calendar.next_day(self.room.clock.now(), zone, await days.last_day(self.db, guild_id))
            head = DayHead(self.db.new_id("days"), guild_id, dated, ends_at, secrets.randbits(63), deals)
            await self.db.commit(*days.add(head))
            return self._keep(Day(head))

    async def sit_down(self, guild_id: int, player: Player, place: Place, *, may_post: bool) -> Table | None:
        """At today's attempt, new or taken up again. None if he has had it."""
        day = await self.today(guild_id)
        day.arriving += 1
        try:
            return await self._sit_down(day, player, place, may_post)
        finally:
            day.arriving -= 1

    async def _sit_down(self, day: Day, player: Player, place: Place, may_post: bool) -> Table | None:
        assert player.discord_id
        head, mark = day.head, day.mark(player.discord_id)
        async with self._locks.setdefault(mark, asyncio.Lock()):
            if player.id not in day.attempts:
                if await days.marked(self.db, head.id, mark):
                    return None
                terms = prepared_terms(tuple(map(Position, head.deals)), Help.NONE, Counts.DAY, head.seed)
                opening = Opening(head.guild_id, place.channel_id, place.language, terms, strength=Strength.STRONG)
                saving = partial(days.add_attempt, head.id, player.id, mark)
                opened = await self.room.open(opening, player, 2, chair=CHAIR, also=saving)
                day.attempts[player.id] = Attempt(opened.id)
                self._work_on_par(day)
        attempt = day.attempts[player.id]
        attempt.place = place if may_post else None
        self.db.commit_soon(days.move_attempt(head.id, player.id, attempt.place))
        table = None if attempt.finished else self.room.tables.get(attempt.list_id)
        if table:
            await table.change(lambda state: seating.come_back(state, player.id))
        return table

    async def announce(self, guild_id: int, place: Place) -> None:
        self._publish(await self.today(guild_id), place)

    def view(self, state: TableState) -> AttemptView | None:
        day, player = self.days.get(state.terms.seed or 0), state.head.opened_by
        return day.view(player) if day and player in day.attempts else None

    async def upkeep(self) -> None:
        while True:
            try:
                await self._mind_the_calendar()
            except Exception:
                log.exception("The day's deals could not be brought up to date")
            now = self.room.clock.now()
            ends = [day.head.ends_at - now for day in self.days.values() if day.head.ends_at > now]
            await self.room.clock.sleep(min([UPKEEP_SECONDS, *ends]))

    async def _mind_the_calendar(self) -> None:
        now = self.room.clock.now()
        past = [day for day in self.days.values() if day.head.ends_at <= now and not day.arriving]
        for day in past:
            await self._end_attempts(day)
        for day in self.days.values():
            self._work_on_par(day)
        for day in past:
            if day.par_total is not None or not day.attempts:
                await self._end(day)
        for guild_id, place in (await days.mornings(self.db)).items():
            posted = (running := self.running(guild_id)) and running.head.place
            if not posted and calendar.morning_has_come(now, await guilds.time_zone(self.db, guild_id)):
                await self.announce(guild_id, place)

    async def _end_attempts(self, day: Day) -> None:
        for attempt in list(day.attempts.values()):
            if table := self.room.tables.get(attempt.list_id):
                with suppress(Refused):
                    await table.change(play.walk_out)
                    await table.change(series.drop)

    async def _end(self, day: Day) -> None:
        head, par = day.head, day.par_total or 0
        streaks, results = await days.streaks(self.db, head.guild_id, head.day - timedelta(1)), []
        for player, attempt in day.attempts.items():
            played, streak = attempt.outcomes, streaks.get(player, 0) + 1 if attempt.finished else 0
            results.append(days.save_result(head.id, player, len(played), total(played) - par, streak))
        await self.db.commit(*results, *days.end(head))
        day.over = True
        del self.days[head.seed]
        self._working.pop(head.seed, None)
        if self._today.get(head.guild_id) is day:
            del self._today[head.guild_id]
        self._changed(day)

    def _keep(self, day: Day) -> Day:
        self.days[day.head.seed] = self._today[day.head.guild_id] = day
        return day

    def _table_changed(self, table: Table, old: TableState | None) -> None:
        state = table.state
        day = self.days.get(state.terms.seed or 0)
        if day and old and old.lines is not state.lines:
            attempt = day.attempts[state.head.opened_by]
            attempt.outcomes = list(map(outcome, state.lines))
            if attempt.finished:
                self._finished(day, attempt)

    def _finished(self, day: Day, attempt: Attempt) -> None:
        self._publish(day, attempt.place if day is self.running(day.head.guild_id) else None)

    def _publish(self, day: Day, place: Place | None) -> None:
        """A day has one public message, in the first place that offers itself."""
        if place and not day.head.place:
            day.head = day.head._replace(place=place)
            self.db.commit_soon(days.save_place(day.head.id, place))
        self._changed(day)

    def _changed(self, day: Day) -> None:
        for watcher in self.watchers:
            watcher(day)

    def _work_on_par(self, day: Day) -> None:
        working = self._working.get(day.head.seed)
        if day.attempts and day.par_total is None and (not working or working.done()):
            self._working[day.head.seed] = asyncio.create_task(self._play_par(day))

    async def _play_par(self, day: Day) -> None:
        """The computer in all three seats. If this fails, the next upkeep goes on with it."""
        head = day.head
        for number, deal in list(enumerate(head.deals, 1))[len(day.par) :]:
            game = new_game(deal)
            while game.phase is not Phase.OVER:
                word = await self.room.answers.move(view_for(game, game.turn), Strength.STRONG, head.seed)
                game = apply(game, game.turn, word)
            day.par.append(outcome(play.line_of(game, number, (0, 1, 2))))
            self.db.commit_soon(days.save_par(head.id, day.par))
            self._changed(day)
