"""What a hand's games are worth, and so how far it may be bid."""

from functools import lru_cache

from bot.screens import results
from bot.screens.look import Look
from bot.screens.prose import dotted, lines, small
from bot.screens.texts import practice as say
from rules import Card, Contract, GameType
from rules.cards import JACKS, ORDERS, SUITS
from rules.contracts import BASE_VALUES
from rules.value import spitzen, worth


@lru_cache(maxsize=4096)  # each bid redraws three hands whose cards have not changed
def values(hand: tuple[Card, ...], look: Look) -> str:
    """For example "mit 2: Karo 27 · Herz 30 · Pik 33 · Kreuz 36 · Grand 72"."""
    shown, previous = [], None
    for game in _worth_naming(hand):
        count, value = spitzen(hand, game), f"{look.game_name(game)}\xa0{worth(Contract(game), hand)}"
        shown.append(value if count == previous else f"{results.spitzen(count, look.language)}: {value}")
        previous = count
    return dotted(*shown)


def limits(hand: tuple[Card, ...], look: Look) -> str:
    """The values, for someone who is about to bid."""
    fragile = spitzen(hand, GameType.GRAND) < -1
    return lines(small(values(hand, look)), small((say.FRAGILE_LIMITS if fragile else say.LIMITS)(look.language)))


def _worth_naming(hand: tuple[Card, ...]) -> list[GameType]:
    """With no jack or all four, each suit has its own Spitzen. Without any, the shortest would look the best."""
    jacks = len(set(JACKS).intersection(hand))
    if 0 < jacks < len(JACKS):
        return list(BASE_VALUES)
    trumps = {game: len(set(ORDERS[game].trumps).intersection(hand)) for game in BASE_VALUES if game in SUITS}
    longest = [game for game, count in trumps.items() if count == max(trumps.values())]
    aces = sum(card[1] == "A" for card in hand)
    return [*longest, GameType.GRAND] if jacks or aces >= 3 else longest
