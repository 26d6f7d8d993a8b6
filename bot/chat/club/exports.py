"""Files to download: exports, and paper for the hall. Writing them blocks, so it follows a first answer."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable, Mapping, Sequence
from functools import partial

from discord.app_commands import Range

from bot.chat.request import Request
from bot.chat.routing import Router
from bot.chat.slash import Commands
from bot.chat.wire.workshop import Work
from bot.club import evenings, guests, pads, rankings
from bot.club.club import Club
from bot.club.sheets.seating import Event
from bot.club.sheets.writing import result_rows, settled
from bot.screens.club import exports, papers, sheet_taps, taps
from bot.screens.club.exports import Labels, Results
from bot.screens.layout import Screen
from bot.screens.look import Look
from bot.screens.texts import GERMAN
from bot.screens.texts.club import commands as names
from bot.screens.texts.club import pad as pad_words
from bot.views.club import Problem, Venue
from rules import Refused
from rules.season import TableResult


class Exports:
    def __init__(self, club: Club) -> None:
        self._club = club

    def register(self, router: Router, commands: Commands) -> None:
        commands.add(commands.club, names.EXPORT, self.export, season=names.SEASON, list_id=names.LIST)
        router.on(taps.ExportSeason, self._season)
        router.on(taps.ExportEvening, self._evening)
        router.on(taps.ExportList, self._list)
        router.on(sheet_taps.PrintSeries, self._papers)

    async def export(
        self, request: Request, season: Range[int, 1950, 2100] | None = None, list_id: Range[int, 1] | None = None
    ) -> None:
        if list_id:
            await self._list(request, taps.ExportList(list_id))
        else:
            competition = await rankings.first_shown(self._club, request.guild_id)
            await self._season(request, taps.ExportSeason(competition, season or 0, Venue.ALL))

    async def _season(self, request: Request, tap: taps.ExportSeason) -> None:
        async def files(look: Look) -> Screen:
            view = await rankings.season(self._club, request.guild_id, tap.year, tap.venue, tap.competition)
            labels = await self._labels(request)
            events = {evening: Event.of(name, view.competition) for evening, name in view.events.items()}
            results = _results(settled(view.tables, view.competition), labels, events, look)
            return await asyncio.to_thread(exports.of_season, view, labels, results, look)

        await _send(request, files, same=tap)

    async def _evening(self, request: Request, tap: taps.ExportEvening) -> None:
        async def files(look: Look) -> Screen:
            view = await evenings.view(self._club, request.guild_id, tap.evening)
            labels = await self._labels(request)
            events = {view.id: Event.of(view.name, view.competition)}
            results = _results(settled(view.tables, view.competition), labels, events, look)
            return await asyncio.to_thread(exports.of_evening, view, labels, results, look)

        await _send(request, files)

    async def _list(self, request: Request, tap: taps.ExportList) -> None:
        async def files(look: Look) -> Screen:
            view, table = await pads.with_result(self._club, request.guild_id, tap.list_id)
            if table.event:
                evening = await evenings.view(self._club, request.guild_id, table.event)
                event = Event.of(evening.name, evening.competition)
            else:  # an import knows it again by this name
                event = Event(pad_words.TITLE(look.language, id=view.id))
            labels = await self._labels(request)
            results = _results([table], labels, {table.event: event}, look)
            return await asyncio.to_thread(exports.of_list, view, table, labels, results, look)

        await _send(request, files)

    async def _papers(self, request: Request, tap: sheet_taps.PrintSeries) -> None:
        async def files(look: Look) -> Screen:
            view = await evenings.view(self._club, request.guild_id, tap.evening)
            if not view.seating:
                raise Refused(Problem.OUT_OF_DATE)
            return await asyncio.to_thread(papers.of_series, view, await self._labels(request), look.language)

        await _send(request, files)

    async def _labels(self, request: Request) -> Labels:
        return (await guests.directory(self._club, request.guild_id)).labels


async def _send(request: Request, files: Callable[[Look], Awaitable[Screen]], same: Hashable = None) -> None:
    await request.acknowledge(new_message=True)
    look = await request.look()
    await request.send(await request.heavy(Work.SHEET, partial(files, look), same=same and (same, look)))


def _results(tables: Sequence[TableResult], labels: Labels, events: Mapping[int, Event], look: Look) -> Results:
    return result_rows(tables, labels, events, german=look.language == GERMAN)
