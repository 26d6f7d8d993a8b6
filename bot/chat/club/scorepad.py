"""Keeping a list for real cards, by taps or by typing."""

import asyncio
import re
from collections.abc import Awaitable
from functools import partial

import discord
from discord.app_commands import Range

from bot.chat.club.forms import Forms, Typed, Unsettled
from bot.chat.club.people import People
from bot.chat.recent import Recent
from bot.chat.request import Request
from bot.chat.routing import Router
from bot.chat.seats import RULE_SETS
from bot.chat.slash import Commands, Offering
from bot.chat.wire.pacing import Pacer
from bot.club import name_lists, pads, twins
from bot.club.club import Club
from bot.club.journal import journal
from bot.club.sheets import values
from bot.club.typed import read_game
from bot.club.typed.points import read_points
from bot.screens import results
from bot.screens.club import entry, pad_taps, readings, taps
from bot.screens.club import journal as journal_screen
from bot.screens.club import pad as screens
from bot.screens.club import twins as twin_screens
from bot.screens.club.parts import warning
from bot.screens.layout import Screen
from bot.screens.texts import commands as table_names
from bot.screens.texts.club import commands as names
from bot.screens.texts.club import pad as say
from bot.store import guilds
from bot.views.club import Problem
from bot.views.facts import stamp
from bot.views.pad import PadView, Slot
from bot.views.refusals import Refusal
from bot.views.typed import Question
from rules import GameType, Refused
from rules.cards import ALL_AUGEN
from rules.report import Mark, Report
from rules.scorelist import DEFENCE_BONUS, MOST_DEALS, SERIES_ROUNDS, Player, Ruling

REAL_CARD_RULES = {name: phrase for name, phrase in table_names.RULE_SETS.items() if name != "strict"}
MOST_UNPLACED = 500
_OVERTAKEN = (Refusal.CHANGED_SINCE, Problem.LIST_FULL, Problem.NO_SUCH_LINE, Problem.TABLE_SETTLED)


class Scorepad:
    def __init__(self, club: Club, people: People, forms: Forms, pacer: Pacer) -> None:
        self._club, self._people, self._forms, self._pacer = club, people, forms, pacer
        self._unplaced: Recent[tuple[int, str], tuple[str, int | None]] = Recent(MOST_UNPLACED)  # typed games

    def register(self, router: Router, commands: Commands) -> None:
        commands.add(
            commands.skat,
            names.SCOREPAD,
            self.scorepad,
            players=names.PLAYERS,
            rounds=names.ROUNDS,
            rules=Offering(table_names.RULE_SET, REAL_CARD_RULES),
            list_id=names.LIST,
        )
        commands.add(commands.skat, names.GAME, self.game, text=names.TEXT, number=names.NUMBER)
        router.on(taps.OpenPad, self._open)
        router.on(pad_taps.PadMore, self._more)
        router.on(pad_taps.PadLines, self._lines)
        router.on(pad_taps.PadJournal, self._journal)
        router.on(pad_taps.Undo, self._undo)
        router.on(pad_taps.EndPad, self._end)
        router.on(pad_taps.GoOn, self._go_on)
        router.on(pad_taps.CallBock, self._call_bock)
        router.on(twin_screens.SettleOnPad, self._settle_twins)
        router.on(pad_taps.PickPad, self._pick_pad)
        router.on(pad_taps.TellPoints, self._points)
        router.on(pad_taps.PickLine, self._correct)
        router.on(pad_taps.Tell, self._tell)
        router.on(pad_taps.WriteLine, self._write_tapped)
        router.on(pad_taps.TypeLine, self._type)
        router.on(pad_taps.TellRamsch, self._ramsch)

    async def scorepad(
        self,
        request: Request,
        players: str | None = None,
        rounds: Range[int, 1, 48] | None = None,
        rules: str | None = None,
        list_id: Range[int, 1] | None = None,
    ) -> None:
        club, actor = self._club, await self._people.actor(request)
        if not players:
            meant = [] if list_id else await pads.at_hand(club, actor)
            if len(meant) > 1:
                await request.send(screens.which_pad(meant, taps.OpenPad, await request.look()))
            else:
                await self._open(request, taps.OpenPad(list_id or meant[0].list.id))
            return
        await request.require_permissions()
        typed, look = name_lists.split(players), await request.look()
        if len(typed) not in DEFENCE_BONUS:
            raise Refused(Problem.TABLE_SIZE, n=len(typed))
        wanted = [await self._member_or_name(request, each) for each in typed]
        house = RULE_SETS[rules] if rules else await guilds.house_rules(club.db, actor.guild_id)
        rounds = rounds or (MOST_DEALS if house.bierlachs else SERIES_ROUNDS)
        pad = await pads.open_pad(club, actor, request.channel_id, look.language, wanted, house, rounds)
        await request.send(await self._with_twins(request, pad))

    async def _with_twins(self, request: Request, pad: PadView) -> Screen:
        actor, look = await self._people.actor(request), await request.look()
        pairs = await twins.unsettled(self._club, actor.guild_id, pad.list.chairs)
        settle = partial(twin_screens.SettleOnPad, pad.list.id) if actor.organiser else None
        return *twin_screens.same_person(pairs, settle, look.language), *screens.keeper(pad, look)

    async def _settle_twins(self, request: Request, tap: twin_screens.SettleOnPad) -> None:
        actor = await self._people.organiser(request)
        await request.acknowledge()  # years of lines may move
        await twins.settle(self._club, actor, tap.guest, tap.member, same=tap.same)
        await request.show(await self._with_twins(request, await self._kept(request, tap.list_id)))

    async def _member_or_name(self, request: Request, typed: str) -> str | Player:
        mention, guild = re.fullmatch(r"<@!?(\d+)>", typed), request.interaction.guild
        if not mention or not guild:
            return typed
        await self._pacer.turn(None, urgent=True)
        try:
            return await self._people.member(request, await guild.fetch_member(int(mention[1])))
        except discord.HTTPException as error:
            if error.status in (400, 404):
                raise Refused(Problem.NO_SUCH_PLAYER, name=typed) from None
            raise

    async def game(self, request: Request, text: str, number: Range[int, 1, MOST_DEALS] | None = None) -> None:
        meant = await pads.at_hand(self._club, await self._people.actor(request))
        if len(meant) == 1:
            await self._game_on(request, meant[0].list.id, text, number)
            return
        typed = stamp((text, number))
        self._unplaced.keep((request.interaction.user.id, typed), (text, number))
        await request.send(screens.which_pad(meant, partial(pad_taps.PickPad, typed=typed), await request.look()))

    async def _pick_pad(self, request: Request, tap: pad_taps.PickPad) -> None:
        if unplaced := self._unplaced.pop((request.interaction.user.id, tap.typed), None):
            await self._game_on(request, tap.list_id, *unplaced)
        else:
            await request.show(await self._as_it_stands(request, tap.list_id, Refused(Problem.OUT_OF_DATE)))

    async def _game_on(self, request: Request, list_id: int, text: str, number: int | None) -> None:
        pad = await self._kept(request, list_id)
        if number and number > pad.following:
            await request.show(await self._as_it_stands(request, list_id, Refused(Problem.NO_SUCH_LINE, number=number)))
            return
        slot = pad.slot(number or pad.following)
        form, use = entry.typed_form(slot, await request.language()), partial(self._write_typed, request, pad, slot)
        await self._forms.with_typed(request, form, taps.OpenPad(list_id), use, {"game": text})

    async def _kept(self, request: Request, list_id: int) -> PadView:
        return await pads.kept_by(self._club, await self._people.actor(request), list_id)

    async def _open(self, request: Request, tap: taps.OpenPad) -> None:
        await request.show(screens.keeper(await self._kept(request, tap.list_id), await request.look()))

    async def _more(self, request: Request, tap: pad_taps.PadMore) -> None:
        await request.show(screens.more(await self._kept(request, tap.list_id), await request.look()))

    async def _lines(self, request: Request, tap: pad_taps.PadLines) -> None:
        await request.show(screens.pick_line(await self._kept(request, tap.list_id), await request.look()))

    async def _journal(self, request: Request, tap: pad_taps.PadJournal) -> None:
        pad = await pads.view(self._club, request.guild_id, tap.list_id)
        changes = await journal(self._club, [pad.list.id])
        turn_to, back_to = partial(pad_taps.PadJournal, pad.list.id), taps.OpenPad(pad.list.id)
        await request.show(journal_screen.journal(changes, tap.page, turn_to, back_to, await request.look()))

    async def _as_it_stands(self, request: Request, list_id: int, refused: Refused) -> Screen:
        look = await request.look()
        return screens.keeper(await self._kept(request, list_id), look, warning(refused, look.language))

    async def _or_as_it_stands(self, request: Request, list_id: int, attempt: Awaitable[Screen]) -> Screen:
        """Two people may keep one list, and a tap may come twice."""
        try:
            return await attempt
        except Refused as refused:
            if refused.cause not in _OVERTAKEN:
                raise
            return await self._as_it_stands(request, list_id, refused)

    async def _change(self, request: Request, list_id: int, change: Awaitable[PadView], notice: str = "") -> None:
        async def attempt() -> Screen:
            return screens.keeper(await change, await request.look(), notice)

        await request.show(await self._or_as_it_stands(request, list_id, attempt()))

    async def _end(self, request: Request, tap: pad_taps.EndPad) -> None:
        await self._change(request, tap.list_id, pads.close(self._club, await self._people.actor(request), tap.list_id))

    async def _go_on(self, request: Request, tap: pad_taps.GoOn) -> None:
        actor = await self._people.actor(request)
        await self._change(request, tap.list_id, pads.go_on(self._club, actor, tap.list_id, tap.deals))

    async def _call_bock(self, request: Request, tap: pad_taps.CallBock) -> None:
        change = pads.call_bock(self._club, await self._people.actor(request), tap.list_id, tap.seen, start=tap.start)
        await self._change(request, tap.list_id, change)

    async def _undo(self, request: Request, tap: pad_taps.Undo) -> None:
        pad, look = await self._kept(request, tap.list_id), await request.look()
        line = pad.line(tap.number)
        notice = say.UNDONE(look.language, n=tap.number, game=line and results.in_brief(line, pad.list.players, look))
        change = pads.undo(self._club, await self._people.actor(request), tap.slot)
        await self._change(request, tap.list_id, change, notice)

    async def _correct(self, request: Request, tap: pad_taps.PickLine) -> None:
        slot = (await self._kept(request, tap.list_id)).slot(int(request.picked))
        await self._ask_on(request, slot._replace(correcting=True), Report())

    async def _tell(self, request: Request, tap: pad_taps.Tell) -> None:
        await self._ask_on(request, tap.slot, entry.decode(request.picked or tap.told))

    async def _ask_on(self, request: Request, slot: Slot, report: Report) -> None:
        async def attempt() -> Screen:
            pad = await self._kept(request, slot.list_id)
            pads.check(pad, slot)
            return entry.step(pad, slot, report, await request.look())

        await request.show(await self._or_as_it_stands(request, slot.list_id, attempt()))

    async def _write(self, request: Request, slot: Slot, report: Report | Ruling) -> Screen:
        async def attempt() -> Screen:
            look, actor = await request.look(), await self._people.actor(request)
            old = (await self._kept(request, slot.list_id)).line(slot.number) if slot.correcting else None
            pad = await pads.write(self._club, actor, slot, report)
            if not old:
                return screens.keeper(pad, look)
            earlier = slot.number < len(pad.list.lines)  # the last line is shown anyway
            line = entry.counted(pad.list.lines[slot.number - 1], pad.list, look) if earlier else ""
            notice = say.CORRECTED(look.language, old=results.in_brief(old, pad.list.players, look), line=line)
            return screens.keeper(pad, look, notice.strip())

        return await self._or_as_it_stands(request, slot.list_id, attempt())

    async def _write_tapped(self, request: Request, tap: pad_taps.WriteLine) -> None:
        await request.show(await self._write(request, tap.slot, entry.decode(tap.told)))

    async def _write_typed(self, request: Request, pad: PadView, slot: Slot, typed: Typed) -> Screen | Unsettled:
        look, keeper = await request.look(), (await self._people.actor(request)).player
        try:
            pads.check(pad, slot)
        except Refused as refused:
            return Unsettled(screens.keeper(pad, look, warning(refused, look.language)))
        told = await asyncio.to_thread(
            read_game, typed["game"], pad.players(slot.number), pad.deal(slot.number), keeper
        )
        if isinstance(told, Question):
            return Unsettled(readings.question(pad, slot, typed["game"], told, look))
        return await self._write(request, slot, told)

    async def _type(self, request: Request, tap: pad_taps.TypeLine) -> None:
        use = partial(self._write_typed, request, await self._kept(request, tap.list_id), tap.slot)
        form = entry.typed_form(tap.slot, await request.language())
        await self._forms.through(request, form, taps.OpenPad(tap.list_id), use)

    async def _points(self, request: Request, tap: pad_taps.TellPoints) -> None:
        pad, keeper = await self._kept(request, tap.list_id), (await self._people.actor(request)).player

        async def use(typed: Typed) -> Screen:
            ruling = read_points(typed["points"], typed.get("note", ""), pad.players(tap.number), keeper)
            return await self._write(request, tap.slot, ruling)

        form = entry.points_form(pad, tap.slot, await request.look())
        await self._forms.through(request, form, taps.OpenPad(tap.list_id), use)

    async def _ramsch(self, request: Request, tap: pad_taps.TellRamsch) -> None:
        async def use(typed: Typed) -> Screen:
            extras, augen = typed.get("extras", "").split(), typed.get("augen", "").strip()
            report = Report(
                tuple(map(int, typed["who"].split())),
                GameType.RAMSCH,
                marks=frozenset(Mark(each) for each in extras if not each.isdecimal()),
                augen=(values.whole(augen, "Augen", 0, ALL_AUGEN),) if augen else (),
                pushes=sum(int(each) for each in extras if each.isdecimal()),
            )
            return await self._write(request, tap.slot, report)

        form = entry.ramsch_form(await self._kept(request, tap.list_id), tap.slot, await request.look())
        await self._forms.through(request, form, taps.OpenPad(tap.list_id), use)
