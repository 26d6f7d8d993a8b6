"""`/club import`: a preview, the questions that a sheet leaves open, and the yes."""

import discord

from bot.chat.club.forms import Forms, Typed
from bot.chat.club.people import People
from bot.chat.recent import Recent
from bot.chat.request import Request
from bot.chat.routing import Router
from bot.chat.slash import Commands
from bot.chat.wire.errands import Errands
from bot.club import filing, importing, names
from bot.club.club import Actor, Club
from bot.club.filing import Filing
from bot.club.sheets import values
from bot.club.sheets.cells import check_size
from bot.screens.club import about, imports, sheet_taps
from bot.screens.club.parts import warning
from bot.screens.layout import Screen
from bot.screens.texts.club import commands as command_names
from bot.screens.texts.club import sheets as say
from bot.store import clubs
from bot.views.club import CountsFor, Problem
from bot.views.refusals import Refusal
from rules import Refused
from rules.season import Competition

PREVIEW_SECONDS = 15 * 60


class Imports:
    def __init__(self, club: Club, people: People, forms: Forms, errands: Errands) -> None:
        self._club, self._people, self._forms, self._errands = club, people, forms, errands
        self._waiting: Recent[int, Filing] = Recent(8)  # for a yes, by server

    def register(self, router: Router, commands: Commands) -> None:
        commands.add(commands.club, command_names.IMPORT, self.import_, file=command_names.FILE)
        router.on(sheet_taps.ShowImport, self._show)
        router.on(sheet_taps.DateImport, self._date)
        router.on(sheet_taps.FileImport, self._file)
        router.on(sheet_taps.NameImport, self._name)
        router.on(sheet_taps.Import, self._import)
        router.on(sheet_taps.CancelImport, self._cancel)

    async def import_(self, request: Request, file: discord.Attachment) -> None:
        actor, token, language = await self._people.organiser(request), request.interaction.id, await request.language()
        check_size(file.size)
        await request.acknowledge(new_message=True)
        begun = await filing.begin(self._club, actor.guild_id, token, await file.read(), say.LEAGUE_NAME(language))
        preview = await self._previewed(actor, begun, language)
        self._errands.start(self._expire(actor.guild_id, token))
        await request.send(preview)

    async def _previewed(self, actor: Actor, waiting: Filing, language: str, notice: str = "") -> Screen:
        """It is kept only if it can be imported so."""
        preview = await filing.preview(self._club, actor, waiting)
        self._waiting.keep(actor.guild_id, waiting)
        return imports.preview(preview, language, notice)

    async def _expire(self, guild_id: int, token: int) -> None:
        await self._club.room.clock.sleep(PREVIEW_SECONDS)
        self._drop(guild_id, token)

    def _drop(self, guild_id: int, token: int) -> None:
        if guild_id in self._waiting and self._waiting[guild_id].token == token:
            del self._waiting[guild_id]

    async def _resumed(self, request: Request, token: int) -> tuple[Actor, Filing, str]:
        actor = await self._people.organiser(request)
        waiting = self._waiting.get(actor.guild_id)
        if not waiting or waiting.token != token:
            raise Refused(Problem.PREVIEW_GONE)
        return actor, waiting, await request.language()

    async def _show(self, request: Request, tap: sheet_taps.ShowImport) -> None:
        actor, waiting, language = await self._resumed(request, tap.token)
        await request.acknowledge()
        await request.show(await self._previewed(actor, waiting, language))

    async def _date(self, request: Request, tap: sheet_taps.DateImport) -> None:
        actor, waiting, language = await self._resumed(request, tap.token)

        async def use(typed: Typed) -> Screen:
            await request.acknowledge()
            dated = await filing.dated(self._club, waiting, values.day(typed["day"].strip()))
            return await self._previewed(actor, dated, language)

        form = imports.date_form(tap.token, await self._club.today(actor.guild_id), language)
        await self._forms.through(request, form, sheet_taps.ShowImport(tap.token), use)

    async def _file(self, request: Request, tap: sheet_taps.FileImport) -> None:
        actor, waiting, language = await self._resumed(request, tap.token)
        picked = request.picked
        if picked in (CountsFor.NEW_COMPETITION, CountsFor.NEW_LEAGUE):
            await self._name(request, sheet_taps.NameImport(tap.token, league=picked == CountsFor.NEW_LEAGUE))
            return
        await request.acknowledge()
        known = await clubs.competitions(self._club.db, actor.guild_id)
        if picked == CountsFor.NOTHING:
            waiting = filing.counting_for(waiting, None)
        elif int(picked) in known:  # else it is the new one, which is chosen already
            waiting = filing.counting_for(waiting, known[int(picked)])
        await request.show(await self._previewed(actor, waiting, language))

    async def _name(self, request: Request, tap: sheet_taps.NameImport) -> None:
        actor, waiting, language = await self._resumed(request, tap.token)

        async def use(typed: Typed) -> Screen:
            await request.acknowledge()
            named = Competition(name=names.tidy(typed["name"]), league=tap.league)
            return await self._previewed(actor, filing.counting_for(waiting, named), language)

        form = about.competition_form(tap, language)
        await self._forms.through(request, form, sheet_taps.ShowImport(tap.token), use)

    async def _cancel(self, request: Request, tap: sheet_taps.CancelImport) -> None:
        self._drop((await self._people.organiser(request)).guild_id, tap.token)
        await request.show((say.CANCELLED(await request.language()),))

    async def _import(self, request: Request, tap: sheet_taps.Import) -> None:
        actor, waiting, language = await self._resumed(request, tap.token)
        await request.acknowledge()
        try:
            saved = await importing.save(
                self._club, actor, waiting.sheet, language, tap.seen, correcting=tap.correcting
            )
        except Refused as refused:
            if refused.cause is not Refusal.CHANGED_SINCE:
                raise
            await request.show(await self._previewed(actor, waiting, language, warning(refused, language)))
            return
        self._drop(actor.guild_id, tap.token)
        await request.show(imports.imported(saved.new, saved.corrected, saved.competition, saved.day, language))
