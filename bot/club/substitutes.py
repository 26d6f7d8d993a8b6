"""One player takes another's seat, and plays for his team: between series, or within one."""

from typing import NamedTuple

from bot.club import evenings, guests, paper
from bot.club.club import Actor, Club
from bot.club.sheets import values
from bot.store import attendance, results
from bot.store import evenings as stored
from bot.store.database import Write
from bot.store.evenings import EveningHead
from bot.tables import seating
from bot.tables.state import TableState
from bot.views.club import Change, EveningView, Problem
from rules import Refused
from rules import paper as foot_of
from rules.draw import swapped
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


async def substitute(club: Club, actor: Actor, change: Change, interim: Interim | None = None) -> None:
    """On paper he has the leaver's column from the `interim` on, and with none the whole of it."""
    async with evenings.changing(club, actor, change.evening, closed_too=bool(change.list_id)) as head:
        evening = await evenings.view(club, actor.guild_id, head.id)
        comer = (await guests.directory(club, actor.guild_id)).players.get(change.comer)
        if not comer or comer.computer:
            raise Refused(Problem.OUT_OF_DATE)
        evenings.require_members(head, [comer])
        table = evening.table(change.list_id) if change.list_id else None
        require_free(evening, table, change.leaver, comer)
        writes = await _at_table(club, actor, evening, table, change.leaver, comer, interim) if table else []
        if not table or table.series == max(each.series for each in evening.tables):
            writes += _from_now_on(head, evening, change.leaver, comer.id)
        await club.db.commit(*writes)


def require_free(evening: EveningView, table: TableResult | None, leaver: PlayerId, comer: Player) -> None:
    if table:
        fits, taken = leaver in table.holders, evening.seated_in(table.series)
    else:
        fits = not evening.table_of(leaver) and (leaver in evening.present or leaver in evening.seated)
        taken = evening.seated if evening.draw or evening.running else set(evening.playing)
    if not fits:
        raise Refused(Problem.OUT_OF_DATE)
    if comer.id in taken or comer.id == leaver:
        raise Refused(Problem.PLAYS_ALREADY, name=comer.name)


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
        await live.change(lambda state: _substitute(state, leaver, comer))
        if leaver in live.state.seats:  # the running game is still his
            begins, stays_listed = begins + 1, True
    writes = [results.take_over(table.list_id, table.size, chair, comer.id, begins)]
    if not stays_listed:
        writes.append(results.remove(table.list_id, leaver))
    return writes


def _substitute(state: TableState, leaver: PlayerId, comer: Player) -> TableState:
    """The chair is kept for him from the next deal on, and that deal waits until he has tapped in."""
    seating.require_seated(state, leaver)
    sitting = state.sitting
    holder = next((each for each, heir in sitting.successors.items() if heir == leaver), leaver)
    return state._replace(players={**state.players, comer.id: comer}).having(
        successors={**sitting.successors, holder: comer.id},
        vacated=sitting.vacated - {holder},
        away=sitting.away | {comer.id},
    )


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
        if comer not in await may_be_taken_back(club, table):
            raise Refused(Problem.OUT_OF_DATE)
        chair = table.holders.index(comer)
        *earlier, before, own = table.columns[chair]
        leaver = before.tally.player
        if await on_paper(club, table):
            whole = foot_of.joined([before, own], leaver) if table.finished else Entry(Tally(leaver), 0)
            writes = _rewritten(club, actor, table, chair, [*earlier, whole])
        else:
            writes = [results.remove(list_id, comer)]
        if table.series == max(each.series for each in evening.tables) and comer in evening.present:
            writes += _from_now_on(head, evening, comer, leaver)
        await club.db.commit(*writes)


async def may_be_taken_back(club: Club, table: TableResult) -> list[PlayerId]:
    last = [column[-1] for column in table.columns if len(column) > 1]
    copied = await on_paper(club, table)
    return [each.tally.player for each in last if copied or not (each.deals or table.online)]


def _rewritten(club: Club, actor: Actor, table: TableResult, chair: int, column: list[Entry]) -> list[Write]:
    old = [entry.tally.player for entry in table.columns[chair]]
    team = table.teams.get(old[0], "")
    return [
        results.strike(table.list_id, actor.player, club.now()),
        *(results.remove(table.list_id, player) for player in old),
        *results.save_column(table.list_id, table.size, chair, column, actor.player),
        *results.save_teams(table.list_id, {entry.tally.player: team for entry in column}),
    ]
