"""Rankings and statistics, for anyone."""

import asyncio

import discord
from discord.app_commands import Range

from bot.chat.club import asking
from bot.chat.club.asking import club, show
from bot.chat.request import Request
from bot.chat.routing import tap
from bot.chat.seats import skat
from bot.chat.slash import command
from bot.club import guests, rankings, stats
from bot.screens.club import rankings as screens
from bot.screens.club import stats as stats_screens
from bot.screens.texts.club import commands as names
from bot.store import players
from bot.views.club import Venue
from rules.scorelist import Player


@command(club, names.RANKING, season=names.SEASON)
async def ranking(request: Request, season: Range[int, 1950, 2100] | None = None) -> None:
    await _season(request, season or 0, Venue.ALL)


@tap("ranking")
async def _season(request: Request, year: str | int, venue: str, page: str = "0") -> None:
    view = await rankings.season(request.bot.club, request.guild_id, int(year), Venue(venue))
    await show(request, screens.season(view, int(page), request.interaction.user.id, await request.look()))


@tap("ranking-venue")
async def _pick_venue(request: Request, year: str) -> None:
    await _season(request, year, request.values[0])


@tap("ranking-year")
async def _pick_year(request: Request, venue: str) -> None:
    await _season(request, request.values[0], venue)


@command(skat, names.LEADERBOARD)
async def leaderboard(request: Request) -> None:
    await _leaders(request, Venue.ALL)


@tap("leaders")
async def _leaders(request: Request, venue: str, page: str = "0") -> None:
    view = await rankings.leaderboard(request.bot.club, request.guild_id, Venue(venue))
    await show(request, screens.leaderboard(view, int(page), request.interaction.user.id, await request.look()))


@tap("leaders-venue")
async def _pick_leaders(request: Request) -> None:
    await _leaders(request, request.values[0])


@asking.suggests_guests("guest")
@command(skat, names.STATS, member=names.MEMBER, guest=names.GUEST_NAME)
async def statistics(request: Request, member: discord.User | None = None, guest: str | None = None) -> None:
    bot, user = request.bot, member or request.interaction.user
    if guest:
        player = await guests.find(bot.club, request.guild_id, guest)
    else:  # looking somebody up stores nothing about him
        player = await players.find_member(bot.db, request.guild_id, user.id) or Player(0, user.display_name)
    view = await stats.of(bot.club, player)
    await request.send(await asyncio.to_thread(stats_screens.stats, view, await request.look()))
