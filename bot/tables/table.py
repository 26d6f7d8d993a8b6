"""One live table: every change is checked, committed, and only then announced."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from random import SystemRandom

from bot.store.database import CommitFailed, Database, Write
from bot.tables import play, saving, series
from bot.tables.chores import Chore, Job, next_chore, strength_at
from bot.tables.clock import Clock, Thinker
from bot.tables.state import TableState
from bot.views.refusals import Refusal
from bot.views.table import Stage
from rules import Card, Refused, Seat, legal_moves, shuffled, view_for
from rules.game import Act

log = logging.getLogger(__name__)

Change = Callable[[TableState], TableState]
RETRY_SECONDS = 5


class Table:
    def __init__(
        self,
        state: TableState,
        db: Database,
        clock: Clock,
        thinker: Thinker,
        announce: Callable[["Table", TableState | None], None],
    ) -> None:
        self.state = state
        self.id = state.head.id
        self._db, self._clock, self._thinker, self._announce = db, clock, thinker, announce
        self._lock = asyncio.Lock()  # held across a commit, never across a request to Discord
        self._aged_at = self._beat_at = clock.now()
        self._beat: object = None
        self._planned: object = None
        self._timer: asyncio.Task[None] | None = None
        self._stopped = False

    async def open(self, *also: Write) -> None:
        """Save a new table, and `also` in the same commit."""
        await self._save(None, series.settle(self.state, self._deal), also)

    async def change(self, change: Change, *, by_stand_in: bool = False) -> None:
        """Raises `Refused`, `IllegalMove` or `CommitFailed`; then nothing has changed, here or on disk."""
        async with self._lock:
            old = self.state
            if old.sitting.stage is Stage.CLOSED:
                raise Refused(Refusal.TABLE_GONE)
            new, now = change(old), self._clock.now()
            if new is old:
                return
            ages = new.sitting is not old.sitting
            if ages:
                new = series.settle(series.aged(new, now - self._aged_at), self._deal)
            await self._save(old, new, (), by_stand_in=by_stand_in)
            if ages:
                self._aged_at = now

    async def _save(
        self, old: TableState | None, new: TableState, also: tuple[Write, ...], *, by_stand_in: bool = False
    ) -> None:
        await self._db.commit(*saving.changes(self._db, old, new, self._clock.now(), by_stand_in=by_stand_in), *also)
        self.state = new
        self.plan()
        self._announce(self, old)

    async def stop(self) -> None:
        """Stop the clocks, and save how long they ran."""
        self._stopped = True
        self.plan()
        async with self._lock:
            now = self._clock.now()
            aged = series.aged(self.state, now - self._aged_at)
            self._db.commit_soon(*saving.changes(self._db, self.state, aged, now, by_stand_in=False))

    def _deal(self) -> tuple[int, tuple[Card, ...]]:
        return self._db.new_id("games"), shuffled(SystemRandom())

    def plan(self) -> None:
        """Set the one timer. Drafts and acts out of turn win nobody any time."""
        state, game = self.state, self.state.game
        sitting = state.sitting
        over = self._stopped or sitting.stage is Stage.CLOSED
        turn = game and (game.step, game.phase, strength_at(state, game.turn), state.draft(game.turn).extended_at)
        beat = (sitting.stage, sitting.game_id, sitting.waited, turn)
        if beat != self._beat:
            self._beat, self._beat_at = beat, self._clock.now()
        chore = None if over else next_chore(state, self._clock)
        if (planned := (beat, chore, game and len(game.moves))) != self._planned:
            if self._timer:
                self._timer.cancel()
            self._planned = planned
            self._timer = asyncio.create_task(self._do(chore, planned)) if chore else None

    async def _do(self, chore: Chore, planned: object) -> None:
        due = self._beat_at + chore.after
        while planned == self._planned:
            try:
                change, by_stand_in = await self._prepare(chore)
                if (wait := due - self._clock.now()) > 0:
                    await self._clock.sleep(wait)
                self._timer = None  # a commit must not be cancelled
                await self.change(partial(self._if_still, planned, change), by_stand_in=by_stand_in)
                if planned == self._planned:
                    self._planned = None
                    self.plan()
                return
            except Refused:
                return
            except Exception as error:
                log.error(
                    "Table %s could not %s", self.id, chore.job.name, exc_info=not isinstance(error, CommitFailed)
                )
            if planned == self._planned:
                self._timer = asyncio.current_task()
                await self._clock.sleep(RETRY_SECONDS)

    def _if_still(self, planned: object, change: Change, state: TableState) -> TableState:
        """A tap may get the lock first, and then the chore is void."""
        return change(state) if planned == self._planned else state

    async def _prepare(self, chore: Chore) -> tuple[Change, bool]:
        """The change that does this chore, and whether its moves are made for an absent player."""
        seat, game = chore.seat, self.state.game
        match chore.job:
            case Job.AGE:
                return TableState.having, False
            case Job.NEXT_DEAL:
                return series.clear_table, False
            case Job.REMIND:
                return play.remind, False
            case Job.TIME_OUT:
                return play.time_out, True
        assert game
        if chore.job in (Job.LAST_CARD, Job.BID_TO_LIMIT):
            word: str | None = play.within_limit(self.state) or legal_moves(game)[0]
            stand_in = False
        else:
            stand_in = not self.state.players[self.state.seats[seat]].computer
            word = await self._think(chore.job, seat, stand_in)
        if word is None:
            return lambda state: play.partner_plays_on(state, game.giving_up[0]), False
        return lambda state: play.move(state, seat, word, stand_in=stand_in), stand_in

    async def _think(self, job: Job, seat: Seat, stand_in: bool) -> str | None:
        game, strength, wait = self.state.game, strength_at(self.state, seat), self._clock.wait
        assert game and strength
        view = view_for(game, seat)
        if job is Job.ANSWER_PARTNER:
            return (
                Act.GIVE_UP
                if await wait(self._thinker.aside(view._replace(may_kontra=False), strength, True))
                else None
            )
        if job is Job.ANSWER_OFFER:
            answer = await wait(self._thinker.aside(view._replace(may_kontra=False, may_re=False), strength, False))
            return Act.ACCEPT if answer == Act.ACCEPT else Act.PLAY_ON
        # A stand-in does not raise the stakes for somebody else.
        doubles = (view.may_kontra or view.may_re) and not stand_in
        doubling = await wait(self._thinker.aside(view, strength, False)) if doubles else None
        return str(doubling or await wait(self._thinker.move(view, strength)))
