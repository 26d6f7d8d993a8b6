"""A game in play as an array of numbers, for code that tries thousands of them."""

import numpy as np

from bot.computer.bits import GAME_TRUMPS, Ints, augen_in, beating, playable, suit_of
from bot.computer.jit import jitable
from rules.outcome import SCHNEIDER_WON_FROM
from rules.value import DURCHMARSCH, SCHNEIDER_UP_TO, WINNING_AUGEN

# Fields that are three apart have an entry for each seat. The skat follows the hands, as a fourth place for a card.
HANDS, SKAT, LACKS, PLAYED, LED, TAKEN, TRICKS = 0, 3, 4, 7, 10, 13, 16
TRUMPS, DECLARER, HAND_GAME, OPEN, TURN, LAID, TRICK, LEAD, BEST, HOLDER = range(19, 29)
PEOPLE, FIELDS = 29, 30  # a bit for each seat that is taken to play by habit, not just as the networks would
NOBODY = 3  # declares a Ramsch

LOST_SCHNEIDER, LOST, WON, WON_SCHNEIDER, WON_SCHWARZ, OUTCOMES = range(6)


@jitable
def new_playout(game: int, declarer: int, hand_game: int, ouvert: int) -> Ints:
    """Before the first card, and still without any."""
    play = np.zeros(FIELDS, np.int64)
    play[TRUMPS], play[DECLARER], play[HAND_GAME] = GAME_TRUMPS[game], declarer, hand_game
    play[OPEN] = 0 if play[TRUMPS] else ouvert  # only Null ouvert is common enough to be learned
    return play


@jitable
def legal_cards(play: Ints) -> int:
    return playable(play[HANDS + play[TURN]], suit_of(play[LEAD], play[TRUMPS]) if play[LAID] else 0)


@jitable
def lay(play: Ints, card: int) -> None:
    seat, bit, trumps = play[TURN], 1 << card, play[TRUMPS]
    play[HANDS + seat] &= ~bit
    play[PLAYED + seat] |= bit
    play[TRICK] |= bit
    if not play[LAID]:
        play[LEAD] = card
        play[LED + seat] |= bit
    elif not bit & suit_of(play[LEAD], trumps):
        play[LACKS + seat] |= suit_of(play[LEAD], trumps)
    if not play[LAID] or bit & beating(play[BEST], trumps):
        play[BEST], play[HOLDER] = card, seat
    play[LAID] += 1
    play[TURN] = (seat + 1) % 3
    if play[LAID] == 3:
        play[TAKEN + play[HOLDER]] += augen_in(play[TRICK])
        play[TRICKS + play[HOLDER]] += 1
        play[TURN], play[LAID], play[TRICK] = play[HOLDER], 0, 0


@jitable
def is_over(play: Ints) -> bool:
    return bool(play[HANDS + play[TURN]] == 0 or (play[TRUMPS] == 0 and play[TRICKS + play[DECLARER]] > 0))


@jitable
def declarers_augen(play: Ints) -> int:
    return int(play[TAKEN + play[DECLARER]]) + augen_in(play[SKAT])


@jitable
def outcome_for(augen: int) -> int:
    if augen < WINNING_AUGEN:
        return LOST if augen > SCHNEIDER_UP_TO else LOST_SCHNEIDER
    return WON if augen < SCHNEIDER_WON_FROM else WON_SCHNEIDER


@jitable
def outcome_of(play: Ints) -> int:
    tricks = play[TRICKS + play[DECLARER]]
    if not play[TRUMPS]:
        return LOST if tricks else WON
    return WON_SCHWARZ if tricks == 10 else outcome_for(declarers_augen(play))


@jitable
def ramsch_lead(play: Ints, seat: int) -> float:
    """The seat's points for a finished Ramsch, less the mean of the other two. The skat goes to the last trick."""
    most, least, trickless = 0, DURCHMARSCH, 0
    for each in range(3):
        taken = play[TAKEN + each] + (augen_in(play[SKAT]) if each == play[TURN] else 0)
        most, least, trickless = max(most, taken), min(least, taken), trickless + (play[TRICKS + each] == 0)
    lead = 0.0
    for each in range(3):
        if play[TAKEN + each] + (augen_in(play[SKAT]) if each == play[TURN] else 0) == most > least:
            points = DURCHMARSCH if trickless == 2 else -most * (1 + trickless)
            lead += points if each == seat else -points / 2
    return lead
