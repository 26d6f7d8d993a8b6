"""Keeping a list for real cards, on a club evening or apart from one."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from typing import Any

from bot.club import guests
from bot.club.club import Actor, Club, Subject
from bot.store import evenings, lists, pads, results
from bot.store.database import Write
from bot.store.lists import ListHead
from bot.store.players import by_id
from bot.tables.saving import stored_list
from bot.views.club import MOST_LINES, PadView, Place, Problem, Slot
from bot.views.refusals import Refusal
from bot.views.table import ListView
from rules import HouseRules, Refused
from rules.report import NextDeal, Report, corrected, line_at
from rules.scorelist import Line, Player, PlayerId
from rules.season import TableResult, from_lines


def new_list(
    club: Club, actor: Actor, channel_id: int, players: Sequence[PlayerId], rules: HouseRules, rounds: int
) -> tuple[ListHead, list[Write]]:
    head = ListHead(
        id=club.db.new_id("lists"),
        guild_id=actor.guild_id,
        channel_id=channel_id,
        online=False,
        rules=rules,
        deals=min(rounds, MOST_LINES // len(players)) * len(players),
        practice=False,
        computers=False,
        opened_by=actor.player,
        opened_at=club.now(),
    )
    return head, [lists.save_head(head), *results.recount(head.id, len(players), players, ())]


async def open_pad(
    club: Club,
    actor: Actor,
    channel_id: int,
    language: str,
    wanted: Sequence[str | Player],
    rules: HouseRules,
    rounds: int,
) -> PadView:
    async with club.lock(actor.guild_id):
        players, new_guests = await guests.named(club, actor.guild_id, wanted)
        if twice := [player for player in players if players.count(player) > 1]:
            raise Refused(Problem.NAMED_TWICE, name=twice[0].name)
        head, writes = new_list(club, actor, channel_id, [player.id for player in players], rules, rounds)
        await club.db.commit(*new_guests, *writes, pads.add(head.id, language))
    club.changed(Subject.LIST, head.id)
    return await view(club, actor.guild_id, head.id)


async def latest(club: Club, actor: Actor) -> int:
    if list_id := await pads.latest_open(club.db, actor.guild_id, actor.player):
        return list_id
    raise Refused(Problem.NO_OPEN_LIST)


async def view(club: Club, guild_id: int, list_id: int) -> PadView:
    stored = await stored_list(club.db, guild_id, list_id)
    if not stored:
        raise Refused(Refusal.NO_LIST)
    chairs, _ = await results.seated(club.db, list_id)
    place = await evenings.place_of(club.db, list_id)
    return PadView(stored._replace(chairs=chairs, players=await by_id(club.db, chairs)), place and Place(*place))


async def with_result(club: Club, guild_id: int, list_id: int) -> tuple[ListView, TableResult]:
    """Any list of the server, online too, and its foot. One that belongs to no evening is table 1 of series 1."""
    pad, head = await view(club, guild_id, list_id), await lists.head(club.db, list_id)
    assert head
    for table in await evenings.tables(club.db, [pad.place.evening_id]) if pad.place else ():
        if table.list_id == list_id:
            return pad.list, table
    lines, day = pad.list.lines, datetime.fromtimestamp(head.opened_at, UTC).date()
    if not lines:
        raise Refused(Refusal.NO_LIST)
    foot = from_lines(lines, pad.list.chairs)
    return pad.list, TableResult(day, 1, 1, len(lines[0].players), foot, head.online, head.rules, head.computers)


async def kept_by(club: Club, actor: Actor, list_id: int) -> PadView:
    """The list, if he may write on it. A club's list is the organiser's alone once the evening is closed."""
    pad, head = await view(club, actor.guild_id, list_id), await lists.head(club.db, list_id)
    assert head
    plays = actor.player in pad.list.chairs
    if pad.place:
        evening = await evenings.head(club.db, pad.place.evening_id)
        exists, may = bool(evening), plays and evening and not evening.closed
    else:
        exists, may = bool(await pads.posting(club.db, list_id)), plays or actor.player == head.opened_by
    if head.online or not exists:
        raise Refused(Refusal.NO_LIST)
    if not (may or actor.organiser):
        raise Refused(Problem.NOT_YOUR_LIST)
    if (await results.seated(club.db, list_id))[1]:
        raise Refused(Problem.NUMBERS_STAND)
    return pad


def line_in(pad: PadView, slot: Slot, report: Report) -> Line:
    """What this report would write."""
    check(pad, slot)
    return line_at(report, NextDeal.after(pad.list.lines[: slot.number - 1], pad.list.chairs, pad.list.rules))


def check(pad: PadView, slot: Slot) -> None:
    written = len(pad.list.lines)
    if slot.correcting:
        if not 1 <= slot.number <= written:
            raise Refused(Problem.NO_SUCH_LINE, number=slot.number)
    elif slot.number != written + 1:
        raise Refused(Problem.OUT_OF_DATE)
    elif pad.over:
        raise Refused(Problem.LIST_FULL)


async def write(club: Club, actor: Actor, slot: Slot, report: Report) -> PadView:
    def with_line(pad: PadView) -> PadView:
        lines = corrected(pad.list.lines, line_in(pad, slot, report), pad.list.rules)
        return _with(pad, lines=tuple(lines))

    return await _change(club, actor, slot.list_id, with_line)


async def undo(club: Club, actor: Actor, list_id: int, number: int) -> PadView:
    def without_line(pad: PadView) -> PadView:
        if number != len(pad.list.lines):
            raise Refused(Problem.OUT_OF_DATE)
        return _with(pad, lines=pad.list.lines[:-1], closed=False)

    return await _change(club, actor, list_id, without_line)


async def close(club: Club, actor: Actor, list_id: int) -> PadView:
    return await _change(club, actor, list_id, lambda pad: _with(pad, closed=True))


async def go_on(club: Club, actor: Actor, list_id: int) -> PadView:
    def reopened(pad: PadView) -> PadView:
        if not pad.may_go_on:
            raise Refused(Problem.OUT_OF_DATE)
        another_round = len(pad.list.chairs) * (len(pad.list.lines) >= pad.list.deals)
        return _with(pad, deals=pad.list.deals + another_round, closed=False)

    return await _change(club, actor, list_id, reopened)


def _with(pad: PadView, **changes: Any) -> PadView:
    return pad._replace(list=pad.list._replace(**changes))


async def _change(club: Club, actor: Actor, list_id: int, change: Callable[[PadView], PadView]) -> PadView:
    async with club.lock(actor.guild_id):
        old, head, now = await kept_by(club, actor, list_id), await lists.head(club.db, list_id), club.now()
        assert head
        new = change(old)
        new = _with(new, closed=new.over)
        before, after, chairs = old.list.lines, new.list.lines, new.list.chairs
        struck = [line for line in before if after[line.number - 1 : line.number] != (line,)]
        added = [line for line in after if before[line.number - 1 : line.number] != (line,)]
        closed_at = (head.closed_at or now) if new.over else None
        await club.db.commit(
            *(lists.strike_line(list_id, line.number, now, actor.player) for line in struck),
            *(write for line in added for write in lists.add_line(club.db, list_id, line, now, actor.player)),
            *results.recount(list_id, len(chairs), chairs, after),
            lists.save_head(head._replace(deals=new.list.deals, closed_at=closed_at)),
        )
    club.changed(Subject.LIST, list_id)
    return new
