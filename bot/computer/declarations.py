"""Every sensible way to declare, with the list points to expect. Cards come in the order of the deck."""

import numpy as np

from bot.computer.bits import (
    GAME_TRUMPS,
    GAMES,
    GRAND,
    JACKS,
    NULL,
    Floats,
    Ints,
    count,
    highest,
    in_deck_order,
    in_game_order,
    suit_of,
)
from bot.computer.hand_sense import chances, spitzen_in
from bot.computer.jit import jitable, subroutine
from bot.computer.network import Weights
from bot.computer.playout import OUTCOMES, WON
from bot.computer.stakes import BARRED, CONTRACTS, MOST_SPITZEN
from rules.contracts import SKAT_CONTRACTS

CONTRACT_GAMES = np.array([GAMES.index(contract.game_type) for contract in CONTRACTS])
NULL_OUVERT = np.array([int(contract.is_null and contract.ouvert) for contract in CONTRACTS])
FIRST_HAND_CONTRACT, CONTRACT_COUNT = len(SKAT_CONTRACTS), len(CONTRACTS)
MOST_OPTIONS = 66 * FIRST_HAND_CONTRACT


@jitable
def _expected(odds: Floats, stakes: Floats) -> float:
    points = 0.0
    for outcome in range(OUTCOMES):
        points += odds[outcome] * stakes[outcome]
    return points


@jitable
def _spare_cards(twelve: int, game: int) -> int:
    """Those worth a thought as discards; none if the game is not."""
    cards, trumps = in_game_order(twelve, game), GAME_TRUMPS[game]
    if game == NULL:
        spare, rest = 0, cards
        while rest:
            suit = rest & suit_of(highest(rest), 0)
            below = suit & (suit - 1)
            spare, rest = spare | suit & -suit | below & -below, rest & ~suit
        return in_deck_order(spare, game)
    if game != GRAND and count(cards & trumps) < 4:
        return 0
    return in_deck_order(cards & ~(trumps if count(cards & ~trumps) > 3 else JACKS), game)


@subroutine
def list_declarations(
    weights: Weights, stakes: Floats, twelve: int, seat: int, rivals: tuple[int, int], options: Ints, points: Floats
) -> int:
    """Fill in contract and discards of each option, and its points. Returns how many there are."""
    listed = 0
    for contract in range(FIRST_HAND_CONTRACT):
        game = CONTRACT_GAMES[contract]
        at_stake = stakes[contract, spitzen_in(in_game_order(twelve, game), GAME_TRUMPS[game])]
        firsts = _spare_cards(twelve, game) if at_stake[WON] > BARRED else 0
        while firsts:
            first, firsts = firsts & -firsts, firsts & (firsts - 1)
            seconds = firsts
            while seconds:
                skat, seconds = first | seconds & -seconds, seconds & (seconds - 1)
                odds = chances(weights, twelve ^ skat, skat, game, NULL_OUVERT[contract], seat, rivals)
                options[listed, 0], options[listed, 1], points[listed] = contract, skat, _expected(odds, at_stake)
                listed += 1
    return listed


@jitable
def _spitzen_chances(hand: int, trumps: int) -> Floats:
    """The skat counts towards the Spitzen of a Hand game, though nobody has seen it."""
    odds, unseen = np.zeros(MOST_SPITZEN + 1, np.float32), trumps & ~hand
    plain = 22 - count(unseen)
    odds[spitzen_in(hand, trumps)] += plain * (plain - 1) / 2 / 231
    while unseen:
        first, unseen = unseen & -unseen, unseen & (unseen - 1)
        odds[spitzen_in(hand | first, trumps)] += plain / 231
        seconds = unseen
        while seconds:
            odds[spitzen_in(hand | first | seconds & -seconds, trumps)] += 1 / 231
            seconds &= seconds - 1
    return odds


@subroutine
def best_hand_game(
    weights: Weights, stakes: Floats, hand: int, seat: int, rivals: tuple[int, int]
) -> tuple[int, float]:
    best, most = FIRST_HAND_CONTRACT, BARRED
    for kind in range(NULL + 2):
        game, ouvert = min(kind, NULL), int(kind > NULL)
        odds = chances(weights, hand, 0, game, ouvert, seat, rivals)
        spitzen = _spitzen_chances(in_game_order(hand, game), GAME_TRUMPS[game])
        for contract in range(FIRST_HAND_CONTRACT, CONTRACT_COUNT):
            if CONTRACT_GAMES[contract] == game and NULL_OUVERT[contract] == ouvert:
                points = 0.0
                for number in range(MOST_SPITZEN + 1):
                    if spitzen[number]:
                        points += spitzen[number] * _expected(odds, stakes[contract, number])
                if points > most:
                    best, most = contract, points
    return best, most
