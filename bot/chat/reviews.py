"""Reviewing a game, playing it again, and showing it to the channel."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import Future

from bot.chat.delivery.announcer import Announcer
from bot.chat.recent import Recent
from bot.chat.request import Request
from bot.chat.routing import Router
from bot.screens.review.picture import shared_screen
from bot.screens.review.steps import step_screen
from bot.screens.review.taps import VERDICT, ShowInChannel, TryAgain, TurnTo
from bot.screens.review.verdict import verdict_screen, waiting_screen
from bot.screens.taps import ShowReview
from bot.tables import reviewing
from bot.tables.room import Room
from bot.views.advice import Review
from bot.views.refusals import Refusal
from bot.views.review import Reviewed
from rules import Refused, Seat
from rules.cards import SEATS

MOST_REMEMBERED = 3000  # reviews, and deals that were shown
SHOWN_FOR_SECONDS = 600  # until then a deal is not posted to the same channel again


class Reviews:
    def __init__(self, room: Room, announcer: Announcer) -> None:
        self._room, self._announcer = room, announcer
        self._thoughts: Recent[tuple[int | None, Seat], Future[Review]] = Recent(MOST_REMEMBERED)
        self._shown: Recent[tuple[int | None, int], float] = Recent(MOST_REMEMBERED)

    def register(self, router: Router) -> None:
        router.on(ShowReview, self._open)
        router.on(TurnTo, self._turn)
        router.on(TryAgain, self._try_again)
        router.on(ShowInChannel, self._show_in_channel)

    async def _open(self, request: Request, tap: ShowReview) -> None:
        view, look = await self._game(request, tap.list_id, int(request.picked or tap.number)), await request.look()
        thoughts = self._think(view, _judged_seats(view))
        if all(thought.done() for thought in thoughts):
            await request.send(verdict_screen(view, [thought.result() for thought in thoughts], look))
        else:
            message_id = await request.send(waiting_screen(view, look))
            await request.revise(message_id, verdict_screen(view, await self._finished(thoughts), look))

    async def _turn(self, request: Request, tap: TurnTo) -> None:
        view, look = await self._game(request, tap.list_id, tap.number), await request.look()
        page = int(request.picked or VERDICT) if tap.page is None else tap.page
        thoughts = self._think(view, _judged_seats(view) if page == VERDICT else SEATS)
        if not all(thought.done() for thought in thoughts):
            await request.acknowledge()
        reviews = await self._finished(thoughts)
        await request.redraw(
            verdict_screen(view, reviews, look) if page == VERDICT else step_screen(view, reviews, page, look)
        )

    async def _try_again(self, request: Request, tap: TryAgain) -> None:
        view, player = await self._game(request, tap.list_id, tap.number), await request.player()
        if tap.seat not in SEATS or tap.at not in range(len(view.game.moves)):
            raise Refused(Refusal.OLD_BUTTON)
        table = await reviewing.try_again(
            self._room,
            view.game,
            tap.at,
            tap.seat,
            player,
            guild_id=request.guild_id,
            channel_id=request.channel_id,
            language=await request.language(),
        )
        await self._announcer.give_hand(request, table, player.id)

    async def _show_in_channel(self, request: Request, tap: ShowInChannel) -> None:
        view, now = await self._game(request, tap.list_id, tap.number), self._room.clock.now()
        if not view.shareable:
            raise Refused(Refusal.NOT_NOW)
        if not request.may_post:
            raise Refused(Refusal.MAY_NOT_POST)
        await request.require_permissions()
        post = view.line.game_id, request.channel_id
        if now < self._shown.get(post, 0):
            raise Refused(Refusal.ALREADY_SHOWN)
        self._shown.keep(post, now + SHOWN_FOR_SECONDS)
        try:
            screen = await asyncio.to_thread(shared_screen, view, await request.player(), await request.look())
            await request.publish(screen)
        except Exception:
            self._shown.pop(post, None)
            raise

    async def _game(self, request: Request, list_id: int, number: int) -> Reviewed:
        return await reviewing.reviewed(self._room, request.guild_id, list_id, number, await request.known_player())

    def _think(self, view: Reviewed, seats: Sequence[Seat]) -> list[Future[Review]]:
        """Each seat of a game is thought about once, however many ask."""
        thoughts = []
        for seat in seats:
            thought = self._thoughts.get((view.line.game_id, seat))
            if not thought or thought.cancelled() or (thought.done() and thought.exception()):
                thought = self._room.thinker.review(view.game, seat)
            thoughts.append(self._thoughts.keep((view.line.game_id, seat), thought))
        return thoughts

    async def _finished(self, thoughts: Sequence[Future[Review]]) -> list[Review]:
        return [each.result() if each.done() else await self._room.clock.wait(each) for each in thoughts]


def _judged_seats(view: Reviewed) -> Sequence[Seat]:
    """The verdict is about the viewer, or about all three if he did not play."""
    return SEATS if view.seat is None else (view.seat,)
