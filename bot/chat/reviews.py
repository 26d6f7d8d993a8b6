"""Reviewing a game, playing it again, and showing it to the channel."""

from collections.abc import Sequence

from bot.chat.delivery.announcer import Announcer
from bot.chat.recent import Recent
from bot.chat.request import Request
from bot.chat.routing import Router
from bot.chat.wire.workshop import Work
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
        self._reviews: Recent[tuple[int | None, Seat], Review] = Recent(MOST_REMEMBERED)
        self._shown: Recent[tuple[int | None, int], float] = Recent(MOST_REMEMBERED)

    def register(self, router: Router) -> None:
        router.on(ShowReview, self._open)
        router.on(TurnTo, self._turn)
        router.on(TryAgain, self._try_again)
        router.on(ShowInChannel, self._show_in_channel)

    async def _open(self, request: Request, tap: ShowReview) -> None:
        view, look = await self._game(request, tap.list_id, int(request.picked or tap.number)), await request.look()
        seats = _judged_seats(view)
        if reviews := self._known(view, seats):
            await request.send(verdict_screen(view, reviews, look))
        else:
            message_id = await request.send(waiting_screen(view, look))
            await request.revise(message_id, verdict_screen(view, await self._think(request, view, seats), look))

    async def _turn(self, request: Request, tap: TurnTo) -> None:
        view, look = await self._game(request, tap.list_id, tap.number), await request.look()
        page = int(request.picked or VERDICT) if tap.page is None else tap.page
        seats = _judged_seats(view) if page == VERDICT else SEATS
        if not (reviews := self._known(view, seats)):
            await request.acknowledge()
            reviews = await self._think(request, view, seats)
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
        view, now = await self._game(request, tap.list_id, tap.number), self._room.clock.steady()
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
            screen = await request.drawn(shared_screen, view, await request.player(), await request.look())
            await request.publish(screen)
        except Exception:
            self._shown.pop(post, None)
            raise

    async def _game(self, request: Request, list_id: int, number: int) -> Reviewed:
        return await reviewing.reviewed(self._room, request.guild_id, list_id, number, await request.known_player())

    def _known(self, view: Reviewed, seats: Sequence[Seat]) -> list[Review] | None:
        keys = [(view.line.game_id, seat) for seat in seats]
        return [self._reviews[key] for key in keys] if all(key in self._reviews for key in keys) else None

    async def _think(self, request: Request, view: Reviewed, seats: Sequence[Seat]) -> list[Review]:
        """Each seat of a game is thought about once, however many ask."""

        async def of_seat(seat: Seat) -> Review:
            key, room = (view.line.game_id, seat), self._room
            known = self._reviews.get(key)
            return self._reviews.keep(key, known or await room.clock.wait(room.thinker.review(view.game, seat)))

        async def of_all() -> list[Review]:
            return [await of_seat(seat) for seat in seats]

        return await request.heavy(Work.REVIEW, of_all)


def _judged_seats(view: Reviewed) -> Sequence[Seat]:
    """The verdict is about the viewer, or about all three if he did not play."""
    return SEATS if view.seat is None else (view.seat,)
