"""The organiser's taps at an evening: its series, their results, and its end."""

from functools import partial

import discord

from bot.chat.club.forms import Doubt, Forms, Typed
from bot.chat.club.visit import Visit, Visits
from bot.chat.wire import Wire, errors
from bot.club import evenings, paper, series, substitutes
from bot.screens.club import desk as screens
from bot.screens.club import results as result_screens
from bot.screens.club import taps
from bot.screens.layout import Screen
from bot.screens.texts.club import evening as say
from bot.screens.texts.club import written
from bot.views.club import EveningView
from bot.views.facts import require_unchanged, stamp


class Desk:
    def __init__(self, forms: Forms, wire: Wire) -> None:
        self._forms, self._wire = forms, wire

    def register(self, visits: Visits) -> None:
        visits.step(taps.OpenDesk, lambda visit, _: visit.desk(series=int(visit.request.picked or 0)))
        visits.step(taps.DeskMore, _more)
        visits.step(taps.Draw, lambda visit, tap: series.draw(*visit.at, tap.seen, by_standing=tap.by_standing))
        visits.step(taps.Swap, _swap)
        visits.step(taps.PickSwap, _pick_swap)
        visits.step(taps.StartSeries, self._start)
        visits.step(taps.Withdraw, _withdraw)
        visits.step(taps.PickTable, lambda visit, _: table_screen(visit, int(visit.request.picked)))
        visits.step(taps.EndTable, _end_table)
        visits.step(taps.CloseEvening, lambda visit, tap: evenings.close(*visit.at, tap.seen))
        visits.step(taps.ReopenEvening, lambda visit, _: evenings.reopen(*visit.at, visit.request.channel_id))
        visits.step(taps.DiscardEvening, _discard)
        visits.on(taps.EnterNumbers, self._numbers)
        visits.on(taps.ConfirmNumbers, self._numbers)

    async def _start(self, visit: Visit, tap: taps.StartSeries) -> None:
        view = await visit.view()
        if view.online:
            await visit.request.acknowledge()  # each thread is a request to Discord
        await series.start(*visit.at, tap.seen, partial(self._thread, view, visit.language))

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

    async def _numbers(self, visit: Visit, tap: taps.EnterNumbers | taps.ConfirmNumbers) -> None:
        view, look = await visit.view(), visit.look
        table, sure = view.table(tap.list_id), isinstance(tap, taps.ConfirmNumbers)

        async def use(typed: Typed) -> Screen | Doubt:
            columns = {int(field): text for field, text in typed.items() if field.isdecimal()}
            copied = paper.Copied(tap.list_id, stamp(table.entries), columns, typed.get("deals", ""))
            if doubts := await paper.enter(*visit.at, copied, sure=sure):
                yes = partial(taps.ConfirmNumbers, view.id, tap.list_id)
                return Doubt(result_screens.doubted(view, table, doubts, look), yes)
            after = await visit.view()
            return screens.desk(after, look, result_screens.totals(after, after.table(tap.list_id), look), table.series)

        form, back_to = result_screens.numbers_form(view, table, look), taps.OpenDesk(view.id)
        if isinstance(tap, taps.ConfirmNumbers):
            await self._forms.confirmed(visit.request, form, back_to, use, tap.seen)
        else:
            await self._forms.through(visit.request, form, back_to, use)


async def table_screen(visit: Visit, list_id: int) -> Screen:
    view = await visit.view()
    table = view.table(list_id)
    on_paper = await substitutes.on_paper(visit.club, table)
    return result_screens.table(view, table, visit.look, on_paper=on_paper)


async def _more(visit: Visit, _: taps.DeskMore) -> Screen:
    return screens.more(await visit.view(), visit.look)


async def _swap(visit: Visit, tap: taps.Swap) -> Screen:
    view = await visit.view()
    require_unchanged(tap.seen, view.stage)
    return screens.swap(view, tap.first, tap.page, visit.look)


async def _pick_swap(visit: Visit, tap: taps.PickSwap) -> Screen | None:
    if not tap.first:
        return await _swap(visit, taps.Swap(tap.evening, tap.seen, int(visit.request.picked)))
    await series.swap(*visit.at, tap.seen, tap.first, int(visit.request.picked))
    return None


async def _withdraw(visit: Visit, tap: taps.Withdraw) -> Screen | None:
    view = await visit.view()
    if view.online and view.tables_of(view.series) and not tap.sure:
        return screens.sure_to_withdraw(view, visit.language)
    await series.withdraw(*visit.at, tap.seen)
    return None


async def _end_table(visit: Visit, tap: taps.EndTable) -> Screen | None:
    view = await visit.view()
    if view.online and not tap.sure:  # a list for real cards can be opened again
        return screens.sure_to_end(view, view.table(tap.list_id), visit.language)
    await series.end_table(*visit.at, tap.list_id)
    return None


async def _discard(visit: Visit, tap: taps.DiscardEvening) -> Screen:
    if not tap.seen:
        return screens.sure_to_discard(await visit.view(), visit.language)
    await evenings.discard(*visit.at, tap.seen)
    return (say.DISCARDED(visit.language),)
