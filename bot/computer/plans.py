"""Which game a hand is good for, and how far to bid for it."""

from itertools import takewhile

from numpy.random import Generator

from bot.computer import bidding
from bot.views.advice import Plan, Strength
from rules import BIDS, Card, Contract, GameType, SeatView
from rules.cards import ORDERS, SUITS
from rules.value import spitzen, worth

_MOST_SAMPLES = 16
_TRUMPS_TO_SWITCH = 5  # with fewer, a dearer suit is only a hope of the skat


def described(contract: Contract, cards: tuple[Card, ...], discards: tuple[Card, ...] = ()) -> Plan:
    trumps, kept = ORDERS[contract.game_type].trumps, set(cards).difference(discards)
    aces = [card for card in kept if card[1] == "A" and card not in trumps]
    return Plan(contract, spitzen(cards, contract.game_type), len(kept.intersection(trumps)), len(aces))


def longest_suit(hand: tuple[Card, ...]) -> Plan:
    return max((described(Contract(GameType(suit)), hand) for suit in SUITS), key=lambda plan: plan.trumps)


def bidding_plan(view: SeatView, rng: Generator, samples: int, lowest: int) -> Plan | None:
    """None if the computer would not even bid the lowest."""
    bids = [lowest, *(bid for bid in BIDS if bid > lowest)]
    limit = max(takewhile(lambda bid: bidding.stays_in(view, bid, Strength.STRONG), bids), default=0)
    if not limit:
        return None

    def game_at(bid: int) -> Contract:
        holding = bidding.Holding(view._replace(bock=False), bid)
        games = holding.over_skats(rng, min(samples, _MOST_SAMPLES)), holding.as_hand_game()
        return max(games, key=lambda game: game[1])[0]

    # The computer may bid on in hope of the skat. A learner is told what his own cards cover, while they do.
    plan = described(game_at(lowest), view.hand)
    covered = worth(plan.contract, view.hand)
    if covered >= limit:
        return plan._replace(limit=limit)
    dearer = game_at(limit)
    reach = min(limit, worth(dearer, view.hand))
    if dearer.game_type in SUITS and described(dearer, view.hand).trumps < _TRUMPS_TO_SWITCH:
        reach = 0
    if reach > covered >= lowest:
        return plan._replace(limit=reach, beyond=(covered, dearer))
    if reach >= lowest > covered:
        return described(dearer, view.hand)._replace(limit=reach)
    return plan._replace(limit=max(covered, lowest))
