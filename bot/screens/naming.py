"""What cards and games are called in one language and deck. The shell uses it too, so it does not load discord.py."""

from enum import StrEnum, auto

from bot.screens.texts import cards as words
from rules import Card, Contract, GameType


class Deck(StrEnum):
    TOURNAMENT = auto()  # French suits in the German colours
    FRENCH = auto()
    GERMAN = auto()


class Naming:
    def __init__(self, language: str, deck: Deck = Deck.TOURNAMENT) -> None:
        self.language, self.deck = language, deck
        self._german = deck is Deck.GERMAN

    def suit_name(self, suit: str) -> str:
        return (words.GERMAN_SUITS if self._german else words.FRENCH_SUITS)[suit](self.language)

    def rank_name(self, rank: str) -> str:
        return (words.GERMAN_RANKS if self._german else words.FRENCH_RANKS)[rank](self.language)

    def index(self, card: Card) -> str:
        """The rank as it is printed in a card's corner."""
        return "10" if card[1] == "T" else self.rank_name(card[1])[0]

    def card_name(self, card: Card) -> str:
        return words.CARD(self.language, suit=self.suit_name(card[0]), rank=self.rank_name(card[1]))

    @property
    def jacks(self) -> str:
        return (words.UNTERS if self._german else words.JACKS)(self.language)

    def game_name(self, game_type: GameType) -> str:
        return words.OTHER_GAMES.get(game_type) or self.suit_name(game_type)

    def contract(self, contract: Contract) -> str:
        name = self.game_name(contract.game_type)
        if contract.ouvert:
            return f"{name} ouvert Hand" if contract.is_null and contract.hand else f"{name} ouvert"
        if contract.schneider:
            level = "Schwarz" if contract.schwarz else "Schneider"
            return f"{name} Hand, {words.ANNOUNCED(self.language, level=level)}"
        return f"{name} Hand" if contract.hand else name
