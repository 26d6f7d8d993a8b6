"""The organiser's taps at an evening."""

from collections.abc import Awaitable, Callable, Iterator
from functools import partial

import discord

from bot.chat.club import asking
from bot.chat.club.asking import Typed, show
from bot.chat.delivery import errors
from bot.chat.request import Request
from bot.chat.routing import tap
from bot.club import evenings, guests, series
from bot.club.club import Actor, Club
from bot.screens.club import desk as screens
from bot.screens.club.parts import warning
from bot.screens.layout import Screen, custom_id
from bot.screens.look import Look
from bot.screens.texts.club import evening as say
from bot.screens.texts.club import written
from bot.views.club import EveningView
from rules import Refused


class _Desk:
    """One tap of an organiser on one evening of his server."""

    def __init__(self, request: Request, actor: Actor, evening_id: int, look: Look) -> None:
        self.request, self.look, self.language = request, look, look.language
        self.at: tuple[Club, Actor, int] = request.bot.club, actor, evening_id
        self.id = custom_id("desk", evening_id)

    async def view(self) -> EveningView:
        club, actor, evening_id = self.at
        return await evenings.view(club, actor.guild_id, evening_id)

    async def screen(self, notice: str = "", series: int | None = None) -> Screen:
        return screens.desk(await self.view(), self.look, notice, series)

    async def players(self) -> Screen:
        view, (club, actor, _) = await self.view(), self.at
        return screens.players(view, await evenings.regulars(club, actor.guild_id, view), self.look)


Step = Callable[..., Awaitable[Screen | None]]


async def _desk(request: Request, evening_id: str | int) -> _Desk:
    return _Desk(request, await asking.organiser(request), int(evening_id), await request.look())


async def show_desk(request: Request, evening_id: int, notice: str = "") -> None:
    await show(request, await (await _desk(request, evening_id)).screen(notice))


def _step(kind: str) -> Callable[[Step], Step]:
    """A step gives the screen that follows, or None for the desk. A refusal is shown on the desk."""

    def register(step: Step) -> Step:
        @tap(kind)
        async def handle(request: Request, evening_id: str, *arguments: str) -> None:
            desk = await _desk(request, evening_id)
            try:
                screen = await step(desk, *map(int, arguments)) or await desk.screen()
            except Refused as refused:
                screen = await desk.screen(warning(refused, desk.language))
            await show(request, screen)

        return step

    return register


@_step("desk")
async def _open(desk: _Desk) -> Screen:
    return await desk.screen(series=next(map(int, desk.request.values), None))


@_step("desk-more")
async def _more(desk: _Desk) -> Screen:
    return screens.more(await desk.view(), desk.look)


@_step("desk-players")
async def _players(desk: _Desk) -> Screen:
    return await desk.players()


@_step("desk-tick")
async def _tick(desk: _Desk, _part: int) -> Screen:
    """Only what he changed in the select counts, since members may have signed up after it was drawn."""
    club, actor, _ = desk.at
    shown, ticked = set(_ticked_before(desk.request)), set(map(int, desk.request.values))
    known = (await guests.directory(club, actor.guild_id)).players
    await evenings.attend(*desk.at, [known[each] for each in ticked - shown if each in known], shown - ticked)
    return await desk.players()


def _ticked_before(request: Request) -> Iterator[int]:
    for row in request.interaction.message.components if request.interaction.message else ():
        for select in row.children if isinstance(row, discord.ActionRow) else ():
            if isinstance(select, discord.SelectMenu) and select.custom_id == request.data["custom_id"]:
                yield from (int(option.value) for option in select.options if option.default)


@_step("desk-members")
async def _add_members(desk: _Desk) -> Screen:
    await evenings.attend(*desk.at, await asking.picked_members(desk.request))
    return await desk.players()


@tap("desk-guests")
async def _add_guests(request: Request, evening_id: str) -> None:
    desk = await _desk(request, evening_id)
    evening = await evenings.head(request.bot.club, request.guild_id, int(evening_id))

    async def use(typed: Typed) -> Screen:
        await evenings.attend(*desk.at, asking.split_names(typed["names"]))
        return await desk.players()

    await asking.through_form(request, screens.guests_form(evening.id, desk.language), desk.id, use)


@_step("desk-draw")
async def _draw(desk: _Desk, number: int) -> None:
    await series.draw(*desk.at, number)


@_step("desk-swap")
async def _swap(desk: _Desk, first: int = 0, _part: int = 0) -> Screen | None:
    picked = next(map(int, desk.request.values), None)
    if first and picked:
        await series.swap(*desk.at, first, picked)
        return None
    view = await desk.view()
    return screens.swap(view, picked if picked in view.seated else None, desk.look) if view.draw else None


@_step("desk-start")
async def _start(desk: _Desk) -> None:
    view = await desk.view()
    if view.online:
        await desk.request.acknowledge()  # each thread is a request to Discord
    await series.start(*desk.at, partial(_thread, desk, view))


async def _thread(desk: _Desk, view: EveningView, channel_id: int, number: int, table: int) -> int:
    """Where no thread can be had, the table plays in the evening's channel."""
    bot = desk.request.bot
    channel = bot.get_channel(channel_id)
    if not isinstance(channel, discord.TextChannel):
        return channel_id
    await bot.pacer.turn(channel_id, urgent=True)
    name = say.THREAD(desk.language, series=number, table=table, day=written(view.day, desk.language))
    kind = discord.ChannelType.news_thread if channel.is_news() else discord.ChannelType.public_thread
    try:
        return (await channel.create_thread(name=name, type=kind, auto_archive_duration=1440)).id
    except errors.FAILURES:
        return channel_id


@_step("desk-withdraw")
async def _withdraw(desk: _Desk, number: int) -> None:
    await series.withdraw(*desk.at, number)


@_step("desk-table")
async def _table(desk: _Desk, _part: int) -> Screen:
    view = await desk.view()
    return screens.table(view, series.table_in(view, int(desk.request.values[0])), desk.look)


@tap("desk-numbers")
async def _numbers(request: Request, evening_id: str, list_id: str) -> None:
    desk = await _desk(request, evening_id)
    view = await desk.view()

    async def use(typed: Typed) -> Screen:
        by_player = {int(field): text for field, text in typed.items() if field.isdecimal()}
        await series.enter(*desk.at, int(list_id), by_player, typed.get("deals", ""))
        after = await desk.view()
        table = series.table_in(after, int(list_id))
        return screens.desk(after, desk.look, screens.totals(after, table, desk.look), table.series)

    form = screens.numbers_form(view, series.table_in(view, int(list_id)), desk.look)
    await asking.through_form(request, form, desk.id, use)


@_step("desk-end")
async def _end_table(desk: _Desk, list_id: int, sure: int) -> Screen | None:
    view = await desk.view()
    if view.online and not sure:  # a list for real cards can be opened again
        return screens.sure_to_end(view, series.table_in(view, list_id), desk.language)
    await series.end_table(*desk.at, list_id)
    return None


@_step("desk-close")
async def _close(desk: _Desk) -> None:
    await evenings.close(*desk.at)


@_step("desk-reopen")
async def _reopen(desk: _Desk) -> None:
    await evenings.reopen(*desk.at, desk.request.channel_id)


@_step("desk-discard")
async def _discard(desk: _Desk, sure: int) -> Screen:
    if not sure:
        return screens.sure_to_discard(await desk.view(), desk.language)
    await evenings.discard(*desk.at)
    return (say.DISCARDED(desk.language),)
