"""Keeping a list for real cards, by taps or by typing."""

import re
from collections.abc import Awaitable, Callable
from functools import partial

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.chat.club import asking
from bot.chat.club.asking import Typed, show
from bot.chat.request import Request
from bot.chat.routing import tap
from bot.chat.seats import RULE_SETS, skat
from bot.chat.slash import choices, command
from bot.club import pads
from bot.club.journal import journal
from bot.club.sheets import values
from bot.club.typed import read_game
from bot.screens.club import entry
from bot.screens.club import journal as journal_screen
from bot.screens.club import pad as screens
from bot.screens.club.parts import warning
from bot.screens.layout import Screen, custom_id
from bot.screens.texts import commands as table_names
from bot.screens.texts.club import commands as names
from bot.screens.texts.club import pad as say
from bot.store import guilds
from bot.views.club import MOST_LINES, PadView, Problem, Slot
from rules import GameType, Refused
from rules.cards import ALL_AUGEN
from rules.report import Mark, Report
from rules.scorelist import DEFENCE_BONUS, SERIES_ROUNDS, Player

REAL_CARD_RULES = {name: phrase for name, phrase in table_names.RULE_SETS.items() if name != "strict"}


@app_commands.choices(rules=choices(REAL_CARD_RULES))
@command(
    skat, names.SCOREPAD, players=names.PLAYERS, rounds=names.ROUNDS, rules=table_names.RULE_SET, list_id=names.LIST
)
async def scorepad(
    request: Request,
    players: str | None = None,
    rounds: Range[int, 1, 48] | None = None,
    rules: str | None = None,
    list_id: Range[int, 1] | None = None,
) -> None:
    club, actor = request.bot.club, await asking.actor(request)
    if not players:
        await _open(request, list_id or await pads.latest(club, actor))
        return
    await request.require_permissions()
    typed, look = asking.split_names(players), await request.look()
    if len(typed) not in DEFENCE_BONUS:
        raise Refused(Problem.TABLE_SIZE, n=len(typed))
    wanted = [await _member_or_name(request, each) for each in typed]
    house = RULE_SETS[rules] if rules else await guilds.house_rules(club.db, actor.guild_id)
    rounds = rounds or (MOST_LINES if house.bierlachs else SERIES_ROUNDS)
    pad = await pads.open_pad(club, actor, request.channel_id, look.language, wanted, house, rounds)
    await request.send(screens.keeper(pad, look))


async def _member_or_name(request: Request, typed: str) -> str | Player:
    mention, guild = re.fullmatch(r"<@!?(\d+)>", typed), request.interaction.guild
    if not mention or not guild:
        return typed
    await request.bot.pacer.turn(None, urgent=True)
    try:
        return await asking.member(request, await guild.fetch_member(int(mention[1])))
    except discord.HTTPException as error:
        if error.status in (400, 404):
            raise Refused(Problem.NO_SUCH_PLAYER, name=typed) from None
        raise


@command(skat, names.GAME, text=names.TEXT, number=names.NUMBER)
async def game(request: Request, text: str, number: Range[int, 1, 240] | None = None) -> None:
    pad = await _kept(request, await pads.latest(request.bot.club, await asking.actor(request)))
    slot = Slot(pad.list.id, number or len(pad.list.lines) + 1, correcting=number is not None)
    if number == len(pad.list.lines) + 1:
        slot = slot._replace(correcting=False)
    form = entry.typed_form(slot, await asking.language_of(request))
    await asking.with_typed(request, form, _pad_id(pad), partial(_write_typed, request, pad, slot), {"game": text})


async def _kept(request: Request, list_id: str | int) -> PadView:
    return await pads.kept_by(request.bot.club, await asking.actor(request), int(list_id))


def _pad_id(pad: PadView) -> str:
    return custom_id("pad", pad.list.id)


@tap("pad")
async def _open(request: Request, list_id: str | int) -> None:
    await show(request, screens.keeper(await _kept(request, list_id), await request.look()))


@tap("pad-more")
async def _more(request: Request, list_id: str) -> None:
    await show(request, screens.more(await _kept(request, list_id), await request.look()))


@tap("pad-lines")
async def _pick_line(request: Request, list_id: str) -> None:
    await show(request, screens.pick_line(await _kept(request, list_id), await request.look()))


@tap("pad-journal")
async def _journal(request: Request, list_id: str, page: str) -> None:
    pad = await pads.view(request.bot.club, request.guild_id, int(list_id))
    changes, own_id = await journal(request.bot.club, [pad.list.id]), custom_id("pad-journal", list_id)
    await show(request, journal_screen.journal(changes, int(page), own_id, _pad_id(pad), await request.look()))


async def _or_as_it_stands(request: Request, list_id: str | int, attempt: Awaitable[Screen]) -> Screen:
    """Two people may keep one list, and a tap may come twice."""
    try:
        return await attempt
    except Refused as refused:
        if refused.cause not in (Problem.OUT_OF_DATE, Problem.LIST_FULL, Problem.NO_SUCH_LINE):
            raise
        look = await request.look()
        return screens.keeper(await _kept(request, list_id), look, warning(refused, look.language))


async def _change(request: Request, list_id: str, change: Callable[..., Awaitable[PadView]], notice: str = "") -> None:
    async def attempt() -> Screen:
        pad = await change(request.bot.club, await asking.actor(request), int(list_id))
        return screens.keeper(pad, await request.look(), notice)

    await show(request, await _or_as_it_stands(request, list_id, attempt()))


@tap("pad-undo")
async def _undo(request: Request, list_id: str, number: str) -> None:
    notice = say.UNDONE(await asking.language_of(request), n=int(number))
    await _change(request, list_id, partial(pads.undo, number=int(number)), notice)


@tap("pad-end")
async def _end(request: Request, list_id: str) -> None:
    await _change(request, list_id, pads.close)


@tap("pad-on")
async def _go_on(request: Request, list_id: str) -> None:
    await _change(request, list_id, pads.go_on)


def _slot(list_id: str, number: str, correcting: str) -> Slot:
    return Slot(int(list_id), int(number), correcting == "1")


@tap("pad-line")
async def _correct(request: Request, list_id: str, _part: str) -> None:
    await _ask_on(request, Slot(int(list_id), int(request.values[0]), correcting=True), Report())


@tap("pad-step")
async def _step(request: Request, list_id: str, number: str, correcting: str, code: str) -> None:
    await _ask_on(request, _slot(list_id, number, correcting), entry.decode(next(iter(request.values), code)))


async def _ask_on(request: Request, slot: Slot, report: Report) -> None:
    async def attempt() -> Screen:
        pad = await _kept(request, slot.list_id)
        pads.check(pad, slot)
        return entry.step(pad.list, slot, report, await request.look())

    await show(request, await _or_as_it_stands(request, slot.list_id, attempt()))


async def _write(request: Request, slot: Slot, report: Report) -> Screen:
    async def attempt() -> Screen:
        pad, look = await pads.write(request.bot.club, await asking.actor(request), slot, report), await request.look()
        written = entry.counted(pad.list.lines[slot.number - 1], pad.list, look)
        earlier = slot.number < len(pad.list.lines)
        return screens.keeper(pad, look, say.CORRECTED(look.language, line=written) if earlier else "")

    return await _or_as_it_stands(request, slot.list_id, attempt())


@tap("pad-write")
async def _write_tapped(request: Request, list_id: str, number: str, correcting: str, code: str) -> None:
    await show(request, await _write(request, _slot(list_id, number, correcting), entry.decode(code)))


async def _write_typed(request: Request, pad: PadView, slot: Slot, typed: Typed) -> Screen:
    players = [pad.list.players[player].name for player in pad.list.chairs]
    return await _write(request, slot, read_game(typed["game"], players))


@tap("pad-type")
async def _type(request: Request, list_id: str, number: str, correcting: str) -> None:
    pad, slot = await _kept(request, list_id), _slot(list_id, number, correcting)
    form = entry.typed_form(slot, await asking.language_of(request))
    await asking.through_form(request, form, _pad_id(pad), partial(_write_typed, request, pad, slot))


@tap("pad-ramsch")
async def _ramsch(request: Request, list_id: str, number: str, correcting: str) -> None:
    pad, slot = await _kept(request, list_id), _slot(list_id, number, correcting)

    async def use(typed: Typed) -> Screen:
        extras, augen = typed.get("extras", "").split(), typed.get("augen", "").strip()
        report = Report(
            tuple(map(int, typed["who"].split())),
            GameType.RAMSCH,
            marks=frozenset(Mark(each) for each in extras if not each.isdecimal()),
            augen=(values.whole(augen, "Augen", 0, ALL_AUGEN),) if augen else (),
            pushes=sum(int(each) for each in extras if each.isdecimal()),
        )
        return await _write(request, slot, report)

    await asking.through_form(request, entry.ramsch_form(pad.list, slot, await request.look()), _pad_id(pad), use)
