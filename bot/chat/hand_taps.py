"""Taps on a hand. Each is answered by redrawing that hand, with the reason if it was refused."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple, TypeVar

from bot.chat.delivery.announcer import Announcer
from bot.chat.delivery.hands import Hand
from bot.chat.request import Request
from bot.chat.routing import Router, excuse
from bot.screens.hand import taps
from bot.screens.hand.menus import may_ask
from bot.screens.hand.parts import HAND_GAMES, MORE
from bot.screens.hand.tricks import why_not
from bot.screens.hints import hint_text
from bot.screens.texts import hand as say
from bot.store import players
from bot.tables import knocking, play, seating, series
from bot.tables.room import Room
from bot.tables.table import Table
from bot.tables.viewing import hand_view, may_hint
from bot.views.advice import Strength
from bot.views.refusals import Refusal
from rules import Fault, IllegalMove, Refused, view_for
from rules.scorelist import PlayerId

T = TypeVar("T", bound=taps.OnHand)


class Tapped(NamedTuple):
    """Who has tapped, and where."""

    request: Request
    room: Room
    hand: Hand
    table: Table
    player: PlayerId


class HandTaps:
    def __init__(self, room: Room, announcer: Announcer) -> None:
        self._room, self._announcer = room, announcer

    def register(self, router: Router) -> None:
        for move in (taps.Move, taps.PlayCard, taps.Confirm):
            self.on(router, move, _move)
        self.on(router, taps.Jump, _jump)
        self.on(router, taps.Accept, _accept)
        self.on(router, taps.Limit, _limit)
        self.on(router, taps.Discard, _discard)
        self.on(router, taps.TooEarly, _too_early)
        self.on(router, taps.Menu, _menu)
        self.on(router, taps.Ask, _ask)
        self.on(router, taps.AskHint, _hint)
        self.on(router, taps.NextDeal, _next_deal)
        self.on(router, taps.ComeBack, _come_back)
        self.on(router, taps.Again, _again)
        self.on(router, taps.Vote, _vote)
        self.on(router, taps.Leave, _leave)
        self.on(router, taps.Cancel, _cancel)
        self.on(router, taps.Release, _release)
        self.on(router, taps.Fill, _fill)
        self.on(router, taps.Admit, _admit)
        self.on(router, taps.Decline, _decline)
        self.on(router, taps.Withdraw, _withdraw)
        self.on(router, taps.PickStrength, _strength)

    def on(self, router: Router, kind: type[T], act: Callable[[Tapped, T], Awaitable[None]]) -> None:
        router.on(kind, lambda request, tap: self._answer(request, tap, act))

    async def _answer(self, request: Request, tap: T, act: Callable[[Tapped, T], Awaitable[None]]) -> None:
        table = self._room.table(request.guild_id, tap.table)
        state, user = table.state, request.interaction.user.id
        player = next((each for each in state.onlookers if state.players[each].discord_id == user), None)
        if player is None:
            raise Refused(Refusal.NOT_SEATED)
        hand = await self._announcer.hand(request, table, player)

        async def act_or_explain() -> None:
            hand.refocus(notice="")
            try:
                await act(Tapped(request, self._room, hand, table, player), tap)
            except Exception as error:
                hand.refocus(notice=f"⚠️ **{excuse(error, hand.language)}**")
            self._mind_the_board(request, hand)

        await hand.answer(request, act_or_explain)

    def _mind_the_board(self, request: Request, hand: Hand) -> None:
        board = self._announcer.boards.get(hand.table.id)
        if board and not (board.blocked and request.missing_permissions()):
            board.unblock()
        if board and board.blocked and not hand.told_of_block:
            hand.told_of_block = True
            hand.tell_of_block()


async def _move(at: Tapped, tap: taps.Move) -> None:
    if at.player in at.table.state.sitting.away:  # the hand that he tapped may be old
        await _come_back(at, tap)
        return
    try:
        await at.table.change(lambda state: play.tap(state, at.player, tap.game, tap.step, tap.word))
    except IllegalMove as error:
        game = at.table.state.game
        if error.fault is not Fault.MUST_FOLLOW or not game:
            raise
        at.hand.refocus(notice=f"⚠️ **{why_not(view_for(game, None), tap.word, at.hand.look)}**")
        return
    at.hand.refocus(menu="", asking="")


async def _jump(at: Tapped, tap: taps.Jump) -> None:
    await _move(at, taps.Move(tap.table, tap.game, tap.step, at.request.picked))


async def _accept(at: Tapped, tap: taps.Accept) -> None:
    await at.table.change(lambda state: play.accept(state, at.player, tap.game, tap.made_at, tap.offer))


async def _limit(at: Tapped, tap: taps.Limit) -> None:
    await at.table.change(lambda state: play.set_limit(state, at.player, tap.game, int(at.request.picked)))


async def _discard(at: Tapped, tap: taps.Discard) -> None:
    await at.table.change(lambda state: play.choose_discard(state, at.player, tap.game, tap.card, tap.chosen))
    at.hand.refocus(asking="")


async def _too_early(at: Tapped, _: taps.TooEarly) -> None:
    raise Refused(Refusal.TWO_FIRST)


async def _menu(at: Tapped, tap: taps.Menu) -> None:
    opens = tap.menu == MORE or tap.menu.startswith(HAND_GAMES)
    at.hand.refocus(menu=tap.menu if opens else "", asking="")


async def _ask(at: Tapped, tap: taps.Ask) -> None:
    state = at.table.state
    if tap.game != (state.sitting.game_id or 0) or not may_ask(hand_view(state, at.player), tap.what):
        raise Refused(Refusal.STALE)
    menu = at.hand.focus.menu
    at.hand.refocus(asking=tap.what, menu="" if menu == MORE else menu)


async def _hint(at: Tapped, tap: taps.AskHint) -> None:
    game, seat = play.seat_in(at.table.state, at.player, tap.game)
    if not may_hint(at.table.state):
        raise Refused(Refusal.NO_HINTS)
    if seat != game.turn:
        raise IllegalMove(Fault.NOT_YOUR_TURN)
    hint = await at.room.clock.wait(at.room.thinker.hint(view_for(game, seat)))
    if at.table.state.game is game:
        at.hand.refocus(notice=hint_text(hint, at.hand.look))


async def _next_deal(at: Tapped, tap: taps.NextDeal) -> None:
    await at.table.change(lambda state: series.deal_on(state, tap.game))


async def _come_back(at: Tapped, _: taps.OnHand) -> None:
    await at.room.attend(at.table, at.player, lambda state: seating.come_back(state, at.player))


async def _again(at: Tapped, _: taps.Again) -> None:
    await at.room.attend(at.table, at.player, lambda state: seating.vote_to_go_on(state, at.player))


async def _vote(at: Tapped, tap: taps.Vote) -> None:
    await at.table.change(lambda state: seating.vote_to_stop(state, at.player, tap.stop))
    at.hand.refocus(menu="", asking="")


async def _leave(at: Tapped, _: taps.Leave) -> None:
    await at.table.change(lambda state: seating.leave(state, at.player))
    at.hand.refocus(menu="", asking="", notice=say.LEFT(at.hand.language))


async def _cancel(at: Tapped, _: taps.Cancel) -> None:
    await at.table.change(lambda state: seating.cancel(state, at.player))


async def _release(at: Tapped, tap: taps.Release) -> None:
    await at.table.change(lambda state: seating.release(state, at.player, tap.player))


async def _fill(at: Tapped, _: taps.Fill) -> None:
    await at.room.fill(at.table, at.player)
    at.hand.refocus(menu="")


async def _admit(at: Tapped, tap: taps.Admit) -> None:
    await at.room.admit(at.table, at.player, tap.player)


async def _decline(at: Tapped, tap: taps.Decline) -> None:
    await at.table.change(lambda state: knocking.decline(state, at.player, tap.player))


async def _withdraw(at: Tapped, _: taps.Withdraw) -> None:
    await at.table.change(lambda state: knocking.withdraw(state, at.player))


async def _strength(at: Tapped, _: taps.PickStrength) -> None:
    user, strength = at.request.interaction.user.id, Strength(int(at.request.picked))
    await at.table.change(lambda state: seating.set_strength(state, at.player, strength))
    chosen = await at.request.preferences()
    await at.room.db.commit(players.save_preferences(user, chosen._replace(strength=strength)))
