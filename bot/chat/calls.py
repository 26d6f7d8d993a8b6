"""Calling those who asked for it when a table needs players."""

import asyncio
import logging

import discord

from bot.chat.hand_taps import HandTaps, Tapped
from bot.chat.request import Request
from bot.chat.routing import Router
from bot.chat.wire import Wire, errors
from bot.screens import calls as screens
from bot.screens.hand.taps import CallPlayers
from bot.screens.layout import to_plain
from bot.screens.taps import CallMe
from bot.screens.texts import joining as say
from bot.store import calls
from bot.store.calls import Listener
from bot.tables import seating
from bot.tables.room import Room
from bot.tables.state import TableState
from bot.views.terms import HOUR

log = logging.getLogger(__name__)

PEACE_SECONDS = 2 * HOUR
MOST_A_CALL = 25  # a further tap calls the next


class Calls:
    def __init__(self, wire: Wire, room: Room, hand_taps: HandTaps) -> None:
        self._wire, self._room, self._db, self._hand_taps = wire, room, room.db, hand_taps
        self._choosing = asyncio.Lock()  # two tables that call at once must not both ping the same person

    def register(self, router: Router) -> None:
        router.on(CallMe, self._call_me)
        self._hand_taps.on(router, CallPlayers, self._call)

    async def _call_me(self, request: Request, tap: CallMe) -> None:
        player = await (request.player() if tap.wanted else request.known_player())
        if player:
            await self._db.commit(calls.choose(player.id, tap.wanted))
        await request.show(screens.choice(tap.wanted, await request.language()))

    async def _call(self, at: Tapped, _: CallPlayers) -> None:
        state, language = at.table.state, at.hand.language
        seating.require_a_say(state, at.player)
        seating.require_free_chair(state)
        await at.request.require_permissions()
        async with self._choosing:
            listeners = await calls.listeners(self._db, state.head.guild_id)
            others = [each for each in listeners if each.player_id not in state.people]
            now = self._room.clock.now()
            due = [each for each in others if self._due(each, now)][:MOST_A_CALL]
            if not due:
                at.hand.refocus(notice=(say.ALL_CALLED if others else say.NOBODY_TO_CALL)(language), menu="")
                return
            await self._db.commit(*(calls.called(each.player_id, now) for each in due))
        if await self._ping(state, due, now):
            await at.table.change(seating.wait_anew)
            called = say.CALLED_ONE if len(due) == 1 else say.CALLED
            at.hand.refocus(notice=called(language, n=len(due)), menu="")
        else:
            at.hand.refocus(notice=f"⚠️ {say.NOT_SENT(language)}")

    def _due(self, listener: Listener, now: float) -> bool:
        return now >= listener.called_at + PEACE_SECONDS and not self._room.whereabouts.is_playing(listener.player_id)

    async def _ping(self, state: TableState, due: list[Listener], now: float) -> bool:
        """The message stays, so that whoever reads it late still finds the way to stop them."""
        users, channel_id = [each.discord_id for each in due], state.head.channel_id
        text, buttons = to_plain(screens.call(state.head.id, users, state.sitting.language))
        mentions = discord.AllowedMentions(users=list(map(discord.Object, users)))
        await self._wire.pacer.turn(channel_id, urgent=True)
        try:
            channel = self._wire.client.get_partial_messageable(channel_id)
            await channel.send(text, view=buttons, allowed_mentions=mentions, nonce=f"{due[0].player_id}-{now:.0f}")
        except errors.FAILURES as error:
            log.warning("A call for players was not delivered: %s", errors.summary(error))
            if not errors.passing(error):  # else it may have arrived
                await self._db.commit(*(calls.called(each.player_id, each.called_at) for each in due))
            return False
        return True
