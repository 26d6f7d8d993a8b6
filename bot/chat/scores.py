"""Showing a score list, and reviewing a game from it."""

import asyncio

from bot.chat.request import Request
from bot.chat.routing import tap
from bot.chat.seats import skat
from bot.chat.slash import command
from bot.screens.advice import review_screen
from bot.screens.layout import Row, Screen
from bot.screens.scorelist import list_screen
from bot.screens.table import my_cards
from bot.screens.texts import commands as names
from bot.store import games, lists
from bot.tables.saving import stored_list
from bot.tables.viewing import list_view
from bot.views.refusals import Refusal
from bot.views.table import ListView
from rules import Refused


@command(skat, names.LIST)
async def list_(request: Request) -> None:
    """The caller's table, else his latest list, else the newest table in this channel."""
    room, player = request.bot.room, await request.known_player()
    seated = room.tables_of(player.id) if player else []
    playing = [table.id for table in seated if player and player.id in table.state.present]
    latest = await lists.latest_of(room.db, player.id) if player and not playing else None
    here = (table.id for table in room.tables.values() if table.state.head.channel_id == request.channel_id)
    await _show_list(request, playing[0] if playing else latest or max(here, default=0))


@tap("list")
async def _show_list(request: Request, list_id: str | int, start: str = "") -> None:
    view, look = await _list(request, int(list_id)), await request.look()
    await request.acknowledge(new_message=True)
    screen = await asyncio.to_thread(list_screen, view, look, int(start) if start else None)
    await request.send(screen + _way_back(request, view, look.language))


@tap("review")
async def _review(request: Request, list_id: str, number: str) -> None:
    """Only a game with a line on the list: any other is still secret."""
    bot, view, look = request.bot, await _list(request, int(list_id)), await request.look()
    wanted = int(next(iter(request.values), number))
    line = next((line for line in view.lines if line.number == wanted), None)
    if not line or not line.game_id:
        raise Refused(Refusal.NO_LIST)
    await request.acknowledge(new_message=True)
    game = (await games.game(bot.db, line.game_id)).game
    review = await bot.clock.wait(bot.room.thinker.review(game)) if game.declarer is not None else None
    screen = await asyncio.to_thread(review_screen, view, line, game, review, look)
    await request.send(screen + _way_back(request, view, look.language))


async def _list(request: Request, list_id: int) -> ListView:
    table = request.bot.room.tables.get(list_id)
    if table and table.state.head.guild_id == request.guild_id:
        return list_view(table.state)
    if view := await stored_list(request.bot.db, request.guild_id, list_id):
        return view
    raise Refused(Refusal.NO_LIST)


def _way_back(request: Request, view: ListView, language: str) -> Screen:
    """This message pushes the hand up."""
    seated = any(player.discord_id == request.interaction.user.id for player in view.players.values())
    return (Row((my_cards(view.id, language),)),) if seated and view.id in request.bot.room.tables else ()
