"""The networks play each other, and each deal leaves lessons: bags of features with what they should have said."""

from typing import TypeAlias

import numpy as np
from numpy.random import Generator

from bot.computer.bits import (
    ALL_CARDS,
    GRAND,
    NULL,
    RAMSCH,
    Floats,
    Ints,
    any_of,
    count,
    highest,
    in_game_order,
    lowest,
    suit_of,
)
from bot.computer.card_features import note_card, note_position, note_suit
from bot.computer.card_sense import CARD_UNIT, card_net, play_out, rate_cards, twins
from bot.computer.declarations import (
    CONTRACT_GAMES,
    FIRST_HAND_CONTRACT,
    MOST_OPTIONS,
    NULL_OUVERT,
    best_hand_game,
    list_declarations,
)
from bot.computer.habits import as_people_play
from bot.computer.hand_sense import HAND_UNIT, bidding_bag, declaration_bag, net_for, typical_bag, worth_with_skat
from bot.computer.jit import compiled, subroutine
from bot.computer.network import (
    BAG,
    BIDDING_NET,
    END,
    FIRST,
    NEXT_ROW,
    OUTCOME_NETS,
    ROWS,
    TYPICAL_NETS,
    Weights,
    new_bag,
)
from bot.computer.playout import (
    DECLARER,
    HANDS,
    NOBODY,
    PEOPLE,
    SKAT,
    TRUMPS,
    TURN,
    declarers_augen,
    is_over,
    lay,
    legal_cards,
    new_playout,
    outcome_of,
    ramsch_lead,
)
from bot.computer.stakes import stakes_of
from rules import BIDS, Contract
from rules.outcome import SCHNEIDER_WON_FROM
from rules.value import SCHNEIDER_UP_TO, WINNING_AUGEN

# A lesson is a row: its bag, its network, whether it opens a group of rivals, its target in thousandths, and where
# the features end that its whole group shares.
NET, OPENS, TARGET, SHARED, LESSON = range(BAG, BAG + 5)
Book: TypeAlias = Ints  # row 0 holds the count of lessons, which follow it

_BIDS = np.array(BIDS)
_ORDINARY_STAKES = stakes_of(Contract.parse("H"), BIDS[0])[2]
_EDGES = np.array([SCHNEIDER_UP_TO + 0.5, WINNING_AUGEN - 0.5, SCHNEIDER_WON_FROM - 0.5])
_BLUR_A_CARD, _SHARP_CARDS = 0.8, 3  # in Augen, for each card in the hand beyond the last few
_POINTS_AN_AUGE = 0.4  # teaches care for Augen even in games that are decided
_TIMIDITY = 30.0  # in list points: people pass many a hand that would just pay, so a pass must not say too much
_HOPELESS, _SECOND_LOOKS = 20.0, 0.2  # of the cards rated so many list points below the best, only this share is tried
_BY_HABIT = 0.45  # the share of seats that play as people do, so that the networks learn to play with and against them
_FURTHEST = 30  # steps of the auction
_CARD_SPREAD = 2.0  # in list points: how far a player strays from his best card


@subroutine
def _write(book: Book, net: int, bag: Ints, opens: int, target: float) -> None:
    assert bag[NEXT_ROW] <= ROWS and bag[END] <= BAG
    book[0, 0] += 1
    lesson = book[book[0, 0]]
    for at in range(bag[END]):
        lesson[at] = bag[at]
    lesson[NET], lesson[OPENS], lesson[TARGET], lesson[SHARED] = net, opens, round(1000 * target), FIRST


@subroutine
def _gumbel(rng: Generator) -> float:
    """The best of several values after this noise is a draw by their softmax."""
    return float(-np.log(1e-12 - np.log(rng.random() + 1e-15)))


@subroutine
def _reward(play: Ints, seat: int, blur: float) -> float:
    """`blur` softens the edges at 31, 61 and 90 by so many Augen: early in a game, a near miss is mostly luck."""
    if play[DECLARER] == NOBODY:
        return ramsch_lead(play, seat)
    points = float(_ORDINARY_STAKES[outcome_of(play)])
    if play[TRUMPS]:
        augen = declarers_augen(play)
        points += _POINTS_AN_AUGE * augen
        for edge in range(len(_EDGES) if blur > 0 else 0):
            softly = 1 / (1 + np.exp((_EDGES[edge] - augen) / blur))
            points += (_ORDINARY_STAKES[edge + 1] - _ORDINARY_STAKES[edge]) * (softly - (augen > _EDGES[edge]))
    return points if seat == play[DECLARER] else -points


@subroutine
def _strayed(rng: Generator, cards: int, ratings: Floats) -> int:
    best, most = 0, -1e9
    while cards:
        card, cards = highest(cards), cards & (cards - 1)
        rating = ratings[card] + _CARD_SPREAD * _gumbel(rng)
        if rating > most:
            best, most = card, rating
    return best


@subroutine
def _worth_trying(rng: Generator, cards: int, ratings: Floats, best: int) -> int:
    rest = cards
    while rest:
        card, rest = highest(rest), rest & (rest - 1)
        if ratings[card] < ratings[best] - _HOPELESS and rng.random() > _SECOND_LOOKS:
            cards ^= 1 << card
    return cards


@subroutine
def _study(book: Book, weights: Weights, rng: Generator, play: Ints) -> None:
    """Play a game to its end. At each choice on the way, play it out after each of the cards."""
    ratings, foreseen = np.empty(32, np.float32), play.copy()
    play_out(weights, foreseen)  # the end that the best card leads to is always known already
    while not is_over(play):
        best, cards = rate_cards(weights, play, ratings), legal_cards(play) & ~twins(play)
        if play[PEOPLE] >> play[TURN] & 1:
            lay(play, _any_twin(rng, play, _first_twin(play, as_people_play(play, ratings, best))))
            continue
        best = _first_twin(play, best)
        cards = _worth_trying(rng, cards, ratings, best)
        chosen = _strayed(rng, cards, ratings)
        if count(cards) > 1:
            bag, opens, ahead = new_bag(), 1, foreseen
            note_position(bag, play)
            blur = _BLUR_A_CARD * (count(play[HANDS + play[TURN]]) - _SHARP_CARDS)
            shared, row = bag[END], bag[NEXT_ROW]
            while cards:
                card, cards, trial = highest(cards), cards & (cards - 1), ahead
                if card != best:
                    trial = play.copy()
                    lay(trial, card)
                    play_out(weights, trial)
                if card == chosen:
                    foreseen = trial
                bag[END], bag[NEXT_ROW] = shared, row
                note_suit(bag, play, suit_of(card, play[TRUMPS]))
                note_card(bag, play, card)
                _write(book, card_net(play), bag, opens, _reward(trial, play[TURN], blur) / CARD_UNIT)
                book[book[0, 0], SHARED], opens = shared, 0
        lay(play, _any_twin(rng, play, chosen))


@subroutine
def _first_twin(play: Ints, card: int) -> int:
    return lowest(legal_cards(play) & ~twins(play) & ((2 << card) - 1))


@subroutine
def _any_twin(rng: Generator, play: Ints, card: int) -> int:
    """People play any of them, so the networks must not read a signal into it."""
    alike, below = 1 << card, legal_cards(play) & -(2 << card)
    while below & -below & twins(play):
        alike, below = alike | below & -below, below & (below - 1)
    return any_of(alike, rng.random())


@subroutine
def _rivals(bids: Ints, seat: int) -> tuple[int, int]:
    return bids[(seat + 1) % 3], bids[(seat + 2) % 3]


@subroutine
def _try_game(
    book: Book,
    weights: Weights,
    rng: Generator,
    deal: Ints,
    bids: Ints,
    seat: int,
    contract: int,
    skat: int,
    studied: bool,
) -> None:
    game, ouvert = CONTRACT_GAMES[contract], NULL_OUVERT[contract]
    kept = deal[seat] ^ deal[SKAT] ^ skat if skat else deal[seat]
    play = new_playout(game, seat, int(skat == 0), ouvert)
    for place in range(4):
        cards = kept if place == seat else skat if place == SKAT and skat else deal[place]
        play[HANDS + place] = in_game_order(cards, game)
    for place in range(3):
        if game != NULL and rng.random() < (_BY_HABIT if place != seat else _BY_HABIT / 2 if studied else 0):
            play[PEOPLE] |= 1 << place
    if studied:
        _study(book, weights, rng, play)
    else:
        play_out(weights, play)
    if play[PEOPLE] >> seat & 1:
        return
    bag = declaration_bag(kept, skat, game, ouvert, seat, _rivals(bids, seat))
    _write(book, net_for(OUTCOME_NETS, game), bag, 1, float(outcome_of(play)))


@subroutine
def _try_ramsch(book: Book, weights: Weights, rng: Generator, deal: Ints) -> None:
    play = new_playout(RAMSCH, NOBODY, 1, 0)
    for place in range(4):
        play[HANDS + place] = deal[place]
    _study(book, weights, rng, play)
    for seat in range(3):
        bag = declaration_bag(deal[seat], 0, RAMSCH, 0, seat, (0, 0))
        _write(book, net_for(OUTCOME_NETS, RAMSCH), bag, 1, ramsch_lead(play, seat) / HAND_UNIT)


@subroutine
def _contrast(book: Book, rng: Generator, twelve: int, skat: int, contract: int, seat: int, bid: int) -> None:
    """The true cards, then some with a few swapped: telling them apart teaches how likely each holding is."""
    game, ouvert = CONTRACT_GAMES[contract], NULL_OUVERT[contract]
    for pair in range(6):
        hand, away = twelve & ~skat, skat
        for _ in range((pair % 2) * (1 + pair // 2)):
            one = 1 << any_of(away if away and rng.random() < 0.3 else hand, rng.random())
            others = ALL_CARDS & ~hand & ~away
            if one & away and rng.random() < 0.5:
                others = hand
            both = one | 1 << any_of(others, rng.random())
            hand, away = hand ^ both if hand & both else hand, away ^ both if away & both else away
        bag = typical_bag(hand, away, game, ouvert, seat, bid)
        _write(book, net_for(TYPICAL_NETS, game), bag, 1 - pair % 2, 1.0 - pair % 2)


@subroutine
def _stays(weights: Weights, stakes: Floats, deal: Ints, bids: Ints, boldness: Floats, seat: int, step: int) -> bool:
    if step == len(_BIDS):
        return False
    rivals = _rivals(bids, seat)
    stays = worth_with_skat(weights, deal[seat], seat, _BIDS[step], rivals) + boldness[seat] > 0
    if not stays and step:
        stays = best_hand_game(weights, stakes[step], deal[seat], seat, rivals)[1] + boldness[seat] > 0
    if stays:
        bids[seat] = _BIDS[step]
    return bool(stays)


@subroutine
def _auction(weights: Weights, stakes: Floats, deal: Ints, bids: Ints, boldness: Floats) -> tuple[int, int]:
    """The declarer, and the index of his bid."""
    listener, step = 0, 0
    for caller in range(1, 3):
        while _stays(weights, stakes, deal, bids, boldness, caller, step):
            step += 1
            if not _stays(weights, stakes, deal, bids, boldness, listener, step - 1):
                listener = caller
                break
    if not step and not _stays(weights, stakes, deal, bids, boldness, listener, step):
        return NOBODY, 0
    return listener, max(0, step - 1)


@subroutine
def _drawn(rng: Generator, options: Ints, points: Floats, listed: int, spread: float, game: int) -> int:
    """A declaration near the best; of this game, if there is one."""
    best, most = 0, -1e9
    for option in range(listed):
        value = points[option] + spread * _gumbel(rng) + (1e4 if CONTRACT_GAMES[options[option, 0]] == game else 0)
        if value > most:
            best, most = option, value
    return best


@subroutine
def _overbid(book: Book, weights: Weights, stakes: Floats, rng: Generator, deal: Ints, bids: Ints, seat: int) -> None:
    """What the hand would be worth had a rival driven it further than it wanted to go."""
    step = min(np.searchsorted(_BIDS, bids.max()) + 1 + int(_FURTHEST * rng.random() ** 2), len(_BIDS) - 1)
    driven = bids.copy()
    driven[(seat + 1 + int(2 * rng.random())) % 3] = _BIDS[step - int(2 * rng.random())]
    options, points = np.empty((MOST_OPTIONS, 2), np.int64), np.empty(MOST_OPTIONS, np.float32)
    rivals = _rivals(driven, seat)
    listed = list_declarations(weights, stakes[step], deal[seat] | deal[SKAT], seat, rivals, options, points)
    bag = bidding_bag(deal[seat], seat, _BIDS[step], rivals)
    _write(book, BIDDING_NET, bag, 1, max(points[:listed].max(), -300) / HAND_UNIT)


@compiled("void(int64[:, ::1], int8[:, :, ::1], float32[:, :, :, ::1], npy_rng)")
def play_deal(book: Book, weights: Weights, stakes: Floats, rng: Generator) -> None:
    """`stakes` has a table for every bid."""
    deal, bids, boldness, rest = np.zeros(4, np.int64), np.zeros(3, np.int64), np.empty(3, np.float32), ALL_CARDS
    for dealt in range(32):
        card = 1 << any_of(rest, rng.random())
        deal[dealt // 10] |= card
        rest ^= card
    for seat in range(3):
        boldness[seat] = 15 * (_gumbel(rng) - _gumbel(rng)) - _TIMIDITY
    reckless = int(rng.random() * 9)  # now and then one shows what becomes of a hand that should have passed
    if reckless < 3:
        boldness[reckless] = 120 * rng.random()
    seat, step = _auction(weights, stakes, deal, bids, boldness)
    if rng.random() < (0.25 if seat == NOBODY else 0.02):
        _try_ramsch(book, weights, rng, deal)
    if seat == NOBODY:
        return

    if rng.random() < 0.4:
        _overbid(book, weights, stakes, rng, deal, bids, seat if rng.random() < 0.6 else int(3 * rng.random()))
    hand, bid, rivals = deal[seat], _BIDS[step], _rivals(bids, seat)
    options, points = np.empty((MOST_OPTIONS, 2), np.int64), np.empty(MOST_OPTIONS, np.float32)
    listed = list_declarations(weights, stakes[step], hand | deal[SKAT], seat, rivals, options, points)
    best = points[_drawn(rng, options, points, listed, 0.0, RAMSCH)]
    _write(book, BIDDING_NET, bidding_bag(hand, seat, bid, rivals), 1, max(best, -300) / HAND_UNIT)

    hand_game, hand_points = best_hand_game(weights, stakes[step], hand, seat, rivals)
    chosen = _drawn(rng, options, points, listed, 4.0, RAMSCH)
    contract, skat = options[chosen, 0], options[chosen, 1]
    if hand_points + 8 * (_gumbel(rng) - _gumbel(rng)) > worth_with_skat(weights, hand, seat, bid, rivals):
        contract, skat = hand_game, 0
    if reckless != seat:
        _contrast(book, rng, hand | deal[SKAT] if skat else hand, skat, contract, seat, bid)
    _try_game(book, weights, rng, deal, bids, seat, contract, skat, True)

    # The roads not taken: other discards, Grand, Null, Hand.
    for game in (RAMSCH, GRAND, NULL):
        other = _drawn(rng, options, points, listed, 12.0, game)
        contract, skat = options[other, 0], options[other, 1]
        if points[other] > best - 80 or rng.random() < 0.15:
            studied = CONTRACT_GAMES[contract] == NULL and rng.random() < 0.4
            _try_game(book, weights, rng, deal, bids, seat, contract, skat, studied)
    if rng.random() < 0.1:
        hand_game = FIRST_HAND_CONTRACT + int(rng.random() * (len(CONTRACT_GAMES) - FIRST_HAND_CONTRACT))
    elif hand_points < -60 and rng.random() < 0.7:
        return
    _try_game(book, weights, rng, deal, bids, seat, hand_game, 0, False)
