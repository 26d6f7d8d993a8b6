"""The organiser's taps at an evening."""

from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from typing import TypeVar

import discord

from bot.chat.club.forms import Forms, Typed
from bot.chat.club.people import People, split_names
from bot.chat.request import Request
from bot.chat.routing import Router
from bot.chat.wire import Wire, errors
from bot.club import evenings, guests, series
from bot.club.club import Actor, Club
from bot.screens.club import desk as screens
from bot.screens.club import taps
from bot.screens.club.parts import warning
from bot.screens.layout import Screen
from bot.screens.look import Look
from bot.screens.texts.club import evening as say
from bot.screens.texts.club import written
from bot.views.club import EveningView
from bot.views.refusals import Refusal
from rules import Refused

T = TypeVar("T", bound=taps.AtEvening)


class _Visit:
    """One tap of an organiser on one evening of his server."""

    def __init__(self, request: Request, club: Club, actor: Actor, evening_id: int, look: Look) -> None:
        self.request, self.look, self.language = request, look, look.language
        self.at = club, actor, evening_id

    async def view(self) -> EveningView:
        club, actor, evening_id = self.at
        return await evenings.view(club, actor.guild_id, evening_id)

    async def screen(self, notice: str = "", series: int | None = None) -> Screen:
        return screens.desk(await self.view(), self.look, notice, series)

    async def players(self) -> Screen:
        view, (club, actor, _) = await self.view(), self.at
        return screens.players(view, await evenings.regulars(club, actor.guild_id, view), self.look)


class Desk:
    def __init__(self, club: Club, people: People, forms: Forms, wire: Wire) -> None:
        self._club, self._people, self._forms, self._wire = club, people, forms, wire

    def register(self, router: Router) -> None:
        self._step(router, taps.OpenDesk, _open)
        self._step(router, taps.DeskMore, _more)
        self._step(router, taps.DeskPlayers, lambda visit, _: visit.players())
        self._step(router, taps.Tick, _tick)
        self._step(router, taps.AddMembers, self._add_members)
        self._step(router, taps.Draw, lambda visit, tap: series.draw(*visit.at, tap.series))
        self._step(router, taps.Swap, _swap)
        self._step(router, taps.StartSeries, self._start)
        self._step(router, taps.Withdraw, _withdraw)
        self._step(router, taps.PickTable, _table)
        self._step(router, taps.EndTable, _end_table)
        self._step(router, taps.CloseEvening, lambda visit, _: evenings.close(*visit.at))
        self._step(router, taps.ReopenEvening, lambda visit, _: evenings.reopen(*visit.at, visit.request.channel_id))
        self._step(router, taps.DiscardEvening, _discard)
        router.on(taps.AddGuests, self._add_guests)
        router.on(taps.EnterNumbers, self._numbers)

    async def show(self, request: Request, evening_id: int, notice: str = "") -> None:
        await request.show(await (await self._visit(request, evening_id)).screen(notice))

    def _step(self, router: Router, kind: type[T], step: Callable[[_Visit, T], Awaitable[Screen | None]]) -> None:
        """A step gives the screen that follows, or None for the desk. A refusal is shown on the desk."""

        async def handle(request: Request, tap: T) -> None:
            visit = await self._visit(request, tap.evening)
            try:
                screen = await step(visit, tap) or await visit.screen()
            except Refused as refused:
                screen = await visit.screen(warning(refused, visit.language))
            await request.show(screen)

        router.on(kind, handle)

    async def _visit(self, request: Request, evening_id: int) -> _Visit:
        return _Visit(request, self._club, await self._people.organiser(request), evening_id, await request.look())

    async def _add_members(self, visit: _Visit, _: taps.AddMembers) -> Screen:
        await evenings.attend(*visit.at, await self._people.picked_members(visit.request))
        return await visit.players()

    async def _add_guests(self, request: Request, tap: taps.AddGuests) -> None:
        visit = await self._visit(request, tap.evening)
        evening = await evenings.head(self._club, request.guild_id, tap.evening)

        async def use(typed: Typed) -> Screen:
            await evenings.attend(*visit.at, split_names(typed["names"]))
            return await visit.players()

        form = screens.guests_form(evening.id, visit.language)
        await self._forms.through(request, form, taps.OpenDesk(evening.id), use)

    async def _start(self, visit: _Visit, _: taps.StartSeries) -> None:
        view = await visit.view()
        if view.online:
            await visit.request.acknowledge()  # each thread is a request to Discord
        await series.start(*visit.at, partial(self._thread, view, visit.language))

    async def _thread(self, view: EveningView, language: str, channel_id: int, number: int, table: int) -> int:
        """Where no thread can be had, the table plays in the evening's channel."""
        channel = self._wire.client.get_channel(channel_id)
        if not isinstance(channel, discord.TextChannel):
            return channel_id
        await self._wire.pacer.turn(channel_id, urgent=True)
        name = say.THREAD(language, series=number, table=table, day=written(view.day, language))
        kind = discord.ChannelType.news_thread if channel.is_news() else discord.ChannelType.public_thread
        try:
            return (await channel.create_thread(name=name, type=kind, auto_archive_duration=1440)).id
        except errors.FAILURES:
            return channel_id

    async def _numbers(self, request: Request, tap: taps.EnterNumbers) -> None:
        visit = await self._visit(request, tap.evening)
        view = await visit.view()

        async def use(typed: Typed) -> Screen:
            by_player = {int(field): text for field, text in typed.items() if field.isdecimal()}
            await series.enter(*visit.at, tap.list_id, by_player, typed.get("deals", ""))
            after = await visit.view()
            table = series.table_in(after, tap.list_id)
            return screens.desk(after, visit.look, screens.totals(after, table, visit.look), table.series)

        form = screens.numbers_form(view, series.table_in(view, tap.list_id), visit.look)
        await self._forms.through(request, form, taps.OpenDesk(view.id), use)


async def _open(visit: _Visit, _: taps.OpenDesk) -> Screen:
    return await visit.screen(series=int(visit.request.picked or 0))


async def _more(visit: _Visit, _: taps.DeskMore) -> Screen:
    return screens.more(await visit.view(), visit.look)


async def _tick(visit: _Visit, tap: taps.Tick) -> Screen:
    """Only what he changed in the select counts, since members may have signed up after it was drawn."""
    club, actor, _ = visit.at
    shown, ticked = set(_ticked_before(visit.request, tap)), set(map(int, visit.request.values))
    known = (await guests.directory(club, actor.guild_id)).players
    await evenings.attend(*visit.at, [known[each] for each in ticked - shown if each in known], shown - ticked)
    return await visit.players()


def _ticked_before(request: Request, tap: taps.Tick) -> Iterator[int]:
    for row in request.interaction.message.components if request.interaction.message else ():
        for select in row.children if isinstance(row, discord.ActionRow) else ():
            if isinstance(select, discord.SelectMenu) and select.custom_id == tap.id:
                yield from (int(option.value) for option in select.options if option.default)


async def _swap(visit: _Visit, tap: taps.Swap) -> Screen | None:
    picked = int(visit.request.picked or 0)
    if tap.first and picked:
        await series.swap(*visit.at, tap.first, picked)
        return None
    view = await visit.view()
    return screens.swap(view, picked if picked in view.seated else None, visit.look) if view.draw else None


async def _withdraw(visit: _Visit, tap: taps.Withdraw) -> None:
    if tap.started != bool((await visit.view()).tables_of(tap.series)):
        raise Refused(Refusal.CHANGED_SINCE)
    await series.withdraw(*visit.at, tap.series)


async def _table(visit: _Visit, _: taps.PickTable) -> Screen:
    view = await visit.view()
    return screens.table(view, series.table_in(view, int(visit.request.picked)), visit.look)


async def _end_table(visit: _Visit, tap: taps.EndTable) -> Screen | None:
    view = await visit.view()
    if view.online and not tap.sure:  # a list for real cards can be opened again
        return screens.sure_to_end(view, series.table_in(view, tap.list_id), visit.language)
    await series.end_table(*visit.at, tap.list_id)
    return None


async def _discard(visit: _Visit, tap: taps.DiscardEvening) -> Screen:
    if not tap.sure:
        return screens.sure_to_discard(await visit.view(), visit.language)
    await evenings.discard(*visit.at)
    return (say.DISCARDED(visit.language),)
