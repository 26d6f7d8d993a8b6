"""How one reader sees cards and names: a language, a deck, and the faces that are uploaded so far."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from discord import PartialEmoji
from discord.utils import escape_markdown

from bot.screens.naming import Deck, Naming
from bot.screens.texts import cards as words
from rules import DECK, Card
from rules.cards import SUITS
from rules.names import clean, cut
from rules.scorelist import Player

NO_CARD = "--"
FACES = (*DECK, *SUITS, NO_CARD)


_SYMBOLS = {False: dict(zip(SUITS, "♣♠♥♦", strict=True)), True: dict(zip(SUITS, "🌰🍃♥🔔", strict=True))}


class Look(Naming):
    def __init__(self, language: str, deck: Deck = Deck.TOURNAMENT, emojis: Mapping[str, int] | None = None) -> None:
        super().__init__(language, deck)
        names = {face: self.emoji_name(face) for face in FACES}
        # All faces or none: a hand of half pictures and half text is hard to read.
        complete = emojis if emojis and all(name in emojis for name in names.values()) else {}
        self._emojis = {face: PartialEmoji(name=name, id=complete[name]) for face, name in names.items() if complete}
        self._inline = {face: str(self._emojis.get(face) or self._spelt(face)) for face in FACES}

    def emoji_name(self, face: str) -> str:
        """A screen reader speaks it. Faces that look the same and are called the same share one emoji."""
        if face == NO_CARD:
            return "leer"
        name = self.card_name(face) if len(face) == 2 else self.suit_name(face)
        name = re.sub("[ -]", "_", name).replace("ö", "oe").replace("ü", "ue")
        ambiguous = face[0] in "SD" if self.deck is Deck.FRENCH else self._german and "Hearts" in name
        return name + "_" if ambiguous else name

    def _spelt(self, face: str) -> str:
        if face == NO_CARD:
            return "·"
        return _SYMBOLS[self._german][face[0]] + (self.index(face) if len(face) == 2 else "")

    def card(self, face: str) -> str:
        return self._inline[face]

    def cards(self, cards: Iterable[Card]) -> str:
        return " ".join(map(self._inline.__getitem__, cards))

    def on_button(self, face: str, label: str = "") -> tuple[str | None, PartialEmoji | None]:
        emoji = self._emojis.get(face)
        return (label or None, emoji) if emoji else (f"{self._inline[face]} {label}".strip(), None)

    def plain_name(self, player: Player) -> str:
        """For labels and pictures, where nothing is markup."""
        if name := clean(player.name):
            return player.label or cut(name)
        return f"{words.NAMELESS(self.language)} {player.label}".strip()

    def name(self, player: Player) -> str:
        name = escaped(self.plain_name(player))
        return f"🤖 {name}" if player.computer else name

    def names(self, players: Iterable[Player]) -> str:
        return ", ".join(map(self.name, players))


@lru_cache(maxsize=8192)
def escaped(text: str) -> str:
    """Users' text stays text: no markup, mention, timestamp, link or list."""
    broken = re.sub(r"[<@:\]]|^(?=[-#>\d])", "\\g<0>\u200b", text)
    return escape_markdown(broken, ignore_links=False).replace("discord.gg", "discord\u200b.gg")
