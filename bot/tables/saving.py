"""From a table's state to rows, and back."""

from pydantic import TypeAdapter

from bot.store import games, learners, lists, players, tables
from bot.store.database import Database, Write
from bot.store.lists import ListHead
from bot.tables import scripted
from bot.tables.play import line_of
from bot.tables.state import Sitting, TableState
from bot.views.table import ListView, Stage
from bot.views.terms import Counts
from rules import Phase
from rules.scorelist import Line, PlayerId

_SITTING = TypeAdapter(Sitting)


def changes(db: Database, old: TableState | None, new: TableState, now: float, *, by_stand_in: bool) -> list[Write]:
    """What must be committed before `new` may be shown."""
    writes, list_id, game_id = [], new.head.id, new.sitting.game_id
    closed = new.sitting.stage is Stage.CLOSED
    if closed and new.terms.counts is Counts.NOTHING:
        return [lists.remove(list_id)]
    if not old or old.head is not new.head or old.sitting.stage is not new.sitting.stage:
        over = closed or new.sitting.stage is Stage.FINISHED
        writes.append(lists.save_head(new.head._replace(closed_at=now if over else None)))
    if new.game and game_id:
        known = len(old.game.moves) if old and old.game and old.sitting.game_id == game_id else None
        if known is None:
            writes.append(games.add_game(game_id, list_id, new.number, new.game, new.seats, now))
        for number, move in enumerate(new.game.moves[known:], known or 0):
            writes.append(games.add_move(game_id, number, move, None if by_stand_in else new.seats[move[0]]))
    for line in new.lines[len(old.lines) if old else 0 :]:
        if new.terms.counts is Counts.DAY:
            writes += lists.add_uncounted_line(db, list_id, line, now)
        elif new.terms.counts is not Counts.NOTHING:
            writes += lists.add_line(db, list_id, line, now)
    if closed:
        writes.append(tables.remove(list_id))
    elif not old or old.sitting is not new.sitting:
        writes.append(tables.save_sitting(list_id, _SITTING.dump_json(new.sitting).decode()))
    return writes + _progress(old, new)


def _progress(old: TableState | None, new: TableState) -> list[Write]:
    done = scripted.lessons_done(new)
    if done is None or (old and done == scripted.lessons_done(old)):
        return []
    return [learners.save(player.discord_id, done) for player in new.players.values() if player.discord_id]


async def load(db: Database, list_id: int, saved_sitting: str) -> TableState:
    sitting, head, lines = (
        _SITTING.validate_json(saved_sitting),
        await lists.head(db, list_id),
        await lists.lines(db, list_id),
    )
    assert head
    if sitting.terms.counts is Counts.NOTHING:
        lines = await _unwritten_lines(db, list_id, sitting)
    on_the_list = {player for line in lines for player in line.players}
    everyone = await players.by_id(db, {*on_the_list, *sitting.chairs, *sitting.successors.values(), *sitting.knocks})
    state = TableState(head, sitting, everyone, lines).totalled()
    if sitting.game_id is None:
        return state
    stored = await games.game(db, sitting.game_id)
    return state._replace(game=stored.game, seats=stored.players, stand_in=stored.stand_in)


async def _unwritten_lines(db: Database, list_id: int, sitting: Sitting) -> tuple[Line, ...]:
    found: list[Line] = []
    for game_id in await games.ids_on(db, list_id):
        if (game := (await games.game(db, game_id)).game).phase is Phase.OVER:
            found.append(line_of(game, len(found) + 1, sitting.chairs)._replace(game_id=game_id))
    return tuple(found)


def may_read(head: ListHead, guild_id: int | None, reader: PlayerId | None) -> bool:
    return head.guild_id == guild_id and (not head.hidden or head.opened_by == reader)


async def stored_list(
    db: Database, guild_id: int | None, list_id: int | None, reader: PlayerId | None = None
) -> ListView | None:
    """Any list of this server that he may read, online or for real cards."""
    head = await lists.head(db, list_id) if list_id else None
    if not head or not may_read(head, guild_id, reader):
        return None
    lines = await lists.lines(db, head.id)
    everyone = await players.by_id(db, {player for line in lines for player in line.players})
    return ListView(
        head.id, head.rules, head.deals, head.closed_at is not None, head.practice, everyone, (), lines, head.hidden
    )
