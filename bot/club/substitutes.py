"""One player takes another's seat, and plays for his team: between series, or within one."""

from typing import NamedTuple

from bot.club import evenings, guests, paper, sign_up
from bot.club.club import Actor, Club
from bot.club.sheets import values
from bot.store import attendance, results
from bot.store import evenings as stored
from bot.store.database import Write
from bot.store.evenings import EveningHead
from bot.tables import seating
from bot.views.club import Change, EveningView, Problem
from rules import Refused
from rules import paper as foot_of
from rules.draw import swapped
from rules.names import labelled
from rules.scorelist import DEFENCE_BONUS, Player, PlayerId, Tally
from rules.season import Entry, TableResult


class Interim(NamedTuple):
    """How a paper list stood at the change, as typed."""

    deals: str
    numbers: str  # the leaver's three
    others_lost: str


async def find(club: Club, actor: Actor, name: str) -> Player:
    """A name that is new becomes a guest."""
    actor.require_organiser()
    async with club.lock(actor.guild_id):
        (player,), new_guest = await guests.named(club, actor.guild_id, [name])
        await club.db.commit(*new_guest)
    return player


async def on_paper(club: Club, table: TableResult) -> bool:
    """Then only the organiser can tell when the change was made."""
    _, copied = await results.seated(club.db, table.list_id)
    return copied or not (table.online or table.deals)


def begun(evening: EveningView, list_id: int, leaver: PlayerId) -> Change:
    """Whoever goes off while his table plays, goes off at that table."""
    playing_at = evening.table_of(leaver)
    change = Change(evening.id, list_id or (playing_at.list_id if playing_at else 0), leaver)
    _require_seat(evening, change)
    return change


def _require_seat(evening: EveningView, change: Change) -> None:
    if change.list_id:
        has_seat = change.leaver in evening.table(change.list_id).holders
    else:
        has_seat = change.leaver in {*evening.present, *evening.seated} and not evening.table_of(change.leaver)
    if not has_seat:
        raise Refused(Problem.OUT_OF_DATE)


def _playing(evening: EveningView, change: Change) -> set[PlayerId]:
    """In the series that the change is for."""
    if change.list_id:
        return evening.seated_in(evening.table(change.list_id).series)
    return {change.leaver, *(evening.seated if evening.draw else evening.playing)}


async def candidates(club: Club, guild_id: int, evening: EveningView, change: Change) -> list[Player]:
    """His team's bench first, then its other players, then whoever else is known and in no team."""
    team_of = await sign_up.known_teams(club, guild_id, evening)
    team, playing = evening.team_of(change.leaver), _playing(evening, change)
    free = [each for each in await sign_up.regulars(club, guild_id, evening) if each.id not in playing]
    fitting = [each for each in free if not team or team_of.get(each.id, team) == team]
    return sorted(fitting, key=lambda each: (team_of.get(each.id, "") != team, each.id not in evening.present))


async def comer_of(club: Club, actor: Actor, evening: EveningView, change: Change) -> Player:
    """If the change can be made."""
    _require_seat(evening, change)
    comer = (await guests.directory(club, actor.guild_id)).players.get(change.comer)
    if not comer or comer.computer:
        raise Refused(Problem.OUT_OF_DATE)
    if comer.id in _playing(evening, change):
        raise Refused(Problem.PLAYS_ALREADY, name=comer.name)
    return labelled([*evening.players.values(), comer])[comer.id]


async def substitute(club: Club, actor: Actor, change: Change, interim: Interim | None = None) -> Player:
    """On paper he has the leaver's column from the `interim` on, and with none the whole of it."""
    async with evenings.changing(club, actor, change.evening, closed_too=bool(change.list_id)) as head:
        evening = await evenings.view(club, actor.guild_id, head.id)
        comer = await comer_of(club, actor, evening, change)
        evenings.require_members(head, [comer])
        table = evening.table(change.list_id) if change.list_id else None
        writes = await _at_table(club, actor, evening, table, change.leaver, comer, interim) if table else []
        if not table or table.series == evening.tables[-1].series:
            writes += _from_now_on(head, evening, change.leaver, comer.id)
        await club.db.commit(*writes)
    return comer


def _from_now_on(head: EveningHead, evening: EveningView, leaver: PlayerId, comer: PlayerId) -> list[Write]:
    if head.draw and comer in evening.seated:
        return []
    if leaver in evening.present:
        writes = [attendance.replace(head.id, leaver, comer)]
    else:  # he has signed off himself
        writes = [attendance.arrive(head.id, comer, evening.team_of(leaver) or evening.team_of(comer))]
    if head.draw:
        draw = head.draw._replace(seating=swapped(head.draw.seating, leaver, comer))
        writes.append(stored.save_head(head._replace(draw=draw)))
    return writes


async def _at_table(
    club: Club,
    actor: Actor,
    evening: EveningView,
    table: TableResult,
    leaver: PlayerId,
    comer: Player,
    interim: Interim | None,
) -> list[Write]:
    chair = table.holders.index(leaver)
    *earlier, own = table.columns[chair]
    if await on_paper(club, table):
        rest, before = Entry(own.tally._replace(player=comer.id), own.deals), []
        if interim:
            before = [_until_then(evening, table, leaver, earlier, interim)]
            left = foot_of.rest(rest, before) if table.finished else rest
            if not left:
                raise Refused(Problem.BELOW_THE_CHANGE, name=comer.name)
            rest = left
        return _rewritten(club, actor, table, chair, [*earlier, *before, rest])
    if table.finished or interim:
        raise Refused(Problem.OUT_OF_DATE)
    begins, stays_listed = table.deals + 1, bool(own.deals)
    if live := club.room.tables.get(table.list_id):
        await live.change(lambda state: seating.substitute(state, leaver, comer))
        if leaver in live.state.seats:  # the running game is still his
            begins, stays_listed = begins + 1, True
    writes = [results.take_over(table.list_id, table.size, chair, comer.id, begins)]
    if not stays_listed:
        writes.append(results.remove(table.list_id, leaver))
    return writes


def _until_then(
    evening: EveningView, table: TableResult, leaver: PlayerId, earlier: list[Entry], interim: Interim
) -> Entry:
    player, length = evening.players[leaver], table.deals if table.finished else evening.rounds * table.size
    deals = values.whole(interim.deals, "Spiele", 1, length - 1)
    tally = paper.three_numbers(player, values.words(interim.numbers))
    others_lost = values.whole(interim.others_lost, "verloren", *values.GAMES)
    values.check_games(tally.won + tally.lost + others_lost, deals)
    paper.require_possible(player, tally, table.rules)
    own = foot_of.rest(Entry(tally._replace(bonus=others_lost * DEFENCE_BONUS[table.size]), deals), earlier)
    if not own or not own.deals:
        raise Refused(Problem.BELOW_THE_CHANGE, name=player.name)
    return own


async def take_back(club: Club, actor: Actor, evening_id: int, list_id: int, comer: PlayerId) -> None:
    """On paper, or before he has played: the column is the leaver's again."""
    async with evenings.changing(club, actor, evening_id, closed_too=True) as head:
        evening = await evenings.view(club, actor.guild_id, evening_id)
        table = evening.table(list_id)
        copied = await on_paper(club, table)
        if comer not in foot_of.changes_to_take_back(table, on_paper=copied):
            raise Refused(Problem.OUT_OF_DATE)
        chair = table.holders.index(comer)
        *earlier, before, own = table.columns[chair]
        leaver = before.tally.player
        if copied:
            whole = foot_of.joined([before, own], leaver) if table.finished else Entry(Tally(leaver), 0)
            writes = _rewritten(club, actor, table, chair, [*earlier, whole])
        else:
            writes = [results.remove(list_id, comer)]
        if table.series == evening.tables[-1].series and comer in evening.present:
            writes += _from_now_on(head, evening, comer, leaver)
        await club.db.commit(*writes)


def _rewritten(club: Club, actor: Actor, table: TableResult, chair: int, column: list[Entry]) -> list[Write]:
    old = [entry.tally.player for entry in table.columns[chair]]
    team = table.teams.get(old[0], "")
    return [
        results.strike(table.list_id, actor.player, club.now()),
        *(results.remove(table.list_id, player) for player in old),
        *results.save_column(table.list_id, table.size, chair, column, actor.player),
        *results.save_teams(table.list_id, {entry.tally.player: team for entry in column}),
    ]
