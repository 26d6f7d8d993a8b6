"""Trying cards in guessed worlds: played out by the networks, each seeing its own hand, or solved with open cards."""

import numpy as np

from bot.computer.bits import Floats, Ints, from_seat, in_deck_order, in_game_order
from bot.computer.card_sense import play_out
from bot.computer.declarations import MOST_OPTIONS, list_declarations
from bot.computer.hand_sense import spitzen_in
from bot.computer.jit import compiled, jitable
from bot.computer.network import Weights
from bot.computer.playout import (
    DECLARER,
    HANDS,
    LAID,
    NOBODY,
    PLAYED,
    SKAT,
    TRICK,
    TRICKS,
    TRUMPS,
    TURN,
    declarers_augen,
    lay,
    outcome_of,
    ramsch_lead,
)
from bot.computer.solver import open_outcome

NO_CARD = -1  # tries the position as it stands


@jitable
def _at_stake(stakes: Floats, world: Ints) -> Floats:
    cards = world[HANDS + world[DECLARER]] | world[PLAYED + world[DECLARER]] | world[SKAT]
    row: Floats = stakes[spitzen_in(cards, world[TRUMPS])]
    return row


@compiled("float32[:, ::1](int8[:, :, ::1], int64[:, ::1], int64[::1], int64, float32[:, ::1], float64)")
def played_out(weights: Weights, worlds: Ints, cards: Ints, seat: int, stakes: Floats, an_auge: float) -> Floats:
    """The points for the seat's side, by world and card. Each of the declarer's Augen counts `an_auge` besides."""
    points = np.empty((len(worlds), len(cards)), np.float32)
    for world in range(len(worlds)):
        for card in range(len(cards)):
            play = worlds[world].copy()
            if cards[card] != NO_CARD:
                lay(play, cards[card])
            play_out(weights, play)
            if play[DECLARER] == NOBODY:
                points[world, card] = ramsch_lead(play, seat)
            else:
                value = _at_stake(stakes, play)[outcome_of(play)] + (
                    an_auge * declarers_augen(play) if play[TRUMPS] else 0
                )
                points[world, card] = value if seat == play[DECLARER] else -value
    return points


@compiled("float32[::1](int8[:, :, ::1], int64[:, ::1], int64, int64[::1], int64, float32[:, ::1])")
def rehearsals(weights: Weights, worlds: Ints, guessed_for: int, start: Ints, game: int, stakes: Floats) -> Floats:
    """The declarer's points by world, if he starts so against the hands that were guessed for another game."""
    points = np.empty(len(worlds), np.float32)
    for world in range(len(worlds)):
        play = start.copy()
        for seat in range(3):
            if seat != play[DECLARER]:
                play[HANDS + seat] = in_game_order(in_deck_order(worlds[world, HANDS + seat], guessed_for), game)
        play_out(weights, play)
        points[world] = _at_stake(stakes, play)[outcome_of(play)]
    return points


@compiled("float32[:, ::1](int64[::1], int64[:, ::1], int64[::1], int64, float32[:, ::1])")
def solved(memory: Ints, worlds: Ints, cards: Ints, seat: int, stakes: Floats) -> Floats:
    """The points for the seat's side, by world and card."""
    points = np.empty((len(worlds), len(cards)), np.float32)
    for world in range(len(worlds)):
        play = worlds[world]
        leader, declarer, trumps, trick = (play[TURN] + 3 - play[LAID]) % 3, play[DECLARER], play[TRUMPS], play[TRICK]
        first, second, third = from_seat(
            leader,
            play[HANDS] | play[PLAYED] & trick,
            play[HANDS + 1] | play[PLAYED + 1] & trick,
            play[HANDS + 2] | play[PLAYED + 2] & trick,
        )
        clean = play[TRICKS + (declarer + 1) % 3] + play[TRICKS + (declarer + 2) % 3] == 0 or not trumps
        place, taken = (declarer + 3 - leader) % 3, declarers_augen(play)
        for card in range(len(cards)):
            forced = trick if cards[card] == NO_CARD else trick | 1 << cards[card]
            value = _at_stake(stakes, play)[
                open_outcome(memory, first, second, third, place, trumps, forced, taken, clean)
            ]
            points[world, card] = value if seat == declarer else -value
    return points


@compiled("int64(int8[:, :, ::1], float32[:, :, ::1], int64, int64, UniTuple(int64, 2), int64[:, ::1], float32[::1])")
def quickly_listed(
    weights: Weights, stakes: Floats, twelve: int, seat: int, rivals: tuple[int, int], options: Ints, points: Floats
) -> int:
    assert len(points) >= MOST_OPTIONS
    return list_declarations(weights, stakes, twelve, seat, rivals, options, points)
