"""Sheets in and out. Reading and writing them blocks, so it happens in threads, after a first answer."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial

import discord
from discord.app_commands import Range

from bot.chat.club.people import People
from bot.chat.recent import Recent
from bot.chat.request import Request
from bot.chat.routing import Router
from bot.chat.slash import Commands
from bot.chat.wire.errands import Errands
from bot.club import evenings, guests, importing, pads, rankings
from bot.club.club import Club
from bot.club.sheets.cells import check_size
from bot.club.sheets.reading import Sheet, read_sheet
from bot.club.sheets.writing import result_rows
from bot.screens.club import exports, imports, taps
from bot.screens.club.parts import warning
from bot.screens.layout import Screen
from bot.screens.texts import GERMAN
from bot.screens.texts.club import commands as names
from bot.screens.texts.club import season as say
from bot.store import clubs
from bot.views.club import Problem, Venue
from bot.views.facts import require_unchanged
from rules import Refused
from rules.season import SEASON, TableResult, season_of

PREVIEW_SECONDS = 15 * 60


class Sheets:
    def __init__(self, club: Club, people: People, errands: Errands) -> None:
        self._club, self._people, self._errands = club, people, errands
        self._previews: Recent[int, tuple[int, Sheet]] = Recent(8)  # imports that await a yes, by server

    def register(self, router: Router, commands: Commands) -> None:
        commands.add(commands.club, names.IMPORT, self.import_, file=names.FILE)
        commands.add(commands.club, names.EXPORT, self.export, season=names.SEASON, list_id=names.LIST)
        router.on(taps.Import, self._import)
        router.on(taps.CancelImport, self._cancel)
        router.on(taps.ExportSeason, self._season)
        router.on(taps.ExportEvening, self._evening)
        router.on(taps.ExportList, self._list)

    async def import_(self, request: Request, file: discord.Attachment) -> None:
        actor, token = await self._people.organiser(request), request.interaction.id
        check_size(file.size)
        await request.acknowledge(new_message=True)
        data = await file.read()
        async with self._club.lock("reading"):  # one at a time, for the memory's sake
            sheet = await asyncio.to_thread(read_sheet, data)
        preview = await importing.preview(self._club, actor, sheet, token)
        self._previews.keep(actor.guild_id, (token, sheet))
        self._errands.start(self._expire(actor.guild_id, token))
        await request.send(imports.preview(preview, await request.language()))

    async def _expire(self, guild_id: int, token: int) -> None:
        await self._club.room.clock.sleep(PREVIEW_SECONDS)
        self._drop(guild_id, token)

    def _drop(self, guild_id: int, token: int) -> None:
        if self._previews.get(guild_id, (None,))[0] == token:
            del self._previews[guild_id]

    async def _cancel(self, request: Request, tap: taps.CancelImport) -> None:
        self._drop((await self._people.organiser(request)).guild_id, tap.token)
        await request.show((say.CANCELLED(await request.language()),))

    async def _import(self, request: Request, tap: taps.Import) -> None:
        club, actor, language = self._club, await self._people.organiser(request), await request.language()
        shown, sheet = self._previews.get(actor.guild_id, (None, None))
        if not sheet or shown != tap.token:
            raise Refused(Problem.PREVIEW_GONE)
        await request.acknowledge()
        preview = await importing.preview(club, actor, sheet, tap.token)
        try:
            require_unchanged(tap.seen, preview)
        except Refused as refused:
            await request.show(imports.preview(preview, language, warning(refused, language)))
            return
        new, corrected = await importing.save(club, actor, sheet, language, correcting=tap.correcting)
        self._drop(actor.guild_id, tap.token)
        year = season_of(sheet.tables[-1].day, (await clubs.competitions(club.db, actor.guild_id))[SEASON].first_month)
        await request.show(imports.imported(new, corrected, year, language))

    async def export(
        self, request: Request, season: Range[int, 1950, 2100] | None = None, list_id: Range[int, 1] | None = None
    ) -> None:
        if list_id:
            await self._list(request, taps.ExportList(list_id))
        else:
            await self._season(request, taps.ExportSeason(SEASON, season or 0, Venue.ALL))

    async def _season(self, request: Request, tap: taps.ExportSeason) -> None:
        await request.acknowledge(new_message=True)
        view = await rankings.season(self._club, request.guild_id, tap.year, tap.venue, tap.competition)
        await self._send(request, view.tables, partial(exports.of_season, view))

    async def _evening(self, request: Request, tap: taps.ExportEvening) -> None:
        view = await evenings.view(self._club, request.guild_id, tap.evening)
        await self._send(request, view.tables, partial(exports.of_evening, view))

    async def _list(self, request: Request, tap: taps.ExportList) -> None:
        view, table = await pads.with_result(self._club, request.guild_id, tap.list_id)
        await self._send(request, [table], partial(exports.of_list, view, table))

    async def _send(self, request: Request, tables: Sequence[TableResult], files: Callable[..., Screen]) -> None:
        await request.acknowledge(new_message=True)
        labels, look = (await guests.directory(self._club, request.guild_id)).labels, await request.look()
        rows = result_rows(tables, labels, german=look.language == GERMAN)
        await request.send(await asyncio.to_thread(files, labels, rows, look))
