"""All before the first card: the auction, Hand or skat, discards and contract, and pushing in a Schieberamsch."""

from collections import Counter
from itertools import combinations

import numpy as np
from numpy.random import Generator, default_rng

from bot.computer.bits import ALL_CARDS, JACKS, RAMSCH, Floats, Ints, bits_of, cards_of
from bot.computer.declarations import MOST_OPTIONS, best_hand_game, list_declarations
from bot.computer.hand_sense import HAND_UNIT, declaration_bag, net_for, spitzen_in, worth_with_skat
from bot.computer.knowledge import Knowledge, knowledge_of, rivals_of
from bot.computer.network import OUTCOME_NETS, evaluate, trained
from bot.computer.prospects import TELLING_SAMPLES, weighed
from bot.computer.race import Tally, heats, still_racing
from bot.computer.stakes import BARRED, CONTRACTS, all_stakes
from bot.views.advice import Strength
from rules import BIDS, Card, Contract, GameType, SeatView
from rules.cards import VORHAND
from rules.contracts import BASE_VALUES, HAND_CONTRACTS
from rules.game import Act
from rules.scorelist import GAME_BONUS

# In list points.
_DEFENDING = -25.0  # what passing is worth once another player wants the game
_CAUTION = {Strength.EASY: 5.0, Strength.MIDDLING: 0.0, Strength.STRONG: -30.0}  # search wins more than networks
_SHYNESS = 50.0  # the easy level opens readily, but soon leaves the game to a rival
_HAND_MARGIN = 4.0  # a Hand game must beat the skat by this, since the best of many guesses flatters itself
_SKAT_IN_RAMSCH = 15.0  # what picking up gains in a Schieberamsch
_ESTIMATES_ERROR = 8.0
_IN_THE_RUNNING = 18.0  # declarations this close to the best are rehearsed

_FINALISTS, _REHEARSALS_A_SAMPLE = 8, 4


class Holding:
    """A seat's cards before play, and what they are worth at a bid."""

    def __init__(self, view: SeatView, bid: int) -> None:
        assert view.seat is not None
        self.view, self.seat, self.bid = view, view.seat, min(bid, BIDS[-1])
        self.cards, self.rivals = bits_of(view.hand, view.order), rivals_of(view.seat, view.auction)
        self.stakes = all_stakes(bid, int(view.bock))

    def with_skat(self) -> float:
        if self.bid > BASE_VALUES[GameType.GRAND] * (spitzen_in(self.cards, JACKS) + 2):
            return -2.0 * (self.bid + GAME_BONUS)  # past a Grand with Schneider; the network has seen no such bids
        return worth_with_skat(trained(), self.cards, self.seat, self.bid, self.rivals)

    def as_hand_game(self, only: Contract | None = None) -> tuple[Contract, float]:
        """The best Hand game, or the one given."""
        stakes = self.stakes
        if only:
            stakes = np.full_like(stakes, 2 * BARRED)
            stakes[CONTRACTS.index(only)] = self.stakes[CONTRACTS.index(only)]
        contract, points = best_hand_game(trained(), stakes, self.cards, self.seat, self.rivals)
        return CONTRACTS[contract], points

    def in_ramsch(self, without: int = 0) -> float:
        bag = declaration_bag(self.cards ^ without, 0, RAMSCH, 0, self.seat, (0, 0))
        return float(evaluate(trained()[net_for(OUTCOME_NETS, RAMSCH)], bag, 1)[0]) * HAND_UNIT

    def declarations(self, skat: int, *, quick: bool) -> tuple[Ints, Floats]:
        """Contract and discards of each option, and its points. Quick needs the compiled code."""
        listing = list_declarations
        if quick:
            from bot.computer.trials import quickly_listed as listing
        options, points = np.empty((MOST_OPTIONS, 2), np.int64), np.empty(MOST_OPTIONS, np.float32)
        listed = listing(trained(), self.stakes, self.cards | skat, self.seat, self.rivals, options, points)
        return options[:listed], points[:listed]

    def over_skats(self, rng: Generator, samples: int) -> tuple[Contract, float]:
        """The game that most skats lead to, and the mean points. A few are tried even without samples."""
        unseen = [1 << card for card in range(32) if (ALL_CARDS ^ self.cards) >> card & 1]
        skats = rng.permutation([one | other for one, other in combinations(unseen, 2)])[: max(3, 2 * samples)]
        listed = [self.declarations(int(skat), quick=samples > 0) for skat in skats]
        games = Counter(options[points.argmax(), 0] for options, points in listed)
        return CONTRACTS[games.most_common(1)[0][0]], float(np.mean([points.max() for _, points in listed]))


def asked_bid(view: SeatView) -> int:
    return int(view.legal[0]) if view.legal[0].isdecimal() else view.bid


def worth_needed(holding: Holding, strength: Strength) -> float:
    """What a game must promise to be better than passing."""
    passing = _DEFENDING if any(holding.rivals) else holding.in_ramsch() if holding.view.rules.ramsch else 0.0
    shyness = _SHYNESS if strength is Strength.EASY and any(holding.rivals) else 0.0
    return passing + _CAUTION[strength] + shyness


def stays_in(view: SeatView, bid: int, strength: Strength) -> bool:
    holding = Holding(view._replace(bock=False), bid)
    needed = worth_needed(holding, strength)
    for_hand = max(needed, 0.0) + _HAND_MARGIN  # where no skat can help, the game must pay by itself
    return holding.with_skat() > needed or holding.as_hand_game()[1] > for_hand


def call(view: SeatView, strength: Strength) -> str:
    return view.legal[0] if stays_in(view, asked_bid(view), strength) else Act.PASS


def hand_or_skat(view: SeatView, rng: Generator, samples: int) -> str:
    view = view._replace(bock=False)  # the networks know no doubling
    holding = Holding(view, view.bid)
    contract, points = holding.as_hand_game()
    with_skat = holding.with_skat()
    if samples >= TELLING_SAMPLES and points > with_skat - 30:
        with_skat = holding.over_skats(rng, samples)[1]
    if points < with_skat + _HAND_MARGIN:
        return Act.PICK_UP
    if samples >= TELLING_SAMPLES and points > GAME_BONUS and not contract.is_null:
        contract = _announced(view, contract.game_type, rng, samples)
    return str(contract)


def _announced(view: SeatView, game_type: GameType, rng: Generator, samples: int) -> Contract:
    """Announcing risks much for little, so it takes the solver's word too, and the gain must be clear."""
    plain, *bolder = (contract for contract in HAND_CONTRACTS if contract.game_type is game_type)
    seed = same_luck(rng)
    best, most = plain, weighed(declared(view, plain, ()), default_rng(seed), samples).points
    for contract in bolder:
        points = weighed(declared(view, contract, ()), default_rng(seed), samples).points
        if points < most + contract.base / 2:
            break
        best, most = contract, points
    return best


def declare(view: SeatView, rng: Generator, samples: int, strength: Strength) -> str:
    options, points = Holding(view, view.bid).declarations(0, quick=samples > 0)
    ranked = np.argsort(-points)[:_FINALISTS]
    ranked = ranked[points[ranked] > points.max() - _IN_THE_RUNNING]
    finalists = [(CONTRACTS[contract], cards_of(int(skat), view.order)) for contract, skat in options[ranked]]
    best = 0
    if strength is Strength.STRONG and samples >= TELLING_SAMPLES and len(finalists) > 1:
        best = _best_rehearsed([declared(view, *each) for each in finalists], points[ranked], rng, samples)
    contract, discards = finalists[best]
    return ".".join((str(contract), *discards))


def _best_rehearsed(games: list[Knowledge], estimates: Floats, rng: Generator, samples: int) -> int:
    """The index of the best game. All are played against the same hands."""
    from bot.computer.trials import rehearsals
    from bot.computer.worlds import likely_worlds

    racing, tally = np.arange(len(games)), Tally(len(games))
    for size in heats(_REHEARSALS_A_SAMPLE * samples):
        worlds, shares = likely_worlds(games[0], rng, size)
        points = [
            rehearsals(trained(), worlds, games[0].game, game.now, game.game, game.stakes)
            for game in (games[each] for each in racing)
        ]
        tally.add(racing, np.column_stack(points), size * shares)
        racing = still_racing(racing, estimates, _ESTIMATES_ERROR, np.zeros_like(estimates), (1.0, tally))
        if len(racing) == 1:
            break
    return int(racing[0])


def same_luck(rng: Generator) -> int:
    """One seed for all the choices that are compared."""
    return int(rng.integers(1 << 62))


def declared(view: SeatView, contract: Contract, discards: tuple[Card, ...]) -> Knowledge:
    hand = tuple(card for card in view.hand if card not in discards)
    return knowledge_of(view._replace(contract=contract, hand=hand, discards=discards, turn=VORHAND))


def push(view: SeatView) -> str:
    holding = Holding(view, BIDS[0])
    if Act.PICK_UP in view.legal:  # pushing unseen doubles the game, so it pays with a hand that is safe already
        return Act.PUSH if holding.in_ramsch() > _SKAT_IN_RAMSCH else Act.PICK_UP
    return max(view.legal, key=lambda move: holding.in_ramsch(bits_of(move.split(".")[1:], view.order)))
