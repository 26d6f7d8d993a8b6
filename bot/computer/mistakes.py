"""Which decisions clearly cost something. Each is judged from its seat's view alone, and always alike."""

import zlib
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from bot.computer import bidding
from bot.computer.appraisal import POINTS, WINS, Cards, Declarations
from bot.computer.bits import bits_of, cards_of
from bot.computer.hints import explained
from bot.computer.player import decide, seeded
from bot.computer.reasons import reason_for
from bot.computer.stakes import CONTRACTS
from bot.views.advice import Chance, Decision, Mistake, Reason, Strength
from rules import BIDS, Contract, Game, Phase, Seat, SeatView, view_for
from rules.game import Act
from rules.moves import ASIDES, positions

# In list points. The networks' estimates err in ways that no sampling shows, so they must be far apart.
_LEAST_COST, _LEAST_BY_NETWORKS = 10, 25

# Options race in heats. Each heat guesses the hidden cards afresh, so the spread between heats is the true noise.
_FEWEST_HEATS, _HEATS_TO_BLAME, _MOST_HEATS = 4, 10, 24
_STANDARD_ERRORS = 2.5
_DEALS_A_HEAT, _REHEARSALS_A_HEAT = 8, 24
_SAMPLES = 32  # for the computer's own choices before the first card


class Loss(NamedTuple):
    decision: Decision
    better: str
    cost: float
    chances: tuple[Chance, ...] = ()


def mistakes(game: Game, seat: Seat, give_way: Callable[[], object] = lambda: None) -> tuple[Mistake, ...]:
    """In the order of play. `give_way` is called before each decision, and may block while more urgent work is done."""
    found = []
    for at, (before, (mover, move)) in enumerate(zip(positions(game), game.moves, strict=False)):
        if mover != seat or move in ASIDES or move.partition(".")[0] in (Act.TIME_OUT, Act.LEAVE, Act.VIOLATION):
            continue
        give_way()
        if mistake := judged(view_for(before, seat), move, at):
            found.append(mistake)
    return tuple(found)


def judged(view: SeatView, move: str, at: int = 0) -> Mistake | None:
    assert view.seat is not None
    rng = seeded(zlib.crc32(" ".join((*view.hand, str(view.step))).encode()))
    judges = {
        Phase.AUCTION: _call,
        Phase.SKAT: _hand_or_skat,
        Phase.DECLARING: _declaration,
        Phase.PUSHING: _push,
        Phase.PLAY: _card,
    }
    loss = judges[view.phase](view, move, rng) if len(view.legal) > 1 else None
    if not loss:
        return None
    better = explained(view, loss.better, rng, _SAMPLES)._replace(chances=loss.chances)
    if view.phase is Phase.PLAY and reason_for(view, move).reason is better.reason:  # it does not tell them apart
        better = better._replace(reason=Reason.BEST_ON_AVERAGE, about="")
    return Mistake(at, view.seat, loss.decision, move, better, round(loss.cost))


def _by_networks(view: SeatView, decision: Decision, better: str, cost: float) -> Loss | None:
    """They know no doubling."""
    return Loss(decision, better, cost * 2**view.bock) if cost >= _LEAST_BY_NETWORKS else None


def _call(view: SeatView, move: str, rng: Generator) -> Loss | None:
    """Getting the game at this bid, against leaving it to the others."""
    asked = bidding.asked_bid(view)
    worth_a_bid = bidding.stays_in(view, asked, Strength.STRONG)
    if move == Act.PASS and not worth_a_bid:
        return None
    bid = int(move) if move.isdecimal() else asked
    holding = bidding.Holding(view._replace(bock=False), bid)
    # The strong computer bids on its skill. Nobody is blamed for being as bold, nor for lacking that trust.
    needed = bidding.worth_needed(holding, Strength.MIDDLING if move == Act.PASS else Strength.STRONG)
    in_hand = holding.as_hand_game()[1]
    at_a_glance = max(holding.with_skat(), in_hand) - needed
    over_skats = max(holding.over_skats(rng, _SAMPLES)[1], in_hand) - needed
    if move == Act.PASS:
        return _by_networks(view, Decision.PASS, view.legal[0], min(at_a_glance, over_skats))
    # The glance may overrule a small loss, but not a great one: it has seen few very high bids.
    cost = -over_skats if at_a_glance + over_skats < -2 * _LEAST_BY_NETWORKS else 0
    return _by_networks(view, Decision.BID, view.legal[0] if worth_a_bid and bid > asked else Act.PASS, cost)


def _hand_or_skat(view: SeatView, move: str, rng: Generator) -> Loss | None:
    holding = bidding.Holding(view._replace(bock=False), view.bid)
    contract, in_hand = holding.as_hand_game()
    if move == Act.PICK_UP and in_hand < holding.with_skat():
        return None
    with_skat = holding.over_skats(rng, _SAMPLES)[1]
    if contract.schneider and (best := decide(view, 0, _SAMPLES)) != Act.PICK_UP:
        contract = Contract.parse(best)  # how much to announce takes the solver's word
    if move == Act.PICK_UP:
        return _by_networks(view, Decision.HAND_OR_SKAT, str(contract), in_hand - with_skat)
    if with_skat > in_hand:
        cost = with_skat - holding.as_hand_game(Contract.parse(move))[1]
        return _by_networks(view, Decision.HAND_OR_SKAT, Act.PICK_UP, cost)
    others = [str(contract)] if contract != Contract.parse(move) else []
    return _race(Decision.GAME, Declarations(view), move, others, rng, _REHEARSALS_A_HEAT)


def _declaration(view: SeatView, move: str, rng: Generator) -> Loss | None:
    """The discards are to blame if better ones for the same game make up for most of the loss."""
    code, *discards = move.split(".")
    contract, appraiser = Contract.parse(code), Declarations(view)
    best_code, *best_discards = decide(view, int(rng.integers(1 << 62)), _SAMPLES).split(".")
    by_game = None
    if Contract.parse(best_code) != contract:
        best = ".".join((best_code, *best_discards))
        by_game = _race(Decision.GAME, appraiser, move, [best], rng, _REHEARSALS_A_HEAT)
        best_discards = _best_discards(view, contract) or discards
    others = [".".join((code, *best_discards))] if set(best_discards) != set(discards) else []
    by_discards = _race(Decision.DISCARD, appraiser, move, others, rng, _REHEARSALS_A_HEAT)
    if by_game and by_discards:
        return by_discards if by_discards.cost > by_game.cost * 2 / 3 else by_game
    return by_game or by_discards


def _best_discards(view: SeatView, contract: Contract) -> list[str]:
    """None for a game that the computer would not think of."""
    options, points = bidding.Holding(view, view.bid).declarations(0, quick=True)
    fitting = np.flatnonzero(options[:, 0] == CONTRACTS.index(contract))
    return list(cards_of(int(options[fitting[points[fitting].argmax()], 1]), view.order)) if len(fitting) else []


def _push(view: SeatView, move: str, rng: Generator) -> Loss | None:
    """Only the cards that are passed on: the computer has no measure for what a doubling is worth."""
    if Act.PICK_UP in view.legal:
        return None
    holding, best = bidding.Holding(view, BIDS[0]), bidding.push(view)
    own, most = (holding.in_ramsch(bits_of(each.split(".")[1:], view.order)) for each in (move, best))
    return _by_networks(view, Decision.DISCARD, best, most - own)


def _card(view: SeatView, move: str, rng: Generator) -> Loss | None:
    loss = _race(Decision.CARD, Cards(view), move, [card for card in view.legal if card != move], rng, _DEALS_A_HEAT)
    if loss and view.declarer is None:  # a Ramsch has no side that wins, and is tried without its doublings
        return loss._replace(cost=loss.cost * 2 ** (view.bock + view.pushes), chances=())
    return loss


def _race(
    decision: Decision, appraiser: Cards | Declarations, played: str, others: list[str], rng: Generator, samples: int
) -> Loss | None:
    """The best of the others, if its lead over the move played is clear of the noise."""
    if not others:
        return None
    moves = [played, *others]
    heats = np.array([appraiser.tried(moves, rng, samples) for _ in range(_FEWEST_HEATS)])
    while True:
        leads = heats[:, POINTS, 1:] - heats[:, POINTS, :1]
        lead, noise = leads.mean(axis=0), _STANDARD_ERRORS * leads.std(axis=0, ddof=1) / np.sqrt(len(heats))
        best, last = int(lead.argmax()), len(heats) == _MOST_HEATS or appraiser.spent
        clear = lead[best] >= _LEAST_COST and lead[best] - noise[best] >= _LEAST_COST / 2
        if clear and (last or (len(heats) >= _HEATS_TO_BLAME and noise[best] < lead[best] / 3)):
            wins = heats[:, WINS].mean(axis=0)
            chances = tuple(Chance(moves[each], float(wins[each])) for each in (best + 1, 0))
            return Loss(decision, moves[best + 1], float(lead[best]), chances)
        # The longer the race, the fewer options stay in it.
        hopeful = [each for each in np.argsort(-lead) if lead[each] + noise[each] >= _LEAST_COST]
        if last or not hopeful:
            return None
        columns = [0, *(each + 1 for each in hopeful[: max(2, _HEATS_TO_BLAME - len(heats))])]
        moves = [moves[each] for each in columns]
        heats = np.array([*heats[:, :, columns], appraiser.tried(moves, rng, samples)])
