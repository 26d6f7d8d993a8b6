"""Keeping a list for real cards, by taps or by typing."""

import re
from collections.abc import Awaitable, Callable
from functools import partial

import discord
from discord.app_commands import Range

from bot.chat.club.forms import Forms, Typed
from bot.chat.club.people import People, split_names
from bot.chat.request import Request
from bot.chat.routing import Router
from bot.chat.seats import RULE_SETS
from bot.chat.slash import Commands, Offering
from bot.chat.wire.pacing import Pacer
from bot.club import pads
from bot.club.club import Actor, Club
from bot.club.journal import journal
from bot.club.sheets import values
from bot.club.typed import read_game
from bot.screens.club import entry, taps
from bot.screens.club import journal as journal_screen
from bot.screens.club import pad as screens
from bot.screens.club.parts import warning
from bot.screens.layout import Screen
from bot.screens.texts import commands as table_names
from bot.screens.texts.club import commands as names
from bot.screens.texts.club import pad as say
from bot.store import guilds
from bot.views.club import MOST_LINES, PadView, Problem, Slot
from bot.views.typed import Question
from rules import GameType, Refused
from rules.cards import ALL_AUGEN
from rules.report import Mark, NextDeal, Report
from rules.scorelist import DEFENCE_BONUS, SERIES_ROUNDS, Player

REAL_CARD_RULES = {name: phrase for name, phrase in table_names.RULE_SETS.items() if name != "strict"}
PadChange = Callable[[Club, Actor, int], Awaitable[PadView]]


class Scorepad:
    def __init__(self, club: Club, people: People, forms: Forms, pacer: Pacer) -> None:
        self._club, self._people, self._forms, self._pacer = club, people, forms, pacer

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
        router.on(taps.PadMore, self._more)
        router.on(taps.PadLines, self._lines)
        router.on(taps.PadJournal, self._journal)
        router.on(taps.Undo, self._undo)
        router.on(taps.EndPad, lambda request, tap: self._change(request, tap, pads.close))
        router.on(taps.GoOn, lambda request, tap: self._change(request, tap, pads.go_on))
        router.on(taps.PickLine, self._correct)
        router.on(taps.Tell, self._tell)
        router.on(taps.WriteLine, self._write_tapped)
        router.on(taps.TypeLine, self._type)
        router.on(taps.TellRamsch, self._ramsch)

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
            await self._open(request, taps.OpenPad(list_id or await pads.latest(club, actor)))
            return
        await request.require_permissions()
        typed, look = split_names(players), await request.look()
        if len(typed) not in DEFENCE_BONUS:
            raise Refused(Problem.TABLE_SIZE, n=len(typed))
        wanted = [await self._member_or_name(request, each) for each in typed]
        house = RULE_SETS[rules] if rules else await guilds.house_rules(club.db, actor.guild_id)
        rounds = rounds or (MOST_LINES if house.bierlachs else SERIES_ROUNDS)
        pad = await pads.open_pad(club, actor, request.channel_id, look.language, wanted, house, rounds)
        await request.send(screens.keeper(pad, look))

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

    async def game(self, request: Request, text: str, number: Range[int, 1, 240] | None = None) -> None:
        pad = await self._kept(request, await pads.latest(self._club, await self._people.actor(request)))
        following = len(pad.list.lines) + 1
        slot = Slot(pad.list.id, number or following, correcting=number not in (None, following))
        form, use = entry.typed_form(slot, await request.language()), partial(self._write_typed, request, pad, slot)
        await self._forms.with_typed(request, form, taps.OpenPad(pad.list.id), use, {"game": text})

    async def _kept(self, request: Request, list_id: int) -> PadView:
        return await pads.kept_by(self._club, await self._people.actor(request), list_id)

    async def _open(self, request: Request, tap: taps.OpenPad) -> None:
        await request.show(screens.keeper(await self._kept(request, tap.list_id), await request.look()))

    async def _more(self, request: Request, tap: taps.PadMore) -> None:
        await request.show(screens.more(await self._kept(request, tap.list_id), await request.look()))

    async def _lines(self, request: Request, tap: taps.PadLines) -> None:
        await request.show(screens.pick_line(await self._kept(request, tap.list_id), await request.look()))

    async def _journal(self, request: Request, tap: taps.PadJournal) -> None:
        pad = await pads.view(self._club, request.guild_id, tap.list_id)
        changes = await journal(self._club, [pad.list.id])
        turn_to, back_to = partial(taps.PadJournal, pad.list.id), taps.OpenPad(pad.list.id)
        await request.show(journal_screen.journal(changes, tap.page, turn_to, back_to, await request.look()))

    async def _or_as_it_stands(self, request: Request, list_id: int, attempt: Awaitable[Screen]) -> Screen:
        """Two people may keep one list, and a tap may come twice."""
        try:
            return await attempt
        except Refused as refused:
            if refused.cause not in (Problem.OUT_OF_DATE, Problem.LIST_FULL, Problem.NO_SUCH_LINE):
                raise
            look = await request.look()
            return screens.keeper(await self._kept(request, list_id), look, warning(refused, look.language))

    async def _change(self, request: Request, tap: taps.OnPad, change: PadChange, notice: str = "") -> None:
        async def attempt() -> Screen:
            pad = await change(self._club, await self._people.actor(request), tap.list_id)
            return screens.keeper(pad, await request.look(), notice)

        await request.show(await self._or_as_it_stands(request, tap.list_id, attempt()))

    async def _undo(self, request: Request, tap: taps.Undo) -> None:
        notice = say.UNDONE(await request.language(), n=tap.number)
        await self._change(request, tap, partial(pads.undo, number=tap.number), notice)

    async def _correct(self, request: Request, tap: taps.PickLine) -> None:
        await self._ask_on(request, Slot(tap.list_id, int(request.picked), correcting=True), Report())

    async def _tell(self, request: Request, tap: taps.Tell) -> None:
        await self._ask_on(request, tap.slot, entry.decode(request.picked or tap.told))

    async def _ask_on(self, request: Request, slot: Slot, report: Report) -> None:
        async def attempt() -> Screen:
            pad = await self._kept(request, slot.list_id)
            pads.check(pad, slot)
            return entry.step(pad.list, slot, report, await request.look())

        await request.show(await self._or_as_it_stands(request, slot.list_id, attempt()))

    async def _write(self, request: Request, slot: Slot, report: Report) -> Screen:
        async def attempt() -> Screen:
            look, pad = (
                await request.look(),
                await pads.write(self._club, await self._people.actor(request), slot, report),
            )
            written = entry.counted(pad.list.lines[slot.number - 1], pad.list, look)
            earlier = slot.number < len(pad.list.lines)
            return screens.keeper(pad, look, say.CORRECTED(look.language, line=written) if earlier else "")

        return await self._or_as_it_stands(request, slot.list_id, attempt())

    async def _write_tapped(self, request: Request, tap: taps.WriteLine) -> None:
        await request.show(await self._write(request, tap.slot, entry.decode(tap.told)))

    async def _write_typed(self, request: Request, pad: PadView, slot: Slot, typed: Typed) -> Screen:
        view = pad.list
        deal = NextDeal.after(view.lines[: slot.number - 1], view.chairs, view.rules)
        report = read_game(typed["game"], [view.players[player] for player in view.chairs], deal)
        if isinstance(report, Question):
            raise report.cause
        return await self._write(request, slot, report)

    async def _type(self, request: Request, tap: taps.TypeLine) -> None:
        use = partial(self._write_typed, request, await self._kept(request, tap.list_id), tap.slot)
        form = entry.typed_form(tap.slot, await request.language())
        await self._forms.through(request, form, taps.OpenPad(tap.list_id), use)

    async def _ramsch(self, request: Request, tap: taps.TellRamsch) -> None:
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

        form = entry.ramsch_form((await self._kept(request, tap.list_id)).list, tap.slot, await request.look())
        await self._forms.through(request, form, taps.OpenPad(tap.list_id), use)
