"""One live table: every change is checked, committed, and only then announced."""

import asyncio
import logging
from collections.abc import Callable
from typing import NamedTuple

from bot.store.database import CommitFailed, Database, Write
from bot.tables import play, saving, scripted, seating, series
from bot.tables.answers import Answers
from bot.tables.chores import Chore, Job, next_chore, strength_at
from bot.tables.clock import Clock
from bot.tables.outages import Outages
from bot.tables.series import Dealer
from bot.tables.state import TableState
from bot.views.refusals import Refusal
from bot.views.table import Occasion, Stage
from rules import Refused, Seat, legal_moves, view_for
from rules.game import Act

log = logging.getLogger(__name__)

Change = Callable[[TableState], TableState]
RETRY_SECONDS = 5
TURN_CLOCK = (Job.REMIND, Job.TIME_OUT)
AGAINST_PLAYERS = (*TURN_CLOCK, Job.AGE)  # these wait for the end of an outage


class _Wait(NamedTuple):
    """What the table waits for. Its time runs from when this last changed, so drafts and asides win nobody any."""

    stage: Stage
    game_id: int | None
    waited: float
    step: int | None = None
    over: bool = False
    for_computer: bool = False
    extended_at: int | None = None
    alone: bool = False  # no clock ran for him until somebody joined


class _Plan(NamedTuple):
    """A chore that was planned for anything else than this is void."""

    wait: _Wait
    chore: Chore | None
    moves: int  # an aside changes what a computer must think about


def _wait_of(state: TableState) -> _Wait:
    sitting, game = state.sitting, state.game
    wait = _Wait(sitting.stage, sitting.game_id, sitting.waited)
    if not game:
        return wait
    return wait._replace(
        step=game.step,
        over=game.end is not None,
        for_computer=strength_at(state, game.turn) is not None,
        extended_at=state.draft(game.turn).extended_at,
        alone=state.alone,
    )


class Table:
    def __init__(
        self,
        state: TableState,
        db: Database,
        clock: Clock,
        outages: Outages,
        answers: Answers,
        dealer: Dealer,
        announce: Callable[["Table", TableState | None], None],
    ) -> None:
        self.state = state
        self.id = state.head.id
        self._db, self._clock, self._answers, self._dealer, self._announce = db, clock, answers, dealer, announce
        self._outages = outages
        self._lock = asyncio.Lock()  # held across a commit, never across a request to Discord
        self._aged_at = self._waiting_since = outages.uptime()
        self._wait: _Wait | None = None
        self._plan: _Plan | None = None
        self._timer: asyncio.Task[None] | None = None
        self._stopped = False

    @property
    def hurries(self) -> bool:
        """The next change follows at once, so this state need not be shown."""
        return bool(self._plan and self._plan.chore and self._plan.chore.unseen)

    @property
    def idle_seconds(self) -> float:
        return self._outages.uptime() - self._waiting_since

    @property
    def awaits_solver(self) -> bool:
        game, chore = self.state.game, self._plan and self._plan.chore
        thinks = game and chore and chore.job in (Job.THINK, Job.ANSWER_OFFER, Job.ANSWER_PARTNER)
        return bool(game and thinks and self._answers.must_wait(game.phase, self.state.terms.seed))

    async def open(self, *also: Write) -> None:
        """Save a new table, and `also` in the same commit."""
        await self._advance(None, *self._aged(), also=also)

    async def change(self, change: Change) -> None:
        """Raises `Refused`, `IllegalMove` or `CommitFailed`; then nothing has changed, here or on disk."""
        async with self._lock:
            if self.state.sitting.stage is Stage.CLOSED:
                raise Refused(Refusal.TABLE_GONE)
            aged, uptime = self._aged()
            if (changed := change(aged)) is not aged:
                await self._advance(self.state, changed, uptime)

    def _aged(self) -> tuple[TableState, float]:
        """The state with the time that has passed, and the moment up to which that is counted."""
        uptime = self._outages.uptime()
        return series.aged(self.state, uptime - self._aged_at), uptime

    async def _advance(
        self,
        old: TableState | None,
        changed: TableState,
        uptime: float,
        *,
        also: tuple[Write, ...] = (),
        by_stand_in: bool = False,
    ) -> None:
        """Draw the consequences, commit, and only then announce."""
        new, now = series.settle(changed, self._dealer), self._clock.now()
        await self._db.commit(*saving.changes(self._db, old, new, now, by_stand_in=by_stand_in), *also)
        self.state, self._aged_at = new, uptime
        self.plan()
        self._announce(self, old)

    async def stop(self) -> None:
        """Stop the clocks, and save how long they ran."""
        self._stopped = True
        self.plan()
        async with self._lock:
            now, (aged, _) = self._clock.now(), self._aged()
            self._db.commit_soon(*saving.changes(self._db, self.state, aged, now, by_stand_in=False))

    def mind_outages(self) -> None:
        """After one, the player on turn has his whole time again, and is reminded anew."""
        old, chore = self.state, next_chore(self.state, self._clock.pace)
        if not self._outages.going_on and chore and chore.job in TURN_CLOCK:
            self._waiting_since = self._outages.uptime()
            if chore.job is Job.TIME_OUT and old.ping and old.ping.occasion in (Occasion.TURN, Occasion.MISSING):
                self.state = old._replace(ping=None)
                self._announce(self, old)
        self.plan()

    def plan(self) -> None:
        """Set the one timer."""
        state = self.state
        if (wait := _wait_of(state)) != self._wait:
            self._wait, self._waiting_since = wait, self._outages.uptime()
        over = self._stopped or state.sitting.stage is Stage.CLOSED
        chore = None if over else next_chore(state, self._clock.pace)
        if chore and self._outages.going_on and chore.job in AGAINST_PLAYERS:
            chore = None
        if (plan := _Plan(wait, chore, len(state.game.moves) if state.game else 0)) != self._plan:
            if self._timer:
                self._timer.cancel()
            self._plan = plan
            self._timer = asyncio.create_task(self._do(chore, plan)) if chore else None

    async def _do(self, chore: Chore, plan: _Plan) -> None:
        due = (self._aged_at if chore.job is Job.AGE else self._waiting_since) + chore.after
        while plan is self._plan:
            try:
                change, by_stand_in = await self._prepare(chore)
                if (wait := due - self._outages.uptime()) > 0:
                    await self._clock.sleep(wait)
                if chore.job is Job.TIME_OUT:
                    await self._outages.look_for_one()  # if there is one, this task is cancelled here
                async with self._lock:  # if a tap gets it first and changes the plan, this task is cancelled here
                    self._timer = None  # a commit must not be cancelled
                    aged, uptime = self._aged()
                    await self._advance(self.state, change(aged), uptime, by_stand_in=by_stand_in)
                if plan is self._plan:
                    self._plan = None
                    self.plan()
                return
            except Refused:
                return
            except Exception as error:
                log.error(
                    "Table %s could not %s", self.id, chore.job.name, exc_info=not isinstance(error, CommitFailed)
                )
            if plan is self._plan:
                self._timer = asyncio.current_task()
                await self._clock.sleep(RETRY_SECONDS)

    async def _prepare(self, chore: Chore) -> tuple[Change, bool]:
        """The change that does this chore, and whether its moves are made for an absent player."""
        seat, game = chore.seat, self.state.game
        match chore.job:
            case Job.AGE:
                return lambda state: state, False  # time passes with every change
            case Job.NEXT_DEAL:
                return series.clear_table, False
            case Job.PAUSE:
                return lambda state: seating.step_away(state, state.people[0]), False
            case Job.FOLLOW_SCRIPT:
                return lambda state: play.move(state, seat, scripted.cue(state)[0]), False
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
        game, strength, seed = self.state.game, strength_at(self.state, seat), self.state.terms.seed
        assert game and strength
        view, aside = view_for(game, seat), self._answers.aside
        if job is Job.ANSWER_PARTNER:
            gives_up = await aside(view._replace(may_kontra=False), strength, seed, partner_gives_up=True)
            return Act.GIVE_UP if gives_up else None
        if job is Job.ANSWER_OFFER:
            answer = await aside(view._replace(may_kontra=False, may_re=False), strength, seed)
            return Act.ACCEPT if answer == Act.ACCEPT else Act.PLAY_ON
        # A stand-in does not raise the stakes for somebody else.
        doubling = await aside(view, strength, seed) if (view.may_kontra or view.may_re) and not stand_in else ""
        return doubling or await self._answers.move(view, strength, seed)
