"""Beginning the lessons, turning from one to the next, and the first game after them."""

from contextlib import suppress

from bot.chat.delivery.announcer import Announcer
from bot.chat.hand_taps import HandTaps, Tapped
from bot.chat.request import Request
from bot.chat.routing import Router
from bot.chat.slash import Commands
from bot.screens.course import LESSONS, is_current, lesson_terms
from bot.screens.course.taps import FirstGame, Learn
from bot.screens.hand.taps import ToLesson
from bot.screens.texts.lessons import COMMAND
from bot.store import learners
from bot.tables import scripted, seating, series
from bot.tables.room import Opening, Room
from bot.tables.state import TableState
from bot.tables.table import Table
from bot.views.advice import Strength
from bot.views.refusals import Refusal
from bot.views.terms import Admission, Help, Terms
from rules import Refused
from rules.scorelist import Player, PlayerId


class Lessons:
    def __init__(self, room: Room, announcer: Announcer) -> None:
        self._room, self._announcer = room, announcer

    def register(self, router: Router, commands: Commands, hand_taps: HandTaps) -> None:
        commands.add(commands.skat, COMMAND, self.learn)
        router.on(Learn, lambda request, _: self.learn(request))
        router.on(FirstGame, self._first_game)
        hand_taps.on(router, ToLesson, _to_lesson)

    async def learn(self, request: Request) -> None:
        """Where he left off, which is always a move to make. After the last lesson comes the first."""
        player = await request.player()
        done = await learners.lessons_done(self._room.db, request.interaction.user.id)
        if table := self._table_of(player):
            await table.change(lambda state: _resumed(state, player.id, done))
        else:
            number = done % len(LESSONS)
            opening = Opening(request.guild_id, request.channel_id, await request.language(), lesson_terms(number))
            table = await self._room.open(opening, player, computers=2, chair=scripted.chair_for(LESSONS[number].seat))
        await self._announcer.give_hand(request, table, player.id)

    async def _first_game(self, request: Request, _: FirstGame) -> None:
        player = await request.player()
        terms = Terms(clock=self._room.turn_clock, admission=Admission.NOBODY, public=False, help=Help.PRACTICE)
        opening = Opening(request.guild_id, request.channel_id, await request.language(), terms, strength=Strength.EASY)
        try:
            table = await self._room.open(opening, player, computers=2)
        except Refused as refused:
            waiting = self._room.whereabouts.held_at(player.id)  # he came to the lessons from there
            if refused.cause is not Refusal.SEATED_ELSEWHERE or not waiting:
                raise
            table = waiting
        await self._announcer.give_hand(request, table, player.id)
        if finished := self._table_of(player):
            with suppress(Refused):
                await finished.change(series.drop)

    def _table_of(self, player: Player) -> Table | None:
        states = ((table, table.state) for table in self._room.whereabouts.tables_of(player.id))
        return next((table for table, state in states if state.terms.script and not state.sitting.closing), None)


async def _to_lesson(at: Tapped, tap: ToLesson) -> None:
    number = int(at.request.picked) if tap.number is None else tap.number

    def turn(state: TableState) -> TableState:
        if not state.terms.script or state.sitting.game_id != tap.game or number not in range(len(LESSONS)):
            raise Refused(Refusal.STALE)
        return _begun(state, at.player, number)

    await at.table.change(turn)


def _resumed(state: TableState, learner: PlayerId, done: int) -> TableState:
    """He may have gone further in another server."""
    script = state.terms.script
    if script and script.lesson == done and is_current(state.terms):
        return seating.come_back(state, learner)
    return _begun(state, learner, done % len(LESSONS))


def _begun(state: TableState, learner: PlayerId, number: int) -> TableState:
    return scripted.turn_to(state, learner, lesson_terms(number), LESSONS[number].seat)
