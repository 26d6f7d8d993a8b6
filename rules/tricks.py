"""Playing a card (ISkO 4.1, 4.2)."""

from rules.cards import ORDERS, Card, Seat
from rules.errors import Fault, IllegalMove
from rules.game import Act, End, Game, Trick
from rules.offers import play_on
from rules.value import SCHNEIDER_UP_TO


def options(game: Game) -> tuple[Card, ...]:
    assert game.contract
    return ORDERS[game.contract.game_type].playable(game.hands[game.turn], game.trick)


def play(game: Game, seat: Seat, card: Card) -> Game:
    assert game.contract
    order, hand, trick = ORDERS[game.contract.game_type], game.hands[seat], game.trick
    if card not in hand:
        raise IllegalMove(Fault.NOT_YOUR_CARD)
    if seat != game.turn:
        # A wrong lead to the last trick harms nobody.
        if trick or len(hand) == 1:
            raise IllegalMove(Fault.NOT_YOUR_TURN)
        return _violation(game, seat, card, End.WRONG_LEAD, Fault.NOT_YOUR_TURN)
    if trick and card not in (suit := order.following[trick[0]]) and not suit.isdisjoint(hand):
        return _violation(game, seat, card, End.REVOKE, Fault.MUST_FOLLOW)
    if game.offer and seat in game.offer.waiting_for:
        game = play_on(game, seat)

    index = hand.index(card)
    hands = game.with_hand(seat, hand[:index] + hand[index + 1 :])
    trick, following = (*trick, card), (seat + 1) % 3
    if len(trick) < 3:
        return game.after_card(following, hands, trick, game.tricks, (seat, card))
    winner = (following + order.best(trick)) % 3
    game = game.after_card(winner, hands, (), (*game.tricks, Trick(following, trick, winner)), (seat, card))
    return game.ended(End.PLAYED) if len(hand) == 1 or _lost_early(game, winner) else game


def _lost_early(game: Game, winner: Seat) -> bool:
    """A Null or an announcement stops at the trick that loses it."""
    assert game.contract
    if winner == game.declarer:
        return game.contract.is_null
    return game.contract.schwarz or (game.contract.schneider and game.augen_taken(game.defenders) > SCHNEIDER_UP_TO)


def _violation(game: Game, seat: Seat, card: Card, end: End, fault: Fault) -> Game:
    if not game.rules.strict or game.declarer is None:  # a Ramsch has no other side to award the game to
        raise IllegalMove(fault)
    return game._replace(moves=(*game.moves, (seat, f"{Act.VIOLATION}.{card}"))).ended(end, seat)
