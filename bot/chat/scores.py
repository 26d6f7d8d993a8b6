"""Showing a score list."""

from bot.chat.request import Request
from bot.chat.routing import Router
from bot.chat.slash import Commands
from bot.screens.layout import Row, Screen
from bot.screens.scorelist import list_screen
from bot.screens.table import my_cards
from bot.screens.taps import ShowList
from bot.screens.texts import commands as names
from bot.store import lists
from bot.tables.reviewing import list_of
from bot.tables.room import Room
from bot.views.table import ListView
from bot.views.terms import Counts


class Scores:
    def __init__(self, room: Room) -> None:
        self._room = room

    def register(self, router: Router, commands: Commands) -> None:
        commands.add(commands.skat, names.LIST, self.own_list)
        router.on(ShowList, self.show_list)

    async def own_list(self, request: Request) -> None:
        """The caller's table, else his latest list, else the newest table in this channel."""
        room, player = self._room, await request.known_player()
        seated = room.whereabouts.tables_of(player.id) if player else []
        listed = [table for table in seated if table.state.terms.counts is not Counts.NOTHING]
        playing = [table.id for table in listed if player and player.id in table.state.present]
        latest = await lists.latest_of(room.db, player.id) if player and not playing else None
        public = (table for table in room.tables.values() if table.state.terms.public)
        here = (table.id for table in public if table.state.head.channel_id == request.channel_id)
        await self.show_list(request, ShowList(playing[0] if playing else latest or max(here, default=0)))

    async def show_list(self, request: Request, tap: ShowList) -> None:
        view = await list_of(self._room, request.guild_id, tap.list_id, await request.known_player())
        look = await request.look()
        await request.acknowledge(new_message=True)
        screen = await request.drawn(list_screen, view, look, tap.start)
        await request.send(screen + self._way_back(request, view, look.language))

    def _way_back(self, request: Request, view: ListView, language: str) -> Screen:
        """This message pushes the hand up."""
        seated = any(player.discord_id == request.interaction.user.id for player in view.players.values())
        return (Row((my_cards(view.id, language),)),) if seated and view.id in self._room.tables else ()
