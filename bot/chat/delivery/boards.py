"""What a table has in its channel: the table message, a ping at times, and the final list."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from functools import partial

from bot.chat.delivery.public import Content, PublicMessage
from bot.chat.wire import Wire
from bot.chat.wire.workshop import Work
from bot.screens.scorelist import list_screen
from bot.screens.table import beneath_final_list, ping_screen, table_screen
from bot.store import tables
from bot.tables.room import Room
from bot.tables.state import TableState
from bot.tables.table import Table
from bot.tables.viewing import list_view, table_view
from bot.views.table import Stage

OVER = (Stage.FINISHED, Stage.CLOSED)


class Board:
    def __init__(
        self,
        wire: Wire,
        room: Room,
        table: Table,
        saved: Mapping[tuple[int, str], int | None],
        on_blocked: Callable[[], None],
    ) -> None:
        self._wire, self._db, self._table = wire, room.db, table
        self._key = (table.id, table.state.head.opened_at)
        self._once_a_deal = False

        def message(purpose: str, draw: Callable[[bool], Awaitable[Content | None]]) -> PublicMessage:
            head, save, message_id = table.state.head, partial(self._save, purpose), saved.get((table.id, purpose))
            return PublicMessage(
                wire,
                room,
                head.channel_id,
                message_id,
                draw,
                save,
                edits=purpose == "table",
                posted_at=head.opened_at,
                on_blocked=on_blocked,
            )

        self._main = message("table", self._draw_table)
        self._ping = message("ping", self._draw_ping)
        self._final = message("final", self._draw_final)

    @property
    def blocked(self) -> bool:
        return self._main.blocked_at is not None

    def unblock(self) -> None:
        for message in (self._main, self._ping, self._final):
            message.unblock()

    def changed(self, old: TableState | None) -> None:
        state = self._table.state
        if old and _milestone(old) != _milestone(state):
            self._main.touch()
        elif not old or not (self._once_a_deal or self._table.hurries):
            self._main.touch_in_passing()
        if (old.ping is not state.ping) if old else (state.ping or self._ping.message_id):
            self._ping.touch()
        was_over = old.sitting.stage in OVER if old else bool(self._final.message_id)
        if was_over != (state.sitting.stage in OVER):
            self._final.touch()

    def _save(self, purpose: str, message_id: int | None) -> None:
        self._db.commit_soon(tables.save_message(self._table.id, purpose, message_id))

    def _state(self, nameless: bool) -> TableState:
        state = self._table.state
        if not nameless:
            return state
        numbered = {key: player._replace(name=f"#{n}") for n, (key, player) in enumerate(state.players.items(), 1)}
        return state._replace(players=numbered)

    async def _draw_table(self, nameless: bool) -> Content:
        state = self._state(nameless)
        self._once_a_deal = self._main.old
        look = self._wire.faces.look(state.sitting.language)
        return Content(table_screen(table_view(state), look, once_a_deal=self._once_a_deal), self._key)

    async def _draw_ping(self, _nameless: bool) -> Content | None:
        state = self._table.state
        if not (ping := state.ping):
            return None
        pings = [player.discord_id for player in ping.players if player.discord_id]
        return Content(ping_screen(state.head.id, ping, state.sitting.language), (self._key, ping), pings)

    async def _draw_final(self, nameless: bool) -> Content | None:
        state = self._state(nameless)
        if state.sitting.stage not in OVER or not state.lines:
            return None
        draw = partial(asyncio.to_thread, list_screen, list_view(state), self._wire.faces.look(state.sitting.language))
        screen = await self._wire.workshop.do(Work.SCREEN, state.head.guild_id, draw)
        screen += beneath_final_list(table_view(state), state.sitting.language)
        return Content(screen, (self._key, len(state.lines)))


def _milestone(state: TableState) -> object:
    sitting, room = state.sitting, (state.free_chairs, bool(state.computer_chairs))
    return sitting.stage, sitting.chairs, sitting.votes, room, len(state.lines), state.players
