"""`/club import`: a preview, the questions that a sheet leaves open, and the yes."""

from typing import Any

import discord

from bot.chat.club.forms import Forms, Typed
from bot.chat.club.people import People
from bot.chat.request import Request
from bot.chat.routing import Router
from bot.chat.slash import Commands
from bot.chat.wire.errands import Errands
from bot.chat.wire.workshop import Work
from bot.club import filing, importing, names
from bot.club.club import Actor, Club
from bot.club.filing import Filing
from bot.club.sheets import dates
from bot.club.sheets.cells import check_size
from bot.club.sheets.reading import Sheet
from bot.screens.club import about, imports, sheet_taps
from bot.screens.club.parts import warning
from bot.screens.layout import Screen
from bot.screens.texts.club import commands as command_names
from bot.screens.texts.club import sheets as say
from bot.store import clubs
from bot.views.club import CountsFor, Problem
from bot.views.refusals import Refusal
from rules import Refused
from rules.scorelist import PlayerId
from rules.season import Competition

PREVIEW_SECONDS = 15 * 60


class Imports:
    def __init__(self, club: Club, people: People, forms: Forms, errands: Errands) -> None:
        self._club, self._people, self._forms, self._errands = club, people, forms, errands
        self._waiting: dict[PlayerId, Filing] = {}  # for a yes, by organiser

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

        async def begin() -> Screen:
            data, league = await file.read(), say.LEAGUE_NAME(language)
            waiting, sheet = await filing.begin(self._club, actor.guild_id, token, data, league)
            screen = await self._preview(actor, waiting, sheet, language)
            self._waiting[actor.player] = waiting
            self._errands.start(self._expire(actor, token))
            return screen

        await request.send(await request.heavy(Work.SHEET, begin))

    async def _preview(self, actor: Actor, waiting: Filing, sheet: Sheet, language: str, notice: str = "") -> Screen:
        return imports.preview(await filing.preview(self._club, actor, waiting, sheet), language, notice)

    async def _expire(self, actor: Actor, token: int) -> None:
        await self._club.room.clock.sleep(PREVIEW_SECONDS)
        self._drop(actor, token)

    def _holds(self, actor: Actor, token: int) -> bool:
        return actor.player in self._waiting and self._waiting[actor.player].token == token

    def _drop(self, actor: Actor, token: int) -> None:
        if self._holds(actor, token):
            self._waiting.pop(actor.player).file.close()

    def _waiting_for(self, actor: Actor, token: int) -> Filing:
        if not self._holds(actor, token):
            raise Refused(Problem.PREVIEW_GONE)
        return self._waiting[actor.player]

    async def _organiser(self, request: Request, token: int) -> Actor:
        actor = await self._people.organiser(request)
        self._waiting_for(actor, token)
        return actor

    async def _refiled(self, request: Request, actor: Actor, token: int, **answers: Any) -> Screen:
        """The preview with these answers. They are kept only if the sheet can be imported so."""
        language = await request.language()
        await request.acknowledge()

        async def refile() -> Screen:
            waiting = self._waiting_for(actor, token)._replace(**answers)
            screen = await self._preview(actor, waiting, await filing.sheet_of(waiting), language)
            if self._holds(actor, token):
                self._waiting[actor.player] = waiting
            return screen

        return await request.heavy(Work.SHEET, refile)

    async def _show(self, request: Request, tap: sheet_taps.ShowImport) -> None:
        await request.show(await self._refiled(request, await self._organiser(request, tap.token), tap.token))

    async def _date(self, request: Request, tap: sheet_taps.DateImport) -> None:
        actor = await self._organiser(request, tap.token)
        today = await self._club.today(actor.guild_id)

        async def use(typed: Typed) -> Screen:
            return await self._refiled(request, actor, tap.token, first_day=dates.typed(typed["day"], today))

        form = imports.date_form(tap.token, today, await request.language())
        await self._forms.through(request, form, sheet_taps.ShowImport(tap.token), use)

    async def _file(self, request: Request, tap: sheet_taps.FileImport) -> None:
        actor, picked = await self._organiser(request, tap.token), request.picked
        if picked in (CountsFor.NEW_COMPETITION, CountsFor.NEW_LEAGUE):
            await self._name(request, sheet_taps.NameImport(tap.token, league=picked == CountsFor.NEW_LEAGUE))
            return
        chosen = None
        if picked != CountsFor.NOTHING:
            founded = self._waiting_for(actor, tap.token).counts_for
            chosen = (await clubs.competitions(self._club.db, actor.guild_id)).get(int(picked), founded)
        await request.show(await self._refiled(request, actor, tap.token, counts_for=chosen))

    async def _name(self, request: Request, tap: sheet_taps.NameImport) -> None:
        actor = await self._organiser(request, tap.token)

        async def use(typed: Typed) -> Screen:
            named = Competition(name=names.tidy(typed["name"]), league=tap.league)
            return await self._refiled(request, actor, tap.token, counts_for=named)

        form = about.competition_form(tap, await request.language())
        await self._forms.through(request, form, sheet_taps.ShowImport(tap.token), use)

    async def _cancel(self, request: Request, tap: sheet_taps.CancelImport) -> None:
        self._drop(await self._people.organiser(request), tap.token)
        await request.show((say.CANCELLED(await request.language()),))

    async def _import(self, request: Request, tap: sheet_taps.Import) -> None:
        actor, language = await self._organiser(request, tap.token), await request.language()
        await request.acknowledge()

        async def save() -> Screen:
            waiting = self._waiting_for(actor, tap.token)
            sheet = await filing.sheet_of(waiting)
            try:
                saved = await importing.save(self._club, actor, sheet, language, tap.seen, correcting=tap.correcting)
            except Refused as refused:
                if refused.cause is not Refusal.CHANGED_SINCE:
                    raise
                return await self._preview(actor, waiting, sheet, language, warning(refused, language))
            self._drop(actor, tap.token)
            return imports.imported(saved.new, saved.corrected, saved.competition, saved.day, language)

        await request.show(await request.heavy(Work.SHEET, save))
