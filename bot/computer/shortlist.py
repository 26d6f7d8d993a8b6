"""Which cards deserve a thought, by what a seat knows for certain."""

from bot.computer.sight import FAT, Sight
from rules import Card
from rules.cards import AUGEN


def sensible_cards(sight: Sight) -> list[Card]:
    """The legal cards, less those that a neighbour in the same hand does at least as well as."""
    runs: dict[object, list[Card]] = {}
    for card in sight.order.sort(sight.view.legal):
        runs.setdefault((sight.order.suit_of[card], sight.above(card), sight.holder(card)), []).append(card)
    return [card for run in runs.values() for card in _best_of(sight, run)]


def _best_of(sight: Sight, run: list[Card]) -> list[Card]:
    if len(run) == 1:
        return run
    if not sight.order.trumps:
        return run[:1] if sight.view.trick else run[-1:]
    # Of cards with equal Augen the lowest will do, but a higher jack may show the partner that the trick is safe.
    showing = sight.partner in sight.behind
    cards = list({card if showing and card[1] == "J" else AUGEN[card]: card for card in run}.values())
    if sight.view.declarer is not None and (sight.secures(run[0]) or is_lost(sight, run[0])):
        wanted = (max if sight.secures(run[0]) else min)(AUGEN[card] for card in cards)
        return [card for card in cards if AUGEN[card] == wanted]
    return cards


def is_lost(sight: Sight, card: Card) -> bool:
    """With this card the trick goes to the other side, whatever follows."""
    return sight.holder(card) in sight.opponents and not sight.may_beat(sight.partner, (*sight.view.trick, card))


def is_risked(sight: Sight, card: Card) -> bool:
    """An ace or ten, laid without need on a trick that the other side holds."""
    view = sight.view
    if view.declarer is None or not sight.order.trumps or AUGEN[card] < FAT:
        return False
    return sight.holder(card) in sight.opponents and any(AUGEN[each] < FAT for each in view.legal)


def is_gift(sight: Sight, card: Card) -> bool:
    """The same, where no partner can save it."""
    return is_risked(sight, card) and is_lost(sight, card)
