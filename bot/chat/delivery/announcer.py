"""Carries each committed change of a table to its hands and its channel."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial

from bot.chat.delivery.boards import Board
from bot.chat.delivery.hands import Hand
from bot.chat.request import Request
from bot.chat.wire import Wire
from bot.daily.daily import Daily
from bot.screens.course import LESSONS
from bot.screens.naming import Deck
from bot.store import learners, tables
from bot.tables.room import Room
from bot.tables.state import TableState
from bot.tables.table import Table
from bot.views.table import Stage
from rules.scorelist import PlayerId

REDRAWS_AT_ONCE, REDRAW_GAP = 16, 0.04
SLOW_THOUGHT_SECONDS = 1


def _awaited_first(hands: Iterable[Hand]) -> list[Hand]:
    return sorted(hands, key=lambda hand: not hand.awaited)


class Announcer:
    def __init__(self, wire: Wire, room: Room, daily: Daily) -> None:
        self._wire, self._room, self._daily = wire, room, daily
        self.boards: dict[int, Board] = {}
        self._hands: dict[int, dict[PlayerId, Hand]] = {}

    async def resume(self) -> None:
        """Redraw all that a restart found, with no one's tap."""
        room = self._room
        messages, addresses = await tables.messages(room.db), await tables.hands(room.db)
        await room.resume()
        for address in addresses:
            if table := room.tables.get(address.list_id):
                self._hand(table, address.player_id, address.language, Deck(address.deck)).restore(address)
        for table in room.tables.values():
            if table.state.terms.public:
                self.boards[table.id] = self._board(table, messages)
                self.boards[table.id].changed(None)
        room.watchers.append(self.changed)
        self._wire.errands.start(self._redraw_all())

    async def _redraw_all(self) -> None:
        """Thousands at once would each open a connection, and keep the first taps waiting."""
        for number, hand in enumerate(_awaited_first(self.hands()), 1):
            state = hand.table.state
            if not state.lines and (discord_id := state.players[hand.player].discord_id):
                hand.newcomer = await self._is_new(discord_id)
            hand.touch()
            if number % REDRAWS_AT_ONCE == 0:
                await self._wire.clock.sleep(REDRAW_GAP)

    def changed(self, table: Table, old: TableState | None) -> None:
        state, hands = table.state, self._hands.get(table.id, {})
        for hand in _awaited_first(hands.values()):
            if table.hurries:
                hand.touch_later(SLOW_THOUGHT_SECONDS)
            else:
                hand.changed()
        if state.terms.public:
            if table.id not in self.boards:
                self.boards[table.id] = self._board(table, {})
            self.boards[table.id].changed(old)
        if state.sitting.stage is Stage.CLOSED:
            self.boards.pop(table.id, None)
            self._hands.pop(table.id, None)
        elif not old or old.sitting is not state.sitting or old.players is not state.players:
            for player in [player for player, hand in hands.items() if not hand.seated]:
                del hands[player]

    def redraw_between_deals(self, table_id: int) -> None:
        """Something from beyond the table has changed that is shown with a result."""
        for hand in self._hands.get(table_id, {}).values():
            if not (game := hand.table.state.game) or game.end:
                hand.touch()

    def _board(self, table: Table, saved: Mapping[tuple[int, str], int | None]) -> Board:
        return Board(self._wire, self._room, table, saved, partial(self._tell_of_block, table))

    def _tell_of_block(self, table: Table) -> None:
        for hand in self._hands.get(table.id, {}).values():
            hand.tell_of_block()
            hand.touch()

    def hands(self) -> Iterator[Hand]:
        return (hand for hands in self._hands.values() for hand in hands.values())

    async def give_hand(self, request: Request, table: Table, player: PlayerId) -> None:
        """Answer with a new hand."""
        hand = await self.hand(request, table, player, fresh=True)
        await hand.send(request)
        if (board := self.boards.get(table.id)) and board.blocked:
            hand.tell_of_block()
            hand.touch()

    async def hand(self, request: Request, table: Table, player: PlayerId, *, fresh: bool = False) -> Hand:
        known = self._hands.get(table.id, {}).get(player)
        if known and not fresh:
            return known
        look = await request.look()
        newcomer = await self._is_new(request.interaction.user.id)
        hand = self._hand(table, player, look.language, look.deck)
        hand.language, hand.deck, hand.newcomer = look.language, look.deck, newcomer
        return hand

    async def _is_new(self, discord_id: int) -> bool:
        return await learners.is_new(self._room.db, discord_id, len(LESSONS))

    def _hand(self, table: Table, player: PlayerId, language: str, deck: Deck) -> Hand:
        hands = self._hands.setdefault(table.id, {}) if table.id in self._room.tables else {}
        if player not in hands:
            hands[player] = Hand(self._wire, self._room.db, self._daily, table, player, language, deck)
        return hands[player]
