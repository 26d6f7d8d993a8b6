"""Looking back at a game, and playing it again."""

from bot.store import games
from bot.tables.room import Opening, Room
from bot.tables.saving import may_read, stored_list
from bot.tables.scripted import chair_for
from bot.tables.table import Table
from bot.tables.viewing import list_view
from bot.views.advice import Strength
from bot.views.refusals import Refusal
from bot.views.review import Reviewed
from bot.views.table import ListView
from bot.views.terms import Counts, Help, Position, prepared_terms
from rules import Game, Refused, Seat
from rules.cards import SEATS
from rules.game import Act
from rules.moves import ASIDES
from rules.scorelist import Player, chairs


async def list_of(
    room: Room, guild_id: int, list_id: int, reader: Player | None, missing: Refusal = Refusal.NO_LIST
) -> ListView:
    table, reader_id = room.tables.get(list_id), reader.id if reader else None
    if table and may_read(table.state.head, guild_id, reader_id):
        return list_view(table.state)
    if view := await stored_list(room.db, guild_id, list_id, reader_id):
        return view
    raise Refused(missing)


async def reviewed(room: Room, guild_id: int, list_id: int, number: int, viewer: Player | None) -> Reviewed:
    """The one way to a game's open cards. Only a game with a line on the list: any other is still secret."""
    view = await list_of(room, guild_id, list_id, viewer, Refusal.NO_SUCH_GAME)
    line = next((line for line in view.lines if line.number == number), None)
    if not line or not line.game_id:
        raise Refused(Refusal.NO_SUCH_GAME)
    stored = await games.game(room.db, line.game_id)
    seats = tuple(view.players[line.players[chair]] for chair in chairs(number, len(line.players)))
    return Reviewed(
        list_id,
        line,
        stored.game,
        view.players,
        seats,
        seat=next((seat for seat in SEATS if viewer and seats[seat].id == viewer.id), None),
        stood_in=stored.stood_in,
        at_table=bool(viewer and viewer.id in view.players and list_id in room.tables),
        shareable=not view.hidden,
    )


async def try_again(
    room: Room, game: Game, at: int, seat: Seat, player: Player, *, guild_id: int, channel_id: int, language: str
) -> Table:
    """From before the move at this place, against strong computers. Offers to end the game are left out."""
    kept = (move for move in game.moves[:at] if move[1] not in ASIDES or move[1] in (Act.KONTRA, Act.RE, Act.SHOW))
    terms = prepared_terms((Position(game.deal, tuple(kept), game.bock),), Help.PRACTICE, Counts.NOTHING)
    rules = game.rules._replace(strict=False, bierlachs=0)
    opening = Opening(guild_id, channel_id, language, terms, rules=rules, strength=Strength.STRONG)
    return await room.open(opening, player, computers=2, chair=chair_for(seat))
