"""Sheets in and out. Reading and writing them blocks, so it happens in threads, after a first answer."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial

import discord
from discord.app_commands import Range

from bot.chat.club import asking
from bot.chat.club.asking import club, show
from bot.chat.request import Request
from bot.chat.routing import tap
from bot.chat.slash import command
from bot.club import evenings, guests, importing, pads, rankings
from bot.club.sheets.cells import check_size
from bot.club.sheets.reading import read_sheet
from bot.club.sheets.writing import result_rows
from bot.screens.club import exports, office
from bot.screens.layout import Screen
from bot.screens.texts import GERMAN
from bot.screens.texts.club import commands as names
from bot.screens.texts.club import season as say
from bot.store import clubs
from bot.views.club import Problem, Venue
from rules import Refused
from rules.season import TableResult, season_of

PREVIEW_SECONDS = 15 * 60


@command(club, names.IMPORT, file=names.FILE)
async def import_(request: Request, file: discord.Attachment) -> None:
    bot, actor, token = request.bot, await asking.organiser(request), request.interaction.id
    check_size(file.size)
    await request.acknowledge(new_message=True)
    data = await file.read()
    async with bot.club.lock("reading"):  # one at a time, for the memory's sake
        sheet = await asyncio.to_thread(read_sheet, data)
    preview = await importing.preview(bot.club, actor, sheet, token)
    bot.previews.keep(actor.guild_id, (token, sheet))
    bot.errands.start(_expire(request, token))
    await request.send(office.preview(preview, await asking.language_of(request)))


async def _expire(request: Request, token: int) -> None:
    await request.bot.clock.sleep(PREVIEW_SECONDS)
    if request.bot.previews.get(request.guild_id, (None,))[0] == token:
        del request.bot.previews[request.guild_id]


@tap("import")
async def _answer(request: Request, token: str, wanted: str) -> None:
    bot, actor, language = request.bot, await asking.organiser(request), await asking.language_of(request)
    shown, sheet = bot.previews.get(actor.guild_id, (None, None))
    if wanted == "nothing":
        await show(request, (say.CANCELLED(language),))
    elif not sheet or shown != int(token):
        raise Refused(Problem.PREVIEW_GONE)
    else:
        await request.acknowledge()
        new, corrected = await importing.save(bot.club, actor, sheet, language, correcting=wanted == "all")
        year = season_of(sheet.tables[-1].day, (await clubs.settings(bot.db, actor.guild_id)).first_month)
        await show(request, office.imported(new, corrected, year, language))
    if shown == int(token):
        bot.previews.pop(actor.guild_id, None)


@command(club, names.EXPORT, season=names.SEASON, list_id=names.LIST)
async def export(
    request: Request, season: Range[int, 1950, 2100] | None = None, list_id: Range[int, 1] | None = None
) -> None:
    await (_list(request, list_id) if list_id else _season(request, season or 0, Venue.ALL))


async def _send(request: Request, tables: Sequence[TableResult], files: Callable[..., Screen]) -> None:
    await request.acknowledge(new_message=True)
    labels, look = (await guests.directory(request.bot.club, request.guild_id)).labels, await request.look()
    rows = result_rows(tables, labels, german=look.language == GERMAN)
    await request.send(await asyncio.to_thread(files, labels, rows, look))


@tap("season-export")
async def _season(request: Request, year: str | int, venue: str) -> None:
    await request.acknowledge(new_message=True)
    view = await rankings.season(request.bot.club, request.guild_id, int(year), Venue(venue))
    await _send(request, view.tables, partial(exports.of_season, view))


@tap("evening-export")
async def _evening(request: Request, evening_id: str) -> None:
    view = await evenings.view(request.bot.club, request.guild_id, int(evening_id))
    await _send(request, view.tables, partial(exports.of_evening, view))


@tap("list-export")
async def _list(request: Request, list_id: str | int) -> None:
    view, table = await pads.with_result(request.bot.club, request.guild_id, int(list_id))
    await _send(request, [table], partial(exports.of_list, view, table))
