"""Taps on a hand. Each is answered by redrawing that hand, with the reason if it was refused."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

from bot.chat.delivery.hands import Hand
from bot.chat.request import Request
from bot.chat.routing import excuse, tap
from bot.screens.advice import hint_text
from bot.screens.hand.parts import HAND_GAMES, MORE
from bot.screens.hand.tricks import why_not
from bot.screens.texts import hand as say
from bot.store import players
from bot.tables import play, seating
from bot.tables.table import Table
from bot.tables.viewing import may_hint
from bot.views.advice import Strength
from bot.views.refusals import Refusal
from rules import Fault, IllegalMove, Refused, view_for
from rules.scorelist import PlayerId

DOUBLE_TAP_SECONDS = 0.5


class Tap(NamedTuple):
    request: Request
    hand: Hand
    table: Table
    player: PlayerId
    game_id: int
    step: int
    argument: str  # from the button's id, or what was picked in a select


Act = Callable[[Tap], Awaitable[None]]


def on_hand(*kinds: str) -> Callable[[Act], Act]:
    def register(act: Act) -> Act:
        for kind in kinds:
            tap(kind)(partial(_answer, act))
        return act

    return register


async def _answer(act: Act, request: Request, table_id: str, game_id: str, step: str, argument: str) -> None:
    bot = request.bot
    table = bot.room.table(request.guild_id, int(table_id))
    state, user = table.state, request.interaction.user.id
    player = next((each for each in state.people if state.players[each].discord_id == user), None)
    if player is None:
        raise Refused(Refusal.NOT_SEATED)
    hand = await bot.announcer.hand(request, table, player)
    argument = next(iter(request.values), argument)

    async def act_or_explain() -> None:
        hand.refocus(notice="")
        layout = _layout(hand)
        try:
            await act(Tap(request, hand, table, player, int(game_id), int(step), argument))
        except Exception as error:
            hand.refocus(notice=f"⚠️ **{excuse(error, hand.language)}**")
        if _layout(hand) != layout:  # another button now lies where he has just tapped
            hand.settles_at = bot.clock.now() + DOUBLE_TAP_SECONDS * bot.clock.pace
        _mind_the_board(request, hand)

    await hand.answer(request, act_or_explain)


def _layout(hand: Hand) -> object:
    state = hand.table.state
    return hand.focus.menu, hand.focus.asking, state.game and state.game.phase, hand.player in state.sitting.away


def _mind_the_board(request: Request, hand: Hand) -> None:
    board = request.bot.announcer.boards.get(hand.table.id)
    if board and not (board.blocked and request.missing_permissions()):
        board.unblock()
    if board and board.blocked and not hand.told_of_block:
        hand.told_of_block = True
        hand.refocus(notice=f"⚠️ {say.NO_PUBLIC_MESSAGE(hand.language)}")


@on_hand("play", "move", "jump", "confirm")
async def _move(tap: Tap) -> None:
    hand, word = tap.hand, tap.argument
    if tap.player in tap.table.state.sitting.away:  # the hand that he tapped may be old
        await _come_back(tap)
        return
    if tap.request.received_at < hand.settles_at:
        raise Refused(Refusal.STALE)
    try:
        await tap.table.change(lambda state: play.tap(state, tap.player, tap.game_id, tap.step, word))
    except IllegalMove as error:
        state = tap.table.state
        if error.fault is not Fault.MUST_FOLLOW or not state.game:
            raise
        hand.refocus(notice=f"⚠️ **{why_not(view_for(state.game, None), word, hand.look)}**")
        return
    hand.refocus(menu="", asking="")


@on_hand("accept")
async def _accept(tap: Tap) -> None:
    await tap.table.change(lambda state: play.answer_offer(state, tap.player, tap.game_id, tap.argument))


@on_hand("limit")
async def _limit(tap: Tap) -> None:
    await tap.table.change(lambda state: play.set_limit(state, tap.player, tap.game_id, int(tap.argument)))


async def _discard(chosen: bool, tap: Tap) -> None:
    await tap.table.change(lambda state: play.choose_discard(state, tap.player, tap.game_id, tap.argument, chosen))
    tap.hand.refocus(asking="")


on_hand("discard")(partial(_discard, True))
on_hand("keep")(partial(_discard, False))


@on_hand("early")
async def _too_early(tap: Tap) -> None:
    raise Refused(Refusal.TWO_FIRST)


@on_hand("menu")
async def _menu(tap: Tap) -> None:
    opens = tap.argument == MORE or tap.argument.startswith(HAND_GAMES)
    tap.hand.refocus(menu=tap.argument if opens else "", asking="")


@on_hand("ask")
async def _ask(tap: Tap) -> None:
    if tap.game_id != (tap.table.state.sitting.game_id or 0):
        raise Refused(Refusal.STALE)
    menu = tap.hand.focus.menu
    tap.hand.refocus(asking=tap.argument, menu="" if menu == MORE else menu)


@on_hand("hint")
async def _hint(tap: Tap) -> None:
    bot, state = tap.request.bot, tap.table.state
    game, seat = play.seat_in(state, tap.player, tap.game_id)
    if not may_hint(state):
        raise Refused(Refusal.NO_HINTS)
    if seat != game.turn:
        raise IllegalMove(Fault.NOT_YOUR_TURN)
    hint = await bot.clock.wait(bot.room.thinker.hint(view_for(game, seat)))
    if tap.table.state.game is game:
        tap.hand.refocus(notice=hint_text(hint, tap.hand.look))


@on_hand("back")
async def _come_back(tap: Tap) -> None:
    await tap.request.bot.room.attend(tap.table, tap.player, lambda state: seating.come_back(state, tap.player))


@on_hand("again")
async def _again(tap: Tap) -> None:
    await tap.request.bot.room.attend(tap.table, tap.player, lambda state: seating.vote_to_go_on(state, tap.player))


@on_hand("vote")
async def _vote(tap: Tap) -> None:
    await tap.table.change(lambda state: seating.vote_to_stop(state, tap.player, tap.argument != "no"))
    tap.hand.refocus(menu="", asking="")


@on_hand("leave")
async def _leave(tap: Tap) -> None:
    await tap.table.change(lambda state: seating.leave(state, tap.player))
    tap.hand.refocus(menu="", asking="", notice=say.LEFT(tap.hand.language))


@on_hand("cancel")
async def _cancel(tap: Tap) -> None:
    await tap.table.change(lambda state: seating.cancel(state, tap.player))


@on_hand("release")
async def _release(tap: Tap) -> None:
    await tap.table.change(lambda state: seating.release(state, tap.player, int(tap.argument)))


@on_hand("fill")
async def _fill(tap: Tap) -> None:
    await tap.request.bot.room.fill(tap.table, tap.player)
    tap.hand.refocus(menu="")


@on_hand("strength")
async def _strength(tap: Tap) -> None:
    db, user, strength = tap.request.bot.db, tap.request.interaction.user.id, Strength(int(tap.argument))
    await tap.table.change(lambda state: seating.set_strength(state, tap.player, strength))
    await db.commit(players.save_preferences(user, (await players.preferences(db, user))._replace(strength=strength)))
