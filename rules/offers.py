"""Ending a game early: giving up, claiming the rest, throwing in (ISkO 4.3)."""

from rules.cards import Seat
from rules.errors import Fault, IllegalMove
from rules.game import Act, End, Game, Offer


def give_up(game: Game, seat: Seat) -> Game:
    if seat == game.declarer and len(game.hands[seat]) >= 9:  # no consent needed yet (ISkO 4.3.1)
        return game.ended(End.GIVEN_UP, seat)
    if game.offer and seat in game.offer.waiting_for and game.offer.act is Act.CLAIM:
        return accept(game, seat)
    if seat in game.giving_up or (game.offer and game.offer.act is Act.GIVE_UP and seat not in game.offer.waiting_for):
        return game
    if game.offer:
        raise IllegalMove(Fault.NOT_ALLOWED)
    if seat == game.declarer:
        return game._replace(offer=Offer(Act.GIVE_UP, seat, game.defenders, game.step))
    if not game.giving_up:
        return game._replace(giving_up=(seat,))
    assert game.declarer is not None
    return game._replace(giving_up=(), offer=Offer(Act.GIVE_UP, seat, (game.declarer,), game.step))


def claim(game: Game, seat: Seat) -> Game:
    if game.offer and game.offer.act is Act.CLAIM and seat == game.declarer:
        return game
    if seat != game.declarer or game.offer:
        raise IllegalMove(Fault.NOT_ALLOWED)
    return game._replace(shown=True, offer=Offer(Act.CLAIM, seat, game.defenders, game.step))


def accept(game: Game, seat: Seat) -> Game:
    """A claim needs both defenders; giving up needs one consent (ISkO 4.3.2)."""
    offer = _answered(game, seat)
    if offer.act is Act.GIVE_UP:
        return game.ended(End.GIVEN_UP, offer.by)
    return game._replace(offer=offer) if offer.waiting_for else game.ended(End.CLAIMED, offer.by)


def play_on(game: Game, seat: Seat) -> Game:
    """Turn down the other side's offer, or take back one's own secret one."""
    if seat in game.giving_up and not (game.offer and seat in game.offer.waiting_for):
        return game._replace(giving_up=())
    offer = _answered(game, seat)
    return game._replace(offer=offer if offer.act is Act.GIVE_UP and offer.waiting_for else None)


def _answered(game: Game, seat: Seat) -> Offer:
    if not game.offer or seat not in game.offer.waiting_for:
        raise IllegalMove(Fault.NOT_ALLOWED)
    return game.offer._replace(waiting_for=tuple(other for other in game.offer.waiting_for if other != seat))


def show(game: Game, seat: Seat) -> Game:
    if seat != game.declarer:
        raise IllegalMove(Fault.NOT_ALLOWED)
    return game if game.shown else game._replace(shown=True)


def throw_in(game: Game, seat: Seat) -> Game:
    """One defender's resignation waits for the other's, as on the ISS."""
    if seat in game.resigned:
        return game
    if seat == game.declarer or game.resigned:
        return game.ended(End.THROWN_IN, seat)
    return game._replace(resigned=(seat,))


def walk_out(game: Game, seat: Seat) -> Game:
    """Giving up with nobody asked: the player's time ran out."""
    return game.ended(End.GIVEN_UP, seat)
