"""skatbot with faults planted in it, to show that the loopback and the oracle find them."""

import asyncio
from collections import deque

from bot.chat.delivery.hands import Hand
from bot.cli import app
from bot.screens.hand.parts import Canvas
from bot.store.database import Database
from bot.store.tables import HandAddress
from bot.tables import play


def main():
    tap, commit, held = play.tap, Database.commit, deque()

    def tap_at_any_step(state, player, game_id, step, word):
        return tap(state, player, game_id, state.game.step if state.game and step is not None else step, word)

    async def announce_before_saving(db, *writes):
        if held or any("INTO moves" in write.sql for write in writes):
            held.append(writes)
            asyncio.get_running_loop().call_later(0.3, lambda: db.commit_soon(*held.popleft()))
        else:
            await commit(db, *writes)

    play.tap, Database.commit = tap_at_any_step, announce_before_saving
    Hand._busy = property(lambda hand: False, lambda hand, busy: None)
    Hand._drop = lambda hand, address: hand.touch()
    menu, follow_up = Canvas.menu, HandAddress.follow_up.fget
    Canvas.menu = lambda canvas, name, *rest: menu(canvas, f"{name}{canvas.step}", *rest)
    HandAddress.follow_up = property(lambda hand: hand.message_id if hand.list_id == 1 else follow_up(hand))
    app()
