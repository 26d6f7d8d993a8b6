"""Rankings and statistics, for anyone."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

import discord
from discord.app_commands import Range

from bot.chat.club.people import People
from bot.chat.request import Request
from bot.chat.routing import Router
from bot.chat.slash import Commands, Offering
from bot.chat.wire.workshop import Work
from bot.club import guests, rankings, stats
from bot.club.club import Club
from bot.screens.club import rankings as screens
from bot.screens.club import stats as stats_screens
from bot.screens.club import taps
from bot.screens.layout import Screen
from bot.screens.texts.club import commands as names
from bot.store import players
from bot.views.club import Venue
from rules.scorelist import Player

Week = Callable[[Request], Awaitable[Screen]]  # of the day's deals


class Rankings:
    def __init__(self, club: Club, people: People, week: Week) -> None:
        self._club, self._people, self._week = club, people, week

    def register(self, router: Router, commands: Commands) -> None:
        guest = Offering(names.GUEST_NAME, suggest=self._people.suggest_guests)
        commands.add(commands.club, names.RANKING, self.ranking, season=names.SEASON)
        commands.add(commands.skat, names.LEADERBOARD, self.leaderboard)
        commands.add(commands.skat, names.STATS, self.statistics, member=names.MEMBER, guest=guest)
        router.on(taps.Ranking, self._season)
        router.on(taps.PickVenue, self._pick_venue)
        router.on(taps.PickYear, self._pick_year)
        router.on(taps.PickRanking, lambda request, _: self._season(request, taps.Ranking(int(request.picked), 0)))
        router.on(taps.Leaders, self._leaders)
        router.on(taps.PickLeaders, self._pick_leaders)

    async def ranking(self, request: Request, season: Range[int, 1950, 2100] | None = None) -> None:
        await self._season(request, taps.Ranking(await rankings.first_shown(self._club, request.guild_id), season or 0))

    async def _season(self, request: Request, tap: taps.Ranking) -> None:
        which = tap.year, tap.venue, tap.competition
        ranked = partial(rankings.season, self._club, request.guild_id, *which)
        view = await request.heavy(Work.SCREEN, ranked, same=(tap.kind, *which))
        await request.show(screens.season(view, tap.page, request.interaction.user.id, await request.look()))

    async def _pick_venue(self, request: Request, tap: taps.PickVenue) -> None:
        await self._season(request, taps.Ranking(tap.competition, tap.year, Venue(request.picked)))

    async def _pick_year(self, request: Request, tap: taps.PickYear) -> None:
        await self._season(request, taps.Ranking(tap.competition, int(request.picked), tap.venue))

    async def leaderboard(self, request: Request) -> None:
        await self._leaders(request, taps.Leaders())

    async def _leaders(self, request: Request, tap: taps.Leaders) -> None:
        ranked = partial(rankings.leaderboard, self._club, request.guild_id, tap.venue)
        view = await request.heavy(Work.SCREEN, ranked, same=(tap.kind, tap.venue))
        lists = screens.leaderboard(view, tap.page, request.interaction.user.id, await request.look())
        await request.show(lists if tap.page else await self._week(request) + lists)

    async def _pick_leaders(self, request: Request, _: taps.PickLeaders) -> None:
        await self._leaders(request, taps.Leaders(Venue(request.picked)))

    async def statistics(self, request: Request, member: discord.User | None = None, guest: str | None = None) -> None:
        club, user = self._club, member or request.interaction.user
        if guest:
            player = await guests.find(club, request.guild_id, guest)
        else:  # looking somebody up stores nothing about him
            player = await players.find_member(club.db, request.guild_id, user.id) or Player(0, user.display_name)
        look = await request.look()

        async def drawn() -> Screen:
            return await asyncio.to_thread(stats_screens.stats, await stats.of(club, player), look)

        await request.send(await request.heavy(Work.SCREEN, drawn))
