"""Carries each committed change of a table to its hands and its channel."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from bot.chat.delivery.boards import Board
from bot.chat.delivery.hands import Hand
from bot.screens.naming import Deck
from bot.store import tables
from bot.tables.state import TableState
from bot.tables.table import Table
from bot.views.table import Stage
from rules.scorelist import PlayerId

if TYPE_CHECKING:
    from bot.chat.client import SkatBot
    from bot.chat.request import Request

REDRAWS_AT_ONCE, REDRAW_GAP = 16, 0.04


def _awaited_first(hands: Iterable[Hand]) -> list[Hand]:
    return sorted(hands, key=lambda hand: not hand.awaited)


class Announcer:
    def __init__(self, bot: "SkatBot") -> None:
        self._bot = bot
        self.boards: dict[int, Board] = {}
        self._hands: dict[int, dict[PlayerId, Hand]] = {}

    async def resume(self) -> None:
        """Redraw all that a restart found, with no one's tap."""
        bot, messages, addresses = self._bot, await tables.messages(self._bot.db), await tables.hands(self._bot.db)
        await bot.room.resume()
        for address in addresses:
            if table := bot.room.tables.get(address.list_id):
                self._hand(table, address.player_id, address.language, Deck(address.deck)).restore(address)
        for table in bot.room.tables.values():
            self.boards[table.id] = Board(bot, table, messages)
            self.boards[table.id].changed(None)
        bot.room.watchers.append(self.changed)
        bot.errands.start(self._redraw_all())

    async def _redraw_all(self) -> None:
        """Thousands at once would each open a connection, and keep the first taps waiting."""
        for number, hand in enumerate(_awaited_first(self.hands()), 1):
            hand.touch()
            if number % REDRAWS_AT_ONCE == 0:
                await self._bot.clock.sleep(REDRAW_GAP)

    def changed(self, table: Table, old: TableState | None) -> None:
        state, hands = table.state, self._hands.get(table.id, {})
        for hand in _awaited_first(hands.values()):
            hand.changed()
        if table.id not in self.boards:
            self.boards[table.id] = Board(self._bot, table, {})
        self.boards[table.id].changed(old)
        if state.sitting.stage is Stage.CLOSED:
            del self.boards[table.id]
            self._hands.pop(table.id, None)
        elif not old or old.sitting is not state.sitting or old.players is not state.players:
            for player in [player for player, hand in hands.items() if not hand.seated]:
                del hands[player]

    def hands(self) -> Iterator[Hand]:
        return (hand for hands in self._hands.values() for hand in hands.values())

    async def hand(self, request: "Request", table: Table, player: PlayerId, *, fresh: bool = False) -> Hand:
        known = self._hands.get(table.id, {}).get(player)
        if known and not fresh:
            return known
        look = await request.look()
        hand = self._hand(table, player, look.language, look.deck)
        hand.language, hand.deck = look.language, look.deck
        return hand

    def _hand(self, table: Table, player: PlayerId, language: str, deck: Deck) -> Hand:
        hands = self._hands.setdefault(table.id, {}) if table.id in self._bot.room.tables else {}
        if player not in hands:
            hands[player] = Hand(self._bot, table, player, language, deck)
        return hands[player]
