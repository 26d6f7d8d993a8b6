"""Guessing the hidden cards. A world is a playout with every card in a place where it may be.

Worlds are drawn by a Metropolis walk that swaps two hidden cards at a time. It visits each as often as the networks
would have bid, declared and played as the others did.
"""

import numpy as np
from numpy.random import Generator

from bot.computer.bits import ALL_CARDS, Floats, Ints, any_of, count, highest, in_deck_order
from bot.computer.card_sense import rate_cards
from bot.computer.habits import as_people_play
from bot.computer.hand_sense import typicality, worth_with_skat
from bot.computer.jit import compiled, jitable, subroutine
from bot.computer.knowledge import PASSED, STAYED, Knowledge
from bot.computer.network import Weights, trained
from bot.computer.playout import DECLARER, FIELDS, HAND_GAME, HANDS, LACKS, PLAYED, SKAT, TURN, lay, legal_cards

# Other players are not our networks, so each piece of evidence is taken with doubt.
_BID_SPREAD, _ODD_BIDS = 28.0, 0.01  # list points, and the share of calls that follow no reason
_TIMIDITY = 30.0  # the list points that the others want to expect before they bid
_TRUST_IN_DECLARERS = 0.9
_WORLDS_A_WALK = 8
_FITS_REMEMBERED = 1021


@jitable
def _stays_in(weights: Weights, hand: int, seat: int, call: Ints) -> float:
    worth = worth_with_skat(weights, hand, seat, call[0], (call[1], call[2]))
    return float(1 / (1 + np.exp((_TIMIDITY - max(worth, -400.0)) / _BID_SPREAD)))


@subroutine
def _fit_of_bids(weights: Weights, world: Ints, seat: int, game: int, ouvert: int, bid: int, calls: Ints) -> float:
    hand = in_deck_order(world[HANDS + seat], game)
    if seat == world[DECLARER]:
        skat = 0 if world[HAND_GAME] else in_deck_order(world[SKAT], game)
        return _TRUST_IN_DECLARERS * typicality(weights, hand, skat, game, ouvert, seat, bid)
    stayed = _stays_in(weights, hand, seat, calls[seat, STAYED]) if calls[seat, STAYED, 0] else 1.0
    further = _stays_in(weights, hand, seat, calls[seat, PASSED])
    return float(np.log(stayed * (1 - further) + _ODD_BIDS))


@subroutine
def _fit_of_cards(weights: Weights, world: Ints, seat: int, played: Ints) -> float:
    play, odds, likelihood = world.copy(), np.empty(32, np.float32), 1.0
    for card in played:
        if play[TURN] == seat:
            cards, total = legal_cards(play), 0.0
            as_people_play(play, odds, rate_cards(weights, play, odds))
            while cards:
                total += odds[highest(cards)]
                cards &= cards - 1
            likelihood *= odds[card] / total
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
    "int64[:, ::1](int8[:, :, ::1], npy_rng, int64, int64, int64, int64, int64,"
    " int64[::1], int64[::1], int64[::1], int64[:, :, ::1])"
)
def _walk(
    weights: Weights,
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
    asked, answers = np.full((2, 3, _FITS_REMEMBERED), -1), np.empty((2, 3, _FITS_REMEMBERED))
    for sample in range(samples):
        steps = count(hidden) * (1 if viewer == start[DECLARER] else 2)  # few swaps leave a declarer a likely hand
        if sample % _WORLDS_A_WALK == 0:
            world, steps = start.copy(), 4 * count(hidden)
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
                        cards = world[HANDS + seat] | (world[SKAT] << 32 if seat == world[DECLARER] else 0)
                        slot = cards % _FITS_REMEMBERED
                        if asked[stage, seat, slot] != cards:
                            asked[stage, seat, slot] = cards
                            if stage == 0:
                                answers[0, seat, slot] = _fit_of_bids(weights, world, seat, game, ouvert, bid, calls)
                            else:
                                answers[1, seat, slot] = _fit_of_cards(weights, world, seat, played)
                        tried[stage, seat] = answers[stage, seat, slot]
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
    first, second, third = drawn[:, HANDS:SKAT].T
    layouts = (first | third) << 32 | second | third  # two bits tell the place of each card
    _, firsts, times = np.unique(layouts, return_index=True, return_counts=True)
    order = rng.permutation(len(firsts))
    return drawn[firsts[order]], (times[order] / samples).astype(np.float32)
