"""Guessing the hidden cards. A world is a playout with every card in a place where it may be.

Worlds are drawn by a Metropolis walk that swaps two hidden cards at a time. It visits each as often as the networks
would have bid, declared and played as the others did.
"""

import numpy as np
from numpy.random import Generator

from bot.computer.bits import ALL_CARDS, Floats, Ints, any_of, count, highest, in_deck_order
from bot.computer.card_sense import rate_cards
from bot.computer.hand_sense import typicality, worth_with_skat
from bot.computer.jit import compiled, jitable, subroutine
from bot.computer.knowledge import PASSED, STAYED, Knowledge
from bot.computer.network import trained
from bot.computer.playout import DECLARER, FIELDS, HAND_GAME, HANDS, LACKS, PLAYED, SKAT, TURN, lay, legal_cards

# Other players are not our networks, so each piece of evidence is taken with doubt.
_BID_SPREAD, _ODD_BIDS = 22.0, 0.03  # list points, and the share of calls that follow no reason
_TIMIDITY = 15.0  # the list points that the others want to expect before they bid
_CARD_SPREAD, _ODD_CARDS = 3.0, 0.08
_TRUST_IN_DECLARERS = 0.9
_WORLDS_A_WALK = 16


@jitable
def _stays_in(weights: Floats, hand: int, seat: int, call: Ints) -> float:
    worth = worth_with_skat(weights, hand, seat, call[0], (call[1], call[2]))
    return float(1 / (1 + np.exp((_TIMIDITY - max(worth, -400.0)) / _BID_SPREAD)))


@subroutine
def _fit_of_bids(weights: Floats, world: Ints, seat: int, game: int, ouvert: int, bid: int, calls: Ints) -> float:
    hand = in_deck_order(world[HANDS + seat], game)
    if seat == world[DECLARER]:
        skat = 0 if world[HAND_GAME] else in_deck_order(world[SKAT], game)
        return _TRUST_IN_DECLARERS * typicality(weights, hand, skat, game, ouvert, seat, bid)
    stayed = _stays_in(weights, hand, seat, calls[seat, STAYED]) if calls[seat, STAYED, 0] else 1.0
    further = _stays_in(weights, hand, seat, calls[seat, PASSED])
    return float(np.log(stayed * (1 - further) + _ODD_BIDS))


@subroutine
def _fit_of_cards(weights: Floats, world: Ints, seat: int, played: Ints) -> float:
    play, ratings, likelihood = world.copy(), np.empty(32, np.float32), 1.0
    for card in played:
        if play[TURN] == seat:
            cards, best, total = legal_cards(play), rate_cards(weights, play, ratings), 0.0
            odd = _ODD_CARDS / count(cards)
            while cards:
                total += np.exp((ratings[highest(cards)] - ratings[best]) / _CARD_SPREAD)
                cards &= cards - 1
            likelihood *= odd + (1 - _ODD_CARDS) * np.exp((ratings[card] - ratings[best]) / _CARD_SPREAD) / total
        lay(play, card)
    return float(np.log(likelihood))


@jitable
def _room(world: Ints, place: int) -> int:
    return (2 if place == SKAT else 10) - count(world[HANDS + place])


@jitable
def _barred(now: Ints, place: int) -> int:
    return 0 if place == SKAT else int(now[LACKS + place])


@subroutine
def _deal(rng: Generator, world: Ints, now: Ints, hidden: int) -> None:
    """Cards that only one hand can take go first, and the skat takes what is left over, so this never gets stuck."""
    lacked = 0
    for seat in range(3):
        lacked |= _barred(now, seat) if _room(world, seat) else 0
    for cards in (hidden & lacked, hidden & ~lacked):
        while cards:
            card, place = 1 << any_of(cards, rng.random()), 0
            cards ^= card
            while place < SKAT and (not _room(world, place) or card & _barred(now, place)):
                place += 1
            world[HANDS + place] |= card


@jitable
def _place_of(world: Ints, card: int) -> int:
    place = 0
    while not world[HANDS + place] & card:
        place += 1
    return place


@compiled(
    "int64[:, ::1](float32[:, :, ::1], npy_rng, int64, int64, int64, int64, int64,"
    " int64[::1], int64[::1], int64[::1], int64[:, :, ::1])"
)
def _walk(
    weights: Floats,
    rng: Generator,
    samples: int,
    viewer: int,
    game: int,
    ouvert: int,
    bid: int,
    start: Ints,
    now: Ints,
    played: Ints,
    calls: Ints,
) -> Ints:
    hidden = ALL_CARDS & ~(start[HANDS] | start[HANDS + 1] | start[HANDS + 2] | start[SKAT])
    worlds, world = np.empty((samples, FIELDS), np.int64), start.copy()
    fits, tried = np.empty((2, 3)), np.empty((2, 3))  # of the bids and of the cards, by seat
    for sample in range(samples):
        steps = count(hidden)
        if sample % _WORLDS_A_WALK == 0:
            world, steps = start.copy(), 5 * steps
            _deal(rng, world, now, hidden)
            fits.fill(-1e9)
        for _ in range(steps):
            one = 1 << any_of(hidden, rng.random())
            here = _place_of(world, one)
            if not hidden & ~world[HANDS + here]:
                break
            other = 1 << any_of(hidden & ~world[HANDS + here], rng.random())
            there = _place_of(world, other)
            if one & _barred(now, there) or other & _barred(now, here):
                continue
            world[HANDS + here] ^= one | other
            world[HANDS + there] ^= one | other
            accepted = True
            for stage in range(2):  # the cheap evidence may refuse the swap before the dear one is asked
                gain = 0.0
                for seat in range(3):
                    changed = seat in (here, there) or (seat == world[DECLARER] and SKAT in (here, there))
                    tried[stage, seat] = fits[stage, seat]
                    if seat != viewer and (changed or fits[stage, seat] == -1e9):
                        if stage == 0:
                            tried[stage, seat] = _fit_of_bids(weights, world, seat, game, ouvert, bid, calls)
                        else:
                            tried[stage, seat] = _fit_of_cards(weights, world, seat, played)
                        gain += tried[stage, seat] - fits[stage, seat]
                if gain < 0 and rng.random() > np.exp(gain):
                    accepted = False
                    break
            if accepted:
                fits, tried = tried, fits
            else:
                world[HANDS + here] ^= one | other
                world[HANDS + there] ^= one | other
        for field in range(FIELDS):
            worlds[sample, field] = world[field] & ~now[PLAYED + field] if field < SKAT else now[field]
        worlds[sample, SKAT] = world[SKAT]
    return worlds


def likely_worlds(known: Knowledge, rng: Generator, samples: int) -> tuple[Ints, Floats]:
    """Different worlds at the present position, in no order, and the share of the samples that each stands for."""
    drawn = _walk(trained(), rng, samples, *known[:-1])
    worlds, times = np.unique(drawn, axis=0, return_counts=True)
    order = rng.permutation(len(worlds))
    return worlds[order], (times[order] / samples).astype(np.float32)
