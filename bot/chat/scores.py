"""Showing a score list, and reviewing a game from it."""

import asyncio

from bot.chat.request import Request
from bot.chat.routing import Router
from bot.chat.slash import Commands
from bot.screens.advice import review_screen
from bot.screens.layout import Row, Screen
from bot.screens.scorelist import list_screen
from bot.screens.table import my_cards
from bot.screens.taps import ShowList, ShowReview
from bot.screens.texts import commands as names
from bot.store import games, lists
from bot.tables.room import Room
from bot.tables.saving import may_read, stored_list
from bot.tables.viewing import list_view
from bot.views.refusals import Refusal
from bot.views.table import ListView
from rules import Refused


class Scores:
    def __init__(self, room: Room) -> None:
        self._room = room

    def register(self, router: Router, commands: Commands) -> None:
        commands.add(commands.skat, names.LIST, self.own_list)
        router.on(ShowList, self._show_list)
        router.on(ShowReview, self._review)

    async def own_list(self, request: Request) -> None:
        """The caller's table, else his latest list, else the newest table in this channel."""
        room, player = self._room, await request.known_player()
        seated = room.tables_of(player.id) if player else []
        playing = [table.id for table in seated if player and player.id in table.state.present]
        latest = await lists.latest_of(room.db, player.id) if player and not playing else None
        public = (table for table in room.tables.values() if table.state.terms.public)
        here = (table.id for table in public if table.state.head.channel_id == request.channel_id)
        await self._show_list(request, ShowList(playing[0] if playing else latest or max(here, default=0)))

    async def _show_list(self, request: Request, tap: ShowList) -> None:
        view, look = await self._list(request, tap.list_id), await request.look()
        await request.acknowledge(new_message=True)
        screen = await asyncio.to_thread(list_screen, view, look, tap.start)
        await request.send(screen + self._way_back(request, view, look.language))

    async def _review(self, request: Request, tap: ShowReview) -> None:
        """Only a game with a line on the list: any other is still secret."""
        room, view, look = self._room, await self._list(request, tap.list_id), await request.look()
        wanted = int(request.picked or tap.number)
        line = next((line for line in view.lines if line.number == wanted), None)
        if not line or not line.game_id:
            raise Refused(Refusal.NO_LIST)
        await request.acknowledge(new_message=True)
        game = (await games.game(room.db, line.game_id)).game
        review = await room.clock.wait(room.thinker.review(game)) if game.declarer is not None else None
        screen = await asyncio.to_thread(review_screen, view, line, game, review, look)
        await request.send(screen + self._way_back(request, view, look.language))

    async def _list(self, request: Request, list_id: int) -> ListView:
        table, player = self._room.tables.get(list_id), await request.known_player()
        reader = player.id if player else None
        if table and may_read(table.state.head, request.guild_id, reader):
            return list_view(table.state)
        if view := await stored_list(self._room.db, request.guild_id, list_id, reader):
            return view
        raise Refused(Refusal.NO_LIST)

    def _way_back(self, request: Request, view: ListView, language: str) -> Screen:
        """This message pushes the hand up."""
        seated = any(player.discord_id == request.interaction.user.id for player in view.players.values())
        return (Row((my_cards(view.id, language),)),) if seated and view.id in self._room.tables else ()
