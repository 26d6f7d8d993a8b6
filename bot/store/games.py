"""Played games: a deal and its moves, from which the state is replayed."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from bot.store.database import Database, Write
from rules import Game, HouseRules, new_game, replay
from rules.game import Move
from rules.scorelist import PlayerId

_MOVES = "SELECT seat, word, made_by FROM moves WHERE game_id=? ORDER BY number"


class StoredGame(NamedTuple):
    list_id: int
    number: int
    game: Game
    players: tuple[PlayerId, ...]  # by seat
    stood_in: frozenset[int]  # the places of the moves that a stand-in or the clock made

    @property
    def stand_in(self) -> bool:
        return bool(self.stood_in)


class FinishedGame(NamedTuple):
    id: int
    list_id: int
    dealt_at: float
    names: tuple[str, ...]  # by seat
    game: Game


def add_game(game_id: int, list_id: int, number: int, game: Game, players: Sequence[PlayerId], now: float) -> Write:
    values = (game_id, list_id, number, ".".join(game.deal), str(game.rules), game.bock, *players, now)
    return Write("INSERT INTO games VALUES (?,?,?,?,?,?,?,?,?,?)", values)


def add_move(game_id: int, number: int, move: Move, made_by: PlayerId | None) -> Write:
    return Write("INSERT INTO moves VALUES (?,?,?,?,?)", (game_id, number, move[0], str(move[1]), made_by))


async def game(db: Database, game_id: int) -> StoredGame:
    sql = "SELECT list_id, number, deal, rules, bock, vorhand, mittelhand, hinterhand FROM games WHERE id=?"
    ((list_id, number, deal, rules, bock, *players),) = await db.fetch(sql, game_id)
    moves = await db.fetch(_MOVES, game_id)
    stood_in = frozenset(at for at, (_, _, made_by) in enumerate(moves) if made_by is None)
    return StoredGame(list_id, number, _replayed(deal, rules, bock, moves), tuple(players), stood_in)


async def ids_on(db: Database, list_id: int) -> list[int]:
    return [row["id"] for row in await db.fetch("SELECT id FROM games WHERE list_id=? ORDER BY id", list_id)]


def count_finished(connection: sqlite3.Connection) -> int:
    return int(connection.execute("SELECT count(DISTINCT game_id) FROM lines").fetchone()[0])


def finished(connection: sqlite3.Connection) -> Iterator[FinishedGame]:
    """Only games with a line on a list: a running game's cards are secret."""
    names = ",".join(f"(SELECT name FROM players WHERE id={seat})" for seat in ("vorhand", "mittelhand", "hinterhand"))
    sql = f"""SELECT id, list_id, dealt_at, deal, rules, bock, {names} FROM games
              WHERE id IN (SELECT game_id FROM lines) ORDER BY id"""
    for game_id, list_id, dealt_at, deal, rules, bock, *players in connection.execute(sql):
        played = _replayed(deal, rules, bock, connection.execute(_MOVES, (game_id,)))
        yield FinishedGame(game_id, list_id, dealt_at, tuple(players), played)


def _replayed(deal: str, rules: str, bock: int, moves: Iterable[tuple[int, str, object]]) -> Game:
    dealt = new_game(deal.split("."), HouseRules.parse(rules), bock=bool(bock))
    return replay(dealt, ((seat, word) for seat, word, _ in moves))
