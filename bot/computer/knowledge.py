"""A seat's view of a game in play, in the numbers that compiled code takes."""

from typing import NamedTuple

import numpy as np

from bot.computer.bits import GAMES, Floats, Ints, bits_of
from bot.computer.playout import HANDS, NOBODY, PEOPLE, SKAT, lay, new_playout
from bot.computer.stakes import stakes_of
from rules import BIDS, Seat, SeatView
from rules.auction import highest_bids
from rules.cards import HINTERHAND, SEATS
from rules.game import Act, Move

STAYED, PASSED = 0, 1


class Knowledge(NamedTuple):
    seat: Seat
    game: int
    ouvert: int
    bid: int
    start: Ints  # the playout before the first card, holding only the cards whose place is known
    now: Ints  # the same after the cards played
    played: Ints
    calls: Ints  # by seat, STAYED or PASSED: the bid (0 for none) and how far his two rivals had gone by then
    stakes: Floats


def rivals_of(seat: Seat, auction: tuple[Move, ...]) -> tuple[int, int]:
    bids = highest_bids(auction)
    return min(bids[(seat + 1) % 3], BIDS[-1]), min(bids[(seat + 2) % 3], BIDS[-1])


def _calls(auction: tuple[Move, ...]) -> Ints:
    calls, bid, to_hold = np.zeros((3, 2, 3), np.int64), 0, False
    for number, (seat, word) in enumerate(auction):
        bid = int(word) if word.isdecimal() else bid
        asked = bid if to_hold or word != Act.PASS else next((each for each in BIDS if each > bid), bid)
        calls[seat, PASSED if word == Act.PASS else STAYED] = min(asked, BIDS[-1]), *rivals_of(seat, auction[:number])
        to_hold = word.isdecimal()
    return calls


def doublings(view: SeatView) -> int:
    return view.bock + (view.kontra_by is not None) + view.re


def knowledge_of(view: SeatView) -> Knowledge:
    contract, order = view.contract, view.order
    assert contract and view.seat is not None
    game, ramsch = GAMES.index(contract.game_type), view.declarer is None
    ouvert = int(contract.is_null and contract.ouvert)
    start = new_playout(game, NOBODY if view.declarer is None else view.declarer, int(contract.hand or ramsch), ouvert)
    start[PEOPLE] = 0b111 ^ 1 << view.seat
    for seat in SEATS:
        held = view.hand if seat == view.seat else view.open_cards if seat == view.declarer else None
        start[HANDS + seat] = bits_of((*(held or ()), *view.played_by(seat)), order)
    if not ramsch or view.seat == HINTERHAND:  # what the others push on may be picked up again
        start[SKAT] = bits_of(view.discards, order)
    cards = [*(card for trick in view.tricks for card in trick.cards), *view.trick]
    played, now = np.array([order.place[card] for card in cards], np.int64), start.copy()
    for card in played:
        lay(now, card)
    stakes = np.zeros((1, 1), np.float32) if ramsch else stakes_of(contract, view.bid, doublings(view))
    return Knowledge(view.seat, game, ouvert, min(view.bid, BIDS[-1]), start, now, played, _calls(view.auction), stakes)
