"""Keeping a list for real cards, on a club evening or apart from one."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from bot.club import evenings as club_evenings
from bot.club import guests
from bot.club.club import Actor, Club, Subject
from bot.store import evenings, guilds, lists, pads, results
from bot.store.database import Write
from bot.store.lists import ListHead
from bot.store.players import by_id
from bot.tables.saving import stored_list
from bot.views.club import Place, Problem
from bot.views.pad import PadView, Slot
from bot.views.refusals import Refusal
from bot.views.table import ListView
from rules import HouseRules, Refused
from rules.bock import BockCall
from rules.report import Report, corrected, line_at
from rules.scorelist import MOST_DEALS, Player, PlayerId, Ruling
from rules.season import TableResult, from_lines

MOST_TO_CHOOSE = 5


def new_list(
    club: Club, actor: Actor, channel_id: int, players: Sequence[PlayerId], rules: HouseRules, rounds: int
) -> tuple[ListHead, list[Write]]:
    head = ListHead(
        id=club.db.new_id("lists"),
        guild_id=actor.guild_id,
        channel_id=channel_id,
        online=False,
        rules=rules,
        deals=min(rounds, MOST_DEALS // len(players)) * len(players),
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
        await club.db.commit(*new_guests, *writes, pads.add(head.id, language), pads.save_kept(actor.player, head.id))
    club.changed(Subject.LIST, head.id)
    return await view(club, actor.guild_id, head.id)


async def at_hand(club: Club, actor: Actor) -> list[PadView]:
    """What he may mean without naming a list: the one that he last had before him, and any that he joined since."""
    last, found = await pads.last_kept(club.db, actor.player), []
    later = await pads.joined_since(club.db, actor.guild_id, actor.player, MOST_TO_CHOOSE)
    for list_id in later:
        with suppress(Refused):
            found.append(await _writable(club, actor, list_id))
    if last:
        try:
            found.append(await _writable(club, actor, last))
        except Refused:
            if not found:
                raise
    if not found:
        raise Refused(Problem.NO_OPEN_LIST)
    return found


async def view(club: Club, guild_id: int, list_id: int) -> PadView:
    stored = await stored_list(club.db, guild_id, list_id)
    if not stored:
        raise Refused(Refusal.NO_LIST)
    (everyone, _), place = await results.seated(club.db, list_id), await evenings.place_of(club.db, list_id)
    shown = stored._replace(chairs=await results.holders(club.db, list_id), players=await by_id(club.db, everyone))
    pad = PadView(shown, place and Place(*place), await pads.bock_calls(club.db, list_id) if shown.rules.bock else ())
    if pad.over and pad.place:
        try:
            await _require_current(club, guild_id, pad.place)
        except Refused:
            return pad._replace(settled=True)
    return pad


async def _require_current(club: Club, guild_id: int, place: Place) -> None:
    club_evenings.require_current(await club_evenings.view(club, guild_id, place.evening_id), place.series)


async def with_result(club: Club, guild_id: int, list_id: int) -> tuple[ListView, TableResult]:
    """Any list of the server, online too, and its foot. One that belongs to no evening is table 1 of series 1."""
    pad, head = await view(club, guild_id, list_id), await lists.head(club.db, list_id)
    assert head
    for table in await evenings.tables(club.db, [pad.place.evening_id]) if pad.place else ():
        if table.list_id == list_id:
            return pad.list, table
    lines, day = pad.list.lines, await guilds.day_at(club.db, guild_id, head.opened_at)
    if not lines:
        raise Refused(Refusal.NO_LIST)
    foot = from_lines(lines, pad.list.chairs)
    return pad.list, TableResult(day, 1, 1, len(lines[0].players), foot, head.online, head.rules, head.computers)


async def kept_by(club: Club, actor: Actor, list_id: int) -> PadView:
    """The list, if he may write on it. From now on it is the one that he has before him."""
    pad = await _writable(club, actor, list_id)
    others = await pads.joined_since(club.db, actor.guild_id, actor.player, 1)
    if others or await pads.last_kept(club.db, actor.player) != list_id:
        await club.db.commit(pads.save_kept(actor.player, list_id))
    return pad


async def _writable(club: Club, actor: Actor, list_id: int) -> PadView:
    """A club's list is the organiser's alone once the evening is closed."""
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


def check(pad: PadView, slot: Slot) -> None:
    if slot.correcting and not pad.line(slot.number):
        raise Refused(Problem.NO_SUCH_LINE, number=slot.number)
    if slot != pad.slot(slot.number) or slot.number > pad.following:
        raise Refused(Refusal.CHANGED_SINCE)
    if pad.over and not slot.correcting:
        raise Refused(Problem.LIST_FULL)


async def write(club: Club, actor: Actor, slot: Slot, report: Report | Ruling) -> PadView:
    def with_line(pad: PadView) -> PadView:
        check(pad, slot)
        lines = corrected(pad.list.lines, line_at(report, pad.deal(slot.number)), pad.list.rules, pad.calls)
        return _with(pad, lines=tuple(lines))

    return await _change(club, actor, slot.list_id, with_line)


async def undo(club: Club, actor: Actor, slot: Slot) -> PadView:
    """Bock rounds that were cleared after the line are due again; one that was called still is."""

    def without_line(pad: PadView) -> PadView:
        if slot != pad.slot(pad.following - 1) or not slot.correcting:
            raise Refused(Refusal.CHANGED_SINCE)
        calls = tuple(call._replace(cleared=False) if call.number > slot.number else call for call in pad.calls)
        return _with(pad, lines=pad.list.lines[:-1], closed=False)._replace(calls=calls)

    return await _change(club, actor, slot.list_id, without_line)


async def call_bock(club: Club, actor: Actor, list_id: int, seen: str, *, start: bool) -> PadView:
    def with_call(pad: PadView) -> PadView:
        if seen != pad.bock_stamp or pad.over:
            raise Refused(Refusal.CHANGED_SINCE)
        calls = {call.number: call for call in pad.calls}
        old = calls.get(pad.following, BockCall(pad.following))
        calls[old.number] = old._replace(started=old.started + 1) if start else BockCall(old.number, cleared=True)
        return pad._replace(calls=tuple(calls.values()))

    return await _change(club, actor, list_id, with_call)


async def close(club: Club, actor: Actor, list_id: int) -> PadView:
    return await _change(club, actor, list_id, lambda pad: _with(pad, closed=True))


async def go_on(club: Club, actor: Actor, list_id: int, deals: int) -> PadView:
    def reopened(pad: PadView) -> PadView:
        if pad.settled:
            raise Refused(Problem.TABLE_SETTLED)
        if not pad.may_go_on or deals != pad.list.deals:
            raise Refused(Refusal.CHANGED_SINCE)
        another_round = len(pad.list.chairs) if len(pad.list.lines) >= deals else 0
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
        if old.settled and not new.over:
            raise Refused(Problem.TABLE_SETTLED)
        before, after, chairs = old.list.lines, new.list.lines, new.list.chairs
        struck = [line for line in before if after[line.number - 1 : line.number] != (line,)]
        added = [line for line in after if before[line.number - 1 : line.number] != (line,)]
        closed_at = (head.closed_at or now) if new.over else None
        await club.db.commit(
            *(lists.strike_line(list_id, line.number, now, actor.player) for line in struck),
            *(write for line in added for write in lists.add_line(club.db, list_id, line, now, actor.player)),
            *results.recount(list_id, len(chairs), chairs, after),
            *(pads.save_bock_call(list_id, call) for call in new.calls if call not in old.calls),
            lists.save_head(head._replace(deals=new.list.deals, closed_at=closed_at)),
        )
    club.changed(Subject.LIST, list_id)
    return new
